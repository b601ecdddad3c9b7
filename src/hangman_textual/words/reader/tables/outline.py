"""Turns the headings of one table into the list's title and the groups of its words."""

from typing import NamedTuple

from hangman_textual.words.reader.builder import ListBuilder
from hangman_textual.words.reader.punctuation import SECTION_NAME
from hangman_textual.words.reader.tables.headings import (
    HeadingStyle,
    RowInContext,
    group_name,
    is_fit_for_a_name,
)


class _TopHeading(NamedTuple):
    """A heading above a table's first word. It may be the title, or the name of the first group."""

    row: RowInContext
    style: HeadingStyle


class Outline:
    """Follows a table's headings as its rows are read, and knows the current group."""

    def __init__(self, builder: ListBuilder) -> None:
        self._builder = builder
        # The group of the words that are being read, or "".
        self.group = ""
        self._words_before_table = builder.words_offered
        self._first_entry_index = len(builder.entries)
        # These wait until the next heading, or the end of the table, shows what they are.
        self._top_headings: list[_TopHeading] = []
        # How many words came before the last heading, if that was one such as `Week 1`.
        self._words_before_section: int | None = None

    @property
    def is_at_top(self) -> bool:
        """True until the table's first word has been read."""
        return self._builder.words_offered == self._words_before_table

    @property
    def follows_section(self) -> bool:
        """True if no word has been read since a heading such as `Week 1` started a group."""
        return self._builder.words_offered == self._words_before_section

    def add_heading(self, row: RowInContext, style: HeadingStyle) -> None:
        """Starts a new group with a heading, or keeps it for later if it may be the title."""
        reason = "was read as a heading"
        if style is HeadingStyle.LETTER:
            pass  # as a group's name, it would give away the first letter of each word
        elif self.is_at_top and is_fit_for_a_name(row.text):
            self._top_headings.append(_TopHeading(row, style))
            return
        elif self.follows_section and style is not HeadingStyle.SECTION:
            reason = "was read as a note on the heading above"
        elif not self.is_at_top:
            self._start_group(row, style)
        self._builder.skip_once("heading", row.number, row.text.lstrip("# "), reason)

    def _start_group(self, row: RowInContext, style: HeadingStyle) -> None:
        """Starts a new group at a heading that comes after some words."""
        # The earlier words need a group too. It is named by a top heading, in this style if any is.
        alike = [heading for heading in self._top_headings if heading.style is style]
        candidates = alike or self._top_headings
        self._assign_top_headings(candidates[-1] if candidates else None)
        self.group = group_name(row.text)
        is_section = style is HeadingStyle.SECTION
        self._words_before_section = self._builder.words_offered if is_section else None

    def finish(self) -> None:
        """Decides what the headings at the top are, if the table ended with no other heading.

        One such as `Week 1` names a group, provided that something else can be the title.
        """
        below_title = self._top_headings if self._builder.title else self._top_headings[1:]
        sections = [each for each in below_title if SECTION_NAME.match(each.row.text.lstrip("#[ "))]
        self._assign_top_headings(sections[-1] if sections else None)

    def _assign_top_headings(self, first_group: _TopHeading | None) -> None:
        """Makes `first_group` the group of the words so far, and reports the headings at the top.

        The first of the other headings becomes the list's title, if it has none and only one table.
        """
        builder = self._builder
        entries_before = self._first_entry_index
        if first_group:
            builder.regroup(entries_before, self.group, group_name(first_group.row.text))
        is_one_of_several_tables = bool(self.group or builder.written_lines.sheet)
        for heading in self._top_headings:
            row = heading.row
            text = row.text.lstrip("# ")
            if builder.title or is_one_of_several_tables or heading is first_group:
                builder.skip_once(
                    "heading",
                    row.number,
                    text,
                    "was read as a heading",
                    entries_before=entries_before,
                )
            else:
                builder.title = group_name(row.text)
                builder.skip_once(
                    "title",
                    row.number,
                    text,
                    "was read as the title",
                    entries_before=entries_before,
                )
        self._top_headings = []
