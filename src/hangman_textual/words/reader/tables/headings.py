"""Recognises the title and the headings among a list's words.

A heading lacks something that the words have, such as a clue, a number or a lowercase start. Its
style is the way in which it is set off from them. Most styles count only if the file uses them
several times.
"""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import chain, islice, tee

from hangman_textual.words.reader.cells import filled, is_long_sentence, is_short
from hangman_textual.words.reader.document import NumberedRow
from hangman_textual.words.reader.punctuation import (
    BLANK_TO_FILL_IN,
    DECORATED_HEADING,
    HORIZONTAL_RULE,
    LIST_TITLE,
    SECTION_NAME,
    has_separator,
    is_comment,
)
from hangman_textual.words.reader.sampling import SEVERAL, evenly_spaced, most, nearly_all, share
from hangman_textual.words.text.cleaning import has_letter
from hangman_textual.words.word_list import MAX_TITLE

_MAX_WORDS = 8
_COLONS = (":", "：")


class HeadingStyle(Enum):
    """How a heading is set off from the words."""

    # These two count even if the file has only one such heading.
    # `## Pets` or `Week 1`.
    SECTION = auto()
    # `--- Pets ---` or `Pets:`, or a row that is underlined, merged across, or the only unnumbered.
    MARKED = auto()

    # The rest count only if the file uses them several times.
    LETTER = auto()  # `B`, above the words that start with it
    COMMENT = auto()  # `# Pets`
    BULLET = auto()  # `- Pets`, among bullets that have clues
    COLON = auto()  # `pets:`, which may be a word with a stray colon
    CAPITALS = auto()  # `PETS`
    BETWEEN_GAPS = auto()  # `Pets`, with a blank line above it and below it
    AFTER_GAP = auto()  # `Pets`, with a blank line above it
    NAME = auto()  # `Pets`, with nothing to set it off but its capital and its lack of a clue


class RowInContext:
    """A row, and what is above and below it."""

    def __init__(self, above: NumberedRow, row: NumberedRow, below: NumberedRow) -> None:
        self.number, self.cells = row
        # The filled cells of this row, and of the next, with dashes between them.
        self.text = " - ".join(filled(self.cells))
        self.next_text = " - ".join(filled(below[1]))
        self.has_one_cell = len(filled(self.cells)) == 1
        self.follows_gap = self.number > above[0] + 1
        self.precedes_gap = below[0] > self.number + 1 or not self.next_text


def with_neighbours(
    rows: Iterable[NumberedRow],
) -> Iterator[tuple[NumberedRow, NumberedRow, NumberedRow]]:
    """Yields (row above, row, row below) for each row. An empty row stands in at each end."""
    above, own, below = tee(chain([(-1, ())], rows, [(0, ())]), 3)
    return zip(above, islice(own, 1, None), islice(below, 2, None), strict=False)


