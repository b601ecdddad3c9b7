"""KVTML, the XML format of KHangMan, Kanagram and Parley, in versions 1 and 2."""

from xml.parsers import expat

from hangman_textual.words.draft import Draft, check_count
from hangman_textual.words.model import MAX_CELLS, ListError, TooBigError

_DEEPEST = 50
_ENTRIES = (("kvtml", "e"), ("kvtml", "entries", "entry"))


def read_kvtml(text: str, draft: Draft) -> None:
    if text.count("<") > MAX_CELLS:
        raise TooBigError(f"{MAX_CELLS:,} tags")
    check_count(text.count("</e>") + text.count("</entry>"))
    xml = text.lstrip()
    blank_lines = text.count("\n", 0, len(text) - len(xml))
    try:
        _Reader(draft, blank_lines).parser.Parse(xml.encode("utf-8", "replace"), True)
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        if cause in (expat.errors.XML_ERROR_NO_ELEMENTS, expat.errors.XML_ERROR_UNCLOSED_TOKEN):
            cause = "the file ends too soon"
        raise ListError(
            f"the XML is broken at line {error.lineno + blank_lines}, column {error.offset + 1} "
            f"({cause}). Mend it there, or save the list again."
        ) from None


class _Reader:
    """Uses expat directly, which gives line numbers and lets us refuse entities."""

    def __init__(self, draft: Draft, line_offset: int) -> None:
        self.draft = draft
        self.line_offset = line_offset
        self.open: list[tuple[str, list[str]]] = []
        self.entry_line = 0
        self.side = ""
        # An entry's texts, by side ("0" is the word's) and then by tag.
        self.texts: dict[tuple[str, str], str] = {}
        self.parser = expat.ParserCreate("utf-8")
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = self.end
        self.parser.CharacterDataHandler = self.add_text
        self.parser.SkippedEntityHandler = self.add_entity
        self.parser.EntityDeclHandler = self.parser.AttlistDeclHandler = self.refuse_declaration

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self.open) > _DEEPEST:
            raise ListError("the XML is nested too deeply to be KVTML. Save the list again.")
        self.open.append((tag, []))
        if tag == "kvtml":
            self.draft.title = attributes.get("title", "")
        elif tag in ("e", "entry") and self.path() in _ENTRIES:
            self.entry_line = self.parser.CurrentLineNumber + self.line_offset
            self.texts = {}
        elif tag in ("translation", "identifier"):
            self.side = attributes.get("id", "1" if self.texts else "0")
        elif tag == "o":
            self.draft.language = self.draft.language or attributes.get("l", "")

    def end(self, tag: str) -> None:
        if tag in ("e", "entry") and self.path() in _ENTRIES:
            self.add_entry()
        text = "".join(self.open.pop()[1]).strip()
        parent = self.open[-1][0] if self.open else ""
        if not text:
            return
        if parent == "translation":
            self.texts.setdefault((self.side, tag), text)
        elif parent == "e" and tag in ("o", "t"):
            self.texts.setdefault(("0" if tag == "o" else "1", "text"), text)
        elif (parent, tag) == ("information", "title"):
            self.draft.title = text
        elif (parent, tag, self.side) == ("identifier", "locale", "0"):
            self.draft.language = text

    def path(self) -> tuple[str, ...]:
        return tuple(tag for tag, _ in self.open)

    def add_entry(self) -> None:
        others = (text for (side, tag), text in self.texts.items() if side != "0" and tag == "text")
        clue = self.texts.get(("0", "comment")) or next(others, "")
        self.draft.pairs.append((self.entry_line, self.texts.get(("0", "text"), ""), clue))
        check_count(len(self.draft.pairs))

    def add_text(self, text: str) -> None:
        self.open[-1][1].append(text)

    def add_entity(self, name: str, is_parameter: bool) -> None:
        """Files edited by hand use HTML's entities, such as &eacute;."""
        from html import unescape

        if self.open:
            self.add_text(unescape(f"&{name};"))

    def refuse_declaration(self, *_: object) -> None:
        raise ListError(
            "its XML declares entities or defaults, which could expand past the size limit. "
            "Remove the part of the DOCTYPE that is in square brackets."
        )
