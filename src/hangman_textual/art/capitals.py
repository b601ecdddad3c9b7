"""Capitals three rows high, for the scores, hearts and clues that are read across a room."""

import unicodedata
from functools import lru_cache

from hangman_textual.art.glyphs import half_blocks, read_glyphs

_GLYPHS = read_glyphs("capitals.tsv")
# The rows of pixels above a letter: one for its accent, and a gap.
_ACCENT_ROWS = 2
# To even out its lines, a paragraph is narrowed in steps of this many columns.
_NARROWING = 4
_PLAIN_PUNCTUATION = str.maketrans("‘’“”–—", "''\"\"--")


@lru_cache(maxsize=128)
def capitals(text: str, scale: int = 1) -> tuple[str, ...]:
    """Gives the text in large capitals, as lines of half-block characters of equal width.

    There are three lines, or four with an accent, and twice as many at `scale` 2. There are none if
    any character has no glyph.
    """
    glyphs = []
    for character in text.upper().translate(_PLAIN_PUNCTUATION):
        letter, *accents = list(unicodedata.normalize("NFD", character))
        is_drawn = all(part in _GLYPHS for part in (letter, *accents))
        if not is_drawn or len(accents) > 1 or unicodedata.combining(letter):
            return ()
        rows = _GLYPHS[letter]
        blank = "." * len(rows[0])
        accent = _GLYPHS[accents[0]][0] if accents else ""
        accent_row = (accent + blank)[: len(blank)]
        glyphs.append([accent_row, blank, *rows, blank])
    pixels = [".".join(row) for row in zip(*glyphs, strict=True)]
    has_accent = bool(pixels) and "#" in pixels[0]
    lines = half_blocks(pixels if has_accent else pixels[_ACCENT_ROWS:])
    return doubled(lines) if scale == 2 else lines


@lru_cache(maxsize=128)
def doubled(lines: tuple[str, ...]) -> tuple[str, ...]:
    """Enlarges lines of half-block characters to twice their width and twice their height."""
    large = []
    for line in lines:
        large.append("".join("██" if cell in "▀█" else "  " for cell in line))
        large.append("".join("██" if cell in "▄█" else "  " for cell in line))
    return tuple(large)


@lru_cache(maxsize=8)
def paragraph(text: str, width: int) -> tuple[str, ...]:
    """Gives the text in large capitals, wrapped to `width` columns in lines of about equal length.

    Gives no lines if a word is too wide, or has a character with no glyph.
    """
    words = text.split()
    if not words or not all(capitals(word) for word in words):
        return ()
    widest = max(_width(word) for word in words)
    if widest > width:
        return ()
    lines = _wrap(words, width)
    # Narrow the paragraph as far as it can go without needing another line.
    for narrower in range(width - _NARROWING, widest, -_NARROWING):
        evener = _wrap(words, narrower)
        if len(evener) > len(lines):
            break
        lines = evener
    return tuple(row for line in lines for row in capitals(line))


def _width(text: str) -> int:
    """Gives the text's width in columns, in large capitals. Every character must have a glyph."""
    return len(capitals(text)[0])


def _wrap(words: list[str], width: int) -> list[str]:
    """Joins the words into lines that are at most `width` columns wide in large capitals."""
    lines = words[:1]
    for word in words[1:]:
        longer = f"{lines[-1]} {word}"
        if _width(longer) <= width:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines
