"""What the reader is told, and what it gives back."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from hangman_textual.core.alphabet import Alphabet
from hangman_textual.core.languages import main_script
from hangman_textual.core.validation import HangmanError
from hangman_textual.words.cleaning import quoted, tidy

MAX_BYTES = 50_000_000
MAX_ENTRIES = 1_000_000
MAX_CELLS = 20_000_000
MAX_CLUE = 300
MAX_TITLE = 60
MAX_KEYS = 56
_MOST_GROUPS_NAMED = 100
_MARKS_IN_A_WORD = r"[|·/()¹²³⁴]|[_\d]+\b"


class ListError(HangmanError):
    """A list that cannot be read, kept or found. The message names the cause and the remedy."""


class TooBigError(ListError):
    def __init__(self, limit: str = f"{MAX_BYTES // 1_000_000} MB") -> None:
        super().__init__(f"it is over the limit of {limit}. Split it into smaller lists.")


@dataclass(frozen=True, slots=True)
class Entry:
    """One word or phrase of a list, with all that the list says about it.

    It unpacks as `word, clue`. Use `dataclasses.replace` to make a changed copy.
    """

    word: str
    clue: str | None = None
    # What the list wrote around the word, such as the plural `-e` of `der Hund`. It is not guessed.
    note: str | None = None
    # The part of the list that the entry is in, such as `Week 2`.
    group: str | None = None
    # Other right answers that cannot be worked out from the note: `large` for `big, large`.
    stated_also: tuple[str, ...] = ()
    # Whether a spelling must have the word's capitals. The rest of its list decides that.
    needs_capitals: bool = False

    def __iter__(self) -> Iterator[str | None]:
        return iter((self.word, self.clue))

    @property
    def spelling(self) -> str:
        """The word with only the capitals that marking requires: `February`, but `apple`."""
        return self.word if self.needs_capitals else self.word.lower()

    @property
    def also(self) -> tuple[str, ...]:
        """The other right answers: `el carro` for `el coche / el carro`."""
        if self.stated_also or not self.note:
            return self.stated_also
        # Imported here, because loading the grammar tables would slow the start.
        from hangman_textual.words.alternatives import alternatives

        return alternatives(self.word, self.note)

    def with_also(self, answers: Iterable[str]) -> "Entry":
        """A copy with these other right answers, stated only if the note does not give them."""
        answers = tuple(answers)
        unstated = replace(self, stated_also=())
        return unstated if unstated.also == answers else replace(self, stated_also=answers)

    @property
    def in_full(self) -> str:
        """The word with its note, as shown when a round ends: `der Hund, -e`, `l'école (f)`.

        A note such as `la abeja` or `an|rufen`, which has the word in it, stands alone.
        """
        word, note = self.word, self.note
        if not note:
            return word
        words_of_note = re.findall(r"[\w-]+", f"{note} {re.sub(_MARKS_IN_A_WORD, '', note)}")
        if set(re.findall(r"[\w-]+", word)).issubset(words_of_note):
            return note
        return f"{word} {note}" if note[0] in "([{" else f"{word}, {note}"


class Corrections(NamedTuple):
    """What the user says about a file's layout. Each field has the name of its flag."""

    separator: str | None = None
    word_column: str | None = None
    clue_column: str | None = None
    group_column: str | None = None
    swap: bool = False
    all_words: bool = False
    as_written: bool = False
    # The names of the sheets to read, or None to leave that to the reader. It has no flag.
    sheets: tuple[str, ...] | None = None

    def conflict(self) -> str | None:
        """Why these cannot work together, if they cannot."""
        has_one_column = (self.separator or "").lower() == "none"
        has_no_clue = (self.clue_column or "").lower() == "none"
        clashes = {
            "--all-words and --word-column": self.all_words and self.word_column,
            "--all-words and --clue-column": self.all_words and self.clue_column,
            "--all-words and --swap": self.all_words and self.swap,
            "--swap and --word-column": self.swap and self.word_column,
            "--swap and --clue-column none": self.swap and has_no_clue,
            "--swap and --separator none": self.swap and has_one_column,
        }
        clash = next((names for names, holds in clashes.items() if holds), None)
        return clash and f"{clash} cannot work together. Leave one of them out."


NO_CORRECTIONS = Corrections()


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
    # False of numbers, dates, codes, grammar tags and pronunciations.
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
    # It stays the same for as long as the file's columns do.
    fingerprint: str = ""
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
    """An answer to the question about a file. `rows` are three entries as it reads them.

    Reading the file again with `corrections`, and keeping only `group` if there is one, gives it.
    `options` says the same for a command line. `used` is the answer that was taken instead.
    """

    corrections: Corrections
    group: str | None = None
    question: str = ""
    description: str = ""
    rows: tuple[Entry, ...] = ()
    options: tuple[str, ...] = ()
    used: "OtherReading | None" = None

    @property
    def warning(self) -> str:
        typed = (each if re.fullmatch(r"[\w-]*\w", each) else f'"{each}"' for each in self.options)
        used = self.used.description if self.used else ""
        return f"Read as {used}. For {self.description}, use {' '.join(typed)}."


class Skipped(NamedTuple):
    """A line, or a row of a sheet, that is not played. Lines count from 1."""

    line: int
    reason: str


class Heading(Skipped):
    """A title, heading or header: not played, but no fault either."""


class WordList(NamedTuple):
    """At least one entry, each of which can be won on `alphabet_for(word)`.

    `title` is what a round shows. `alphabets` has a keyboard per script, the most used first.
    `reading` is how a file was read, and `trimmed` how many words were cut to their headword.
    `other_readings` has the best first, and `warnings` has the first one's warning. `unplayed` has
    what a skipped line held, for someone who wants to mend it.
    """

    name: str
    title: str
    language: str
    entries: tuple[Entry, ...]
    alphabets: dict[str, Alphabet]
    skipped: tuple[Skipped, ...]
    warnings: tuple[str, ...]
    reading: Reading | None = None
    trimmed: int = 0
    other_readings: tuple[OtherReading, ...] = ()
    unplayed: Mapping[Skipped, Entry] = {}

    @property
    def description(self) -> str:
        """How it was read. Nothing for a pack or an added list, in which nothing is guessed."""
        return self.reading.description if self.reading else ""

    def settled(self, warning: str = "") -> "WordList":
        """The list once its question is answered: with no rivals, and no warning of them."""
        answered = ["", *(other.warning for other in self.other_readings)]
        warnings = tuple(each for each in (*self.warnings, warning) if each not in answered)
        return self._replace(other_readings=(), warnings=warnings)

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
        """One group, on the whole list's keyboards. Raises ListError if there is no such group.

        Whole words of a name will do if only one group has them: `unit 3` for `Unit 3: Food`.
        """
        wanted, groups = tidy(group).casefold(), self.groups
        part = re.compile(rf"(?<![\w.]){re.escape(wanted)}(?!\.?\w)")
        found = [name for name in groups if name.casefold() == wanted] or [
            name for name in groups if wanted and part.search(name.casefold())
        ]
        if len(found) != 1:
            known = ", ".join(f'"{name}"' for name in groups[:_MOST_GROUPS_NAMED])
            if (more := len(groups) - _MOST_GROUPS_NAMED) > 0:
                known += f" and {more:,} more"
            remedy = f"Its groups are {known}." if known else "It has no groups."
            raise ListError(f"{quoted(self.title)} has no group {quoted(group)}. {remedy}")
        return self._replace(entries=tuple(e for e in self.entries if e.group == found[0]))
