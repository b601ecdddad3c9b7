"""Large letters and figures in half blocks, to be read across a room."""

import unicodedata
from functools import cache

from hangman_textual.tui.art.glyphs import GLYPHS, SMALL_FIGURES

WIDTH, ROWS = 5, 6
_SHORT_LETTERS_TOP = 4
_DOTTED = "ijіј"
_Pixels = set[tuple[int, int]]


@cache
def large(text: str) -> tuple[str, ...] | None:
    """ROWS lines for one letter with its accents, or None if we have not drawn it."""
    base, *marks = list(unicodedata.normalize("NFD", text))
    if not all(part in GLYPHS for part in (base, *marks)):
        return None
    pixels = _pixels(GLYPHS[base])
    above = _SHORT_LETTERS_TOP
    for mark in (_pixels(GLYPHS[mark]) for mark in marks):
        if min(mark)[0] < _SHORT_LETTERS_TOP:
            if base in _DOTTED and above == _SHORT_LETTERS_TOP:
                pixels = {(y, x) for y, x in pixels if y >= above}
            # A mark sits one row clear of what is below it, as far as there is room.
            above = min(pixels)[0]
            lift = min(min(mark)[0], _SHORT_LETTERS_TOP - above)
            mark = {(y - lift, x) for y, x in mark}
            above = min(mark)[0]
        pixels |= mark
    return _half_blocks(pixels, WIDTH, range(0, 2 * ROWS, 2))


def line(figures: str) -> tuple[str, ...]:
    """Four rows for digits, hearts and `+-/,`, each of them six cells wide with its gap."""
    return _joined([_half_blocks(_pixels(GLYPHS[c]), WIDTH, range(2, 10, 2)) for c in figures])


def small_line(figures: str) -> tuple[str, ...]:
    """Three rows for digits and `+-/,`, each of them four cells wide with its gap."""
    return _joined([_half_blocks(_pixels(SMALL_FIGURES[c]), 3, range(0, 6, 2)) for c in figures])


def _joined(glyphs: list[tuple[str, ...]]) -> tuple[str, ...]:
    return tuple(map(" ".join, zip(*glyphs, strict=True)))


def _half_blocks(pixels: _Pixels, width: int, rows: range) -> tuple[str, ...]:
    return tuple(
        "".join(" ▀▄█"[((y, x) in pixels) + 2 * ((y + 1, x) in pixels)] for x in range(width))
        for y in rows
    )


def _pixels(glyph: str) -> _Pixels:
    top, *rows = glyph.split()
    return {(y, x) for y, row in enumerate(rows, int(top)) for x, c in enumerate(row) if c == "#"}
