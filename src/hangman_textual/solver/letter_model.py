"""A Kneser-Ney model of letter sequences, which predicts the letters of unlisted words."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from hangman_textual.solver.index import BLANK
from hangman_textual.solver.sequences import END, LONGEST_SEQUENCE, START, Sequences

# A transition that scores under this share of the best is dropped.
_NEGLIGIBLE = 0.002


class _Discount(NamedTuple):
    """A count of n is reduced by `scale * n**power`, to leave some chance for unseen letters."""

    scale: float
    power: float


# "walk", "walks" and "walked" repeat the same sequences, which inflates their counts. So large
# counts are discounted more, and most of all at the start of a word.
_DISCOUNT_AT_START = _Discount(scale=0.95, power=0.65)
_DISCOUNT_ELSEWHERE = _Discount(scale=0.8, power=0.4)


class _Prediction(NamedTuple):
    """What may follow one context. Both lists are indexed by a symbol's number.

    chances: The chance that the symbol comes next.
    contexts: The context after the symbol.
    """

    chances: list[float]
    contexts: list[str]


# One way to spell one more symbol: the context before it, its number, its chance there, and the
# context after it. It is a plain tuple, because thousands are made for each move.
_Transition = tuple[str, int, float, str]
# One position of a word: the weight of each context that reaches it, and the ways on from there.
_Position = tuple[dict[str, float], list[_Transition]]


class LetterModel:
    """Estimates the hidden letters of an unlisted word from how the listed words are spelled.

    A symbol is a letter, an apostrophe or the end of the word. A context is the last few symbols
    spelled so far, as many as the listed words give evidence for.
    """

    def __init__(self, words: Iterable[str], letters: str) -> None:
        symbols = dict.fromkeys(letters + "'" + END)
        self._numbers = {symbol: number for number, symbol in enumerate(symbols)}
        self._sequences = Sequences(words)
        self._prediction = lru_cache(maxsize=16384)(self._predict)

    def odds(
        self, pattern: str, untried: str, most_transitions: int
    ) -> tuple[dict[str, float], float]:
        """Gives each untried letter's chance of being in the word, and the pattern's own chance.

        The pattern must be of a single word. This is the forward-backward algorithm, which here
        keeps only the likeliest transitions at each position.
        """
        # For each position, the symbols that may stand there.
        places = [
            untried if shown == BLANK else shown
            for shown in pattern
            if shown == BLANK or shown in self._numbers
        ]
        places.append(END)
        weights = {START: 1.0}
        positions: list[_Position] = []
        likelihood = 1.0
        for allowed, allowed_next in pairwise([*places, END]):
            transitions = self._likeliest_transitions(
                weights, allowed, allowed_next, most_transitions
            )
            positions.append((weights, transitions))
            reached: dict[str, float] = defaultdict(float)
            for before, _, chance, after in transitions:
                reached[after] += weights[before] * chance
            total = sum(reached.values())
            likelihood *= total
            weights = {context: weight / total for context, weight in reached.items()}
        absent = self._chances_of_absence(positions, last_contexts=weights)
        return {letter: 1 - absent[self._numbers[letter]] for letter in untried}, likelihood

    def _chances_of_absence(
        self, positions: list[_Position], last_contexts: Iterable[str]
    ) -> list[float]:
        """Gives each symbol's chance of being nowhere in the word, indexed by its number.

        This is the backward pass of the forward-backward algorithm. It starts from the contexts in
        which the word may end.
        """
        absent = [1.0] * len(self._numbers)
        # For each context, how well the rest of the word can follow it.
        ahead = dict.fromkeys(last_contexts, 1.0)
        for weights, transitions in reversed(positions):
            behind: dict[str, float] = defaultdict(float)
            shares: dict[int, float] = defaultdict(float)
            for before, symbol, chance, after in transitions:
                if after in ahead:
                    behind[before] += chance * ahead[after]
                    shares[symbol] += weights[before] * chance * ahead[after]
            total = sum(shares.values())
            for symbol, share in shares.items():
                absent[symbol] *= 1 - share / total
            ahead = {context: rest / total for context, rest in behind.items()}
        return absent

    def _likeliest_transitions(
        self, weights: dict[str, float], allowed: str, allowed_next: str, most_transitions: int
    ) -> list[_Transition]:
        """Gives the likeliest ways to add one of the `allowed` symbols to a partly spelled word.

        `weights` maps each context (the last few symbols spelled) to its chance. A way is scored by
        that chance, by the symbol's chance in that context, and by the chance that one of
        `allowed_next` follows the symbol.
        """
        following = [self._numbers[symbol] for symbol in allowed_next]
        options = []
        for character in allowed:
            chances_after = self._prediction(character).chances
            chance_of_next = sum(map(chances_after.__getitem__, following))
            options.append((self._numbers[character], chance_of_next))
        rows = [(context, weight, self._prediction(context)) for context, weight in weights.items()]
        # A table with a row for each context and a column for each option, laid out flat.
        scores = [
            weight * chances[symbol] * chance_of_next
            for _, weight, (chances, _) in rows
            for symbol, chance_of_next in options
        ]
        floor = max(scores) * _NEGLIGIBLE
        cells = [cell for cell, score in enumerate(scores) if score > floor]
        cells.sort(key=scores.__getitem__, reverse=True)
        transitions = []
        for cell in cells[:most_transitions]:
            row, column = divmod(cell, len(options))
            context, _, (chances, contexts) = rows[row]
            symbol, _ = options[column]
            transitions.append((context, symbol, chances[symbol], contexts[symbol]))
        return transitions

    def _predict(self, context: str) -> _Prediction:
        """Gives the chance of each symbol after this context, by Kneser-Ney smoothing.

        The counts of what followed the context in the list are blended with the prediction for the
        same context without its first symbol.
        """
        size = len(self._numbers)
        if context:
            shorter = self._prediction(context[1:])
        else:
            shorter = _Prediction(chances=[1 / size] * size, contexts=[""] * size)
        counts = self._sequences.followers(context)
        if not counts:
            return shorter
        total = sum(counts.values())
        scale, power = _DISCOUNT_AT_START if context.startswith(START) else _DISCOUNT_ELSEWHERE
        discounted = {
            seen: (count - scale * count**power) / total for seen, count in counts.items()
        }
        unseen_share = 1 - sum(discounted.values())
        chances = [unseen_share * chance for chance in shorter.chances]
        contexts = shorter.contexts.copy()
        for character, chance in discounted.items():
            symbol = self._numbers.get(character)
            if symbol is not None:
                chances[symbol] += chance
                next_context = (context + character)[-(LONGEST_SEQUENCE - 1) :]
                contexts[symbol] = "" if character == END else next_context
        return _Prediction(chances, contexts)
