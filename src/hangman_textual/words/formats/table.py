"""Rows of cells, from any format: finds the column of words and the column of clues."""

import re
from collections.abc import Sequence
from itertools import pairwise

from hangman_textual.core.languages import language_named
from hangman_textual.words.cleaning import has_letter, quoted
from hangman_textual.words.draft import Draft, Pair, Row, joined, sample, share
from hangman_textual.words.formats.headers import columns_for, find_header, role_of
from hangman_textual.words.formats.headings import (
    GRAMMAR_TAG,
    SECTION,
    without_headings,
    without_markers,
)
from hangman_textual.words.formats.lines import DASH, read_lines

_Columns = dict[int, list[str]]
_WIDEST = 200
_FORMULA_ERRORS = {"#DIV/0!", "#ERROR!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"}
_GROUP = re.compile(r"(?i)(?:mon|tues|wednes|thurs|fri)day|\w+ (?:group|table)|(?:group|table) \w+")
_CODE = re.compile(r"[A-Za-z]{0,4}[-_ ]?\d[\dT:.Z+-]*")


def read_table(
    rows: list[Row], draft: Draft, delimiter: str = "", *, has_header: bool = False
) -> None:
    """`delimiter` is what the cells were split at, if they come from text."""
    rows = [row for row in rows if any(map(str.strip, row[1]))]
    header_at = 0 if has_header and rows else find_header(rows)
    header: list[str] = []
    if header_at is not None:
        line, header = rows[header_at]
        for above, cells in rows[:header_at]:
            draft.skip_heading(above, joined(cells))
        draft.skip_header(line, header)
        rows = _without_repeats_of(header, rows[header_at + 1 :], draft)
    elif delimiter == "\t":
        rows = _without_alignment(rows)
    if not header and all(sum(map(bool, map(str.strip, cells))) == 1 for _, cells in rows):
        read_lines([(line, joined(cells), "") for line, cells in rows], draft, are_cells=True)
        return
    if _is_all_words(rows, header):
        draft.pairs += [(line, cell, "") for line, cells in rows for cell in cells if cell.strip()]
        return
    word, clue = _choose_columns(_sample_columns(rows), header, draft)
    if clue is not None and clue > word and delimiter in (",", ";"):
        _rejoin_clues(rows, clue, header, delimiter)
    _warn_of_unused(rows, (word, clue), header, draft)
    pairs = _pairs(rows, word, clue, draft, typed=bool(delimiter))
    if clue is None and not header:
        read_lines(pairs, draft, are_cells=True)
    else:
        draft.pairs += without_headings(
            without_markers(pairs, draft),
            draft,
            find_title=not header,
        )


def _without_repeats_of(header: list[str], rows: list[Row], draft: Draft) -> list[Row]:
    """Files that were joined, and tables that were printed, repeat their header."""
    for line, cells in rows:
        if cells == header:
            draft.skip_header(line, cells)
    return [row for row in rows if row[1] != header]


def _without_alignment(rows: list[Row]) -> list[Row]:
    """People line up their clues with as many tabs as it takes."""
    filled = [[i for i, cell in enumerate(cells) if cell.strip()] for _, cells in sample(rows)]
    if max(map(len, filled), default=0) == 2 and len({(*f,) for f in filled if len(f) == 2}) > 1:
        return [(line, list(filter(str.strip, cells))) for line, cells in rows]
    return rows


def _is_all_words(rows: list[Row], header: list[str]) -> bool:
    """True of a column for each week, day or group, and of words that run across one row."""
    if labels := [label.strip() for label in header if label.strip()]:
        return all(SECTION.fullmatch(label) or _GROUP.fullmatch(label) for label in labels)
    words = [cell for cell in rows[0][1] if has_letter(cell)] if len(rows) == 1 else []
    return len(words) > 2 and share(len(word.split()) == 1 for word in words) > 0.7


def _sample_columns(rows: list[Row]) -> _Columns:
    """The filled cells of each column that has any, from the rows that are not headings."""
    full = [row for row in rows if len(row[1]) > 1 and sum(map(bool, row[1])) > 1]
    columns: _Columns = {}
    for _, cells in sample(full or rows):
        for column, cell in enumerate(cells[:_WIDEST]):
            if cell.strip():
                columns.setdefault(column, []).append(cell.strip())
    return dict(sorted(columns.items()))


