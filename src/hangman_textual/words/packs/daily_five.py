"""The frozen schedule of the daily five.

It has its own copy of each word and clue, so that editing a pack or a rating never changes a day.
"""

from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

FIRST_DAY = date(2026, 1, 1)
WORDS_A_DAY = 5
SCHEDULE = Path(__file__).parents[1] / "data" / "daily_five.txt"


class DailyWord(NamedTuple):
    """One of a day's words. `pack` names the built-in pack that it was taken from."""

    word: str
    pack: str
    clue: str


class DailySet(NamedTuple):
    """A day's secret theme, and its five words from easy to hard."""

    theme: str
    words: tuple[DailyWord, ...]


def set_for(day: date) -> DailySet:
    """Gives a day's theme and words. After its last day, the schedule starts again."""
    sets = all_sets()
    return sets[(day - FIRST_DAY).days % len(sets)]


def is_open(day: date, today: date) -> bool:
    """Returns True if a day can be played: today, or an earlier one back to FIRST_DAY."""
    return day == today or FIRST_DAY <= day < today


@cache
def all_sets() -> tuple[DailySet, ...]:
    """Gives the whole schedule, from FIRST_DAY on."""
    _comment, *blocks = SCHEDULE.read_text("utf-8").split("\n\n")
    sets = []
    for block in blocks:
        theme, *lines = block.splitlines()
        words = tuple(DailyWord(*line.split("\t")) for line in lines)
        sets.append(DailySet(theme, words))
    return tuple(sets)
