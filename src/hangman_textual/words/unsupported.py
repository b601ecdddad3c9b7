"""Recognises the files that people mistake for word lists, to say what to do instead."""

import re

from hangman_textual.words.model import ListError

_FORMATS = (
    "Lists are read from plain text, CSV, Excel, Word (.docx), OpenDocument (.ods), Anki, KVTML "
    "and JSON files."
)
_COPY = "Copy the words into a text file"
_SAVE_TEXT = "Save it as .docx or plain text (.txt)"
_SAVE_SHEET = "Save it as .xlsx or CSV"
_TYPE = "Type the words into a text file"
_UNPACK = "Unpack it and choose the list inside"

OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_SIGNATURES = (
    ((b"%PDF-",), "a PDF", _COPY),
    ((b"{\\rtf",), "a Rich Text (.rtf) document", _SAVE_TEXT),
    ((b"\x89PNG",), "a PNG image", _TYPE),
    ((b"\xff\xd8\xff",), "a JPEG image", _TYPE),
    ((b"GIF87a", b"GIF89a"), "a GIF image", _TYPE),
    ((b"II*\0", b"MM\0*"), "a TIFF image", _TYPE),
    ((b"SQLite format 3\0",), "a database", "Export the words as text"),
    ((b"\x1f\x8b", b"\xfd7zXZ", b"7z\xbc\xaf", b"Rar!\x1a"), "a compressed archive", _UNPACK),
)
_PICTURE = rb"(?s)RIFF....WEBP|\0...ftyp(?:hei|mif|avif)|BM....\0\0\0\0"
_PASSWORD = ("protected by a password", "Save a copy without the password")
# What an old Office file is, by the name of a stream in it.
_OLD_OFFICE_STREAMS = (
    ("EncryptedPackage", *_PASSWORD),
    ("WordDocument", "an old Word (.doc) document", _SAVE_TEXT),
    ("PowerPoint Document", "a PowerPoint (.ppt) presentation", _COPY),
)
# What a zip file is, by a part of its members' names or of its `mimetype` member.
_ZIPPED = (
    ("ppt/presentation", "a PowerPoint (.pptx) presentation", _COPY),
    ("xl/workbook.bin", "a binary Excel (.xlsb) workbook", _SAVE_SHEET),
    ("opendocument.text", "an OpenDocument (.odt) document", _SAVE_TEXT),
    ("opendocument", "an OpenDocument presentation or drawing", _COPY),
    (".iwa", "a Numbers or Pages document", "Export it as CSV or plain text"),
)
_TEXTS = (
    (r"(?is)<(?:\?xml.*<)?(?:!doctype html|html)\b", "a web page (HTML)", _COPY),
    (r"<\?xml", "XML, but not KVTML", _SAVE_SHEET),
)


def refusal(kind: str, remedy: str) -> ListError:
    return ListError(f"it is {kind}. {remedy}. {_FORMATS}")


def refuse_known_binary(data: bytes) -> None:
    for starts, kind, remedy in _SIGNATURES:
        if data.startswith(starts):
            raise refusal(kind, remedy)
    if b"\0" in data[:12] and re.match(_PICTURE, data):
        raise refusal("an image", _TYPE)


def password_refusal() -> ListError:
    return refusal(*_PASSWORD)


def refuse_known_old_office(data: bytes) -> None:
    """For a file with no workbook at its top. A workbook may have a document embedded in it."""
    for stream, kind, remedy in _OLD_OFFICE_STREAMS:
        if stream.encode("utf-16-le") in data:
            raise refusal(kind, remedy)


def zip_refusal(contents: str) -> ListError:
    for part, kind, remedy in _ZIPPED:
        if part in contents:
            return refusal(kind, remedy)
    return refusal("a zip archive", _UNPACK)


def refuse_known_text(start: str) -> None:
    if start.startswith("<"):
        for pattern, kind, remedy in _TEXTS:
            if re.match(pattern, start):
                raise refusal(kind, remedy)
