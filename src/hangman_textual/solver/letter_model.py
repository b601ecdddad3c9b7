"""How words are spelled: a Kneser-Ney model of letter sequences, for words that no list holds."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from heapq import nlargest

from hangman_textual.solver.index import BLANK

ORDER = 5
DISCOUNT = 0.85
BEAM = 100
_START, _END = "\x02", "\x03"


class LetterModel:
    def __init__(self, words: Iterable[str], letters: str) -> None:
        self._symbols = letters + "'" + _END
        self._followers = _count_followers(words)
        self._next = lru_cache(maxsize=8192)(self._distribution)

    def odds(self, pattern: str, untried: str, beam: int = BEAM) -> dict[str, float]:
        """The chance that each untried letter fills a blank of one word, by forward-backward."""
        states = {self._context(_START): 1.0}
        lattice = []
        for shown in pattern + _END:
            options = untried if shown == BLANK else shown
            edges = []
            reached: dict[str, float] = defaultdict(float)
            total = sum(states.values())
            for context in nlargest(beam, states, key=states.__getitem__):
                weight, following = states[context] / total, self._next(context)
                for symbol in options:
                    chance, after = following.get(symbol) or (1.0, "")
                    reached[after] += weight * chance
                    edges.append((context, symbol, after, weight, chance))
            lattice.append((shown, edges))
            states = reached

        absent = dict.fromkeys(untried, 1.0)
        ahead: dict[str, float] = dict.fromkeys(states, 1.0)
        for shown, edges in reversed(lattice):
            behind: dict[str, float] = defaultdict(float)
            here: dict[str, float] = defaultdict(float)
            for context, symbol, after, weight, chance in edges:
                if after in ahead:
                    rest = chance * ahead[after]
                    behind[context] += rest
                    here[symbol] += weight * rest
            total = sum(here.values())
            if shown == BLANK:
                for letter, share in here.items():
                    absent[letter] *= 1 - share / total
            ahead = {context: rest / total for context, rest in behind.items()}
        return {letter: 1 - chance for letter, chance in absent.items()}

    def _distribution(self, context: str) -> dict[str, tuple[float, str]]:
        """For each symbol, its chance after this context and the context that it leads to."""
        uniform = dict.fromkeys(self._symbols, (1 / len(self._symbols), ""))
        shorter = self._next(context[1:]) if context else uniform
        counts = self._followers.get(context)
        if not counts:
            return shorter
        total = sum(counts.values())
        spare = DISCOUNT * len(counts) / total
        following = {symbol: (spare * p, after) for symbol, (p, after) in shorter.items()}
        for symbol, count in counts.items():
            if symbol in following:
                chance = following[symbol][0] + (count - DISCOUNT) / total
                following[symbol] = chance, self._context(context + symbol)
        return following

    def _context(self, text: str) -> str:
        """The longest known ending, so that spellings the model cannot tell apart share a state."""
        while text and text not in self._followers:
            text = text[1:]
        return text


def _count_followers(words: Iterable[str]) -> dict[str, dict[str, int]]:
    grams = Counter(
        marked[max(0, end - ORDER) : end]
        for marked in (_START + word + _END for word in words)
        for end in range(2, len(marked) + 1)
    )
    followers: dict[str, dict[str, int]] = defaultdict(dict)
    while grams:
        for gram, count in grams.items():
            followers[gram[:-1]][gram[-1]] = count
        # Kneser-Ney: a shorter sequence counts once for each different letter seen before it.
        grams = Counter(gram[1:] for gram in grams if len(gram) > 1)
    return dict(followers)
