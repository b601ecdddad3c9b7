"""The player's statistics, computed from their finished rounds."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from typing import NamedTuple

from hangman_textual.learning.following import Following
from hangman_textual.learning.schedule import Schedule, practice_day
from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.modes import kind_of
from hangman_textual.play.progress.days import DayResult, daily_streaks, day_results
from hangman_textual.play.progress.runs import best_run
from hangman_textual.play.progress.streaks import Streaks, is_in_streak, streaks
from hangman_textual.play.sources.lists import Lists
from hangman_textual.storage.records import Result

_RECENT_WORDS = 20
_HARDEST_WORDS = 10


class PackTally(NamedTuple):
    """The rounds played and won on one list, which `pack` names by its title."""

    pack: str
    played: int
    won: int


class ListProgress(NamedTuple):
    """How many of a list's words the player knows, by the practice schedule."""

    title: str
    known: int
    total: int

    def __str__(self) -> str:
        return f"{self.known:,} of {self.total:,} known"


class PracticeFigures(NamedTuple):
    """Where practice stands. Each of its words is `learning` or `known`, and either may be due."""

    learning: int
    known: int
    due_words: tuple[str, ...]
    lists: tuple[ListProgress, ...]
    # The words that are not yet known, each with the number of its rounds that went wrong.
    hardest: tuple[tuple[str, int], ...]

    @property
    def due(self) -> int:
        return len(self.due_words)


class Statistics(NamedTuple):
    """All that the Statistics screen and `hangman stats` show."""

    played: int
    won: int
    # Rounds won in a row, and days in a row on which a word of the daily was found.
    streaks: Streaks
    daily: Streaks
    # At index n, the number of rounds with n misses. Giving up misses with every life.
    by_misses: tuple[int, ...]
    # The same rounds again: the wins by their misses, and the number of losses.
    wins_by_misses: tuple[int, ...]
    lost: int
    score: int
    # In points.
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


def statistics(results: Sequence[Result], lists: Lists, now: datetime) -> Statistics:
    """Sums up the results, which have the oldest first."""
    played = Counter(result.title for result in results)
    won = Counter(result.title for result in results if result.outcome == "won")
    scored = [result for result in results if result.is_scored]
    in_streak = [r for r in scored if is_in_streak(r.mode, is_in_match=r.match is not None)]
    # Misses say nothing about the player where the computer dodges their guesses.
    fair = [result for result in scored if kind_of(result.mode) is not RoundKind.SHIFTING]
    return Statistics(
        played=len(results),
        won=won.total(),
        streaks=streaks(result.outcome == "won" for result in in_streak),
        daily=daily_streaks(results, now.date()),
        by_misses=_histogram(result.lives if result.gave_up else result.misses for result in fair),
        wins_by_misses=_histogram(result.misses for result in fair if result.outcome == "won"),
        lost=[result.outcome for result in fair].count("lost"),
        score=sum(result.score for result in results),
        best_run=best_run(results),
        practice=_practice_figures(results, lists, practice_day(now)),
        packs=tuple(PackTally(pack, rounds, won[pack]) for pack, rounds in played.most_common()),
        recent=tuple(reversed(results[-_RECENT_WORDS:])),
        days=day_results(results),
        today=now.date(),
    )


def _histogram(values: Iterable[int]) -> tuple[int, ...]:
    """How often each number from 0 to the highest occurs: 0, 2, 2 gives (1, 0, 2)."""
    counts = Counter(values)
    return tuple(counts[value] for value in range(max(counts, default=-1) + 1))


def _practice_figures(results: Sequence[Result], lists: Lists, today: date) -> PracticeFigures:
    """Replays the results into a practice schedule, and counts its words."""
    words = Following(lists, Schedule().update(results, today)).words()
    # A practice round records the size of its list. The latest of each list is used.
    latest_of_list = {result.source: result for result in results if "list_size" in result.state}
    sources_in_practice = {source for word in words for source in word.sources}
    known = Counter(word.latest.source for word in words if word.is_known)
    progress = []
    for source, result in latest_of_list.items():
        if source in sources_in_practice:
            size = result.state["list_size"]
            progress.append(ListProgress(result.title, min(known[source], size), size))
    still_hard = [word for word in words if word.lapses and not word.is_known]
    still_hard.sort(key=lambda word: (-word.lapses, word.gap))
    return PracticeFigures(
        learning=len(words) - known.total(),
        known=known.total(),
        due_words=tuple(word.latest.secret for word in words if not word.days_until_due(today)),
        lists=tuple(progress),
        hardest=tuple((word.latest.secret, word.lapses) for word in still_hard[:_HARDEST_WORDS]),
    )
