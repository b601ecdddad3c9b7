"""Sets how much of a file is sampled, and what "some", "most" and "nearly all" of it mean."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

# A file is judged by its start: this many rows, cut to this many columns and characters.
SAMPLE_ROWS = 500
SAMPLE_COLUMNS = 100
SAMPLE_CHARACTERS = 1000
# Titles, notes and the header are looked for in this many rows.
TOP_ROWS = 20
# It takes this many examples to show a pattern.
SEVERAL = 3
# This many words are enough to judge by their spelling alone.
MANY = 10


def share(answers: Iterable[object]) -> float:
    """Gives the fraction of the answers that are true, or 0 if there are no answers."""
    truths = list(map(bool, answers))
    return truths.count(True) / max(len(truths), 1)


def some(answers: Iterable[object]) -> bool:
    """Returns True if at least a fifth of the answers are true."""
    return share(answers) >= 0.2


def most(answers: Iterable[object]) -> bool:
    """Returns True if at least half of the answers are true. False if there are no answers."""
    return share(answers) >= 0.5


def nearly_all(answers: Iterable[object]) -> bool:
    """Returns True if at least three quarters of the answers are true.

    False if there are no answers.
    """
    return share(answers) >= 0.75


def counts_up(numbers: Sequence[int]) -> bool:
    """Returns True for 1, 2, 3..., even if it skips a number or starts again now and then."""
    return most(following == number + 1 for number, following in pairwise(numbers))


def evenly_spaced(texts: Sequence[str], enough: int = 100) -> Sequence[str]:
    """Picks roughly `enough` of the texts, at even steps from the first to the last."""
    step = len(texts) // enough
    if step % 2 == 0:  # an even step would see only one of two kinds of line that alternate
        step += 1
    return texts[::step]
