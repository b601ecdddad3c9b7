"""From a file's bytes to its tables or its clean lines of text."""

import io
import re
from collections.abc import Iterator
from typing import BinaryIO

from hangman_textual.words.cleaning import mend_garbled, without_terminal_codes
from hangman_textual.words.model import MAX_BYTES
from hangman_textual.words.reader import limits
from hangman_textual.words.reader.decoding import decode
from hangman_textual.words.reader.document import Document, Line
from hangman_textual.words.reader.draft import Draft
from hangman_textual.words.reader.files.anki_text import read_anki_text
from hangman_textual.words.reader.files.json_lists import read_json
from hangman_textual.words.reader.files.kvtml import read_kvtml
from hangman_textual.words.reader.refusals import (
    BINARY,
    SIGNATURES,
    TEXTS,
    UnsupportedError,
    refuse_known,
)
from hangman_textual.words.reader.saved import is_saved
from hangman_textual.words.reader.settings import find_settings

_ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
_OLD_OFFICE_START = b"\xd0\xcf\x11\xe0"
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b\x7f]")


def open_stream(
    stream: BinaryIO, language: str | None, encoding: str | None, separator: str, draft: Draft
) -> Document:
    """The draft takes what the file says of itself, and the warnings."""
    data = drain(stream)
    refuse_known(SIGNATURES, data[:16].decode("latin-1"))
    is_zip = data.startswith(_ZIP_STARTS)
    # A deck may be far over the limit through its sound, which is never read.
    if not (is_zip and len(data) > MAX_BYTES and stream.seekable()):
        limits.BYTES.check(len(data))
        stream = io.BytesIO(data)
    if is_zip or data.startswith(_OLD_OFFICE_START):
        # Loads calamine, SQLite and zipfile, which a text list is spared.
        from hangman_textual.words.reader.files.packed import read_old_office, read_zip

        if encoding:
            draft.warn("This kind of file states its encoding, so --encoding was not used.")
        document = read_zip(stream, draft) if is_zip else read_old_office(data, draft)
        if document.lines:
            return _from_text("\n".join(text for _, text in document.lines()), document.kind, draft)
        return document._replace(is_spreadsheet=True)
    text = decode(data, encoding, language, draft.warnings)
    if len(_CONTROL.findall(text, 0, 4096)) > max(8, 0.3 * min(len(text), 4096)):
        raise UnsupportedError(BINARY)
    if not encoding and (mended := mend_garbled(text)):
        text, remedy = mended, "--encoding utf-8 keeps them"
        draft.warn(f'Garbled letters, such as "Ã©" for "é", were repaired. {remedy}.')
    return open_text(text, separator, draft)


def open_text(text: str, separator: str, draft: Draft) -> Document:
    limits.BYTES.check(len(text))
    # These would hide a bullet or a comment behind them.
    for invisible in "\ufeff\u200b\u200e":
        text = text.replace(invisible, "")
    text = _with_plain_line_ends(text.rstrip("\x1a\0").replace("\xa0", " "))
    if "```" in text:  # a list copied from a chat or a web page may bring its code fence along
        text = re.sub(r"(?m)^ *```\w* *$", "", text)
    start = text[:8192].lstrip()
    if not is_saved(find_settings(enumerate(filter(None, start.split("\n"))))[0]):
        document = read_kvtml(text, draft) or read_json(text, draft)
        if document := document or read_anki_text(text, separator, draft):
            return document
        refuse_known(TEXTS, start)
        limits.CELLS.check(sum(map(text.count, ",;\t|")))
    return _from_text(text, "", draft)


def _from_text(text: str, kind: str, draft: Draft) -> Document:
    limits.LINES.check(text.count("\n"))
    # One emoji makes a whole str four bytes a character, so the text is kept as UTF-8.
    data = text.encode("utf-8", "ignore")
    limits.LINE.check(max(map(len, io.BytesIO(data)), default=0))
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        draft.warn(f"Control characters were removed, the first on line {line}.")
    taken: set[int] = set()

    def lines() -> Iterator[Line]:
        for number, raw in enumerate(io.BytesIO(data), 1):
            line = raw.decode().removesuffix("\n")
            if control:
                line = _CONTROL.sub("", without_terminal_codes(line))
            if line.strip() and number not in taken:
                yield number, line

    settings, taken = find_settings(lines())
    # A spreadsheet pads every row, comments too, to the width of the widest.
    padding = "" if is_saved(settings) else ",; \t"
    draft.title = settings.get("title", "").rstrip(padding) or draft.title
    draft.language = settings.get("language", "").rstrip(padding)
    return Document(kind, lines=lines, settings=settings)


def drain(stream: BinaryIO) -> bytes:
    """Stops once it is past the size limit."""
    data = bytearray()
    # At a terminal, read() swallows the first Ctrl+D and would wait for a second.
    read = getattr(stream, "read1", stream.read)
    while len(data) <= MAX_BYTES and (chunk := read(1 << 20)):
        data += chunk
    return bytes(data)


def _with_plain_line_ends(text: str) -> str:
    for end in ("\r\r\n", "\r\n", "\r"):
        text = text.replace(end, "\n")
    # Word and some Mac programs end lines with these. Where they are few, they are inside cells.
    for rare in "\v\f\x85\u2028\u2029":
        if rare in text and text.count(rare) >= text.count("\n"):
            text = text.replace(rare, "\n")
    return text
