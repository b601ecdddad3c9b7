"""Figures computed from the recorded rounds."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from hangman_textual.storage.records import Result

_RECENT = 20


class Streaks(NamedTuple):
    current: int
    best: int


class PackTally(NamedTuple):
    pack: str
    played: int
    won: int


class Statistics(NamedTuple):
    """`by_misses[n]` is the number of rounds with n misses. `recent` has the newest first."""

    played: int
    won: int
    streaks: Streaks
    daily: Streaks
    by_misses: tuple[int, ...]
    packs: tuple[PackTally, ...]
    recent: tuple[Result, ...]

    @property
    def mean_misses(self) -> float:
        return sum(n * rounds for n, rounds in enumerate(self.by_misses)) / (self.played or 1)

    @property
    def headlines(self) -> dict[str, str]:
        return {
            "Played": f"{self.played:,}",
            "Won": f"{self.won:,} ({self.won / (self.played or 1):.0%})",
            "Streak": f"{self.streaks.current:,}",
            "Best": f"{self.streaks.best:,}",
            "Daily streak": f"{self.daily.current:,}",
            "Mean misses": f"{self.mean_misses:.1f}",
        }


def statistics(results: Sequence[Result], today: date) -> Statistics:
    played = Counter(result.title for result in results)
    won = Counter(result.title for result in results if result.outcome == "won")
    misses = Counter(result.misses for result in results)
    return Statistics(
        played=len(results),
        won=won.total(),
        streaks=_streaks(result.outcome == "won" for result in results),
        daily=daily_streaks(results, today),
        by_misses=tuple(misses[n] for n in range(max(misses, default=-1) + 1)),
        packs=tuple(PackTally(pack, n, won[pack]) for pack, n in played.most_common()),
        recent=tuple(reversed(results[-_RECENT:])),
    )


def daily_streaks(results: Iterable[Result], today: date) -> Streaks:
    """Days won in a row. Today does not break the streak until it is lost or gone."""
    won = {date.fromisoformat(r.day).toordinal(): r.outcome == "won" for r in results if r.day}
    last = max([today.toordinal() - 1, *won])
    return _streaks(won.get(day, False) for day in range(min(won, default=last), last + 1))


def _streaks(wins: Iterable[bool]) -> Streaks:
    current = best = 0
    for win in wins:
        current = current + 1 if win else 0
        best = max(best, current)
    return Streaks(current, best)
