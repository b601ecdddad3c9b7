"""Surveys an old Excel workbook (.xls): its size, and its hidden rows and columns."""

import io
import re
import struct

import xlrd

from hangman_textual.words.reader.files.survey import (
    COLUMN_LETTERS,
    MAX_COPIED_CELLS,
    SheetSurvey,
    Survey,
)
from hangman_textual.words.reader.refusals import (
    KINDS_BY_OFFICE_STREAM,
    PASSWORD,
    LibraryError,
    UnsupportedError,
    refuse_known_kinds,
)

XLS_KIND = "Excel (.xls) workbook or other Office file"
# The record in which a sheet states its size. The groups are its counts of rows and of columns.
_DIMENSIONS_RECORD = re.compile(rb"(?s)\0\x02\x0e\0..\0\0(..[\0\1]\0).\0(.[\0\1])\0\0")
# A workbook's first record, followed by the one which says that the rest is encrypted.
_PASSWORD_RECORD = re.compile(rb"(?s)\x09\x08\x10\0.{16}(?:\x86\0\0\0)?\x2f\0")


def survey_xls(data: bytes) -> Survey:
    """Surveys every sheet. Raises ListError for any other old Office file, such as a .doc."""
    if _PASSWORD_RECORD.search(data):
        raise UnsupportedError(PASSWORD)
    survey = Survey()
    for record in _DIMENSIONS_RECORD.finditer(data):
        rows, columns = struct.unpack("<IH", record[1] + record[2])
        if columns:
            survey.check_extent({COLUMN_LETTERS[columns - 1]: rows}, MAX_COPIED_CELLS)
    try:
        sheets = _open_with_xlrd(data).sheets()
    except Exception as error:  # xlrd raises errors of many kinds, and documents none
        # The kind of file is looked for only now, since a workbook may have a document inside it.
        refuse_known_kinds(KINDS_BY_OFFICE_STREAM, data.replace(b"\0", b"").decode("latin-1"))
        raise LibraryError(XLS_KIND, error) from error
    for sheet in sheets:
        survey.sheets[sheet.name] = SheetSurvey(
            hidden_rows={index + 1 for index, row in sheet.rowinfo_map.items() if row.hidden},
            hidden_columns=[
                range(index, index + 1)
                for index, column in sheet.colinfo_map.items()
                if column.hidden or column.width == 0
            ],
        )
    return survey


def _open_with_xlrd(data: bytes) -> xlrd.Book:
    """Opens an .xls workbook with its formatting, which says what is hidden."""
    return xlrd.open_workbook(
        file_contents=data,
        formatting_info=True,
        ragged_rows=True,
        # Programs other than Excel write files that Excel opens and xlrd's strict check refuses.
        ignore_workbook_corruption=True,
        logfile=io.StringIO(),  # by default, its remarks go to standard output
    )
