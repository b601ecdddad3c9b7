"""The ways in which a table's columns could be used for words, clues, groups and notes."""

from collections.abc import Iterator
from itertools import groupby, product

from hangman_textual.words.reader.cells import cell_at
from hangman_textual.words.reader.column import Column
from hangman_textual.words.reader.findings import ColumnUse
from hangman_textual.words.reader.punctuation import SECTION_NAME
from hangman_textual.words.reader.sampling import SEVERAL, nearly_all
from hangman_textual.words.reader.tables.sampled import SampledTable
from hangman_textual.words.request import Corrections
from hangman_textual.words.text.cleaning import quoted
from hangman_textual.words.word_list import ListError

# How many of the leftmost columns are tried as words or clues, and how many with a known header.
_LEFTMOST_TRIED = 8
_HEADED_TRIED = 24


class NoSuchColumnError(ListError):
    """A correction names a column that this table does not have."""


def possible_uses(sampled: SampledTable, corrections: Corrections) -> Iterator[ColumnUse]:
    """Yields each choice of columns for the words, clues and groups that the corrections allow.

    Raises NoSuchColumnError if a correction names a column that is not there.
    """
    word = _named_column(sampled, corrections.word_column, "--word-column")
    clue = _named_column(sampled, corrections.clue_column, "--clue-column")
    group = _named_column(sampled, corrections.group_column, "--group-column")
    named = [index for index in (word, clue, group) if index is not None]
    if len(set(named)) < len(named):
        raise ListError("one column was named for two uses. Give each option its own column.")
    free = [index for index in sampled.usable_indices if index not in named]
    if not corrections.group_column and not sampled.has_group_in_each_column:
        guess = _guess_group_column(sampled, free, is_word_named=word is not None)
        group = None if guess in named else guess
        free = [index for index in free if index != group]

    all_words = ColumnUse(word=free[0] if free else 0, group=group, all_words=True)
    if corrections.all_words:
        yield all_words
        return
    wants_pairs = word is not None or corrections.clue_column or corrections.swap
    if len(free) > 1 and not wants_pairs and not sampled.table.stated_use:
        yield all_words

    headed = [index for index in free if sampled.labels[index].role]
    tried = sorted({*headed[:_HEADED_TRIED], *free[:_LEFTMOST_TRIED]})
    if word is None and clue is not None and not tried:
        raise NoSuchColumnError("no column is left for its words. Leave out --clue-column.")
    word_indices = [word] if word is not None else tried or [0]
    clue_indices = [clue] if corrections.clue_column else [None, *tried]
    for word_index, clue_index in product(word_indices, clue_indices):
        if word_index != clue_index:
            yield ColumnUse(word=word_index, clue=clue_index, group=group)


def _named_column(sampled: SampledTable, wanted: str | None, option: str) -> int | None:
    """Gives the index of the column that an option names by its number or its header.

    Gives None if the option was not given, or is `none`. Raises NoSuchColumnError if there is no
    such column.
    """
    if not wanted:
        return None
    key = wanted.strip().casefold()
    names = [" ".join(name.split()).casefold() for name in sampled.headers]
    if key.isdecimal() and len(key) < 9 and 1 <= int(key) <= len(names):
        return int(key) - 1
    if key in names:
        return names.index(key)
    if key == "none" and option != "--word-column":
        return None
    choices = f"a number from 1 to {len(names)}" if len(names) > 1 else "1, or name a --separator"
    if headers := [quoted(name) for name in sampled.headers if name]:
        choices += f", or one of {', '.join(headers)}"
    raise NoSuchColumnError(f"it has no column {quoted(wanted)}. Give {option} {choices}.")


def _guess_group_column(
    sampled: SampledTable, free: list[int], *, is_word_named: bool
) -> int | None:
    """Gives the index of the column of weeks or topics, or None if there is none.

    `free` has the indices of the columns that are not yet used.
    """
    if sampled.table.group_column is not None or sampled.table.stated_use:
        return sampled.table.group_column
    labels = sampled.labels
    # Under `Topic, Definition` the topics are needed as the words.
    not_clues = [index for index in free if labels[index].role != "clue"]
    if len(not_clues) < (1 if is_word_named else 2):
        return None
    for index in sorted(free, key=lambda index: labels[index].rank):
        column = sampled.columns[index]
        is_varied_prose = column.is_prose and column.distinct_count == len(column)
        # The `U` of the units `U1` and `U2` is also a mark of gender.
        is_grammar = column.is_grammar and not column.is_numbers_or_ids
        if labels[index].role == "group" and not is_varied_prose and not is_grammar:
            return index
    unknown = [index for index in free if not labels[index].role]
    for index in sorted(unknown, key=lambda index: _stretches_per_value(sampled.columns[index])):
        if _looks_like_groups(sampled, index, free):
            return index
    return None


def _stretches_per_value(column: Column) -> float:
    """Gives the mean number of unbroken stretches for each value: 1 if the column is sorted."""
    return len(list(groupby(column.filled))) / column.distinct_count


def _looks_like_groups(sampled: SampledTable, index: int, free: list[int]) -> bool:
    """Returns True if a column with no known header seems to hold weeks or categories.

    `free` has the indices of the columns that are not yet used. Enough of them must be left for the
    words and the clues.
    """
    column = sampled.columns[index]
    others = [sampled.columns[i] for i in free if i != index and sampled.columns[i].is_text]
    if nearly_all(SECTION_NAME.match(cell) for cell in column.sample):
        has_many_words = len(others) >= SEVERAL or any(other.is_lists for other in others)
        return has_many_words or column.distinct_count < len(sampled.body)
    if sampled.headers[index] or not column.is_text or column.is_prose:
        return False
    # A group may be written only on its first row.
    is_sparse = index == 0 and len(column) <= len(sampled.body) / 2 and cell_at(sampled.body[0], 0)
    is_tick = column.distinct_count == 1 and column.share_filled < 0.5
    if is_tick or not (column.is_repetitive or is_sparse):
        return False
    # If there is only one other column, a category that comes after the word is its clue.
    return len(others) > 1 or (index == 0 and len(others) == 1 and others[0].is_single_words)


def with_note_columns(sampled: SampledTable, use: ColumnUse) -> ColumnUse:
    """Adds any unused columns of grammar, pronunciation or remarks to `use`, as its notes."""
    if use.all_words:
        return use
    spare = [
        index for index in sampled.usable_indices if index not in (use.word, use.clue, use.group)
    ]
    if stated := sampled.table.stated_use:
        notes = [index for index in spare if index in stated.notes]
    else:
        notes = [index for index in spare if _has_notes(sampled, index, use.word)]
    return use._replace(notes=tuple(notes))


def _has_notes(sampled: SampledTable, index: int, word_index: int) -> bool:
    """Returns True if column `index` has notes on the words: their gender, sound or other forms."""
    column = sampled.columns[index]
    label = sampled.labels[index]
    if column.is_numbers_or_ids:
        return False
    if label.role == "note" or label.keyword in ("note", "remark") or not column.is_text:
        return True
    return (
        not sampled.headers[index] and len(column) > 1 and sampled.has_forms_of(index, word_index)
    )
