"""Locks between running copies. The system frees them when a copy dies, however it dies."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _set_lock(descriptor: int, byte: int, locked: bool) -> None:
        os.lseek(descriptor, byte, os.SEEK_SET)
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK if locked else msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _set_lock(descriptor: int, byte: int, locked: bool) -> None:
        fcntl.lockf(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB if locked else fcntl.LOCK_UN, 1, byte)


_WHOLE_STORE = 0
_ROUND_BYTES = 2**30
_PATIENCE_SECONDS = 10


class Locks:
    """A byte of an empty file stands for each lock. Where locking fails, every lock is granted."""

    def __init__(self, path: Path | None) -> None:
        self._descriptor: int | None = None
        self._round_byte: int | None = None
        if path:
            with suppress(OSError):
                path.parent.mkdir(parents=True, exist_ok=True)
                self._descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)

    def hold_round(self, round_id: int) -> bool:
        """Make this the one round that this copy plays; false if another copy is playing it."""
        byte = 1 + round_id % _ROUND_BYTES
        if byte != self._round_byte:
            if not self._set(byte, locked=True):
                return False
            self.release_round()
            self._round_byte = byte
        return True

    def release_round(self) -> None:
        if self._round_byte is not None:
            self._set(self._round_byte, locked=False)
            self._round_byte = None

    @contextmanager
    def whole_store(self) -> Iterator[None]:
        """Keep other copies from creating or moving the store meanwhile."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not self._set(_WHOLE_STORE, locked=True) and time.monotonic() < deadline:
            time.sleep(0.005)
        try:
            yield
        finally:
            self._set(_WHOLE_STORE, locked=False)

    def close(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None

    def _set(self, byte: int, locked: bool) -> bool:
        if self._descriptor is not None:
            try:
                _set_lock(self._descriptor, byte, locked)
            except OSError as error:
                return error.errno not in (errno.EACCES, errno.EAGAIN)
        return True
