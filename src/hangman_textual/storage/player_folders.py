"""Finds each player's saved data. A player's name is kept in a file, and is never a path.

Each player has a number, and a folder `players/NUMBER` with their name and their database. The
database of player 1 is in the data folder itself, so a single player needs no `players` folder.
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
        """Gives the number of each player, lowest first. There is always at least one."""
        numbers = {FIRST_NUMBER}
        with suppress(OSError):
            names = [path.name for path in self._players.iterdir()]
            numbers.update(int(name) for name in names if name.isascii() and name.isdigit())
        return sorted(filter(self._exists, numbers)) or [FIRST_NUMBER]

    def store_folder(self, number: int) -> Path:
        """Gives the folder that has this player's database."""
        return self._data_folder if number == FIRST_NUMBER else self._players / str(number)

    def name(self, number: int) -> str:
        """Gives the name that was saved for this player. Empty if there is none."""
        return _read(self._name_file(number))

    def save_name(self, number: int, name: str) -> None:
        """Saves a player's name. This creates the player if the number is new."""
        self._write(self._name_file(number), name)

    def last_number(self) -> int | None:
        """Gives the number of whoever played last, if that was saved."""
        with suppress(ValueError):
            return int(_read(self._players / _LAST_PLAYER_FILE))
        return None

    def save_last_number(self, number: int) -> None:
        """Saves the number of the player who played last."""
        self._write(self._players / _LAST_PLAYER_FILE, str(number))

    def is_playing(self, number: int) -> bool:
        """Returns True if a running game has this player's saved data open."""
        locks = map(Lock, self.store_folder(number).glob("playing-*.lock"))
        return not all(lock.acquire() for lock in locks)

    def delete(self, number: int) -> None:
        """Deletes a player's name and saved data. Other files in the same folder are kept."""
        for pattern in DATABASE_FILES:
            for path in self.store_folder(number).glob(pattern):
                path.unlink(missing_ok=True)
        name_file = self._name_file(number)
        name_file.unlink(missing_ok=True)
        with suppress(OSError):
            name_file.parent.rmdir()

    def _exists(self, number: int) -> bool:
        """Returns True if the player has a name or a database, so a lost name hides no data."""
        with suppress(OSError):
            database = self.store_folder(number) / FILE_NAME
            return self._name_file(number).exists() or database.exists()
        return False

    def _name_file(self, number: int) -> Path:
        return self._players / str(number) / _NAME_FILE

    def _write(self, path: Path, line: str) -> None:
        """Writes one line to a file in `players`. A failure leaves the old file as it was."""
        for folder in (self._data_folder, self._players, path.parent):
            make_private_folder(folder)
        temporary = path.with_suffix(".tmp")
        make_private_file(temporary)
        temporary.write_text(f"{line}\n", encoding="utf-8")
        temporary.replace(path)


def _read(path: Path) -> str:
    """Gives the text of a small file, without the space around it. Empty if it cannot be read."""
    try:
        return path.read_text(encoding="utf-8-sig", errors="replace").strip()
    except OSError:
        return ""
