"""Locks between running copies of the game. The system frees them when a copy dies.

A lock belongs to an open file and not to the process. So two stores in one process exclude each
other, and opening the same file again does not drop the lock.

They use the system's call directly, because importing a library for it would slow every start.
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
        """Lock or unlock an open file. Raises OSError at once if another holds its lock."""
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK if locked else msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _set_lock(descriptor: int, locked: bool) -> None:
        """Lock or unlock an open file. Raises OSError at once if another holds its lock."""
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB if locked else fcntl.LOCK_UN)


# The longest that a copy waits for its turn, even while others are seen to be saving.
LONGEST_WAIT_SECONDS = 30.0
_SHORTEST_PAUSE_SECONDS = 0.001
_LONGEST_PAUSE_SECONDS = 0.5


class Lock:
    """A lock on an empty file. Where that file cannot be made or locked, the lock is granted."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._descriptor: int | None = None

    def __del__(self) -> None:
        self.close()

    def acquire(self, seconds: float = 0) -> bool:
        """Take the lock, waiting for up to `seconds`. Gives False if another still holds it."""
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
        """Free the lock, and keep its file open for next time."""
        if self._descriptor is not None:
            with suppress(OSError):
                _set_lock(self._descriptor, locked=False)

    @property
    def is_stale(self) -> bool:
        """Whether the lock's file was deleted after we opened it, so that it keeps nobody out."""
        if self._descriptor is None:
            return False
        try:
            return not os.path.samestat(os.fstat(self._descriptor), self.path.stat())
        except OSError:
            return True

    def close(self) -> None:
        """Free the lock and close its file. The next `acquire` opens the file again."""
        if self._descriptor is not None:
            self.release()
            os.close(self._descriptor)
            self._descriptor = None

    def _try_to_lock(self) -> bool:
        """Take the lock without waiting. Gives False only if another holds it."""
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


class Turns:
    """Copies of the game take turns at writing to one file, by holding one lock.

    `count_saves` gives a value that changes whenever another copy saves something.
    """

    def __init__(self, path: Path, count_saves: Callable[[], object]) -> None:
        self._lock = Lock(path)
        self._count_saves = count_saves
        self._is_our_turn = False
        self._last_wait_failed = False

    @contextmanager
    def ours(self, seconds: float) -> Iterator[None]:
        """Wait for our turn, and keep it until the block ends. Blocks may be nested.

        Raises LockedError if another copy keeps its turn for `seconds` without saving anything.
        """
        if self._is_our_turn:
            yield
            return
        acquired = self._lock.acquire()
        # A copy that was suspended in its turn is waited for once, and not again at every key.
        if not acquired and not self._last_wait_failed:
            acquired = self._wait_while_others_save(seconds)
        self._last_wait_failed = not acquired
        if not acquired:
            raise LockedError("another hangman is stuck")
        self._is_our_turn = True
        try:
            yield
        finally:
            self._is_our_turn = False
            self._lock.release()

    def renew_if_deleted(self) -> None:
        """If the lock's file was deleted, lock a new one. Call this during our turn."""
        if self._lock.is_stale:
            self._lock.close()
            self._lock.acquire(LONGEST_WAIT_SECONDS)

    def close(self) -> None:
        self._lock.close()

    def _wait_while_others_save(self, seconds: float) -> bool:
        """Wait for the lock, but give up and give False after `seconds` in which nobody saved."""
        deadline = time.monotonic() + LONGEST_WAIT_SECONDS
        saves_before = self._count_saves()
        while not self._lock.acquire(seconds):
            saves_now = self._count_saves()
            if saves_now == saves_before or time.monotonic() > deadline:
                return False
            saves_before = saves_now
        return True


class Claim:
    """A store's hold on the one round or match that it is playing, which no other may then play.

    It is a lock on the file `playing-ID.lock`. With no folder, every claim is granted.
    """

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._lock: Lock | None = None

    def __del__(self) -> None:
        self.release()

    def take(self, id_: int) -> bool:
        """Claim this id in place of the last. Gives False, and keeps the last, if it is taken."""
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
            # Its last holder deleted the file between our opening it and our locking it.
            lock.close()
        lock.close()
        return False

    def release(self) -> None:
        """Give up the claim, if there is one, and delete its file."""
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