class HeadingFinder:
    """Learns from a sample how a list is written, and then says which rows are headings."""

    def __init__(
        self,
        rows: list[RowInContext],
        words: list[str],
        marker_pattern: str,
        merged_rows: Container[int],
    ) -> None:
        """Learns from a sample's `rows`, and from the `words` in them.

        `marker_pattern` matches the words' numbers or bullets. `merged_rows` has the numbers of the
        rows that have a cell merged across several columns.
        """
        self._marker_pattern = marker_pattern
        self._merged_rows = merged_rows
        unindented = [row for row in rows if not row.cells[0].startswith("  ")]
        self.has_clues = most(not row.has_one_cell for row in unindented)
        # True if the words have numbers or bullets.
        self.has_markers = sum(map(self.has_marker, words)) > max(1, len(words) / SEVERAL)
        # True if the entries themselves start with `Week 1` or the like.
        self.are_entries_sections = nearly_all(SECTION_NAME.search(row.text[:20]) for row in rows)
        self._are_words_lowercase = share(word[0].isupper() for word in words[1:]) < 0.4
        self._are_words_single = nearly_all(
            " " not in word or SECTION_NAME.match(word) for word in words[1:]
        )
        self._are_words_short = nearly_all(is_short(word) for word in evenly_spaced(words))
        self._are_words_capitals = most(word.isupper() for word in words)
        self._are_words_few = len(words) < SEVERAL
        self._markdown_headings = {
            comparable(row.text) for row in rows if row.text.startswith("## ")
        }
        self._styles_in_use = self._find_styles_in_use(rows)

    def _find_styles_in_use(self, rows: list[RowInContext]) -> set[HeadingStyle]:
        """Works out from a sample of the rows which styles this list uses for its headings."""
        styles = [
            self._apparent_style(row, follows_section=False) if row.has_one_cell else None
            for row in rows
        ]
        # How many titles and headings come before the first word.
        top_count = 0
        while top_count < len(rows) and (styles[top_count] or self.is_title(rows[top_count])):
            top_count += 1
        among_words = Counter(styles[top_count:])
        candidates = _styles_of_first_headings(rows[:top_count], styles[:top_count], among_words)
        for style in (HeadingStyle.BETWEEN_GAPS, HeadingStyle.AFTER_GAP):
            if among_words[style] > 1:  # blank lines set off several rows
                candidates.add(style)
        # A candidate must come again among the words. If many rows have it, they are words too.
        in_use = {style for style in candidates if 0 < among_words[style] < len(rows) / 3}
        for style in (HeadingStyle.SECTION, HeadingStyle.MARKED):
            if among_words[style] <= len(rows) / 2:
                in_use.add(style)
        if styles.count(HeadingStyle.LETTER) > 1:
            in_use.add(HeadingStyle.LETTER)
        if not self.has_clues:
            in_use.discard(HeadingStyle.NAME)
        return in_use

    def has_marker(self, text: str) -> bool:
        """Returns True if the text starts with a number or a bullet, as the list's words do."""
        return bool(self._marker_pattern and re.match(self._marker_pattern, text))

    def is_merged_heading(self, number: int, cells: Sequence[str]) -> bool:
        """Returns True if a row is one short cell merged across a table whose words have clues."""
        if number not in self._merged_rows or not self.has_clues:
            return False
        texts = filled(cells)
        return len(texts) == 1 and "\n" not in texts[0] and is_fit_for_a_name(texts[0])

    def introduces_items(self, row: RowInContext, *, follows_section: bool) -> bool:
        """Returns True if a row has no number or bullet, and stands above items that have one.

        The row must also come after a blank line, or straight after a heading such as `Week 1`.
        """
        starts_a_run = follows_section or (row.follows_gap and len(row.cells) == 1)
        return (
            starts_a_run
            and self.has_markers
            and self.has_marker(row.next_text)
            and not self.has_marker(row.text)
        )

    def style_of(self, row: RowInContext, *, follows_section: bool) -> HeadingStyle | None:
        """Gives a row's style of heading, or None if the row is not a heading in this list.

        `follows_section` says that no word has come since a heading such as `Week 1`.
        """
        style = self._apparent_style(row, follows_section=follows_section)
        return style if style in self._styles_in_use else None

    def _apparent_style(self, row: RowInContext, *, follows_section: bool) -> HeadingStyle | None:
        """Gives the style of heading that a row looks like, even if this list does not use it."""
        text = row.text
        if not has_letter(text):
            return None
        if self._is_letter_heading(row):
            return HeadingStyle.LETTER
        if text.startswith("##") or (SECTION_NAME.match(text) and not self.are_entries_sections):
            return HeadingStyle.SECTION
        if self.is_merged_heading(row.number, row.cells):
            return HeadingStyle.MARKED
        if is_comment(text):
            return HeadingStyle.COMMENT if _is_comment_a_heading(row) else None
        if self.has_marker(text):
            is_bullet_heading = text[0] in "-*" and _is_like_a_name(row) and self.has_clues
            return HeadingStyle.BULLET if is_bullet_heading else None
        if self._is_marked(row) or self.introduces_items(row, follows_section=follows_section):
            return HeadingStyle.MARKED
        if text.endswith(_COLONS):
            return HeadingStyle.COLON
        return self._unmarked_style(row)

    def _is_marked(self, row: RowInContext) -> bool:
        """Returns True if a row is underlined or decorated, or has a colon that is clearly meant.

        A colon after one ordinary word, in the midst of the others, may be only a stray one.
        """
        text = row.text
        is_underlined = not row.precedes_gap and HORIZONTAL_RULE.fullmatch(row.next_text)
        if is_underlined or DECORATED_HEADING.fullmatch(text):
            return True
        if not text.endswith(_COLONS):
            return False
        return row.follows_gap or " " in text or self._is_unlike_words(text)

    def _is_unlike_words(self, text: str) -> bool:
        """Returns True if a bare line lacks the clue, bullet or lowercase start of the words."""
        has_odd_capital = self._are_words_lowercase and text[0].isupper()
        return self.has_clues or self.has_markers or has_odd_capital

    def _unmarked_style(self, row: RowInContext) -> HeadingStyle | None:
        """Gives the style of a heading that only capitals or blank lines set off, or None."""
        text = row.text
        if not _is_like_a_name(row):
            return None
        if text.isupper() and not self._are_words_capitals:
            return HeadingStyle.CAPITALS
        if row.follows_gap and row.precedes_gap:
            return HeadingStyle.BETWEEN_GAPS
        if self._is_unlike_words(text):
            return HeadingStyle.AFTER_GAP if row.follows_gap else HeadingStyle.NAME
        return None

    def _is_letter_heading(self, row: RowInContext) -> bool:
        """Returns True for a row such as `B` or `Ch` above a word that starts with that letter."""
        letter = _without_marks(row.text)
        # In Hungarian, `Jó` among bullets is a word, but `Dzs` above them is a letter.
        if self.has_marker(row.text):
            max_length = 1
        elif self.has_marker(row.next_text):
            max_length = 3
        else:
            max_length = 2
        starts_next_word = comparable(row.next_text).startswith(letter.lower())
        return len(letter) <= max_length and letter.istitle() and starts_next_word

    def is_title(self, row: RowInContext) -> bool:
        """Returns True if a row above the list's first word is a title or a remark."""
        text = row.text
        cells = filled(row.cells)
        if (
            is_comment(cells[0])
            or HORIZONTAL_RULE.fullmatch(text)
            or BLANK_TO_FILL_IN.match(": ".join(cells))
        ):
            return True
        if any(self.has_marker(each) for each in (text, *cells)) or not has_letter(text):
            return comparable(text) in self._markdown_headings  # an item of a table of contents
        if self.has_markers:  # the words have numbers or bullets, and this row has none
            is_bare_word = text.isalpha() and text.islower()
            return not is_bare_word or self.has_marker(row.next_text)
        if SECTION_NAME.search(cells[0]) and not self.are_entries_sections:
            return True
        if len(cells) > 1 or self._are_words_few:
            return False
        return self._is_lone_cell_a_title(row)

    def _is_lone_cell_a_title(self, row: RowInContext) -> bool:
        """Returns True if a top row of one plain cell is unlike the words, and so is a title."""
        text = row.text
        is_sentence = is_long_sentence(text)
        reads_as_title = is_sentence or LIST_TITLE.search(text) is not None
        is_longer = (" " in text and self._are_words_single) or (
            is_sentence and self._are_words_short
        )
        stands_out = is_longer or reads_as_title or self._are_words_lowercase
        if self.has_clues:
            is_name = not text[0].islower() and (stands_out or row.precedes_gap)
            return is_name or reads_as_title or (" " in text and row.precedes_gap)
        # Where no word has a clue, the lack of one shows nothing, so more evidence is needed.
        is_set_apart = row.precedes_gap or SECTION_NAME.match(row.next_text) is not None
        return (text[0].isupper() and is_set_apart and stands_out) or (is_longer and reads_as_title)


