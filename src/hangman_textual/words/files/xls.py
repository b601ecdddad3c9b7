"""Excel 97-2003 workbooks (.xls)."""

import io
from collections.abc import Iterator

import xlrd

from hangman_textual.words.document import Document
from hangman_textual.words.files.damage import damage_reported
from hangman_textual.words.files.number_formats import format_code, shown
from hangman_textual.words.files.old_office import workbook_stream
from hangman_textual.words.files.workbook import Merges, SheetRow, Workbook, unless_error
from hangman_textual.words.unsupported import password_refusal


def read_xls(data: bytes) -> Document:
    book = Workbook("an Excel workbook")
    with damage_reported("Excel (.xls) workbook or other Office file"):
        source = _open(workbook_stream(data))
        custom = {
            key: each.format_str for key, each in source.format_map.items() if each.format_str
        }
        formats = [format_code(style.format_key, custom) for style in source.xf_list]
        for index in range(source.nsheets):
            sheet = source.sheet_by_index(index)
            merges: Merges = {}
            for top, below, column, _ in sheet.merged_cells:
                merges.setdefault(top + 1, []).append((column, below))
            if sheet.visibility:
                book.hidden_sheets.append(sheet.name)
            else:
                book.add_sheet(sheet.name, _rows(sheet, formats, bool(source.datemode)), merges)
            source.unload_sheet(index)
    return book.document()


def _open(data: bytes) -> xlrd.Book:
    try:
        return xlrd.open_workbook(
            file_contents=data,
            logfile=io.StringIO(),
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
        )
    except xlrd.biffh.XLRDError as error:
        if "encrypted" in str(error):
            raise password_refusal() from None
        raise


def _rows(sheet: xlrd.sheet.Sheet, formats: list[str], from_1904: bool) -> Iterator[SheetRow]:
    for row in range(sheet.nrows):
        cells = [""] * sheet.row_len(row)
        for column, kind in enumerate(sheet.row_types(row)):
            value = sheet.cell_value(row, column)
            if kind == xlrd.XL_CELL_TEXT:
                cells[column] = unless_error(str(value))
            elif kind == xlrd.XL_CELL_BOOLEAN:
                cells[column] = "TRUE" if value else "FALSE"
            elif kind in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
                code = formats[sheet.cell_xf_index(row, column)]
                cells[column] = shown(float(value), code, from_1904=from_1904)
        yield row + 1, cells, row in sheet.rowinfo_map and bool(sheet.rowinfo_map[row].hidden)
