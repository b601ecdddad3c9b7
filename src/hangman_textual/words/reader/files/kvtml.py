"""KVTML, the XML format of KHangMan, Kanagram and Parley, in versions 1 and 2."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element
from xml.parsers import expat

from hangman_textual.core.languages import LANGUAGES, language_code
from hangman_textual.words.model import MAX_TITLE, Choice
from hangman_textual.words.reader import limits
from hangman_textual.words.reader.document import Document
from hangman_textual.words.reader.draft import Draft
from hangman_textual.words.reader.files.markup import walk
from hangman_textual.words.reader.files.rows import Rows, Tally
from hangman_textual.words.reader.refusals import broken_text

_WHOLE = ("e", "entry", "information", "identifier", "lesson", "lessons")


def read_kvtml(text: str, draft: Draft) -> Document | None:
    """None for other text. Each language has two columns: its words, and the remarks on them."""
    if not re.match(r"(?s)\s*+(?=<).*<(?:!DOCTYPE )?kvtml", text[:65536]):
        return None
    rows, locales, has_remarks = Rows(Tally()), dict[int, str](), False
    # Lessons' names, by lesson number in version 1 and by entry id in version 2.
    lessons: dict[str, str] = {}
    for line, depth, element in _elements(text):
        # Deeper down, word types and articles use the tags of entries.
        match element.tag, depth:
            case ("kvtml", 1) | ("information", 2):
                draft.title = element.get("title") or element.findtext("title", "")
            case "identifier", 3:
                locale = element.findtext("locale") or element.findtext("name", "")
                locales[_side(element, len(locales))] = locale
            case "lesson", 2:
                lessons.update((each.get("no", ""), _own_text(each)) for each in element)
            case "lessons", 2:
                lessons.update(_lessons(element, ""))
            case ("e", 2) | ("entry", 3):
                cells = _cells(element, locales)
                has_remarks = has_remarks or any(cells[1::2])
                marks = (element.findtext("deactivated"), element.findtext("inactive"))
                if any(cells) and ("true" in marks or element.get("i") == "1"):
                    draft.skip(line, cells[0], "is deactivated")
                else:
                    rows.add(line, cells, element.get("m") or element.get("id", "?"))
    rows.groups = [lessons.get(key, "") for key in rows.groups]
    words = range(0, rows.width, 2)
    codes = [language_code(locales.get(column // 2, "")) for column in words]
    names = [name for code in codes for name in (LANGUAGES[code].name if code else "", "Remark")]
    table = rows.table(names, "Lesson")._replace(
        choice=Choice(0, 2 if len(words) > 1 else None),
        remarks={column: column + 1 for column in words if has_remarks and column + 1 < rows.width},
    )
    draft.language = re.sub(r".{6,}", "", locales.get(0, "").strip())  # a name is no locale
    return Document("a KVTML file", [table])


def _elements(text: str) -> Iterator[tuple[int, int, Element]]:
    # The text is decoded, and may start with blank lines, so expat must pass over its declaration.
    xml = text.replace("<?xml", "<?old", 1).encode("utf-8", "replace")
    try:
        yield from walk(xml, _WHOLE)
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        if cause in (expat.errors.XML_ERROR_NO_ELEMENTS, expat.errors.XML_ERROR_UNCLOSED_TOKEN):
            cause = "the file ends too soon"
        raise broken_text("XML", error.lineno, error.offset + 1, cause) from None


def _cells(entry: Element, locales: dict[int, str]) -> list[str]:
    """Adds to `locales`, which version 1 states on the words themselves."""
    cells: list[str] = []
    sides = entry.findall("translation") or [*entry.findall("o")[:1], *entry.findall("t")]
    for position, side in enumerate(sides):
        column = 2 * _side(side, position)
        cells += [""] * (column + 2 - len(cells))
        cells[column] = side.findtext("text", "").strip() or _own_text(side)
        cells[column + 1] = side.findtext("comment", "").strip() or side.get("r", "")
        if locale := side.get("l"):
            locales.setdefault(position, locale)
    return cells


def _lessons(lesson: Element, name: str) -> Iterator[tuple[str, str]]:
    """Each entry's id, with the names of its lesson and of those around it."""
    for child in lesson:
        if child.tag in ("entry", "entryid"):
            yield child.get("id") or _own_text(child), name
        else:
            names = filter(None, (name, child.findtext("name", "").strip()[:MAX_TITLE]))
            yield from _lessons(child, " / ".join(names))


def _side(element: Element, position: int) -> int:
    stated = element.get("id", "")
    side = int(stated) if stated.isdecimal() and len(stated) < 9 else position
    limits.COLUMNS.check(2 * side + 2)
    return side


def _own_text(element: Element) -> str:
    """In version 1, a word's conjugations are inside its own tag."""
    return "".join([element.text or "", *(child.tail or "" for child in element)]).strip()
