"""Turns a file's bytes into a document: its tables, or its clean lines of text."""

import io
import re
from collections.abc import Iterator
from typing import BinaryIO

from hangman_textual.words.formats.list_format import is_our_format
from hangman_textual.words.reader import limits
from hangman_textual.words.reader.builder import ListBuilder
from hangman_textual.words.reader.decoding import decode
from hangman_textual.words.reader.document import Document, NumberedLine
from hangman_textual.words.reader.files.anki_text import read_anki_text
from hangman_textual.words.reader.files.json_lists import read_json
from hangman_textual.words.reader.files.kvtml import read_kvtml
from hangman_textual.words.reader.own_formats import open_exported_csv
from hangman_textual.words.reader.refusals import (
    KINDS_BY_FIRST_BYTES,
    KINDS_BY_TEXT_START,
    refuse_known_kinds,
)
from hangman_textual.words.reader.settings import find_settings
from hangman_textual.words.text.cleaning import without_terminal_codes
from hangman_textual.words.word_list import MAX_BYTES

_ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
_OLD_OFFICE_START = b"\xd0\xcf\x11\xe0"
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19\x1b\x7f]")


def open_stream(
    stream: BinaryIO, encoding: str | None, separator: str, builder: ListBuilder
) -> Document:
    """Opens a file of any format. The builder is given its title, its language and any warnings.

    `encoding` and `separator` are what the user has named, if anything.
    """
    data = limits.drain(stream)
    refuse_known_kinds(KINDS_BY_FIRST_BYTES, data[:16].decode("latin-1"))
    is_zip = data.startswith(_ZIP_STARTS)
    # A deck may be far over the limit through its sound, which is never read.
    is_read_in_place = is_zip and len(data) > MAX_BYTES and stream.seekable()
    if not is_read_in_place:
        limits.BYTES.check(len(data))
        stream = io.BytesIO(data)
    if not is_zip and not data.startswith(_OLD_OFFICE_START):
        return open_text(decode(data, encoding, builder.warnings), separator, builder)
    # Imported here, because a text list needs neither calamine, SQLite nor zipfile.
    from hangman_textual.words.reader.files.packed import read_old_office, read_zip

    if encoding:
        builder.warn("This kind of file states its encoding, so --encoding was not used.")
    document = read_zip(stream, builder) if is_zip else read_old_office(data, builder)
    if document.lines:
        text = "\n".join(line for _, line in document.lines())
        return _document_of_lines(text, document.kind, builder)
    return document._replace(is_spreadsheet=True)


def open_text(text: str, separator: str, builder: ListBuilder) -> Document:
    """Opens KVTML, JSON or an Anki export as tables, and any other text as lines."""
    limits.BYTES.check(len(text))
    text = _cleaned(text)
    start = text[:8192].lstrip()
    settings, _ = find_settings(enumerate(line for line in start.split("\n") if line))
    if not is_our_format(settings):
        document = (
            open_exported_csv(text)
            or read_kvtml(text, builder)
            or read_json(text, builder)
            or read_anki_text(text, separator, builder)
        )
        if document:
            return document
        refuse_known_kinds(KINDS_BY_TEXT_START, start)
        limits.CELLS.check(sum(text.count(delimiter) for delimiter in ",;\t|"))
    return _document_of_lines(text, "", builder)


def _cleaned(text: str) -> str:
    """Makes every line end in a newline, and removes invisible characters and code fences."""
    # These would hide a bullet or a comment behind them.
    for invisible in "\ufeff\u200b\u200e":
        text = text.replace(invisible, "")
    text = text.rstrip("\x1a\0").replace("\xa0", " ")
    for line_end in ("\r\r\n", "\r\n", "\r"):
        text = text.replace(line_end, "\n")
    # Word and some Mac programs end lines with these. Where they are few, they are inside cells.
    for rare_end in "\v\f\x85\u2028\u2029":
        if rare_end in text and text.count(rare_end) >= text.count("\n"):
            text = text.replace(rare_end, "\n")
    if "```" in text:  # a list copied from a chat or a web page may bring its code fence along
        text = re.sub(r"(?m)^ *```\w* *$", "", text)
    return text


def _document_of_lines(text: str, kind: str, builder: ListBuilder) -> Document:
    """Makes a document of the text's lines, without control characters.

    Settings at the top, such as `# title:`, are given to the builder and are not among the lines.
    """
    limits.LINES.check(text.count("\n"))
    # One emoji makes a whole str four bytes a character, so the text is kept as UTF-8.
    data = text.encode("utf-8", "ignore")
    limits.LINE.check(max(map(len, io.BytesIO(data)), default=0))
    first_control = _CONTROL_CHARACTER.search(text)
    if first_control:
        number = text.count("\n", 0, first_control.start()) + 1
        builder.warn(f"Control characters were removed, the first on line {number}.")
    has_controls = first_control is not None

    def lines_except(numbers: set[int]) -> Iterator[NumberedLine]:
        """Yields the number and the text of each line that is not blank or in `numbers`."""
        for number, raw_line in enumerate(io.BytesIO(data), 1):
            line = raw_line.decode().removesuffix("\n")
            if has_controls:
                line = _CONTROL_CHARACTER.sub("", without_terminal_codes(line))
            if line.strip() and number not in numbers:
                yield number, line

    settings, setting_lines = find_settings(lines_except(set()))
    # A spreadsheet pads every row, comments too, to the width of the widest.
    padding = "" if is_our_format(settings) else ",; \t"
    builder.title = settings.get("title", "").rstrip(padding) or builder.title
    builder.language = settings.get("language", "").rstrip(padding)
    return Document(kind, lines=lambda: lines_except(setting_lines), settings=settings)
