"""Words made of a common beginning and a listed word: un + pack, book + case."""

from collections import Counter
from collections.abc import Iterator

from hangman_textual.solver.index import Lexicon

_HEAD_LENGTHS = range(2, 8)
_SHORTEST_TAIL = 3
# Each further letter makes a word this much less likely to end a compound.
_WEIGHT_PER_LETTER = 0.6


class Compounds:
    """Estimates letters for an unlisted word that is a head, such as "un", plus a listed tail.

    The heads are learned from the list, so this works in any language.
    """

    def __init__(self, words: list[str], letters: str) -> None:
        tails = dict.fromkeys(word for word in words if len(word) >= _SHORTEST_TAIL)
        head_counts = Counter(
            word[:cut] for word in words for cut in _HEAD_LENGTHS if word[cut:] in tails
        )
        # A head that is seen only once may be a coincidence.
        self._weights = {head: count - 1 for head, count in head_counts.items() if count > 1}
        tails_weight = sum(_WEIGHT_PER_LETTER ** len(tail) for tail in tails)
        self._total_weight = sum(self._weights.values()) * tails_weight
        self._heads = Lexicon(self._weights, letters)
        self._tails = Lexicon(tails, letters)

    def matching(
        self, pattern: str, tried: set[str], untried: str
    ) -> Iterator[tuple[float, dict[str, float]]]:
        """Yields a pair for each way to cut the pattern into a known beginning and a listed word.

        The pair is the chance that a compound fits the pattern with that cut, and each untried
        letter's chance of being in such a compound.
        """
        for cut in _HEAD_LENGTHS:
            tail = pattern[cut:]
            index = self._tails.index(len(tail))
            tails = index.matching(tail, tried)
            heads = self._heads.matching(pattern[:cut], tried) if tails else []
            if not heads:
                continue
            heads_weight = sum(self._weights[head] for head in heads)
            tail_count = tails.bit_count()
            # For each letter, the weight of the heads that do not have it.
            lacking = dict.fromkeys(untried, heads_weight)
            for head in heads:
                for letter in lacking.keys() & head:
                    lacking[letter] -= self._weights[head]
            odds = {}
            for letter in untried:
                in_tail = (tails & index.with_letter.get(letter, 0)).bit_count() / tail_count
                not_in_head = lacking[letter] / heads_weight
                odds[letter] = 1 - not_in_head * (1 - in_tail)
            weight = heads_weight * tail_count * _WEIGHT_PER_LETTER ** len(tail)
            yield weight / self._total_weight, odds
