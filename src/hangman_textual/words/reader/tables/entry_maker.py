"""Makes entries of the cells of a row that is known to hold a word."""

import re
from collections.abc import Sequence
from functools import lru_cache

from hangman_textual.words.entry import Entry
from hangman_textual.words.reader.builder import ListBuilder
from hangman_textual.words.reader.cells import cell_at, filled
from hangman_textual.words.reader.findings import ColumnUse
from hangman_textual.words.reader.forms import is_only_forms
from hangman_textual.words.reader.headwords import find_habits, headword
from hangman_textual.words.reader.layouts.sample import find_marker_pattern
from hangman_textual.words.reader.layouts.side_by_side import split_into_words
from hangman_textual.words.reader.punctuation import FORMULA_ERROR, is_comment, without_marker
from hangman_textual.words.reader.sampling import most
from hangman_textual.words.reader.tables.sampled import SampledTable
from hangman_textual.words.request import Corrections
from hangman_textual.words.text.cleaning import has_letter
from hangman_textual.words.text.grammar import (
    PRONUNCIATION,
    is_form_of,
    is_grammar,
    is_pronunciation,
    looks_like_sentence,
    tokens,
    without_particles,
)

_LEADING_PRONUNCIATION = re.compile(rf"\s*{PRONUNCIATION}(?=[\s,:;-]+\S)")


class EntryMaker:
    """Takes the word, the clue and the notes from a table's rows, and adds them to a builder."""

    def __init__(
        self, sampled: SampledTable, use: ColumnUse, corrections: Corrections, builder: ListBuilder
    ) -> None:
        self._sampled = sampled
        self._use = use
        self._builder = builder
        table = sampled.table
        below_header = [cells for _, cells in sampled.rows[sampled.body_start :]]
        # The sample's rows, without its header and comments, and the words in them.
        self.sample_rows = [cells for cells in below_header if not is_comment(cell_at(cells, 0))]
        self.sample_words = filled(cell_at(cells, use.word) for cells in self.sample_rows)
        # The pattern of the numbers or bullets before the words, or "".
        self.marker_pattern = "" if table.stated_use else find_marker_pattern(self.sample_words)
        # The same for the clues, which start their lines if the words and clues are swapped.
        self.clue_marker_pattern = ""
        if use.clue == 0 and table.layout:
            self.clue_marker_pattern = find_marker_pattern(
                filled(cell_at(cells, 0) for cells in self.sample_rows)
            )
        # The separator that rejoins a clue that was split over the row's last cells, or else "".
        self.joiner = "" if corrections.clue_column else sampled.clue_joiner(use)
        self._other_clue_columns = sampled.columns_sharing_header(use.clue)
        words = sampled.columns[use.word]
        self._has_lists_in_cells = (
            (use.all_words or sampled.has_group_in_each_row(use.group))
            and words.is_lists
            and not most(is_only_forms(cell) for cell in words.sample)
        )
        self.is_as_written = corrections.as_written or table.has_clozes
        self._habits = find_habits([] if self._has_lists_in_cells else self.sample_words)

    def add_every_cell(self, line: int, cells: Sequence[str], group: str) -> None:
        """Adds each cell of a row as a word. A column's header, if it has one, is their group."""
        for index, cell in enumerate(cells):
            if index != self._use.group and has_letter(cell):
                header = cell_at(self._sampled.headers, index) if self._use.group is None else ""
                self._add_cell(line, cell.strip(), clue="", notes=[], group=header or group)

    def add_row(self, line: int, cells: Sequence[str], group: str) -> str | None:
        """Adds a row's entry and gives its clue. A row with no word is reported, and gives None."""
        word = cell_at(cells, self._use.word)
        clue = self.clue_in(line, cells)
        if not word:
            text = ", ".join(filled(cells))
            is_only_numbered = not clue and text.isdecimal()
            if not is_only_numbered:
                reason = "has nothing in the column of words"
                self._builder.skip(line, text, reason, rejected=Entry("", clue or text))
            return None
        clue = without_marker(clue, self.clue_marker_pattern) or clue
        note_cells = [cell_at(cells, index) for index in self._use.notes]
        is_only_a_repeat = note_cells in ([word], [clue])
        notes = [] if is_only_a_repeat else [_as_note(cell) for cell in note_cells]
        remark = cell_at(cells, self._sampled.table.remark_columns.get(self._use.word))
        if remark and remark != clue:
            notes.insert(0, clue)
            clue = remark
        if pronunciation := _LEADING_PRONUNCIATION.match(clue):
            notes.insert(0, pronunciation[0])
            clue = clue[pronunciation.end() :].lstrip(" ,:;-")
        self._add_cell(line, word, clue, notes, group)
        return clue

    def clue_in(self, line: int, cells: Sequence[str]) -> str:
        """Gives the clue in a row, which may run over several cells. A formula's error gives ""."""
        index = self._use.clue
        if self.joiner and index is not None and len(cells) > index + 1:
            return self.joiner.join(cells[index:]).strip().rstrip(self.joiner + " ")
        clue = cell_at(cells, index)
        if not clue:
            clue = "; ".join(filled(cell_at(cells, other) for other in self._other_clue_columns))
        if "\n" in clue and self.joiner and re.search(rf"\n.+\{self.joiner}[^\s\d]", clue):
            warning = f"A quoted cell runs on from line {line}. Check it for a stray quote."
            self._builder.warn(warning, topic="stray quote")
        if FORMULA_ERROR.fullmatch(clue):
            warning = f"Clues that are formula errors were left out, from line {line}."
            self._builder.warn(warning, topic="formula errors")
            return ""
        return clue

    def _add_cell(self, line: int, cell: str, clue: str, notes: list[str], group: str) -> None:
        """Adds the word in a cell, or each of its words if the table's cells are lists."""
        written = without_marker(cell, self.marker_pattern)
        if written.startswith("#"):
            reason = "starts with #, so it was read as a comment or an error"
            self._builder.skip(line, written, reason)
        elif self._has_lists_in_cells:
            for word in split_into_words(written.replace("\n", ","), ","):
                self._add_word(line, word, clue, notes, group)
        else:
            self._add_word(line, written, clue, notes, group)

    def _add_word(self, line: int, written: str, clue: str, notes: list[str], group: str) -> None:
        """Adds one entry. Its word is trimmed to the headword, and the rest goes to its note."""
        if self.is_as_written or written.isalpha():
            self._builder.add(line, written, clue, _joined_notes(notes), group)
            return
        first_line, later_lines = _split_off_later_lines(written)
        if _may_be_one_phrase(first_line, later_lines):
            self._builder.add(line, written, clue, _joined_notes(notes), group)
            self._builder.mark_last_unsure("has a line break, and was left as written")
            return
        found = headword(first_line, self._habits)
        trimmings = _joined_notes([found.note, later_lines])
        note = _joined_notes([trimmings, *notes])
        self._builder.add(line, found.word, clue, note, group, found.also)
        if trimmings:
            self._builder.mark_last_trimmed()
        if found.doubt:
            self._builder.mark_last_unsure(found.doubt)


