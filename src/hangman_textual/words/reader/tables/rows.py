"""Turns a table's rows into entries, as its reading says."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby, starmap

from hangman_textual.words.cleaning import capital, has_letter
from hangman_textual.words.grammar import PRONUNCIATION, is_grammar
from hangman_textual.words.model import Entry
from hangman_textual.words.reader import cells as sample
from hangman_textual.words.reader import limits
from hangman_textual.words.reader.cells import SHORT_PHRASE, cell_at, filled, is_sentence, most
from hangman_textual.words.reader.document import NumberedRow
from hangman_textual.words.reader.draft import Draft
from hangman_textual.words.reader.findings import ColumnUse
from hangman_textual.words.reader.headwords import find_trimming, headword, is_only_forms
from hangman_textual.words.reader.layouts.sample import find_marker
from hangman_textual.words.reader.layouts.side_by_side import words_in
from hangman_textual.words.reader.marks import FORMULA_ERROR, RULE, SECTION, is_comment
from hangman_textual.words.reader.tables.columns import Grid
from hangman_textual.words.reader.tables.header import label_of
from hangman_textual.words.reader.tables.headings import Outline, Place, bare, neighbours
from hangman_textual.words.request import Corrections

_is_a_to_z = re.compile("[a-z]{1,99}").fullmatch
_is_plain_clue = re.compile(r" ?(?!Err:|英|美)\w.*").fullmatch
_LEADING_PRONUNCIATION = re.compile(rf"\s*{PRONUNCIATION}(?=[\s,:;-]+\S)")


class RowReader:
    """Learns the list's habits from the grid's sample, and then follows them."""

    def __init__(self, grid: Grid, choice: ColumnUse, fixes: Corrections, draft: Draft) -> None:
        self.grid, self.choice, self.draft = grid, choice, draft
        rows = [cells for _, cells in grid.sample[grid.top :] if not is_comment(cell_at(cells, 0))]
        words, column = filled(cell_at(row, choice.word) for row in rows), grid.columns[choice.word]
        places = starmap(Place, neighbours(grid.sample))
        others = [row for row in places if row.text and row.cells != grid.heads]
        self.marker = "" if grid.table.stated_use else find_marker(words)
        self.outline = Outline(others, words, self.marker, draft)
        # A line's number is before its clue where the sides are swapped.
        is_clue_first = choice.clue == 0 and bool(grid.table.layout)
        firsts = filled(cell_at(row, 0) for row in rows)
        self.clue_marker = find_marker(firsts) if is_clue_first else ""
        draft.has_groups = (fixes.group_column or "").lower() != "none"
        # A cell holds several words, with commas between.
        may_be_lists = (choice.all_words or grid.labels_rows(choice.group)) and column.is_lists
        self.has_lists = may_be_lists and not most(map(is_only_forms, column.cells))
        is_whole = fixes.as_written or grid.table.has_clozes
        self.trimming = None if is_whole else find_trimming([] if self.has_lists else words)
        # Among short words, a long line with no clue is an instruction or more of the clue above.
        self.is_loose = not is_whole and sample.nearly_all(map(sample.is_short, column.cells))
        has_clues = self.outline.has_clues and choice.clue is not None
        self.may_join = not is_whole and has_clues and bool(grid.table.layout)
        self.joins_lines = self.may_join and self.is_loose
        self.joiner = "" if fixes.clue_column else grid.joiner(choice)
        self.spanned = grid.spanned(choice.clue)
        self.details = _details(words) if self.joiner.startswith(" ") else []
        # A row with only a clue is another meaning of the word above, if the list has that habit.
        orphans = filled(cell_at(row, choice.clue) for row in rows if not cell_at(row, choice.word))
        self.joins_rows = len(orphans) > 1 or any(re.match(r"[a-z]+\. ", each) for each in orphans)
        # A group is written only on its first row, unless the format states one for each.
        groups = grid.columns[choice.group or 0]
        self.group_goes_on = groups.distinct == len(groups) and grid.table.group_column is None
        # Most rows of a large list are a word, with or without a clue, and need no closer look.
        has_more = (
            self.details
            or self.outline.has_numbers
            or self.clue_marker
            or grid.table.remark_columns
        )
        self.is_plain = choice == ColumnUse(choice.word, choice.clue) and not has_more
        # The last clue, and the line on which it may go on.
        self.clue, self.next_line = "", 0

    def read(self, rows: Iterable[NumberedRow], sheet: str = "") -> None:
        """`sheet` is the group of the words that have no other."""
        grid, draft, outline, choice = self.grid, self.draft, self.outline, self.choice
        is_last = self.joiner or choice.clue is None  # later cells would need a closer look
        width = max(choice.word, choice.clue or 0) + 1 if is_last else len(grid.names)
        outline.group = sheet
        batch: dict[str, int] = {}
        for index, (above, row, after) in enumerate(neighbours(rows)):
            line, cells = row
            is_plain = self.is_plain and len(cells) == width and draft.words_offered > outline.start
            is_plain = is_plain and cells != grid.heads
            is_simple = is_plain and width == 1 and not outline.group and _is_a_to_z(cells[0])
            if is_simple and cells[0] not in batch and not draft.has_word(cells[0]):
                batch[cells[0]] = line
                limits.ENTRIES.check(len(batch))
                continue
            if batch:
                draft.add_bare_words(batch)
                batch.clear()
            clue = cells[choice.clue] if is_plain and choice.clue is not None else ""
            if _is_plain_clue(clue) and (word := cells[choice.word].strip()).isalpha():
                self.clue, self.next_line = clue, line + 1
                draft.add(line, word, clue, "", outline.group)
            elif grid.top and cells == grid.heads:
                is_known = any(label_of(cell).role for cell in cells)
                draft.note(
                    "header" if is_known else "guessed header",
                    line,
                    ", ".join(filled(cells)),
                    "was read as the header",
                )
            elif self._is_clear(cells) or not self._take_aside(Place(above, row, after), index):
                self._row(line, cells, sheet)
        draft.add_bare_words(batch)
        outline.close_top()

    def _is_clear(self, cells: Sequence[str]) -> bool:
        """True of a row that is an entry, whatever is around it."""
        if self.grid.table.stated_use:
            return True
        if self.details or self.draft.words_offered == self.outline.start:
            return False
        word = cell_at(cells, self.choice.word)
        if cell_at(cells, self.choice.clue):
            lacks_number = self.outline.has_numbers and not self.outline.is_marked(word)
            return word[:1].isalnum() and not lacks_number and not SECTION.fullmatch(word)
        return word.isalpha() and word.islower() and not self.joins_lines

    def _take_aside(self, row: Place, index: int) -> bool:
        """True if it was a heading, a comment, an instruction or more of the last entry."""
        draft, outline, line, text = self.draft, self.outline, row.line, row.text
        word, is_top = cell_at(row.cells, self.choice.word), draft.words_offered == outline.start
        is_example = text.startswith(">") and row.cells[0][:1].isspace()
        if not is_top and (is_example or (self.details and bare(word) in self.details)):
            detail = self._clue(line, row.cells) or text.lstrip("> ")
            clue, note = ("", detail) if self.clue else (detail, "")
            draft.extend_last(line, clue, note, between=", ")
            self.clue = self.clue or detail
            return True
        if not text or RULE.fullmatch(text):
            return True
        is_section = SECTION.fullmatch(word) and not outline.are_sections
        is_lone = len(filled(row.cells)) == 1 or is_section or outline.lacks_number(row)
        style = outline.style(row) if is_lone else ""
        may_go_on = is_lone and line == self.next_line and not is_comment(text)
        if may_go_on and self._goes_on(row, style):
            self.next_line += 1
            return True
        # To the left of the words, only a heading stands alone.
        is_beside = is_lone and 0 not in self.choice[:2] and has_letter(row.cells[0]) and row.below
        may_be_title = is_top and (is_lone or self.choice.group is None)
        is_title = index < self.grid.top or (may_be_title and outline.is_title(row))
        is_prose = is_sentence(text) and (self.joins_lines or self.marker or not row.below)
        is_instruction = is_lone and self.is_loose and (is_prose or text.startswith(">"))
        if is_lone and is_comment(text) and not style:
            if self.grid.top and not is_top:  # in a table, it may have been meant as a row
                draft.note("comment", line, text, "was read as a comment")
        elif (style or is_title or is_beside) and (is_top or self.choice.group is None):
            outline.take(row, style or "name")
        elif style or (is_instruction and not outline.is_marked(text)):
            draft.note(
                "heading" if style else "instruction",
                line,
                text,
                f"was read as {'a heading' if style else 'an instruction'}",
            )
        else:
            return False
        return True

    def _goes_on(self, row: Place, style: str) -> bool:
        """Adds a row of one cell to the clue above, if it is more of that."""
        line, text, is_marked = row.line, row.text, self.outline.is_marked(row.text)
        if not cell_at(row.cells, self.choice.word):
            is_tail = re.match(r"[a-z]+ ", text)
            is_meaning = self.joins_rows and cell_at(row.cells, self.choice.clue)
            if style == "firm" or not (is_meaning or (is_tail and self.joins_lines)):
                return False
            self.draft.note("merged", line, text, "has no word, and was joined to the clue above")
            self.draft.extend_last(line, text, "", between=" " if is_tail else "; ")
            return True
        lacks_number = self.outline.has_numbers and not is_marked
        is_open = lacks_number or self.clue.rstrip().endswith((",", ";"))
        is_indented = row.cells[0].startswith(("  ", "\t", ">", "("))
        is_sure = is_indented or (is_open and " " in text and not style)
        is_likely = text.count(" ") >= SHORT_PHRASE or (text[0].islower() and text[-1] == ".")
        is_likely = is_likely and self.is_loose and not is_marked and not style
        if not self.may_join or not (is_sure or is_likely):
            return False
        if not is_sure and text[-1] != ".":
            joined = f"Line {line} has no clue, so it was joined to the clue above."
            self.draft.warn(f"{joined} To play it as a phrase, use --as-written.", topic="joined")
            self.draft.mark_last_unsure("has the next line joined to its clue")
        self.draft.extend_last(line, text.lstrip("> "), "", between=" ")
        self.clue = text
        return True

    def _row(self, line: int, cells: Sequence[str], sheet: str) -> None:
        choice, outline = self.choice, self.outline
        if choice.group is not None:
            name = cell_at(cells, choice.group)
            if name.replace(".", "").isdecimal():
                name = f"{capital(self.grid.names[choice.group] or 'Group')} {name}"
            if name or not self.group_goes_on:
                outline.group = name or sheet
        if choice.all_words:
            for column, cell in enumerate(cells):
                head = cell_at(self.grid.names, column) if choice.group is None else ""
                if column != choice.group and has_letter(cell):
                    self._entry(line, cell.strip(), "", [], head or outline.group)
            return
        word, clue = cell_at(cells, choice.word), self._clue(line, cells)
        if not word:
            text, reason = ", ".join(filled(cells)), "has nothing in the column of words"
            if clue or not text.isdecimal():  # else it was numbered, and never filled in
                self.draft.skip(line, text, reason, rejected=Entry("", clue or text))
            return
        clue = _unmarked(clue, self.clue_marker) or clue
        notes = [cell_at(cells, column) for column in choice.notes]
        notes = [] if notes in ([word], [clue]) else list(map(_note, notes))
        remark = cell_at(cells, self.grid.table.remark_columns.get(choice.word))
        if remark not in ("", clue):
            notes, clue = [clue, *notes], remark
        if sound := _LEADING_PRONUNCIATION.match(clue):
            notes, clue = [sound[0], *notes], clue[sound.end() :].lstrip(" ,:;-")
        self._entry(line, word, clue, notes, outline.group)
        may_go_on = clue or (self.joins_lines and len(cells) > 1)
        self.clue, self.next_line = clue, line + 1 if may_go_on else 0

    def _clue(self, line: int, cells: Sequence[str]) -> str:
        column = self.choice.clue
        if self.joiner and column is not None and len(cells) > column + 1:
            return self.joiner.join(cells[column:]).strip().rstrip(self.joiner + " ")
        clue = cell_at(cells, column) or "; ".join(filled(cell_at(cells, i) for i in self.spanned))
        if "\n" in clue and self.joiner and re.search(rf"\n.+\{self.joiner}[^\s\d]", clue):
            self.draft.warn(
                f"A quoted cell runs on from line {line}. Check it for a stray quote.",
                topic="quote",
            )
        if clue.startswith(("#", "Err")) and FORMULA_ERROR.fullmatch(clue):
            self.draft.warn(
                f"Clues that are formula errors were left out, from line {line}.", topic="formula"
            )
            return ""
        return clue

    def _entry(self, line: int, written: str, clue: str, notes: list[str], group: str) -> None:
        written = _unmarked(written, self.marker)
        if written.startswith("#"):
            self.draft.skip(line, written, "starts with #, so it was read as a comment or an error")
            return
        for word in words_in(written.replace("\n", ","), ",") if self.has_lists else [written]:
            head, note, also = word, "", tuple[str, ...]()
            if self.trimming and not word.isalpha():
                first, _, more = word.strip().partition("\n")
                head, note, also = headword(first, self.trimming)
                note = _joined([note, more])
            is_trimmed = bool(note)
            note = _joined([note, *notes]) if notes else note
            self.draft.add(line, head, clue, note, group, also)
            if is_trimmed:
                self.draft.mark_last_trimmed()


def _unmarked(text: str, marker: str) -> str:
    marked = re.match(marker, text) if marker else None
    return text[marked.end() :] if marked else text


def _details(words: list[str]) -> list[str]:
    """The labels, such as `Example`, that come again and again to say more of the entry above."""
    counts = Counter(word for word, _ in groupby(map(bare, words)))
    # An ordinary word may come twice, but hardly once for every few entries.
    usual = (word for word, count in counts.items() if count > max(1, len(words) / sample.TOP_ROWS))
    labels = {word: label_of(word) for word in usual}
    return [w for w, each in labels.items() if each.is_tidy and each.role not in ("word", "group")]


@lru_cache(maxsize=1024)
def _note(cell: str) -> str:
    """A gender or a part of speech goes in brackets, as in a dictionary."""
    if not has_letter(cell) or (len(cell) == 1 and not (cell.islower() and is_grammar(cell))):
        return ""
    return f"({cell})" if cell[0].isalnum() and is_grammar(cell) else cell


def _joined(notes: list[str]) -> str:
    parts = (f" {note}" if note[0] in "([/" else f", {note}" for note in notes if note)
    return "".join(parts).lstrip(", ")
