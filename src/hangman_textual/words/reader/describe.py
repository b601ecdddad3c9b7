"""Says how a file was read."""

from hangman_textual.words.reader.builder import ListBuilder
from hangman_textual.words.reader.cells import filled
from hangman_textual.words.reader.column import Column
from hangman_textual.words.reader.contest import Contest
from hangman_textual.words.reader.findings import Reading, Sheet, UnusedColumn
from hangman_textual.words.text.cleaning import join_first_few, shorten
from hangman_textual.words.word_list import MAX_TITLE

_CELLS_SHOWN = 3


def describe_reading(
    kind: str, contests: list[Contest], sheets: tuple[Sheet, ...], builder: ListBuilder
) -> Reading:
    """Records how a file was read, with a sentence for the user. Only the first table is detailed.

    `kind` is the kind of file, such as "an Anki deck".
    """
    first = contests[0]
    sampled = first.sampled
    unused_columns = _unused_columns(first)
    description = "Read as " + " with ".join(filled([kind, sampled.table.layout]))
    if len(contests) > 1:
        description += f", in {len(contests)} parts"
    if uses := _column_uses_in_words(first, builder):
        description += ": " + ", ".join(uses)
    description += "."
    if unused_columns:
        description += f" Not used: {join_first_few([column.title for column in unused_columns])}."
    if trimmed := len(builder.trimmed_entries):
        subject = "1 entry was" if trimmed == 1 else f"{trimmed:,} entries were"
        whose = "its" if trimmed == 1 else "the"
        description += f" {subject} trimmed to {whose} headword; --as-written keeps the rest."
    return Reading(
        description=description,
        separator=sampled.table.separator,
        names=sampled.headers,
        examples=tuple(shorten(", ".join(_first_cells(c)), MAX_TITLE) for c in sampled.columns),
        use=first.use,
        unused_columns=unused_columns,
        sheets=sheets,
    )


def _column_uses_in_words(contest: Contest, builder: ListBuilder) -> list[str]:
    """Phrases for what a table's columns are used for, such as `clues from "Meaning"`."""
    use = contest.use
    title = contest.sampled.column_title
    phrases = []
    if use.all_words:
        phrases.append("every cell is a word")
    elif len(contest.sampled.columns) > 1:
        phrases.append(f"words from {title(use.word)}")
    if use.clue is not None:
        phrases.append(f"clues from {title(use.clue)}")
    if use.notes:
        phrases.append(f"notes from {join_first_few([title(index) for index in use.notes])}")
    if any(entry.group for entry in builder.entries):
        if use.group is not None:
            phrases.append(f"groups from {title(use.group)}")
        else:
            phrases.append("groups from " + ("their names" if contest.group else "its headings"))
    return phrases


def _unused_columns(contest: Contest) -> tuple[UnusedColumn, ...]:
    """Lists the columns that go into no entry, except row numbers and word frequencies."""
    sampled = contest.sampled
    use = contest.use
    if use.all_words:
        return ()
    used = {use.word, use.clue, use.group, *use.notes}
    if use.clue is not None and sampled.clue_joiner(use) and not contest.corrections.clue_column:
        used.update(range(use.clue, len(sampled.columns)))
    unused = []
    for index in sampled.usable_indices:
        column = sampled.columns[index]
        if index not in used and not column.is_row_numbers and not column.is_frequencies:
            title = sampled.column_title(index)
            unused.append(UnusedColumn(title, _first_cells(column), has_words=column.is_text))
    return tuple(unused)


def _first_cells(column: Column) -> tuple[str, ...]:
    """Gives a column's first few filled cells, fit to be shown."""
    return tuple(shorten(cell, MAX_TITLE) for cell in column.filled[:_CELLS_SHOWN])
