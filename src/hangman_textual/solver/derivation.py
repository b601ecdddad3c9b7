"""Words that a list lacks but suggests: with walked, talked and talking, perhaps walking."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from os.path import commonprefix

_SHORTEST_STEM = 4
# A change of ending is learned for words with these last letters, and replaces no more than them.
_TAIL = 3
_LONGEST_ENDING = 4
# Relatives are sought among the next few words in alphabetical order.
_NEIGHBOURS = 6
# A change is learned only if at least this share of the words with those last letters show it.
_LEAST_SHARE = 0.1


def derived_words(ordered: list[str]) -> dict[str, float]:
    """Guesses unlisted words by changing the endings of the listed ones, which must be sorted.

    Gives each guess with its chance, and the chances add up to 1. The endings are learned from the
    list, so this works in any language.
    """
    changes = _changes_of_ending(ordered)
    known = set(ordered)
    weights: dict[str, float] = defaultdict(float)
    for word in ordered:
        for cut, ending, share in changes.get(word[-_TAIL:], ()):
            derived = word[: len(word) - cut] + ending
            if derived not in known:
                weights[derived] += share
    total = sum(weights.values())
    return {word: weight / total for word, weight in weights.items()}


def _changes_of_ending(ordered: list[str]) -> dict[str, list[tuple[int, str, float]]]:
    """Learns from sorted words which changes of ending are common, such as "ked" to "king".

    Maps a word's last letters to its changes. Each is the number of letters to cut, the ending to
    add, and a weight that is higher the more regular the change is.
    """
    seen = Counter(_changes_between_relatives(ordered))
    tails = Counter(word[-_TAIL:] for word in ordered)
    changes = defaultdict(list)
    for (tail, cut, ending), count in seen.items():
        # The first sighting is not counted, since it may be a coincidence.
        share = (count - 1) / tails[tail]
        if share >= _LEAST_SHARE:
            # A gap in a nearly regular pattern is much likelier to be a word than any other.
            changes[tail].append((cut, ending, share**2))
    return changes


def _changes_between_relatives(ordered: list[str]) -> Iterator[tuple[str, int, str]]:
    """Yields the changes of ending that turn a listed word into another with the same stem.

    Each is the first word's last letters, the number of letters cut, and the ending added. "walked"
    and "walking" give ("ked", 2, "ing") and ("ing", 3, "ed"). The words must be sorted.
    """
    # Two sorted words share as many letters as the least of the neighbours between them.
    shared = [len(commonprefix(pair)) for pair in pairwise(ordered)]  # noqa: RUF071 (not paths)
    for number, first in enumerate(ordered):
        stem = length = len(first)
        shortest = max(_SHORTEST_STEM, length - _LONGEST_ENDING)
        for other, common in enumerate(shared[number : number + _NEIGHBOURS], number + 1):
            stem = min(stem, common)
            if stem < shortest:
                break
            second = ordered[other]
            cut, added = length - stem, len(second) - stem
            if cut <= _TAIL and added <= _LONGEST_ENDING:
                yield first[-_TAIL:], cut, second[stem:]
            if added <= _TAIL:
                yield second[-_TAIL:], added, first[stem:]