def _split_off_later_lines(cell: str) -> tuple[str, str]:
    """Splits a cell into its first line and the rest, unless that would cut a sentence."""
    first_line, _, rest = cell.strip().partition("\n")
    endings = (".", "?", "!")
    runs_on = rest.lstrip()[:1].islower() and rest.endswith(endings)
    if runs_on and looks_like_sentence(first_line) and not first_line.rstrip().endswith(endings):
        return cell, ""
    return first_line, rest


def _may_be_one_phrase(first_line: str, later_lines: str) -> bool:
    """Returns True if a cell's second line may continue its first, as a wrapped phrase does.

    An example is `legt man die Kohle` above `hinein`. Grammar, a pronunciation or another form of
    the first line's word is not a continuation.
    """
    first, later = first_line.strip(), later_lines.strip()
    if not (first[-1:].isalpha() and later[:1].islower()) or "\n" in later:
        return False
    if is_grammar(later) or is_pronunciation(later):
        return False
    words = without_particles(first)
    if any(is_form_of(each, words[-1]) for each in tokens(later)):
        return False
    return len(words) > 1 or (first[0].isupper() and later.endswith((".", "?", "!")))


@lru_cache(maxsize=1024)
def _as_note(cell: str) -> str:
    """Formats a cell as part of a note. Grammar goes in brackets, as `(m)`. A tick gives ""."""
    is_tick = len(cell) == 1 and not (cell.islower() and is_grammar(cell))
    if is_tick or not has_letter(cell):
        return ""
    return f"({cell})" if cell[0].isalnum() and is_grammar(cell) else cell


def _joined_notes(notes: list[str]) -> str:
    """Joins several notes into one: `-e`, `(m)` and `a pet` give `-e (m), a pet`."""
    joined = ""
    for note in notes:
        if note:
            joined += f" {note}" if note[0] in "([/" else f", {note}"
    return joined.lstrip(", ")
