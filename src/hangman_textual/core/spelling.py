"""Finds the errors of accents, capitals and punctuation in an answer with the right letters."""

import re
import unicodedata
from typing import Literal

from hangman_textual.core.alphabet import Alphabet, tiles_of
from hangman_textual.core.answers import WAYS_TO_WRITE_OUT
from hangman_textual.core.languages import LANGUAGES

# accent: `papa` for `papá`. written_out: `schoen` for `schön`. signs: `would'nt` for `wouldn't`.
# no_capital: `february` for `February`. extra_capital: `Morgen` for `morgen`.
Slip = Literal["accent", "written_out", "signs", "no_capital", "extra_capital"]

_LIGATURES = {"œ": "oe", "æ": "ae"}
_LATIN_LENGTH_MARKS = re.compile("[\u0304\u0306]")
_CYRILLIC_STRESS_MARK = re.compile("(?<=[А-ї])[\u0300\u0301]")
_SENTENCE = re.compile(r".*(?:[!?…]|\s.*\.)[\"»”]?")


def slips(answer: str, word: str, alphabet: Alphabet, needs_capitals: bool) -> set[Slip] | None:
    """Gives the kinds of small error in the answer, such as a wrong accent or a missing capital.

    The set is empty for a right spelling. Gives None if the letters themselves differ from the
    word's. Both texts must be in NFC, with straight apostrophes.
    """
    first_may_differ = may_start_in_either_case(word)
    answer, word = normalize_spelling(answer, alphabet), normalize_spelling(word, alphabet)
    found: set[Slip] = set()
    if bare_letters(answer, alphabet) != bare_letters(word, alphabet):
        # The letters may still agree once `ö` is written as `oe`, and so on.
        for way in WAYS_TO_WRITE_OUT:
            long_answer, long_word = _written_out(answer, way), _written_out(word, way)
            if bare_letters(long_answer, alphabet) == bare_letters(long_word, alphabet):
                answer, word, found = long_answer, long_word, {"written_out"}
                break
        else:
            return None
    if _punctuation_pattern(answer) != _punctuation_pattern(word):
        found.add("signs")
    pairs = zip(_letters(answer), _letters(word), strict=True)
    for place, (given, wanted) in enumerate(pairs):
        if not is_same_letter(given, wanted, alphabet):
            found.add("accent")
        case_counts = needs_capitals and not (place == 0 and first_may_differ)
        if case_counts and given.isupper() != wanted.isupper():
            found.add("no_capital" if wanted.isupper() else "extra_capital")
    return found


def normalize_spelling(text: str, alphabet: Alphabet) -> str:
    """Keeps only what counts in a spelling: letters, digits, `'`, `-` and single spaces.

    Stress marks are removed. `œ` and `æ` become two letters, unless they are letters of the
    language's alphabet.
    """
    text = re.sub(r"[^\w\s'\u0300-\u036f-]|_", "", without_stress(text))
    text = re.sub(r" ?(['-]) ?", r"\1", " ".join(text.split()))
    own_letters = LANGUAGES[alphabet.language].alphabet.letters
    ligatures = {letter: pair for letter, pair in _LIGATURES.items() if letter not in own_letters}
    return _written_out(text, ligatures)


def without_stress(text: str) -> str:
    """Gives the text without the marks of stress that lists put on Cyrillic vowels."""
    return _CYRILLIC_STRESS_MARK.sub("", text)


def is_same_letter(given: str, wanted: str, alphabet: Alphabet) -> bool:
    """Returns True if the letter `given` is a right spelling of `wanted`, ignoring case.

    Russian may omit the dots of `ё`, and Latin may omit a vowel's length mark.
    """
    given, wanted = (alphabet.lower(letter).replace("ς", "σ") for letter in (given, wanted))
    # е is accepted for ё in any language, because a short Russian list may be taken for Belarusian.
    if given == wanted or (given, wanted) == ("е", "ё"):
        return True
    if alphabet.language == "la":
        return given == _LATIN_LENGTH_MARKS.sub("", unicodedata.normalize("NFD", wanted))
    return False


def may_start_in_either_case(word: str) -> bool:
    """Returns True if the first letter may be in either case, even when capitals are marked.

    That is so for a sentence (`Guten Morgen!`), and for a phrase that starts in lowercase and has a
    later capital (`der Hund`). It is not so for `Morgen` or `morgen`.
    """
    first_letter = next(filter(str.isalpha, word), "")
    return is_sentence(word) or (first_letter.islower() and not word.islower())


def is_sentence(text: str) -> bool:
    """Returns True for `Good morning!` and `It is late.`, but not for `New York` or `Mr.`."""
    return bool(_SENTENCE.fullmatch(text))


def bare_letters(text: str, alphabet: Alphabet) -> str:
    """Gives the letters and digits of the text, in lowercase and without accents."""
    lowercase = alphabet.lower(text).replace("ς", "σ")
    return "".join(unicodedata.normalize("NFD", letter)[0] for letter in _letters(lowercase))


def _letters(text: str) -> list[str]:
    """Gives the letters and digits of the text, each with the marks that follow it."""
    return [tile for tile in tiles_of(text) if tile[0].isalnum()]


def _punctuation_pattern(text: str) -> str:
    """Gives the text with `x` for each letter or digit: `xxxxxx'x` for `wouldn't`."""
    return "".join("x" if tile[0].isalnum() else tile for tile in tiles_of(text))


def _written_out(text: str, pairs: dict[str, str]) -> str:
    """Gives the text with each of these letters replaced by its pair: `Ö` becomes `Oe`."""
    for letter, pair in pairs.items():
        text = text.replace(letter, pair)
        if len(letter.upper()) == 1:
            text = text.replace(letter.upper(), pair.capitalize())
    return text
