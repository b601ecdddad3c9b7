"""Reads a word list from a file in any format, guessing its layout where the file does not say.

Each function that reads gives at least one entry, or raises ListError. `language` and `encoding`
override what the file says, and `corrections` override the guesses. Code outside this package
imports only this module.
"""

import io
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from hangman_textual.core.languages import LANGUAGES, language_code
from hangman_textual.words.entry import Entry
from hangman_textual.words.formats import list_format
from hangman_textual.words.reader.builder import ListBuilder, why_unplayable
from hangman_textual.words.reader.decoding import CODE_PAGES
from hangman_textual.words.reader.document import Document
from hangman_textual.words.reader.findings import (
    Finding,
    Key,
    OtherReading,
    Reading,
    Report,
    key_of,
)
from hangman_textual.words.reader.finishing import build_report
from hangman_textual.words.reader.language_guess import guess_language
from hangman_textual.words.reader.limits import drain
from hangman_textual.words.reader.settings import SEPARATORS, find_settings
from hangman_textual.words.request import NO_CORRECTIONS, Corrections
from hangman_textual.words.text.cleaning import quoted, shorten
from hangman_textual.words.word_list import ListError, WordList

__all__ = [
    "CODE_PAGES",
    "SEPARATORS",
    "Finding",
    "Key",
    "ListError",
    "OtherReading",
    "Reading",
    "Report",
    "drain",
    "examine",
    "examine_kept",
    "find_doubts",
    "guess_language",
    "key_of",
    "list_of",
    "read_file",
    "read_text",
    "why_unplayable",
    "with_language",
]

_STORE_FILES = ("hangman.db", "hangman.db-wal", "hangman.db-shm")


def read_file(
    path: Path,
    *,
    language: str | None = None,
    encoding: str | None = None,
    corrections: Corrections = NO_CORRECTIONS,
) -> WordList:
    """Reads the list in a file, and names the list after the file."""
    report = examine(path, path.stem, language=language, encoding=encoding, corrections=corrections)
    return report.word_list


def read_text(
    text: str, name: str, *, language: str | None = None, corrections: Corrections = NO_CORRECTIONS
) -> WordList:
    """Reads the list in a text, and gives the list this name."""
    return examine(text, name, language=language, corrections=corrections).word_list


def examine(
    content: Path | bytes | str,
    name: str,
    *,
    language: str | None = None,
    encoding: str | None = None,
    corrections: Corrections = NO_CORRECTIONS,
) -> Report:
    """Reads a list from a file's path, a file's bytes or a text.

    The report has the list, how it was read, and what was left out.
    """
    # Imported here, because a game with a pack guesses nothing, and starts sooner without these.
    from hangman_textual.words.reader.choosing import read_document
    from hangman_textual.words.reader.own_formats import own_format_lines, own_format_table

    if conflict := corrections.conflict():
        raise ListError(conflict)
    code = _known_language_code(language)
    builder = ListBuilder()
    with _errors_naming(str(content) if isinstance(content, Path) else name):
        document = _open_document(content, encoding, corrections.separator or "", builder)
        if lines := own_format_lines(document, builder):
            # Our own formats are never trimmed, so --as-written changes nothing for them.
            if corrections._replace(as_written=False) == NO_CORRECTIONS:
                _add_own_format_lines(lines(), builder)
                return build_report(builder, name, code)
            document = Document("a saved list", [own_format_table(lines)])
            corrections = corrections._replace(as_written=True)
        reading, others = read_document(document, corrections, code, builder)
        report = build_report(builder, name, code)
    return report._replace(reading=reading, other_readings=others, corrections=corrections)


def examine_kept(path: Path) -> Report:
    """Reads the file of a built-in pack or of a list in the player's library.

    Unlike `examine`, it has no limit on the size of a file in our own format, since a list may have
    grown past the limit when we wrote it out.
    """
    with _errors_naming(str(path)), suppress(UnicodeDecodeError), _open_file(path) as stream:
        text = io.TextIOWrapper(stream, encoding="utf-8-sig")
        settings, _ = find_settings(enumerate(text, 1))
        if list_format.is_our_format(settings):
            text.seek(0)
            builder = ListBuilder()
            builder.title = settings.get("title", "")
            builder.language = settings.get("language", "")
            lines = ((n, line.rstrip("\n")) for n, line in enumerate(text, 1) if line.strip())
            _add_own_format_lines(list_format.read_lines(lines, settings), builder)
            return build_report(builder, path.stem, None)
    # Someone put this file there, or saved it again, by hand.
    return examine(path, path.stem)


