"""One pass over a workbook before calamine reads it, for what calamine does not report or limit.

calamine lays a sheet out densely and copies a text into each cell that shows it. If it runs out of
memory it aborts the process, so the limits are checked here first.
"""

import io
import posixpath
import re
import struct
import zipfile
from collections import defaultdict
from itertools import product
from string import ascii_uppercase
from urllib.parse import unquote

from hangman_textual.words.cleaning import quoted
from hangman_textual.words.model import ListError
from hangman_textual.words.reader import limits
from hangman_textual.words.reader.files.archive import Archive
from hangman_textual.words.reader.files.markup import refuse_declarations, walk, whole_number
from hangman_textual.words.reader.files.rows import Tally
from hangman_textual.words.reader.refusals import PASSWORD, UnsupportedError

# calamine holds up to three copies of an .xls or .ods sheet.
_MAX_COPIED_CELLS = 8_000_000
# By their numbers, from 1.
_COLUMNS = ["", *("".join(name) for n in (1, 2, 3) for name in product(ascii_uppercase, repeat=n))]
_FILLED_CELL = re.compile(rb""" r=["']([A-Z]{1,3})(\d{1,9})[^<>]*+(?<!/)>(?!</)""")
_SHARED_TEXT = re.compile(rb"""t=["']s["'][^<>]*+>\s*+<(?:\w+:)?v>(\d{1,9})""")
_UNCALCULATED = re.compile(
    rb'<c r="(\w++)"(?![^<>]*t="str")[^<>]*+><f\b[^<>]*+>[^<]*+</f>(?:<v ?/>|<v></v>)?</c>'
)
_LONG_TEXT = 200
_ROW = re.compile(rb"""<(?:\w+:)?row\b(?:[^<>]*?\sr=["'](\d{1,9}))?[^<>]*+>""")
_HIDDEN = re.compile(rb"""\shidden=["'](?:1|true)""")
# The record in which an .xls sheet states its last row and column.
_DIMENSIONS = re.compile(rb"(?s)\0\x02\x0e\0..\0\0(..[\0\1]\0).\0(.[\0\1])\0\0")
# The record that follows the first in an encrypted .xls workbook.
_FILE_PASS = re.compile(rb"(?s)\x09\x08\x10\0.{16}(?:\x86\0\0\0)?\x2f\0")


class Survey:
    """By sheet. Rows count from 1, and columns from 0."""

    def __init__(self, data: bytes = b"") -> None:
        self.file = io.BytesIO(data)
        self.hidden_rows: dict[str, set[int]] = defaultdict(set)
        # By its sheet and first row, each merged cell's column and last row.
        self.merges: dict[tuple[str, int], list[tuple[int, int]]] = defaultdict(list)
        self.uncalculated = ""
        self.tally = Tally()
        self._cells = 0

    def pack(self, parts: dict[str, bytes]) -> None:
        """calamine gets only the parts that were measured against the limit, and no picture."""
        with zipfile.ZipFile(self.file, "w") as file:
            for name, content in parts.items():
                file.writestr(name, content)
        self.file.seek(0)

    def check_extent(self, last_rows: dict[str, int], limit: int) -> None:
        """Takes the last filled row of each of a sheet's columns, by the column's letters."""
        if not last_rows:
            return
        columns = sorted(last_rows, key=lambda name: (len(name), name), reverse=True)
        lowest, widest = max(columns, key=last_rows.__getitem__), columns[0]
        self._cells += last_rows[lowest] * _COLUMNS.index(widest)
        if self._cells > limit:
            far = " and ".join(f"{n}{last_rows[n]}" for n in dict.fromkeys((lowest, widest)))
            raise ListError(
                f"a sheet reaches as far as {far}, which is over the limit of {limit:,} cells. "
                "Delete any stray cell there, or copy the words to a new workbook."
            )


