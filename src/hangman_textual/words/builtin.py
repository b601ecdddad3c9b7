"""The packs that ship with the game."""

from functools import cache
from pathlib import Path

from hangman_textual.words.model import ListError, WordList
from hangman_textual.words.reader import read_kept

_PACKS = Path(__file__).with_name("packs")
_NAMES = sorted(path.stem for path in _PACKS.glob("*.txt"))


def pack_names() -> list[str]:
    return list(_NAMES)


def english_pack_names() -> list[str]:
    return [name for name in pack_names() if _is_english(name)]


@cache
def load_pack(name: str) -> WordList:
    if name not in pack_names():
        raise ListError(f"There is no built-in pack {name!r}. 'hangman words list' shows them all.")
    return read_kept(_PACKS / f"{name}.txt")


def simple_words() -> list[str]:
    """The English single words, lowercased, that are a-z only: sorted and distinct."""
    words = (entry.word for name in english_pack_names() for entry in load_pack(name).entries)
    return sorted({word.lower() for word in words if word.isascii() and word.isalpha()})


@cache
def _is_english(name: str) -> bool:
    """Reads only the top of the pack."""
    with (_PACKS / f"{name}.txt").open("rb") as file:
        return b"# language: en" in file.read(200).splitlines()
