"""Scores one way to read a table. `weights.py` has the numbers.

The score is high if the words look like words, the clues are filled in, and the header is obeyed.
"""

import re
from functools import lru_cache

from hangman_textual.words.reader import weights
from hangman_textual.words.reader.cells import word_count
from hangman_textual.words.reader.column import Column
from hangman_textual.words.reader.findings import ColumnUse
from hangman_textual.words.reader.forms import is_only_forms
from hangman_textual.words.reader.labels import EITHER_SIDE_KEYWORDS
from hangman_textual.words.reader.punctuation import MADE_UP_SEPARATOR, has_separator, mask_brackets
from hangman_textual.words.reader.sampling import MANY, SEVERAL, most, nearly_all
from hangman_textual.words.reader.tables.sampled import SampledTable

_WORDS_UNDER_A_HEADER = {
    "word": weights.WORDS_HEADED_AS_WORDS,
    "group": weights.WORDS_HEADED_AS_GROUPS,
    "clue": weights.WORDS_HEADED_AS_CLUES,
    "example": weights.WORDS_HEADED_AS_SOMETHING_ELSE,
    "note": weights.WORDS_HEADED_AS_SOMETHING_ELSE,
    "other": weights.WORDS_HEADED_AS_SOMETHING_ELSE,
}
_CLUES_UNDER_A_HEADER = {
    "clue": weights.CLUES_HEADED_AS_CLUES,
    "language": weights.CLUES_HEADED_BY_A_LANGUAGE,
    "word": weights.CLUES_HEADED_AS_OTHER_WORDS,
}
# A tab, a bar, a wide gap, or a comma or semicolon with no space after it.
_DELIMITER = re.compile(r"\t|[,;](?![\s\d-]|$)|\||\S {3,}\S")
_LATIN_AND_ANOTHER_SCRIPT = re.compile(r"(?=.*[a-z]{2})(?=.*[^\W\d_\x00-\u036f\u1e00-\u1eff]{2})")
# It starts with an article or a capital, or ends as a sentence does.
_LIKE_A_DEFINITION = re.compile(r"(?:an?|the) |[A-ZÀ-ÞА-Я]|.*[.?]$")
_NUMBERED_WORD = re.compile(r"[^\W\d]{4}.*\d$")


def score(sampled: SampledTable, use: ColumnUse, language: str | None = None) -> float:
    """Scores reading a table with its columns used in this way. Higher is better.

    `language` is the one that the user is learning, if they have said.
    """
    if sampled.has_header_row and not sampled.body:
        return weights.HEADER_ALONE
    total = sampled.table.evidence
    if sampled.has_known_header:
        total += weights.KNOWN_HEADER
    if use.all_words:
        return total + _score_for_all_words(sampled, use)
    total += _score_as_words(sampled, use.word, language)
    if use.clue is None:
        return total
    total += _score_as_clues(sampled, use.word, use.clue)
    if language and _is_chosen_by_spelling(sampled, use, language):
        total += weights.SPELT_LIKE_THE_LANGUAGE_ASKED_FOR
    return total


def header_names_the_word(sampled: SampledTable, use: ColumnUse) -> bool:
    """Returns True if the header says which column has the words, as `Word, Clue` does.

    `Front, Back` does not say so, and neither does `English word, Spanish word`.
    """
    labels = [sampled.labels[index] for index in (use.word, use.clue) if index is not None]
    roles = [
        label.role
        for label in labels
        if label.keyword not in (*EITHER_SIDE_KEYWORDS, "translation")
    ]
    return roles.count("word") == 1 or roles.count("clue") == 1


def _is_chosen_by_spelling(sampled: SampledTable, use: ColumnUse, language: str) -> bool:
    """Returns True if the words' column is spelt more like `language` than any other column.

    It is False if the header already says which column has the words, or what their language is.
    """
    if header_names_the_word(sampled, use) or sampled.labels[use.word].language:
        return False
    words = sampled.columns[use.word]
    sides = [column for column in sampled.columns[:MANY] if column.is_text and not column.is_prose]
    if words not in sides or len(sides) == 1:
        return False
    return all(words.is_more_like(language, other) for other in sides if other is not words)


@lru_cache(maxsize=4096)
def _cell_likeness(text: str) -> float:
    """Rates how much a cell looks like one word or phrase to play.

    It gives 1 for a word, a little less for a phrase, and much less for a line that still has its
    clue.
    """
    if text.isalpha():
        return 1
    masked = mask_brackets(text.partition("\n")[0])
    if is_only_forms(masked):
        return 1
    if (
        has_separator(masked)
        or _DELIMITER.search(masked)
        or _LATIN_AND_ANOTHER_SCRIPT.match(masked)
    ):
        return weights.UNDIVIDED_LINE
    more_words = max(word_count(masked) - 1, 0)
    likeness = max(1 + weights.EACH_MORE_WORD * more_words, weights.LONG_PHRASE)
    if re.search(r"[,;] ", masked):
        likeness += weights.COMMA_IN_A_PHRASE
    return likeness


