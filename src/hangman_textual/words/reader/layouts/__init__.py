"""The kinds of layout that a text can have. Each proposes tables, and knows of no other.

A comment or a `## heading` becomes a row of one cell.
"""

import re

from hangman_textual.words.reader.cells import most
from hangman_textual.words.reader.document import LineSource, Table
from hangman_textual.words.reader.layouts import delimited, several_lines, side_by_side, typed
from hangman_textual.words.reader.layouts.markdown import plain_lines
from hangman_textual.words.reader.layouts.sample import Sample
from hangman_textual.words.reader.marks import DASH, DELIMITERS


def propose(lines: LineSource, separator: str, *, all_words: bool, are_cells: bool) -> list[Table]:
    """Only one, if the user or the file has named a separator. A table's cell has one entry."""
    if separator == "none":
        return [Table(lambda: ((n, [t]) for n, t in lines()), "whole lines", "none")]
    sample = Sample(lines) if are_cells else side_by_side.one_on_a_line(Sample(plain_lines(lines)))
    if separator:
        return [_as_told(sample, separator, all_words=all_words)]
    kinds = [typed] if are_cells else [typed, delimited, side_by_side, several_lines]
    return [proposal for kind in kinds for proposal in kind.propose(sample)]


def _as_told(sample: Sample, separator: str, *, all_words: bool) -> Table:
    if separator == "newline":
        return several_lines.as_told(sample)
    if separator in DELIMITERS:
        return delimited.divided(sample, separator)
    if separator == " " and all_words:
        return side_by_side.run(sample, " ")
    if separator == " ":
        return typed.divided(sample, "space", typed.FIRST_SPACE)
    # "mother-in-law - a relative" is divided at the dash that has spaces.
    is_dash = separator in "-–—" and most(map(DASH.search, sample.items))
    return typed.divided(sample, separator, DASH.pattern if is_dash else re.escape(separator))
