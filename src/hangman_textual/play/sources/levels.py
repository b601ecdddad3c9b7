"""How hard the words in play are. Easy, medium and hard are a third of them each."""

import random
from bisect import bisect_right
from functools import cache, cached_property
from typing import NamedTuple

from hangman_textual.play.options import LEVELS
from hangman_textual.play.sources.lists import Lists
from hangman_textual.play.sources.solvers import Solvers
from hangman_textual.words import ratings

# Rating a word takes milliseconds, so a long list is known by a sample.
_SAMPLE = 150


class Rank(NamedTuple):
    """Sorts from easy to hard."""

    difficulty: float
    word: str
    source: str


class Levels:
    """Holds for the words that were in play when it was made."""

    def __init__(self, lists: Lists, solvers: Solvers) -> None:
        self._lists, self._solvers = lists, solvers
        self._rank = cache(self._rate)
        self._known = cache(lambda source: ratings.difficulty(lists.library.pack_for(source) or ""))

    @cached_property
    def ranking(self) -> list[Rank]:
        """Every word of the built-in packs or of a short list, and a sample of a long one."""
        lists = self._lists
        ranks = []
        for source in lists.sources():
            known = self._known(source)
            if lists.chosen:
                words = [entry.word for entry in lists.guessable_entries(source)]
            else:
                words = list(known)
            if not known and len(words) > _SAMPLE:
                words = random.Random(0).sample(words, _SAMPLE)
            ranks += [self._rank(source, word) for word in words]
        return sorted(ranks)

    def level(self, source: str, word: str) -> str:
        cuts = [self.ranking[len(self.ranking) * third // 3] for third in (1, 2)]
        return LEVELS[bisect_right(cuts, self._rank(source, word))]

    def _rate(self, source: str, word: str) -> Rank:
        difficulty = self._known(source).get(word)
        if difficulty is None:
            alphabet = self._lists.load(source).alphabet_for(word)
            difficulty = self._solvers.rate(source, alphabet, word)
        return Rank(difficulty, word, source)
