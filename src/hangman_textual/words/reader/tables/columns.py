"""A table's columns: what their headers and cells show, and how they could be used."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, islice, product, takewhile

from hangman_textual.words.cleaning import folded, quoted
from hangman_textual.words.grammar import is_form_of, without_particles
from hangman_textual.words.model import ListError
from hangman_textual.words.reader import cells, marks
from hangman_textual.words.reader.cells import (
    SEVERAL,
    Column,
    cell_at,
    filled,
    most,
    nearly_all,
    some,
)
from hangman_textual.words.reader.document import NumberedRow, Table
from hangman_textual.words.reader.findings import ColumnUse
from hangman_textual.words.reader.layouts.sample import find_marker
from hangman_textual.words.reader.marks import SECTION, TO_FILL_IN, is_comment
from hangman_textual.words.reader.tables.header import find_header, labels_of
from hangman_textual.words.reader.tables.shapes import unfolded, unstacked
from hangman_textual.words.request import Corrections

# Of the columns that no header names, only this many are tried as words or clues.
_MOST_TRIED = 8


class NoSuchColumnError(ListError):
    pass


class Grid:
    """A table, judged by its `sample`. `top` rows, of which `heads` is the last, precede `body`."""

    def __init__(self, table: Table, fixes: Corrections, is_spreadsheet: bool) -> None:
        table = unstacked(table) if table.column_names is None else table
        rows, header = _sample(table), None
        if table.column_names is None:
            asked = filter(None, (fixes.word_column, fixes.clue_column, fixes.group_column))
            named = [n.strip().casefold() for n in asked if not re.fullmatch(r"(?i)\d+|none", n)]
            header = find_header(rows, named, is_spreadsheet=is_spreadsheet)
        if narrow := unfolded(table, header):
            table, rows, header = narrow, _sample(narrow), None
        self.table, self.sample = table, rows
        self.top = 0 if header is None else header + 1
        self.heads = next(islice(table.rows(), header, None))[1] if self.top else table.column_names
        names = self.heads or ()
        self.body = _entries([row for _, row in rows[self.top :] if row != names])
        width = max([len(names), (table.group_column or 0) + 1, *map(len, self.body)])
        self.names = tuple(cell_at(names, index) for index in range(width))
        self.columns = [Column(cell_at(row, index) for row in self.body) for index in range(width)]
        self.labels = labels_of(self.names)
        # A lone `Verbs` may as well be a heading, so it is no sign of a right layout.
        if table.layout and not filled(self.names)[1:]:
            self.labels = [label._replace(role=None) for label in self.labels]
        aside = (table.group_column, *table.remark_columns.values())
        self.free = [index for index in range(width) if self.columns[index] and index not in aside]

    def title(self, index: int) -> str:
        """The column as a sentence names it."""
        name = cell_at(self.names, index)
        return quoted(name) if name else f"column {index + 1}"

    def choices(self, fixes: Corrections) -> Iterator[ColumnUse]:
        """Raises NoSuchColumnError if a correction names a column that is not there."""
        word = self._find(fixes.word_column, "--word-column")
        clue = self._find(fixes.clue_column, "--clue-column")
        group = self._find(fixes.group_column, "--group-column")
        given = [index for index in (word, clue, group) if index is not None]
        if len(set(given)) < len(given):
            raise ListError("one column was named for two uses. Give each option its own column.")
        free = [index for index in self.free if index not in given]
        if not fixes.group_column and not self.has_groups_as_heads():
            group = self._group(free, has_word=word is not None)
            group = None if group in given else group
            free = [index for index in free if index != group]
        is_open = word is None and not fixes.clue_column and not fixes.swap
        if fixes.all_words or (is_open and len(free) > 1 and not self.table.stated_use):
            yield ColumnUse(next(iter(free), 0), group=group, all_words=True)
        if fixes.all_words:
            return
        named = [index for index in free if self.labels[index].role]
        tried = sorted({*named[: SEVERAL * _MOST_TRIED], *free[:_MOST_TRIED]})
        if word is None and clue is not None and not tried:
            raise NoSuchColumnError("no column is left for its words. Leave out --clue-column.")
        words = (tried or [0]) if word is None else [word]
        pairs = product(words, [clue] if fixes.clue_column else [None, *tried])
        yield from (ColumnUse(first, second, group) for first, second in pairs if first != second)

    def _find(self, wanted: str | None, option: str) -> int | None:
        key = (wanted or "none").strip().casefold()
        names = [" ".join(name.split()).casefold() for name in self.names]
        if key.isdecimal() and len(key) < 9 and 0 < int(key) <= len(names):
            return int(key) - 1
        if wanted and key in names:
            return names.index(key)
        if key == "none" and (not wanted or option != "--word-column"):
            return None
        known = ", ".join(quoted(name) for name in self.names if name)
        count = f"a number from 1 to {len(names)}" if len(names) > 1 else "1, or name a --separator"
        raise NoSuchColumnError(
            f"it has no column {quoted(wanted or '')}. "
            f"Give {option} {count}{f', or one of {known}' if known else ''}."
        )

    def _group(self, free: list[int], *, has_word: bool) -> int | None:
        if self.table.group_column is not None or self.table.stated_use:
            return self.table.group_column
        # Under `Topic, Definition` the topics are the words.
        columns_needed = 1 if has_word else 2
        if len([index for index in free if self.labels[index].role != "clue"]) < columns_needed:
            return None
        for index in sorted(free, key=lambda index: self.labels[index].rank):
            column = self.columns[index]
            is_varied_prose = column.is_prose and column.distinct == len(column)
            if self.labels[index].role == "group" and not is_varied_prose and not column.is_grammar:
                return index
        unnamed = [index for index in free if not self.labels[index].role]
        unnamed.sort(key=lambda index: _scatter(self.columns[index]))
        return next((index for index in unnamed if self._has_groups(index, free)), None)

    def _has_groups(self, index: int, free: list[int]) -> bool:
        column = self.columns[index]
        others = [self.columns[i] for i in free if i != index and self.columns[i].is_text]
        if nearly_all(map(SECTION.match, column.cells)):
            has_many = len(others) >= SEVERAL or any(other.is_lists for other in others)
            return has_many or column.distinct < len(self.body)
        is_sparse = index == 0 and 2 * len(column) <= len(self.body) and cell_at(self.body[0], 0)
        is_tick = column.distinct == 1 and column.fill < 0.5
        is_category = (
            (column.repeats or is_sparse) and not is_tick and column.is_text and not column.is_prose
        )
        # Where it is the only other column, a category after the word is its clue.
        can_be_spared = len(others) > 1 or (index == 0 and others and others[0].is_words)
        return bool(is_category and can_be_spared) and not self.names[index]

    def has_groups_as_heads(self) -> bool:
        names = filled([self.names[index] for index in self.free])
        return len(names) > 1 and all(map(marks.GROUP_LABEL.fullmatch, names))

    def labels_rows(self, group: int | None) -> bool:
        """True if each row is a group of its own, as in `Week 1, cat, dog`."""
        return group not in (None, self.table.group_column) and not self.columns[group or 0].repeats

    def joiner(self, choice: ColumnUse) -> str:
        """The separator, if the cells after the clue's are more of it: `cat,a small, furry pet`."""
        if not self.table.joiner or choice.clue is None:
            return ""
        joiner, after = self.table.joiner, choice.clue + 1
        if max(choice.word, choice.group or 0, *choice.notes) >= after or any(self.names[after:]):
            return ""
        later = [row[after] for row in self.body if len(row) > after]
        # A program that quotes the separator inside a cell leaves none bare in a clue.
        is_quoted = some(joiner in marks.outside_brackets("".join(row)) for row in self.body)
        is_ragged = len(later) < len(self.body) and not is_quoted
        is_typed = joiner.startswith(" ") or most(cell.startswith(" ") for cell in later)
        return joiner if not later or (joiner != "|" and (is_ragged or is_typed)) else ""

    def spanned(self, index: int | None) -> list[int]:
        """The later columns under this one's header, as with one for nouns and one for verbs."""
        if index is None or not self.names[index]:
            return []
        return list(takewhile(lambda i: not self.names[i], range(index + 1, len(self.names))))

    def relation(self, index: int, word: int) -> str:
        """What a column holds that would give the words away: "forms", "examples" or neither."""
        rows = ([cell_at(row, i) for i in (index, word)] for row in self.body[: cells.TOP_ROWS])
        pairs = [[without_particles(folded(cell)) for cell in row] for row in rows]
        pairs = list(filter(all, pairs))
        # Even irregular forms, such as `drank` and `gegessen`, mostly keep the first letter.
        are_alike = nearly_all(
            other[0].startswith((own[0][0], "ge" + own[0][0])) and len(other) <= len(own) + 1
            for other, own in pairs
        )
        if are_alike and (len(pairs) >= SEVERAL or all(is_form_of(a[0], b[0]) for a, b in pairs)):
            return "forms"
        has_words = most(
            len(other) > len(own) + 1 and any(is_form_of(each, own[0]) for each in other)
            for other, own in pairs
        )
        return "examples" if has_words or self.labels[index].role == "example" else ""

    def with_notes(self, choice: ColumnUse) -> ColumnUse:
        """Adds the columns of grammar, pronunciation and remarks."""
        others = [index for index in self.free if index not in choice[:3] and not choice.all_words]
        if self.table.stated_use:
            return choice._replace(
                notes=tuple(i for i in others if i in self.table.stated_use.notes)
            )
        return choice._replace(notes=tuple(i for i in others if self._has_notes(i, choice.word)))

    def _has_notes(self, index: int, word: int) -> bool:
        column, label = self.columns[index], self.labels[index]
        is_named = label.role == "note" or label.name in ("note", "remark")
        are_forms = (
            not self.names[index] and len(column) > 1 and self.relation(index, word) == "forms"
        )
        return not column.is_codes and (is_named or are_forms or not column.is_text)


def _sample(table: Table) -> list[NumberedRow]:
    return [
        (line, [cell[: cells.SAMPLE_CHARACTERS] for cell in row[: cells.SAMPLE_COLUMNS]])
        for line, row in islice(table.rows(), cells.SAMPLE_ROWS)
    ]


def _scatter(column: Column) -> float:
    """How many runs each value comes in: 1 where the rows are sorted by this column."""
    return len(list(groupby(column.all))) / column.distinct


def _entries(rows: list[Sequence[str]]) -> list[Sequence[str]]:
    """The rows by which to judge the columns: those that are surely not headings."""
    rows = [row for row in rows if (texts := filled(row)) and not is_comment(texts[0])]
    if marker := find_marker([filled(row)[0] for row in rows]):
        rows = [[re.sub(f"^(?:{marker})(?=.)", "", row[0]), *row[1:]] for row in rows]
    plain = [row for row in rows if not SECTION.match(next(iter(filled(row)), ""))]
    if 2 * len(plain) > len(rows) and not all(len(row) > 1 and not row[0] for row in plain):
        rows = plain
    rows = [row for row in rows if not TO_FILL_IN.match(": ".join(row))] or rows
    full = [row for row in rows if len(filled(row)) > 1]
    is_indented = most(not row[0].strip() for row in rows)
    return full if 2 * len(full) >= len(rows) and not is_indented else rows
