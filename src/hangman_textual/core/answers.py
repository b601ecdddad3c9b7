"""When a typed answer is the secret. Case, spaces and punctuation never matter."""

import unicodedata
from collections.abc import Callable

from hangman_textual.core.alphabet import Alphabet

# How people write these letters on a keyboard that lacks them.
_LIGATURES = {"ß": "ss", "œ": "oe", "æ": "ae"}
_SPELLED_OUT = _LIGATURES | {"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"}
WAYS_TO_WRITE_OUT = (_LIGATURES, _SPELLED_OUT)
_SPELLINGS = (str.maketrans(_LIGATURES), str.maketrans(_SPELLED_OUT))


def matches(answer: str, secret: str, alphabet: Alphabet) -> bool:
    """Whether the two have the same keys, so that accents without a key do not matter."""
    # As typed comes first: a mark that is apart from its letter does not change the letter's key.
    return _letters(alphabet.spell(answer)) == _letters(alphabet.spell(secret)) or _agree(
        answer, secret, alphabet, alphabet.spell
    )


def is_exact(answer: str, secret: str, alphabet: Alphabet) -> bool:
    """Whether the two have the same letters and the same accents."""
    return _agree(answer, secret, alphabet, lambda text: text.replace("ς", "σ"))


def length(text: str, alphabet: Alphabet) -> int:
    """The number of letters in text."""
    return sum(map(str.isalpha, _letters(alphabet.spell(text))))


def fits(answer: str, secret: str, alphabet: Alphabet) -> bool:
    """Whether answer can be as long as the secret, where `ss` may be `ß` if that is a key."""
    spelled, own = alphabet.spell(answer), _SPELLED_OUT.keys() & set(alphabet.letters)
    pairs = sum(map(spelled.count, {_SPELLED_OUT[letter] for letter in own}))
    return 0 <= length(answer, alphabet) - length(secret, alphabet) <= pairs


def _agree(answer: str, secret: str, alphabet: Alphabet, spell: Callable[[str], str]) -> bool:
    """Whether `spell` gives both the same letters, in one of the ways of writing them out."""
    first, second = (alphabet.lower(unicodedata.normalize("NFC", t)) for t in (answer, secret))
    return any(
        _letters(spell(first.translate(way))) == _letters(spell(second.translate(way)))
        for way in _SPELLINGS
    )


def _letters(text: str) -> str:
    """The letters and digits of text."""
    return "".join(filter(str.isalnum, text))
