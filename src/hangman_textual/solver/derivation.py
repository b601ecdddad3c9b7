"""Words that a list lacks but suggests: with walked, talked and talking, perhaps walking."""

from collections import Counter, defaultdict
from os.path import commonprefix

_SHORTEST_STEM = 4
# A change of ending is learned for words with these last letters, and replaces no more than them.
_TAIL = 3
_LONGEST_ENDING = 4
# Relatives are sought among the next few words in alphabetical order.
_NEIGHBOURS = 6
_RAREST = 0.1


def derived_words(ordered: list[str]) -> dict[str, float]:
    """Unlisted words, with chances that add up to 1, from sorted ones.

    The endings are learned from the list, so any language will do.
    """
    changes = _changes_of_ending(ordered)
    known = set(ordered)
    weights: dict[str, float] = defaultdict(float)
    for word in ordered:
        for cut, ending, share in changes.get(word[-_TAIL:], ()):
            if (derived := word[: len(word) - cut] + ending) not in known:
                weights[derived] += share
    total = sum(weights.values())
    return {word: weight / total for word, weight in weights.items()}


def _changes_of_ending(ordered: list[str]) -> dict[str, list[tuple[int, str, float]]]:
    """For each tail: the letters to cut, the ending to add, and a weight for the result."""
    seen: Counter[tuple[str, int, str]] = Counter()
    for number, first in enumerate(ordered):
        for second in ordered[number + 1 : number + 1 + _NEIGHBOURS]:
            stem = len(commonprefix((first, second)))  # noqa: RUF071 (words, not paths)
            if stem < max(_SHORTEST_STEM, len(first) - _LONGEST_ENDING):
                break
            for old, new in ((first, second), (second, first)):
                if len(old) - stem <= _TAIL and len(new) - stem <= _LONGEST_ENDING:
                    seen[old[-_TAIL:], len(old) - stem, new[stem:]] += 1
    tails = Counter(word[-_TAIL:] for word in ordered)
    changes = defaultdict(list)
    for (tail, cut, ending), count in seen.items():
        # Once is chance.
        if (share := (count - 1) / tails[tail]) >= _RAREST:
            # A gap in a nearly regular pattern is much likelier to be a word than any other.
            changes[tail].append((cut, ending, share**2))
    return changes
