"""Reads a table's rows in turn, and decides what each is: an entry, a heading or more of a clue."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from hangman_textual.words.reader import limits
from hangman_textual.words.reader.builder import ListBuilder
from hangman_textual.words.reader.cells import (
    SHORT_PHRASE,
    cell_at,
    filled,
    is_long_sentence,
    is_short,
)
from hangman_textual.words.reader.document import NumberedRow
from hangman_textual.words.reader.findings import ColumnUse, LeftOutKind
from hangman_textual.words.reader.labels import label_of
from hangman_textual.words.reader.punctuation import HORIZONTAL_RULE, SECTION_NAME, is_comment
from hangman_textual.words.reader.sampling import nearly_all
from hangman_textual.words.reader.tables.entry_maker import EntryMaker
from hangman_textual.words.reader.tables.headings import (
    HeadingFinder,
    HeadingStyle,
    RowInContext,
    comparable,
    with_neighbours,
)
from hangman_textual.words.reader.tables.outline import Outline
from hangman_textual.words.reader.tables.sampled import SampledTable
from hangman_textual.words.request import Corrections
from hangman_textual.words.text.cleaning import capital, has_letter

_BARE_WORD = re.compile("[a-z]{1,99}")
# A clue that is not a formula's error, and has no pronunciation (英 British, 美 US) at its start.
_SIMPLE_CLUE = re.compile(r" ?(?!Err:|英|美)\w.*")


class RowReader:
    """Learns a list's habits from a sample of its table, and then adds its rows to a builder."""

    def __init__(
        self, sampled: SampledTable, use: ColumnUse, corrections: Corrections, builder: ListBuilder
    ) -> None:
        self._sampled = sampled
        self._use = use
        self._builder = builder
        builder.has_groups = (corrections.group_column or "").lower() != "none"
        table = sampled.table
        self._maker = EntryMaker(sampled, use, corrections, builder)
        self._outline = Outline(builder)
        maker = self._maker
        sample = [RowInContext(*neighbours) for neighbours in with_neighbours(sampled.rows)]
        self._headings = HeadingFinder(
            rows=[row for row in sample if row.text and row.cells != sampled.header_cells],
            words=maker.sample_words,
            marker_pattern=maker.marker_pattern,
            merged_rows=table.merged_rows,
        )

        # Among short words, a long line with no clue is an instruction or more of the clue above.
        self._are_long_lines_suspect = not maker.is_as_written and nearly_all(
            is_short(cell) for cell in sampled.columns[use.word].sample
        )
        # In a text, but not in a table, a clue may go on over the next line.
        has_clues = self._headings.has_clues and use.clue is not None
        self._may_clues_wrap = has_clues and bool(table.layout) and not maker.is_as_written
        self._joins_long_lines = self._may_clues_wrap and self._are_long_lines_suspect
        self._joins_lone_clues = _has_rows_of_more_meanings(maker.sample_rows, use)
        is_typed = bool(maker.joiner) and table.has_typed_separator
        self._detail_labels = _detail_labels(maker.sample_words) if is_typed else []
        # If no group's name comes twice, each is written only on the first of its rows.
        groups = sampled.columns[use.group or 0]
        self._does_group_carry_down = (
            groups.distinct_count == len(groups) and table.group_column is None
        )
        self._simple_row_width = self._find_simple_row_width()

        # The last entry's clue, and the number of the line that could continue it, or 0.
        self._last_clue = ""
        self._continuation_line = 0
        # New words of the letters a to z, with their lines, which are added many at a time.
        self._bare_words: dict[str, int] = {}

    def _find_simple_row_width(self) -> int | None:
        """Gives the number of cells in a row that has only a word and perhaps a clue.

        Gives None if the table has notes, groups or numbering, so that no row is that simple.
        """
        use = self._use
        if (
            use != ColumnUse(use.word, use.clue)
            or self._detail_labels
            or self._headings.has_markers
            or self._maker.clue_marker_pattern
            or self._sampled.table.remark_columns
        ):
            return None
        if self._maker.joiner or use.clue is None:
            return max(use.word, use.clue or 0) + 1
        return len(self._sampled.headers)

    def read(self, rows: Iterable[NumberedRow], default_group: str = "") -> None:
        """Adds the rows' entries to the builder, and reports the rows that are not entries."""
        self._outline.group = default_group
        for index, (above, row, below) in enumerate(with_neighbours(rows)):
            line, cells = row
            if self._add_if_simple(line, cells):
                continue
            self._flush_bare_words()
            if self._sampled.has_header_row and cells == self._sampled.header_cells:
                self._report_header(line, cells)
            elif self._is_surely_an_entry(line, cells):
                self._add_entry(line, cells, default_group)
            else:
                in_context = RowInContext(above, row, below)
                is_above_header = index < self._sampled.body_start
                if not self._handle_non_entry(in_context, is_above_header=is_above_header):
                    self._add_entry(line, cells, default_group)
        self._flush_bare_words()
        self._outline.finish()

    def _add_if_simple(self, line: int, cells: Sequence[str]) -> bool:
        """Adds a row and returns True if it is one plain word, with or without a clue.

        This is a shortcut. Most rows of a large list are like that, and the usual path takes
        several times as long.
        """
        if len(cells) != self._simple_row_width or cells == self._sampled.header_cells:
            return False
        if not self._bare_words and self._outline.is_at_top:
            return False
        group = self._outline.group
        if self._use.clue is None:
            word = cells[0]
            is_new = word not in self._bare_words and not self._builder.has_word(word)
            if len(cells) > 1 or group or not is_new or not _BARE_WORD.fullmatch(word):
                return False
            self._bare_words[word] = line
            limits.ENTRIES.check(len(self._bare_words))
            return True
        word = cells[self._use.word].strip()
        clue = cells[self._use.clue]
        if not word.isalpha() or not _SIMPLE_CLUE.fullmatch(clue):
            return False
        self._builder.add(line, word, clue, "", group)
        self._last_clue = clue
        self._continuation_line = line + 1
        return True

    def _flush_bare_words(self) -> None:
        """Passes the builder the words without clues that `_add_if_simple` has been saving up."""
        if self._bare_words:
            self._builder.add_bare_words(self._bare_words)
            self._bare_words = {}

    def _report_header(self, line: int, cells: Sequence[str]) -> None:
        """Reports a header row.

        It is called a guess unless it has a word such as `Word` or `Week 1`.
        """
        is_known = self._sampled.has_group_in_each_column or any(
            label_of(cell).role for cell in cells
        )
        text = ", ".join(filled(cells))
        kind: LeftOutKind = "header" if is_known else "guessed header"
        self._builder.skip_once(kind, line, text, "was read as the header")

    def _is_surely_an_entry(self, line: int, cells: Sequence[str]) -> bool:
        """Returns True for a row that is an entry, whatever the rows around it are."""
        if self._sampled.table.stated_use:
            return True
        if self._detail_labels or self._outline.is_at_top:
            return False
        if self._headings.is_merged_heading(line, cells):
            return False
        word = cell_at(cells, self._use.word)
        if not cell_at(cells, self._use.clue):
            return word.isalpha() and word.islower() and not self._joins_long_lines
        lacks_marker = self._headings.has_markers and not self._headings.has_marker(word)
        return word[:1].isalnum() and not lacks_marker and not SECTION_NAME.fullmatch(word)

    def _handle_non_entry(self, row: RowInContext, *, is_above_header: bool) -> bool:
        """Handles a row that is a heading, a comment, an instruction or more of the last entry.

        Returns False, and does nothing, if the row is none of those and so is an entry.
        """
        if self._is_detail(row):
            self._add_detail(row)
            return True
        if not row.text or HORIZONTAL_RULE.fullmatch(row.text):
            return True
        follows_section = self._outline.follows_section
        word = cell_at(row.cells, self._use.word)
        stands_alone = (
            row.has_one_cell
            or (SECTION_NAME.fullmatch(word) and not self._headings.are_entries_sections)
            or self._headings.introduces_items(row, follows_section=follows_section)
        )
        if stands_alone:
            style = self._headings.style_of(row, follows_section=follows_section)
            return self._handle_row_without_clue(row, style, is_above_header=is_above_header)
        # Of the rows with several cells, only one at the top can be a title.
        is_at_top = self._outline.is_at_top
        has_no_group_column = self._use.group is None
        is_title = is_above_header or (
            is_at_top and has_no_group_column and self._headings.is_title(row)
        )
        if is_title and (is_at_top or has_no_group_column):
            self._outline.add_heading(row, HeadingStyle.NAME)
            return True
        return False

    def _handle_row_without_clue(
        self, row: RowInContext, style: HeadingStyle | None, *, is_above_header: bool
    ) -> bool:
        """Handles a row with no clue that is a comment, a heading, an instruction or more clue.

        Returns False, and does nothing, if the row is an entry. `style` is the row's style of
        heading, or None if it does not look like one.
        """
        is_at_top = self._outline.is_at_top
        if is_comment(row.text):
            if not style:
                if self._sampled.has_header_row and not is_at_top:  # it may be meant as an entry
                    self._builder.skip_once(
                        "comment", row.number, row.text, "was read as a comment"
                    )
                return True
        elif row.number == self._continuation_line and self._join_to_last_clue(row, style):
            self._continuation_line += 1
            return True
        is_title = is_above_header or (is_at_top and self._headings.is_title(row))
        is_left_of_words = (
            0 not in (self._use.word, self._use.clue) and has_letter(row.cells[0]) and row.next_text
        )
        if (style or is_title or is_left_of_words) and (is_at_top or self._use.group is None):
            self._outline.add_heading(row, style or HeadingStyle.NAME)
        elif style:  # a column has the groups, so this heading starts none
            self._builder.skip_once("heading", row.number, row.text, "was read as a heading")
        elif self._is_instruction(row):
            self._builder.skip_once(
                "instruction", row.number, row.text, "was read as an instruction"
            )
        else:
            return False
        return True

    def _is_instruction(self, row: RowInContext) -> bool:
        """Returns True for a sentence such as `Learn these by Friday.` in a list of short words."""
        if not self._are_long_lines_suspect or self._headings.has_marker(row.text):
            return False
        # In the middle of a plain list of words, a sentence may be an entry.
        is_out_of_place = self._joins_long_lines or self._maker.marker_pattern or not row.next_text
        return row.text.startswith(">") or bool(is_out_of_place and is_long_sentence(row.text))

    def _is_detail(self, row: RowInContext) -> bool:
        """Returns True for a row about the entry above: `Example: ...` or an indented `> ...`."""
        if self._outline.is_at_top:
            return False
        is_indented_quote = row.text.startswith(">") and row.cells[0][:1].isspace()
        return (
            is_indented_quote
            or comparable(cell_at(row.cells, self._use.word)) in self._detail_labels
        )

    def _add_detail(self, row: RowInContext) -> None:
        """Adds a row's text to the last entry: as its clue if it has none, or else to its note."""
        detail = self._maker.clue_in(row.number, row.cells) or row.text.lstrip("> ")
        if self._last_clue:
            self._builder.extend_last(row.number, clue="", note=detail, between=", ")
        else:
            self._builder.extend_last(row.number, clue=detail, note="", between=", ")
            self._last_clue = detail

    def _join_to_last_clue(self, row: RowInContext, style: HeadingStyle | None) -> bool:
        """Appends a row with one cell to the clue above, if it continues it. Returns True if so."""
        if cell_at(row.cells, self._use.word):
            return self._join_wrapped_line(row, is_like_a_heading=style is not None)
        if style is HeadingStyle.SECTION:
            return False
        is_rest_of_sentence = re.match(r"[a-z]+ ", row.text)
        is_another_meaning = self._joins_lone_clues and cell_at(row.cells, self._use.clue)
        if not (is_another_meaning or (is_rest_of_sentence and self._joins_long_lines)):
            return False
        reason = "has no word, and was joined to the clue above"
        self._builder.skip_once("merged", row.number, row.text, reason)
        between = " " if is_rest_of_sentence else "; "
        self._builder.extend_last(row.number, clue=row.text, note="", between=between)
        return True

    def _join_wrapped_line(self, row: RowInContext, *, is_like_a_heading: bool) -> bool:
        """Appends a line to the clue above, if that clue wraps onto it. Returns True if so."""
        if not self._may_clues_wrap:
            return False
        text = row.text
        has_marker = self._headings.has_marker(text)
        is_clue_unfinished = self._last_clue.rstrip().endswith((",", ";"))
        lacks_marker = self._headings.has_markers and not has_marker
        is_sure = row.cells[0].startswith(("  ", "\t", ">", "(")) or (
            (is_clue_unfinished or lacks_marker) and " " in text and not is_like_a_heading
        )
        if not is_sure:
            is_prose = text.count(" ") >= SHORT_PHRASE or (text[0].islower() and text[-1] == ".")
            if not is_prose or not self._are_long_lines_suspect or has_marker or is_like_a_heading:
                return False
        # A join that is only a guess is reported, so that the check shows it as a doubt.
        if not is_sure and text[-1] != ".":
            reason = "has no clue, and was joined to the clue above"
            self._builder.skip_once("merged", row.number, text, reason)
        self._builder.extend_last(row.number, clue=text.lstrip("> "), note="", between=" ")
        self._last_clue = text
        return True

    def _add_entry(self, line: int, cells: Sequence[str], default_group: str) -> None:
        """Adds the entry or entries in a row, to the group that it names or the current one."""
        if self._use.group is not None:
            name = self._group_named_in(cells, self._use.group)
            if name or not self._does_group_carry_down:
                self._outline.group = name or default_group
        if self._use.all_words:
            self._maker.add_every_cell(line, cells, self._outline.group)
            return
        clue = self._maker.add_row(line, cells, self._outline.group)
        if clue is not None:
            # After `cat -` the whole clue may be on the next line.
            may_go_on = clue or (self._joins_long_lines and len(cells) > 1)
            self._last_clue = clue
            self._continuation_line = line + 1 if may_go_on else 0

    def _group_named_in(self, cells: Sequence[str], index: int) -> str:
        """Gives the group that a row's cell names. Under the header `Week`, `3` gives `Week 3`."""
        name = cell_at(cells, index)
        if name.replace(".", "").isdecimal():
            return f"{capital(self._sampled.headers[index] or 'Group')} {name}"
        return name


def _has_rows_of_more_meanings(rows: list[Sequence[str]], use: ColumnUse) -> bool:
    """Returns True if this list gives a word's further meanings on rows that have no word."""
    lone_clues = filled(cell_at(row, use.clue) for row in rows if not cell_at(row, use.word))
    starts_with_tag = any(re.match(r"[a-z]+\. ", clue) for clue in lone_clues)  # `v. to wade`
    return len(lone_clues) > 1 or starts_with_tag


def _detail_labels(words: list[str]) -> list[str]:
    """Finds the "words", such as `example`, that really label a line about the entry above."""
    counts = Counter(word for word, _ in groupby(comparable(word) for word in words))
    # An ordinary word may come twice, but hardly once in every twenty entries.
    frequent = [word for word, count in counts.items() if count > max(1, len(words) / 20)]
    return [
        word
        for word in frequent
        if label_of(word).is_like_a_header and label_of(word).role not in ("word", "group")
    ]
