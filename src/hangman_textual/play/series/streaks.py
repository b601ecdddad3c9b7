"""Wins in a row."""

from collections.abc import Iterable
from typing import NamedTuple


class Streaks(NamedTuple):
    """The wins in a row up to now, and the most that there have ever been."""

    current: int
    best: int


def streaks(wins: Iterable[bool]) -> Streaks:
    """The streaks in a series of wins (True) and losses (False) that has the oldest first."""
    current = best = 0
    for win in wins:
        current = current + 1 if win else 0
        best = max(best, current)
    return Streaks(current, best)
