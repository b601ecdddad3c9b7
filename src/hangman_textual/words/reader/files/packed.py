"""Tells workbooks, Word documents and Anki decks apart, and refuses other packed files."""

import io
import zipfile
from typing import BinaryIO
from xml.parsers import expat

from hangman_textual.words.reader import refusals
from hangman_textual.words.reader.builder import ListBuilder
from hangman_textual.words.reader.document import Document
from hangman_textual.words.reader.files.anki_deck import read_anki_deck
from hangman_textual.words.reader.files.archive import Archive
from hangman_textual.words.reader.files.docx import read_docx
from hangman_textual.words.reader.files.ods import survey_ods
from hangman_textual.words.reader.files.survey import Survey
from hangman_textual.words.reader.files.workbook import read_workbook
from hangman_textual.words.reader.files.xls import survey_xls
from hangman_textual.words.reader.files.xlsx import survey_xlsx
from hangman_textual.words.reader.refusals import LibraryError, UnsupportedError, reported_as_damage


def read_old_office(data: bytes, builder: ListBuilder) -> Document:
    """Reads an .xls workbook. Raises ListError for another Office file of that age."""
    return read_workbook(io.BytesIO(data), survey_xls(data), "an Excel workbook", builder)


def read_zip(stream: BinaryIO, builder: ListBuilder) -> Document:
    """Reads an .xlsx, .ods, .docx or Anki file. Raises ListError for any other zip file."""
    archive = Archive(stream)
    media_type = archive.read("mimetype")[:100].decode("latin-1")
    if part := archive.find(r"xl/workbook\d*\.xml"):
        with reported_as_damage("Excel workbook", expat.ExpatError):
            return _read_zipped_workbook(survey_xlsx(archive, part), "an Excel workbook", builder)
    if "opendocument.spreadsheet" in media_type:
        with reported_as_damage("OpenDocument spreadsheet", expat.ExpatError):
            return _read_zipped_workbook(
                survey_ods(archive), "an OpenDocument spreadsheet", builder
            )
    if part := archive.find(r"word/document\d*\.xml"):
        with reported_as_damage("Word document", expat.ExpatError):
            return read_docx(archive, part, builder)
    # The newest comes first: beside it, an older collection holds only a request to upgrade Anki.
    if part := archive.find(r"collection\.anki21b", r"collection\.anki21", r"collection\.anki2"):
        return read_anki_deck(archive, part, builder)
    refusals.refuse_known_kinds(
        refusals.KINDS_BY_ZIP_MEMBER, " ".join([*archive.parts, media_type])
    )
    raise UnsupportedError(f"a zip archive. {refusals.UNPACK}")


def _read_zipped_workbook(survey: Survey, kind: str, builder: ListBuilder) -> Document:
    """Reads a workbook from a new zip of only its surveyed parts.

    If calamine fails, raises ExpatError where a part's XML is broken, and else LibraryError.
    """
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as new_zip:
        for name, content in survey.parts.items():
            new_zip.writestr(name, content)
    file.seek(0)
    try:
        return read_workbook(file, survey, kind, builder)
    except LibraryError:
        for name, content in survey.parts.items():
            if content and name.endswith(".xml"):
                expat.ParserCreate().Parse(content, True)
        raise
