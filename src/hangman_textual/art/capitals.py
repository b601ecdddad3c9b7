"""Capitals three rows high, for the scores, hearts and clues that are read across a room."""

import unicodedata
from functools import lru_cache

from hangman_textual.art.glyphs import half_blocks, read_glyphs

_GLYPHS = read_glyphs("capitals.tsv")
_ALIKE = str.maketrans("‘’“”–—", "''\"\"--")


@lru_cache(maxsize=128)
def capitals(text: str, scale: int = 1) -> tuple[str, ...]:
    """Lines of equal width: three, or four with an accent. None at all if a glyph is missing."""
    glyphs = []
    for character in text.upper().translate(_ALIKE):
        letter, *accents = list(unicodedata.normalize("NFD", character))
        is_drawn = all(part in _GLYPHS for part in (letter, *accents))
        if not is_drawn or len(accents) > 1 or unicodedata.combining(letter):
            return ()
        rows = _GLYPHS[letter]
        blank = "." * len(rows[0])
        accent = _GLYPHS[accents[0]][0] if accents else ""
        glyphs.append([(accent + blank)[: len(blank)], blank, *rows, blank])
    pixels = [".".join(row) for row in zip(*glyphs, strict=True)]
    lines = half_blocks(pixels if pixels and "#" in pixels[0] else pixels[2:])
    return doubled(lines) if scale == 2 else lines


@lru_cache(maxsize=128)
def doubled(lines: tuple[str, ...]) -> tuple[str, ...]:
    """Half-block lettering at twice the size."""
    return tuple(
        "".join("██" if cell in lit else "  " for cell in line)
        for line in lines
        for lit in ("▀█", "▄█")
    )


@lru_cache(maxsize=8)
def paragraph(text: str, width: int) -> tuple[str, ...]:
    """The text in capitals, wrapped as evenly as it can be. Nothing if it cannot be shown."""
    words = text.split()
    if not (words and all(capitals(word) and len(capitals(word)[0]) <= width for word in words)):
        return ()
    lines = _wrap(words, width)
    widest = max(len(capitals(word)[0]) for word in words)
    for narrower in range(width - 4, widest, -4):
        if len(even := _wrap(words, narrower)) > len(lines):
            break
        lines = even
    return tuple(row for line in lines for row in capitals(line))


def _wrap(words: list[str], width: int) -> list[str]:
    lines = words[:1]
    for word in words[1:]:
        if len(capitals(longer := f"{lines[-1]} {word}")[0]) <= width:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines
