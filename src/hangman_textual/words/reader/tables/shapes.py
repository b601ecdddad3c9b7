"""Tables that hold several entries in a row are laid out again, with one."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile, zip_longest

from hangman_textual.words.cleaning import has_letter
from hangman_textual.words.reader.cells import TOP_ROWS, Column, cell_at, filled, is_short, most
from hangman_textual.words.reader.document import NumberedRow, Table
from hangman_textual.words.reader.marks import SECTION
from hangman_textual.words.reader.tables.header import label_of


def _stacks(cells: Sequence[str]) -> list[list[str]] | None:
    """The lines of each cell, if one holds a column of words, and the next their clues."""
    found = [filled(cell.split("\n")) for cell in cells]
    first, *others = [stack for stack in found if stack] or [[]]
    is_even = len(first) > 1 and others and all(len(each) == len(first) for each in others)
    return found if is_even and all(is_short(w) and Column([w]).is_text for w in first) else None


def unstacked(table: Table) -> Table:
    """A row for each line of such cells, if they are the table's habit."""

    def rows() -> Iterator[NumberedRow]:
        for line, cells in table.rows():
            stacks = _stacks(cells) or [[cell] for cell in cells]
            yield from ((line, row) for row in zip_longest(*stacks, fillvalue=""))

    top = [cells for _, cells in islice(table.rows(), TOP_ROWS) if "\n" in "".join(cells)]
    return table._replace(rows=rows) if most(map(_stacks, top)) else table


def unfolded(table: Table, header: int | None) -> Table | None:
    """Lessons side by side, each under the same header or under a name such as `Week 1`.

    A lesson's name, above it or to its left, becomes a last column.
    """
    top = [cells for _, cells in islice(table.rows(), TOP_ROWS)]
    heads = table.column_names or (top[header or 0] if top else ())
    keys = [re.sub(r"[\d\s]", "", head).casefold() for head in heads]
    sides = [key for key in keys[:TOP_ROWS] if label_of(key).role in ("word", "language", "clue")]
    first = next((key for key in (*sides, *filled(keys)[:1]) if keys.count(key) > 1), None)
    starts = [index for index, key in enumerate(keys) if key == first]
    if len(starts) < 2 or table.group_column is not None or table.stated_use:
        return None
    width = starts[1] - starts[0]
    if is_headed := not SECTION.match(heads[starts[0]]):
        pairs = zip(keys[starts[0] : starts[1]], keys[starts[1] :], strict=False)
        width = len(list(takewhile(bool, (key and key == other for key, other in pairs))))
    elif cell_at(heads, starts[0] + 1):  # the name is to the left of its words
        starts, width = [start + 1 for start in starts], width - 1
    if width < 2 or (is_headed and header is None and not table.column_names):
        return None
    names = [*heads[starts[0] : starts[0] + width]] if is_headed else [""] * width
    lefts = [0, *(start + width for start in starts)]

    def rows() -> Iterator[NumberedRow]:
        groups = [""] * len(starts)
        for index, (line, cells) in enumerate(table.rows()):
            for place, (left, start) in enumerate(zip(lefts, starts, strict=False)):
                own = [cell_at(cells, column) for column in range(start, start + width)]
                texts = filled(own)
                is_name = len(texts) == 1 and (index < (header or 0) or SECTION.match(texts[0]))
                is_header = is_headed and (own == names or index == header)
                label = cell_at(texts if is_name else filled(cells[left:start]), 0)
                is_column_name = is_header and label.isalpha() and label_of(label).role  # `Lesson`
                if has_letter(label) and not is_column_name:
                    groups[place] = label
                if texts and not is_name and not is_header:
                    yield line, [*own, next(filter(None, groups[place::-1]), "")]

    all_names = (*names, "Group" if is_headed else "")
    return table._replace(rows=rows, column_names=all_names, group_column=width)
