"""Wins in a row."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.modes import kind_of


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


@cache
def is_in_streak(mode_name: str, is_in_match: bool) -> bool:
    """Whether such a round, if scored, makes or breaks the streak. The words of a match do not."""
    return not is_in_match and kind_of(mode_name) in (RoundKind.GAME, RoundKind.PRACTICE)
