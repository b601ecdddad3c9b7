"""Large letters and figures in half blocks, to be read across a room."""

import unicodedata
from functools import cache

from hangman_textual.tui.art.glyphs import GLYPHS

WIDTH, ROWS = 5, 6
_SHORT_LETTERS_TOP = 4
_DOTTED = "ijіј"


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
    return tuple(
        "".join(" ▀▄█"[((y, x) in pixels) + 2 * ((y + 1, x) in pixels)] for x in range(WIDTH))
        for y in range(0, 2 * ROWS, 2)
    )


def _pixels(glyph: str) -> set[tuple[int, int]]:
    top, *rows = glyph.split()
    return {(y, x) for y, row in enumerate(rows, int(top)) for x, c in enumerate(row) if c == "#"}
