"""A table together with what its first rows show: its header, and what each column holds."""

import re
from collections.abc import Sequence
from itertools import islice

from hangman_textual.words.reader.cells import cell_at, filled
from hangman_textual.words.reader.column import Column
from hangman_textual.words.reader.document import NumberedRow, Table
from hangman_textual.words.reader.findings import ColumnUse
from hangman_textual.words.reader.labels import labels_of
from hangman_textual.words.reader.layouts.sample import find_marker_pattern
from hangman_textual.words.reader.punctuation import (
    BLANK_TO_FILL_IN,
    GROUP_LABEL,
    SECTION_NAME,
    is_comment,
    mask_brackets,
)
from hangman_textual.words.reader.sampling import (
    SAMPLE_CHARACTERS,
    SAMPLE_COLUMNS,
    SAMPLE_ROWS,
    SEVERAL,
    TOP_ROWS,
    most,
    nearly_all,
    some,
)
from hangman_textual.words.reader.tables.header import find_header
from hangman_textual.words.reader.tables.reshaping import (
    join_side_by_side_lessons,
    split_stacked_cells,
)
from hangman_textual.words.request import Corrections
from hangman_textual.words.text.cleaning import folded, quoted
from hangman_textual.words.text.grammar import is_form_of, without_particles


class SampledTable:
    """A table with one entry in each row, and what a sample of those rows shows about it."""

    def __init__(self, table: Table, corrections: Corrections, is_spreadsheet: bool) -> None:
        if table.column_names is None:
            table = split_stacked_cells(table)
        rows = _first_rows(table)
        header_index = None
        if table.column_names is None:
            asked_names = _headers_named_in(corrections)
            header_index = find_header(rows, asked_names, is_spreadsheet=is_spreadsheet)
        if narrower := join_side_by_side_lessons(table, header_index):
            table = narrower
            rows = _first_rows(table)
            header_index = None
        self.table = table
        # The sample, which is the table's first rows.
        self.rows = rows
        self.has_header_row = header_index is not None
        # The index of the first row below the header, or 0 if no row is a header.
        self.body_start = 0 if header_index is None else header_index + 1
        # The header as it was written, from a row or from the file's format. None if there is none.
        self.header_cells: Sequence[str] | None = table.column_names
        if header_index is not None:
            _, self.header_cells = next(islice(table.rows(), header_index, None))
        header = self.header_cells or ()
        # The cells of the sample's rows that are surely entries.
        self.body = _sure_entries(
            [cells for _, cells in rows[self.body_start :] if cells != header]
        )

        width = max(len(header), (table.group_column or 0) + 1, *map(len, self.body))
        # These three have an item for each column. A column with no header has the name "".
        self.headers = tuple(cell_at(header, index) for index in range(width))
        self.columns = [Column(cell_at(row, index) for row in self.body) for index in range(width)]
        self.labels = labels_of(self.headers)
        if table.layout and len(filled(self.headers)) < 2:
            # A lone `Verbs` may be just a heading, so it must not add to this layout's score.
            self.labels = [label._replace(role=None) for label in self.labels]
        taken = (table.group_column, *table.remark_columns.values())
        # The indices of the columns that are not empty, and that the format has given no other use.
        self.usable_indices = [i for i in range(width) if self.columns[i] and i not in taken]

    def column_title(self, index: int) -> str:
        """Names a column for a message: by its header in quotes, or else as `column 2`."""
        name = cell_at(self.headers, index)
        return quoted(name) if name else f"column {index + 1}"

    @property
    def has_known_header(self) -> bool:
        """True if any column has a header that is understood, such as `Word` or `Spanish`."""
        return any(label.role for label in self.labels)

    @property
    def has_group_in_each_column(self) -> bool:
        """True if the header is like `Week 1, Week 2, Week 3`."""
        names = filled(self.headers[index] for index in self.usable_indices)
        return len(names) > 1 and all(GROUP_LABEL.fullmatch(name) for name in names)

    def has_group_in_each_row(self, group_index: int | None) -> bool:
        """Returns True if this column gives each row its own group, as in `Week 1, cat, dog`."""
        if group_index is None or group_index == self.table.group_column:
            return False
        return not self.columns[group_index].is_repetitive

    def clue_joiner(self, use: ColumnUse) -> str:
        """Gives the separator that rejoins a clue that was split over the last cells, or else "".

        In `cat,a small, furry pet` the second comma belongs to the clue, so this gives ",".
        """
        joiner = self.table.joiner
        if not joiner or use.clue is None:
            return ""
        next_index = use.clue + 1
        if max(use.word, use.group or 0, *use.notes) >= next_index or any(
            self.headers[next_index:]
        ):
            return ""
        next_cells = [row[next_index] for row in self.body if len(row) > next_index]
        if not next_cells:
            return joiner
        # If some cells have the separator in quotes, then every unquoted one divides two columns.
        is_quoted = some(joiner in mask_brackets("".join(row)) for row in self.body)
        is_ragged = len(next_cells) < len(self.body) and not is_quoted
        is_typed = self.table.has_typed_separator or most(
            cell.startswith(" ") for cell in next_cells
        )
        return joiner if joiner != "|" and (is_ragged or is_typed) else ""

    def columns_sharing_header(self, index: int | None) -> list[int]:
        """Lists the indices of the columns with no header that directly follow column `index`.

        They share its header: `Translation` may stand over one column for nouns and one for verbs.
        """
        if index is None or not self.headers[index]:
            return []
        sharing = []
        for later in range(index + 1, len(self.headers)):
            if self.headers[later]:
                break
            sharing.append(later)
        return sharing

    def has_forms_of(self, index: int, word_index: int) -> bool:
        """Returns True if column `index` has other forms of the words, as `drank` is of `drink`."""
        pairs = self._paired_words(index, word_index)
        # Even irregular forms, such as `drank` and `gegessen`, mostly keep the first letter.
        are_alike = nearly_all(
            other[0].startswith((word[0][0], "ge" + word[0][0])) and len(other) <= len(word) + 1
            for other, word in pairs
        )
        if len(pairs) >= SEVERAL:
            return are_alike
        return are_alike and all(is_form_of(other[0], word[0]) for other, word in pairs)

    def has_examples_of(self, index: int, word_index: int) -> bool:
        """Returns True if column `index` is headed `Example`, or uses the words in sentences."""
        return self.labels[index].role == "example" or most(
            len(other) > len(word) + 1 and any(is_form_of(each, word[0]) for each in other)
            for other, word in self._paired_words(index, word_index)
        )

    def _paired_words(self, one: int, other: int) -> list[tuple[list[str], list[str]]]:
        """Pairs the words in two columns of the first rows, without their articles or accents."""
        pairs = []
        for row in self.body[:TOP_ROWS]:
            left = without_particles(folded(cell_at(row, one)))
            right = without_particles(folded(cell_at(row, other)))
            if left and right:
                pairs.append((left, right))
        return pairs


