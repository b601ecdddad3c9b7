"""Prints the commands' tables and JSON, and their warnings and errors on standard error.

No text is read as markup. Rich is imported inside the functions, because loading it would slow the
start of every command that prints nothing with it.
"""

import json
import shutil
import sys
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from hangman_textual.core.validation import printable

_GAP = "   "


def print_json(value: object) -> None:
    """Prints the value as JSON, escaping non-ASCII letters only if the output is not Unicode."""
    print(json.dumps(value, ensure_ascii=not _is_unicode()))


def _is_unicode() -> bool:
    """Whether standard output's encoding is a Unicode one, such as UTF-8."""
    return "utf" in (sys.stdout.encoding or "").lower()


def _print_labelled(label: str, style: str, text: str) -> None:
    """Prints a label in this Rich style on standard error, and then the text as plain text."""
    from rich.console import Console
    from rich.text import Text

    if sys.stderr:
        line = Text.assemble((label, style), printable(text))
        # soft_wrap leaves paths and the core's messages whole.
        Console(stderr=True, soft_wrap=True).print(line)


def warn(text: str) -> None:
    """Prints the text on standard error, after a yellow "Warning:"."""
    _print_labelled("Warning: ", "bold yellow", text)


def error(text: str) -> None:
    """Prints the text on standard error, after a red "Error:"."""
    _print_labelled("Error: ", "bold red", text)


def note(text: str) -> None:
    """Prints the text on standard error, after "Note:"."""
    _print_labelled("Note: ", "bold", text)


def print_table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints the rows in aligned columns under their headers.

    At a terminal, the widest columns wrap to fit. Rich's Table would take milliseconds a row.
    """
    from rich.cells import cell_len, set_cell_size

    from hangman_textual.tui.wrapping import wrap

    table = [[printable(str(cell)) for cell in row] for row in (headers, *rows)]
    columns = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    room = columns - len(_GAP) * len(headers)
    widest_cells = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
    widths = [max(1, min(room, widest)) for widest in widest_cells]
    while sum(widths) > room and max(widths) > 1:
        widths[widths.index(max(widths))] -= 1
    for number, row in enumerate(table):
        wrapped_cells = map(wrap, row, widths)
        for line in zip_longest(*wrapped_cells, fillvalue=""):
            print("", _GAP.join(map(set_cell_size, line, widths)).rstrip())
        if number == 0:
            rule = "─" if _is_unicode() else "-"
            print(rule * (sum(widths) + len(_GAP) * len(headers) - 1))
    print()
