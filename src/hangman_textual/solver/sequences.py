"""Which letters follow which in a list's words, counted only when asked for."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable

# The longest sequence counted.
ORDER = 7
START, END = "\x02", "\x03"


class Sequences:
    """Counts which characters follow any sequence of characters in a list's words.

    It is a sorted table with a row for each character of each word, holding that character and the
    next few. Rows that begin alike are therefore together. Each column is kept as one string, which
    takes a byte or two a cell, where a dictionary of sequences takes 100 MB.
    """

    def __init__(self, words: Iterable[str]) -> None:
        text = END + "".join(START + word + END for word in words) + START * ORDER
        blocks = []
        # One first character at a time, which is light on memory and lets other threads run.
        for first in sorted(set(text)):
            # A row is `first`, the characters that follow it, and lastly the one before it.
            following = f"(.{{{ORDER - 1}}})"
            preceding = f"(?<=(.).{{{ORDER}}})"
            row = f"(?s)({re.escape(first)})(?={following}{preceding})"
            rows = sorted(map("".join, re.findall(row, text[:-1])))
            blocks.append("".join(rows))
        table = "".join(blocks)
        row_length = ORDER + 1
        self._columns = [table[place::row_length] for place in range(ORDER)]
        self._before = table[ORDER::row_length]

    def followers(self, context: str) -> dict[str, int]:
        """How often each character follows the context, which is shorter than ORDER.

        As Kneser-Ney has it, a sequence that could be longer counts once for each different
        character seen before it.
        """
        low, high = 0, len(self._before)
        for character, column in zip(context, self._columns, strict=False):
            low = bisect_left(column, character, low, high)
            high = bisect_right(column, character, low, high)
        column = self._columns[len(context)]
        counts = {}
        is_longest = len(context) == ORDER - 1 or context.startswith(START)
        while low < high:
            character = column[low]
            end = bisect_right(column, character, low, high)
            if character != START:
                counts[character] = end - low if is_longest else len(set(self._before[low:end]))
            low = end
        return counts
