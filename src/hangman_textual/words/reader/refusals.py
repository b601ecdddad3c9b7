"""Refuses a file that is damaged or no word list, and says what to do instead."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from xml.parsers.expat import ExpatError

from hangman_textual.words.model import ListError

_COPY = "Copy the words into a text file"
_SAVE_TEXT = "Save it as .docx or plain text (.txt)"
_SAVE_SHEET = "Save it as .xlsx or CSV"
_TYPE = "Type the words into a text file"
UNPACK = "Unpack it and choose the list inside"
PASSWORD = "protected by a password. Save a copy without the password"
BINARY = "binary data, not text. Choose another file"

# By a file's first bytes, read as Latin-1.
SIGNATURES = {
    "^%PDF-": f"a PDF. {_COPY}",
    r"^\{\\rtf": f"a Rich Text (.rtf) document. {_SAVE_TEXT}",
    "^\x89PNG": f"a PNG image. {_TYPE}",
    "^\xff\xd8\xff": f"a JPEG image. {_TYPE}",
    "^GIF8[79]a": f"a GIF image. {_TYPE}",
    r"^(?:II\*\0|MM\0\*)": f"a TIFF image. {_TYPE}",
    r"^(?:RIFF...\0WEBP|\0...ftyp(?:hei|mif|avif)|BM....\0\0\0\0)": f"an image. {_TYPE}",
    "^SQLite format 3\0": "a database. Export the words as text",
    "^(?:\x1f\x8b|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a)": f"a compressed archive. {UNPACK}",
}
# By the name of a stream in an old Office file.
OLD_OFFICE = {
    "EncryptedPackage": PASSWORD,
    "WordDocument": f"an old Word (.doc) document. {_SAVE_TEXT}",
    "PowerPoint Document": f"a PowerPoint (.ppt) presentation. {_COPY}",
}
# By the name of a zip file's member, or by what its `mimetype` member says.
ZIPPED = {
    "ppt/presentation": f"a PowerPoint (.pptx) presentation. {_COPY}",
    r"xl/workbook\.bin": f"a binary Excel (.xlsb) workbook. {_SAVE_SHEET}",
    r"opendocument\.text": f"an OpenDocument (.odt) document. {_SAVE_TEXT}",
    "opendocument": f"an OpenDocument presentation or drawing. {_COPY}",
    r"\.iwa": "a Numbers or Pages document. Export it as CSV or plain text",
}
TEXTS = {
    r"(?i)^<(?:\?xml.*<)?(?:!doctype html|html)\b": f"a web page (HTML). {_COPY}",
    r"^<\?xml": f"XML, but not KVTML. {_SAVE_SHEET}",
}


class UnsupportedError(ListError):
    def __init__(self, kind_and_remedy: str) -> None:
        super().__init__(
            f"it is {kind_and_remedy}. Lists are read from plain text, CSV, Excel, Word (.docx), "
            "OpenDocument (.ods), Anki, KVTML and JSON files."
        )


def refuse_known(kinds: Mapping[str, str], contents: str) -> None:
    for pattern, kind_and_remedy in kinds.items():
        if re.search(pattern, contents, re.DOTALL):
            raise UnsupportedError(kind_and_remedy)


@contextmanager
def damage_reported(kind: str, *errors: type[Exception]) -> Iterator[None]:
    """`errors` are a library's own. Any other exception is a fault of ours, and must show."""
    try:
        yield
    except BaseException as error:
        # A panic in calamine's Rust arrives as a class that cannot be imported.
        is_panic = type(error).__name__ == "PanicException"
        if not (is_panic or isinstance(error, (ExpatError, *errors))):
            raise
        raise ListError(
            f"it is a damaged or cut-off {kind}. Get a new copy, or open it in the program that "
            "made it and save it again."
        ) from error


def broken_text(kind: str, line: int, column: int, cause: str) -> ListError:
    return ListError(
        f"the {kind} is broken at line {line}, column {column} ({cause}). "
        "Mend it there, or save the list again."
    )
