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
from hangman_textual.solver.search import MOST_WORDS, safest_letter
from hangman_textual.solver.unknown_words import UnknownWords

# Settles ties when a list is too short to say which letters are common.
_USUAL_ORDER = "eaisrntolcdupmghbyfvkwzxqj"
# In a list of mostly single words, how much likelier than all other phrases the listed must be.
_CLEARLY = 10


class Solver:
    """Plays from what a player sees, taking each of its words to be as likely as any other.

    `letters` are the keys it may guess: by default the list's, plus a-z for a Latin or empty list.
    `ruled_out`, where a method takes it, holds wrong guesses at the whole phrase.
    """

    def __init__(self, words: Iterable[str], letters: str = "") -> None:
        self._words = [word for word in words if word]
        self._given_letters = letters
        # Every round of one length opens alike, and openings are the slow moves.
        self._best_letter = lru_cache(maxsize=4096)(self._choose)
        self._learning = Lock()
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
        """A solver of the same words that guesses exactly these keys."""
        return self if set(letters) == set(self.letters) else Solver(self._words, letters)

    def prepare(self) -> None:
        """Learns how the words are spelled now, so that the first unlisted word need not wait.

        It is safe to call this in another thread.
        """
        self._unknown()

    def best_letter(
        self, pattern: str, missed: str, lives: int, ruled_out: Collection[str] = ()
    ) -> str:
        """The untried letter likeliest to win within the lives; HangmanError if none is left."""
        return self._best_letter(pattern, frozenset(missed), max(lives, 1), frozenset(ruled_out))

    def words_that_fit(
        self, pattern: str, missed: str, ruled_out: Collection[str] = ()
    ) -> list[str]:
        """The listed words or phrases that fit the whole pattern, sorted.

        When there is none, or the phrase may well be an unlisted one: the known words that fit any
        unfinished word of it, each once.
        """
        tried = {*pattern, *missed} - {BLANK}
        if entries := self._entries_that_fit(pattern, tried, ruled_out):
            return entries
        parts = set(_unfinished_words(pattern))
        found = {word for part in parts for word in self._vocabulary.matching(part, tried)}
        return sorted(_without(found, ruled_out))

    def odds(self, pattern: str, missed: str, ruled_out: Collection[str] = ()) -> dict[str, float]:
        """The chance of a hit for each untried letter, likeliest first."""
        tried = {*pattern, *missed} - {BLANK}
        entries = self._entries_that_fit(pattern, tried, ruled_out)
        odds = self._odds(entries, pattern, tried, ruled_out)
        return dict(sorted(odds.items(), key=lambda item: -item[1]))

    def _choose(
        self, pattern: str, missed: frozenset[str], lives: int, ruled_out: frozenset[str]
    ) -> str:
        """The best letter to guess next. Raises HangmanError if every letter has been tried.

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
        # No more words than lives cannot lose, since every miss rules one out.
        if lives < len(entries) <= MOST_WORDS:
            return safest_letter(entries, untried, lives)
        odds = self._odds(entries, pattern, tried, ruled_out)
        return max(odds, key=odds.__getitem__)

    def _untried(self, tried: set[str]) -> str:
        """The solver's keys that are not in `tried`, commonest first."""
        return "".join([letter for letter in self.letters if letter not in tried])

    def _entries_that_fit(
        self, pattern: str, tried: set[str], ruled_out: Collection[str]
    ) -> list[str]:
        """The listed words or phrases that fit, or none if the secret is probably not listed."""
        entries = _without(self.entries.matching(pattern, tried), ruled_out)
        return entries if entries and self._is_listed(pattern, tried, len(entries)) else []

    def _is_listed(self, pattern: str, tried: set[str], fitting: int) -> bool:
        """Whether the secret is probably one of the `fitting` listed entries that fit the pattern.

        The other possibility is an unlisted phrase made of listed words, which matters only in a
        list of mostly single words. A phrase starts out as likely to be listed as an entry is to be
        a phrase. Each possibility is then weighed by the share of its phrases of this shape that
        the guesses have left.
        """
        parts = WORD.findall(pattern)
        if len(parts) < 2:
            return True
        phrases = self._phrase_count
        singles = len(self._words) - phrases
        if phrases >= singles:
            return True
        combinations = prod(self._vocabulary.count(part, tried) for part in parts)
        if combinations <= fitting:
            return True
        all_listed = self.entries.count(self._shape(pattern), ())
        all_combinations = prod(self._vocabulary.count(self._shape(part), ()) for part in parts)
        # The two shares are cross-multiplied, so that nothing is divided by zero.
        listed_weight = phrases * fitting * all_combinations
        unlisted_weight = singles * combinations * all_listed
        return listed_weight >= _CLEARLY * unlisted_weight

    def _shape(self, pattern: str) -> str:
        """The pattern as it was before any guess, with a blank for every letter."""
        return "".join(BLANK if c in self.letter_counts else c for c in pattern)

    def _odds(
        self, entries: list[str], pattern: str, tried: set[str], ruled_out: Collection[str]
    ) -> dict[str, float]:
        """Each untried letter's chance of a hit.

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
                odds = self._unknown().odds(part, tried, untried, pattern.count(BLANK))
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

    def _unknown(self) -> UnknownWords:
        """The model that estimates unlisted words. It is learned on first use, which is slow."""
        # A question that comes during `prepare` waits for its end, and does not start again.
        with self._learning:
            if self._learned is None:
                self._learned = UnknownWords(self._single_words, self.letters)
            return self._learned


def essence(text: str) -> str:
    """Only the letters and digits of the text, which are what counts in a whole answer."""
    return "".join(filter(str.isalnum, text))


def _without(words: Iterable[str], ruled_out: Collection[str]) -> list[str]:
    """The words, less those in `ruled_out`. Spaces and punctuation are ignored in comparing."""
    wrong = set(map(essence, ruled_out))
    return [word for word in words if essence(word) not in wrong] if wrong else list(words)


def _unfinished_words(pattern: str) -> list[str]:
    """The words of the pattern that still have a blank."""
    return [part for part in WORD.findall(pattern) if BLANK in part]


def _shares(words: list[str], letters: str) -> dict[str, float]:
    """For each letter, the share of the words that have it, from 0 to 1."""
    counts = Counter(chain.from_iterable(map(set, words)))
    return {letter: counts[letter] / len(words) for letter in letters}
