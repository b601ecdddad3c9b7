"""A connection that outlives any fault of the file or the disk, and says what happened."""

import errno
import itertools
import os
import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from hangman_textual.storage import schema
from hangman_textual.storage.locks import Locks

FILE_NAME = "hangman.db"
_BUSY_SECONDS = 10
# SQLITE_ERROR is what a missing table or column raises.
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_Result = TypeVar("_Result")


class DamagedRowError(sqlite3.DatabaseError):
    """SQLite can read the row, but no game could have written it."""


class Database:
    """With no folder, or once the folder fails, the data lives in memory."""

    def __init__(self, folder: Path | None) -> None:
        self.warnings: list[str] = []
        self.locks = Locks(folder / "hangman.lock" if folder else None)
        self._path = folder.absolute() / FILE_NAME if folder else None
        self._inode: int | None = None
        self._connection: sqlite3.Connection | None = None
        self._mutex = threading.Lock()

    def run(self, work: Callable[[sqlite3.Connection], _Result]) -> _Result:
        """Do the work: on the file, else on a fresh file, else in memory."""
        with self._mutex:
            was_set_aside = False
            while path := self._path:
                try:
                    return work(self._connected())
                except (sqlite3.Error, OSError) as error:
                    self._disconnect()
                    if _is_damage(error) and not was_set_aside and self._set_aside(path):
                        was_set_aside = True
                    else:
                        self._leave_disk(path, error)
            try:
                return work(self._connected())
            except sqlite3.DatabaseError:
                # The copy in memory was taken from a damaged file.
                self._disconnect()
                return work(self._connected())

    def close(self) -> None:
        with self._mutex:
            self._disconnect()
            self.locks.close()

    def _connected(self) -> sqlite3.Connection:
        if self._connection is None and self._path:
            with self.locks.whole_store():
                self._open_file(self._path)
        if self._connection is None:
            self._connection = _connect(":memory:")
            schema.migrate(self._connection)
        return self._connection

    def _open_file(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and not os.access(path, os.W_OK):
            # SQLite would leave read-only side files, which block saving once this is mended.
            raise PermissionError(errno.EACCES, f"{path.name} is read-only")
        self._connection = connection = _connect(path)
        self._inode = path.stat().st_ino
        if schema.version_of(connection) > schema.VERSION:
            self._disconnect()
            self._path = None
            self.warnings.append(
                f"Your saved data is from a newer hangman and was left untouched ({path}). "
                "Nothing is saved until you upgrade."
            )
            return
        schema.migrate(connection)
        # A move is safe from a killed process without waiting for the disk.
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _set_aside(self, path: Path) -> bool:
        try:
            with self.locks.whole_store():
                # Another copy may have met the same damage and replaced the file already.
                if path.exists() and path.stat().st_ino == self._inode:
                    names = (path.with_name(f"hangman-damaged-{n}.db") for n in itertools.count(1))
                    aside = next(name for name in names if not name.exists())
                    path.rename(aside)
                    for suffix in ("-wal", "-shm", "-journal"):
                        with suppress(FileNotFoundError):
                            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
                    self.warnings.append(
                        f"Your saved data was damaged, so it starts afresh. "
                        f"The old file is kept as {aside}."
                    )
        except OSError:
            return False
        return True

    def _leave_disk(self, path: Path, error: Exception) -> None:
        self._path = None
        cause = error.strerror if isinstance(error, OSError) else error
        self.warnings.append(
            f"Cannot save to {path.parent} ({cause}). You can play on, but nothing is saved."
        )
        # What can still be read keeps resume, settings and statistics working.
        has_log = os.access(f"{path}-wal", os.F_OK)
        for access in ["mode=ro"] * has_log + ["mode=ro&immutable=1"]:
            with (
                suppress(sqlite3.Error),
                closing(sqlite3.connect(f"{path.as_uri()}?{access}", timeout=0, uri=True)) as saved,
            ):
                saved.execute("BEGIN")  # Holds the read lock, which backup would wait for.
                if schema.version_of(saved) <= schema.VERSION:
                    self._connection = _connect(":memory:")
                    saved.backup(self._connection)
                    schema.migrate(self._connection)
                return
            self._disconnect()


def _connect(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(
        path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )
    connection.row_factory = sqlite3.Row
    return connection


def _is_damage(error: Exception) -> bool:
    # An error with no code comes from reading a row, such as text that is not UTF-8.
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
    return isinstance(error, sqlite3.DatabaseError) and code & 0xFF in _DAMAGE_CODES