def _styles_of_first_headings(
    top_rows: list[RowInContext],
    top_styles: list[HeadingStyle | None],
    among_words: Counter[HeadingStyle | None],
) -> set[HeadingStyle]:
    """Gives the styles of the two rows just above a list's first word, if they could be headings.

    `top_rows` are all the rows above that word, and `top_styles` has the style of each.
    `among_words` counts the styles of the rows below them.
    """
    styles = {
        style
        for row, style in zip(top_rows[-2:], top_styles[-2:], strict=True)
        if style and is_fit_for_a_name(row.text)
    }
    has_unmarked_heading = bool(styles & {HeadingStyle.NAME, HeadingStyle.AFTER_GAP})
    if has_unmarked_heading:
        is_directly_above_first_word = not top_rows[-1].precedes_gap
        if is_directly_above_first_word:
            # These two styles differ only by a blank line above, which the top of a file cannot
            # show. So the later headings decide between them.
            has_gaps = among_words[HeadingStyle.AFTER_GAP] > 0
            styles.add(HeadingStyle.AFTER_GAP if has_gaps else HeadingStyle.NAME)
    return styles


def _without_marks(text: str) -> str:
    """Removes a comment's or a bullet's mark from before a heading: `# Pets` gives `Pets`."""
    return text.lstrip("#/%-* ")


def _is_brief(row: RowInContext) -> bool:
    """Returns True if a row has few enough words to be a heading."""
    return _without_marks(row.text).count(" ") < _MAX_WORDS


def _is_like_a_name(row: RowInContext) -> bool:
    """Returns True if a row could name the group below it, as `At school` could.

    It must be brief, must not start in lowercase or end as a sentence does, and must not be last.
    """
    name = _without_marks(row.text)
    has_more_below = bool(row.next_text)
    return _is_brief(row) and has_more_below and not name[:1].islower() and name[-1:] not in ".!?"


def _is_comment_a_heading(row: RowInContext) -> bool:
    """Returns True if a comment such as `# Pets` is a heading.

    An entry that is commented out is not, and neither is a comment with another below it.
    """
    name = _without_marks(row.text)
    is_entry = has_separator(name) and not SECTION_NAME.match(name)
    if row.text[0] not in "#/%" or is_entry or is_comment(row.next_text):
        return False
    return _is_like_a_name(row) or (row.follows_gap and _is_brief(row))


def comparable(text: str) -> str:
    """Simplifies a heading or a label for comparing: `## Example:` gives `example`."""
    return text.strip("#-*•>: \t").replace(".", "").lower()


def is_fit_for_a_name(heading: str) -> bool:
    """Returns True if a heading could name a list or a group: it is short, and not a sentence."""
    if is_long_sentence(heading) or heading.startswith(">") or BLANK_TO_FILL_IN.match(heading):
        return False
    return 1 < len(group_name(heading)) <= MAX_TITLE


def group_name(heading: str) -> str:
    """Gives the name that a heading gives its group.

    `## Unit 3: Food` gives `Unit 3: Food`, but `Week 1 - test on Friday` gives only `Week 1`.
    """
    name = heading.strip("-=*~#_/%>:： \t")
    name = re.sub(r"^[\[【](.*)[]】]$", r"\1", name).partition(" | ")[0]
    if section := SECTION_NAME.match(name):
        rest = name[section.end() :].lstrip(" -–—:.,(")
        if rest[:1].islower() and " " in rest:
            return section[0]
    return name
