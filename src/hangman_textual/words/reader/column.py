"""Judges what kind of thing a column holds, from a sample of its cells."""

import re
from collections.abc import Iterable
from functools import cached_property

from hangman_textual.core.alphabet import SCRIPTS
from hangman_textual.core.languages import main_script
from hangman_textual.words.reader.cells import SHORT_PHRASE, is_short, word_count
from hangman_textual.words.reader.language_guess import CLEAR_GAP, fit, guess_language
from hangman_textual.words.reader.sampling import (
    SEVERAL,
    counts_up,
    evenly_spaced,
    most,
    nearly_all,
    some,
)
from hangman_textual.words.text.cleaning import has_letter
from hangman_textual.words.text.grammar import is_grammar, is_pronunciation

# A number, a date, an identifier, an address or the name of a file.
_NUMBER_OR_ID = re.compile(
    r"(?i)[a-z]{0,4}[-_ ]?\d[\dT:.Z+/-]*|\(?[a-z][.)]|o|(?=\D*\d)[\da-f-]{6,}"
    r"|true|false|null|none|nan"
    r"|\w+://\S+|\S+\.(?:png|jpe?g|gif|svg|webp|mp3|wav|ogg|m4a)\]?|\S*[-_]\d+"
)
# Pinyin's third tone, and its ü with a tone, are in no European spelling.
_PINYIN_TONE = re.compile("[ǎǐǒǔǖǘǚǜ]")
# Such as the `adj. ` of `adj. 脆弱的`.
_LEADING_TAGS = re.compile(r"^(?:[a-z]+\. ?)+")
_CELLS_FOR_A_LANGUAGE = 20


class Column:
    """The cells of one column, and what kind of text they hold. `len` counts the filled cells."""

    def __init__(self, cells: Iterable[str]) -> None:
        stripped = [cell.strip() for cell in cells]
        # A cell with only a dash counts as empty.
        self.filled = [cell for cell in stripped if cell.strip("-–—")]
        # The filled cells by which the column is judged.
        self.sample = evenly_spaced(self.filled)
        self.share_filled = len(self.filled) / max(len(stripped), 1)
        self.distinct_count = len(set(self.filled))
        # True if each value comes several times, as in a column of categories.
        self.is_repetitive = bool(self.filled) and len(self.filled) >= SEVERAL * self.distinct_count
        # True for numbers, dates, identifiers and addresses, and also for an empty column.
        self.is_numbers_or_ids = not most(
            has_letter(cell) and not _NUMBER_OR_ID.fullmatch(cell) for cell in self.sample
        )

    def __len__(self) -> int:
        return len(self.filled)

    @cached_property
    def _numbers(self) -> list[int]:
        """The values of the cells that are whole numbers."""
        return [int(cell) for cell in self.filled if cell.isdecimal() and len(cell) < 20]

    @property
    def is_row_numbers(self) -> bool:
        """True if the cells count up: 1, 2, 3..."""
        return counts_up(self._numbers)

    @property
    def is_frequencies(self) -> bool:
        """True if the cells are numbers with the largest first, as in a list of common words."""
        return len(self._numbers) > SEVERAL and self._numbers == sorted(self._numbers, reverse=True)

    @cached_property
    def is_grammar(self) -> bool:
        """True if nearly all the cells are marks such as `noun`, `m`, `der` or `-en`."""
        return nearly_all(is_grammar(cell) for cell in self.sample)

    @cached_property
    def is_pronunciation(self) -> bool:
        """True if the cells are pronunciations, such as `/kæt/`, or are in pinyin."""
        is_pinyin = some(_PINYIN_TONE.search(cell) for cell in self.sample)
        return is_pinyin or most(is_pronunciation(cell) for cell in self.sample)

    @property
    def is_text(self) -> bool:
        """True if the cells could be words or clues, and not numbers, grammar or pronunciations."""
        return not (self.is_numbers_or_ids or self.is_grammar or self.is_pronunciation)

    @cached_property
    def script(self) -> str | None:
        """The script that most cells are in, such as "Latin", or None if most have no letters."""
        scripts = [main_script(_LEADING_TAGS.sub("", cell) or cell) for cell in self.sample]
        return max(dict.fromkeys(scripts), key=scripts.count, default=None)

    @property
    def is_playable(self) -> bool:
        """True if the game has a keyboard for the script of the cells."""
        return self.script in SCRIPTS

    @cached_property
    def is_single_words(self) -> bool:
        """True if nearly every cell is one playable word, with or without its article."""
        return self.is_playable and nearly_all(word_count(cell) == 1 for cell in self.sample)

    @cached_property
    def is_prose(self) -> bool:
        """True if nearly every cell has three or more words, as a definition has."""
        is_long = nearly_all(len(cell.split()) >= SHORT_PHRASE for cell in self.sample)
        return is_long and most(word_count(cell) > 1 for cell in self.sample)

    @cached_property
    def is_lists(self) -> bool:
        """True if nearly every cell lists several words, such as `butter, carrot, kitten`."""
        lists = (re.split("[,\n]", cell) for cell in self.sample)
        return nearly_all(len(items) > 1 and all(map(is_short, items)) for items in lists)

    @cached_property
    def language(self) -> str:
        """The code of the language that the cells' spelling is most like."""
        return guess_language(evenly_spaced(self.sample, _CELLS_FOR_A_LANGUAGE)).language

    def _fit(self, language: str) -> float:
        """Measures how well the cells' spelling fits a language. Above 0, no other fits better."""
        return fit(evenly_spaced(self.sample, _CELLS_FOR_A_LANGUAGE), language)

    def is_more_like(self, language: str, other: "Column") -> bool:
        """Returns True if this column's spelling fits the language clearly better than `other`."""
        return self._fit(language) - other._fit(language) >= CLEAR_GAP

    def differs_in_language(self, other: "Column") -> bool:
        """Returns True if the columns have different scripts, or clearly different languages."""
        if self.script != other.script:
            return self.script is not None and other.script is not None
        return (
            self._fit(self.language) - self._fit(other.language) >= CLEAR_GAP
            and other._fit(other.language) - other._fit(self.language) >= CLEAR_GAP
        )
