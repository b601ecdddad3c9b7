"""Wins in a row."""

from collections.abc import Iterable
from datetime import date
from functools import cache
from typing import NamedTuple

from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.modes import kind_of, mode_named
from hangman_textual.play.modes.match import MatchMode
from hangman_textual.storage.records import Result, State


class Streaks(NamedTuple):
    current: int
    best: int


def streaks(wins: Iterable[bool]) -> Streaks:
    current = best = 0
    for win in wins:
        current = current + 1 if win else 0
        if current > best:
            best = current
    return Streaks(current, best)


@cache
def is_in_streak(mode_name: str) -> bool:
    """Whether the mode's scored rounds make and break the streak. The words of a match do not."""
    if kind_of(mode_name) not in (RoundKind.GAME, RoundKind.PRACTICE):
        return False
    return not issubclass(mode_named(mode_name), MatchMode)


def daily_streaks(results: Iterable[Result], today: date) -> Streaks:
    """Days won in a row. Today does not break the streak until it is lost or gone."""
    now = today.toordinal()
    won: dict[int, bool] = {}
    stand_ins, previous = set(), None
    for result in results:
        if (played := day_of(result.state)) is None:
            continue
        if played.toordinal() <= now + 1:
            previous = played.toordinal()
            won[previous] = result.outcome == "won"
        elif previous and result.outcome == "won":
            # The clock was fast, so it was most likely played on the day after the last one.
            previous += 1
            stand_ins.add(previous)
    # Tomorrow's word was played before a flight west. It adds to the streak once today's is done.
    if now not in won:
        won.pop(now + 1, None)
    won = {day: True for day in stand_ins if day < now} | won
    last = max([now - 1, *won])
    # Each day that was won is followed by the next, which breaks the streak unless it was won too.
    days = sorted({*won, *(day + 1 for day in won if day < last)})
    return streaks(won.get(day, False) for day in days)


def day_of(state: State) -> date | None:
    """The day whose daily word a round has, if it has one."""
    return date.fromisoformat(state["day"]) if "day" in state else None
