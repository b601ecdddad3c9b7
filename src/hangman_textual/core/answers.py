"""Compares a typed answer with a game's secret, key by key. Case and punctuation never matter."""

import unicodedata

from hangman_textual.core.alphabet import Alphabet

# How people write letters that their keyboard lacks. Some write out only the first three.
_LIGATURES = {"ß": "ss", "œ": "oe", "æ": "ae"}
_WRITTEN_OUT = _LIGATURES | {"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"}
WAYS_TO_WRITE_OUT = (_LIGATURES, _WRITTEN_OUT)
_TRANSLATIONS = [str.maketrans(way) for way in WAYS_TO_WRITE_OUT]


def matches(answer: str, secret: str, alphabet: Alphabet) -> bool:
    """Whether the two are typed with the same keys, so an accent with no key does not matter.

    Either may write a letter out, as `Strasse` and `schoen` do.
    """
    # As typed comes first: a mark that is apart from its letter does not change the letter's key.
    if _keys(answer, alphabet) == _keys(secret, alphabet):
        return True
    answer = alphabet.lower(unicodedata.normalize("NFC", answer))
    secret = alphabet.lower(unicodedata.normalize("NFC", secret))
    return any(
        _keys(answer.translate(way), alphabet) == _keys(secret.translate(way), alphabet)
        for way in _TRANSLATIONS
    )


def length(text: str, alphabet: Alphabet) -> int:
    """The number of letters in the text."""
    return sum(key.isalpha() for key in _keys(text, alphabet))


def fits(answer: str, secret: str, alphabet: Alphabet) -> bool:
    """Whether the answer can be as long as the secret, where `ss` may be `ß` if that is a key."""
    pairs = {pair for letter, pair in _WRITTEN_OUT.items() if letter in alphabet.letters}
    spelled = alphabet.spell(answer)
    most_extra = sum(spelled.count(pair) for pair in pairs)
    return 0 <= length(answer, alphabet) - length(secret, alphabet) <= most_extra


def _keys(text: str, alphabet: Alphabet) -> str:
    """The key of each letter of the text, and its digits."""
    return "".join(filter(str.isalnum, alphabet.spell(text)))