def survey_xlsx(archive: Archive, part: str) -> Survey:
    links = f"xl/_rels/{posixpath.basename(part)}.rels"
    parts = {name: archive.read(name) for name in ("_rels/.rels", part, links)}
    # By id, and by the last word of their type, which is the same in a Strict workbook.
    paths: dict[str, str] = defaultdict(str)
    for _, _, link in walk(parts[links], ()):
        path = posixpath.normpath(posixpath.join("xl", unquote(link.get("Target", ""))))
        paths[link.get("Id", "")] = paths[link.get("Type", "").split("/")[-1]] = path.lstrip("/")
    for name in ("sharedStrings", "styles"):
        parts[f"xl/{name}.xml"] = archive.read(paths[name])
    strings = re.split(rb"<(?:\w+:)?si\b", parts["xl/sharedStrings.xml"])[1:]
    long_texts = {
        b"%d" % index: len(re.sub(rb"<[^<>]*+>", b"", text))
        for index, text in enumerate(strings)
        if len(text) > _LONG_TEXT
    }
    survey = Survey()
    for _, _, sheet in walk(parts[part], ()):
        if sheet.tag == "sheet" and sheet.get("state", "visible") == "visible":
            path = paths[sheet.get("id", "?")]
            parts[path] = archive.read(path)
            limits.TABLES.check(len(parts))
            _survey_sheet(parts[path], sheet.get("name", ""), long_texts, survey)
    if any(b"<!ENTITY" in xml for xml in parts.values()):
        refuse_declarations()
    survey.pack({name: xml for name, xml in parts.items() if xml})
    return survey


def _survey_sheet(xml: bytes, name: str, long_texts: dict[bytes, int], survey: Survey) -> None:
    """Uses patterns, since a parser's call for each tag would take longer than all the rest."""
    if long_texts:
        uses = _SHARED_TEXT.finditer(xml)
        survey.tally.count(characters=sum(long_texts.get(use[1], 0) for use in uses))
    if b"</f>" in xml and not survey.uncalculated and (cell := _UNCALCULATED.search(xml)):
        survey.uncalculated = f"{cell[1].decode()} of {quoted(name)}"
    last_rows = {cell[1]: cell[2] for cell in _FILLED_CELL.finditer(xml)}
    survey.check_extent(
        {key.decode(): int(row) for key, row in last_rows.items()}, limits.CELLS.most
    )
    number = 0
    for tag in _ROW.finditer(xml) if b"hidden=" in xml else ():
        number = int(tag[1] or number + 1)
        if _HIDDEN.search(tag[0]):
            survey.hidden_rows[name].add(number)


def survey_ods(archive: Archive) -> Survey:
    if b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise UnsupportedError(PASSWORD)
    # calamine refuses a row with a line break between its cells.
    content = re.sub(rb">\s+<(?=/?table:)", b"><", archive.read("content.xml"))
    survey = Survey()
    name, row, last_rows = "", 1, dict[str, int]()
    for _, _, element in walk(content, ("table-row",)):
        if element.tag == "table":
            survey.check_extent(last_rows, _MAX_COPIED_CELLS)
            name, row, last_rows = element.get("name", ""), 1, {}
        elif element.tag == "table-row":
            rows, column = whole_number(element.get("number-rows-repeated"), 1), 0
            for cell in element:
                columns = whole_number(cell.get("number-columns-repeated"), 1)
                if (height := whole_number(cell.get("number-rows-spanned"), 1)) > 1:
                    survey.merges[name, row].append((column, row + height - 1))
                column += columns
                if len(cell) or "value-type" in cell.attrib or "formula" in cell.attrib:
                    survey.tally.count(characters=rows * columns * sum(map(len, cell.itertext())))
                    limits.COLUMNS.check(column)
                    last_rows[_COLUMNS[column]] = row + rows - 1
            row += rows
    survey.check_extent(last_rows, _MAX_COPIED_CELLS)
    media_type = b"application/vnd.oasis.opendocument.spreadsheet"
    survey.pack({"mimetype": media_type, "META-INF/manifest.xml": b"", "content.xml": content})
    return survey


def survey_xls(data: bytes) -> Survey:
    if _FILE_PASS.search(data):
        raise UnsupportedError(PASSWORD)
    survey = Survey(data)
    for record in _DIMENSIONS.finditer(data):
        rows, columns = struct.unpack("<IH", record[1] + record[2])
        survey.check_extent({_COLUMNS[columns]: rows}, _MAX_COPIED_CELLS)
    return survey
