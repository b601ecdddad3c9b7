"""Surveys an Excel workbook (.xlsx): its size, and its hidden rows and columns.

Sheets are searched with patterns, since a parser's call for each tag would take longer than all
the rest of the reading. calamine does not report what is hidden, and openpyxl does so only once it
has built every cell.
"""

import posixpath
import re
from collections import defaultdict
from urllib.parse import unquote

from hangman_textual.words.reader import limits
from hangman_textual.words.reader.files.archive import Archive
from hangman_textual.words.reader.files.survey import SheetSurvey, Survey
from hangman_textual.words.reader.files.xml_walk import elements, refuse_declarations
from hangman_textual.words.reader.row_store import FileSize
from hangman_textual.words.text.cleaning import quoted

# A cell that is not empty. The groups are its column's letters and its row.
_FILLED_CELL = re.compile(rb""" r=["']([A-Z]{1,3})(\d{1,9})[^<>]*+(?<!/)>(?!</)""")
# A cell that shows a shared string. The group is the string's index.
_SHARED_STRING_CELL = re.compile(rb"""t=["']s["'][^<>]*+>\s*+<(?:\w+:)?v>(\d{1,9})""")
# A cell with a formula and no value. The group is its address.
_UNCALCULATED_CELL = re.compile(
    rb'<c r="(\w++)"(?![^<>]*t="str")[^<>]*+><f\b[^<>]*+>[^<]*+</f>(?:<v ?/>|<v></v>)?</c>'
)
# The group is the row's number, which a file may leave out.
_ROW_TAG = re.compile(rb"""<(?:\w+:)?row\b(?:[^<>]*?\sr\s*=\s*["'](\d{1,9}))?[^<>]*+>""")
_COLUMN_TAG = re.compile(rb"<(?:\w+:)?col\s[^<>]*+>")
_COLUMN_BOUND = re.compile(rb"""\s(min|max)\s*=\s*["'](\d{1,9})""")
_HIDDEN = re.compile(rb"""\shidden\s*=\s*["'](?:1|true)""")
_NO_WIDTH = re.compile(rb"""\swidth\s*=\s*["']0(?:\.0*)?["']""")
# Shared strings of fewer bytes than this cannot take a workbook far past the limit.
_LONG_STRING = 200


def survey_xlsx(archive: Archive, workbook_part: str) -> Survey:
    """Surveys the visible sheets. `workbook_part` is the zip's part that lists the sheets."""
    links_part = f"xl/_rels/{posixpath.basename(workbook_part)}.rels"
    parts = {name: archive.read(name) for name in ("_rels/.rels", workbook_part, links_part)}
    paths = _linked_paths(parts[links_part])
    parts["xl/sharedStrings.xml"] = archive.read(paths["sharedStrings"])
    parts["xl/styles.xml"] = archive.read(paths["styles"])
    long_strings = _long_string_lengths(parts["xl/sharedStrings.xml"])
    survey = Survey()
    size = FileSize()
    for element in elements(parts[workbook_part]):
        if element.tag != "sheet" or element.get("state", "visible") != "visible":
            continue
        name = element.get("name", "")
        path = paths[element.get("id", "?")]
        xml = archive.read(path)
        parts[path] = xml
        limits.TABLES.check(len(parts))
        if long_strings:  # calamine copies a shared string into each cell that shows it
            uses = _SHARED_STRING_CELL.finditer(xml)
            size.add_characters(sum(long_strings.get(use[1], 0) for use in uses))
        survey.check_extent(_last_filled_rows(xml), limits.CELLS.most)
        survey.sheets[name] = SheetSurvey(_hidden_rows(xml), _hidden_columns(xml))
        survey.uncalculated_cell = survey.uncalculated_cell or _uncalculated_cell(xml, name)
    if any(b"<!ENTITY" in xml for xml in parts.values()):
        refuse_declarations()
    survey.parts = {name: xml for name, xml in parts.items() if xml}
    return survey


def _linked_paths(links_xml: bytes) -> dict[str, str]:
    """Gives the path of each part that a workbook links to, by the link's id and also by its type.

    Only the type's last word is used, such as "styles", as that is the same in a Strict workbook.
    """
    paths: dict[str, str] = defaultdict(str)
    for link in elements(links_xml):
        target = unquote(link.get("Target", ""))
        path = posixpath.normpath(posixpath.join("xl", target)).lstrip("/")
        paths[link.get("Id", "")] = path
        paths[link.get("Type", "").split("/")[-1]] = path
    return paths


def _long_string_lengths(shared_strings_xml: bytes) -> dict[bytes, int]:
    """Gives the length of each long shared string, by its index as a sheet's XML writes it."""
    strings = re.split(rb"<(?:\w+:)?si\b", shared_strings_xml)[1:]
    return {
        b"%d" % index: len(re.sub(rb"<[^<>]*+>", b"", string))
        for index, string in enumerate(strings)
        if len(string) > _LONG_STRING
    }


def _last_filled_rows(sheet_xml: bytes) -> dict[str, int]:
    """Gives the last filled row of each column, such as {"A": 20, "B": 18}."""
    last_rows = {cell[1]: cell[2] for cell in _FILLED_CELL.finditer(sheet_xml)}
    return {letters.decode(): int(row) for letters, row in last_rows.items()}


def _hidden_rows(sheet_xml: bytes) -> set[int]:
    """Gives the numbers, from 1, of the rows that are hidden or filtered out."""
    if not _HIDDEN.search(sheet_xml):
        return set()
    hidden = set()
    number = 0
    for tag in _ROW_TAG.finditer(sheet_xml):
        number = int(tag[1]) if tag[1] else number + 1
        if _HIDDEN.search(tag[0]):
            hidden.add(number)
    return hidden


def _hidden_columns(sheet_xml: bytes) -> list[range]:
    """Gives the indices, from 0, of each run of columns that are hidden or have no width."""
    hidden = []
    for tag in _COLUMN_TAG.findall(sheet_xml):
        bounds = dict(_COLUMN_BOUND.findall(tag))
        if b"min" in bounds and (_HIDDEN.search(tag) or _NO_WIDTH.search(tag)):
            first = int(bounds[b"min"])
            last = int(bounds.get(b"max", first))
            hidden.append(range(first - 1, last))
    return hidden


def _uncalculated_cell(sheet_xml: bytes, sheet_name: str) -> str:
    """Says where the first formula with no saved result is, as in 'B1 of "Sheet1"', or else ""."""
    cell = _UNCALCULATED_CELL.search(sheet_xml) if b"</f>" in sheet_xml else None
    return f"{cell[1].decode()} of {quoted(sheet_name)}" if cell else ""
