"""How words are spelled: a Kneser-Ney model of letter sequences, for words that no list holds."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from hangman_textual.solver.index import BLANK
from hangman_textual.solver.sequences import END, ORDER, START, Sequences

# A step that scores under this share of the best is dropped.
_NEGLIGIBLE = 0.002


class _Next(NamedTuple):
    """For each symbol in turn: its chance after some context, and the context it leads to."""

    chances: list[float]
    contexts: list[str]


# A context, a symbol's number, its chance there, and the context that it leads to.
_Step = tuple[str, int, float, str]


class LetterModel:
    """A context is the longest known ending of what is spelled so far."""

    def __init__(self, words: Iterable[str], letters: str) -> None:
        self._numbers = {c: n for n, c in enumerate(dict.fromkeys(letters + "'" + END))}
        self._sequences = Sequences(words)
        self._next = lru_cache(maxsize=16384)(self._predict)

    def odds(self, pattern: str, untried: str, beam: int) -> tuple[dict[str, float], float]:
        """By forward-backward: each untried letter's chance to fill a blank of this one word,
        and the chance that a word would fit the pattern at all.
        """
        places = [untried if c == BLANK else c for c in pattern if c in self._numbers or c == BLANK]
        places.append(END)
        weights = {START: 1.0}
        lattice, likelihood = [], 1.0
        for here, coming in pairwise([*places, END]):
            steps = self._likeliest_steps(weights, here, coming, beam)
            lattice.append((weights, steps))
            reached: dict[str, float] = defaultdict(float)
            for before, _, chance, after in steps:
                reached[after] += weights[before] * chance
            total = sum(reached.values())
            likelihood *= total
            weights = {context: weight / total for context, weight in reached.items()}

        absent = [1.0] * len(self._numbers)
        ahead = dict.fromkeys(weights, 1.0)
        for weights, steps in reversed(lattice):
            behind: dict[str, float] = defaultdict(float)
            shares: dict[int, float] = defaultdict(float)
            for before, symbol, chance, after in steps:
                if after in ahead:
                    behind[before] += chance * ahead[after]
                    shares[symbol] += weights[before] * chance * ahead[after]
            total = sum(shares.values())
            for symbol, share in shares.items():
                absent[symbol] *= 1 - share / total
            ahead = {context: rest / total for context, rest in behind.items()}
        return {letter: 1 - absent[self._numbers[letter]] for letter in untried}, likelihood

    def _likeliest_steps(
        self, weights: dict[str, float], here: str, coming: str, beam: int
    ) -> list[_Step]:
        """Ways to spell one more symbol, judged also by how well what is coming can follow it."""
        following = [self._numbers[c] for c in coming]
        options = [
            (self._numbers[c], sum(map(self._next(c).chances.__getitem__, following))) for c in here
        ]
        rows = [(context, weight, self._next(context)) for context, weight in weights.items()]
        scores = [
            weight * chances[symbol] * promise
            for _, weight, (chances, _) in rows
            for symbol, promise in options
        ]
        floor = max(scores) * _NEGLIGIBLE
        places = [place for place, score in enumerate(scores) if score > floor]
        steps = []
        for place in sorted(places, key=scores.__getitem__, reverse=True)[:beam]:
            context, _, (chances, contexts) = rows[place // len(options)]
            symbol = options[place % len(options)][0]
            steps.append((context, symbol, chances[symbol], contexts[symbol]))
        return steps

    def _predict(self, context: str) -> _Next:
        size = len(self._numbers)
        shorter = self._next(context[1:]) if context else _Next([1 / size] * size, [""] * size)
        counts = self._sequences.followers(context)
        if not counts:
            return shorter
        total = sum(counts.values())
        # Inflections repeat their stem's sequences, so large counts are discounted more,
        # and most at the start of a word, where every member of a family counts.
        scale, power = (0.95, 0.65) if context.startswith(START) else (0.8, 0.4)
        kept = {c: (count - scale * count**power) / total for c, count in counts.items()}
        spare = 1 - sum(kept.values())
        chances, contexts = [spare * chance for chance in shorter.chances], shorter.contexts.copy()
        for character, chance in kept.items():
            if (symbol := self._numbers.get(character)) is not None:
                chances[symbol] += chance
                contexts[symbol] = "" if character == END else (context + character)[1 - ORDER :]
        return _Next(chances, contexts)
