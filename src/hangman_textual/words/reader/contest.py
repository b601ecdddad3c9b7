"""The competition between the readings of one table or text."""

from functools import cached_property
from itertools import islice

from hangman_textual.words.model import Entry
from hangman_textual.words.reader import layouts
from hangman_textual.words.reader.cells import MANY, SAMPLE_ROWS, SEVERAL, TOP_ROWS, filled
from hangman_textual.words.reader.document import Document, LineSource, Table
from hangman_textual.words.reader.draft import Draft
from hangman_textual.words.reader.score import score
from hangman_textual.words.reader.settings import separator_named
from hangman_textual.words.reader.tables.columns import Grid
from hangman_textual.words.reader.tables.rows import RowReader
from hangman_textual.words.request import Corrections


class Contest:
    """The best reading is `choice` of `grid`. `grids` and `choices` have every one's score.

    The layout is settled first, so that a correction to the columns never changes it.
    """

    def __init__(
        self, part: Table | LineSource, document: Document, fixes: Corrections, language: str | None
    ) -> None:
        self.part, self.document, self.fixes, self.language = part, document, fixes, language
        self.name = part.name if isinstance(part, Table) else ""
        # The table's name, once that is known to be the group of its words.
        self.group = ""
        grids = [Grid(each, fixes, document.is_spreadsheet) for each in self._tables()]
        plain = Corrections(all_words=fixes.all_words)
        self.grids = {each: max(score(each, c) for c in each.choices(plain)) for each in grids}
        self.grid = grid = max(filter(_is_shown, grids), key=self.grids.__getitem__)
        if grid.table.has_clozes:  # a cloze has no other side
            fixes, language = fixes._replace(swap=False), None
        self.choices = {each: score(grid, each, language) for each in grid.choices(fixes)}
        self.best = best = max(self.choices, key=self.choices.__getitem__)
        if fixes.swap and best.clue is not None:
            best = best._replace(word=best.clue, clue=best.word)
        self.choice = grid.with_notes(best)

    @cached_property
    def rows(self) -> tuple[Entry, ...]:
        """The first three entries."""
        draft = Draft()
        top = self.grid.sample[: self.grid.top + 2 * TOP_ROWS]
        RowReader(self.grid, self.choice, self.fixes, draft).read(top)
        return tuple(draft.entries[:SEVERAL])

    def _tables(self) -> list[Table]:
        part, fixes = self.part, self.fixes
        separator = separator_named(fixes.separator or self.document.settings.get("separator", ""))
        if not isinstance(part, Table):
            return layouts.propose(part, separator, all_words=fixes.all_words, are_cells=False)
        if part.column_names or any(filled(row)[1:] for _, row in islice(part.rows(), SAMPLE_ROWS)):
            return [part]
        # One column may have `word - clue` in each cell.
        return layouts.propose(part.lines, separator, all_words=fixes.all_words, are_cells=True)


def _is_shown(grid: Grid) -> bool:
    if not grid.table.is_tentative:
        return True
    words, clues = grid.columns[0], grid.columns[:2][-1]
    return words.differs_in_language(clues) and (len(words) >= MANY or words.script != clues.script)
