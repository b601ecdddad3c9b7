"""Names and writes the files in the player's folder of lists."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from hangman_textual.words.text.cleaning import tidy

_OWNERS_FILE, _OWNERS_FOLDER = 0o600, 0o700
# What Windows forbids in a file name, its device names, a leading dot, and our own escape.
_DEVICE = r"(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³]) *(?:\.|$)"
_UNSAFE = rf'[<>:"/\\|?*%]|^\.|^(?={_DEVICE}).'


def name_key(name: str) -> str:
    """Normalises a list's name, so that names that differ only in case or spacing are equal."""
    return tidy(tidy(name).replace("İ", "i").casefold())


def file_name(name: str) -> str:
    """Gives the file name for a list: `week 3%2F4.txt` for "Week 3/4".

    Names that differ only in case share a file, so the file system itself keeps them unique.
    """
    return re.sub(_UNSAFE, lambda unsafe: f"%{ord(unsafe[0]):02X}", name_key(name)) + ".txt"


def list_name(path: Path) -> str:
    """Gives the name of the list in this file. It is the file's name, with its title's capitals."""
    name = tidy(re.sub("%([2-7][0-9A-F])", lambda code: chr(int(code[1], 16)), path.stem))
    title = name
    with suppress(OSError), path.open(encoding="utf-8-sig", errors="replace") as file:
        title = tidy(file.readline(1000).removeprefix("# title:"))
    return title if name_key(title) == name_key(name) else name


def write_lines(path: Path, lines: Iterable[str], *, replace: bool) -> bool:
    """Writes lines of text as `write_whole` does. Returns False if it may not replace the file."""
    return write_whole(path, (f"{line}\n".encode() for line in lines), replace=replace)


def write_whole(path: Path, parts: Iterable[bytes], *, replace: bool) -> bool:
    """Writes a file atomically, so that only its owner can read it.

    Returns False if the file exists and may not be replaced. Raises OSError.
    """
    _make_folder(path.parent)
    temporary = path.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        with open(temporary, "xb", opener=partial(os.open, mode=_OWNERS_FILE)) as file:
            file.writelines(parts)
            file.flush()
            os.fsync(file.fileno())
        if replace:
            temporary.replace(path)
        else:
            _move_if_free(temporary, path)
        return True
    except FileExistsError:
        return False
    finally:
        temporary.unlink(missing_ok=True)


def _make_folder(folder: Path) -> None:
    """Makes the folder and any missing parents, so that only their owner can open them."""
    if not folder.parent.exists():
        _make_folder(folder.parent)
    folder.mkdir(_OWNERS_FOLDER, exist_ok=True)


def _move_if_free(temporary: Path, path: Path) -> None:
    """Moves a temporary file to `path`. Raises FileExistsError if that already exists."""
    if os.name == "nt":
        # On Windows a rename never overwrites.
        temporary.rename(path)
        return
    try:
        path.hardlink_to(temporary)
    except OSError:
        # The name is taken, or the file system has no links, like that of a memory stick.
        path.touch(_OWNERS_FILE, exist_ok=False)
        temporary.replace(path)
