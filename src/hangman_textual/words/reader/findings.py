"""What the reader finds out about a file: where each entry came from, and what was left out."""

import re
from array import array
from collections.abc import Callable, Iterable, Mapping, Set
from functools import cached_property
from typing import Literal, NamedTuple

from hangman_textual.words.entry import Entry
from hangman_textual.words.request import NO_CORRECTIONS, Corrections
from hangman_textual.words.text.cleaning import quoted, shorten
from hangman_textual.words.word_list import MAX_CLUE, WordList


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
        """Gives the line with this number, tidied for display, or "" if there is no such line."""
        return shorten(self._by_number.get(number, ""), MAX_CLUE)

    @cached_property
    def _by_number(self) -> dict[int, str]:
        """Every line, by its number."""
        return dict(self._fetch())


class Origins:
    """Where each entry came from in its file. Both lists are in the order of the entries."""

    def __init__(self) -> None:
        # The line, or the row of a sheet, from 1.
        self.lines = array("q")
        # The text or the sheet that has that line.
        self.written_lines: list[WrittenLines] = []


# Identifies a row when its file is read again, such as ("word cat", "a pet").
Key = tuple[str, str]


def key_of(entry: Entry) -> Key:
    """Gives the key by which an entry is recognised when its file is read again."""
    return (f"word {entry.word}", entry.clue or "")


class Finding(NamedTuple):
    """Something to tell the user about a row, a column or a sheet.

    A finding whose `gravity` is above 0 is called a doubt, and is shown in the check.
    """

    key: Key
    # The word, or the part of the line, that is meant.
    text: str
    # The end of a sentence about `text`, such as "has no clue, unlike the others".
    reason: str
    # The line, or the row of a sheet, from 1.
    line: int
    written_lines: WrittenLines
    # The entry to mend. A column or a sheet has none.
    entry: Entry | None = None
    # True if that entry is in the list as it was read, and False if the line was left out.
    is_played: bool = False
    # How likely and how serious a mistake is here. The highest is shown first.
    gravity: int = 0

    @property
    def written(self) -> str:
        """The whole line as it was written in the file, or just `text` if there is no such line."""
        return (self.entry and self.written_lines.line(self.line)) or self.text

    @property
    def where(self) -> str:
        """Such as `line 9`, or `line 9 of "Week 1"`."""
        sheet = self.written_lines.sheet
        return f"line {self.line} of {quoted(sheet)}" if sheet else f"line {self.line}"

    @property
    def sentence(self) -> str:
        """The text with its reason, such as `"42" has no letter to guess (in "Week 1")`."""
        sheet = self.written_lines.sheet
        return f"{quoted(self.text)} {self.reason}" + (f" (in {quoted(sheet)})" if sheet else "")

    @property
    def message(self) -> str:
        """Its sentence, after the number of its line if it is about one."""
        return f"line {self.line}: {self.sentence}" if self.entry else self.sentence