def _headers_named_in(corrections: Corrections) -> list[str]:
    """Lists the headers, in lowercase, that the user gave in options such as --word-column."""
    named = (corrections.word_column, corrections.clue_column, corrections.group_column)
    return [
        name.strip().casefold()
        for name in named
        if name and not re.fullmatch(r"(?i)\d+|none", name)
    ]


def _first_rows(table: Table) -> list[NumberedRow]:
    """Gives the first rows of a table as a sample, cutting very wide rows and very long cells."""
    return [
        (number, [cell[:SAMPLE_CHARACTERS] for cell in cells[:SAMPLE_COLUMNS]])
        for number, cells in islice(table.rows(), SAMPLE_ROWS)
    ]


def _sure_entries(rows: list[Sequence[str]]) -> list[Sequence[str]]:
    """Drops the rows that may be comments or headings, and removes the numbering from the rest."""
    rows = [row for row in rows if filled(row) and not is_comment(filled(row)[0])]
    if marker_pattern := find_marker_pattern([filled(row)[0] for row in rows]):
        rows = [[re.sub(f"^(?:{marker_pattern})(?=.)", "", row[0]), *row[1:]] for row in rows]
    # Rows that start with `Week 1` are headings, unless the first column is one of weeks.
    without_sections = [row for row in rows if not SECTION_NAME.match(cell_at(filled(row), 0))]
    has_column_of_sections = all(len(row) > 1 and not row[0] for row in without_sections)
    if len(without_sections) > len(rows) / 2 and not has_column_of_sections:
        rows = without_sections
    rows = [row for row in rows if not BLANK_TO_FILL_IN.match(": ".join(row))] or rows
    # Where most rows have a clue, those with a single cell may be headings.
    with_several_cells = [row for row in rows if len(filled(row)) > 1]
    is_indented = most(not row[0].strip() for row in rows)
    if len(with_several_cells) >= len(rows) / 2 and not is_indented:
        return with_several_cells
    return rows
