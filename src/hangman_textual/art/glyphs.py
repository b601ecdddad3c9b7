"""Reads the files of letter shapes, and turns pixels into text, for both sizes of lettering."""

import unicodedata
from collections.abc import Sequence
from pathlib import Path

_HALF_BLOCKS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def read_glyphs(file_name: str) -> dict[str, list[str]]:
    """Reads a file of letter shapes in this folder, and maps each character to its rows.

    In the file, an invisible character such as a combining accent is written as its Unicode name.
    """
    glyphs: dict[str, list[str]] = {}
    for line in Path(__file__).with_name(file_name).read_text("utf-8").splitlines():
        if not line.startswith("#"):
            characters, shape = line.split("\t")
            if characters.startswith(("COMBINING", "SPACE")):
                characters = unicodedata.lookup(characters)
            glyphs |= dict.fromkeys(characters, shape.split())
    return glyphs


def half_blocks(pixels: Sequence[str]) -> tuple[str, ...]:
    """Turns each two rows of pixels into a line of half blocks. `#` is lit and `.` is not."""
    return tuple(
        "".join(_HALF_BLOCKS[above + below] for above, below in zip(upper, lower, strict=True))
        for upper, lower in zip(pixels[::2], pixels[1::2], strict=True)
    )
