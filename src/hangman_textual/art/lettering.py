"""Large letters and figures in half blocks, to be read across a room."""

import unicodedata
from functools import cache

from hangman_textual.art.glyphs import half_blocks, read_glyphs

WIDTH, ROWS = 5, 6
_SHORT_LETTERS_TOP = 4
_DOTTED = "ijіј"
_GLYPHS = read_glyphs("lettering.tsv")


@cache
def large(text: str) -> tuple[str, ...] | None:
    """ROWS lines for one letter with its accents, or None if we have not drawn it."""
    base, *marks = list(unicodedata.normalize("NFD", text))
    if not all(part in _GLYPHS for part in (base, *marks)):
        return None
    pixels = _pixels(_GLYPHS[base])
    above = _SHORT_LETTERS_TOP
    for mark in (_pixels(_GLYPHS[mark]) for mark in marks):
        if min(mark)[0] < _SHORT_LETTERS_TOP:
            if base in _DOTTED and above == _SHORT_LETTERS_TOP:
                pixels = {(y, x) for y, x in pixels if y >= above}
            # A mark sits one row clear of what is below it, as far as there is room.
            above = min(pixels)[0]
            lift = min(min(mark)[0], _SHORT_LETTERS_TOP - above)
            mark = {(y - lift, x) for y, x in mark}
            above = min(mark)[0]
        pixels |= mark
    return half_blocks(
        ["".join("#" if (y, x) in pixels else "." for x in range(WIDTH)) for y in range(2 * ROWS)]
    )


def _pixels(glyph: list[str]) -> set[tuple[int, int]]:
    top, *rows = glyph
    return {(y, x) for y, row in enumerate(rows, int(top)) for x, c in enumerate(row) if c == "#"}
