"""An alphabet: its keys, and which key reveals which character."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

SCRIPTS = ("Latin", "Cyrillic", "Greek")
# Turkish and Azerbaijani have two letters i: dotted (i, İ) and dotless (ı, I).
_DOTLESS_LANGUAGES = ("tr", "az")
# Older Romanian keyboards and fonts have a cedilla for the comma below.
_ROMANIAN = str.maketrans("şţ", "șț")


class Alphabet(NamedTuple):
    """The keys of one language's keyboard, and which key reveals which character.

    language: The language's code, such as "en".
    letters: The lowercase keys, in alphabetical order. A key that is in no row is an extra key,
        which a word list needs and its language lacks.
    rows: The keys in the rows of the language's usual keyboard.
    """

    language: str
    letters: str
    rows: tuple[str, ...]

    def lower(self, text: str) -> str:
        """Gives the text in lowercase, by this language's rules: Turkish "I" becomes "ı"."""
        if self.language in _DOTLESS_LANGUAGES:
            text = text.replace("I", "ı")
        text = text.replace("İ", "i").lower()
        return text.translate(_ROMANIAN) if self.language == "ro" else text

    def key_for(self, character: str) -> str | None:
        """Gives the key that reveals the character, such as "e" for French "É", or else None.

        The argument must be at most one character, not counting its combining marks.
        """
        return _key_for(self, character)

    def label(self, key: str) -> str:
        """Gives the character that is printed on a key. The key must be one letter.

        That is its capital, or the key itself if it has no single capital of its own, like "ß".
        """
        capital = "İ" if key == "i" and self.language in _DOTLESS_LANGUAGES else key.upper()
        return capital if len(capital) == 1 and self.lower(capital) == key else key

    def spell(self, text: str) -> str:
        """Gives the text with each letter replaced by its key: French "Café" gives "cafe".

        The result has one character for each tile. `_` becomes `-`, because the solver takes `_`
        for a hidden letter.
        """
        if text.isascii() and text.islower():
            return text.replace("_", "-")
        return "".join(self.key_for(tile) or tile[0] for tile in tiles_of(text)).replace("_", "-")


ENGLISH = Alphabet("en", "abcdefghijklmnopqrstuvwxyz", ("qwertyuiop", "asdfghjkl", "zxcvbnm"))


@lru_cache(maxsize=4096)
def _key_for(alphabet: Alphabet, character: str) -> str | None:
    """Gives the key of this alphabet that reveals the character, or None if no key does.

    Accents are removed until what is left is a key.
    """
    # Greek writes σ as ς at the end of a word. One key reveals both.
    letter = alphabet.lower(character[:1]).replace("ς", "σ")
    # Marks come off one at a time, so that Vietnamese ấ stops at â where â is a key.
    parts = unicodedata.normalize("NFD", letter)
    for length in range(len(parts), 0, -1):
        key = unicodedata.normalize("NFC", parts[:length])
        if len(key) == 1 and key in alphabet.letters:
            return key
    return None


def tiles_of(text: str) -> list[str]:
    """Splits text into tiles. A tile is one character with the combining marks after it."""
    if text.isascii():
        return list(text)
    tiles: list[str] = []
    for character in text:
        if tiles and unicodedata.category(character).startswith("M"):
            tiles[-1] += character
        else:
            tiles.append(character)
    return tiles


@lru_cache(maxsize=4096)
def script_of(character: str) -> str | None:
    """Gives the script of one character, such as "Latin", or None if it is not a letter."""
    # Modifier letters (ʼ) and these signs read as punctuation, though Unicode calls them letters.
    if not character.isalpha() or character in "ªºµ" or unicodedata.category(character) == "Lm":
        return None
    script = unicodedata.name(character, "unknown").split()[0].split("-")[0]
    return "Chinese" if script == "CJK" else script.title()