LeftOutKind = Literal[
    "title",
    "heading",
    "header",
    # A first row that was taken for a header, though it has no keyword such as `Word`.
    "guessed header",
    "comment",
    # A sentence among the words, such as `Learn these by Friday.`
    "instruction",
    # A second copy of a word. Any new clue or note was added to the first copy.
    "repeat",
    # A line with no word, whose text was added to the entry above.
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
    # Its position in the list, where it goes if the user mends it.
    entries_before: int
    written_lines: WrittenLines
    # The entry that was made of it, where one was made and then found unplayable.
    rejected: Entry | None = None

    @property
    def key(self) -> Key:
        """What identifies it from one reading of the file to the next."""
        clue = self.rejected.clue if self.rejected else None
        return (f"{self.kind} {self.text}", clue or "")

    @property
    def message(self) -> str:
        """What happened to it, such as `"42" has no letter to guess (in "Week 1")`."""
        return self.finding().sentence

    @property
    def is_fault(self) -> bool:
        """True if it may have been meant as a word. False for a title, a header or the like."""
        return self.kind in ("unplayable", "repeat")

    def finding(self, gravity: int = 0) -> Finding:
        """Makes the Finding that shows this line to the user, who may mend it and play it."""
        return Finding(
            key=self.key,
            text=self.text,
            reason=self.reason,
            line=self.line,
            written_lines=self.written_lines,
            entry=None if self.kind == "sheet" else self.rejected or Entry(self.text),
            gravity=gravity,
        )


class ColumnUse(NamedTuple):
    """What a table's columns are used for. Each is given by its index from 0."""

    word: int = 0
    clue: int | None = None
    group: int | None = None
    notes: tuple[int, ...] = ()
    # True if every column but the group's holds words, and `word` is only the first of them.
    all_words: bool = False


class UnusedColumn(NamedTuple):
    """A column that is not played."""

    # As a sentence names it: its header in quotes, or `column 3`.
    title: str
    first_cells: tuple[str, ...]
    # False for numbers, dates, codes, grammar tags and pronunciations.
    has_words: bool


class Sheet(NamedTuple):
    """One of a file's sheets or tables."""

    # Its own name, or one such as `Table 2`. `Corrections.sheets` takes these.
    name: str
    is_used: bool


class Reading(NamedTuple):
    """How a file was read. Where it has several tables, the columns are those of the first."""

    # In a sentence or two.
    description: str = ""
    # What its lines were divided at, as --separator names it. It is "" for a workbook.
    separator: str = ""
    # Each column's header, or "".
    names: tuple[str, ...] = ()
    # The first cells of each column, with commas between.
    examples: tuple[str, ...] = ()
    use: ColumnUse = ColumnUse()
    # A column of row numbers is not among these.
    unused_columns: tuple[UnusedColumn, ...] = ()
    # Empty unless the file has several.
    sheets: tuple[Sheet, ...] = ()


class OtherReading(NamedTuple):
    """A plausible way to read a file, which the user may choose in the check."""

    # Reading the file again with these corrections gives this reading.
    corrections: Corrections
    # The one group to keep, if this reading uses only one sheet.
    group: str | None = None
    # The question that this reading answers, such as "Which are you learning?"
    question: str = ""
    # Its answer, such as "German words, English clues".
    description: str = ""
    # The first three entries that it gives.
    rows: tuple[Entry, ...] = ()
    # The command-line options that give it, such as ("--swap",).
    options: tuple[str, ...] = ()
    # The reading that the reader chose instead. None if this is that reading.
    used: "OtherReading | None" = None

    @property
    def warning(self) -> str:
        """Says which reading was used, and names the options that give this one."""
        typed = (each if re.fullmatch(r"[\w-]*\w", each) else f'"{each}"' for each in self.options)
        used = self.used.description if self.used else ""
        return f"Read as {used}. For {self.description}, use {' '.join(typed)}."


class Report(NamedTuple):
    """A list, with all that the reader has to say about the file that it came from."""

    word_list: WordList
    # About the file as a whole, such as the encoding that was assumed.
    warnings: tuple[str, ...]
    left_out: tuple[LeftOut, ...]
    origins: Origins
    # The indices of the entries whose word is only a part of what was written.
    trimmed: Set[int]
    # Why the reader is unsure of an entry, by its index.
    unsure: Mapping[int, str]
    # True if neither the user nor the file named the language.
    is_language_guessed: bool
    # None for a list in our own format, in which nothing is guessed.
    reading: Reading | None = None
    # The other readings that scored nearly as well, the best first.
    other_readings: tuple[OtherReading, ...] = ()
    corrections: Corrections = NO_CORRECTIONS

    def finding(self, index: int, reason: str = "", gravity: int = 0) -> Finding:
        """Makes the Finding that shows the user the entry at this index."""
        entry = self.word_list.entries[index]
        return Finding(
            key=key_of(entry),
            text=entry.word,
            reason=reason,
            line=self.origins.lines[index],
            written_lines=self.origins.written_lines[index],
            entry=entry,
            is_played=True,
            gravity=gravity,
        )
