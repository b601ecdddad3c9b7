"""The totals of runs."""

from collections import Counter
from collections.abc import Iterable

from hangman_textual.storage.records import Result, State


def multiplier(round_state: State) -> int:
    """Returns what a round's points are multiplied by in its run's total. It is 1 outside a run."""
    return int(round_state.get("multiplier", 1))


def best_run(results: Iterable[Result]) -> int:
    """The highest total of any run among the results, or 0 if there is none."""
    totals: Counter[int | None] = Counter()
    for result in results:
        if result.mode == "run":
            totals[result.match] += result.score * multiplier(result.state)
    return max(totals.values(), default=0)
