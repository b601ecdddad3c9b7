"""Opens, upgrades and repairs the SQLite file, which other running games may also be using."""

import errno
import itertools
import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from hangman_textual.storage import schema
from hangman_textual.storage.connections import Work, configure_for_saving, connect, transact
from hangman_textual.storage.errors import (
    FAULTS,
    CorruptError,
    LockedError,
    NewerVersionError,
    UnavailableError,
)
from hangman_textual.storage.locks import LONGEST_WAIT_SECONDS, WriteLock
from hangman_textual.storage.privacy import make_private_file, make_private_folder, protect

FILE_NAME = "hangman.db"
# How long a write waits for another running game that holds the lock but saves nothing. Opening
# the file waits longer, because the other game may be migrating it.
WRITE_SECONDS = 2.0

_CORRUPT_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_LOCKED_CODES = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)
_DISK_CODES = (
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_PERM,
)
_ROWS_LEFT_OUT = "A damaged part of your saved data was left out. The rest is kept."
_Result = TypeVar("_Result")


class _Inodes(NamedTuple):
    """The inode numbers of the database, its write-ahead log and the log's index.

    A number is None if there is no such file. A changed number shows that a file was replaced.
    """

    database: int | None = None
    log: int | None = None
    log_index: int | None = None


class File:
    """A player's `hangman.db`, which is opened when it is first used.

    Running games write one at a time, by holding a WriteLock. So if SQLite finds the file locked,
    some other program has locked it. `warn` is called with each warning for the player.
    """

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self.path = folder / FILE_NAME
        self._log = Path(f"{self.path}-wal")
        self._log_index = Path(f"{self.path}-shm")
        self._warn = warn
        self._write_lock = WriteLock(folder / "hangman.lock", self._data_version)
        self._connection: sqlite3.Connection | None = None
        self._opened_inodes = _Inodes()

    def run(self, work: Work[_Result], writes: bool) -> _Result:
        """Runs `work` in one transaction. If the file is damaged, repairs it and tries again.

        Each of the two repairs is tried at most once. Raises UnavailableError or NewerVersionError.
        """
        repairs: list[Callable[[], None]] = []
        while True:
            try:
                if repairs:
                    with self._write_lock.held(LONGEST_WAIT_SECONDS):
                        repairs[-1]()
                return self._transact(work, writes)
            except FAULTS as error:
                if _result_code(error) in _LOCKED_CODES:
                    raise LockedError(error) from error
                repair = self._set_aside if _means_corrupt(error) else self._mend
                is_disk_fault = isinstance(error, OSError) or _result_code(error) in _DISK_CODES
                if is_disk_fault or repair in repairs:
                    raise UnavailableError(getattr(error, "strerror", None) or error) from error
                repairs.append(repair)

    def erase_traces(self, rewrite_file: bool) -> bool:
        """Empties SQLite's log, which may hold deleted rows. Gives False if that fails for now.

        `rewrite_file` first rewrites the whole file, which also clears the unused parts of its
        pages.
        """
        with (
            suppress(UnavailableError, NewerVersionError, *FAULTS),
            self._write_lock.held(WRITE_SECONDS),
        ):
            connection = self._connected()
            if rewrite_file:
                connection.execute("VACUUM")
            # Other running games read without the write lock, so wait briefly for them.
            connection.execute("PRAGMA busy_timeout = 50")
            try:
                was_blocked = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
                return not was_blocked
            finally:
                connection.execute("PRAGMA busy_timeout = 0")
        return False

    def copy_to_memory(self) -> sqlite3.Connection:
        """Copies the file into memory, in this version's format. Nothing is written to disk.

        Raises one of FAULTS, or NewerVersionError.
        """
        memory = self._copy_pages()
        transact(memory, _make_current)
        return memory

    def rescue_to_memory(self) -> sqlite3.Connection:
        """Gives a database in memory with the rows that can still be read in a corrupt file."""
        from hangman_textual.storage.rewriting import rescue

        self.close()
        memory = connect()
        transact(memory, partial(rescue, self.path))
        return memory

    @property
    def has_moved(self) -> bool:
        """Whether the file is open, and it or its log has since been deleted or replaced."""
        return self._connection is not None and self._opened_inodes != self._inodes()

    def close(self) -> None:
        """Closes the file. It is opened again if it is used again."""
        if self._connection:
            # SQLite locks the file briefly as its last connection closes. Holding the write lock
            # keeps other games from meeting that. If we cannot get the lock, we close anyway.
            with suppress(LockedError), self._write_lock.held(WRITE_SECONDS):
                self._disconnect()
            self._disconnect()
        self._write_lock.close()

    def _transact(self, work: Work[_Result], writes: bool) -> _Result:
        """Runs `work` in one transaction, and holds the write lock if it writes."""
        if not writes:
            return transact(self._connected(), work, writes=False)
        with self._write_lock.held(WRITE_SECONDS if self._connection else LONGEST_WAIT_SECONDS):
            return transact(self._connected(), work)

    def _connected(self) -> sqlite3.Connection:
        """Gives the connection. Opens the file first if it is not open, or has been replaced."""
        if self._connection and not self.has_moved:
            return self._connection
        with self._write_lock.held(LONGEST_WAIT_SECONDS):
            self._write_lock.renew_if_deleted()
            if self._connection:
                self._leave_moved_file(self._connection)
            try:
                return self._open()
            except BaseException:
                self._disconnect()
                raise

    def _open(self) -> sqlite3.Connection:
        """Connects to the file, and creates or upgrades it if needed.

        Hold the write lock for this.
        """
        make_private_folder(self.path.parent)
        protect(self.path.parent)
        if not self.path.exists():
            # These belong to a deleted file, which another running game may still have open.
            self._log.unlink(missing_ok=True)
            self._log_index.unlink(missing_ok=True)
            # SQLite gives the files that it keeps beside this one the same permissions.
            make_private_file(self.path)
        elif not os.access(self.path, os.W_OK):
            # SQLite would leave a read-only log, which blocks saving once the file is writable.
            raise PermissionError(errno.EACCES, f"{FILE_NAME} is read-only")
        self._connection = connection = connect(self.path)
        self._opened_inodes = self._inodes()
        # This raises for a newer file, before anything is written to it.
        version = schema.version_of(connection)
        configure_for_saving(connection)
        if not schema.is_current(connection):
            if not transact(connection, _make_current):
                self._warn(_ROWS_LEFT_OUT)
            if version:
                from hangman_textual.storage.migrations import remove_obsolete_files

                remove_obsolete_files(self.path.parent, version)
        self._opened_inodes = self._inodes()
        return connection

    def _leave_moved_file(self, connection: sqlite3.Connection) -> None:
        """Closes a file that was deleted, moved or replaced.

        Warns if no file is at its path now.
        """
        # Write the log into the moved file, so that it has the latest rows.
        with suppress(*FAULTS):
            connection.execute("PRAGMA wal_checkpoint")
        before, now = self._opened_inodes, self._inodes()
        self._disconnect()
        # The old file's log and index would corrupt a new file, so delete any that are left.
        database_changed = now.database != before.database
        log_changed = now.log != before.log
        if database_changed and not log_changed:
            self._log.unlink(missing_ok=True)
        if (database_changed or log_changed) and now.log_index == before.log_index:
            self._log_index.unlink(missing_ok=True)
        if now.database is None:
            self._warn(f"{self.path} was deleted or moved. Saving goes on in a new file.")

    def _mend(self) -> None:
        """Rewrites the tables without their damaged values, and warns if that loses a row."""
        from hangman_textual.storage.rewriting import mend

        if not transact(self._connected(), mend):
            self._warn(_ROWS_LEFT_OUT)

    def _set_aside(self) -> None:
        """Renames a corrupt file, and replaces it with a new one that has the rescued rows."""
        from hangman_textual.storage.rewriting import rescue

        if self._opened_inodes.database != self._inodes().database:
            return  # Another running game has already replaced the file.
        self._disconnect()
        # On Windows this fails if another game has the file open, before anything is changed.
        self.path.replace(self.path)
        fresh = self.path.with_name("hangman-new.db")
        for leftover in fresh.parent.glob(f"{fresh.name}*"):
            leftover.unlink()
        make_private_file(fresh)
        with closing(connect(fresh)) as connection:
            configure_for_saving(connection)
            transact(connection, partial(rescue, self.path))
            (rescued,) = connection.execute("SELECT count(*) FROM saved_rounds").fetchone()
        names = (self.path.with_name(f"hangman-damaged-{n}.db") for n in itertools.count(1))
        aside = next(name for name in names if not name.exists())
        for suffix in ("", "-wal", "-shm", "-journal"):
            with suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        fresh.rename(self.path)
        rounds = {0: "No round was", 1: "One round was"}.get(rescued, f"{rescued:,} rounds were")
        self._warn(
            f"Your saved data was damaged. {rounds} rescued. The old file is kept as {aside}."
        )

    def _copy_pages(self) -> sqlite3.Connection:
        """Copies the file into memory unchanged.

        It tries the open connection, then a read-only one, and then one that ignores locks.
        """
        if self._connection:
            with suppress(*FAULTS):
                return _backup_to_memory(self._connection)
        self.close()
        if self._log.exists():
            with suppress(*FAULTS), closing(connect(self.path, "mode=ro")) as source:
                return _backup_to_memory(source)
        # An "immutable" file is read without its log, and in spite of any lock.
        with closing(connect(self.path, "mode=ro&immutable=1")) as source:
            return _backup_to_memory(source)

    def _data_version(self) -> object:
        """Gives a value that changes when another connection commits, or None on a fault."""
        with suppress(*FAULTS):
            if self._connection:
                return self._connection.execute("PRAGMA data_version").fetchone()
        return None

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _inodes(self) -> _Inodes:
        """Gives the present inode numbers of the database, its log and the log's index."""
        return _Inodes(_inode(self.path), _inode(self._log), _inode(self._log_index))


