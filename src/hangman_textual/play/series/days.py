"""What the results of the daily add up to: how each day went, and the streak of days.

A round of a daily has its day in `state["day"]`. It has `state["is_late"]` if it was played on a
later day, and then it does not count for the streak.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from hangman_textual.play.series.streaks import Streaks, streaks
from hangman_textual.storage.records import Result
from hangman_textual.words.packs.daily_five import WORDS_A_DAY

_ONE_DAY = timedelta(days=1)


class DayResult(NamedTuple):
    """How far the player got with one day's five words."""

    found: int = 0
    points: int = 0
    # True once all five are found or one is lost. Until then the theme is a secret.
    is_over: bool = False
    # Whether a word was found on the day itself, which is what a streak needs.
    kept_streak: bool = False

    @property
    def has_all_five(self) -> bool:
        return self.found == WORDS_A_DAY


def day_results(results: Iterable[Result]) -> dict[date, DayResult]:
    """Maps each day on which a word of the daily was finished to that day's result."""
    by_day: defaultdict[date, list[Result]] = defaultdict(list)
    for result in results:
        if "day" in result.state:
            by_day[date.fromisoformat(result.state["day"])].append(result)
    return {day: _sum_up(rounds) for day, rounds in by_day.items()}


def _sum_up(rounds: Sequence[Result]) -> DayResult:
    """Sums up the finished rounds of one day.

    Every round counts for the streak, but only those in a match count among the day's five words.
    """
    five = [result for result in rounds if result.match is not None]
    found = [result.outcome for result in five].count("won")
    return DayResult(
        found=found,
        points=sum(result.score for result in five),
        is_over=found == WORDS_A_DAY or found < len(five),
        kept_streak=any(r.outcome == "won" and not r.state.get("is_late") for r in rounds),
    )


def daily_streaks(results: Iterable[Result], today: date) -> Streaks:
    """Counts the days in a row on which a word was found. `results` has the oldest first.

    The streak is not broken if today has yet to be played.
    """
    was_kept = _days_played(results, today)
    # After a change of time zone, tomorrow may have been played already. It joins the streak only
    # once today has been played too.
    if today not in was_kept:
        was_kept.pop(today + _ONE_DAY, None)
    last_day = max([today - _ONE_DAY, *was_kept])
    # One unplayed day is enough to break a streak, so the rest of each gap is left out.
    days_after = {day + _ONE_DAY for day in was_kept if day < last_day}
    return streaks(was_kept.get(day, False) for day in sorted({*was_kept, *days_after}))


def _days_played(results: Iterable[Result], today: date) -> dict[date, bool]:
    """Maps each day that was played on time to whether a word was found on it.

    A result dated later than tomorrow comes from a clock that was wrong. It is counted for the day
    after the one that was played before it.
    """
    was_kept: dict[date, bool] = {}
    likely_days: set[date] = set()
    previous: date | None = None
    on_time = (result for result in results if not result.state.get("is_late"))
    for day, played in day_results(on_time).items():
        if day <= today + _ONE_DAY:
            was_kept[day] = played.kept_streak
            previous = day
        elif previous and played.kept_streak:
            previous += _ONE_DAY
            likely_days.add(previous)
    return {day: True for day in likely_days if day < today} | was_kept
