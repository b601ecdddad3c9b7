"""Plain mode's input and output, a line at a time."""

import getpass
import sys
import unicodedata
from dataclasses import replace
from functools import cache

from hangman_textual.core import MAX_LENGTH
from hangman_textual.core.validation import printable
from hangman_textual.words.entry import Entry

YES = ("y", "yes")
_LONGEST_LINE = 16 * MAX_LENGTH


class QuitError(Exception):
    """The player typed /quit."""


def at_terminal() -> bool:
    """Returns True if both standard input and standard output are a terminal."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def say(*lines: str) -> None:
    """Prints each line that is not empty, with any control characters removed."""
    for line in filter(None, lines):
        print(printable(line))


@cache
def say_once(line: str) -> None:
    """Prints the line only the first time. It is for advice that would be tiresome if repeated."""
    say(line)


def read(prompt: str, hidden: bool = False) -> str:
    """Reads a line of input, and tidies its spaces and control characters.

    The prompt is printed only at a terminal, so that piped output has one sentence on each line. A
    `hidden` line is not echoed. Raises QuitError for /quit, and EOFError at the end of the input.
    """
    print(prompt if at_terminal() and not hidden else "", end="", flush=True)
    if not sys.stdin:
        raise EOFError
    if hidden and sys.stdin.isatty():
        return getpass.getpass(prompt).strip()
    line = rest = sys.stdin.readline(_LONGEST_LINE)
    if not line:
        raise EOFError
    # The rest of an overlong line is read and thrown away.
    while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(_LONGEST_LINE)
    line = " ".join(line.removeprefix("\ufeff").split())
    if line.lower() == "/quit":
        raise QuitError
    return printable(unicodedata.normalize("NFC", line))


def read_entry(entry: Entry) -> Entry:
    """Asks for a new word, clue and note in turn, and gives the entry with those changes."""
    say("An empty line keeps what is there, and - removes it.")
    word = _read_field("Word", entry.word)
    clue = _read_field("Clue", entry.clue)
    note = _read_field("Note", entry.note)
    return replace(entry, word=word or "", clue=clue, note=note)


def _read_field(label: str, current: str | None) -> str | None:
    """Asks for one field's text. An empty line keeps the current text, and "-" gives None."""
    typed = read(f"{label} ({current or 'none'}): ")
    if typed == "-":
        return None
    return typed or current