def _column_likeness(column: Column) -> float:
    """Rates how much a column looks like words to play: 1 at best, under 0.5 if not at all."""
    if not column.is_playable:
        return weights.UNPLAYABLE_SCRIPT
    if column.is_numbers_or_ids:
        are_numbered_words = all(_NUMBERED_WORD.match(cell) for cell in column.sample)
        return weights.NUMBERED_WORDS if are_numbered_words else weights.NUMBERS_OR_IDS
    if not column.is_text:
        are_words = column.is_grammar and not column.is_repetitive
        return weights.GRAMMAR_WORDS if are_words else weights.TAGS_OR_SOUNDS
    likeness = sum(_cell_likeness(cell) for cell in column.sample) / len(column.sample)
    if column.is_repetitive:  # the fewer its values, the surer it is that they are categories
        return likeness + weights.REPEATING_WORDS - 1 / column.distinct_count
    return likeness


def _first_column_of_words(sampled: SampledTable) -> int | None:
    """Gives the index of the leftmost column that could hold the words, or None.

    It passes over a column of categories, and over definitions if another column has single words.
    """
    columns = sampled.columns
    indices = [i for i in sampled.usable_indices if columns[i].is_text and columns[i].is_playable]
    if len(indices) < 2:  # `Q1` or `noun` labels a row only if a word and a clue follow it
        indices = [i for i in sampled.usable_indices if _column_likeness(columns[i]) > 0.5]
    has_single_words = any(
        most(word_count(cell) == 1 for cell in columns[index].sample) for index in indices
    )
    for index in indices:
        column = columns[index]
        if column.is_repetitive or sampled.labels[index].role not in (None, "word", "language"):
            continue
        if not (has_single_words and _are_definitions(column)):
            return index
    return None


def _are_definitions(column: Column) -> bool:
    """Returns True if a column has several cells, and they are like `A pet that purrs`."""
    are_written_out = nearly_all(
        _LIKE_A_DEFINITION.match(cell) and not cell.istitle() for cell in column.sample
    )
    return len(column) > 1 and column.is_prose and are_written_out


def _score_as_words(sampled: SampledTable, index: int, language: str | None) -> float:
    """Scores taking the words from column `index`, by its cells, its position and its header."""
    column = sampled.columns[index]
    label = sampled.labels[index]
    likeness = _column_likeness(column)
    if (
        label.role == "language"
        and column.is_text
        and column.is_playable
        and not column.is_repetitive
    ):
        likeness = max(likeness, weights.LONG_PHRASE)  # whatever marks they have, these are words
    total = likeness * column.share_filled
    total += weights.EACH_COLUMN_FURTHER_RIGHT * min(index, SEVERAL)
    if index == _first_column_of_words(sampled):
        total += weights.FIRST_COLUMN_OF_WORDS
    if not column.is_playable or column.is_pronunciation:
        return total
    could_be_a_side = label.role in ("word", "language") or (
        label.role == "clue" and not column.is_prose
    )
    if language and label.language == language and could_be_a_side:
        total += weights.HEADED_BY_THE_LANGUAGE_ASKED_FOR
    return total + _header_score_as_words(sampled, index)


def _header_score_as_words(sampled: SampledTable, index: int) -> float:
    """Scores how well a column's header, or the file's format, says that it holds the words."""
    stated = sampled.table.stated_use
    if stated and stated.word == index:
        return weights.WORDS_BY_FORMAT
    label = sampled.labels[index]
    usable_labels = [sampled.labels[each] for each in sampled.usable_indices]
    languages = {each.language for each in usable_labels if each.role == "language"}
    if label.role == "language":
        return weights.WORDS_HEADED_BY_A_LANGUAGE if len(languages) > 1 else 0
    # Beside `FR`, `FR phrase` holds examples. A later column headed `Verb` may hold only tags.
    has_tags = index > 0 and sampled.columns[index].is_grammar
    if label.role == "word" and (label.language in languages or has_tags):
        return weights.MISLEADING_WORD_HEADER
    if label.role is None or label.keyword in EITHER_SIDE_KEYWORDS:
        return 0
    return _WORDS_UNDER_A_HEADER[label.role] + weights.LESS_USUAL_HEADER * label.rank


def _score_as_clues(sampled: SampledTable, word_index: int, index: int) -> float:
    """Scores taking the clues from column `index`, when the words are in column `word_index`.

    The file's format decides if it can, then the header, and then the cells and their position.
    """
    stated = sampled.table.stated_use
    if stated and stated.word == word_index:
        return weights.CLUES_BY_FORMAT if index == stated.clue else weights.NOT_CLUES
    column = sampled.columns[index]
    if column.is_pronunciation:
        return weights.NOT_CLUES
    header_score = _header_score_as_clues(sampled, word_index, index)
    if header_score is not None:
        # Rounded, so that a few gaps do not decide between two named columns.
        return weights.CLUES * round(column.share_filled, 1) + header_score
    if not column.is_text:
        are_clues = _are_numbers_as_clues(sampled, word_index, index)
        return weights.NUMBERS_AS_CLUES if are_clues else weights.NOT_CLUES
    if _holds_something_else(sampled, index):
        return weights.NOT_CLUES
    position_score = _position_score_as_clues(sampled, word_index, index)
    worth = _worth_of_clues(sampled, word_index, index)
    return (weights.CLUES + position_score) * worth * column.share_filled


