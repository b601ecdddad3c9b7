"""Word documents (.docx): their tables and lists, or their lines of text if they have no table."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice
from typing import NamedTuple
from xml.etree.ElementTree import Element

from hangman_textual.words.reader import limits
from hangman_textual.words.reader.builder import ListBuilder
from hangman_textual.words.reader.document import Document, Table
from hangman_textual.words.reader.files.archive import Archive
from hangman_textual.words.reader.files.xml_walk import elements, whole_number
from hangman_textual.words.reader.row_store import FileSize, RowStore
from hangman_textual.words.text.cleaning import quoted

_KIND = "a Word document"
# The elements that stand for one character.
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Settings, tracked deletions, phonetic guides, and the second copy of a text box.
_UNSEEN_TAGS = ("pPr", "rPr", "del", "moveFrom", "rt", "Fallback")
# Each role that a paragraph can have, and what a text file would put before such a line.
_PREFIXES = {"title": "# ", "heading": "## ", "item": "- ", "text": ""}
# A short line that is no sentence. Many people make a heading by hand, and not with a style.
_CAPTION = re.compile(r"(?!.*__)[^\t]{,59}[^.!?]")


class _DocxRow(NamedTuple):
    """A row of a table, or a line of a paragraph divided at its tabs."""

    cells: list[str]
    # True for a table's row in which a cell spans several columns.
    is_merged_across: bool = False


class _Block(NamedTuple):
    """A paragraph or a table."""

    # "table", or one of the roles in `_PREFIXES`.
    role: str
    rows: Iterable[_DocxRow]


def read_docx(archive: Archive, part: str, builder: ListBuilder) -> Document:
    """Reads the document in this part of the zip. Its lines and rows are numbered together."""
    styles = elements(archive.read("word/styles.xml"), whole_tags=("style",))
    style_roles = {style.get("styleId", ""): _role_of(style, {}) for style in styles}
    body = elements(archive.read(part), whole_tags=("p", "tr"))
    # The store's `groups` hold each row's role here, such as "heading", "text" or "table 3".
    store = RowStore(FileSize())
    merged_rows = set()
    number = 0
    for index, block in enumerate(_blocks(body, style_roles)):
        role = f"table {index}" if block.role == "table" else block.role
        for row in block.rows:
            number += 1
            store.add(number, row.cells, role)
            if row.is_merged_across:
                merged_rows.add(number)
            if role == "title" and not builder.title:
                builder.title = " ".join(row.cells)
    if any(role.startswith("table") for role in store.groups):
        return Document(_KIND, _tables(store, frozenset(merged_rows), builder))
    lines = [
        _PREFIXES[role] + "\t".join(cells)
        for role, (_, cells) in zip(store.groups, store.rows(), strict=True)
    ]
    return Document(_KIND, lines=lambda: enumerate(lines, 1))


def _blocks(body: Iterable[Element], style_roles: dict[str, str]) -> Iterator[_Block]:
    """Yields a block for each paragraph (`p`), and for each run of table rows (`tr`)."""
    for tag, run in groupby(body, lambda element: element.tag):
        if tag == "p":
            for paragraph in run:
                lines = re.findall(r"\S.*", _visible_text(paragraph))
                rows = [_DocxRow(line.rstrip().split("\t")) for line in lines]
                yield _Block(_role_of(paragraph, style_roles), rows)
        elif tag == "tr":
            kept = (row for row in run if row.find("trPr/del") is None)
            first_rows = list(islice(kept, 2))
            if len(first_rows) == 1:
                # A table of one row only sets lists side by side, or draws a box for a name.
                inside = _outermost(first_rows[0], ("p", "tr", "tblPr"))
                yield from _blocks(inside, style_roles)
            else:
                yield _Block("table", _table_rows(chain(first_rows, kept)))


def _role_of(element: Element, style_roles: dict[str, str]) -> str:
    """Classifies a Word style or paragraph as a "title", a "heading", a list's "item" or "text".

    `style_roles` maps each style's id to its role.
    """
    # A style's id is in the writer's language, but its name, such as "heading 1", is in English.
    style_name = re.sub(r" \d$", "", _setting(element, "name") or "").lower()
    role = style_roles.get(_setting(element, "pPr/pStyle") or "", style_name)
    if role in ("title", "heading", "item"):
        return role
    is_numbered = _setting(element, "pPr/numPr/numId") not in (None, "0")
    return "item" if is_numbered else "text"


def _tables(store: RowStore, merged_rows: frozenset[int], builder: ListBuilder) -> list[Table]:
    """Makes a table of each table or list in a document, named by the heading or caption above.

    It warns the builder if other text is left unread.
    """
    size = FileSize()
    tables = []
    heading = ""
    caption = ""
    unread: list[str] = []
    for role, run in groupby(zip(store.groups, store.rows(), strict=True), lambda pair: pair[0]):
        rows = (row for _, row in run)
        if role == "text":
            unread += ["\t".join(cells) for _, cells in rows]
            caption = unread[-1] if _CAPTION.fullmatch(unread[-1]) else ""
        elif role in ("title", "heading"):
            _, last_cells = list(rows)[-1]
            heading = "\t".join(last_cells) if role == "heading" else ""
            caption = ""
        else:
            table = RowStore(size)
            for number, cells in rows:
                table.add(number, cells)
            tables.append(Table(table.rows, name=heading or caption, merged_rows=merged_rows))
            if caption and not heading and unread[-1:] == [caption]:
                unread.pop()
            if role != "item":
                caption = ""
    if unread:
        builder.warn(
            f"Text outside the tables and lists was not read, such as {quoted(unread[0])}."
        )
    return tables


def _table_rows(rows: Iterable[Element]) -> Iterator[_DocxRow]:
    """Yields the text of each row of a Word table.

    A cell that is merged downwards repeats the one above. One merged across is followed by blanks.
    """
    above: list[str] = []
    for row in rows:
        indent = whole_number(_setting(row, "trPr/gridBefore"), 0)
        limits.COLUMNS.check(indent)
        cells = [""] * indent
        is_merged_across = False
        for cell in _outermost(row, ("tc",)):
            column = len(cells)
            if _setting(cell, "tcPr/vMerge") in ("", "continue") and column < len(above):
                cells.append(above[column])
            else:
                cells.append(_visible_text(cell).replace("\t", " ").strip())
            span = whole_number(_setting(cell, "tcPr/gridSpan"), 1)
            limits.COLUMNS.check(column + span)
            cells += [""] * (span - 1)
            if span > 1 or _setting(cell, "tcPr/hMerge") is not None:
                is_merged_across = True
        yield _DocxRow(cells, is_merged_across)
        above = cells


def _visible_text(element: Element) -> str:
    """Gives the text that Word shows for an element, with a line break after each paragraph."""
    if element.tag == "t":
        return element.text or ""
    if element.tag in _CHARACTERS:
        return _CHARACTERS[element.tag]
    if element.tag in _UNSEEN_TAGS:
        return ""
    if element.tag == "r" and _setting(element, "rPr/vanish") not in (None, "0", "false", "off"):
        return ""
    text = "".join(_visible_text(child) for child in element)
    return text + "\n" if element.tag == "p" else text


def _outermost(element: Element, tags: tuple[str, ...]) -> Iterator[Element]:
    """Yields the descendants with one of these tags, without looking inside those descendants."""
    for child in element:
        if child.tag in tags:
            yield child
        else:
            yield from _outermost(child, tags)


def _setting(element: Element, path: str) -> str | None:
    """Gives the `val` attribute of the descendant at a path such as "pPr/pStyle".

    It is None if there is no such descendant, and "" if that has no value.
    """
    for tag in path.split("/"):
        child = element.find(tag)
        if child is None:
            return None
        element = child
    return element.get("val", "")
