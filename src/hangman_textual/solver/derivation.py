"""Guesses words that a list lacks: "walked", "talked" and "talking" suggest "walking"."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from os.path import commonprefix

_SHORTEST_STEM = 4
# A change of ending is learned for words that share this many last letters, and cuts no more.
_TAIL_LENGTH = 3
_LONGEST_ENDING = 4
# Words with the same stem are sought among this many next words in alphabetical order.
_NEIGHBOURS = 6
# A change is learned only if at least this share of the words with those last letters show it.
_LEAST_SHARE = 0.1


def derived_words(sorted_words: list[str]) -> dict[str, float]:
    """Guesses unlisted words by changing the endings of the listed ones, which must be sorted.

    Gives each guess with its chance, and the chances add up to 1. The endings are learned from the
    list, so this works in any language.
    """
    changes = _changes_of_ending(sorted_words)
    known = set(sorted_words)
    weights: dict[str, float] = defaultdict(float)
    for word in sorted_words:
        for cut, ending, share in changes.get(word[-_TAIL_LENGTH:], ()):
            derived = word[: len(word) - cut] + ending
            if derived not in known:
                weights[derived] += share
    total = sum(weights.values())
    return {word: weight / total for word, weight in weights.items()}


def _changes_of_ending(sorted_words: list[str]) -> dict[str, list[tuple[int, str, float]]]:
    """Learns from sorted words which changes of ending are common, such as "ked" to "king".

    Maps a word's last letters to its changes. Each is the number of letters to cut, the ending to
    add, and a weight that is higher the more regular the change is.
    """
    seen = Counter(_changes_between_relatives(sorted_words))
    tails = Counter(word[-_TAIL_LENGTH:] for word in sorted_words)
    changes = defaultdict(list)
    for (tail, cut, ending), count in seen.items():
        # The first sighting is not counted, since it may be a coincidence.
        share = (count - 1) / tails[tail]
        if share >= _LEAST_SHARE:
            # The share is squared, because a change that nearly all words show is more reliable.
            changes[tail].append((cut, ending, share**2))
    return changes


def _changes_between_relatives(sorted_words: list[str]) -> Iterator[tuple[str, int, str]]:
    """Yields the changes of ending that turn a listed word into another with the same stem.

    Each is the first word's last letters, the number of letters cut, and the ending added. "walked"
    and "walking" give ("ked", 2, "ing") and ("ing", 3, "ed"). The words must be sorted.
    """
    # shared[n] is how many first letters word n shares with the next word. Words further apart
    # share the smallest such number between them.
    shared = [len(commonprefix(pair)) for pair in pairwise(sorted_words)]  # noqa: RUF071 (not paths)
    for number, first in enumerate(sorted_words):
        stem = length = len(first)
        shortest = max(_SHORTEST_STEM, length - _LONGEST_ENDING)
        for other, common in enumerate(shared[number : number + _NEIGHBOURS], number + 1):
            stem = min(stem, common)
            if stem < shortest:
                break
            second = sorted_words[other]
            cut, added = length - stem, len(second) - stem
            if cut <= _TAIL_LENGTH and added <= _LONGEST_ENDING:
                yield first[-_TAIL_LENGTH:], cut, second[stem:]
            if added <= _TAIL_LENGTH:
                yield second[-_TAIL_LENGTH:], added, first[stem:]
