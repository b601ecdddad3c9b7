"""Says in words how a file was read."""

from hangman_textual.words.cleaning import listed, shorten
from hangman_textual.words.model import MAX_TITLE
from hangman_textual.words.reader.cells import SEVERAL, filled
from hangman_textual.words.reader.contest import Contest
from hangman_textual.words.reader.draft import Draft
from hangman_textual.words.reader.findings import Reading, UnusedColumn


def reading_of(kind: str, contests: list[Contest], draft: Draft) -> Reading:
    """The first table speaks for the rest."""
    first = contests[0]
    grid, choice = first.grid, first.choice
    form = " with ".join(filled([kind, grid.table.layout]))
    parts = f", in {len(contests)} parts" if len(contests) > 1 else ""
    uses = [] if len(grid.names) == 1 else [f"words from {grid.title(choice.word)}"]
    uses = ["every cell is a word"] if choice.all_words else uses
    if choice.clue is not None:
        uses.append(f"clues from {grid.title(choice.clue)}")
    if choice.notes:
        uses.append(f"notes from {listed(list(map(grid.title, choice.notes)))}")
    if any(entry.group for entry in draft.entries):
        source = "their names" if first.group else "its headings"
        uses.append(f"groups from {source if choice.group is None else grid.title(choice.group)}")
    text = ": ".join(filled([f"Read as {form}{parts}", ", ".join(uses)])) + "."
    if unused := _unused(first):
        text += f" Not used: {listed(list(map(grid.title, unused)))}."
    if trimmed := len(draft.trimmed_entries):
        many = f"{trimmed:,} entries were trimmed to the"
        count = "1 entry was trimmed to its" if trimmed == 1 else many
        text += f" {count} headword; --as-written keeps the rest."
    examples = tuple(shorten(", ".join(each.all[:SEVERAL]), MAX_TITLE) for each in grid.columns)
    unused_columns = tuple(
        UnusedColumn(
            grid.title(i),
            tuple(shorten(cell, MAX_TITLE) for cell in grid.columns[i].all[:SEVERAL]),
            grid.columns[i].is_text,
        )
        for i in unused
    )
    return Reading(text, grid.table.separator, grid.names, examples, choice, unused_columns)


def _unused(contest: Contest) -> tuple[int, ...]:
    grid, choice = contest.grid, contest.choice
    takes_the_rest = choice.all_words or (grid.joiner(choice) and not contest.fixes.clue_column)
    end = (choice.clue or 0) if takes_the_rest else len(grid.names)
    unused = (i for i in grid.free if i < end and i not in (*choice[:3], *choice.notes))
    return tuple(index for index in unused if not grid.columns[index].is_numbering)
