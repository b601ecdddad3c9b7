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
    """Words of one length, indexed by the character at each position.

    A group is a set of these words held as an integer, in which bit n stands for `words[n]`.
    `everything` is the group of all the words, and `having[letter]` is the group with that letter.
    """

    def __init__(self, words: list[str], letters: str) -> None:
        self.words = words
        self.everything = (1 << len(words)) - 1
        self._letters = letters
        self._columns = [_groups_by_character(column) for column in zip(*words, strict=True)]
        # For each letter that occurs, in the order given: its group at each position it takes.
        self._places: dict[str, list[int]] = {}
        for letter in letters:
            places = [column[letter] for column in self._columns if letter in column]
            if places:
                self._places[letter] = places
        self.having = {letter: reduce(or_, places) for letter, places in self._places.items()}

    def matching(self, pattern: str, tried: Collection[str]) -> int:
        """The group of words that would show as this pattern after these letters were tried."""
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
        """The words of a group, in the order of `words`."""
        # Reversed, so that character n is bit n.
        bits = f"{group:b}"[::-1]
        found = []
        place = bits.find("1")
        while place >= 0:
            found.append(self.words[place])
            place = bits.find("1", place + 1)
        return found

    def letter_counts(self, group: int, letters: list[str]) -> dict[str, int]:
        """How many of the group's words have each letter, leaving out letters that none has."""
        counts = {}
        for letter in letters:
            count = (group & self.having[letter]).bit_count()
            if count:
                counts[letter] = count
        return counts

    def families(self, group: int, letter: str, larger_than: int = 0) -> list[int]:
        """Splits the group's words that have the letter into families, by where they have it.

        Each family is a group. To save time, those of at most `larger_than` words may be left out.
        """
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
                outside = family ^ inside
                if outside.bit_count() > larger_than:
                    parts.append(outside)
            families = parts
        return [family for family in families if family]

    @cached_property
    def _keyed(self) -> list[int]:
        """For each position, the group of words with a letter there. Only a letter can be blank."""
        return [
            reduce(or_, (column.get(letter, 0) for letter in self._letters), 0)
            for column in self._columns
        ]


class Lexicon:
    """Words of any length, to be searched by pattern. Each length is indexed on first use."""

    def __init__(self, words: Iterable[str], letters: str) -> None:
        self._letters = letters
        self._by_length = defaultdict(list)
        for word in words:
            self._by_length[len(word)].append(word)
        self.index = lru_cache(maxsize=64)(self._make_index)

    def _make_index(self, length: int) -> Index:
        """An index of the distinct words of this length, in alphabetical order."""
        words = sorted(set(self._by_length.get(length, ())))
        return Index(words, self._letters)

    def matching(self, pattern: str, tried: Collection[str]) -> list[str]:
        """The words that would show as this pattern after these letters were tried, sorted."""
        index = self.index(len(pattern))
        return index.members(index.matching(pattern, tried))

    def count(self, pattern: str, tried: Collection[str]) -> int:
        """How many words would show as this pattern after these letters were tried."""
        return self.index(len(pattern)).matching(pattern, tried).bit_count()


def _groups_by_character(column: tuple[str, ...]) -> dict[str, int]:
    """Maps each character to an integer in which bit n is set if `column[n]` is that character."""
    bitmaps = {character: bytearray(len(column) // 8 + 1) for character in set(column)}
    for number, character in enumerate(column):
        bitmaps[character][number // 8] |= 1 << (number % 8)
    return {character: int.from_bytes(bits, "little") for character, bits in bitmaps.items()}
