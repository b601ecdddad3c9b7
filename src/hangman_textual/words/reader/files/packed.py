"""Tells workbooks, Word documents and Anki decks apart, and refuses other packed files."""

from typing import BinaryIO

from python_calamine import CalamineError

from hangman_textual.words.reader import refusals
from hangman_textual.words.reader.document import Document
from hangman_textual.words.reader.draft import Draft
from hangman_textual.words.reader.files.anki_deck import read_anki_deck
from hangman_textual.words.reader.files.archive import Archive
from hangman_textual.words.reader.files.docx import read_docx
from hangman_textual.words.reader.files.survey import survey_ods, survey_xls, survey_xlsx
from hangman_textual.words.reader.files.workbook import read_workbook
from hangman_textual.words.reader.refusals import UnsupportedError, damage_reported

_ERRORS = (CalamineError, OSError)


def read_old_office(data: bytes, draft: Draft) -> Document:
    with damage_reported("Excel (.xls) workbook or other Office file", *_ERRORS):
        try:
            return read_workbook(survey_xls(data), "an Excel workbook", draft)
        except _ERRORS:  # only now, since a workbook may have a document embedded in it
            refusals.refuse_known(refusals.OLD_OFFICE, data.replace(b"\0", b"").decode("latin-1"))
            raise


def read_zip(stream: BinaryIO, draft: Draft) -> Document:
    archive = Archive(stream)
    media_type = archive.read("mimetype")[:100].decode("latin-1")
    if part := archive.find(r"xl/workbook\d*\.xml"):
        with damage_reported("Excel workbook", *_ERRORS):
            return read_workbook(survey_xlsx(archive, part), "an Excel workbook", draft)
    if "opendocument.spreadsheet" in media_type:
        with damage_reported("OpenDocument spreadsheet", *_ERRORS):
            return read_workbook(survey_ods(archive), "an OpenDocument spreadsheet", draft)
    if part := archive.find(r"word/document\d*\.xml"):
        with damage_reported("Word document"):
            return read_docx(archive, part, draft)
    # Beside a newer collection, the older one only asks for an upgrade.
    if part := archive.find(r"collection\.anki21b", r"collection\.anki21", r"collection\.anki2"):
        return read_anki_deck(archive, part, draft)
    refusals.refuse_known(refusals.ZIPPED, " ".join([*archive.parts, media_type]))
    raise UnsupportedError(f"a zip archive. {refusals.UNPACK}")
