"""How good a reading is: its words look like words, its clues are filled in, its header is obeyed.

A list of plain words scores 1.5. Two readings within `CLOSE` of each other are both fair.
"""

import re
from functools import lru_cache

from hangman_textual.words.reader.cells import MANY, SEVERAL, Column, length, most, nearly_all
from hangman_textual.words.reader.findings import ColumnUse
from hangman_textual.words.reader.headwords import is_only_forms
from hangman_textual.words.reader.marks import SYMBOLS, has_separator, outside_brackets
from hangman_textual.words.reader.tables.columns import Grid
from hangman_textual.words.reader.tables.header import LOOSE_NAMES

CLOSE = 0.14
_CLUES = 0.3
_SURE = 3
_LONG_PHRASE = 0.6
# Just close enough to words with clues.
_GRID = 1.51 + _CLUES - CLOSE
# What a header's role is worth above the words, and above the clues.
_AS_WORD = {"word": 1.3, "group": -0.1, "clue": -0.5, "example": -0.6, "note": -0.6, "other": -0.6}
_AS_CLUE = {"clue": 0.6, "language": 0.4, "word": 0.3}
_DELIMITER = re.compile(r"\t|[,;](?![\s\d-]|$)|\||\S {3,}\S")
_TWO_SCRIPTS = re.compile(r"(?=.*[a-z]{2})(?=.*[^\W\d_\x00-\u036f\u1e00-\u1eff]{2})")
_DEFINITION = re.compile(r"(?:an?|the) |[A-ZÀ-ÞА-Я]|.*[.?]$")


def score(grid: Grid, choice: ColumnUse, language: str | None = None) -> float:
    """`language` is the one that the user is learning, if they have said."""
    if grid.top and not grid.body:  # a header alone holds no words, however it is divided
        return 2 * _SURE
    total = grid.table.evidence
    if any(label.role for label in grid.labels):
        total += 0.5
    if choice.all_words:
        return total + _all_words(grid, choice)
    total += _words(grid, choice.word, language)
    if choice.clue is None:
        return total
    total += _clues(grid, choice.word, choice.clue)
    if not language or names_sides(grid, choice) or grid.labels[choice.word].language:
        return total
    words = grid.columns[choice.word]
    sides = [each for each in grid.columns[:MANY] if each.is_text and not each.is_prose]
    are_less_like = [words.is_more_like(language, each) for each in sides if each is not words]
    return total + 4 if words in sides and are_less_like and all(are_less_like) else total


def names_sides(grid: Grid, choice: ColumnUse) -> bool:
    """True if the header says which of the two columns is the word.

    `Front, Back` does not, nor does `English word, Spanish word`.
    """
    labels = [grid.labels[index] for index in (choice.word, choice.clue) if index is not None]
    firm = [label for label in labels if label.name not in (*LOOSE_NAMES, "translation")]
    roles = [label.role for label in firm]
    return roles.count("word") == 1 or roles.count("clue") == 1


@lru_cache(maxsize=4096)
def _likeness(text: str) -> float:
    """1 for a word, a little less for a phrase, and little for a line that was not divided."""
    if text.isalpha():
        return 1
    plain = outside_brackets(text.partition("\n")[0])
    if is_only_forms(plain):
        return 1
    if has_separator(plain) or _DELIMITER.search(plain) or _TWO_SCRIPTS.match(plain):
        return 0.3
    likeness = max(1.05 - 0.05 * max(length(plain), 1), _LONG_PHRASE)
    return likeness - 0.1 if re.search(r"[,;] ", plain) else likeness


def _first_words(grid: Grid) -> int | None:
    """The first column that could be the words. Beside words, definitions could not."""
    texts = [i for i in grid.free if grid.columns[i].is_text and grid.columns[i].is_playable]
    if len(texts) < 2:  # `Q1` or `noun` labels a row only if a word and a clue follow it
        texts = [index for index in grid.free if _as_words(grid.columns[index]) > 0.5]
    has_words = any(most(length(cell) == 1 for cell in grid.columns[i].cells) for i in texts)
    for index in texts:
        column = grid.columns[index]
        is_written_out = nearly_all(_DEFINITION.match(c) and not c.istitle() for c in column.cells)
        are_definitions = column.is_prose and is_written_out
        is_other = grid.labels[index].role not in (None, "word", "language")
        if not (column.repeats or is_other or (are_definitions and has_words and len(column) > 1)):
            return index
    return None


