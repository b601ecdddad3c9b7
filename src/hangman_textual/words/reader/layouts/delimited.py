"""CSV and its relatives."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice, pairwise, tee

from hangman_textual.words.reader import limits, marks
from hangman_textual.words.reader.cells import filled, length, most, nearly_all
from hangman_textual.words.reader.document import NumberedLine, NumberedRow, Table
from hangman_textual.words.reader.headwords import is_only_forms
from hangman_textual.words.reader.layouts.sample import Sample
from hangman_textual.words.reader.layouts.typed import cut, unquoted

_MOST_LINES_IN_A_CELL = 200


def propose(sample: Sample) -> Iterator[Table]:
    plain = (re.sub(r'"[^"]*"|(?<=\d),(?=\d{3})', "x", item) for item in sample.items)
    texts = list(map(marks.outside_brackets, plain))
    for delimiter in marks.DELIMITERS:
        if not (rows := [text.split(delimiter) for text in texts if delimiter in text]):
            continue
        usual = len(rows) / len(texts)
        # Programs put no space after a delimiter.
        is_typed = delimiter in ",;" and most(row[1].startswith(" ") for row in rows)
        if is_typed and most(is_only_forms(delimiter.join(row)) for row in rows):
            continue
        if delimiter == "\t":
            evidence = 1.4 * sum(len(filled(row)) > 1 for row in rows) / len(texts)
        elif not is_typed:
            evidence = 0.6 * usual
        else:  # `cat, a pet` is likelier than `easy come, easy go`
            evidence = 0.25 * usual if most(length(row[0]) == 1 for row in rows) else -0.3
        if usual >= 0.5 or not (is_typed or delimiter == "|"):
            yield divided(sample, delimiter)._replace(evidence=evidence)


def divided(sample: Sample, delimiter: str) -> Table:
    # People line up their clues with as many tabs as it takes, and forget one now and then.
    top = [text.split("\t") for _, text in sample.lines if delimiter == "\t"]
    places = [tuple(index for index, cell in enumerate(row) if cell.strip()) for row in top]
    is_lined_up = len({each for each in places if len(each) == 2}) > 1 and len(places[0]) <= 2
    is_lined_up = is_lined_up and nearly_all(len(each) <= 2 for each in places)
    # The first doubled tab may come after the sample. A leading tab stays: it continues a clue.
    has_two_columns = max((each[-1] for each in places if each), default=0) == 1
    has_border = delimiter == "|" and most(item.startswith("|") for item in sample.items)

    def rows() -> Iterator[NumberedRow]:
        for number, cells in split_lines(sample.whole(), delimiter):
            if delimiter == "\t" and len(cells) == 1 and cells[0][:1].isalnum():
                cells = cut(cells[0], marks.DASH, sample.marker) or cells
            elif has_two_columns and len(cells) > 2 and cells[0] and len(filled(cells)) == 2:
                cells = filled(cells)
            elif has_border and not cells[0].strip():
                cells = cells[1:]
            yield number, filled(cells) if is_lined_up else cells

    layout = f"columns divided at {marks.separator_name(delimiter)}"
    return Table(rows, layout, delimiter, joiner=delimiter.strip())


def split_lines(lines: Iterator[NumberedLine], delimiter: str) -> Iterator[NumberedRow]:
    """A row that is not well-formed CSV keeps its quotes, which Quizlet writes bare."""
    while line := next(lines, None):
        number, text = line
        limits.ENTRIES.check(text.count(delimiter))
        if marks.is_comment(text):
            cells = [text.rstrip(delimiter)]
        elif '"' not in text:
            cells = split_outside_brackets(text, delimiter)
        else:
            lines, ahead = tee(lines)
            texts = (f"{each}\n" for _, each in chain([line], islice(ahead, _MOST_LINES_IN_A_CELL)))
            try:
                cells = next(
                    csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True)
                )
                lines = ahead
            except csv.Error:
                cells = list(map(unquoted, split_outside_brackets(text, delimiter)))
            del ahead, texts  # or they would keep every later line
        yield number, cells


def split_outside_brackets(text: str, delimiter: str) -> list[str]:
    masked = text if delimiter == "\t" else marks.outside_brackets(text)
    if masked is text:
        return text.split(delimiter)
    places = [found.start() for found in re.finditer(re.escape(delimiter), masked)]
    return [text[left + 1 : right] for left, right in pairwise([-1, *places, len(text)])]
