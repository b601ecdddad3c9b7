"""Which letters follow which in a list's words, counted only when asked for."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable

# The number of characters in the longest sequence that is counted.
LONGEST_SEQUENCE = 7
# The characters that mark the start and the end of a word.
START, END = "\x02", "\x03"


class Sequences:
    """Counts which characters follow any sequence of characters in a list's words.

    It is a sorted table with a row for each character of each word, holding that character and the
    next few. Rows that begin alike are therefore together. Each column is kept as one string, which
    takes a byte or two a cell, where a dictionary of sequences takes 100 MB.
    """

    def __init__(self, words: Iterable[str]) -> None:
        text = END + "".join(START + word + END for word in words) + START * LONGEST_SEQUENCE
        blocks = []
        # The rows are built for one first character at a time, to save memory and let threads run.
        for first in sorted(set(text)):
            # A row is `first`, the characters that follow it, and lastly the one before it.
            following = f"(.{{{LONGEST_SEQUENCE - 1}}})"
            preceding = f"(?<=(.).{{{LONGEST_SEQUENCE}}})"
            row = f"(?s)({re.escape(first)})(?={following}{preceding})"
            rows = sorted(map("".join, re.findall(row, text[:-1])))
            blocks.append("".join(rows))
        table = "".join(blocks)
        row_length = LONGEST_SEQUENCE + 1
        self._columns = [table[place::row_length] for place in range(LONGEST_SEQUENCE)]
        self._before = table[LONGEST_SEQUENCE::row_length]

    def followers(self, context: str) -> dict[str, int]:
        """Counts how often each character follows the context in the list's words.

        The context must be shorter than LONGEST_SEQUENCE. If the sequence could be extended to the
        left, its count is the number of different characters seen before it, as Kneser-Ney
        smoothing requires.
        """
        # Narrow the range of rows to those that begin with the context.
        low, high = 0, len(self._before)
        for character, column in zip(context, self._columns, strict=False):
            low = bisect_left(column, character, low, high)
            high = bisect_right(column, character, low, high)
        column = self._columns[len(context)]
        counts = {}
        is_longest = len(context) == LONGEST_SEQUENCE - 1 or context.startswith(START)
        while low < high:
            character = column[low]
            end = bisect_right(column, character, low, high)
            if character != START:
                counts[character] = end - low if is_longest else len(set(self._before[low:end]))
            low = end
        return counts