def _as_words(column: Column) -> float:
    if not column.is_playable:
        return -1
    if column.is_codes:  # `word1` may be one, and `Q1` is a row's label
        return 0.85 if all(re.match(r"[^\W\d]{4}.*\d$", cell) for cell in column.cells) else 0.2
    if not column.is_text:
        return 0.55 if column.is_grammar and not column.repeats else 0.1
    likeness = sum(map(_likeness, column.cells)) / len(column.cells)
    return likeness - 0.3 - 1 / column.distinct if column.repeats else likeness


def _words(grid: Grid, index: int, language: str | None) -> float:
    column, label = grid.columns[index], grid.labels[index]
    likeness = _as_words(column)
    if label.role == "language" and column.is_text and column.is_playable and not column.repeats:
        likeness = max(likeness, _LONG_PHRASE)  # whatever marks are in them, these are its words
    total = likeness * column.fill - 0.03 * min(index, SEVERAL)
    if index == _first_words(grid):
        total += 0.5
    if not column.is_playable or column.is_pronunciation:
        return total
    if language and label.language == language and not (label.role == "clue" and column.is_prose):
        total += 6 if label.role in ("word", "language", "clue") else 0
    if grid.table.stated_use and grid.table.stated_use.word == index:
        return total + 2
    sides = [i for i in grid.free if grid.labels[i].role == "language"]
    languages = [grid.labels[side].language for side in sides]
    if label.role == "language":
        return total + (0.7 if len(set(languages)) > 1 else 0)
    # Beside `FR`, `FR phrase` holds examples.
    if label.role == "word" and (label.language in languages or (index and column.is_grammar)):
        return total - 0.3
    if label.name in LOOSE_NAMES:
        return total
    return total + _AS_WORD.get(label.role or "", 0) - label.rank / 5


def _clues(grid: Grid, word: int, index: int) -> float:
    column, label, own = grid.columns[index], grid.labels[index], grid.labels[word]
    if (stated := grid.table.stated_use) and stated.word == word:
        return 1 if index == stated.clue else -1
    if column.is_pronunciation:
        return -1
    is_side = label.role in ("language", "word") and (
        label.language != own.language or column.script != grid.columns[word].script
    )
    if label.role == "clue" or is_side or (label.name in LOOSE_NAMES and column.is_text):
        named = 0.1 if label.name in LOOSE_NAMES and not is_side else _AS_CLUE[label.role or ""]
        order = label.rank / 5 if label.role == "clue" else 0.002 * index
        return _CLUES * round(column.fill, 1) + named - order  # a few gaps do not decide it
    if not column.is_text:  # `seven,7`
        is_last = index == word + 1 == len(grid.free) - 1 and not label.role
        return 0.1 if is_last and column.is_codes and not column.is_numbering else -1
    # Under an unknown header, a few remarks or one tick are no clues.
    is_tick = column.repeats and column.distinct == 1
    is_scant = any(grid.names[1:]) and (column.fill < 0.5 or is_tick)
    if label.role not in (None, "example") or (is_scant and not label.role):
        return -1
    # Other forms of the word, or examples, would give it away.
    worth = {"forms": 0.3, "examples": 0.4, "": 1}[grid.relation(index, word)]
    if nearly_all(re.match(SYMBOLS, cell) for cell in column.cells):  # their separator is left in
        worth -= 0.2
    order = 0.2 if index < word and not own.role else 0.01 * min(abs(index - word), SEVERAL * 2)
    return (_CLUES - order) * worth * column.fill


def _all_words(grid: Grid, choice: ColumnUse) -> float:
    """High for a column or a row for each week, and a close second for any other grid of words."""
    columns = [grid.columns[index] for index in grid.free if index != choice.group]
    is_typed = grid.table.joiner.startswith(" ") or grid.table.separator == "none"
    if grid.has_groups_as_heads():
        return _SURE
    if is_typed or grid.table.column_names or any(label.role for label in grid.labels):
        return -_SURE
    if not nearly_all(len(cell.split()) == 1 for column in columns for cell in column.cells):
        return -_SURE
    if len(columns) >= SEVERAL and (len(grid.body) == 1 or grid.labels_rows(choice.group)):
        return 2
    are_words = all(each.is_words and each.is_text and not each.repeats for each in columns)
    if not are_words or not grid.body[1:] or grid.relation(grid.free[-1], choice.word) == "forms":
        return -_SURE
    return -_SURE if any(map(columns[0].differs_in_language, columns[1:SEVERAL])) else _GRID
