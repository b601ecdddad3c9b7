"""Word documents (.docx): their tables and lists, or their lines of text if they have no table."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice
from xml.etree.ElementTree import Element

from hangman_textual.words.cleaning import quoted
from hangman_textual.words.reader import limits
from hangman_textual.words.reader.document import Document, Table
from hangman_textual.words.reader.draft import Draft
from hangman_textual.words.reader.files.archive import Archive
from hangman_textual.words.reader.files.markup import walk, whole_number
from hangman_textual.words.reader.files.rows import Rows, Tally

_KIND = "a Word document"
_SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Settings, tracked deletions, phonetic guides, and the second copy of a text box.
_UNSEEN = ("pPr", "rPr", "del", "moveFrom", "rt", "Fallback")
_OFF = ("0", "false", "off")
# Each role that a paragraph can have, and how a text file would show it.
_MARKS = {"title": "# ", "heading": "## ", "item": "- ", "text": ""}
# Many people make a heading by hand, in bold, and not with a style.
_CAPTION = re.compile(r"(?!.*__)[^\t]{,59}[^.!?]")


def read_docx(archive: Archive, part: str, draft: Draft) -> Document:
    """Numbers the lines and the tables' rows together, from the top of the document."""
    styles = walk(archive.read("word/styles.xml"), ("style",))
    roles = {style.get("styleId", ""): _role(style, {}) for _, _, style in styles}
    elements = (element for _, _, element in walk(archive.read(part), ("p", "tr")))
    parts, number = Rows(Tally()), 0
    for index, (role, rows) in enumerate(_blocks(elements, roles)):
        for cells in rows:
            number += 1
            parts.add(number, cells, role or f"table {index}")
            if role == "title":
                draft.title = draft.title or " ".join(cells)
    if set(parts.groups) - _MARKS.keys():
        return Document(_KIND, list(_tables(parts, draft)))
    lines = ["\t".join(cells) for _, cells in parts]
    marked = [_MARKS[role] + line for role, line in zip(parts.groups, lines, strict=True)]
    return Document(_KIND, lines=lambda: enumerate(marked, 1))


def _blocks(
    elements: Iterable[Element], roles: dict[str, str]
) -> Iterator[tuple[str | None, Iterable[list[str]]]]:
    """Each paragraph's role and lines, and each table's rows, with no role."""
    for tag, run in groupby(elements, lambda element: element.tag):
        if tag == "p":
            for paragraph in run:
                lines = re.findall(r"\S.*", _text(paragraph))
                yield _role(paragraph, roles), (line.rstrip().split("\t") for line in lines)
        elif tag == "tr":
            rows = (row for row in run if row.find("trPr/del") is None)
            first = list(islice(rows, 2))
            # A table of one row is a frame: it sets lists side by side, or has a box for a name.
            if len(first) == 1:
                yield from _blocks(_outermost(first[0], ("p", "tr", "tblPr")), roles)
            else:
                yield None, _rows(chain(first, rows))


def _role(element: Element, roles: dict[str, str]) -> str:
    """Of a style or a paragraph. A style's id is in the writer's language, but not its name."""
    name = re.sub(r" \d$", "", _setting(element, "name") or "").lower()
    role = roles.get(_setting(element, "pPr/pStyle") or "", name)
    if role in ("title", "heading", "item"):
        return role
    return "text" if _setting(element, "pPr/numPr/numId") in (None, "0") else "item"


def _tables(parts: Rows, draft: Draft) -> Iterator[Table]:
    """Each table and list is named after the heading or the caption above it."""
    tally, heading, caption, unread = Tally(), "", "", list[str]()
    for role, run in groupby(zip(parts.groups, parts, strict=True), lambda part: part[0]):
        if role in ("title", "heading", "text"):
            texts = ["\t".join(cells) for _, (_, cells) in run]
            if role == "text":
                unread += texts
                caption = texts[-1] if _CAPTION.fullmatch(texts[-1]) else ""
            else:
                heading, caption = texts[-1] if role == "heading" else "", ""
            continue
        rows = Rows(tally)
        for _, row in run:
            rows.add(*row)
        yield Table(rows.__iter__, name=heading or caption)
        if caption and not heading and unread[-1:] == [caption]:
            unread.pop()
        caption = caption if role == "item" else ""
    if unread:
        draft.warn(f"Text outside the tables and lists was not read, such as {quoted(unread[0])}.")


def _rows(rows: Iterable[Element]) -> Iterator[list[str]]:
    """A cell merged downwards repeats the one above."""
    above: list[str] = []
    for row in rows:
        cells = _blanks(_setting(row, "trPr/gridBefore"), 0)
        for cell in _outermost(row, ("tc",)):
            goes_on = _setting(cell, "tcPr/vMerge") in ("", "continue") and len(cells) < len(above)
            cells.append(above[len(cells)] if goes_on else _text(cell).replace("\t", " ").strip())
            cells += _blanks(_setting(cell, "tcPr/gridSpan"), len(cells))[1:]
        yield cells
        above = cells


def _blanks(count: str | None, before: int) -> list[str]:
    limits.COLUMNS.check(before + whole_number(count, 0))
    return [""] * whole_number(count, 0)


def _text(element: Element) -> str:
    if element.tag == "t":
        return element.text or ""
    if element.tag in _UNSEEN:
        return ""
    if element.tag == "r" and _setting(element, "rPr/vanish") not in (None, *_OFF):
        return ""
    return _SIGNS.get(element.tag) or "".join(map(_text, element)) + "\n" * (element.tag == "p")


def _outermost(element: Element, tags: tuple[str, ...]) -> Iterator[Element]:
    for child in element:
        if child.tag in tags:
            yield child
        else:
            yield from _outermost(child, tags)


def _setting(element: Element, path: str) -> str | None:
    """None if it is not there, and empty if it has no value."""
    for tag in path.split("/"):
        if (found := element.find(tag)) is None:
            return None
        element = found
    return element.get("val", "")
