"""What the reader gives back, and the limits it keeps."""

from typing import NamedTuple

from hangman_textual.core.alphabet import Alphabet
from hangman_textual.core.languages import main_script
from hangman_textual.core.validation import HangmanError
from hangman_textual.words.cleaning import quoted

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


class _Pair(NamedTuple):
    word: str
    clue: str | None


class Entry(_Pair):
    """Unpacks and compares as `word, clue`. The note and the group are read by name."""

    note: str | None = None
    group: str | None = None

    def __new__(
        cls, word: str, clue: str | None, note: str | None = None, group: str | None = None
    ) -> "Entry":
        entry = super().__new__(cls, word, clue)
        if note:
            entry.note = note
        if group:
            entry.group = group
        return entry

    @property
    def in_full(self) -> str:
        """The word with its note, as shown when a round ends."""
        return f"{self.word} ({self.note})" if self.note else self.word


class Corrections(NamedTuple):
    """What the user says about a file's layout. Each field has the name of its flag."""

    separator: str | None = None
    word_column: str | None = None
    clue_column: str | None = None
    group_column: str | None = None
    swap: bool = False
    all_words: bool = False
    as_written: bool = False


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

    @property
    def groups(self) -> list[str]:
        """In the order of the list."""
        return list(dict.fromkeys(entry.group for entry in self.entries if entry.group))

    def only(self, group: str) -> "WordList":
        """One group, on the whole list's keyboards. Raises ListError if there is no such group."""
        wanted = " ".join(group.split()).casefold()
        entries = tuple(e for e in self.entries if e.group and e.group.casefold() == wanted)
        if not entries:
            known = ", ".join(map(quoted, self.groups))
            remedy = f"Its groups are {known}." if known else "It has no groups."
            raise ListError(f"{quoted(self.title)} has no group {quoted(group)}. {remedy}")
        return self._replace(entries=entries)
