"""Excel workbooks (.xlsx), Transitional or Strict, which Google Sheets and LibreOffice write too.

No library will do. openpyxl is ten times slower and cannot read Strict files. calamine knows
nothing of hidden rows or number formats, and a small file can make it ask for gigabytes. The cells
and their strings are matched by patterns, as a parser's call for each tag takes most of the time.
"""

import posixpath
import re
from collections.abc import Iterator
from functools import lru_cache
from html import escape, unescape
from urllib.parse import unquote

from hangman_textual.words.cleaning import quoted
from hangman_textual.words.document import Document
from hangman_textual.words.files.archive import Archive
from hangman_textual.words.files.damage import damage_reported
from hangman_textual.words.files.markup import refuse_declarations, walk
from hangman_textual.words.files.number_formats import format_code, shown
from hangman_textual.words.files.rows import check_width
from hangman_textual.words.files.workbook import Merges, SheetRow, Workbook, unless_error
from hangman_textual.words.model import MAX_TABLES, TooBigError

# Each pattern takes the usual form first, and gives any other whole. A search for an end tag
# also stops at the end of the text, so that it is never made twice.
_STRING = re.compile(r"(?s)<si(?:><t>([^<]*+)</t></si>|\s*/>|\b(.*?)(?:</si\s*>|\Z))")
_ROW_OR_CELL = re.compile(
    r'(?s)<c(?: r="([A-Z]{1,3})\d++"|\b)([^<>]*+)(?<!/)>'
    r"(?:(?:<v>|<is><t>)([^<]*+)(?:</v>|</t></is>)</c>|(.*?)(?:</c\s*>|\Z))"
    r'|<row(?: r="(\d++)"|\b)([^<>]*+)>|<c\s*/>|<c\s(?!r=)[^<>]*+>'
)
_TEXT = re.compile(r"(?s)<rPh\b.*?(?:</rPh>|\Z)|<[tv](?:\s[^<>]*+)?(?<!/)>([^<]*+)")
_ATTRIBUTE = re.compile(r"""\s([\w:]++)\s*+=\s*+["']([^"']*+)["']""")
_MERGE = re.compile(r"""<mergeCell\s+ref=["']([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})["']""")
_ASIDE = re.compile(r"(?s)<!--.*?(?:-->|\Z)|<!\[CDATA\[(.*?)(?:\]\]>|\Z)")
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
# Far more than Excel allows. The rest would only cost memory, as a clue is cut much shorter.
_LONGEST_CELL = 1_000_000
_TRUE = ("1", "true")


def read_xlsx(archive: Archive, part: str) -> Document:
    with damage_reported("Excel workbook"):
        return _Reader(archive, part).read()


