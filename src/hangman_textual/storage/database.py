"""Runs reads and writes on a player's database, so that a fault never stops the game.

While the file cannot be written, changes wait in a queue and a timer retries them. Reads then go to
a copy in memory that has those changes.
"""

import atexit
import sqlite3
import threading
import time
from collections.abc import Hashable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from hangman_textual.storage import schema
from hangman_textual.storage.connections import Work, connect, transact
from hangman_textual.storage.errors import FAULTS, LockedError, NewerVersionError, UnavailableError
from hangman_textual.storage.file import File

LOCKED_RETRY_SECONDS = 0.1
FAULT_RETRY_SECONDS = 2.0
# The player is warned only if the file stays locked for longer than this. `close` waits this long.
BRIEF_LOCK_SECONDS = 3.0
_Result = TypeVar("_Result")


class Database:
    """A player's tables: in the file while it can be used, and in memory otherwise.

    With no folder they are only ever in memory. Any thread may call any method.
    """

    def __init__(self, folder: Path | None) -> None:
        self._mutex = threading.RLock()
        self._warnings: list[str] = []
        self._file = File(folder, self._warnings.append) if folder else None
        # These are in use while the file cannot be written.
        self._fault: Exception | None = None
        self._fault_began = 0.0
        self._has_warned_of_fault = False
        self._queue: dict[Hashable, Work[object]] = {}
        self._memory: sqlite3.Connection | None = None
        self._timer: threading.Timer | None = None
        # Deleted rows stay in SQLite's write-ahead log, and in unused parts of the file's pages.
        self._log_needs_erasing = False
        self._file_needs_rewriting = False

    @property
    def is_saving(self) -> bool:
        """Whether changes are reaching the file."""
        with self._mutex:
            return self._can_use_file()

    def take_warnings(self) -> list[str]:
        """Gives the warnings to show to the player, and forgets them."""
        with self._mutex:
            warnings = self._warnings.copy()
            self._warnings.clear()
            return warnings

    def read(self, query: Work[_Result]) -> _Result:
        """Runs a query on the file or, if that cannot be used, on the copy in memory."""
        with self._mutex:
            try:
                return self._use_file(query, writes=False)
            except UnavailableError:
                return self._use_memory(query)

    def write(self, change: Work[object], key: Hashable = None) -> None:
        """Makes a change in one transaction: now, or once the file can be written.

        The change may be run more than once, so it must have no other effect. If it has to wait, it
        replaces any waiting change with the same `key`.
        """
        with self._mutex:
            try:
                self._use_file(change, writes=True)
            except UnavailableError:
                # Copying the file into memory is slow, so that is left until something is read.
                if self._memory or not self._file:
                    self._use_memory(change)
                self._enqueue(change, key)

    def write_for_result(self, change: Work[_Result]) -> _Result:
        """Makes a change as `write` does, and gives its result.

        If the change has to wait, the result comes from running it on the copy in memory.
        """
        with self._mutex:
            try:
                return self._use_file(change, writes=True)
            except UnavailableError:
                result = self._use_memory(change)
                self._enqueue(change)
                return result

    def erase_traces(self, had_names: bool) -> None:
        """Erases deleted rows from SQLite's log, as soon as no other program is using it.

        If the rows held people's names, the whole file is also rewritten. That is slow, so it is
        done in `close`.
        """
        with self._mutex:
            self._log_needs_erasing = True
            self._file_needs_rewriting |= had_names
            self._retry()

    def close(self) -> None:
        """Saves what is waiting if that can be done, and closes the file."""
        with self._mutex:
            if self._file and self._file.has_moved:
                # Using a moved file once more writes its latest rows into it, and warns the player.
                self._can_use_file()
            if file := self._file:
                self._save_queue_before_closing(file)
                if not self._fault and (self._log_needs_erasing or self._file_needs_rewriting):
                    file.erase_traces(rewrite_file=self._file_needs_rewriting)
                file.close()
            self._log_needs_erasing = self._file_needs_rewriting = False
            self._stop_timer()
            self._clear_fault()

    def _save_queue_before_closing(self, file: File) -> None:
        """Retries the waiting changes for a few seconds while the file is locked.

        Warns the player if it is still locked after that.
        """
        deadline = time.monotonic() + BRIEF_LOCK_SECONDS
        while self._queue:
            self._retry()
            if not isinstance(self._fault, LockedError):
                return
            if time.monotonic() > deadline:
                self._warnings.append(
                    f"Your latest moves were not saved: another program kept {file.path} locked."
                )
                return
            time.sleep(LOCKED_RETRY_SECONDS / 4)

    def _can_use_file(self) -> bool:
        """Returns True if the file can be opened and read now, with no change left waiting."""
        try:
            self._use_file(lambda _: None, writes=False)
        except UnavailableError:
            return False
        return True

    def _use_file(self, work: Work[_Result], writes: bool) -> _Result:
        """Runs `work` on the file.

        Raises UnavailableError if there is no file, or it has a fault.
        """
        # Trying a locked file again is quick. Any other fault is left to the timer.
        if isinstance(self._fault, LockedError):
            self._save_queue()
        if self._file and not self._fault:
            try:
                return self._file.run(work, writes)
            except (UnavailableError, NewerVersionError) as fault:
                self._record_fault(self._file, fault)
        raise UnavailableError

    def _save_queue(self) -> None:
        """If the file has a fault, try to write the waiting changes. Success ends the fault."""
        if self._file and self._fault:
            try:
                self._file.run(self._apply_queue, writes=True)
            except (UnavailableError, NewerVersionError) as fault:
                self._record_fault(self._file, fault)
            else:
                self._clear_fault()

    def _enqueue(self, change: Work[object], key: Hashable = None) -> None:
        """Puts a change at the end of the queue, and drops any earlier one with the same key."""
        if self._file:
            self._queue.pop(key, None)
            self._queue[change if key is None else key] = change

    def _apply_queue(self, connection: sqlite3.Connection) -> None:
        """Runs each waiting change on the connection, oldest first."""
        for change in self._queue.values():
            change(connection)

    def _clear_fault(self) -> None:
        """Goes back to using the file, and drops the queue and the copy in memory."""
        if self._memory:
            self._memory.close()
        self._memory = None
        self._queue = {}
        self._fault = None

    def _record_fault(self, file: File, fault: Exception) -> None:
        """Remembers why the file cannot be used, schedules a retry, and warns the player once.

        A file from a newer release is never retried. A brief lock gets no warning.
        """
        if type(fault) is not type(self._fault):
            self._fault_began = time.monotonic()
            self._has_warned_of_fault = False
        self._fault = fault
        if isinstance(fault, NewerVersionError):
            self._file = None
            warning = (
                f"Your saved data is from a newer hangman and was left untouched ({file.path}). "
                "Nothing is saved until you upgrade."
            )
        elif isinstance(fault, LockedError):
            self._start_timer()
            if time.monotonic() - self._fault_began <= BRIEF_LOCK_SECONDS:
                return
            warning = (
                f"Another program has locked {file.path}. "
                "You can play on, and your moves are saved once it has finished."
            )
        else:
            self._start_timer()
            warning = (
                f"Cannot save to {file.path.parent} ({fault}). "
                "You can play on, but nothing is saved until that is put right."
            )
        if not self._has_warned_of_fault:
            self._has_warned_of_fault = True
            self._warnings.append(warning)

    def _start_timer(self) -> None:
        """Starts a timer that calls `_retry`, unless one is running already."""
        if not self._timer:
            is_locked = isinstance(self._fault, LockedError)
            seconds = LOCKED_RETRY_SECONDS if is_locked else FAULT_RETRY_SECONDS
            self._timer = threading.Timer(seconds, self._retry)
            self._timer.daemon = True
            self._timer.start()
            # If the program exits without calling `close`, still try to save the waiting changes.
            atexit.register(self.close)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
            atexit.unregister(self.close)

    def _retry(self) -> None:
        """Tries again to save the waiting changes, and to erase deleted rows from the log."""
        with self._mutex:
            self._stop_timer()
            self._save_queue()
            if self._file and self._log_needs_erasing:
                if not self._fault and self._file.erase_traces(rewrite_file=False):
                    self._log_needs_erasing = False
                else:
                    self._start_timer()

    def _use_memory(self, work: Work[_Result]) -> _Result:
        """Runs `work` on the copy in memory, and makes that copy first if there is none.

        The copy is made from the file. If that fails, or `work` meets damage in it, it is made from
        the rows that can be rescued. If that fails too, it starts with empty tables.
        """
        sources = (self._file.copy_to_memory, self._file.rescue_to_memory) if self._file else ()
        for source in sources:
            with suppress(NewerVersionError, *FAULTS):
                return transact(self._memory or self._install_memory_copy(source()), work)
            self._memory = None
        return transact(self._memory or self._install_memory_copy(_empty_tables()), work)

    def _install_memory_copy(self, memory: sqlite3.Connection) -> sqlite3.Connection:
        """Applies the waiting changes to this database, and keeps it as the copy in memory."""
        transact(memory, self._apply_queue)
        self._memory = memory
        return memory


def _empty_tables() -> sqlite3.Connection:
    """Gives a new database in memory, with this version's tables and no rows."""
    memory = connect()
    schema.create(memory)
    return memory
