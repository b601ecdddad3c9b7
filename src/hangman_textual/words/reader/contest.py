"""Scores every way to read one table or text, and picks the best."""

from functools import cached_property
from itertools import islice

from hangman_textual.words.entry import Entry
from hangman_textual.words.reader import layouts
from hangman_textual.words.reader.builder import ListBuilder
from hangman_textual.words.reader.cells import filled
from hangman_textual.words.reader.document import Document, LineSource, Table
from hangman_textual.words.reader.sampling import MANY, SAMPLE_ROWS, SEVERAL, TOP_ROWS
from hangman_textual.words.reader.score import score
from hangman_textual.words.reader.settings import separator_named
from hangman_textual.words.reader.tables.column_uses import possible_uses, with_note_columns
from hangman_textual.words.reader.tables.row_reader import RowReader
from hangman_textual.words.reader.tables.sampled import SampledTable
from hangman_textual.words.request import Corrections


class Contest:
    """Scores every way to read one table or text, and holds the winner.

    It first picks a layout, which is a way to divide the content into cells, and keeps that as
    `sampled`. It then picks which columns are the words and the clues, and keeps that as `use`. So
    a correction to the columns never changes the layout. Raises NoSuchColumnError if a correction
    names a column that the winning layout does not have.
    """

    def __init__(
        self,
        content: Table | LineSource,
        document: Document,
        corrections: Corrections,
        language: str | None,
    ) -> None:
        """Chooses the best layout for `content`, and then the best use of its columns.

        A use says which column has the words, which the clues, and so on.
        """
        self.content = content
        self.document = document
        self.corrections = corrections
        # The language that the user is learning, if they have said.
        self.language = language
        # The sheet's name or the table's heading, if it has one.
        self.name = content.name if isinstance(content, Table) else ""
        # The group of the table's words, which is set later if the tables have different names.
        self.group = ""

        self.layout_scores = self._score_layouts()
        eligible = [layout for layout in self.layout_scores if _may_win(layout)]
        self.sampled = max(eligible, key=lambda layout: self.layout_scores[layout])

        if self.sampled.table.has_clozes:  # a cloze has no other side to play
            corrections = corrections._replace(swap=False)
            language = None
        self.use_scores = {
            use: score(self.sampled, use, language)
            for use in possible_uses(self.sampled, corrections)
        }
        self.top_scoring_use = max(self.use_scores, key=lambda use: self.use_scores[use])
        # The use that is played is the top one, swapped if the user asks, and with notes added.
        use = self.top_scoring_use
        if corrections.swap and use.clue is not None:
            use = use._replace(word=use.clue, clue=use.word)
        self.use = with_note_columns(self.sampled, use)

    @cached_property
    def first_entries(self) -> tuple[Entry, ...]:
        """The first three entries that the winning reading gives."""
        builder = ListBuilder()
        first_rows = self.sampled.rows[: self.sampled.body_start + 2 * TOP_ROWS]
        RowReader(self.sampled, self.use, self.corrections, builder).read(first_rows)
        return tuple(builder.entries[:SEVERAL])

    def _score_layouts(self) -> dict[SampledTable, float]:
        """Maps each way to divide the content into cells to the best score that it can get.

        That is the score of the best choice of word and clue columns. Any columns that the user
        named are ignored here, so that naming one cannot change how the lines are divided.
        """
        only_all_words_option = Corrections(all_words=self.corrections.all_words)
        scores = {}
        for table in self._proposed_tables():
            sampled = SampledTable(table, self.corrections, self.document.is_spreadsheet)
            column_uses = possible_uses(sampled, only_all_words_option)
            scores[sampled] = max(score(sampled, use) for use in column_uses)
        return scores

    def _proposed_tables(self) -> list[Table]:
        """Lists the ways to divide the content into cells.

        A table with columns is kept as it is.
        """
        content = self.content
        separator = named_separator(self.document, self.corrections)
        all_words = self.corrections.all_words
        if not isinstance(content, Table):
            return layouts.propose(content, separator, all_words=all_words, are_cells=False)
        sample = islice(content.rows(), SAMPLE_ROWS)
        if content.column_names or any(len(filled(cells)) > 1 for _, cells in sample):
            return [content]
        # A table of one column may have `word - clue` in each cell.
        return layouts.propose(content.lines, separator, all_words=all_words, are_cells=True)


def named_separator(document: Document, corrections: Corrections) -> str:
    """Gives the separator that the user named, or else the one that the file names, or else ""."""
    return separator_named(corrections.separator or document.settings.get("separator", ""))


def _may_win(layout: SampledTable) -> bool:
    """Returns True if a layout may be chosen without asking the user.

    A doubtful layout, such as dividing `cat gato` at its space, may be chosen only if its first two
    columns are clearly in different languages.
    """
    if not layout.table.needs_two_languages:
        return True
    if len(layout.columns) < 2:
        return False
    words, clues = layout.columns[:2]
    is_enough_to_judge = len(words) >= MANY or words.script != clues.script
    return is_enough_to_judge and words.differs_in_language(clues)
