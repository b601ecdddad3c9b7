"""Rearranges a table that has several entries in a row, so that each row has one."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, zip_longest
from typing import NamedTuple

from hangman_textual.words.reader.cells import cell_at, filled, is_short
from hangman_textual.words.reader.column import Column
from hangman_textual.words.reader.document import NumberedRow, Table
from hangman_textual.words.reader.labels import label_of
from hangman_textual.words.reader.punctuation import SECTION_NAME
from hangman_textual.words.reader.sampling import TOP_ROWS, most
from hangman_textual.words.text.cleaning import has_letter


def split_stacked_cells(table: Table) -> Table:
    """Splits each row into several, if its cells have a word or a clue on each of their lines.

    Any other table is given back unchanged.
    """

    def rows() -> Iterator[NumberedRow]:
        """Yields the table's rows, with each row of stacked cells divided into several."""
        for number, cells in table.rows():
            stacks = _stacks_in(cells) or [[cell] for cell in cells]
            for row in zip_longest(*stacks, fillvalue=""):
                yield number, row

    top = [cells for _, cells in islice(table.rows(), TOP_ROWS)]
    with_line_breaks = [cells for cells in top if any("\n" in cell for cell in cells)]
    if most(_stacks_in(cells) for cells in with_line_breaks):
        return table._replace(rows=rows)
    return table


def _stacks_in(cells: Sequence[str]) -> list[list[str]] | None:
    """Splits each cell into its lines, if they are a column of words and matching columns.

    Gives None unless the first cell has a word on each line, and the others have as many lines.
    """
    stacks = [filled(cell.split("\n")) for cell in cells]
    filled_stacks = [stack for stack in stacks if stack]
    if len(filled_stacks) < 2:
        return None
    words = filled_stacks[0]
    is_even = len(words) > 1 and all(len(stack) == len(words) for stack in filled_stacks)
    if is_even and all(is_short(word) and Column([word]).is_text for word in words):
        return stacks
    return None


class _Panels(NamedTuple):
    """Where lessons stand side by side in a table. Each lesson's columns are a panel."""

    # The index of each panel's first column.
    starts: list[int]
    width: int
    # The header that each panel has, or None if they are known by names such as `Week 1`.
    header: list[str] | None


def join_side_by_side_lessons(table: Table, header_index: int | None) -> Table | None:
    """Turns lessons that stand side by side into one narrow table. Gives None for other tables.

    The lessons are recognised by a repeated header, or by names such as `Week 1`. Each lesson's
    name goes in a new last column.
    """
    if table.group_column is not None or table.stated_use:
        return None
    top = [cells for _, cells in islice(table.rows(), TOP_ROWS)]
    panels = _find_panels(table.column_names or (top[header_index or 0] if top else ()))
    if panels is None or (panels.header and header_index is None and not table.column_names):
        return None
    names = (*panels.header, "Group") if panels.header else ("",) * (panels.width + 1)
    return table._replace(
        rows=lambda: _panel_rows(table, panels, header_index),
        column_names=names,
        group_column=panels.width,
    )


def _find_panels(first_row: Sequence[str]) -> _Panels | None:
    """Finds lessons side by side from a first row like `Word, Clue, Word, Clue`, or gives None.

    A row of names with gaps, such as `Week 1, , Week 2`, shows them too.
    """
    # Without their numbers, `Week 1` and `Week 2` are the same.
    keys = [re.sub(r"[\d\s]", "", cell).casefold() for cell in first_row]
    sides = [key for key in keys[:TOP_ROWS] if label_of(key).role in ("word", "language", "clue")]
    repeated = next((key for key in (*sides, *filled(keys)[:1]) if keys.count(key) > 1), None)
    if repeated is None:
        return None
    starts = [index for index, key in enumerate(keys) if key == repeated]
    first, second = starts[:2]
    if not SECTION_NAME.match(first_row[first]):
        width = _common_prefix_length(keys[first:second], keys[second:])
        panels = _Panels(starts, width, header=list(first_row[first : first + width]))
    elif cell_at(first_row, first + 1):  # each name is to the left of its words
        panels = _Panels([start + 1 for start in starts], second - first - 1, header=None)
    else:
        panels = _Panels(starts, second - first, header=None)
    return panels if panels.width > 1 else None


def _common_prefix_length(one: list[str], other: list[str]) -> int:
    """Counts the texts at the start of two lists that are equal and not empty."""
    count = 0
    for left, right in zip(one, other, strict=False):
        if not left or left != right:
            break
        count += 1
    return count


def _panel_rows(table: Table, panels: _Panels, header_index: int | None) -> Iterator[NumberedRow]:
    """Yields a row for each entry of each side-by-side lesson, with the lesson's name last."""
    lessons = [""] * len(panels.starts)
    for index, (number, cells) in enumerate(table.rows()):
        is_above_header = index < (header_index or 0)
        previous_end = 0
        for panel, start in enumerate(panels.starts):
            own_cells = [cell_at(cells, column) for column in range(start, start + panels.width)]
            texts = filled(own_cells)
            is_name = len(texts) == 1 and (is_above_header or SECTION_NAME.match(texts[0]))
            is_header = panels.header and (own_cells == panels.header or index == header_index)
            # A lesson's name is alone in its panel, or stands just to the left of it.
            name = cell_at(texts if is_name else filled(cells[previous_end:start]), 0)
            is_column_name = is_header and name.isalpha() and label_of(name).role  # `Lesson`
            if has_letter(name) and not is_column_name:
                lessons[panel] = name
            if texts and not is_name and not is_header:
                # A panel with no name goes on with the lesson to its left.
                named = [lesson for lesson in lessons[: panel + 1] if lesson]
                yield number, [*own_cells, named[-1] if named else ""]
            previous_end = start + panels.width
