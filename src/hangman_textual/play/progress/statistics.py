"""Figures computed from the recorded rounds."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from typing import NamedTuple

from hangman_textual.learning.following import Following
from hangman_textual.learning.schedule import Schedule, practice_day
from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.modes import kind_of
from hangman_textual.play.progress.streaks import Streaks, daily_streaks, is_in_streak, streaks
from hangman_textual.play.sources.lists import Lists
from hangman_textual.storage.records import Result

_RECENT = 20
_HARDEST = 10


class PackTally(NamedTuple):
    pack: str
    played: int
    won: int


class Progress(NamedTuple):
    title: str
    known: int
    total: int

    def __str__(self) -> str:
        return f"{self.known:,} of {self.total:,} known"


class PracticeFigures(NamedTuple):
    """Each word of the schedule is `learning` or `known`, and either may be due.

    `hardest` has words with the number of their rounds that went wrong.
    """

    learning: int
    known: int
    due_words: tuple[str, ...]
    lists: tuple[Progress, ...]
    hardest: tuple[tuple[str, int], ...]

    @property
    def due(self) -> int:
        return len(self.due_words)


class Statistics(NamedTuple):
    """`by_misses[n]` is the number of rounds with n misses, where giving up misses with every life.

    `wins_by_misses` and `lost` share out the same rounds. `recent` has the newest first.
    """

    played: int
    won: int
    streaks: Streaks
    daily: Streaks
    by_misses: tuple[int, ...]
    wins_by_misses: tuple[int, ...]
    lost: int
    score: int
    best_run: int
    practice: PracticeFigures
    packs: tuple[PackTally, ...]
    recent: tuple[Result, ...]

    @property
    def mean_misses(self) -> float:
        misses = sum(n * rounds for n, rounds in enumerate(self.by_misses))
        return misses / (sum(self.by_misses) or 1)

    @property
    def headlines(self) -> dict[str, str]:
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
    played = Counter(result.title for result in results)
    won = Counter(result.title for result in results if result.outcome == "won")
    scored = [result for result in results if result.is_scored]
    ordinary = [result for result in scored if kind_of(result.mode) is not RoundKind.SHIFTING]
    return Statistics(
        played=len(results),
        won=won.total(),
        streaks=streaks(r.outcome == "won" for r in scored if is_in_streak(r.mode)),
        daily=daily_streaks(results, now.date()),
        by_misses=_histogram(r.lives if r.gave_up else r.misses for r in ordinary),
        wins_by_misses=_histogram(r.misses for r in ordinary if r.outcome == "won"),
        lost=[result.outcome for result in ordinary].count("lost"),
        score=sum(result.score for result in results),
        best_run=best_run(results),
        practice=_practice(results, lists, practice_day(now)),
        packs=tuple(PackTally(pack, n, won[pack]) for pack, n in played.most_common()),
        recent=tuple(reversed(results[-_RECENT:])),
    )


def best_run(results: Iterable[Result]) -> int:
    """The highest score of a match. The run is the only one whose rounds count."""
    scores = Counter[int]()
    for result in results:
        if result.match is not None:
            scores[result.match] += result.score
    return max(scores.values(), default=0)


def _histogram(values: Iterable[int]) -> tuple[int, ...]:
    counts = Counter(values)
    return tuple(counts[n] for n in range(max(counts, default=-1) + 1))


def _practice(results: Sequence[Result], lists: Lists, today: date) -> PracticeFigures:
    words = Following(lists, Schedule().update(results, today)).words()
    sizes = {r.source: r.state["list_size"] for r in results if "list_size" in r.state}
    in_practice = {source for word in words for source in word.sources}
    known = Counter(word.latest.source for word in words if word.is_known)
    titles = {result.source: result.title for result in results}
    still_hard = [word for word in words if word.lapses and not word.is_known]
    still_hard.sort(key=lambda word: (-word.lapses, word.gap))
    return PracticeFigures(
        learning=len(words) - known.total(),
        known=known.total(),
        due_words=tuple(word.latest.secret for word in words if not word.days_until_due(today)),
        lists=tuple(
            Progress(titles[source], min(known[source], size), size)
            for source, size in sizes.items()
            if source in in_practice
        ),
        hardest=tuple((word.latest.secret, word.lapses) for word in still_hard[:_HARDEST]),
    )
