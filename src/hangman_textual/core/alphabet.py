"""An alphabet: its keys, and which key reveals which character."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

SCRIPTS = ("Latin", "Cyrillic", "Greek")
_DOTLESS_LANGUAGES = ("tr", "az")
# Older Romanian keyboards and fonts have a cedilla for the comma below.
_ROMANIAN = str.maketrans("şţ", "șț")


class Alphabet(NamedTuple):
    """`letters` holds the lowercase keys in alphabetical order, `rows` the customary layout.

    Keys that are in no row are extra keys, which a list needs and its language lacks.
    """

    language: str
    letters: str
    rows: tuple[str, ...]

    def lower(self, text: str) -> str:
        """Text in this language's lowercase, with no mark added."""
        if self.language in _DOTLESS_LANGUAGES:
            text = text.replace("I", "ı")
        text = text.replace("İ", "i").lower()
        return text.translate(_ROMANIAN) if self.language == "ro" else text

    def key_for(self, character: str) -> str | None:
        """The key that reveals it, if any. Pre: at most one character, marks aside."""
        return _key_for(self, character)

    def label(self, key: str) -> str:
        """Its capital, if a single one stands for just this letter. Pre: one letter."""
        capital = "İ" if key == "i" and self.language in _DOTLESS_LANGUAGES else key.upper()
        return capital if len(capital) == 1 and self.lower(capital) == key else key

    def spell(self, text: str) -> str:
        """A character per tile: its key, or itself (`-` for `_`, a blank)."""
        if text.isascii() and text.islower():
            return text.replace("_", "-")
        return "".join(self.key_for(tile) or tile[0] for tile in tiles_of(text)).replace("_", "-")


ENGLISH = Alphabet("en", "abcdefghijklmnopqrstuvwxyz", ("qwertyuiop", "asdfghjkl", "zxcvbnm"))


@lru_cache(maxsize=4096)
def _key_for(alphabet: Alphabet, character: str) -> str | None:
    """As Alphabet.key_for."""
    letter = alphabet.lower(character[:1]).replace("ς", "σ")
    # Marks come off one at a time, so that Vietnamese ấ stops at â where â is a key.
    parts = unicodedata.normalize("NFD", letter)
    for length in range(len(parts), 0, -1):
        key = unicodedata.normalize("NFC", parts[:length])
        if len(key) == 1 and key in alphabet.letters:
            return key
    return None


def tiles_of(text: str) -> list[str]:
    """The characters of text, each with the combining marks that follow it."""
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
    """Its script, such as "Latin" or "Hebrew"; None if no letter. Pre: one character."""
    # Modifier letters (ʼ) and these signs read as punctuation, though Unicode calls them letters.
    if not character.isalpha() or character in "ªºµ" or unicodedata.category(character) == "Lm":
        return None
    script = unicodedata.name(character, "unknown").split()[0].split("-")[0]
    return "Chinese" if script == "CJK" else script.title()