def find_doubts(report: Report) -> list[Finding]:
    """Lists everything that may have been read wrongly, with the most serious first."""
    # Imported here, because a built-in pack is never checked, and starts sooner without it.
    from hangman_textual.words.reader import doubts

    return doubts.find_doubts(report)


def list_of(entries: Iterable[Entry], name: str, language: str) -> WordList:
    """Makes a list of these entries in this language. It tidies them, and merges any repeats."""
    code = _known_language_code(language)
    builder = ListBuilder()
    for number, entry in enumerate(entries, 1):
        texts = (entry.clue or "", entry.note or "", entry.group or "")
        builder.add(number, entry.word, *texts, entry.stated_also)
    with _errors_naming(name):
        return build_report(builder, name, code).word_list


def with_language(word_list: WordList, language: str) -> WordList:
    """Gives a copy of the list that has another language and its keyboard."""
    return list_of(word_list.entries, word_list.name, language)._replace(title=word_list.title)


def _open_document(
    content: Path | bytes | str, encoding: str | None, separator: str, builder: ListBuilder
) -> Document:
    """Opens a file's path, a file's bytes or a text as tables or as lines."""
    # Imported here, because a game with a pack guesses nothing, and starts sooner without it.
    from hangman_textual.words.reader.opening import open_stream, open_text

    if isinstance(content, str):
        return open_text(content, separator, builder)
    if not isinstance(content, Path):
        return open_stream(io.BytesIO(content), encoding, separator, builder)
    with _open_file(content) as stream:
        document = open_stream(stream, encoding, separator, builder)
    if content.suffix.lower() in (".csv", ".tsv"):
        return document._replace(is_spreadsheet=True)
    return document


def _add_own_format_lines(lines: Iterable[list_format.SavedLine], builder: ListBuilder) -> None:
    """Adds to the builder the entries of a list that we wrote ourselves."""
    for number, text, fields in lines:
        if fields:
            builder.add(number, *fields)
        else:
            builder.skip(number, text, "starts with #, so it was read as a comment")


def _known_language_code(language: str | None) -> str | None:
    """Turns a language's name or code into its code. Raises ListError if it is unknown."""
    if language is None:
        return None
    if code := language_code(language):
        return code
    known = ", ".join(sorted(LANGUAGES))
    raise ListError(f"{quoted(language)} is not a known language. Choose one of {known}.")


@contextmanager
def _errors_naming(source: str) -> Iterator[None]:
    """Turns any failure to read into a ListError whose sentence names the file or the list."""
    start = f"Cannot read {shorten(source, 300) or 'the list'}:"
    try:
        yield
    except ListError as error:
        raise ListError(f"{start} {error}") from None
    except RecursionError:
        raise ListError(f"{start} it is nested too deeply. Save the words as a list.") from None
    except (FileNotFoundError, NotADirectoryError):
        raise ListError(f"{start} there is no such file. Check its name and folder.") from None
    except PermissionError:
        remedy = "Check its permissions, and close any program that has it open."
        raise ListError(f"{start} permission was denied. {remedy}") from None
    except OSError as error:
        cause = (error.strerror or "it cannot be opened").lower()
        raise ListError(f"{start} {cause}. Check the name, or try a copy of it.") from None


def _open_file(path: Path) -> BinaryIO:
    """Opens a file for reading, unless it is a folder or our own saved data."""
    try:
        # Closing any descriptor of the store would drop this process's locks on it.
        if Path(os.path.realpath(path)).name in _STORE_FILES:
            raise ListError("it is hangman's saved data, not a word list. Choose a file of words.")
        if path.is_dir():
            raise ListError("it is a folder. Choose a file inside it.")
        return path.open("rb")
    except ValueError:  # a character that no file name can hold
        raise FileNotFoundError from None
