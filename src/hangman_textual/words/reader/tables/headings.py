"""A list's title and headings, and the groups that they make."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice, takewhile, tee

from hangman_textual.words.cleaning import has_letter
from hangman_textual.words.model import MAX_TITLE
from hangman_textual.words.reader import cells as sample
from hangman_textual.words.reader import marks
from hangman_textual.words.reader.cells import SEVERAL, filled, is_sentence, most, nearly_all, share
from hangman_textual.words.reader.document import NumberedRow
from hangman_textual.words.reader.draft import Draft
from hangman_textual.words.reader.marks import RULE, SECTION, TO_FILL_IN, is_comment

_LIST_TITLE = re.compile(
    r"(?i)\b(?:words|vocab\w*|spellings?|list|glossary|nouns|verbs|wortschatz|vokabeln)\b"
)
_MOST_WORDS = 8


class Place:
    """A row, and what is around it. `text` and `below` have their cells joined."""

    def __init__(self, above: NumberedRow, row: NumberedRow, after: NumberedRow) -> None:
        self.line, self.cells = row
        self.text, self.below = (" - ".join(filled(cells)) for _, cells in (row, after))
        self.follows_gap = self.line > above[0] + 1
        self.precedes_gap = after[0] > self.line + 1 or not self.below


def neighbours(
    rows: Iterable[NumberedRow],
) -> Iterator[tuple[NumberedRow, NumberedRow, NumberedRow]]:
    """Each row, between the one above it and the one after it."""
    above, own, after = tee(chain([(-1, ())], rows, [(0, ())]), 3)
    return zip(above, islice(own, 1, None), islice(after, 2, None), strict=False)


class Outline:
    """A heading lacks a habit of the list's `words`: their clues, numbers or small letters.

    One in the style "firm" or "sure" needs no other like it. The rest must be a habit themselves.
    """

    def __init__(self, rows: list[Place], words: list[str], marker: str, draft: Draft) -> None:
        self.draft, self.marker, self.group = draft, marker, ""
        self.start, self._first_entry = draft.words_offered, len(draft.entries)
        # The headings above the first word, until the next heading shows what they are.
        self._top: list[tuple[Place, str]] = []
        # How many entries came before the last heading, if that was firm.
        self._firm_at: int | None = None
        self.has_clues = most(filled(r.cells)[1:] for r in rows if not r.cells[0].startswith("  "))
        self.has_numbers = len([*filter(self.is_marked, words)]) > max(1, len(words) / SEVERAL)
        self.are_sections = nearly_all(SECTION.search(row.text[:20]) for row in rows)
        self._are_small = share(word[0].isupper() for word in words[1:]) < 0.4
        self._are_single = nearly_all(" " not in w or SECTION.match(w) for w in words[1:])
        self._are_short = nearly_all(map(sample.is_short, sample.spread(words)))
        self._are_capitals = most(word.isupper() for word in words)
        self._are_few = len(words) < SEVERAL
        self._headings = {bare(row.text) for row in rows if row.text.startswith("## ")}
        styled = [(row, "" if filled(row.cells)[1:] else self._style(row)) for row in rows]
        top = list(takewhile(lambda each: each[1] or self.is_title(each[0]), styled))
        later = Counter(style for _, style in styled[len(top) :] if style)
        habits = {style for row, style in top[-2:] if _is_fit_name(row.text)}
        # The first line has no gap above it to go by.
        if habits & {"name", "apart"} and not top[-1][0].precedes_gap:
            habits.add("apart" if later["apart"] else "name")
        habits.update(style for style in ("alone", "apart") if later[style] > 1)
        self.styles = {style for style in habits if 0 < SEVERAL * later[style] < len(rows)}
        self.styles.update(style for style in ("firm", "sure") if 2 * later[style] <= len(rows))
        if [style for _, style in styled].count("letter") > 1:
            self.styles.add("letter")
        if not self.has_clues:
            self.styles.discard("name")

    def is_marked(self, text: str) -> bool:
        return bool(self.marker and re.match(self.marker, text))

    def lacks_number(self, row: Place) -> bool:
        """True of a line that introduces numbered or bulleted items."""
        is_first = self.draft.words_offered == self._firm_at or (
            row.follows_gap and not row.cells[1:]
        )
        is_above = is_first and self.has_numbers and self.is_marked(row.below)
        return is_above and not self.is_marked(row.text)

    def style(self, row: Place) -> str:
        """How the row is set off as a heading, or "" if it is none."""
        style = self._style(row)
        return style if style in self.styles else ""

    def _style(self, row: Place) -> str:
        text, below, name = row.text, row.below, row.text.lstrip("#/%-* ")
        is_brief = name.count(" ") < _MOST_WORDS
        is_name = is_brief and not name[:1].islower() and name[-1:] not in ".!?" and bool(below)
        stands_out = self.has_clues or self.has_numbers or (self._are_small and text[0].isupper())
        if not has_letter(text):
            return ""
        # `Jó` among bullets is a word, but `Dzs` above them is a letter.
        longest = 1 if self.is_marked(text) else SEVERAL if self.is_marked(below) else 2
        if len(name) <= longest and name.istitle() and bare(below).startswith(name.lower()):
            return "letter"
        if text.startswith("##") or (SECTION.match(text) and not self.are_sections):
            return "firm"
        if is_comment(text):
            is_entry = marks.has_separator(name) and not SECTION.match(name)
            is_named = text[0] in "#/%" and (is_name or (row.follows_gap and is_brief))
            return "comment" if is_named and not is_entry and not is_comment(below) else ""
        if self.is_marked(text):
            return "bullet" if text[0] in "-*" and is_name and self.has_clues else ""
        is_underlined = not row.precedes_gap and RULE.fullmatch(below)
        # One stray colon makes no heading of a word.
        has_colon = text[-1] in ":：" and (row.follows_gap or stands_out or " " in text)
        tests = {
            "sure": marks.DECORATED.fullmatch(text)
            or is_underlined
            or has_colon
            or self.lacks_number(row),
            "colon": text[-1] in ":：",
            "capitals": is_name and text.isupper() and not self._are_capitals,
            "alone": is_name and row.follows_gap and row.precedes_gap,
            "apart": is_name and stands_out and row.follows_gap,
            "name": is_name and stands_out,
        }
        return next((style for style, holds in tests.items() if holds), "")

    def is_title(self, row: Place) -> bool:
        """Whether a row above the first word is no word either."""
        text, cells = row.text, filled(row.cells)
        if is_comment(cells[0]) or RULE.fullmatch(text) or TO_FILL_IN.match(": ".join(cells)):
            return True
        if any(map(self.is_marked, (text, *cells))) or not has_letter(text):
            return bare(text) in self._headings  # a table of contents
        if self.has_numbers:
            return not (text.isalpha() and text.islower()) or self.is_marked(row.below)
        if SECTION.search(cells[0]) and not self.are_sections:
            return True
        if cells[1:] or self._are_few:
            return False
        is_longer = (" " in text and self._are_single) or (is_sentence(text) and self._are_short)
        says_so = is_sentence(text) or bool(_LIST_TITLE.search(text))
        stands_out = is_longer or says_so or self._are_small
        if self.has_clues:
            is_name = not text[0].islower() and (stands_out or row.precedes_gap)
            return is_name or says_so or (" " in text and row.precedes_gap)
        is_set_apart = text[0].isupper() and (row.precedes_gap or SECTION.match(row.below))
        return bool(is_set_apart and stands_out) or (is_longer and says_so)

    def take(self, row: Place, style: str) -> None:
        """Starts a group, or keeps what may be the title."""
        count, reason = self.draft.words_offered, "was read as a heading"
        if style == "letter":  # as a group's name, it would give the first letter away
            pass
        elif count == self.start and _is_fit_name(row.text):
            self._top.append((row, style))
            return
        elif count == self._firm_at and style != "firm":
            reason = "was read as a note on the heading above"
        elif count > self.start:
            self.close_top([row for row, each in self._top if each == style])
            self.group, self._firm_at = group_name(row.text), count if style == "firm" else None
        self.draft.note("heading", row.line, row.text.lstrip("# "), reason)

    def close_top(self, like_the_next: list[Place] | None = None) -> None:
        """A heading at the top names the first group if another follows, or under a title."""
        top, draft = [row for row, _ in self._top], self.draft
        sections = [
            row for row in top[0 if draft.title else 1 :] if SECTION.match(row.text.lstrip("#[ "))
        ]
        named = sections[-1:] if like_the_next is None else (like_the_next or top)[-1:]
        if named:
            draft.regroup(self._first_entry, self.group, group_name(named[0].text))
        for row in top:
            is_title = not (draft.title or self.group or draft.written_lines.sheet or row in named)
            draft.title = group_name(row.text) if is_title else draft.title
            reason = "was read as the title" if is_title else "was read as a heading"
            draft.note("title" if is_title else "heading", row.line, row.text.lstrip("# "), reason)
        self._top = []


def bare(text: str) -> str:
    """A heading or a label without its marks, for comparing it with another."""
    return text.strip("#-*•>: \t").replace(".", "").lower()


def _is_fit_name(text: str) -> bool:
    is_prose = is_sentence(text) or text.startswith(">") or TO_FILL_IN.match(text)
    return 1 < len(group_name(text)) <= MAX_TITLE and not is_prose


def group_name(heading: str) -> str:
    """`Unit 3: Food` is a name, but only the start of `Week 1 - test on Friday` is."""
    name = re.sub(r"^[\[【](.*)[]】]$", r"\1", heading.strip("-=*~#_/%>:： \t"))
    name = name.partition(" | ")[0]
    if section := SECTION.match(name):
        rest = name[section.end() :].lstrip(" -–—:.,(")
        return section[0] if rest[:1].islower() and " " in rest else name
    return name