def _choose_columns(columns: _Columns, header: list[str], draft: Draft) -> tuple[int, int | None]:
    roles = [role_of(label) for label in header[:_WIDEST]]
    named_words = columns_for("word", header[:_WIDEST])
    named_clues = columns_for("clue", header[:_WIDEST])
    texts = [column for column, cells in columns.items() if share(map(has_letter, cells)) >= 0.5]
    free = [column for column in texts if roles[column : column + 1] not in (["clue"], ["other"])]
    while len(free) > 2 and _is_labelling(columns[free[0]]):
        del free[0]
    if len(free) > 2 and all(re.fullmatch(GRAMMAR_TAG, cell) for cell in columns[free[1]]):
        del free[1]
    languages = columns_for("language", header[:_WIDEST])
    named_words = named_words or [c for c in languages if language_named(header[c]) == draft.wanted]
    word = (named_words or free or texts or list(columns) or [0])[0]
    later = [column for column in columns if column > word and column >= len(header)]
    filled_clues = [column for column in named_clues if column in columns]
    candidates = [*filled_clues, *languages, *named_clues, *free, *later]
    if not named_words:
        candidates += [column for column in columns if column > word]
    clue = next((column for column in candidates if column != word), None)
    if clue is not None and not header and _may_be_back_to_front(columns[word], columns[clue]):
        # Definitions go second, but idioms with one-word meanings stay first.
        if share(map(_reads_as_a_definition, columns[word])) > 0.7:
            word, clue = clue, word
        draft.warnings.append(
            f"Column {word + 1} was read as the words and column {clue + 1} as their clues. "
            'If that is wrong, add a header row: "Word" and "Clue".'
        )
    if clue is not None and max(word, clue) < len(roles) and not (roles[word] or roles[clue]):
        draft.warnings.append(
            f"{quoted(header[word])} was read as the words and {quoted(header[clue])} as their "
            'clues. If that is wrong, name the columns "Word" and "Clue", or "Week 1" and "Week 2".'
        )
    if word in languages:
        draft.language = draft.language or language_named(header[word]) or ""
    return word, clue


def _is_labelling(cells: list[str]) -> bool:
    """True of a column of codes such as "Q12", or of a few categories."""
    return all(map(_CODE.fullmatch, cells)) or 2 * len(set(cells)) <= len(cells)


def _may_be_back_to_front(words: list[str], clues: list[str]) -> bool:
    return (
        len(words) > 1
        and share(len(re.findall(r"(?<!\S)\w", word)) > 2 for word in words) > 0.7
        and share(len(clue.split()) == 1 and has_letter(clue) for clue in clues) > 0.6
    )


def _reads_as_a_definition(text: str) -> bool:
    return text[0].isupper() or text[-1] in ".?" or text.startswith(("a ", "an ", "the "))


def _rejoin_clues(rows: list[Row], last: int, header: list[str], delimiter: str) -> None:
    """A typed clue may hold the delimiter without quotes: `cat,a small, furry pet`."""
    widths = (len(cells) for _, cells in rows if len(cells) > 1)
    width = len(header) or min(widths, default=0)
    for _, cells in rows:
        if len(cells) > last + 1 and (
            width == last + 1 or (not header and cells[last + 1].startswith(" "))
        ):
            cells[last:] = [delimiter.join(cells[last:]).rstrip(delimiter + " ")]


def _warn_of_unused(
    rows: list[Row], used: Sequence[int | None], header: list[str], draft: Draft
) -> None:
    unused: _Columns = {}
    for _, cells in rows:
        if len(cells) > 1:
            for column, cell in enumerate(cells):
                if column not in used and cell.strip():
                    unused.setdefault(min(column, _WIDEST), []).append(cell)
    names = [
        quoted(header[column]) if "".join(header[column : column + 1]).strip() else str(column + 1)
        for column, cells in sorted(unused.items())
        if not _is_numbering(cells)
    ]
    if names:
        listed = ", ".join(names[:8]) + (" and more" if len(names) > 8 else "")
        subject = f"Columns {listed} were" if len(names) > 1 else f"Column {listed} was"
        draft.warnings.append(
            f'{subject} not used. A header row with "Word" and "Clue" chooses the columns.'
        )


def _is_numbering(cells: list[str]) -> bool:
    labels = [cell.strip(" .)") for cell in cells[:100]]
    numbers = [int(label) for label in labels if label.isdecimal() and len(label) < 9]
    in_order = all(later == number + 1 for number, later in pairwise(numbers))
    return len(numbers) >= max(len(labels) - 1, 1) and in_order


def _pairs(
    rows: list[Row], word: int, clue: int | None, draft: Draft, *, typed: bool
) -> list[Pair]:
    pairs: list[Pair] = []
    failed = []
    for line, cells in rows:
        text = cells[word] if word < len(cells) else ""
        hint = cells[clue] if clue is not None and clue < len(cells) else ""
        if hint in _FORMULA_ERRORS:
            hint = ""
            failed.append(line)
        if not text.strip():
            if pairs or hint.strip() or not has_letter(joined(cells)):
                draft.skip(line, joined(cells), "has nothing in the column of words")
            else:
                draft.skip_heading(line, joined(cells))
        elif typed and len(cells) == 1 and (dash := DASH.search(text.strip(), 1)):
            pairs.append((line, dash.string[: dash.start()], dash.string[dash.end() :]))
        else:
            pairs.append((line, text, hint))
    if failed:
        draft.warnings.append(
            f"Clues that are formula errors were left out, from line {failed[0]}."
        )
    if typed and clue is not None:
        _warn_of_strays(rows, draft)
    return pairs


def _warn_of_strays(rows: list[Row], draft: Draft) -> None:
    """Quizlet writes a line break in a definition as it is, which starts a line with no tab."""
    strays = [line for line, cells in rows[1:] if len(cells) == 1 and len(cells[0].split()) > 2]
    if strays and 2 * len(strays) < len(rows):
        draft.warnings.append(
            f"Line {strays[0]} has no clue and is played as a phrase. "
            "If it goes on from the line above, join the two."
        )
