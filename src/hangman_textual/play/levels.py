"""Which words of a list are easy, medium and hard: a third of it each."""

import random
from bisect import bisect_right
from collections.abc import Callable
from functools import cache
from pathlib import Path

from hangman_textual.play.brains import Brains
from hangman_textual.play.options import LEVELS
from hangman_textual.play.shelf import Shelf
from hangman_textual.words import builtin

_SCORES = Path(builtin.__file__).with_name("data") / "difficulty.tsv"
# Rating a word takes milliseconds, so a long list is cut at the thirds of a sample.
_SAMPLE = 150


def level_finder(shelf: Shelf, brains: Brains) -> Callable[[str, str], str]:
    """A function from a source and its word to the level, among the words now in play."""
    known = builtin_scores()

    @cache
    def rank(source: str, word: str) -> tuple[float, str]:
        score = known.get(source, {}).get(word)
        if score is None:
            score = brains.rate(source, shelf.load(source).alphabet_for(word), word)
        return score, word

    ranks = []
    for source in shelf.sources():
        words = list(known.get(source) or (entry.word for entry in shelf.load(source).entries))
        if source not in known and len(words) > _SAMPLE:
            words = random.Random(0).sample(words, _SAMPLE)
        ranks += [rank(source, word) for word in words]
    ranks.sort()
    cuts = [ranks[len(ranks) * third // 3] for third in (1, 2)]
    return lambda source, word: LEVELS[bisect_right(cuts, rank(source, word))]


@cache
def builtin_scores() -> dict[str, dict[str, float]]:
    scores: dict[str, dict[str, float]] = {}
    for line in _SCORES.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            pack, word, score = line.split("\t")
            scores.setdefault(pack, {})[word] = float(score)
    return scores