class _Reader:
    def __init__(self, archive: Archive, part: str) -> None:
        self.archive = archive
        self.part = part
        self.book = Workbook("an Excel workbook")
        self.strings: list[str] = []
        self.formats: list[str] = []
        self.from_1904 = False
        self.uncalculated = ""

    def read(self) -> Document:
        paths = self.linked_parts()
        self.strings = _shared_strings(self.archive.read(paths.get("sharedStrings", "")))
        self.formats = _cell_formats(self.archive.read(paths.get("styles", "")))
        for _, _, element in walk(self.archive.read(self.part), ()):
            if element.tag == "workbookPr" and element.get("date1904") in _TRUE:
                self.from_1904 = True
            elif element.tag == "sheet" and element.get("state", "visible") != "visible":
                self.book.hidden_sheets.append(element.get("name", ""))
            elif element.tag == "sheet":
                self.add_sheet(element.get("name", ""), paths[element.attrib["id"]])
        if self.uncalculated:
            self.book.warnings.append(
                f"Formulas with no saved result, such as the one in {self.uncalculated}, were "
                "read as empty. Open the workbook in a spreadsheet and save it again."
            )
        return self.book.document()

    def linked_parts(self) -> dict[str, str]:
        """By id, and by the last word of their type, which is the same in a Strict workbook."""
        folder, name = posixpath.split(self.part)
        paths = {}
        for _, _, link in walk(self.archive.read(f"{folder}/_rels/{name}.rels"), ()):
            if link.tag == "Relationship":
                path = posixpath.normpath(posixpath.join(folder, unquote(link.attrib["Target"])))
                kind = posixpath.basename(link.get("Type", ""))
                paths[link.attrib["Id"]] = paths[kind] = path.lstrip("/")
            if len(paths) > 2 * MAX_TABLES:
                raise TooBigError(f"{MAX_TABLES:,} sheets or tables")
        return paths

    def add_sheet(self, name: str, path: str) -> None:
        xml = _plain_xml(self.archive.read(path))
        merges: Merges = {}
        for merge in _MERGE.finditer(xml, max(xml.rfind("</sheetData>"), 0)):
            if merge[2] != merge[3]:
                merges.setdefault(int(merge[2]), []).append((_column(merge[1]), int(merge[3])))
        self.book.add_sheet(name, self.rows(xml, name), merges)

    def rows(self, xml: str, sheet: str) -> Iterator[SheetRow]:
        number, is_hidden = 0, False
        cells: list[str] = []
        strings = self.strings
        for token in _ROW_OR_CELL.finditer(xml):
            letters, rest, value, inside, row, row_rest = token.groups()
            if row_rest is not None:
                if cells:
                    yield number, cells, is_hidden
                said = _attributes(row_rest)
                number = int(row or said.get("r", number + 1))
                cells, is_hidden = [], said.get("hidden") in _TRUE
                continue
            said = _attributes(token[0] if rest is None else rest)
            letters = letters or said.get("r", "").rstrip("0123456789")
            column = _column(letters) if letters else len(cells)
            if value is None:
                value = _text_in(inside or "")
                if not value and inside and "<f" in inside and said.get("t") != "str":
                    self.uncalculated = self.uncalculated or f"{letters}{number} of {quoted(sheet)}"
            if not value and letters:
                continue
            text = strings[int(value)] if value and said.get("t") == "s" else self.text(value, said)
            if column == len(cells) and letters:
                cells.append(text)
            else:
                check_width(column + 1)
                cells += [""] * (column + 1 - len(cells))
                cells[column] = text
        yield number, cells, is_hidden

    def text(self, value: str, said: dict[str, str]) -> str:
        kind = said.get("t", "n")
        if kind == "e" or not value:
            return ""
        if kind == "b":
            return "TRUE" if value in _TRUE else "FALSE"
        if kind == "d":
            return re.sub(r"T00:00:00[.0]*Z?$", "", value).replace("T", " ")
        if kind == "n":
            style = int(said.get("s") or 0)
            code = self.formats[style] if 0 <= style < len(self.formats) else ""
            try:
                return shown(float(value), code, from_1904=self.from_1904)
            except ValueError:  # text, from a program that does not say so
                pass
        return _unescaped(value)


def _plain_xml(data: bytes) -> str:
    """Without prefixes, comments or CDATA, so that every "<" starts a tag."""
    xml = data.decode("utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8")
    if "<!" in xml:
        xml = _ASIDE.sub(lambda aside: escape(aside[1] or ""), xml)
        if "<!" in xml:
            refuse_declarations()
    root = re.search(r"<(\w+:)?(\w++)[^<>]*+>", xml)
    if not root or not xml[-4096:].rstrip().endswith((f"{root[2]}>", root[0][-4096:])):
        raise ValueError("a part is missing or cut off")
    return xml.replace(f"<{root[1]}", "<").replace(f"</{root[1]}", "</") if root[1] else xml


def _shared_strings(data: bytes) -> list[str]:
    found = _STRING.finditer(_plain_xml(data)) if data else ()
    return [_unescaped(each[1] or _text_in(each[2] or "")) for each in found]


def _text_in(xml: str) -> str:
    """Joins the runs of a text in several fonts, and leaves out its phonetic guide."""
    return "".join(_TEXT.findall(xml, 0, _LONGEST_CELL))


def _unescaped(text: str) -> str:
    if "&" in text:
        text = unescape(text[:_LONGEST_CELL])
    if "_x" in text:
        text = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text[:_LONGEST_CELL])
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return unless_error(text) if text.startswith("#") else text


def _cell_formats(data: bytes) -> list[str]:
    """The number format of each cell style."""
    custom: dict[int, str] = {}
    formats = []
    section = ""
    for _, _, element in walk(data, ()):
        if element.tag in ("numFmts", "cellStyleXfs", "cellXfs", "dxfs"):
            section = element.tag
        elif (section, element.tag) == ("numFmts", "numFmt"):
            custom[int(element.attrib["numFmtId"])] = element.get("formatCode", "")
        elif (section, element.tag) == ("cellXfs", "xf"):
            formats.append(format_code(int(element.get("numFmtId", 0)), custom))
    return formats


@lru_cache(maxsize=1024)
def _attributes(text: str) -> dict[str, str]:
    return dict(_ATTRIBUTE.findall(text, 0, 4096))


@lru_cache(maxsize=1024)
def _column(letters: str) -> int:
    """From 0, for "A"."""
    number = 0
    for letter in letters[:4].upper():
        number = 26 * number + ord(letter) - ord("A") + 1
    check_width(number)
    return number - 1
