"""The errors for a file that is not a word list, is damaged, or makes a library fail.

Each message is the end of a sentence that starts "Cannot read FILE:".
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from hangman_textual.words.text.cleaning import shorten
from hangman_textual.words.word_list import ListError

_COPY = "Copy the words into a text file"
_SAVE_TEXT = "Save it as .docx or plain text (.txt)"
_SAVE_SHEET = "Save it as .xlsx or CSV"
_TYPE = "Type the words into a text file"
UNPACK = "Unpack it and choose the list inside"
PASSWORD = "protected by a password. Save a copy without the password"

# The tables below map a pattern to the kind of file that it shows, and what to do about it.
# By a file's first bytes, read as Latin-1.
KINDS_BY_FIRST_BYTES = {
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
KINDS_BY_OFFICE_STREAM = {
    "EncryptedPackage": PASSWORD,
    "WordDocument": f"an old Word (.doc) document. {_SAVE_TEXT}",
    "PowerPoint Document": f"a PowerPoint (.ppt) presentation. {_COPY}",
}
# By the name of a zip file's member, or by what its `mimetype` member says.
KINDS_BY_ZIP_MEMBER = {
    "ppt/presentation": f"a PowerPoint (.pptx) presentation. {_COPY}",
    r"xl/workbook\.bin": f"a binary Excel (.xlsb) workbook. {_SAVE_SHEET}",
    r"opendocument\.text": f"an OpenDocument (.odt) document. {_SAVE_TEXT}",
    "opendocument": f"an OpenDocument presentation or drawing. {_COPY}",
    r"\.iwa": "a Numbers or Pages document. Export it as CSV or plain text",
}
# By the start of a text.
KINDS_BY_TEXT_START = {
    r"(?i)^<(?:\?xml.*<)?(?:!doctype html|html)\b": f"a web page (HTML). {_COPY}",
    r"^<\?xml": f"XML, but not KVTML. {_SAVE_SHEET}",
}


class UnsupportedError(ListError):
    """A kind of file that lists are not read from, such as a PDF."""

    def __init__(self, kind_and_remedy: str) -> None:
        super().__init__(
            f"it is {kind_and_remedy}. Lists are read from plain text, CSV, Excel, Word (.docx), "
            "OpenDocument (.ods), Anki, KVTML and JSON files."
        )


class DamagedError(ListError):
    """A file that is proved to be damaged: by a bad checksum, broken XML or a corrupt database."""

    def __init__(self, kind: str) -> None:
        super().__init__(
            f"it is a damaged or cut-off {kind}. Get a new copy, or open it in the program that "
            "made it and save it again."
        )


class LibraryError(ListError):
    """A library failed on a file, which does not show that anything is wrong with the file."""

    def __init__(self, kind: str, error: BaseException) -> None:
        cause = shorten(str(error), 100) or type(error).__name__
        super().__init__(
            f"hangman failed to open this {kind} ({cause}). The fault may be hangman's and not "
            "the file's. Save the words again as CSV or plain text, and read that."
        )


class BrokenTextError(ListError):
    """A JSON or XML file with a mistake in its syntax, which a person can mend."""

    def __init__(self, kind: str, line: int, column: int, cause: str) -> None:
        super().__init__(
            f"the {kind} is broken at line {line}, column {column} ({cause}). "
            "Mend it there, or save the list again."
        )


def refuse_known_kinds(kinds: Mapping[str, str], contents: str) -> None:
    """Raises UnsupportedError if the contents match a pattern in one of the `KINDS_BY` tables."""
    for pattern, kind_and_remedy in kinds.items():
        if re.search(pattern, contents, re.DOTALL):
            raise UnsupportedError(kind_and_remedy)


@contextmanager
def reported_as_damage(kind: str, *errors: type[Exception]) -> Iterator[None]:
    """Turns these errors, each of which must prove that the file is damaged, into DamagedError."""
    try:
        yield
    except errors as error:
        raise DamagedError(kind) from error
