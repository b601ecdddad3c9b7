"""The packs that ship with the game."""

from functools import cache
from pathlib import Path

from hangman_textual.words.reader import Report, examine_kept
from hangman_textual.words.word_list import ListError, WordList

_PACKS = Path(__file__).parent
_NAMES = sorted(path.stem for path in _PACKS.glob("*.txt"))


def pack_names() -> list[str]:
    """Gives the names of all the packs, in alphabetical order."""
    return list(_NAMES)


def english_pack_names() -> list[str]:
    """Gives the names of the packs whose words are English."""
    return [name for name in pack_names() if _is_english(name)]


def load_pack(name: str) -> WordList:
    """Gives the pack of this name. Raises ListError if there is none."""
    return examine_pack(name).word_list


@cache
def examine_pack(name: str) -> Report:
    """Reads the pack of this name, and gives the reader's report.

    Raises ListError if none has it.
    """
    if name not in pack_names():
        raise ListError(f"There is no built-in pack {name!r}. 'hangman words list' shows them all.")
    return examine_kept(_PACKS / f"{name}.txt")


def simple_words() -> list[str]:
    """Lists the English packs' words that have only the letters a to z, lowercased and sorted."""
    words = (entry.word for name in english_pack_names() for entry in load_pack(name).entries)
    return sorted({word.lower() for word in words if word.isascii() and word.isalpha()})


@cache
def _is_english(name: str) -> bool:
    """Returns True if a pack is in English. Only its top is read, which keeps the start quick."""
    with (_PACKS / f"{name}.txt").open("rb") as file:
        return b"# language: en" in file.read(200).splitlines()
