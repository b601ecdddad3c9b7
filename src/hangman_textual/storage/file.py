"""The SQLite file: opened, mended or replaced as need be, while other copies do the same."""

import errno
import itertools
import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from hangman_textual.storage import changes, schema
from hangman_textual.storage.locks import Claim, Lock
from hangman_textual.storage.rows import DamagedRowError, Row

FILE_NAME = "hangman.db"
# A corrupt file can also make SQLite ask for too much memory, or quote bytes that are not UTF-8.
FAULTS = (sqlite3.Error, OSError, DamagedRowError, MemoryError, UnicodeDecodeError)
# How long to wait for other copies. Opening may have to wait for one that is migrating.
WRITE_SECONDS = 2.0
OPEN_SECONDS = 30.0

_CORRUPT = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_LOCKED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)
_DISK = (
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN),
    *(sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM),
)
_Result = TypeVar("_Result")
Work = Callable[[sqlite3.Connection], _Result]


class UnavailableError(Exception):
    """The file cannot be used just now. The message is the cause."""


class LockedError(UnavailableError):
    """Another program is writing to it."""


class File:
    """Our copies take turns by a lock of their own, so a lock that SQLite meets is a stranger's."""

    def __init__(self, folder: Path, claim: Claim, warn: Callable[[str], None], patient: bool):
        self.path = folder / FILE_NAME
        self._parts = [Path(f"{self.path}{suffix}") for suffix in ("", "-wal", "-shm")]
        self._claim = claim
        self._warn = warn
        self._write_seconds = OPEN_SECONDS if patient else WRITE_SECONDS
        self._lock = Lock(folder / "hangman.lock")
        self._has_turn = self._waited_in_vain = False
        self._connection: sqlite3.Connection | None = None
        self._inodes: list[int | None] = []
        self._in_play: list[tuple[Callable[[sqlite3.Connection, Row], None], Row]] = []

    def run(self, work: Work[_Result], writes: bool) -> _Result:
        """Do the work in one transaction. Raises UnavailableError or NewerVersionError."""
        remedies = [self._mend, self._set_aside]
        remedy = None
        while True:
            try:
                if remedy:
                    self._in_turn(remedy, OPEN_SECONDS)
                return self._write(work) if writes else transact(self._connected(), work, False)
            except FAULTS as error:
                if _code(error) in _LOCKED:
                    raise LockedError(error) from error
                remedy = self._set_aside if _is_corrupt(error) else self._mend
                if isinstance(error, OSError) or _code(error) in _DISK or remedy not in remedies:
                    raise UnavailableError(getattr(error, "strerror", None) or error) from error
                remedies.remove(remedy)

    def erase_traces(self, thoroughly: bool) -> bool:
        """Of deleted rows: in the log, and `thoroughly` in the pages' gaps. False if it cannot."""

        def erase() -> bool:
            connection = self._connected()
            if thoroughly:
                connection.execute("VACUUM")
            # Other copies read without taking a turn, but never for long.
            connection.execute("PRAGMA busy_timeout = 50")
            try:
                return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
            finally:
                connection.execute("PRAGMA busy_timeout = 0")

        with suppress(UnavailableError, schema.NewerVersionError, *FAULTS):
            return self._in_turn(erase, self._write_seconds)
        return False

    def copy_to_memory(self) -> sqlite3.Connection:
        """Page for page, without writing anything. Raises one of FAULTS, or NewerVersionError."""
        if self._connection:
            with suppress(*FAULTS):
                return _copy(self._connection)
        self.close()
        if self._parts[1].exists():
            with suppress(*FAULTS), closing(schema.connect(self.path, "mode=ro")) as source:
                return _copy(source)
        with closing(schema.connect(self.path, "mode=ro&immutable=1")) as source:
            return _copy(source)

    @property
    def has_moved(self) -> bool:
        """Whether the file or its log was deleted or replaced since it was opened."""
        return bool(self._connection) and self._inodes != self._inodes_now()

    def close(self) -> None:
        # The last to close locks the file for a moment, which must not look like a stranger's lock.
        if self._connection:
            with suppress(LockedError):
                self._in_turn(self._disconnect, self._write_seconds)
            self._disconnect()
        self._lock.close()

    def _in_turn(self, action: Callable[[], _Result], seconds: float) -> _Result:
        if self._has_turn:
            return action()
        # A copy that was suspended in its turn holds up one key, not every key.
        self._waited_in_vain = not (
            self._lock.acquire() or (not self._waited_in_vain and self._await_turn(seconds))
        )
        if self._waited_in_vain:
            raise LockedError("another hangman is stuck")
        self._has_turn = True
        try:
            return action()
        finally:
            self._has_turn = False
            self._lock.release()

    def _await_turn(self, seconds: float) -> bool:
        """Give up after this long only if nothing was saved meanwhile: a crowd is not stuck."""

        def commits() -> object:
            with suppress(*FAULTS):
                if self._connection:
                    return self._connection.execute("PRAGMA data_version").fetchone()
            return None

        deadline, before = time.monotonic() + OPEN_SECONDS, commits()
        while not self._lock.acquire(seconds):
            if before == (before := commits()) or time.monotonic() > deadline:
                return False
        return True

    def _write(self, work: Work[_Result]) -> _Result:
        seconds = self._write_seconds if self._connection else OPEN_SECONDS
        return self._in_turn(lambda: transact(self._connected(), work), seconds)

    def _connected(self) -> sqlite3.Connection:
        if self._connection and not self.has_moved:
            return self._connection
        return self._in_turn(self._reopen, OPEN_SECONDS)

    def _reopen(self) -> sqlite3.Connection:
        if self._lock.is_stale:
            self._lock.close()
            self._lock.acquire(OPEN_SECONDS)
        if self._connection:
            self._leave_moved_file(self._connection)
        try:
            return self._open()
        except BaseException:
            self._disconnect()
            raise

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self.path.exists():
            # They belong to a deleted file, which another copy may still have open.
            for part in self._parts[1:]:
                part.unlink(missing_ok=True)
        elif not os.access(self.path, os.W_OK):
            # SQLite would leave read-only side files, which block saving once this is mended.
            raise PermissionError(errno.EACCES, f"{FILE_NAME} is read-only")
        self._connection = connection = schema.connect(self.path)
        self._inodes = self._inodes_now()
        schema.version_of(connection)
        _configure(connection)
        if not schema.is_current(connection):
            self._rebuild(connection)
        if self._in_play:
            transact(connection, lambda db: [save(db, row) for save, row in self._missing(db)])
            self._in_play = []
        self._inodes = self._inodes_now()
        return connection

    def _leave_moved_file(self, connection: sqlite3.Connection) -> None:
        """Keep the round or match in play, to save it in the file that comes next."""
        connection.text_factory, connection.row_factory = str, sqlite3.Row
        with suppress(*FAULTS):
            self._in_play = [
                (save, dict(row))
                for save, rows in (
                    (changes.save_match, "matches WHERE id = :id"),
                    (changes.save_round, "saved_rounds WHERE :id IN (id, match)"),
                )
                for row in connection.execute(f"SELECT * FROM {rows}", {"id": self._claim.id})
            ]
        with suppress(*FAULTS):
            connection.execute("PRAGMA wal_checkpoint")
        before, now = self._inodes, self._inodes_now()
        self._disconnect()
        # Side files that outlive the file or the log that they describe would corrupt the next.
        for index in (1, 2):
            if now[index] == before[index] and now[:index] != before[:index]:
                self._parts[index].unlink(missing_ok=True)
        if self._claim.id is not None:
            self._claim.take(self._claim.id)  # Its file may have gone with the folder.
        if now[0] is None:
            self._warn(f"{self.path} was deleted or moved. Saving goes on in a new file.")

    def _missing(
        self, connection: sqlite3.Connection
    ) -> list[tuple[Callable[[sqlite3.Connection, Row], None], Row]]:
        query = (
            "SELECT 1 FROM matches WHERE id = :id UNION SELECT 1 FROM saved_rounds WHERE id = :id"
        )
        return [kept for kept in self._in_play if not connection.execute(query, kept[1]).fetchall()]

    def _mend(self) -> None:
        self._rebuild(self._connected())

    def _rebuild(self, connection: sqlite3.Connection) -> None:
        from hangman_textual.storage.rebuild import rebuild

        if transact(connection, rebuild).lost_any:
            self._warn("A damaged part of your saved data was left out. The rest is kept.")

    def _set_aside(self) -> None:
        from hangman_textual.storage.rebuild import fill
        from hangman_textual.storage.salvage import salvage

        if self._inodes[:1] != self._inodes_now()[:1]:
            return  # Another copy met the same damage first.
        self._disconnect()
        # On Windows this fails while another copy has the file open, which spares the work below.
        self.path.replace(self.path)
        tables, fresh = salvage(self.path), self.path.with_name("hangman-new.db")
        for leftover in self.path.parent.glob(f"{fresh.name}*"):
            leftover.unlink()
        with closing(schema.connect(fresh)) as connection:
            _configure(connection)
            kept = transact(connection, lambda db: fill(db, tables)).rounds
        names = (self.path.with_name(f"hangman-damaged-{n}.db") for n in itertools.count(1))
        aside = next(name for name in names if not name.exists())
        for suffix in ("", "-wal", "-shm", "-journal"):
            with suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        fresh.rename(self.path)
        rescued = f"{kept:,} rounds were" if kept > 1 else f"{'One' if kept else 'No'} round was"
        self._warn(
            f"Your saved data was damaged. {rescued} rescued. The old file is kept as {aside}."
        )

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _inodes_now(self) -> list[int | None]:
        return list(map(_inode, self._parts))


