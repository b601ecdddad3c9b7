"""Evil mode's opponent, which changes the secret but keeps all that the player has seen true."""

import re
from collections import defaultdict
from collections.abc import Iterable
from random import Random

from hangman_textual.core import Alphabet, Game, Move, answers
from hangman_textual.solver.index import BLANK, Index

# How many of a guess's largest families are followed at each later turn.
_FAMILIES_FOLLOWED = 4
# With more words than this, looking ahead is too slow, so the largest family is taken.
_MOST_WORDS_TO_SEARCH = 30_000


class Adversary:
    """Changes the secret before each guess, to whichever word that fits is hardest to find.

    It keeps nothing between moves, so a saved round resumes from its game alone.
    """

    def __init__(self, words: Iterable[str]) -> None:
        self._words = list(words)

    def dodge(self, game: Game, move: Move) -> str:
        """Chooses a new secret just before this move, so that the move helps the player least.

        The word agrees with everything that the player has been shown. The current secret is kept
        if it is as hard as any other. Ties are broken at random, with a seed taken from the game.
        """
        current_secret = game.alphabet.spell(game.secret)
        words = self.candidates(game)
        random = Random(f"{current_secret} {game.tried}")
        if move.kind == "phrase":
            words = _other_than(move.value, words, game.alphabet) or words
        elif move.kind == "letter":
            families = hardest_families(words, move.value, _untried(game), game.lives_left)
            words = random.choice(families)
        return current_secret if current_secret in words else random.choice(words)

    def candidates(self, game: Game) -> list[str]:
        """Gives the sorted words that could still be the secret, including the current one."""
        current_secret = game.alphabet.spell(game.secret)
        if game.outcome == "won":
            return [current_secret]
        blank = f"[{re.escape(_untried(game))}]"
        places = [blank if shown == BLANK else re.escape(shown) for shown in game.pattern]
        word_pattern = re.compile("".join(places))
        words = list(filter(word_pattern.fullmatch, self._words))
        for move in game.moves:
            if move.kind == "phrase":
                words = _other_than(move.value, words, game.alphabet)
        return sorted({*words, current_secret})


def _other_than(answer: str, words: list[str], alphabet: Alphabet) -> list[str]:
    """Gives the words that this answer does not match, in any spelling that a game accepts."""
    return [word for word in words if not answers.matches(answer, word, alphabet)]


def _untried(game: Game) -> str:
    """Gives the keys that have not been played, in alphabetical order."""
    tried = game.tried
    return "".join(key for key in game.alphabet.letters if key not in tried)


def hardest_families(words: list[str], letter: str, untried: str, lives: int) -> list[list[str]]:
    """Gives the sets of words that are hardest for a player who guesses `letter` next.

    The words are split into families by where they have the letter, if at all. The families that
    are returned cost a good player the most misses, counting this guess. There is always at least
    one.
    """
    index = Index(words, untried)
    if letter not in index.with_letter:
        return [words]
    without_letter = index.all_words ^ index.with_letter[letter]
    if without_letter and lives == 1:
        # A miss now ends the game.
        return [index.words_in(without_letter)]
    rest = [key for key in index.with_letter if key != letter]
    # The player wins at once if the letter completes the word, so such families are avoided.
    unfinished = 0
    for key in rest:
        unfinished |= index.with_letter[key]
    every_family = [without_letter, *index.families(index.all_words, letter)]
    families = [family for family in every_family if family & unfinished]
    if not families:
        return [words]
    if len(words) > _MOST_WORDS_TO_SEARCH:
        return [index.words_in(max(families, key=int.bit_count))]
    by_misses = defaultdict(list)
    for family in families:
        first_miss = 1 if family == without_letter else 0
        by_misses[first_miss + _forced_misses(index, family, rest)].append(family)
    hardest = by_misses[max(by_misses)]
    # People find a much larger family harder, so those under half the largest size are dropped.
    largest = max(family.bit_count() for family in hardest)
    return [index.words_in(family) for family in hardest if 2 * family.bit_count() >= largest]


def _forced_misses(index: Index, bitset: int, letters: list[str]) -> int:
    """Gives the most misses that changing the secret among the bitset's words can cause.

    It assumes that the player always guesses whichever of `letters` is in the most words.
    """
    if bitset.bit_count() < 2:
        return 0
    counts = index.letter_counts(bitset, letters)
    letter = max(counts, key=counts.__getitem__)
    rest = [other for other in counts if other != letter]
    without_letter = bitset ^ (bitset & index.with_letter[letter])
    most = 1 + _forced_misses(index, without_letter, rest) if without_letter else 0
    # A family of n words can cost at most n - 1 misses.
    families = index.families(bitset, letter, larger_than=most + 1)
    families.sort(key=int.bit_count, reverse=True)
    for family in families[:_FAMILIES_FOLLOWED]:
        if family.bit_count() > most + 1:
            most = max(most, _forced_misses(index, family, rest))
    return most
