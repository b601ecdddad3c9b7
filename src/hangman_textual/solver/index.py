"""Sets of words as big integers, one bit a word, so that filtering and counting run in C."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property, lru_cache, reduce
from operator import or_

BLANK = "_"
# A run of letters and blanks, with any apostrophes inside it.
WORD = re.compile(r"[^\W\d]+(?:'[^\W\d]+)*")


class Index:
    """Words of one length. A `group` is a set of them: bit n stands for `words[n]`."""

    def __init__(self, words: list[str], letters: str) -> None:
        self.words = words
        self.everything = (1 << len(words)) - 1
        self._letters = letters
        self._columns = [_groups_by_character(column) for column in zip(*words, strict=True)]
        # For each letter that occurs, in the order given: its group at each position it takes.
        self._places = {
            letter: places
            for letter in letters
            if (places := [column[letter] for column in self._columns if letter in column])
        }
        self.having = {letter: reduce(or_, places) for letter, places in self._places.items()}

    def matching(self, pattern: str, tried: Collection[str]) -> int:
        """The words that would show as this pattern after these letters were tried."""
        group = self.everything
        for shown, column, keyed in zip(pattern, self._columns, self._keyed, strict=False):
            if shown == BLANK:
                group &= keyed
                for letter in tried:
                    if letter in column:
                        group ^= group & column[letter]
            else:
                group &= column.get(shown, 0)
        return group

    def members(self, group: int) -> list[str]:
        bits, found = bin(group)[:1:-1], []
        place = bits.find("1")
        while place >= 0:
            found.append(self.words[place])
            place = bits.find("1", place + 1)
        return found

    def hits(self, group: int, letter: str, larger_than: int = 0) -> list[int]:
        """The words that have the letter, split into families by where they have it."""
        families = [group & self.having[letter]]
        for place in self._places[letter]:
            if not group & place:
                continue
            parts = []
            for family in families:
                inside = family & place
                if not inside or inside == family:
                    parts.append(family)
                    continue
                if inside.bit_count() > larger_than:
                    parts.append(inside)
                if (family := family ^ inside).bit_count() > larger_than:
                    parts.append(family)
            families = parts
        return [family for family in families if family]

    @cached_property
    def _keyed(self) -> list[int]:
        """At each position, the words with a letter there: a space or a digit is never a blank."""
        return [
            reduce(or_, (column.get(letter, 0) for letter in self._letters), 0)
            for column in self._columns
        ]


class Lexicon:
    """Words of every length, each length indexed when first asked for."""

    def __init__(self, words: Iterable[str], letters: str) -> None:
        by_length = defaultdict(list)
        for word in words:
            by_length[len(word)].append(word)
        self.index = lru_cache(maxsize=64)(
            lambda length: Index(sorted(set(by_length.get(length, ()))), letters)
        )

    def matching(self, pattern: str, tried: Collection[str]) -> list[str]:
        index = self.index(len(pattern))
        return index.members(index.matching(pattern, tried))

    def count(self, pattern: str, tried: Collection[str]) -> int:
        return self.index(len(pattern)).matching(pattern, tried).bit_count()


def _groups_by_character(column: tuple[str, ...]) -> dict[str, int]:
    rows = {character: bytearray(len(column) // 8 + 1) for character in set(column)}
    for number, character in enumerate(column):
        rows[character][number >> 3] |= 1 << (number & 7)
    return {character: int.from_bytes(row, "little") for character, row in rows.items()}
