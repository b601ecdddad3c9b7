"""Saves the files that are made for a person to open, such as a worksheet or a workbook."""

import os
import re
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from platformdirs import user_documents_path

from hangman_textual.core import HangmanError
from hangman_textual.core.validation import printable

_OWNER_ONLY, _ANYONE = 0o600, 0o666
# Most file systems allow 255 bytes in a name, and a character takes up to 4.
_LONGEST_NAME = 60
# White space, the characters that Windows forbids, dots, and the stand-in for a control character.
_UNSAFE_CHARACTERS = re.compile(r'[\s<>:"/\\|?*.·\ufffd]+')
# Windows keeps these names for its devices.
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[\d¹²³]", re.IGNORECASE)


def save_document(name: str, suffix: str, content: bytes, *, private: bool = False) -> Path:
    """Saves a new file in the Documents folder, and gives its path.

    `name` is any text, and `suffix` is such as ".html". If the name is taken, the file gets a
    number, as in "Week 3 (2).html". Only its owner can read a `private` file, which is for
    anything with pupils' names. Raises HangmanError.
    """
    folder, stem = user_documents_path(), _safe_file_name(name)
    numbers = count(2)
    path = folder / f"{stem}{suffix}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        while not _create(path, content, private):
            path = folder / f"{stem} ({next(numbers)}){suffix}"
    except OSError as error:
        raise _write_error(path, error) from None
    return path


def write_output(path: Path, content: bytes, *, private: bool = False) -> None:
    """Writes the file that `--output` names, in place of any that is there.

    Only its owner can read a `private` file. Raises HangmanError.
    """
    try:
        if private and path.is_file():
            # A memory stick may have no permissions to set.
            with suppress(PermissionError):
                path.chmod(_OWNER_ONLY)
        with open(path, "wb", opener=partial(os.open, mode=_permissions(private))) as file:
            file.write(content)
    except OSError as error:
        raise _write_error(path, error) from None


def _create(path: Path, content: bytes, private: bool) -> bool:
    """Writes a new file, and removes it if writing fails. Gives False if the name is taken."""
    try:
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, _permissions(private))
    except FileExistsError:
        return False
    os.close(descriptor)
    try:
        path.write_bytes(content)
    except OSError:
        path.unlink()
        raise
    return True


def _safe_file_name(name: str) -> str:
    """Turns any text into a file name that every system allows.

    For example, "term · 3/4" gives "term 3 4".
    """
    plain = _UNSAFE_CHARACTERS.sub(" ", printable(name))[:_LONGEST_NAME].strip(" -,")
    if not plain or _DEVICE.fullmatch(plain):
        return f"Hangman {plain}".strip()
    return plain


def _permissions(private: bool) -> int:
    return _OWNER_ONLY if private else _ANYONE


def _write_error(path: Path, error: OSError) -> HangmanError:
    return HangmanError(f"{path} cannot be written: {error.strerror}.")
