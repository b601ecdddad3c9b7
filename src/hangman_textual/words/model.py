"""What the reader gives back, and the limits it keeps."""

from typing import NamedTuple

from hangman_textual.core.alphabet import Alphabet
from hangman_textual.core.languages import main_script
from hangman_textual.core.validation import HangmanError

MAX_BYTES = 50_000_000
MAX_ENTRIES = 1_000_000
MAX_CELLS = 20_000_000
MAX_CLUE = 300
MAX_TITLE = 60
MAX_KEYS = 56


class ListError(HangmanError):
    """A list that cannot be read, kept or found. The message names the cause and the remedy."""


class TooBigError(ListError):
    def __init__(self, limit: str = f"{MAX_BYTES // 1_000_000} MB") -> None:
        super().__init__(f"it is over the limit of {limit}. Split it into smaller lists.")


class Entry(NamedTuple):
    word: str
    clue: str | None


class Skipped(NamedTuple):
    """A line, or a row of a sheet, that is not played. Lines count from 1."""

    line: int
    reason: str


class Heading(Skipped):
    """A title, heading or header: not played, but no fault either."""


class WordList(NamedTuple):
    """At least one entry, each of which can be won on `alphabet_for(word)`.

    `title` is what a round shows. `alphabets` has a keyboard per script, the most used first.
    """

    name: str
    title: str
    language: str
    entries: tuple[Entry, ...]
    alphabets: dict[str, Alphabet]
    skipped: tuple[Skipped, ...]
    warnings: tuple[str, ...]

    def alphabet_for(self, word: str) -> Alphabet:
        """The keyboard of the word's script, which is the same for every word of that script."""
        first = next(iter(self.alphabets.values()))
        if len(self.alphabets) == 1:
            return first
        return self.alphabets.get(main_script(word) or "", first)
