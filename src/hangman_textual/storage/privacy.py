"""Keeps the saved data private from other accounts, because it may hold pupils' names.

HANGMAN_HOME may name a folder that holds other things too. Only the game's own files are touched,
and a symbolic link within the folder is never followed.
"""

import stat
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path

PRIVATE_FILE = 0o600
PRIVATE_FOLDER = 0o700
# The names of a player's database and of the files that go with it.
DATABASE_FILES = (
    "hangman.db",
    "hangman.db-wal",
    "hangman.db-shm",
    "hangman.db-journal",
    "hangman-new.db*",
    "hangman-damaged-*.db*",
    "hangman.lock",
    "playing-*.lock",
)

_OTHER_ACCOUNTS = stat.S_IRWXG | stat.S_IRWXO
# A folder of this name is the game's own, whatever else has been put in it.
_OWN_FOLDER_NAME = "hangman-textual"
_DATA_FILES = (*DATABASE_FILES, "hangman.db.*", "lists", "players")
_PLAYER_FILES = (*DATABASE_FILES, "name.txt", "name.tmp")
_LIST_FILES = ("*.txt", "*.bak", "*.json", ".*.removed", ".*.renamed", ".*.tmp", "checked")


def make_private_folder(folder: Path) -> None:
    """Creates the folder for its owner alone, unless it exists. Raises OSError."""
    folder.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)


def make_private_file(path: Path) -> None:
    """Creates an empty file for its owner alone, unless it exists. Raises OSError."""
    with suppress(FileExistsError):
        path.touch(PRIVATE_FILE, exist_ok=False)


def protect(data_folder: Path) -> None:
    """Takes away other accounts' access to a data folder and to the game's files in it."""
    with suppress(OSError, RuntimeError):
        folder = data_folder.resolve()
        _protect_folder(folder, _DATA_FILES)
        if folder.name == _OWN_FOLDER_NAME:
            _restrict(folder)
        lists = folder / "lists"
        if lists / "checked" in _protect_folder(lists, _LIST_FILES):
            _protect_folder(lists / "checked", ("*.json", ".*.tmp"))
        for player in _protect_folder(folder / "players", ("[0-9]*", "last.txt", "last.tmp")):
            _protect_folder(player, _PLAYER_FILES)


def _protect_folder(folder: Path, patterns: tuple[str, ...]) -> list[Path]:
    """Makes private the files that match a pattern, and the folder if it has nothing else.

    Gives the files and folders that match. Gives none if `folder` is a file, a link or unreadable.
    """
    try:
        paths = [] if folder.is_symlink() else list(folder.iterdir())
    except OSError:
        return []
    ours = [path for path in paths if any(fnmatchcase(path.name.lower(), p) for p in patterns)]
    for path in filter(Path.is_file, ours):
        _restrict(path)
    if len(ours) == len(paths):
        _restrict(folder)
    return ours


def _restrict(path: Path) -> None:
    """Removes the permissions of everyone but the owner. A failure is ignored.

    A symbolic link is left alone. So is a folder with the sticky bit, such as /tmp, because it is
    meant to be shared.
    """
    with suppress(OSError):
        mode = path.lstat().st_mode
        is_sticky = mode & stat.S_ISVTX
        if mode & _OTHER_ACCOUNTS and not stat.S_ISLNK(mode) and not is_sticky:
            path.chmod(stat.S_IMODE(mode) & ~_OTHER_ACCOUNTS)
