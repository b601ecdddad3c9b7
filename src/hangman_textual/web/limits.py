"""What a browser may ask for. Each limit is well above real use; docs/classroom.md lists them."""

import time
from collections.abc import Callable

MOST_PUPILS = 100
MOST_COLUMNS, MOST_ROWS = 300, 120
MOST_MESSAGE_BYTES = 2048
# A held key repeats about 30 times a second.
KEYS_A_SECOND, KEYS_AT_ONCE = 40, 400
# What dearer things cost, counted in keys.
RESIZE_COST, START_COST = 10, 40


class Allowance:
    """One pupil's share of the server's work. It refills with time, not by connecting again."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._left, self._when = float(KEYS_AT_ONCE), clock()

    def spend(self, keys: int) -> bool:
        """False, with nothing spent, if there is not that much left."""
        now = self._clock()
        self._left = min(KEYS_AT_ONCE, self._left + (now - self._when) * KEYS_A_SECOND)
        self._when = now
        if keys > self._left:
            return False
        self._left -= keys
        return True
