"""Locks between stores. The system frees them when a copy dies, however it dies.

Each belongs to an open file and not to the process: two stores in one process exclude each other,
and opening the file again drops nothing.
"""

import errno
import os
import random
import sys
import time
from contextlib import suppress
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _set_lock(descriptor: int, locked: bool) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK if locked else msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _set_lock(descriptor: int, locked: bool) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB if locked else fcntl.LOCK_UN)


class Lock:
    """An empty file stands for it. Where files cannot be made or locked, it is granted."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._descriptor: int | None = None

    def acquire(self, seconds: float = 0) -> bool:
        began = time.monotonic()
        while not self._set(locked=True):
            if (waited := time.monotonic() - began) >= seconds:
                return False
            # Uneven and growing, so that a crowd of waiters leaves the holder time to finish.
            time.sleep(random.SystemRandom().uniform(0, min(0.001 + waited / 2, 0.5)))
        return True

    def release(self) -> None:
        if self._descriptor is not None:
            self._set(locked=False)

    @property
    def is_stale(self) -> bool:
        """Whether its file was deleted, so that holding it keeps nobody out."""
        try:
            return self._descriptor is not None and not os.path.samestat(
                os.fstat(self._descriptor), self.path.stat()
            )
        except OSError:
            return True

    def close(self) -> None:
        """Releases it. The next `acquire` opens the file again."""
        if self._descriptor is not None:
            self.release()
            os.close(self._descriptor)
            self._descriptor = None

    __del__ = close

    def _set(self, locked: bool) -> bool:
        if self._descriptor is None:
            try:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._descriptor = os.open(self.path, os.O_RDWR | os.O_CREAT, 0o600)
            except OSError:
                return True
        try:
            _set_lock(self._descriptor, locked)
        except OSError as error:
            return error.errno not in (errno.EACCES, errno.EAGAIN)
        return True


class Claim:
    """The one round or match that a store is playing. Its file is there while it lasts."""

    def __init__(self, folder: Path | None) -> None:
        self.id: int | None = None
        self._folder = folder
        self._lock: Lock | None = None

    def take(self, id_: int) -> bool:
        """False, and the claim stays as it was, if another store has this one."""
        if not self._folder or (id_ == self.id and self._lock and not self._lock.is_stale):
            return True
        lock = Lock(self._folder / f"playing-{id_}.lock")
        while (is_ours := lock.acquire()) and lock.is_stale:
            lock.close()  # Its last holder deleted it between our opening and our locking.
        if is_ours:
            self.release()
            self.id, self._lock = id_, lock
        else:
            lock.close()
        return is_ours

    def release(self) -> None:
        if lock := self._lock:
            is_ours = not lock.is_stale
            # Windows deletes only a file that nobody has open. Elsewhere the lock makes it safe.
            if sys.platform == "win32":
                lock.close()
            if is_ours:
                with suppress(OSError):
                    lock.path.unlink()
            lock.close()
        self.id = self._lock = None

    __del__ = release
