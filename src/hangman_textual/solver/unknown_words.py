"""Estimates which letters are in a word that the solver's list does not have."""

from hangman_textual.solver.compounds import Compounds
from hangman_textual.solver.derivation import derived_words
from hangman_textual.solver.index import Lexicon
from hangman_textual.solver.letter_model import LetterModel

# The chance, before any guess, that an unlisted word is a listed one with another ending,
# or a listed one after a common beginning.
_DERIVED_SHARE = 0.2
_COMPOUND_SHARE = 0.1
# The letter model keeps this many transitions a position, and fewer when there are many blanks.
_TRANSITIONS_A_POSITION = 150
_TRANSITIONS_A_MOVE = 1500
# A longer list is sampled, to bound the time and memory that learning takes.
_MOST_WORDS_TO_LEARN = 100_000


class UnknownWords:
    """Estimates the letters of a word that is not listed.

    It blends three guesses: a listed word with another ending, a compound that ends in a listed
    word, and any word that is spelled the way the listed ones are.
    """

    def __init__(self, words: list[str], letters: str) -> None:
        sample = sorted(words[:: 1 + len(words) // _MOST_WORDS_TO_LEARN])
        self._model = LetterModel(sample, letters)
        self._derived_chances = derived_words(sample)
        self._derived = Lexicon(self._derived_chances, letters)
        self._compounds = Compounds(sample, letters)

    def odds(self, pattern: str, tried: set[str], untried: str, blanks: int) -> dict[str, float]:
        """Gives each untried letter's chance of being in the one word that `pattern` shows.

        `blanks` is the number of blanks in the whole phrase. With many, the search is narrower, so
        that a move takes no longer.
        """
        most_transitions = min(_TRANSITIONS_A_POSITION, 1 + _TRANSITIONS_A_MOVE // blanks)
        odds, likelihood = self._model.odds(pattern, untried, most_transitions)
        total = (1 - _DERIVED_SHARE - _COMPOUND_SHARE) * likelihood
        weights = {letter: total * chance for letter, chance in odds.items()}
        for word in self._derived.matching(pattern, tried):
            weight = _DERIVED_SHARE * self._derived_chances[word]
            total += weight
            for letter in weights.keys() & word:
                weights[letter] += weight
        for fit, shares in self._compounds.matching(pattern, tried, untried):
            total += _COMPOUND_SHARE * fit
            for letter, share in shares.items():
                weights[letter] += _COMPOUND_SHARE * fit * share
        # For a very long word the total underflows to 0, and the letter model is used alone.
        return {letter: weight / total for letter, weight in weights.items()} if total else odds
