"""Plain text cut to fit, by its width in cells."""

from functools import lru_cache

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

_CONSOLE = Console()
# When text is split evenly over two lines, the first may be this many cells longer than half.
_SLACK = 6


def clip(text: str, width: int) -> str:
    """The text cut to at most `width` cells, ending in an ellipsis if anything was cut."""
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)) + "…"


@lru_cache(maxsize=64)
def wrap(text: str, width: int, max_lines: int | None = None) -> tuple[str, ...]:
    """Wraps the text into lines of at most `width` cells.

    With `max_lines`, there are at most that many lines, and an ellipsis marks any text left over.
    """
    if not text or width < 1:
        return ()
    lines = _lines(text, width)
    if len(lines) == 2:
        # Two even lines read better than a full one and a stray word.
        even = _lines(text, min(width, cell_len(text) // 2 + _SLACK))
        lines = even if len(even) == 2 and " ".join(even) == text else lines
    if max_lines is not None and len(lines) > max_lines > 0:
        lines[max_lines - 1] = clip(f"{lines[max_lines - 1]} {lines[max_lines]}…", width)
    return tuple(lines[:max_lines])


def _lines(text: str, width: int) -> list[str]:
    """The text broken between words into lines of at most `width` cells."""
    if cell_len(text) <= width:
        return [text]
    return [line.plain.rstrip() for line in Text(text).wrap(_CONSOLE, width)]
