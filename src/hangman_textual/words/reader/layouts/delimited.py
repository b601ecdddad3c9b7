"""CSV and its relatives: cells with a tab, a comma, a semicolon or a bar between them."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice, pairwise, tee

from hangman_textual.words.reader import limits, weights
from hangman_textual.words.reader.cells import filled, word_count
from hangman_textual.words.reader.document import NumberedLine, NumberedRow, Table
from hangman_textual.words.reader.forms import is_only_forms
from hangman_textual.words.reader.layouts.sample import TextSample
from hangman_textual.words.reader.layouts.typed import split_line, unquoted
from hangman_textual.words.reader.punctuation import (
    DASH,
    DELIMITERS,
    is_comment,
    mask_brackets,
    separator_name,
)
from hangman_textual.words.reader.sampling import most, nearly_all

_MAX_LINES_IN_A_CELL = 200
_QUOTED_TEXT_OR_THOUSANDS_COMMA = re.compile(r'"[^"]*"|(?<=\d),(?=\d{3})')


def propose(sample: TextSample) -> Iterator[Table]:
    """Yields a table for each delimiter that may divide the sample's lines."""
    texts = [mask_brackets(_QUOTED_TEXT_OR_THOUSANDS_COMMA.sub("x", item)) for item in sample.items]
    for delimiter in DELIMITERS:
        evidence = _evidence_for(delimiter, texts)
        if evidence is not None:
            yield divided(sample, delimiter)._replace(evidence=evidence)


def _evidence_for(delimiter: str, texts: list[str]) -> float | None:
    """Scores how strongly these lines suggest a delimiter. None if it is not worth trying."""
    rows = [text.split(delimiter) for text in texts if delimiter in text]
    if not rows:
        return None
    if delimiter == "\t":
        return weights.TABS * sum(len(filled(row)) > 1 for row in rows) / len(texts)
    share_of_lines = len(rows) / len(texts)
    # People put a space after a comma or a semicolon, and programs do not.
    is_typed = delimiter in ",;" and most(row[1].startswith(" ") for row in rows)
    if share_of_lines < 0.5 and (is_typed or delimiter == "|"):
        return None
    if not is_typed:
        return weights.DELIMITER * share_of_lines
    if most(is_only_forms(delimiter.join(row)) for row in rows):
        return None
    if most(word_count(row[0]) == 1 for row in rows):
        return weights.COMMA_AFTER_A_WORD * share_of_lines
    return weights.COMMA_AFTER_A_PHRASE


def divided(sample: TextSample, delimiter: str) -> Table:
    """Gives the text as a table, with its lines divided at a delimiter."""
    filled_columns = _filled_tab_columns(sample) if delimiter == "\t" else []
    is_lined_up = _is_lined_up_with_tabs(filled_columns)
    last_column = max((columns[-1] for columns in filled_columns if columns), default=0)
    has_left_border = delimiter == "|" and most(item.startswith("|") for item in sample.items)

    def rows() -> Iterator[NumberedRow]:
        """Yields each line's cells, correcting a forgotten tab, a doubled tab or a left border."""
        for number, cells in split_lines(sample.all_lines(), delimiter):
            if delimiter == "\t" and len(cells) == 1 and cells[0][:1].isalnum():
                # A dash was typed in place of the tab.
                cells = split_line(cells[0], DASH, sample.marker_pattern) or cells
            elif last_column == 1 and len(cells) > 2 and cells[0] and len(filled(cells)) == 2:
                # The list has two columns, and this line has extra tabs.
                cells = filled(cells)
            elif has_left_border and not cells[0].strip():
                cells = cells[1:]
            yield number, filled(cells) if is_lined_up else cells

    return Table(
        rows=rows,
        layout=f"columns divided at {separator_name(delimiter)}",
        separator=delimiter,
        joiner=delimiter.strip(),
    )


def _filled_tab_columns(sample: TextSample) -> list[tuple[int, ...]]:
    """Splits each sampled line at its tabs, and gives the indices of its filled cells."""
    return [
        tuple(index for index, cell in enumerate(text.split("\t")) if cell.strip())
        for _, text in sample.lines
    ]


def _is_lined_up_with_tabs(filled_columns: list[tuple[int, ...]]) -> bool:
    """Returns True if the lines use varying numbers of tabs to line up their clues.

    `filled_columns` has the indices of each line's filled cells.
    """
    ways_to_place_two = {columns for columns in filled_columns if len(columns) == 2}
    return (
        len(ways_to_place_two) > 1
        and len(filled_columns[0]) <= 2
        and nearly_all(len(columns) <= 2 for columns in filled_columns)
    )


def split_lines(lines: Iterator[NumberedLine], delimiter: str) -> Iterator[NumberedRow]:
    """Divides lines into rows as CSV does, so that a quoted cell may run over several lines.

    A line that is not well-formed CSV keeps its inner quotes, since Quizlet writes them bare.
    """
    while line := next(lines, None):
        number, text = line
        limits.ENTRIES.check(text.count(delimiter))
        if is_comment(text):
            cells = [text.rstrip(delimiter)]
        elif '"' not in text:
            cells = split_outside_brackets(text, delimiter)
        else:
            cells, lines = _read_quoted_row(text, lines, delimiter)
        yield number, cells


def _read_quoted_row(
    text: str, later_lines: Iterator[NumberedLine], delimiter: str
) -> tuple[list[str], Iterator[NumberedLine]]:
    """Reads the CSV row that starts with `text`. Gives its cells, and the lines after it."""
    all_later, after_row = tee(later_lines)
    later_texts = (later for _, later in islice(after_row, _MAX_LINES_IN_A_CELL))
    row_lines = (f"{each}\n" for each in chain([text], later_texts))
    try:
        reader = csv.reader(row_lines, delimiter=delimiter, skipinitialspace=True, strict=True)
        return next(reader), after_row
    except csv.Error:
        return [unquoted(cell) for cell in split_outside_brackets(text, delimiter)], all_later


def split_outside_brackets(text: str, delimiter: str) -> list[str]:
    """Like `text.split(delimiter)`, except that inside brackets only a tab divides the text."""
    masked = text if delimiter == "\t" else mask_brackets(text)
    if masked is text:
        return text.split(delimiter)
    positions = [found.start() for found in re.finditer(re.escape(delimiter), masked)]
    return [text[left + 1 : right] for left, right in pairwise([-1, *positions, len(text)])]
