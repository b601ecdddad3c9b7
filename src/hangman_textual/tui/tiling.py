"""Where the tiles of a phrase go: the largest tiles that fit, wrapped between words."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len

from hangman_textual.art import lettering
from hangman_textual.art.capitals import capitals
from hangman_textual.core import Board


class TileSize(NamedTuple):
    """`across` and `down` include the gap to the next tile, and `space` parts two words.

    With a `scale`, the letter is drawn large, and the tile's last row has the real one.
    """

    width: int
    height: int
    across: int
    down: int
    space: int
    scale: int = 0

    @property
    def is_slim(self) -> bool:
        """Its gap is inside it: half a cell on each side."""
        return self.width == self.across > 1


_LETTERED = (
    TileSize(14, 12, 16, 13, 8, scale=2),
    TileSize(12, 12, 13, 13, 8, scale=2),
    TileSize(9, 7, 10, 8, 6, scale=1),
    TileSize(7, 7, 8, 8, 5, scale=1),
    TileSize(7, 7, 7, 8, 4, scale=1),
    TileSize(5, 7, 6, 7, 4, scale=1),
)
_PLAIN = (
    TileSize(7, 3, 8, 4, 6),
    TileSize(5, 3, 6, 3, 4),
    TileSize(5, 3, 5, 3, 3),
    TileSize(3, 3, 4, 3, 3),
    TileSize(3, 3, 3, 3, 3),
    TileSize(1, 1, 2, 2, 2),
    TileSize(1, 1, 2, 1, 2),
    TileSize(1, 1, 1, 1, 1),
)
DENSE = _PLAIN[-1]


class Line(NamedTuple):
    """`places` pairs each tile's index with its column."""

    places: tuple[tuple[int, int], ...]
    width: int


class Tiling(NamedTuple):
    size: TileSize
    lines: tuple[Line, ...]

    @property
    def height(self) -> int:
        return (len(self.lines) - 1) * self.size.down + self.size.height


def tiling(board: Board, width: int, height: int) -> Tiling:
    """Only the densest tiles break a word, and only they may be higher than `height`."""
    # Letters are alike here, so that tiles stay where they are as letters are found.
    shape = tuple(tile.text if tile.state == "given" else "a" for tile in board.tiles)
    is_lettered = all(map(lettering.large, board.alphabet.letters))
    return _tiling(shape, width, height, _LETTERED + _PLAIN if is_lettered else _PLAIN)


@lru_cache(maxsize=32)
def _tiling(shape: tuple[str, ...], width: int, height: int, sizes: tuple[TileSize, ...]) -> Tiling:
    runs = groupby(range(len(shape)), key=lambda index: shape[index] == " ")
    words = [list(indexes) for is_space, indexes in runs if not is_space]
    for size in sizes:
        advances = [size.across if text == "a" else _sign_advance(text, size) for text in shape]
        gap = size.across - size.width
        if size == DENSE or all(sum(advances[i] for i in word) - gap <= width for word in words):
            found = Tiling(size, _lines(words, advances, size, width))
            if found.height <= height:
                break
    return found


def _sign_advance(text: str, size: TileSize) -> int:
    large = capitals(text, size.scale) if size.scale else ()
    return (len(large[0]) if large else max(1, cell_len(text))) + size.across - size.width


def _lines(
    words: list[list[int]], advances: list[int], size: TileSize, width: int
) -> tuple[Line, ...]:
    gap = size.across - size.width
    lines: list[Line] = []
    places: list[tuple[int, int]] = []
    x = 0
    for word in words:
        length = sum(advances[index] for index in word) - gap
        for index in word:
            starts_word = index == word[0]
            needs = size.space + length if starts_word else advances[index] - gap
            if places and x + needs > width:
                lines.append(Line(tuple(places), x - gap))
                places, x = [], 0
            elif places and starts_word:
                x += size.space
            places.append((index, x))
            x += advances[index]
    return (*lines, Line(tuple(places), x - gap))
