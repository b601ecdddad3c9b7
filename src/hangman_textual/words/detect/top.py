"""What stands above the first entry: a title, notes for the reader, and the header."""

import re
from collections.abc import Sequence

from hangman_textual.words.cleaning import has_letter
from hangman_textual.words.detect.evidence import (
    INTRODUCTION_ROWS,
    SEVERAL,
    TOP_ROWS,
    Column,
    is_capitalised,
    is_listed,
    is_short,
    length,
    most,
    nearly_all,
    some,
)
from hangman_textual.words.detect.labels import label_of, labels_of
from hangman_textual.words.document import Row
from hangman_textual.words.grammar import word_set
from hangman_textual.words.marks import RULE, SECTION, is_comment
from hangman_textual.words.parse.headings import filled
from hangman_textual.words.parse.rows import is_sentence

_SURE_CLUE_NAMES = ("clue", "hint", "definition", "meaning", "translation")
# These label columns of proper names, whose capitals make a header look like one more row.
_KINDS = word_set(
    """country capital city town state county region continent river ocean mountain landmark
    location place nationality currency name surname person author writer poet artist
    painter composer singer band inventor invention scientist explorer president monarch god
    book title film movie song character event element symbol formula planet moon animal
    habitat team sport"""
)
GROUP_LABEL = re.compile(
    rf"{SECTION.pattern}|(?:mon|tues|wednes|thurs|fri)day|\w+ (?:group|table)|(?:group|table) \w+"
)
_NUMBERED_LABEL = re.compile(r"(?i)(?:column|col|field|spalte|colonne|columna) ?\d+")
_LIST_TITLE = re.compile(r"(?i)\b(?:words|vocab\w*|spellings?|list|glossary|wortschatz|vokabeln)\b")
_TO_FILL_IN = re.compile(r"(?i)(?:name|date|class)\s*:\s*(?:_|\.\.|$)|.*____")
_LONE_HEADERS = ("word", "term", "phrase", "answer", "vocabulary", "vocab", "spelling", "palabra",
                 "mot", "wort", "слово", "headword", "lemma")  # fmt: skip


def names_columns(cells: Sequence[str]) -> bool:
    """True if the cells can hardly be anything but a header: `word,a unit of text` is not."""
    texts = filled(cells)
    if len(texts) < 2:
        return False
    numbered = [GROUP_LABEL.fullmatch(text) or _NUMBERED_LABEL.fullmatch(text) for text in texts]
    if all(numbered[1:]) and (numbered[0] or (len(texts) > 2 and label_of(texts[0]).role)):
        return True
    if SECTION.match(texts[0]):
        return False
    labels = [label for label in labels_of(texts) if label.role and label.is_tidy]
    roles = {label.role for label in labels}
    if len({label.language for label in labels} - {None}) > 1:
        return len(labels) == len(texts) or len(texts) > 2
    has_side = not roles.isdisjoint(("word", "language")) or ("clue" in roles and len(labels) > 2)
    return has_side and len(roles) > 1 and (len(labels) > 2 or 2 * len(labels) >= len(texts) - 1)


def find_header(rows: Sequence[Row], named: Sequence[str], *, is_spreadsheet: bool) -> int | None:
    """The header's index. `named` are the headers that the user has asked for."""
    top = [(index, cells) for index, (_, cells) in enumerate(rows[:TOP_ROWS])]
    top = [(index, cells) for index, cells in top if filled(cells) and not is_comment(cells[0])]
    for index, cells in top:
        if any(cell.strip().casefold() in named for cell in cells):
            return index
    full = [(index, cells) for index, cells in top if len(filled(cells)) > 1]
    for place, (index, cells) in enumerate(full):
        is_widest = all(len(filled(row)) < len(filled(cells)) for _, row in full[:place])
        follows_notes = all(_is_note(row) for _, row in full[:place])
        is_set_apart = place < SEVERAL and rows[index][0] > rows[index - 1][0] + 1
        if (is_widest or follows_notes or is_set_apart) and names_columns(cells):
            return None if _is_like_the_rest(cells, rows[index + 1 :]) else index
    for index, cells in [(index, cells) for index, cells in full if not _is_note(cells)][:1]:
        is_near_top = [place for place, _ in top].index(index) <= SEVERAL
        if is_near_top and _stands_out(cells, rows[index + 1 :]):
            return index
    if most(len(filled(cells)) == 1 for _, cells in top):
        return _lone_header(top[:SEVERAL], rows, is_spreadsheet=is_spreadsheet)
    return None


