"""The player's statistics, computed from their finished rounds."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date, datetime
from typing import NamedTuple

from hangman_textual.learning.figures import PracticeFigures
from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.modes import kind_of
from hangman_textual.play.modes.practising.loading import figures_of
from hangman_textual.play.progress.totals import is_in_streak
from hangman_textual.play.series.days import DayResult, daily_streaks, day_results
from hangman_textual.play.series.runs import best_run
from hangman_textual.play.series.streaks import Streaks, streaks
from hangman_textual.play.sources.lists import Lists
from hangman_textual.storage.records import Result
from hangman_textual.storage.store import Store

_RECENT_WORDS = 20


class PackTally(NamedTuple):
    """The rounds played and won on one list, which `pack` names by its title."""

    pack: str
    played: int
    won: int


class Statistics(NamedTuple):
    """All that the Statistics screen and `hangman stats` show."""

    played: int
    won: int
    # Rounds won in a row.
    streaks: Streaks
    # Days in a row on which a word of the daily was found.
    daily: Streaks
    # At index n, the number of rounds with n misses. Giving up counts as one miss for each life.
    by_misses: tuple[int, ...]
    # At index n, the number of those rounds that were won with n misses. The rest are `lost`.
    wins_by_misses: tuple[int, ...]
    lost: int
    # The points of all rounds together.
    score: int
    # The highest total of any run.
    best_run: int
    practice: PracticeFigures
    # The most played first.
    packs: tuple[PackTally, ...]
    # The newest first.
    recent: tuple[Result, ...]
    # For the calendar of the daily.
    days: Mapping[date, DayResult]
    today: date

    @property
    def mean_misses(self) -> float:
        total = sum(misses * rounds for misses, rounds in enumerate(self.by_misses))
        return total / (sum(self.by_misses) or 1)

    @property
    def headlines(self) -> dict[str, str]:
        """The eight main figures as text, by their labels."""
        return {
            "Score": f"{self.score:,}",
            "Played": f"{self.played:,}",
            "Won": f"{self.won:,} ({self.won / (self.played or 1):.0%})",
            "Mean misses": f"{self.mean_misses:.1f}",
            "Streak": f"{self.streaks.current:,}",
            "Best streak": f"{self.streaks.best:,}",
            "Daily streak": f"{self.daily.current:,}",
            "Best run": f"{self.best_run:,}",
        }


def statistics(store: Store, lists: Lists, now: datetime) -> Statistics:
    """Sums up all that a player has saved."""
    outcomes = store.outcomes()
    played = Counter(outcome.title for outcome in outcomes)
    won = Counter(outcome.title for outcome in outcomes if outcome.won)
    # Rounds of practice are not scored. They are many, so they are not read in full.
    scored = store.scored_results()
    in_streak = [r for r in scored if is_in_streak(r.mode, is_in_match=r.match is not None)]
    # Misses say nothing about the player where the computer dodges their guesses.
    fair = [result for result in scored if kind_of(result.mode) is not RoundKind.CHANGING_WORD]
    return Statistics(
        played=len(outcomes),
        won=won.total(),
        streaks=streaks(result.outcome == "won" for result in in_streak),
        daily=daily_streaks(scored, now.date()),
        by_misses=_histogram(result.lives if result.gave_up else result.misses for result in fair),
        wins_by_misses=_histogram(result.misses for result in fair if result.outcome == "won"),
        lost=[result.outcome for result in fair].count("lost"),
        score=sum(result.score for result in scored),
        best_run=best_run(scored),
        practice=figures_of(store, lists, now),
        packs=tuple(PackTally(pack, rounds, won[pack]) for pack, rounds in played.most_common()),
        recent=tuple(store.latest_results(_RECENT_WORDS)),
        days=day_results(scored),
        today=now.date(),
    )


def _histogram(values: Iterable[int]) -> tuple[int, ...]:
    """How often each number from 0 to the highest occurs: 0, 2, 2 gives (1, 0, 2)."""
    counts = Counter(values)
    return tuple(counts[value] for value in range(max(counts, default=-1) + 1))
