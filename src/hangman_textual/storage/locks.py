"""Locks between running copies of the game. The system frees them when a copy dies.

A lock belongs to an open file and not to the process. So two stores in one process exclude each
other, and opening the same file again does not drop the lock.

The locks use the system call directly, because importing a library for it would slow every start.
"""

import errno
import os
import random
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from hangman_textual.storage.errors import LockedError
from hangman_textual.storage.privacy import PRIVATE_FILE, make_private_folder

if sys.platform == "win32":
    import msvcrt

    def _set_lock(descriptor: int, locked: bool) -> None:
        """Locks or unlocks an open file. Raises OSError at once if another holds its lock."""
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK if locked else msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _set_lock(descriptor: int, locked: bool) -> None:
        """Locks or unlocks an open file. Raises OSError at once if another holds its lock."""
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB if locked else fcntl.LOCK_UN)


# The longest that a game waits for the write lock, even while other games keep saving.
LONGEST_WAIT_SECONDS = 30.0
_SHORTEST_PAUSE_SECONDS = 0.001
_LONGEST_PAUSE_SECONDS = 0.5


class Lock:
    """A lock on an empty file. If the file cannot be made or locked, `acquire` succeeds anyway."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._descriptor: int | None = None

    def __del__(self) -> None:
        self.close()

    def acquire(self, seconds: float = 0) -> bool:
        """Takes the lock, waiting for up to `seconds`. Gives False if another still holds it."""
        began = time.monotonic()
        while not self._try_to_lock():
            waited = time.monotonic() - began
            if waited >= seconds:
                return False
            # Pauses are random and grow, so that many waiters leave the holder time to finish.
            pause = min(_SHORTEST_PAUSE_SECONDS + waited / 2, _LONGEST_PAUSE_SECONDS)
            time.sleep(random.SystemRandom().uniform(0, pause))
        return True

    def release(self) -> None:
        """Frees the lock, and keeps its file open for next time."""
        if self._descriptor is not None:
            with suppress(OSError):
                _set_lock(self._descriptor, locked=False)

    @property
    def is_stale(self) -> bool:
        """Whether the lock's file was deleted after we opened it. Such a lock excludes nobody."""
        if self._descriptor is None:
            return False
        try:
            return not os.path.samestat(os.fstat(self._descriptor), self.path.stat())
        except OSError:
            return True

    def close(self) -> None:
        """Frees the lock and closes its file. The next `acquire` opens the file again."""
        if self._descriptor is not None:
            self.release()
            os.close(self._descriptor)
            self._descriptor = None

    def _try_to_lock(self) -> bool:
        """Takes the lock without waiting. Gives False only if another holds it."""
        if self._descriptor is None:
            try:
                make_private_folder(self.path.parent)
                self._descriptor = os.open(self.path, os.O_RDWR | os.O_CREAT, PRIVATE_FILE)
            except OSError:
                return True
        try:
            _set_lock(self._descriptor, locked=True)
        except OSError as error:
            return error.errno not in (errno.EACCES, errno.EAGAIN)
        return True


class WriteLock:
    """The lock that lets only one running game write to the database at a time.

    `data_version` gives a value that changes whenever another game saves something.
    """

    def __init__(self, path: Path, data_version: Callable[[], object]) -> None:
        self._lock = Lock(path)
        self._data_version = data_version
        self._is_held = False
        self._last_wait_failed = False

    @contextmanager
    def held(self, seconds: float) -> Iterator[None]:
        """Waits for the lock, and holds it until the `with` block ends. Blocks may be nested.

        Raises LockedError if another game holds the lock for `seconds` without saving anything.
        """
        if self._is_held:
            yield
            return
        acquired = self._lock.acquire()
        # A suspended game may hold the lock for hours. Wait for it once, not at every key.
        if not acquired and not self._last_wait_failed:
            acquired = self._wait_while_others_save(seconds)
        self._last_wait_failed = not acquired
        if not acquired:
            raise LockedError("another hangman is stuck")
        self._is_held = True
        try:
            yield
        finally:
            self._is_held = False
            self._lock.release()

    def renew_if_deleted(self) -> None:
        """Locks a new file if the lock's file was deleted. Call this while holding the lock."""
        if self._lock.is_stale:
            self._lock.close()
            self._lock.acquire(LONGEST_WAIT_SECONDS)

    def close(self) -> None:
        self._lock.close()

    def _wait_while_others_save(self, seconds: float) -> bool:
        """Waits for the lock for as long as other games keep saving.

        Gives False if nobody saved for `seconds`, or after LONGEST_WAIT_SECONDS in all.
        """
        deadline = time.monotonic() + LONGEST_WAIT_SECONDS
        version_before = self._data_version()
        while not self._lock.acquire(seconds):
            version_now = self._data_version()
            if version_now == version_before or time.monotonic() > deadline:
                return False
            version_before = version_now
        return True


class Claim:
    """Marks a round or match as being played, so that no other running game resumes it.

    It is a lock on the file `playing-ID.lock`. With no folder, every claim succeeds.
    """

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._lock: Lock | None = None

    def __del__(self) -> None:
        self.release()

    def take(self, id_: int) -> bool:
        """Claims the round or match with this id, and releases the previous claim.

        Gives False, and keeps the previous claim, if someone else has claimed this id.
        """
        if self._folder is None:
            return True
        path = self._folder / f"playing-{id_}.lock"
        if self._lock and self._lock.path == path and not self._lock.is_stale:
            return True
        lock = Lock(path)
        while lock.acquire():
            if not lock.is_stale:
                self.release()
                self._lock = lock
                return True
            # The previous holder deleted the file after we opened it, so try again with a new one.
            lock.close()
        lock.close()
        return False

    def release(self) -> None:
        """Gives up the claim, if there is one, and deletes its file."""
        lock, self._lock = self._lock, None
        if lock is None:
            return
        is_our_file = not lock.is_stale
        # Windows deletes only a file that nobody has open. Elsewhere the lock makes deleting safe.
        if sys.platform == "win32":
            lock.close()
        if is_our_file:
            with suppress(OSError):
                lock.path.unlink()
        lock.close()


def mark_in_use(folder: Path | None) -> Claim:
    """Shows other windows that a game has this folder open, until the claim is released.

    It claims the first free negative id, which no round has. So a file that a killed game left is
    used again.
    """
    claim, id_ = Claim(folder), -1
    while not claim.take(id_):
        id_ -= 1
    return claim
