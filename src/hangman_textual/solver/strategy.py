"""The solver: which words fit what a player sees, and which letter to try."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import cached_property, lru_cache
from itertools import chain
from math import prod
from threading import Lock

from hangman_textual.core import ENGLISH, HangmanError
from hangman_textual.core.alphabet import script_of
from hangman_textual.solver.index import BLANK, WORD, Lexicon
from hangman_textual.solver.search import MOST_WORDS_TO_SEARCH, safest_letter
from hangman_textual.solver.unknown_words import UnknownWords

# Settles ties when a list is too short to say which letters are common.
_USUAL_ORDER = "eaisrntolcdupmghbyfvkwzxqj"
# In a list of mostly single words, the solver assumes that a phrase is listed only if that is this
# many times likelier than an unlisted phrase.
_LISTED_PHRASE_MARGIN = 10


class Solver:
    """Plays from what a player sees, taking each of its words to be as likely as any other.

    `letters` are the keys that it may guess. By default they are the letters of the words, plus a-z
    if the list is empty or in the Latin script. In the methods, `ruled_out` holds the wrong guesses
    at the whole phrase.
    """

    def __init__(self, words: Iterable[str], letters: str = "") -> None:
        self._words = [word for word in words if word]
        self._given_letters = letters
        # First moves are the slowest, and are the same for every word of one length.
        self._best_letter = lru_cache(maxsize=4096)(self._choose)
        self._learning_lock = Lock()
        self._learned: UnknownWords | None = None

    @cached_property
    def letter_counts(self) -> dict[str, int]:
        """How many of the words have each key, commonest first."""
        counts = Counter(character for word in set(self._words) for character in set(word))
        letters = set(self._given_letters or filter(script_of, counts))
        if not self._given_letters and (not letters or "Latin" in map(script_of, letters)):
            letters.update(ENGLISH.letters)

        def rank(letter: str) -> tuple[int, int, str]:
            """Sorts the commonest letter first, and ties in the usual English order."""
            usual_place = (
                _USUAL_ORDER.index(letter) if letter in _USUAL_ORDER else len(_USUAL_ORDER)
            )
            return -counts[letter], usual_place, letter

        return {letter: counts[letter] for letter in sorted(letters, key=rank)}

    @cached_property
    def letters(self) -> str:
        """The keys that the solver may guess, commonest first."""
        return "".join(self.letter_counts)

    def with_letters(self, letters: str) -> "Solver":
        """Gives a solver of the same words that guesses exactly these keys."""
        return self if set(letters) == set(self.letters) else Solver(self._words, letters)

    def prepare(self) -> None:
        """Learns how the words are spelled now, so that the first unlisted word need not wait.

        It is safe to call this in another thread.
        """
        self._unknown_words()

    def best_letter(
        self, pattern: str, missed: str, lives: int, ruled_out: Collection[str] = ()
    ) -> str:
        """Gives the untried letter that is likeliest to win the game within these lives.

        Raises HangmanError if every letter has been tried.
        """
        return self._best_letter(pattern, frozenset(missed), max(lives, 1), frozenset(ruled_out))

    def words_that_fit(
        self, pattern: str, missed: str, ruled_out: Collection[str] = ()
    ) -> list[str]:
        """Gives the listed words or phrases that fit the whole pattern, sorted.

        If there are none, or the phrase is probably not listed, it gives the single words that fit
        any unfinished word of the pattern.
        """
        tried = {*pattern, *missed} - {BLANK}
        if entries := self._entries_that_fit(pattern, tried, ruled_out):
            return entries
        parts = set(_unfinished_words(pattern))
        found = {word for part in parts for word in self._vocabulary.matching(part, tried)}
        return sorted(_without(found, ruled_out))

    def odds(self, pattern: str, missed: str, ruled_out: Collection[str] = ()) -> dict[str, float]:
        """Gives the chance of a hit for each untried letter, likeliest first."""
        tried = {*pattern, *missed} - {BLANK}
        entries = self._entries_that_fit(pattern, tried, ruled_out)
        odds = self._odds(entries, pattern, tried, ruled_out)
        return dict(sorted(odds.items(), key=lambda item: -item[1]))

    def _choose(
        self, pattern: str, missed: frozenset[str], lives: int, ruled_out: frozenset[str]
    ) -> str:
        """Gives the best letter to guess next. Raises HangmanError if every letter has been tried.

        It looks ahead if the words that fit are few enough to search, and too many to be sure of
        winning. Otherwise it takes the letter that is likeliest to hit.
        """
        tried = {*pattern, *missed} - {BLANK}
        untried = self._untried(tried)
        if not untried:
            raise HangmanError("Every letter has been tried.")
        if BLANK not in pattern:
            return untried[0]
        entries = self._entries_that_fit(pattern, tried, ruled_out)
        # Each miss rules out a word, so a search is needed only with more words than lives.
        if lives < len(entries) <= MOST_WORDS_TO_SEARCH:
            return safest_letter(entries, untried, lives)
        odds = self._odds(entries, pattern, tried, ruled_out)
        return max(odds, key=odds.__getitem__)

    def _untried(self, tried: set[str]) -> str:
        """Gives the solver's keys that are not in `tried`, commonest first."""
        return "".join([letter for letter in self.letters if letter not in tried])

    def _entries_that_fit(
        self, pattern: str, tried: set[str], ruled_out: Collection[str]
    ) -> list[str]:
        """Gives the listed entries that fit, or none if the secret is probably not listed."""
        entries = _without(self.entries.matching(pattern, tried), ruled_out)
        return entries if entries and self._is_probably_listed(pattern, tried, len(entries)) else []

    def _is_probably_listed(self, pattern: str, tried: set[str], fitting: int) -> bool:
        """Returns True if the secret is probably one of the `fitting` entries that fit it.

        The secret could instead be an unlisted phrase made of listed words. That matters only if
        the secret is a phrase and the list is mostly single words. The two are then compared:

            listed:   the list's phrases      * the share of its entries of this shape that fit
            unlisted: the list's single words * the share of their combinations that fit
        """
        parts = WORD.findall(pattern)
        if len(parts) < 2:
            return True
        phrases = self._phrase_count
        singles = len(self._words) - phrases
        if phrases >= singles:
            return True
        fitting_combinations = prod(self._vocabulary.count(part, tried) for part in parts)
        if fitting_combinations <= fitting:
            return True
        all_listed = self.entries.count(self._all_blanks(pattern), ())
        all_combinations = prod(
            self._vocabulary.count(self._all_blanks(part), ()) for part in parts
        )
        # The shares are `fitting / all_listed` and `fitting_combinations / all_combinations`. Both
        # weights are multiplied by both divisors, so that nothing is divided by zero.
        listed_weight = phrases * fitting * all_combinations
        unlisted_weight = singles * fitting_combinations * all_listed
        return listed_weight >= _LISTED_PHRASE_MARGIN * unlisted_weight

    def _all_blanks(self, pattern: str) -> str:
        """Gives the pattern as it was before any guess, with a blank for every letter."""
        return "".join(BLANK if c in self.letter_counts else c for c in pattern)

    def _odds(
        self, entries: list[str], pattern: str, tried: set[str], ruled_out: Collection[str]
    ) -> dict[str, float]:
        """Gives each untried letter's chance of a hit.

        It is the share of `entries` that have the letter. If there are none, each unfinished word
        of the pattern is estimated alone, and the chances are combined.
        """
        untried = self._untried(tried)
        if entries:
            return _shares(entries, untried)
        if not untried:
            return {}
        absent = dict.fromkeys(untried, 1.0)
        for part, repeats in Counter(_unfinished_words(pattern)).items():
            if words := _without(self._vocabulary.matching(part, tried), ruled_out):
                odds = _shares(words, untried)
            else:
                odds = self._unknown_words().odds(part, tried, untried, pattern.count(BLANK))
            for letter, chance in odds.items():
                absent[letter] *= (1 - chance) ** repeats
        return {letter: 1 - chance for letter, chance in absent.items()}

    @cached_property
    def entries(self) -> Lexicon:
        """The words and phrases as they are listed, to be searched by pattern."""
        return Lexicon(self._words, self.letters)

    @cached_property
    def _phrase_count(self) -> int:
        """How many of the entries have more than one word."""
        return sum(len(WORD.findall(entry)) > 1 for entry in self._words if not entry.isalpha())

    @cached_property
    def _single_words(self) -> list[str]:
        """The distinct words of the list, with each phrase split into its words."""
        parts = (part for entry in self._words for part in WORD.findall(entry))
        return list(dict.fromkeys(parts))

    @cached_property
    def _vocabulary(self) -> Lexicon:
        """The single words, including those of phrases, to be searched by pattern."""
        return Lexicon(self._single_words, self.letters)

    def _unknown_words(self) -> UnknownWords:
        """Gives the model that estimates unlisted words. The first call is slow: it builds it."""
        # If another thread is building the model, wait for it instead of building a second.
        with self._learning_lock:
            if self._learned is None:
                self._learned = UnknownWords(self._single_words, self.letters)
            return self._learned


def letters_and_digits(text: str) -> str:
    """Gives the text without spaces and punctuation, which do not count in an answer."""
    return "".join(filter(str.isalnum, text))


def _without(words: Iterable[str], ruled_out: Collection[str]) -> list[str]:
    """Gives the words that are not in `ruled_out`, ignoring spaces and punctuation."""
    wrong = set(map(letters_and_digits, ruled_out))
    return (
        [word for word in words if letters_and_digits(word) not in wrong] if wrong else list(words)
    )


def _unfinished_words(pattern: str) -> list[str]:
    """Gives the words of the pattern that still have a blank."""
    return [part for part in WORD.findall(pattern) if BLANK in part]


def _shares(words: list[str], letters: str) -> dict[str, float]:
    """Maps each letter to the share of the words that have it, from 0 to 1."""
    counts = Counter(chain.from_iterable(map(set, words)))
    return {letter: counts[letter] / len(words) for letter in letters}
