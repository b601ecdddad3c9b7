"""How hard the words in play are. Easy, medium and hard are a third of them each."""

import random
from bisect import bisect_right
from functools import cache, cached_property
from typing import NamedTuple

from hangman_textual.play.options import LEVELS
from hangman_textual.play.sources.lists import Lists
from hangman_textual.play.sources.solvers import Solvers
from hangman_textual.words.packs import ratings

# Rating a word takes milliseconds, so only this many words of a long list are ranked.
_SAMPLE_SIZE = 150


class Rank(NamedTuple):
    """A word with its difficulty. Ranks sort from easy to hard."""

    difficulty: float
    word: str
    source: str


class Levels:
    """Says which level a word is, among the words that were in play when this was made."""

    def __init__(self, lists: Lists, solvers: Solvers) -> None:
        self._lists = lists
        self._solvers = solvers
        self._cached_rank = cache(self._rate)
        self._cached_ratings = cache(self._rated_in_advance)

    @cached_property
    def ranking(self) -> list[Rank]:
        """The words in play, from easy to hard. For a long list of the player's, only a sample."""
        lists = self._lists
        ranks = []
        for source in lists.sources_in_play():
            ready_ratings = self._cached_ratings(source)
            if lists.chosen:
                words = [entry.word for entry in lists.guessable_entries(source)]
            else:
                words = list(ready_ratings)
            if not ready_ratings and len(words) > _SAMPLE_SIZE:
                words = random.Random(0).sample(words, _SAMPLE_SIZE)
            ranks += [self._cached_rank(source, word) for word in words]
        return sorted(ranks)

    def level(self, source: str, word: str) -> str:
        """Returns `easy`, `medium` or `hard`, by which third of the ranking the word falls in."""
        cuts = [self.ranking[len(self.ranking) * third // 3] for third in (1, 2)]
        return LEVELS[bisect_right(cuts, self._cached_rank(source, word))]

    def _rated_in_advance(self, source: str) -> dict[str, float]:
        """The difficulty of each word of a built-in pack. Empty for any other list."""
        return ratings.difficulty(self._lists.library.pack_for(source) or "")

    def _rate(self, source: str, word: str) -> Rank:
        """A word's rank, from the table that ships with its pack or else from the solver."""
        difficulty = self._cached_ratings(source).get(word)
        if difficulty is None:
            alphabet = self._lists.load(source).alphabet_for(word)
            difficulty = self._solvers.rate(source, alphabet, word)
        return Rank(difficulty, word, source)
