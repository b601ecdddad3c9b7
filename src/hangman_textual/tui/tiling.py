"""Where the tiles of a phrase go: the largest tiles that fit, wrapped between words."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len

from hangman_textual.art import lettering
from hangman_textual.art.capitals import capitals
from hangman_textual.core import Board


class TileSize(NamedTuple):
    """The size and spacing of a phrase's tiles, in cells.

    across: The columns from one tile to the next, including the gap.
    down: The rows from one line of tiles to the next, including the gap.
    space: The extra columns between two words.
    scale: 0 for a plain letter. With 1 or 2 the letter is drawn large, at that scale, and the
        tile's last row has the plain one.
    """

    width: int
    height: int
    across: int
    down: int
    space: int
    scale: int = 0

    @property
    def is_slim(self) -> bool:
        """Whether the tile has its gap inside it, half a cell on each side."""
        return self.width == self.across > 1


_LARGE_LETTER_SIZES = (
    TileSize(14, 12, 16, 13, 8, scale=2),
    TileSize(12, 12, 13, 13, 8, scale=2),
    TileSize(9, 7, 10, 8, 6, scale=1),
    TileSize(7, 7, 8, 8, 5, scale=1),
    TileSize(7, 7, 7, 8, 4, scale=1),
    TileSize(5, 7, 6, 7, 4, scale=1),
)
_PLAIN_LETTER_SIZES = (
    TileSize(7, 3, 8, 4, 6),
    TileSize(5, 3, 6, 3, 4),
    TileSize(5, 3, 5, 3, 3),
    TileSize(3, 3, 4, 3, 3),
    TileSize(3, 3, 3, 3, 3),
    TileSize(1, 1, 2, 2, 2),
    TileSize(1, 1, 2, 1, 2),
    TileSize(1, 1, 1, 1, 1),
)
# The smallest size: one cell for each letter, with no gaps.
DENSE = _PLAIN_LETTER_SIZES[-1]
_ANY_LETTER = "a"


class TileLine(NamedTuple):
    """One line of a phrase's tiles.

    places: For each tile, its index in the phrase and the column at which it starts.
    width: The columns that the line takes.
    """

    places: tuple[tuple[int, int], ...]
    width: int


class Tiling(NamedTuple):
    """A phrase laid out in lines, with tiles of one size."""

    size: TileSize
    lines: tuple[TileLine, ...]

    @property
    def height(self) -> int:
        """The terminal rows that all the lines take."""
        return (len(self.lines) - 1) * self.size.down + self.size.height


def tiling(board: Board, width: int, height: int) -> Tiling:
    """Lays out the board's phrase with the largest tiles that fit in `width` by `height` cells.

    If no size fits, the smallest is used. In that case a word may be broken across lines, and the
    result may be higher than `height`.
    """
    # All letters are replaced by the same one, so that finding a letter never moves the tiles.
    texts = tuple(tile.text if tile.state == "given" else _ANY_LETTER for tile in board.tiles)
    has_large_letters = all(map(lettering.can_draw, board.alphabet.letters))
    return _tiling(
        texts,
        width,
        height,
        _LARGE_LETTER_SIZES + _PLAIN_LETTER_SIZES if has_large_letters else _PLAIN_LETTER_SIZES,
    )


@lru_cache(maxsize=32)
def _tiling(texts: tuple[str, ...], width: int, height: int, sizes: tuple[TileSize, ...]) -> Tiling:
    """Lays out a phrase with the first of `sizes` that fits, or else with the last.

    `texts` has the text of each tile, with _ANY_LETTER for every letter.
    """
    runs = groupby(range(len(texts)), key=lambda index: texts[index] == " ")
    words = [list(indexes) for is_space, indexes in runs if not is_space]
    for size in sizes:
        advances = [
            size.across if text == _ANY_LETTER else _sign_advance(text, size) for text in texts
        ]
        gap = size.across - size.width
        word_widths = (sum(advances[index] for index in word) - gap for word in words)
        if size == DENSE or max(word_widths, default=0) <= width:
            found = Tiling(size, _lines(words, advances, size, width))
            if found.height <= height:
                break
    return found


def _sign_advance(text: str, size: TileSize) -> int:
    """The columns that a sign such as a hyphen takes among tiles of this size, with its gap."""
    large = capitals(text, size.scale) if size.scale else ()
    width = len(large[0]) if large else max(1, cell_len(text))
    gap = size.across - size.width
    return width + gap


def _lines(
    words: list[list[int]], advances: list[int], size: TileSize, width: int
) -> tuple[TileLine, ...]:
    """Wraps the words into lines of at most `width` columns, breaking a word only if it is wider.

    A word is a list of tile indexes, and `advances` has the columns that each tile takes.
    """
    gap = size.across - size.width
    lines: list[TileLine] = []
    places: list[tuple[int, int]] = []
    x = 0
    for word in words:
        length = sum(advances[index] for index in word) - gap
        for index in word:
            starts_word = index == word[0]
            needs = size.space + length if starts_word else advances[index] - gap
            if places and x + needs > width:
                lines.append(TileLine(tuple(places), x - gap))
                places, x = [], 0
            elif places and starts_word:
                x += size.space
            places.append((index, x))
            x += advances[index]
    return (*lines, TileLine(tuple(places), x - gap))
