"""What the reader finds out about a file: where each entry came from, and what was left out."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Literal, NamedTuple

from hangman_textual.words.cleaning import quoted, shorten
from hangman_textual.words.model import MAX_CLUE, Entry


class WrittenLines:
    """The lines of a text, or the rows of a sheet, as they were written.

    They are fetched only when the first one is asked for, since most lists never need them.
    """

    def __init__(
        self, sheet: str = "", fetch: Callable[[], Iterable[tuple[int, str]]] = tuple
    ) -> None:
        # The sheet's name, or "" unless the file has several.
        self.sheet = sheet
        self._fetch = fetch

    def line(self, number: int) -> str:
        """The line with this number, fit to be shown. It is "" if there is no such line."""
        return shorten(self._by_number.get(number, ""), MAX_CLUE)

    @cached_property
    def _by_number(self) -> dict[int, str]:
        """Every line, by its number."""
        return dict(self._fetch())


class Origin(NamedTuple):
    """Where in its file an entry came from."""

    # The line, or the row of a sheet, from 1.
    line: int
    # The sheet's name, or "" unless the file has several.
    sheet: str
    # The line as it was typed, or the row's cells with " | " between them.
    written: str


LeftOutKind = Literal[
    "title",
    "heading",
    "header",
    # A first row that was taken for a header, though it has no known name such as `Word`.
    "guessed header",
    "comment",
    # A sentence among the words, such as `Learn these by Friday.`
    "instruction",
    # A word that came before, and adds nothing.
    "repeat",
    # A line whose text was added to an earlier entry.
    "merged",
    # A whole sheet or table.
    "sheet",
    # Something that may have been meant as a word, but cannot be played.
    "unplayable",
]


class LeftOut(NamedTuple):
    """A line, a cell or a sheet that did not become an entry."""

    kind: LeftOutKind
    # The line, or the row of a sheet, from 1.
    line: int
    # The part of the line that is meant.
    text: str
    # The end of a sentence about `text`, such as "has no letter to guess".
    reason: str
    # How many entries came before it.
    place: int
    written_lines: WrittenLines
    # The entry that was made of it, where one was made and then found unplayable.
    rejected: Entry | None = None

    @property
    def sheet(self) -> str:
        """The name of the sheet that it is in, or "" unless the file has several."""
        return self.written_lines.sheet

    @property
    def written(self) -> str:
        """Its whole line, as that was written."""
        return self.written_lines.line(self.line) or self.text

    @property
    def entry(self) -> Entry:
        """What to offer to someone who wants to mend it and play it."""
        return self.rejected or Entry(self.text)

    @property
    def message(self) -> str:
        """What happened to it, such as `"42" has no letter to guess (in "Week 1")`."""
        where = f" (in {quoted(self.sheet)})" if self.sheet else ""
        return f"{quoted(self.text)} {self.reason}{where}"

    @property
    def is_fault(self) -> bool:
        """True if it deserves a warning, and false if a note will do, as for a title."""
        return self.kind in ("unplayable", "repeat")
