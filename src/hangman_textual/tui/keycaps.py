"""Chooses the rows and the key size of the on-screen keyboard, to fit the space that it has."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from hangman_textual.core import Alphabet

_LONGEST_ROW = 13


class KeySize(NamedTuple):
    """The size of one key of the on-screen keyboard, in cells.

    gap: The columns between two keys.
    is_slim: Whether the key has its gap inside it instead, half a cell on each side.
    """

    width: int
    height: int
    gap: int = 0
    is_slim: bool = False


# The sizes to try, best first. Tall keys are preferred to wide ones, as they are easier to tap.
_SIZES = (
    KeySize(7, 3, 1),
    KeySize(5, 3, 1),
    KeySize(5, 3, is_slim=True),
    KeySize(3, 3, 1),
    KeySize(3, 3, is_slim=True),
    KeySize(5, 2, 1),
    KeySize(3, 2, 1),
    KeySize(3, 1, 1),
)
_SMALLEST = KeySize(3, 1)


class KeyLayout(NamedTuple):
    """An on-screen keyboard: the size of its keys, and the letters in each row."""

    size: KeySize
    rows: tuple[str, ...]

    @property
    def height(self) -> int:
        """The keyboard's height in terminal rows."""
        return len(self.rows) * self.size.height


@lru_cache(maxsize=8)
def key_layout(alphabet: Alphabet, alphabetical: bool, width: int, height: int) -> KeyLayout:
    """Lays out the alphabet's keyboard with the largest keys that fit in `width` by `height` cells.

    The rows are those of the language's usual keyboard, unless `alphabetical` is set.
    """
    rows = alphabet.rows
    extras = "".join(key for key in alphabet.letters if key not in "".join(rows))
    if alphabetical:
        rows = _even_rows(alphabet.letters, at_least=3)
    elif len(rows[-1] + extras) <= _LONGEST_ROW:
        rows = (*rows[:-1], rows[-1] + extras)
    else:
        rows = (*rows, *_even_rows(extras, at_least=1))
    for size in _SIZES:
        # The gaps at the ends of a row may be cut off, and so may the shadow under the last row.
        across = max(map(len, rows)) * (size.width + size.gap) - (2 if size.is_slim else 1)
        down = len(rows) * size.height - (1 if size.height == 2 else 0)
        if across <= width and down <= height:
            return KeyLayout(size, rows)
    if len(rows) > height:
        rows = _even_rows("".join(rows), at_least=3)
    return KeyLayout(_SMALLEST, rows)


def _even_rows(keys: str, at_least: int) -> tuple[str, ...]:
    """Splits the keys into `at_least` rows of about equal length, or more if they are long."""
    row_count = max(at_least, ceil(len(keys) / _LONGEST_ROW))
    length = ceil(len(keys) / row_count)
    return tuple(keys[start : start + length] for start in range(0, len(keys), length))
