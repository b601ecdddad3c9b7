"""Where each player's saved data lives. A name is only ever the content of a file, never a path.

Each player has a number, and a folder `players/NUMBER` with their name and their database. The
database of player 1 is in the data folder itself, so a household of one needs no `players` at all.
Every function that writes raises OSError if it cannot.
"""

from contextlib import suppress
from pathlib import Path

from hangman_textual.storage.file import FILE_NAME
from hangman_textual.storage.locks import Lock
from hangman_textual.storage.privacy import (
    DATABASE_FILES,
    make_private_file,
    make_private_folder,
)

FIRST_NUMBER = 1
_NAME_FILE = "name.txt"
_LAST_PLAYER_FILE = "last.txt"


class PlayerFolders:
    """The players of one data folder, by their numbers."""

    def __init__(self, data_folder: Path) -> None:
        self._data_folder = data_folder
        self._players = data_folder / "players"

    def numbers(self) -> list[int]:
        """The number of each player, lowest first. There is always at least one."""
        numbers = {FIRST_NUMBER}
        with suppress(OSError):
            names = [path.name for path in self._players.iterdir()]
            numbers.update(int(name) for name in names if name.isascii() and name.isdigit())
        return sorted(filter(self._exists, numbers)) or [FIRST_NUMBER]

    def store_folder(self, number: int) -> Path:
        """The folder that has this player's database."""
        return self._data_folder if number == FIRST_NUMBER else self._players / str(number)

    def name(self, number: int) -> str:
        """The name that was saved for this player. Empty if there is none."""
        return _read(self._name_file(number))

    def save_name(self, number: int, name: str) -> None:
        """Name a player, and so create them if the number is new."""
        self._write(self._name_file(number), name)

    def last_number(self) -> int | None:
        """The number of whoever played last, if that was saved."""
        with suppress(ValueError):
            return int(_read(self._players / _LAST_PLAYER_FILE))
        return None

    def save_last_number(self, number: int) -> None:
        """Note who played last."""
        self._write(self._players / _LAST_PLAYER_FILE, str(number))

    def is_playing(self, number: int) -> bool:
        """Whether a running game holds one of this player's rounds or matches."""
        locks = map(Lock, self.store_folder(number).glob("playing-*.lock"))
        return not all(lock.acquire() for lock in locks)

    def delete(self, number: int) -> None:
        """Delete a player's name and all their saved data, but no other file that is beside it."""
        for pattern in DATABASE_FILES:
            for path in self.store_folder(number).glob(pattern):
                path.unlink(missing_ok=True)
        name_file = self._name_file(number)
        name_file.unlink(missing_ok=True)
        with suppress(OSError):
            name_file.parent.rmdir()

    def _exists(self, number: int) -> bool:
        """Whether this player has a name or a database. Either is enough, so no data is hidden."""
        with suppress(OSError):
            database = self.store_folder(number) / FILE_NAME
            return self._name_file(number).exists() or database.exists()
        return False

    def _name_file(self, number: int) -> Path:
        return self._players / str(number) / _NAME_FILE

    def _write(self, path: Path, line: str) -> None:
        """Replace a file within `players` by one with this line, wholly or not at all."""
        for folder in (self._data_folder, self._players, path.parent):
            make_private_folder(folder)
        temporary = path.with_suffix(".tmp")
        make_private_file(temporary)
        temporary.write_text(f"{line}\n", encoding="utf-8")
        temporary.replace(path)


def _read(path: Path) -> str:
    """The text of a small file, without the space around it. Empty if it cannot be read."""
    try:
        return path.read_text(encoding="utf-8-sig", errors="replace").strip()
    except OSError:
        return ""