def _holds_something_else(sampled: SampledTable, index: int) -> bool:
    """Returns True if a column of text that is not headed as clues should not be used as clues.

    That is so if its header names another job, such as notes. In a table with headers, it is also
    so if the header is unknown and the column has only a few remarks, or the same tick throughout.
    """
    role = sampled.labels[index].role
    if role is not None:
        return role != "example"
    column = sampled.columns[index]
    is_tick = column.is_repetitive and column.distinct_count == 1
    return any(sampled.headers[1:]) and (column.share_filled < 0.5 or is_tick)


def _position_score_as_clues(sampled: SampledTable, word_index: int, index: int) -> float:
    """Scores where column `index` stands. Clues usually come just after the words' column."""
    if index < word_index and not sampled.labels[word_index].role:
        return weights.CLUES_BEFORE_THE_WORDS
    distance = min(abs(index - word_index), 2 * SEVERAL)
    return weights.EACH_COLUMN_FROM_THE_WORDS * distance


def _header_score_as_clues(sampled: SampledTable, word_index: int, index: int) -> float | None:
    """Scores how well a column's header says that it holds the clues.

    None if it does not say so.
    """
    column = sampled.columns[index]
    label = sampled.labels[index]
    is_other_language = label.role in ("language", "word") and (
        label.language != sampled.labels[word_index].language
        or column.script != sampled.columns[word_index].script
    )
    is_either_side = label.keyword in EITHER_SIDE_KEYWORDS
    if not (label.role == "clue" or is_other_language or (is_either_side and column.is_text)):
        return None
    if is_either_side and not is_other_language:
        total = weights.CLUES_HEADED_AS_A_SIDE
    else:
        total = _CLUES_UNDER_A_HEADER[label.role or ""]
    if label.role == "clue":
        return total + weights.LESS_USUAL_HEADER * label.rank
    return total + weights.EACH_LANGUAGE_FURTHER_RIGHT * index


def _are_numbers_as_clues(sampled: SampledTable, word_index: int, index: int) -> bool:
    """Returns True if column `index` has numbers that are meant as clues, as in `uno - 1`.

    It must be the last column, and come straight after the words.
    """
    column = sampled.columns[index]
    if (
        not column.is_numbers_or_ids
        or index != word_index + 1
        or index != len(sampled.usable_indices) - 1
    ):
        return False
    label = sampled.labels[index]
    if label.role and label.keyword != "number":  # such as `Rank` or `Page`
        return False
    table = sampled.table
    if table.separator.startswith("space"):  # `Apollo 11` is one name, and `the 5000` has a count
        return not column.is_row_numbers and not column.is_frequencies
    return table.has_typed_separator or not column.is_frequencies


def _worth_of_clues(sampled: SampledTable, word_index: int, index: int) -> float:
    """Rates a column of clues: 1, or less if they give the word away or start with a symbol."""
    if sampled.has_forms_of(index, word_index):
        worth = weights.CLUES_THAT_ARE_FORMS
    elif sampled.has_examples_of(index, word_index):
        worth = weights.CLUES_THAT_ARE_EXAMPLES
    else:
        worth = 1
    if nearly_all(re.match(MADE_UP_SEPARATOR, cell) for cell in sampled.columns[index].sample):
        worth += weights.SEPARATOR_LEFT_IN_CLUES
    return worth


def _score_for_all_words(sampled: SampledTable, use: ColumnUse) -> float:
    """Scores playing every cell of the table as a word, with no clues.

    The score is high if each week has its own column or row. For any other grid of single words, it
    is just high enough for this reading to be offered to the user.
    """
    if sampled.has_group_in_each_column:
        return weights.GROUP_IN_EACH_COLUMN
    table = sampled.table
    is_typed = table.has_typed_separator or table.separator == "none"
    if is_typed or table.column_names or sampled.has_known_header:
        return weights.NOT_ALL_WORDS
    columns = [sampled.columns[index] for index in sampled.usable_indices if index != use.group]
    if not nearly_all(len(cell.split()) == 1 for column in columns for cell in column.sample):
        return weights.NOT_ALL_WORDS
    # One row of many words, or a row for each week, is a list written across the page.
    is_row_a_list = len(sampled.body) == 1 or sampled.has_group_in_each_row(use.group)
    if len(columns) >= SEVERAL and is_row_a_list:
        return weights.GROUP_IN_EACH_ROW
    is_grid = (
        len(sampled.body) > 1
        and all(
            each.is_single_words and each.is_text and not each.is_repetitive for each in columns
        )
        and not sampled.has_forms_of(sampled.usable_indices[-1], use.word)
        and not any(columns[0].differs_in_language(other) for other in columns[1:SEVERAL])
    )
    return weights.GRID_OF_WORDS if is_grid else weights.NOT_ALL_WORDS
