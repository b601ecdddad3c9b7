"""Reads a word list in any format. Each function gives at least one entry or raises ListError."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from hangman_textual.core.languages import LANGUAGES, language_code
from hangman_textual.words.cleaning import quoted, shorten, without_terminal_codes
from hangman_textual.words.decoding import check_encoding, decode
from hangman_textual.words.draft import Draft
from hangman_textual.words.entries import finish
from hangman_textual.words.formats.text import read_plain_text
from hangman_textual.words.model import (
    MAX_BYTES,
    MAX_TITLE,
    NO_CORRECTIONS,
    Corrections,
    ListError,
    TooBigError,
    WordList,
)
from hangman_textual.words.unsupported import refuse_known_binary, refuse_known_text

_UNNAMED = "my words"
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b\x7f]")


def read_file(
    path: Path,
    *,
    language: str | None = None,
    encoding: str | None = None,
    corrections: Corrections = NO_CORRECTIONS,
) -> WordList:
    """The list is named after the file. `language` and `encoding` override what the file says."""
    code = _check_options(language, encoding)
    draft = Draft(code, spreadsheet=path.suffix.lower() in (".csv", ".tsv"))
    with _blaming(str(path)):
        _parse_bytes(_contents(path), draft, code, encoding)
        return finish(draft, _list_name(path.stem), code)


def read_stream(
    stream: BinaryIO,
    name: str,
    *,
    language: str | None = None,
    encoding: str | None = None,
    corrections: Corrections = NO_CORRECTIONS,
) -> WordList:
    """Stops reading at the size limit, so an endless stream is refused."""
    _check_options(language, encoding)
    with _blaming(name):
        data = _drain(stream)
    return read_bytes(data, name, language=language, encoding=encoding, corrections=corrections)


def read_bytes(
    data: bytes,
    name: str,
    *,
    language: str | None = None,
    encoding: str | None = None,
    corrections: Corrections = NO_CORRECTIONS,
) -> WordList:
    code = _check_options(language, encoding)
    draft = Draft(code)
    with _blaming(name):
        _parse_bytes(data, draft, code, encoding)
        return finish(draft, _list_name(name), code)


def read_text(
    text: str, name: str, *, language: str | None = None, corrections: Corrections = NO_CORRECTIONS
) -> WordList:
    code = _check_options(language, None)
    draft = Draft(code)
    with _blaming(name):
        _parse_text(text, draft)
        return finish(draft, _list_name(name), code)


def with_language(word_list: WordList, language: str) -> WordList:
    """The same list on another language's keyboard."""
    code = _check_options(language, None)
    draft = Draft(code)
    draft.title = word_list.title
    draft.pairs = [(n, word, clue or "") for n, (word, clue) in enumerate(word_list.entries, 1)]
    with _blaming(word_list.name):
        return finish(draft, word_list.name, code)


def _check_options(language: str | None, encoding: str | None) -> str | None:
    """Gives the language's code."""
    if encoding is not None:
        check_encoding(encoding)
    if language is None:
        return None
    if code := language_code(language):
        return code
    known = ", ".join(sorted(LANGUAGES))
    raise ListError(f"{quoted(language)} is not a known language. Choose one of {known}.")


@contextmanager
def _blaming(source: str) -> Iterator[None]:
    """The formats raise only the end of a sentence; this adds which list it is about."""
    start = f"Cannot read {shorten(source, 300) or 'the list'}:"
    try:
        yield
    except ListError as error:
        raise ListError(f"{start} {error}") from None
    except (FileNotFoundError, NotADirectoryError):
        raise ListError(f"{start} there is no such file. Check its name and folder.") from None
    except PermissionError:
        remedy = "Check its permissions, and close any program that has it open."
        raise ListError(f"{start} permission was denied. {remedy}") from None
    except OSError as error:
        cause = (error.strerror or "it cannot be opened").lower()
        raise ListError(f"{start} {cause}. Check the name, or try a copy of it.") from None


def _contents(path: Path) -> bytes:
    if path.is_dir():
        raise ListError("it is a folder. Choose a file inside it.")
    try:
        stream = path.open("rb")
    except ValueError:  # a character that no file name can hold
        raise FileNotFoundError from None
    with stream:
        return _drain(stream)


def _drain(stream: BinaryIO) -> bytes:
    data = bytearray()
    # At a terminal, read() swallows the first Ctrl+D and would wait for a second.
    read = getattr(stream, "read1", stream.read)
    while len(data) <= MAX_BYTES and (chunk := read(1 << 20)):
        data += chunk
    return bytes(data)


def _list_name(name: str) -> str:
    return shorten(name, MAX_TITLE) or _UNNAMED


def _parse_bytes(data: bytes, draft: Draft, language: str | None, encoding: str | None) -> None:
    refuse_known_binary(data)
    if len(data) > MAX_BYTES:
        raise TooBigError
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from hangman_textual.words.formats.workbook import read_workbook

        if encoding:
            draft.warnings.append("A workbook states its own encoding, so --encoding was not used.")
        read_workbook(data, draft)
    else:
        _parse_text(decode(data, encoding, language, draft.warnings), draft)


def _parse_text(text: str, draft: Draft) -> None:
    if len(text) > MAX_BYTES:
        raise TooBigError
    # These would hide a bullet or a comment behind them.
    for invisible in "\ufeff\u200b\u200e":
        text = text.replace(invisible, "")
    text = _with_plain_line_ends(text.rstrip("\x1a\0"))
    start = text.lstrip()[:4096]
    if start.startswith("<") and re.search("<(?:!DOCTYPE )?kvtml", start):
        from hangman_textual.words.formats.kvtml import read_kvtml

        read_kvtml(text, draft)
        return
    refuse_known_text(start)
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        draft.warnings.append(f"Control characters were removed, the first on line {line}.")
    read_plain_text(without_terminal_codes(text), draft)


def _with_plain_line_ends(text: str) -> str:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    # Word and some Mac programs end lines with these. Where they are few, they are inside cells.
    for rare in "\v\f\x85\u2028\u2029":
        if rare in text and text.count(rare) >= text.count("\n"):
            text = text.replace(rare, "\n")
    return text