def _is_note(cells: Sequence[str]) -> bool:
    first = filled(cells)[0]
    is_marked = first.endswith(":") or first.startswith("#") or SECTION.match(first)
    return bool(is_marked or _TO_FILL_IN.match(": ".join(cells)))


def _columns_below(cells: Sequence[str], below: Sequence[Row]) -> dict[int, Column]:
    rows = [row for _, row in below if row != cells and len(filled(row)) > 1] or [
        row for _, row in below
    ]
    columns = {
        index: Column(row[index] for row in rows if index < len(row))
        for index, cell in enumerate(cells)
        if cell.strip()
    }
    return {index: column for index, column in columns.items() if column}


def _is_like_the_rest(cells: Sequence[str], below: Sequence[Row]) -> bool:
    """`lesson,noun` is an entry in a list where `noun` comes again."""
    if any(row != cells and _unnumbered(row) == _unnumbered(cells) for _, row in below[:1]):
        return True  # word1, word2
    columns = _columns_below(cells, below)
    return any(
        column.is_grammar and cells[index].strip() in column.all
        for index, column in columns.items()
    )


def _unnumbered(cells: Sequence[str]) -> str:
    return re.sub(r"\d", "", "".join(cells))


def _stands_out(cells: Sequence[str], below: Sequence[Row]) -> bool:
    """True of a header in words of its own, such as `Animal,Clue` or `Word,What it means`."""
    texts, columns = filled(cells), _columns_below(cells, below)
    if (
        not columns
        or any(len(text.split()) > 4 for text in texts)
        or _is_like_the_rest(cells, below)
    ):
        return False
    return (
        _names_a_clue(texts)
        or _differs_in_kind(cells, columns)
        or (all(map(is_capitalised, texts)) and _differs_in_capitals(cells, columns))
        or (_are_kinds(texts) and not any(_are_kinds(filled(row)) for _, row in below))
    )


def _names_a_clue(texts: list[str]) -> bool:
    first, *others = texts
    names = [first.lower()] * is_capitalised(first) + [label_of(text).name for text in others]
    return any(name in _SURE_CLUE_NAMES for name in names) and all(
        len(text.split()) <= 2 for text in texts
    )


def _differs_in_kind(cells: Sequence[str], columns: dict[int, Column]) -> bool:
    """A word above numbers, grammar, pronunciations or another script."""
    labels = {index: Column([cells[index]]) for index in columns}
    if not all(
        label.is_text or label_of(cells[i]).role in ("note", "other") for i, label in labels.items()
    ):
        return False
    is_named = any(label_of(cell).role and label_of(cell).is_tidy for cell in cells)
    return any(
        (
            len(column) >= (1 if is_named else SEVERAL)
            and not any(Column([cell]).is_text for cell in column.cells[:TOP_ROWS])
        )
        or (
            is_named
            and all(
                Column([cell]).script != labels[index].script for cell in column.cells[:TOP_ROWS]
            )
        )
        for index, column in columns.items()
    )


def _differs_in_capitals(cells: Sequence[str], columns: dict[int, Column]) -> bool:
    small = [i for i, column in columns.items() if not any(map(is_capitalised, column.cells))]
    texts = filled(cells)
    if any(label_of(cells[index]).role == "word" for index in small):
        return not any(text.lower().startswith(("a ", "an ", "the ", "to ")) for text in texts)
    is_brief = all(len(text.split()) <= 2 for text in texts)
    return is_brief and len(small) == len(columns) and max(map(len, columns.values())) >= SEVERAL


