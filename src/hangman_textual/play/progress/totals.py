"""The player's total score and streak, which are shown beside a round."""

from functools import cache
from typing import NamedTuple

from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.modes import kind_of
from hangman_textual.play.series.streaks import Streaks, streaks
from hangman_textual.storage.store import Store

_SHORTEST_STREAK_MENTIONED = 3


class Totals(NamedTuple):
    """The player's lifetime score and streak."""

    points: int = 0
    streak: Streaks = Streaks(0, 0)
    # A sentence about what the last round did to the streak, if that is worth saying.
    remark: str = ""


@cache
def is_in_streak(mode_name: str, is_in_match: bool) -> bool:
    """Whether scored rounds of this mode count for the streak. Those in a match never do."""
    return not is_in_match and kind_of(mode_name) in (RoundKind.GAME, RoundKind.PRACTICE)


def totals(store: Store, before: Totals | None) -> Totals:
    """Adds up all the saved rounds.

    If a round has just ended, `before` has the totals from before it, for the remark on the streak.
    """
    outcomes = store.outcomes()
    streak = streaks(
        outcome.won
        for outcome in outcomes
        if outcome.is_scored and is_in_streak(outcome.mode, outcome.is_in_match)
    )
    remark = _remark(before.streak, streak) if before else ""
    return Totals(sum(outcome.score for outcome in outcomes), streak, remark)


def _remark(before: Streaks, now: Streaks) -> str:
    """Returns a sentence if a streak worth mentioning has just grown or ended, or else ""."""
    if now.current == before.current + 1 and now.current >= _SHORTEST_STREAK_MENTIONED:
        return f"{now.current} in a row" + (", your best yet!" if now.best > before.best else "!")
    if not now.current and before.current >= _SHORTEST_STREAK_MENTIONED:
        return f"That ends a streak of {before.current}."
    return ""
