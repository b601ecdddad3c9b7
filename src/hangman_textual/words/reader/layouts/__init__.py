"""The kinds of layout that a text can have. Each proposes ways to divide the text into a table.

In every layout, a comment or a `## heading` becomes a row of one cell.
"""

import re

from hangman_textual.words.reader.document import LineSource, Table
from hangman_textual.words.reader.layouts import delimited, several_lines, side_by_side, typed
from hangman_textual.words.reader.layouts.markdown import without_markup
from hangman_textual.words.reader.layouts.sample import TextSample
from hangman_textual.words.reader.punctuation import DASH, DELIMITERS
from hangman_textual.words.reader.sampling import most


def propose(lines: LineSource, separator: str, *, all_words: bool, are_cells: bool) -> list[Table]:
    """Lists the ways to divide these lines into a table. A named separator allows only one.

    `are_cells` says that the lines are the cells of one column, so that each holds one entry.
    """
    if separator == "none":
        return [
            Table(
                rows=lambda: ((number, [text]) for number, text in lines()),
                layout="whole lines",
                separator="none",
            )
        ]
    if are_cells:
        sample = TextSample(lines)
        kinds = [typed]
    else:
        sample = side_by_side.with_one_item_on_a_line(TextSample(without_markup(lines)))
        kinds = [typed, delimited, side_by_side, several_lines]
    if separator:
        return [_divided_as_told(sample, separator, all_words=all_words)]
    return [table for kind in kinds for table in kind.propose(sample)]


def _divided_as_told(sample: TextSample, separator: str, *, all_words: bool) -> Table:
    """Divides the text into a table at the separator that the user or the file has named."""
    if separator == "newline":
        return several_lines.likeliest_table(sample)
    if separator in DELIMITERS:
        return delimited.divided(sample, separator)
    if separator == " " and all_words:
        return side_by_side.run_of_words(sample, " ")
    if separator == " ":
        return typed.divided(sample, "space", typed.FIRST_SPACE)
    # "mother-in-law - a relative" is divided at the dash that has spaces.
    if separator in "-–—" and most(DASH.search(item) for item in sample.items):
        return typed.divided(sample, separator, DASH.pattern)
    return typed.divided(sample, separator, re.escape(separator))