def _are_kinds(texts: list[str]) -> bool:
    """True of `Country,Capital city`."""
    heads = [re.sub("s$", "", re.sub("ies$", "y", text.split()[-1].lower())) for text in texts]
    return len(heads) > 1 and all(head in _KINDS for head in heads)


def is_lone_header(text: str) -> bool:
    return text.isalpha() and label_of(text).name in _LONE_HEADERS


def _lone_header(
    top: list[tuple[int, Sequence[str]]], rows: Sequence[Row], *, is_spreadsheet: bool
) -> int | None:
    for place, (index, cells) in enumerate(top):
        text = " ".join(filled(cells))
        below = [" ".join(row) for _, row in rows[index + 1 :]]
        if (
            below
            and len(text) >= SEVERAL
            and text.isalpha()
            and label_of(text).role in ("word", "language")
        ):
            stands_out = is_capitalised(text) and not most(map(is_capitalised, below))
            if stands_out or (is_spreadsheet and is_lone_header(text) and not place):
                return index
        if " " not in text:
            break
    return None


def count_titles(rows: Sequence[Row], marker: str) -> int:
    """How many rows come before the first entry, in a list with no header."""
    body = [(line, filled(cells)) for line, cells in rows]
    entries = [cells for _, cells in body if cells and not is_comment(cells[0])]
    is_marked = bool(marker) and is_listed(re.match(marker, cells[0]) for cells in entries)
    count = 0
    for index, (line, cells) in enumerate(
        body[: min(INTRODUCTION_ROWS if is_marked else TOP_ROWS, len(body) - 1)]
    ):
        if not any(map(has_letter, cells)) or is_comment(cells[0]):
            # A row of digits is reported as a fault, unless a title follows it.
            is_silent = not cells or is_comment(cells[0]) or RULE.fullmatch(cells[0])
            count += bool(is_silent and count == index)
            continue
        rest = [row for _, row in body[index + 1 :] if row and not is_comment(row[0])]
        lines = [number for number, _ in body[index : index + SEVERAL]]
        is_set_apart = len(lines) == SEVERAL and lines[1] > line + 1 and lines[2] <= lines[1] + 1
        if is_marked:
            is_word = cells[0].isalpha() and cells[0].islower() and len(cells) == 1
            is_title = not re.match(marker, cells[0]) and not (
                is_word and not re.match(marker, rest[0][0] if rest else "")
            )
        else:
            is_title = bool(rest) and _is_title(cells, rest, is_set_apart=is_set_apart)
            is_title = is_title or (index < _introduction(body) and is_capitalised(entries[0][0]))
        if not is_title:
            return count
        count = index + 1
    return 0


def _introduction(body: list[tuple[int, list[str]]]) -> int:
    """How many rows with no clue stand at the top, with a gap between them and the first clue."""
    first = next((index for index, (_, cells) in enumerate(body) if len(cells) > 1), 0)
    is_set_apart = first and body[first][0] > body[first - 1][0] + 1
    return first if is_set_apart and nearly_all(len(cells) > 1 for _, cells in body[first:]) else 0


def _is_title(cells: list[str], rest: list[list[str]], *, is_set_apart: bool) -> bool:
    text, words = ": ".join(cells), [row[0] for row in rest]
    if _TO_FILL_IN.match(text) or (RULE.fullmatch(words[0]) and len(cells) == 1):
        return True
    if SECTION.search(cells[0]):
        return not most(map(SECTION.search, words))
    if len(cells) > 1 or len(rest) < 2:
        return False
    is_longer = len(text.split()) > 1 and nearly_all(length(word) == 1 for word in words)
    only_capital = is_capitalised(text) and not some(map(is_capitalised, words))
    lacks_clue = nearly_all(len(row) > 1 for row in rest)
    if is_set_apart and not text[0].islower():
        return is_longer or only_capital or lacks_clue
    return (
        (lacks_clue and (only_capital or not is_short(text) or bool(_LIST_TITLE.search(text))))
        or (is_longer and (is_sentence(text) or bool(_LIST_TITLE.search(text))))
        or (text.endswith(":") and not most(word.endswith(":") for word in words))
    )
