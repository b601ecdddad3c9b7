"""Finds the row of a table that is its header, if it has one."""

import re
from collections.abc import Sequence

from hangman_textual.words.reader.cells import cell_at, filled
from hangman_textual.words.reader.column import Column
from hangman_textual.words.reader.document import NumberedRow
from hangman_textual.words.reader.labels import LONE_HEADERS, as_keyword, label_of, labels_of
from hangman_textual.words.reader.punctuation import (
    BLANK_TO_FILL_IN,
    GROUP_LABEL,
    SECTION_NAME,
    is_comment,
)
from hangman_textual.words.reader.sampling import SEVERAL, TOP_ROWS, most
from hangman_textual.words.text.grammar import word_set

_SURE_CLUE_KEYWORDS = ("clue", "hint", "definition", "description", "meaning", "translation")
_KINDS_OF_PROPER_NAME = word_set("kinds")
# `Week 2` or `Column 2`.
_NUMBERED_NAME = re.compile(
    rf"{GROUP_LABEL.pattern}|(?:column|col|field|spalte|colonne|columna) ?\d+"
)
# The filled cells of each row that could be the header, by the row's index.
_Candidates = dict[int, list[str]]


def find_header(
    rows: Sequence[NumberedRow], asked_names: Sequence[str], *, is_spreadsheet: bool
) -> int | None:
    """Gives the index of the header among a table's first rows, or None if there is none.

    `asked_names` are the headers that the user's options name, in lowercase.
    """
    candidates: _Candidates = {}
    for index, (_, cells) in enumerate(rows[:TOP_ROWS]):
        texts = filled(cells)
        if len(texts) > 1 or (texts and not is_comment(texts[0])):
            candidates[index] = texts
    for index, texts in candidates.items():
        if any(text.casefold() in asked_names for text in texts):
            return index
    wide_header = _find_wide_header(rows, candidates)
    if wide_header is not None:
        return None if _is_like_the_rows_below(rows, wide_header) else wide_header
    # A header of one cell is looked for only if most rows have one cell.
    wide_entries = [index for index in _wide_rows(candidates) if not _is_remark(candidates[index])]
    if len(wide_entries) > len(candidates) / 2:
        return None
    return _find_lone_header(rows, candidates, is_spreadsheet=is_spreadsheet)


def _wide_rows(candidates: _Candidates) -> list[int]:
    """Lists the indices of the rows with several cells, except a remark just above a header."""
    return [
        index
        for index, texts in candidates.items()
        if len(texts) > 1
        and not (_is_remark(texts) and _names_columns(candidates.get(index + 1, [])))
    ]


def _is_remark(texts: list[str]) -> bool:
    """Returns True for a row that starts with `Teacher:`, `#tag`, `Week 1` or `Name: ____`."""
    first = texts[0]
    return bool(
        first.endswith(":")
        or re.match(r"#.", first)
        or SECTION_NAME.match(first)
        or BLANK_TO_FILL_IN.match(": ".join(texts))
    )


def _find_wide_header(rows: Sequence[NumberedRow], candidates: _Candidates) -> int | None:
    """Gives the index of the first row of several cells that looks like a header, or None.

    A row of known headers counts if it is wider than the rows above, or follows a gap near the top.
    A row of unknown words counts only if it comes first and is unlike the rows below.
    """
    first_candidates = list(candidates)[: SEVERAL + 1]
    # The number of cells in each row so far that could have been an entry.
    entry_widths: list[int] = []
    for index in _wide_rows(candidates):
        texts = candidates[index]
        is_widest_yet = len(texts) > max(entry_widths, default=0)
        follows_gap = rows[index][0] > rows[index - 1][0] + 1
        is_set_apart = follows_gap and len(entry_widths) < SEVERAL
        if (is_widest_yet or is_set_apart) and _names_columns(texts):
            return index
        if _is_remark(texts):
            continue
        has_better = any(
            len(row) > len(texts) and _names_columns(row) for row in candidates.values()
        )
        is_first = not entry_widths and index in first_candidates
        if is_first and not has_better and _stands_out(rows, index):
            return index
        entry_widths.append(len(texts))
    return None


def _find_lone_header(
    rows: Sequence[NumberedRow], candidates: _Candidates, *, is_spreadsheet: bool
) -> int | None:
    """Gives the index of a row such as `Words` that heads a list of one column, or None."""
    top_line_numbers = {number for number, _ in rows[: TOP_ROWS + 1]}
    for index in list(candidates)[:SEVERAL]:
        text = candidates[index][0]
        label = label_of(text)
        words = [" ".join(cells).strip() for _, cells in rows[index + 1 :]]
        has_word_just_below = words[:1] != [""] and rows[index][0] + 1 in top_line_numbers
        if words and len(text) > 2 and text.isalpha() and label.role in ("word", "language"):
            is_only_capital = text[0].isupper() and not most(word[:1].isupper() for word in words)
            if is_only_capital and has_word_just_below:
                return index
            if is_spreadsheet and label.keyword in LONE_HEADERS:
                return index
        if " " not in text and has_word_just_below:
            return None  # this is the first word, and only a title may stand above a header
    return None