def transact(connection: sqlite3.Connection, work: Work[_Result], writes: bool = True) -> _Result:
    with connection:
        connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
        return work(connection)


def _configure(connection: sqlite3.Connection) -> None:
    for pragma in (
        # On macOS, a plain fsync leaves the data in the drive's cache, in any order.
        "fullfsync = ON",
        # A move is safe from a killed process without waiting for the disk.
        "journal_mode = WAL",
        "synchronous = NORMAL",
        # What is deleted is overwritten, and no copy of it goes to a temporary file.
        "secure_delete = ON",
        "temp_store = MEMORY",
    ):
        connection.execute(f"PRAGMA {pragma}")


def _copy(source: sqlite3.Connection) -> sqlite3.Connection:
    def copy(source: sqlite3.Connection) -> sqlite3.Connection:
        schema.version_of(source)  # Takes the read lock, for which backup would wait.
        memory = schema.connect()
        source.backup(memory)
        return memory

    return transact(source, copy, writes=False)


def _inode(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _is_corrupt(error: Exception) -> bool:
    # The last two are how a damaged table definition and a damaged header can show.
    return (
        isinstance(error, schema.CorruptError | UnicodeDecodeError)
        or _code(error) in _CORRUPT
        or str(error) == "unsupported file format"
    )
