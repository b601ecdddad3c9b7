"""Evil mode's opponent: it never settles on a word, and never lies."""

import re
from collections import defaultdict
from collections.abc import Iterable
from random import Random

from hangman_textual.core import Alphabet, Game, Move, answers
from hangman_textual.solver.index import BLANK, Index

# How many of a guess's largest families are followed at each later turn.
_FAMILIES_FOLLOWED = 4
# With more words than this, looking ahead is too slow, and the largest family has room to spare.
_MOST_WORDS = 30_000


class Adversary:
    """Changes the secret before each guess, to whichever word that fits is hardest to find.

    It keeps nothing between moves, so a saved round resumes from its game alone.
    """

    def __init__(self, words: Iterable[str]) -> None:
        self._words = list(words)

    def dodge(self, game: Game, move: Move) -> str:
        """The word to make the secret just before this move, so that the move helps least.

        The word agrees with everything that the player has been shown. The game's present secret is
        only a stand-in: it is kept if it is as hard as any, and it seeds the choice among ties.
        """
        stand_in = game.alphabet.spell(game.secret)
        words = self.candidates(game)
        dice = Random(f"{stand_in} {game.tried}")
        if move.kind == "phrase":
            words = _other_than(move.value, words, game.alphabet) or words
        elif move.kind == "letter":
            families = hardest_families(words, move.value, _untried(game), game.lives_left)
            words = dice.choice(families)
        return stand_in if stand_in in words else dice.choice(words)

    def candidates(self, game: Game) -> list[str]:
        """The words that could still be the secret, sorted. The present secret is among them."""
        stand_in = game.alphabet.spell(game.secret)
        if game.outcome == "won":
            return [stand_in]
        blank = f"[{re.escape(_untried(game))}]"
        places = [blank if shown == BLANK else re.escape(shown) for shown in game.pattern]
        shape = re.compile("".join(places))
        words = list(filter(shape.fullmatch, self._words))
        for move in game.moves:
            if move.kind == "phrase":
                words = _other_than(move.value, words, game.alphabet)
        return sorted({*words, stand_in})


def _other_than(answer: str, words: list[str], alphabet: Alphabet) -> list[str]:
    """The words for which this answer is wrong, in any spelling that the game accepts."""
    return [word for word in words if not answers.matches(answer, word, alphabet)]


def _untried(game: Game) -> str:
    """The keys of the game's alphabet that have not been played, in alphabetical order."""
    tried = game.tried
    return "".join(key for key in game.alphabet.letters if key not in tried)


def hardest_families(words: list[str], letter: str, untried: str, lives: int) -> list[list[str]]:
    """The families of words that are hardest to go on with after the player guesses `letter`.

    The words are split by where they have the letter, if at all. The families that are returned
    cost a good player the most misses, counting this guess. There is always at least one.
    """
    index = Index(words, untried)
    if letter not in index.having:
        return [words]
    miss = index.everything ^ index.having[letter]
    if miss and lives == 1:
        return [index.members(miss)]
    rest = [key for key in index.having if key != letter]
    # A family that the letter completes loses on the spot, so it is the last resort.
    unfinished = 0
    for key in rest:
        unfinished |= index.having[key]
    every_family = [miss, *index.families(index.everything, letter)]
    families = [family for family in every_family if family & unfinished]
    if not families:
        return [words]
    if len(words) > _MOST_WORDS:
        return [index.members(max(families, key=int.bit_count))]
    by_misses = defaultdict(list)
    for family in families:
        first_miss = 1 if family == miss else 0
        by_misses[first_miss + _forced_misses(index, family, rest)].append(family)
    hardest = by_misses[max(by_misses)]
    # People search worse than the model does, so a much larger family is harder for them.
    largest = max(family.bit_count() for family in hardest)
    return [index.members(family) for family in hardest if 2 * family.bit_count() >= largest]


def _forced_misses(index: Index, group: int, letters: list[str]) -> int:
    """The most misses that the adversary can force with this group of words.

    The player is taken to guess, each turn, whichever of `letters` is in the most words.
    """
    if group.bit_count() < 2:
        return 0
    counts = index.letter_counts(group, letters)
    letter = max(counts, key=counts.__getitem__)
    rest = [other for other in counts if other != letter]
    miss = group ^ (group & index.having[letter])
    most = 1 + _forced_misses(index, miss, rest) if miss else 0
    # A family of n words can cost at most n - 1 misses.
    families = index.families(group, letter, larger_than=most + 1)
    families.sort(key=int.bit_count, reverse=True)
    for family in families[:_FAMILIES_FOLLOWED]:
        if family.bit_count() > most + 1:
            most = max(most, _forced_misses(index, family, rest))
    return most
