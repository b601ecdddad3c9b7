"""KVTML, the XML format of KHangMan, Kanagram and Parley, in versions 1 and 2.

An entry has a side for each language. Each side becomes two columns: its word, and a remark on it.
"""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element
from xml.parsers import expat

from hangman_textual.core.languages import LANGUAGES, language_code
from hangman_textual.words.reader import limits
from hangman_textual.words.reader.builder import ListBuilder
from hangman_textual.words.reader.document import Document, Table
from hangman_textual.words.reader.files.xml_walk import PlacedElement, walk
from hangman_textual.words.reader.findings import ColumnUse
from hangman_textual.words.reader.refusals import BrokenTextError
from hangman_textual.words.reader.row_store import FileSize, RowStore
from hangman_textual.words.word_list import MAX_TITLE

_WHOLE_TAGS = ("e", "entry", "information", "identifier", "lesson", "lessons")
_LONGEST_LOCALE = len("pt_BR")


def read_kvtml(text: str, builder: ListBuilder) -> Document | None:
    """Gives the table in a KVTML text, or None for other text."""
    if not re.match(r"(?s)\s*+(?=<).*<(?:!DOCTYPE )?kvtml", text[:65536]):
        return None
    store = RowStore(FileSize())
    # The language of each side, by the side's index.
    locales: dict[int, str] = {}
    # The lessons' names, by lesson number in version 1 and by entry id in version 2.
    lessons: dict[str, str] = {}
    has_remarks = False
    for line, depth, element in _parse(text):
        # The depth matters, since word types and articles use the tags of entries further down.
        match element.tag, depth:
            case ("kvtml", 1) | ("information", 2):
                builder.title = element.get("title") or element.findtext("title", "")
            case "identifier", 3:
                locale = element.findtext("locale") or element.findtext("name", "")
                locales[_side_index(element, len(locales))] = locale
            case "lesson", 2:
                lessons.update((lesson.get("no", ""), _own_text(lesson)) for lesson in element)
            case "lessons", 2:
                lessons.update(_lesson_of_each_entry(element, ""))
            case ("e", 2) | ("entry", 3):
                cells = _entry_cells(element, locales)
                has_remarks = has_remarks or any(cells[1::2])
                if any(cells) and _is_deactivated(element):
                    builder.skip(line, cells[0], "is deactivated")
                else:
                    store.add(line, cells, group=element.get("m") or element.get("id", "?"))
    store.groups = [lessons.get(key, "") for key in store.groups]
    first_locale = locales.get(0, "").strip()
    builder.language = first_locale if len(first_locale) <= _LONGEST_LOCALE else ""
    return Document("a KVTML file", [_table(store, locales, has_remarks=has_remarks)])


def _table(store: RowStore, locales: dict[int, str], *, has_remarks: bool) -> Table:
    """Makes a table of KVTML's entries.

    The first language has the words, and the next the clues.
    """
    word_columns = range(0, store.width, 2)
    column_names = []
    remark_columns = {}
    for side, column in enumerate(word_columns):
        code = language_code(locales.get(side, ""))
        column_names += [LANGUAGES[code].name if code else "", "Remark"]
        if has_remarks and column + 1 < store.width:
            remark_columns[column] = column + 1
    clue_column = word_columns[1] if len(word_columns) > 1 else None
    table = store.as_table(column_names, "Lesson")
    return table._replace(
        stated_use=ColumnUse(word=0, clue=clue_column), remark_columns=remark_columns
    )


def _parse(text: str) -> Iterator[PlacedElement]:
    """Yields the elements of a KVTML text.

    Raises ListError, with the line, if its XML is broken.
    """
    # The text is decoded, and may start with blank lines, so expat must pass over its declaration.
    xml = text.replace("<?xml", "<?old", 1).encode("utf-8", "replace")
    try:
        yield from walk(xml, _WHOLE_TAGS)
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        if cause in (expat.errors.XML_ERROR_NO_ELEMENTS, expat.errors.XML_ERROR_UNCLOSED_TOKEN):
            cause = "the file ends too soon"
        raise BrokenTextError("XML", error.lineno, error.offset + 1, cause) from None


def _is_deactivated(entry: Element) -> bool:
    """Returns True if a KVTML entry is switched off, in the notation of either version."""
    return (
        entry.findtext("deactivated") == "true"
        or entry.findtext("inactive") == "true"
        or entry.get("i") == "1"
    )


def _entry_cells(entry: Element, locales: dict[int, str]) -> list[str]:
    """Makes one row of an entry, with its word and its remark in each language.

    Version 1 states each side's language on the words themselves, so this adds to `locales`.
    """
    cells: list[str] = []
    # Version 1 has one original, `o`, and then translations, `t`.
    sides = entry.findall("translation") or [*entry.findall("o")[:1], *entry.findall("t")]
    for position, side in enumerate(sides):
        column = 2 * _side_index(side, position)
        cells += [""] * (column + 2 - len(cells))
        cells[column] = side.findtext("text", "").strip() or _own_text(side)
        cells[column + 1] = side.findtext("comment", "").strip() or side.get("r", "")
        if locale := side.get("l"):
            locales.setdefault(position, locale)
    return cells


def _lesson_of_each_entry(lesson: Element, name: str) -> Iterator[tuple[str, str]]:
    """Yields (entry's id, lesson's name) for a lesson and those inside it: "Unit 1 / Pets"."""
    for child in lesson:
        if child.tag in ("entry", "entryid"):
            yield child.get("id") or _own_text(child), name
        else:
            child_name = child.findtext("name", "").strip()[:MAX_TITLE]
            full_name = " / ".join(part for part in (name, child_name) if part)
            yield from _lesson_of_each_entry(child, full_name)


def _side_index(element: Element, position: int) -> int:
    """Gives the index of the language that an element is for: its `id`, or else its position."""
    stated = element.get("id", "")
    side = int(stated) if stated.isdecimal() and len(stated) < 9 else position
    limits.COLUMNS.check(2 * side + 2)
    return side


def _own_text(element: Element) -> str:
    """Gives an element's text without that of its children, which may be a verb's conjugations."""
    texts = [element.text or "", *(child.tail or "" for child in element)]
    return "".join(texts).strip()
