"""Finds the words that fit a pattern. Sets of words are big integers, so the work runs in C."""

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

    A bitset is a set of these words held as an integer, in which bit n stands for `words[n]`.

    all_words: The bitset of all the words.
    with_letter: Maps each letter to the bitset of the words that have it.
    """

    def __init__(self, words: list[str], letters: str) -> None:
        self.words = words
        self.all_words = (1 << len(words)) - 1
        self._letters = letters
        self._columns = [_bitsets_by_character(column) for column in zip(*words, strict=True)]
        # Maps each letter to a bitset for each position where it occurs: the words with it there.
        self._places: dict[str, list[int]] = {}
        for letter in letters:
            places = [column[letter] for column in self._columns if letter in column]
            if places:
                self._places[letter] = places
        self.with_letter = {letter: reduce(or_, places) for letter, places in self._places.items()}

    def matching(self, pattern: str, tried: Collection[str]) -> int:
        """Gives the bitset of the words that would show as this pattern after these guesses."""
        bitset = self.all_words
        positions = zip(pattern, self._columns, self._with_any_letter, strict=False)
        for shown, column, with_any_letter in positions:
            if shown == BLANK:
                # A blank hides an untried letter. It never hides a space or a hyphen.
                bitset &= with_any_letter
                for letter in tried:
                    if letter in column:
                        bitset ^= bitset & column[letter]
            else:
                bitset &= column.get(shown, 0)
        return bitset

    def words_in(self, bitset: int) -> list[str]:
        """Gives the words whose bits are set, in the order of `words`."""
        # Reversed, so that character n is bit n.
        bits = f"{bitset:b}"[::-1]
        found = []
        place = bits.find("1")
        while place >= 0:
            found.append(self.words[place])
            place = bits.find("1", place + 1)
        return found

    def letter_counts(self, bitset: int, letters: list[str]) -> dict[str, int]:
        """Counts how many of the bitset's words have each letter. Counts of 0 are left out."""
        counts = {}
        for letter in letters:
            count = (bitset & self.with_letter[letter]).bit_count()
            if count:
                counts[letter] = count
        return counts

    def families(self, bitset: int, letter: str, larger_than: int = 0) -> list[int]:
        """Splits the bitset's words that have the letter into families, by where they have it.

        For "e", "bell" and "tent" are one family, and "tree" is another. Each family is a bitset.
        To save time, families of at most `larger_than` words may be left out.
        """
        families = [bitset & self.with_letter[letter]]
        for place in self._places[letter]:
            if not bitset & place:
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
    def _with_any_letter(self) -> list[int]:
        """For each position, the bitset of the words that have a letter there."""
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
        """Builds an index of the distinct words of this length, in alphabetical order."""
        words = sorted(set(self._by_length.get(length, ())))
        return Index(words, self._letters)

    def matching(self, pattern: str, tried: Collection[str]) -> list[str]:
        """Gives the sorted words that would show as this pattern after these guesses."""
        index = self.index(len(pattern))
        return index.words_in(index.matching(pattern, tried))

    def count(self, pattern: str, tried: Collection[str]) -> int:
        """Counts the words that would show as this pattern after these guesses."""
        return self.index(len(pattern)).matching(pattern, tried).bit_count()


def _bitsets_by_character(column: tuple[str, ...]) -> dict[str, int]:
    """Maps each character to an integer in which bit n is set if `column[n]` is that character."""
    bitmaps = {character: bytearray(len(column) // 8 + 1) for character in set(column)}
    for number, character in enumerate(column):
        bitmaps[character][number // 8] |= 1 << (number % 8)
    return {character: int.from_bytes(bits, "little") for character, bits in bitmaps.items()}
