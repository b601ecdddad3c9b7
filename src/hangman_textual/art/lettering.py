"""Large letters and figures in half blocks, to be read across a room."""

import unicodedata
from functools import cache

from hangman_textual.art.glyphs import half_blocks, read_glyphs

WIDTH, ROWS = 5, 6
# The row of pixels at which a letter such as "a" begins. Accents go above it.
_SHORT_LETTERS_TOP = 4
# These lose their dot under an accent.
_DOTTED = "ijіј"
_GLYPHS = read_glyphs("lettering.tsv")


def can_draw(text: str) -> bool:
    """Returns True if this letter, and each of its accents, has a glyph."""
    parts = unicodedata.normalize("NFD", text)
    return bool(parts) and all(part in _GLYPHS for part in parts)


@cache
def large(text: str) -> tuple[str, ...] | None:
    """Draws one letter with its accents, as ROWS lines of half blocks.

    Gives None if the letter or one of its accents has no glyph.
    """
    if not can_draw(text):
        return None
    parts = unicodedata.normalize("NFD", text)
    base, marks = parts[0], parts[1:]
    pixels = _pixels(_GLYPHS[base])
    is_first_accent_above = True
    for mark in marks:
        accent = _pixels(_GLYPHS[mark])
        is_above_letter = _top(accent) < _SHORT_LETTERS_TOP
        if is_above_letter:
            if base in _DOTTED and is_first_accent_above:
                pixels = {(y, x) for y, x in pixels if y >= _SHORT_LETTERS_TOP}
            is_first_accent_above = False
            # Raise the accent above a tall letter or an earlier accent, but not past the top row.
            lift = min(_top(accent), _SHORT_LETTERS_TOP - _top(pixels))
            accent = {(y - lift, x) for y, x in accent}
        pixels |= accent
    return half_blocks(
        ["".join("#" if (y, x) in pixels else "." for x in range(WIDTH)) for y in range(2 * ROWS)]
    )


def _top(pixels: set[tuple[int, int]]) -> int:
    """Gives the y of the highest of these (y, x) pixels."""
    return min(y for y, _ in pixels)


def _pixels(glyph: list[str]) -> set[tuple[int, int]]:
    """Gives the (y, x) of each lit pixel of a glyph.

    The glyph's first item is the y of its top row. The other items are its rows.
    """
    top, *rows = glyph
    return {(y, x) for y, row in enumerate(rows, int(top)) for x, c in enumerate(row) if c == "#"}
