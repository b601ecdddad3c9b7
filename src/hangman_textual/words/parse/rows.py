"""Turns a table's rows into entries, as its reading says."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from hangman_textual.words.cleaning import has_letter, quoted, tidy
from hangman_textual.words.document import Row, Table
from hangman_textual.words.draft import TITLE_NOTE, Draft
from hangman_textual.words.grammar import PRONUNCIATION, TAGS, is_grammar
from hangman_textual.words.marks import RULE, SECTION, is_comment, is_quote
from hangman_textual.words.model import MAX_TITLE
from hangman_textual.words.parse.headings import (
    Lone,
    as_label,
    filled,
    group_name,
    lone_row,
    style_of,
    with_neighbours,
)
from hangman_textual.words.parse.headwords import headword
from hangman_textual.words.parse.text import words_in
from hangman_textual.words.reading import Choice, TableReading

# More words than this, with no clue, are hardly one entry in a list of short ones.
SHORT_PHRASE = 3
_FORMULA_ERROR = re.compile(r"#[A-Z][A-Z/0_]+[!?]|#N/A|#GETTING_DATA|Err:\d{3}")
_LEADING_PRONUNCIATION = re.compile(rf"\s*{PRONUNCIATION}(?=[\s,:;-]+\S)")


def packed(rows: Iterator[Row]) -> Iterator[Row]:
    return ((number, filled(cells)) for number, cells in rows)


def is_sentence(text: str) -> bool:
    is_long = len(text.split(maxsplit=SHORT_PHRASE + 1)) > SHORT_PHRASE + 1
    return is_long and text.rstrip().endswith((".", "!", "?", ":"))


def read_rows(table: Table, how: TableReading, draft: Draft) -> None:
    rows = packed(table.rows()) if how.is_packed else table.rows()
    reader = _Reader(table, how, draft)
    for index, (line, cells) in enumerate(islice(rows, how.top)):
        reader.read_top(line, cells, is_header=index == how.header)
    for above, row, below in with_neighbours(rows):
        reader.read(above, row, below)


class _Reader:
    def __init__(self, table: Table, how: TableReading, draft: Draft) -> None:
        self.how, self.choice, self.draft = how, how.choice, draft
        self.remark = table.remarks.get(how.choice.word)
        self.marker = re.compile(how.marker) if how.marker else None
        self.header: Sequence[str] | None = None
        self.is_bare = how.choice == Choice() and not (
            how.marker or how.details or how.joins_lines or how.header is not None
        )
        self.group = how.group
        # The heading at the top names a group only if another heading follows some words.
        self.top_heading = ""
        self.first_entry = len(draft)
        # How many entries came before the last heading, if that is surely one: `## Pets`, `Week 1`.
        self.firm_heading_at: int | None = None
        # The line of the last clue, which the next line may go on with.
        self.clue_line: int | None = None

    def read_top(self, line: int, cells: Sequence[str], *, is_header: bool) -> None:
        text = ", ".join(filled(cells))
        if is_header:
            self.header = cells
            self.draft.note(line, text, "was read as the header")
        elif is_comment(text):
            if text.startswith("##") or "comment" in self.how.headings:
                self._heading(line, text)
        elif has_letter(text):
            self._heading(line, " - ".join(filled(cells)) if SECTION.match(text) else text)

    def read(self, above: int, row: Row, below: Row) -> None:
        line, cells = row
        if self.is_bare and len(cells) == 1 and cells[0].isalpha() and cells[0].islower():
            self.draft.add(line, cells[0], group=self.group)  # a dictionary is mostly these
            self.clue_line = None
            return
        word = _cell(cells, self.choice.word)
        if cells == self.header:  # files that were joined repeat their header
            self.draft.note(line, ", ".join(filled(cells)), "was read as the header")
            return
        if self.how.details and self.draft and as_label(word) in self.how.details:
            self.draft.add_detail(self._clue(line, cells))
            return
        if self.draft and len(cells) == 1 and cells[0][:1].isspace() and is_quote(word):
            self.draft.add_detail(word.lstrip("> "))
            return
        is_lone = not (word and _cell(cells, self.choice.clue)) and len(filled(cells)) < 2
        # Most words need no closer look.
        is_plain = (
            word.isalpha() and word.islower() and not self.marker and not self.how.joins_lines
        )
        is_odd = not is_plain and (is_lone or self._is_section(word))
        if is_odd and self._is_no_entry(line, cells, lone_row(above, row, below, self.how.marker)):
            return
        if self.choice.group is not None:
            self._take_group(_cell(cells, self.choice.group))
        if self.choice.all_words:
            self._all_words(line, cells)
            return
        beside = [pair for pair in self.choice.beside if _cell(cells, pair[0])]
        if word:
            self._entry(line, word, self._clue(line, cells), cells)
        elif not beside:
            self.draft.skip(line, ", ".join(filled(cells)), "has nothing in the column of words")
        for word_column, clue_column in beside:
            self._entry(line, _cell(cells, word_column), _cell(cells, clue_column), ())

    def _is_section(self, word: str) -> bool:
        return "section" in self.how.headings and SECTION.fullmatch(word) is not None

    def _is_no_entry(self, line: int, cells: Sequence[str], lone: Lone) -> bool:
        text = lone.text
        column = next((column for column, cell in enumerate(cells) if cell.strip()), 0)
        if not text or RULE.fullmatch(text):
            return True
        if self._goes_on(line, cells[column], column, lone):
            return True
        is_beside = (
            column == 0
            and column not in (self.choice.word, self.choice.clue)
            and not is_comment(text)
        )
        style = style_of(lone, self.how.headings)
        is_in_the_way = self.how.joins_lines or self.marker or not lone.next_text
        is_prose = is_quote(text) or (is_sentence(text) and is_in_the_way)
        if style == "letter":  # as a group's name, it would give the first letter away
            self.draft.note(line, text, "was read as a heading")
        elif style or (is_beside and has_letter(text) and lone.next_text):
            self._heading(line, text)
        elif self.how.skips_sentences and is_prose and not lone.is_marked and not is_comment(text):
            self.draft.note(line, text, "was read as an instruction")
        elif not is_comment(text):
            return False
        elif self.header:  # in a table, it may have been meant as a row
            self.draft.note(line, text, "was read as a comment")
        self.clue_line = None
        return True

    def _goes_on(self, line: int, cell: str, column: int, lone: Lone) -> bool:
        """Adds the line to the clue above, if it is more of that."""
        if not self.how.joins_lines or self.clue_line != line - 1 or is_comment(cell):
            return False
        text = lone.text
        is_unmarked = "unmarked" in self.how.headings and not lone.is_marked and " " in text
        is_set_off = cell.startswith(("  ", "\t")) or text[0] in ">(" or is_unmarked
        is_sure = is_set_off or (self.draft.last_clue.endswith((",", ";")) and " " in text)
        if column > self.choice.word:
            is_sure = column == self.choice.clue and text[0].islower() and " " in text
        if not is_sure:
            is_long = len(text.split(maxsplit=SHORT_PHRASE)) > SHORT_PHRASE
            is_tail = text[0].islower() and text.endswith(".")
            if lone.is_marked or column > self.choice.word or not (is_long or is_tail):
                return False
            if style_of(lone, [style for style in self.how.headings if style != "unmarked"]):
                return False
            if not text.endswith("."):
                self.draft.warn(
                    f"Line {line} has no clue, so it was joined to the clue above. "
                    "To play it as a phrase, use --as-written."
                )
        self.draft.add_to_clue(text.lstrip("> "))
        self.clue_line = line
        return True

    def _heading(self, line: int, text: str) -> None:
        is_firm = text.startswith("##") or SECTION.match(text)
        if self.firm_heading_at == len(self.draft) and not is_firm:
            self.draft.note(line, text.lstrip("# "), "was read as a note on the heading above")
            return
        self.firm_heading_at = len(self.draft) if is_firm else None
        name, text = group_name(text), text.lstrip("# ")
        is_top = len(self.draft) == self.first_entry
        if is_top:
            # A worksheet's "Name:" line is for the pupil to fill in.
            is_name = not re.match(r"(?i)(?:name|date)\s*(?::|_|$)", name) and not is_sentence(text)
            is_name = is_name and 1 < len(name) <= MAX_TITLE and not is_quote(text)
            may_be_title = is_name and not self.how.group and not self.draft.place
            if is_name:
                self.top_heading = name
            if may_be_title and not self.draft.title:
                self.draft.title = name
                self.draft.note(line, text, TITLE_NOTE)
                return
            if may_be_title and SECTION.match(name) and self.choice.group is None:
                self.group = name
        elif self.choice.group is None:
            if self.top_heading:
                self.draft.regroup(self.first_entry, self.top_heading)
            self.group, self.top_heading = name, ""
        self.draft.note(line, text, "was read as a heading")

    def _take_group(self, name: str) -> None:
        if name.replace(".", "").isdecimal():
            label = _cell(self.how.names, self.choice.group) or "Group"
            name = f"{label[0].upper()}{label[1:]} {name}"
        if name or not self.choice.group_goes_on:
            self.group = name or self.how.group

    def _all_words(self, line: int, cells: Sequence[str]) -> None:
        group = self.group
        for column, cell in enumerate(cells):
            if column != self.choice.group and has_letter(cell):
                if self.choice.group is None:
                    self.group = _cell(self.how.names, column) or group
                self._entry(line, cell.strip(), "", ())
        self.group = group

    def _clue(self, line: int, cells: Sequence[str]) -> str:
        column, separator = self.choice.clue, self.choice.clue_goes_on
        if separator and column is not None and len(cells) > column + 1:
            return separator.join(cells[column:]).strip().rstrip(separator + " ")
        clue = _cell(cells, column)
        if clue[:1] in "#E" and _FORMULA_ERROR.fullmatch(clue):
            self.draft.warn(f"Clues that are formula errors were left out, from line {line}.")
            return ""
        return clue

    def _entry(self, line: int, written: str, clue: str, cells: Sequence[str]) -> None:
        notes = []
        if self.remark is not None and (remark := _cell(cells, self.remark)):
            notes, clue = [clue], remark
        notes += [_note(_cell(cells, column)) for column in self.choice.notes]
        if clue[:1] in "/[英美" and (sound := _LEADING_PRONUNCIATION.match(clue)):
            notes, clue = [sound[0], *notes], clue[sound.end() :].lstrip(" ,:;-")
        if self.marker and (marked := self.marker.match(written)):
            written = written[marked.end() :]
        if written.startswith("#"):
            self.draft.skip(line, written, "starts with #, so it was read as a comment or an error")
            return
        for word in (
            words_in(written.replace("\n", ","), ",") if self.choice.has_lists else [written]
        ):
            self._add(line, word, clue, notes)
        self.clue_line = line if clue or (self.how.joins_lines and len(cells) > 1) else None
        if self.how.joins_lines and not clue and written.count(" ") >= SHORT_PHRASE:
            self.draft.warn(
                f"{quoted(written)} on line {line} is played as one phrase. "
                'If that is wrong, write it as "word - clue".'
            )

    def _add(self, line: int, word: str, clue: str, notes: list[str]) -> None:
        if self.how.trimming and not word.isalpha():
            first, _, more = word.strip().partition("\n")
            before, _, tag = first.rpartition("  ")
            if before and tag.strip() in TAGS:  # enmity    s
                first = f"{before} ({tag.strip()})"
            word, note = headword(tidy(first), self.how.trimming)
            self.draft.trimmed += bool(note or more)
            notes = [note, more, *notes]
        self.draft.add(line, word, clue, _joined(notes) if notes else "", self.group)


def _cell(cells: Sequence[str], column: int | None) -> str:
    return cells[column].strip() if column is not None and column < len(cells) else ""


def _note(cell: str) -> str:
    """A gender or a part of speech goes in brackets, as in a dictionary."""
    if not has_letter(cell) or (len(cell) == 1 and not (cell.islower() and is_grammar(cell))):
        return ""
    return f"({cell})" if cell[0].isalnum() and is_grammar(cell) else cell


def _joined(notes: list[str]) -> str:
    parts = (f" {note}" if note[0] in "([/" else f", {note}" for note in notes if note)
    return "".join(parts).lstrip(", ")
