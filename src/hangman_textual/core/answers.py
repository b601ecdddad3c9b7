"""Compares a typed answer with a game's secret, key by key. Case and punctuation never matter."""

import unicodedata

from hangman_textual.core.alphabet import Alphabet

# People write two letters for one that their keyboard lacks. Some do so only for the ligatures.
_LIGATURES = {"ß": "ss", "œ": "oe", "æ": "ae"}
_WRITTEN_OUT = _LIGATURES | {"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"}
WAYS_TO_WRITE_OUT = (_LIGATURES, _WRITTEN_OUT)
_TRANSLATIONS = [str.maketrans(way) for way in WAYS_TO_WRITE_OUT]


def matches(answer: str, secret: str, alphabet: Alphabet) -> bool:
    """Returns True if the answer and the secret are typed with the same keys.

    An accent that has no key of its own does not matter. Either text may have two letters in place
    of one special letter, as `Strasse` and `schoen` do.
    """
    # Compare before normalizing, which could join a letter and a loose accent into another key.
    if _keys(answer, alphabet) == _keys(secret, alphabet):
        return True
    answer = alphabet.lower(unicodedata.normalize("NFC", answer))
    secret = alphabet.lower(unicodedata.normalize("NFC", secret))
    return any(
        _keys(answer.translate(way), alphabet) == _keys(secret.translate(way), alphabet)
        for way in _TRANSLATIONS
    )


def length(text: str, alphabet: Alphabet) -> int:
    """Gives the number of letters in the text."""
    return sum(key.isalpha() for key in _keys(text, alphabet))


def fits(answer: str, secret: str, alphabet: Alphabet) -> bool:
    """Returns True if the answer has as many letters as the secret.

    A pair such as `ss` may count as one letter, if the alphabet has a key such as `ß` for it.
    """
    pairs = {pair for letter, pair in _WRITTEN_OUT.items() if letter in alphabet.letters}
    spelled = alphabet.spell(answer)
    most_extra = sum(spelled.count(pair) for pair in pairs)
    return 0 <= length(answer, alphabet) - length(secret, alphabet) <= most_extra


def _keys(text: str, alphabet: Alphabet) -> str:
    """Gives the text with each letter replaced by its key, and no spaces or punctuation."""
    return "".join(filter(str.isalnum, alphabet.spell(text)))
