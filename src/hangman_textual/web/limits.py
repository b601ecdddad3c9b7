"""Limits on what a browser may ask for. Each is well above real use; see docs/classroom.md."""

import time
from collections.abc import Callable

MOST_PUPILS = 500
MOST_MESSAGE_BYTES = 2048
LONGEST_ANSWER = 300
# A pupil may send this many keys in a burst, and then KEYS_A_SECOND for as long as they like.
KEYS_AT_ONCE = 400
KEYS_A_SECOND = 40
# Opening a connection counts as this many keys.
CONNECTION_COST = 40


class Allowance:
    """Limits how fast one pupil can send keys. It refills with time, and not by reconnecting."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._keys_left = float(KEYS_AT_ONCE)
        self._last_refill = clock()

    def spend(self, keys: int) -> bool:
        """Takes this many keys from the allowance.

        Gives False, and takes none, if it has too few.
        """
        now = self._clock()
        refill = (now - self._last_refill) * KEYS_A_SECOND
        self._keys_left = min(KEYS_AT_ONCE, self._keys_left + refill)
        self._last_refill = now
        if keys > self._keys_left:
            return False
        self._keys_left -= keys
        return True
