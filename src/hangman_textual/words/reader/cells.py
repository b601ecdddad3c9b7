"""What a sample of a file shows: how common a habit is, and what kind of thing a column holds."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise

from hangman_textual.core.alphabet import SCRIPTS
from hangman_textual.core.languages import main_script
from hangman_textual.words.cleaning import has_letter
from hangman_textual.words.grammar import is_grammar, is_pronunciation, without_particles
from hangman_textual.words.reader.language_guess import CLEAR_GAP, fit, guess_language
from hangman_textual.words.reader.marks import BRACKETS

# A file is judged by its start: this many rows, cut to this many columns and characters.
SAMPLE_ROWS = 500
SAMPLE_COLUMNS = 100
SAMPLE_CHARACTERS = 1000
# Titles, notes and the header are looked for in this many rows.
TOP_ROWS = 20
# Fewer examples than this are no habit.
SEVERAL = 3
# And this many are enough to go by their spelling alone.
MANY = 10
SHORT_PHRASE = 3
# A column is judged by this many of its cells, from all through the sample.
_CELLS = 100
# A number, a date, an identifier, an address or the name of a file.
_CODE = re.compile(
    r"(?i)[a-z]{0,4}[-_ ]?\d[\dT:.Z+/-]*|\(?[a-z][.)]|o|(?=\D*\d)[\da-f-]{6,}"
    r"|true|false|null|none|nan"
    r"|\w+://\S+|\S+\.(?:png|jpe?g|gif|svg|webp|mp3|wav|ogg|m4a)\]?|\S*[-_]\d+"
)
# Pinyin's third tone, and its ü with a tone, are in no European spelling.
_PINYIN_TONE = re.compile("[ǎǐǒǔǖǘǚǜ]")


def share(answers: Iterable[object]) -> float:
    """The fraction of the answers that are true; 0 if there are none."""
    truths = list(map(bool, answers))
    return truths.count(True) / max(len(truths), 1)


def some(answers: Iterable[object]) -> bool:
    return share(answers) >= 0.2


def most(answers: Iterable[object]) -> bool:
    return share(answers) >= 0.5


def nearly_all(answers: Iterable[object]) -> bool:
    return share(answers) >= 0.75


def is_counted(numbers: Sequence[int]) -> bool:
    """True of 1, 2, 3, even if it skips a number or starts again now and then."""
    return most(later == number + 1 for number, later in pairwise(numbers))


def spread(texts: Sequence[str], enough: int = _CELLS) -> Sequence[str]:
    """Enough of the texts to judge them by."""
    return texts[:: len(texts) // enough | 1]


def filled(cells: Iterable[str]) -> list[str]:
    return list(filter(None, map(str.strip, cells)))


def cell_at(cells: Sequence[str], column: int | None) -> str:
    return cells[column].strip() if column is not None and column < len(cells) else ""


def length(text: str) -> int:
    """How many words there are, apart from articles, asides and alternatives."""
    if text.isalpha():
        return 1
    return len(without_particles(re.split("[,;/\n]", BRACKETS.sub("", text))[0].replace("-", "")))


def is_short(text: str) -> bool:
    return length(text) <= SHORT_PHRASE


def is_sentence(text: str) -> bool:
    is_long = len(text.split(maxsplit=SHORT_PHRASE + 1)) > SHORT_PHRASE + 1
    return is_long and text.rstrip().endswith((".", "!", "?", ":"))


class Column:
    """The filled cells of a column, and what kind of thing they are."""

    def __init__(self, cells: Iterable[str]) -> None:
        given = list(map(str.strip, cells))
        self.all = [cell for cell in given if cell.strip("-–—")]
        self.fill = len(self.all) / max(len(given), 1)
        self.cells = spread(self.all)
        self.distinct = len(set(self.all))
        # As a column of categories does.
        self.repeats = len(self.all) >= SEVERAL * self.distinct > 0
        self.is_codes = not most(has_letter(c) and not _CODE.fullmatch(c) for c in self.cells)

    def __len__(self) -> int:
        return len(self.all)

    @cached_property
    def is_numbering(self) -> bool:
        """Row numbers, or counts with the largest first."""
        numbers = [int(cell) for cell in self.all if cell.isdecimal() and len(cell) < 20]
        return is_counted(numbers) or (len(numbers) > SEVERAL and numbers == sorted(numbers)[::-1])

    @cached_property
    def is_grammar(self) -> bool:
        return nearly_all(map(is_grammar, self.cells))

    @cached_property
    def is_pronunciation(self) -> bool:
        return most(map(is_pronunciation, self.cells)) or some(map(_PINYIN_TONE.search, self.cells))

    @property
    def is_text(self) -> bool:
        return not (self.is_codes or self.is_grammar or self.is_pronunciation)

    @cached_property
    def script(self) -> str | None:
        scripts = [main_script(re.sub(r"^(?:[a-z]+\. ?)+", "", c) or c) for c in self.cells]
        return max(dict.fromkeys(scripts), key=scripts.count, default=None)

    @property
    def is_playable(self) -> bool:
        return self.script in SCRIPTS

    @cached_property
    def is_words(self) -> bool:
        return self.is_playable and nearly_all(length(cell) == 1 for cell in self.cells)

    @cached_property
    def is_prose(self) -> bool:
        is_long = nearly_all(len(cell.split()) >= SHORT_PHRASE for cell in self.cells)
        return is_long and most(length(cell) > 1 for cell in self.cells)

    @cached_property
    def is_lists(self) -> bool:
        """True of `butter, carrot, kitten` in each cell."""
        lists = (re.split("[,\n]", cell) for cell in self.cells)
        return nearly_all(len(each) > 1 and all(map(is_short, each)) for each in lists)

    @cached_property
    def language(self) -> str:
        return guess_language(spread(self.cells, TOP_ROWS)).language

    def fit(self, language: str) -> float:
        return fit(spread(self.cells, TOP_ROWS), language)

    def is_more_like(self, language: str, other: "Column") -> bool:
        return self.fit(language) - other.fit(language) >= CLEAR_GAP

    def differs_in_language(self, other: "Column") -> bool:
        if self.script != other.script:
            return None not in (self.script, other.script)
        pairs = ((self, other), (other, self))
        return all(a.fit(a.language) - a.fit(b.language) >= CLEAR_GAP for a, b in pairs)
