"""The shipped English dictionary, which scripts/build_dictionary.py makes from SCOWL."""

from functools import cache
from importlib.resources import files

from hangman_textual.solver.index import WORD

# SCOWL gives each word a level, which is higher for rarer words.
_COMMONEST = 10
# The level that we give to a word that is not in the dictionary.
_UNLISTED = 60


def english_words() -> list[str]:
    """Gives every word of the dictionary, in lowercase. Contractions keep their apostrophe."""
    return list(_levels())


def familiar_words() -> list[str]:
    """Gives common words of 5 to 10 letters that are fit to show to a class of children."""
    return _read("familiar.txt").split()


def names() -> list[str]:
    """Gives lowercase names of people and places that are not also words. Some are phrases."""
    return _read("names.txt").splitlines()


def commonness(word: str) -> float:
    """Gives how common an English word is, from 1 for the commonest to 0 for an unlisted one.

    A phrase gets the mean of its words.
    """
    levels = _levels()
    parts = WORD.findall(word.lower()) or [word]
    level = sum(levels.get(part.removesuffix("'s"), _UNLISTED) for part in parts) / len(parts)
    return (_UNLISTED - level) / (_UNLISTED - _COMMONEST)


@cache
def _levels() -> dict[str, int]:
    """Maps each word of the dictionary to its SCOWL level, which is lower for commoner words.

    In the file, a line that is a number gives the level of the words below it.
    """
    levels, level = {}, _UNLISTED
    for line in _read("english.txt").split():
        if line.isdigit():
            level = int(line)
        else:
            levels[line] = level
    return levels


def _read(name: str) -> str:
    """Gives the text of a file in the solver's data folder."""
    return (files(__package__) / "data" / name).read_text(encoding="utf-8")