def _make_current(connection: sqlite3.Connection) -> bool:
    """Creates the tables in a new file, or upgrades an older file.

    Gives False if a damaged row was left out.
    """
    if schema.is_current(connection):
        return True
    if schema.is_empty(connection):
        schema.create(connection)
        return True
    # Here and above, rewriting is imported only when it is needed, to keep the start quick.
    from hangman_textual.storage.rewriting import upgrade

    return upgrade(connection)


def _backup_to_memory(source: sqlite3.Connection) -> sqlite3.Connection:
    """Copies a database into memory. Raises without waiting if the database is locked."""
    with source:
        source.execute("BEGIN")
        # Reading the version takes the read lock, for which `backup` would wait for ever.
        schema.version_of(source)
        memory = connect()
        source.backup(memory)
    return memory


def _inode(path: Path) -> int | None:
    """Gives the number that identifies the file at this path, or None if there is no file."""
    try:
        return path.stat().st_ino
    except OSError:
        return None


def _result_code(error: Exception) -> int:
    """SQLite's primary result code for an error, or 0 if the error is not SQLite's."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _means_corrupt(error: Exception) -> bool:
    """Returns True if this error shows that the file's structure is damaged."""
    return (
        isinstance(error, CorruptError)
        or _result_code(error) in _CORRUPT_CODES
        # SQLite quoted a damaged definition of a table in its message.
        or isinstance(error, UnicodeDecodeError)
        # The file's header is damaged.
        or str(error) == "unsupported file format"
    )