def _names_columns(texts: list[str]) -> bool:
    """Returns True if these cells are almost surely a header.

    `Word, Clue` and `Week 1, Week 2` are headers, but `word, a unit of text` is an entry.
    """
    if len(texts) > 1 and all(_NUMBERED_NAME.fullmatch(text) for text in texts[1:]):
        has_label_first = len(texts) > 2 and label_of(texts[0]).role
        if has_label_first or _NUMBERED_NAME.fullmatch(texts[0]):
            return True
    labels = [label for label in labels_of(texts) if label.role and label.is_like_a_header]
    if len({label.language for label in labels if label.language}) > 1:  # `English, Spanish`
        return len(labels) == len(texts) or len(texts) > 2
    roles = {label.role for label in labels}
    if len(roles) < 2:
        return False
    names_the_words = "word" in roles or "language" in roles
    if len(labels) >= SEVERAL:
        return names_the_words or "clue" in roles
    are_half_known = len(labels) >= len(texts) // 2
    return names_the_words and are_half_known and not SECTION_NAME.match(texts[0])


def _columns_below(rows: Sequence[NumberedRow], index: int) -> list[tuple[str, Column]]:
    """Pairs each filled cell of the row at `index` with the column below it, if there is one."""
    own_cells = rows[index][1]
    below = [cells for _, cells in rows[index + 1 :]]
    entries = [cells for cells in below if cells != own_cells and len(filled(cells)) > 1] or below
    found = []
    for position, cell in enumerate(own_cells):
        column = Column(cell_at(cells, position) for cells in entries)
        if cell.strip() and column:
            found.append((cell.strip(), column))
    return found


def _is_like_the_rows_below(rows: Sequence[NumberedRow], index: int) -> bool:
    """Returns True if the row at `index` looks like a header, but is really an entry.

    `lesson,noun` is an entry if `noun` comes again below it. So is `otter,clue 1` above `clue 2`.
    """
    for cell, column in _columns_below(rows, index):
        next_cell = column.filled[0]
        stem = cell.rstrip("0123456789")
        is_numbered = stem not in ("", cell)
        if is_numbered and cell != next_cell and stem == next_cell.rstrip("0123456789"):
            return True
        if cell in column.filled and column.is_grammar:
            return True
    return False


def _stands_out(rows: Sequence[NumberedRow], index: int) -> bool:
    """Returns True if the row at `index` differs from the rows below as a header would.

    This finds headers with words that we do not know, such as `Animal,Clue`, `Word,What it means`
    and `Country,Capital city`.
    """
    cells = rows[index][1]
    texts = filled(cells)
    columns = _columns_below(rows, index)
    most_words = max(len(text.split()) for text in texts)
    if not columns or most_words > 4:
        return False
    # In lowercase, a first cell `clue` may well be a word to learn.
    may_name_clues = texts if texts[0][0].isupper() else cells[1:]
    if most_words <= 2 and any(
        label_of(text).keyword in _SURE_CLUE_KEYWORDS for text in may_name_clues
    ):
        return True
    if _is_text_above_something_else(texts, columns):
        return True
    below = [cells for _, cells in rows[index + 1 :]]
    if all(text[0].isupper() for text in texts):
        # Capitals above lowercase columns show a header, unless a cell reads as a clue does.
        above_lowercase = [
            name for name, column in columns if not any(cell[0].isupper() for cell in column.sample)
        ]
        if any(label_of(name).role == "word" for name in above_lowercase):
            return not any(text.lower().startswith(("a ", "an ", "the ", "to ")) for text in texts)
        if most_words <= 2 and len(above_lowercase) == len(columns) and len(below) >= SEVERAL:
            return True
    return _are_kinds(texts) and not any(_are_kinds(filled(cells)) for cells in below)


def _is_text_above_something_else(texts: list[str], columns: list[tuple[str, Column]]) -> bool:
    """Returns True if a row has only words, and one stands above a column of something else.

    That column may hold numbers, grammar, pronunciations or another script. `texts` are the row's
    cells, and `columns` pairs each with the column below it.
    """
    for name, _ in columns:
        if not Column([name]).is_text and label_of(name).role not in ("note", "other"):
            return False
    has_keyword = any(label.role and label.is_like_a_header for label in map(label_of, texts))
    for name, column in columns:
        script = Column([name]).script
        cells_below = (Column([cell]) for cell in column.sample[:TOP_ROWS])
        is_unlike = all(not cell.is_text or cell.script != script for cell in cells_below)
        if is_unlike and (has_keyword or len(column) >= SEVERAL):
            return True
    return False


def _are_kinds(texts: list[str]) -> bool:
    """Returns True if each of several cells is a kind of named thing: `Country, Capital city`."""
    last_words = (text.split()[-1].lower() for text in texts)
    return len(texts) > 1 and all(as_keyword(word, _KINDS_OF_PROPER_NAME) for word in last_words)
