"""Which letters follow which in a list's words, counted only when asked for."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable

# The longest sequence counted.
ORDER = 7
START, END = "\x02", "\x03"


class Sequences:
    """A sorted table with a row for each character of each word: it, and those that follow it.

    The rows that begin with one sequence are together, and the table is kept as a string for each
    column. That takes a byte or two a cell, where a dictionary of sequences takes 100 MB.
    """

    def __init__(self, words: Iterable[str]) -> None:
        text = END + "".join(START + word + END for word in words) + START * ORDER
        blocks = []
        # One first character at a time, which is light on memory and lets other threads run.
        for first in sorted(set(text)):
            # Each row ends with the character before its first.
            row = f"(?s)({re.escape(first)})(?=(.{{{ORDER - 1}}})(?<=(.).{{{ORDER}}}))"
            blocks.append("".join(sorted(map("".join, re.findall(row, text[:-1])))))
        table = "".join(blocks)
        *self._columns, self._before = (table[place :: ORDER + 1] for place in range(ORDER + 1))

    def followers(self, context: str) -> dict[str, int]:
        """How often each character follows the context, which is shorter than ORDER.

        As Kneser-Ney has it, a sequence that could be longer counts once for each different
        character seen before it.
        """
        low, high = 0, len(self._before)
        for character, column in zip(context, self._columns, strict=False):
            low = bisect_left(column, character, low, high)
            high = bisect_right(column, character, low, high)
        column, counts = self._columns[len(context)], {}
        is_longest = len(context) == ORDER - 1 or context.startswith(START)
        while low < high:
            character = column[low]
            end = bisect_right(column, character, low, high)
            if character != START:
                counts[character] = end - low if is_longest else len(set(self._before[low:end]))
            low = end
        return counts
