"""Reads a word list in any format. Each function gives at least one entry or raises ListError.

`language` and `encoding` override what the file says, and `corrections` what is detected.
"""

import io
import os
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import BinaryIO

from hangman_textual.core.languages import LANGUAGES, language_code
from hangman_textual.words.cleaning import quoted, shorten
from hangman_textual.words.list_format import is_our_format
from hangman_textual.words.model import NO_CORRECTIONS, Corrections, Entry, ListError, WordList
from hangman_textual.words.reader.document import Document
from hangman_textual.words.reader.draft import Draft, fault_of
from hangman_textual.words.reader.entries import finish
from hangman_textual.words.reader.saved import read_saved, saved_table
from hangman_textual.words.reader.settings import find_settings

__all__ = [
    "fault_of",
    "list_of",
    "read_file",
    "read_kept",
    "read_list",
    "read_text",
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
    """The list is named after the file."""
    return read_list(path, path.stem, language, encoding, corrections)


def read_stream(
    stream: BinaryIO,
    name: str,
    *,
    language: str | None = None,
    encoding: str | None = None,
    corrections: Corrections = NO_CORRECTIONS,
) -> WordList:
    """Stops reading at the size limit, so an endless stream is refused."""
    return read_list(stream, name, language, encoding, corrections)


def read_bytes(
    data: bytes,
    name: str,
    *,
    language: str | None = None,
    encoding: str | None = None,
    corrections: Corrections = NO_CORRECTIONS,
) -> WordList:
    return read_list(data, name, language, encoding, corrections)


def read_text(
    text: str, name: str, *, language: str | None = None, corrections: Corrections = NO_CORRECTIONS
) -> WordList:
    return read_list(text, name, language, None, corrections)


def read_list(
    content: Path | BinaryIO | bytes | str,
    name: str,
    language: str | None,
    encoding: str | None,
    corrections: Corrections,
) -> WordList:
    """What the four functions above do, for whichever kind of content."""
    # A game with a pack neither opens files nor guesses, and starts sooner without these.
    from hangman_textual.words.reader.choosing import read_document
    from hangman_textual.words.reader.opening import open_stream, open_text

    if conflict := corrections.conflict():
        raise ListError(conflict)
    code, draft, separator = _code_of(language), Draft(), corrections.separator or ""
    with _blaming(str(content) if isinstance(content, Path) else name):
        if isinstance(content, str):
            document = open_text(content, separator, draft)
        else:
            with _opened(content) as stream:
                document = open_stream(stream, encoding, separator, draft)
        if isinstance(content, Path) and content.suffix.lower() in (".csv", ".tsv"):
            document = document._replace(is_spreadsheet=True)
        if document.lines and is_our_format(document.settings):
            if corrections._replace(as_written=False) == NO_CORRECTIONS:
                read_saved(document.lines(), document.settings, draft)
                return finish(draft, name, code)
            document = Document("a saved list", [saved_table(document.lines, document.settings)])
            corrections = corrections._replace(as_written=True)
        reading, others = read_document(document, corrections, code, draft)
        return finish(draft, name, code)._replace(reading=reading, other_readings=others)


def read_kept(path: Path) -> WordList:
    """A pack or an added list, which may be over the size limit once it is written out."""
    with _blaming(str(path)), suppress(UnicodeDecodeError), _opened(path) as stream:
        text = io.TextIOWrapper(stream, encoding="utf-8-sig")
        if is_our_format(settings := find_settings(enumerate(text, 1))[0]):
            text.seek(0)
            draft = Draft()
            draft.title, draft.language = settings.get("title", ""), settings.get("language", "")
            lines = ((n, line.rstrip("\n")) for n, line in enumerate(text, 1) if line.strip())
            read_saved(lines, settings, draft)
            return finish(draft, path.stem, None)
    return read_file(path)  # put there, or saved again, by hand


def list_of(entries: Iterable[Entry], name: str, language: str) -> WordList:
    """A list of these entries on this language's keyboard, tidied and with its repeats merged."""
    code, draft = _code_of(language), Draft()
    for number, entry in enumerate(entries, 1):
        texts = (entry.clue or "", entry.note or "", entry.group or "")
        draft.add(number, entry.word, *texts, entry.stated_also)
    with _blaming(name):
        return finish(draft, name, code)


def with_language(word_list: WordList, language: str) -> WordList:
    """The same list on another language's keyboard."""
    return list_of(word_list.entries, word_list.name, language)._replace(title=word_list.title)


def _code_of(language: str | None) -> str | None:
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


def _opened(content: Path | BinaryIO | bytes) -> AbstractContextManager[BinaryIO]:
    if not isinstance(content, Path):
        return nullcontext(
            io.BytesIO(content) if isinstance(content, bytes | bytearray) else content
        )
    try:
        # Closing any descriptor of the store would drop this process's locks on it.
        if Path(os.path.realpath(content)).name in _STORE_FILES:
            raise ListError("it is hangman's saved data, not a word list. Choose a file of words.")
        if content.is_dir():
            raise ListError("it is a folder. Choose a file inside it.")
        return content.open("rb")
    except ValueError:  # a character that no file name can hold
        raise FileNotFoundError from None
