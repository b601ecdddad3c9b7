"""Writes a list as a workbook, a CSV file or our own text, each of which reads back the same.

A table's header, such as `Word (German), Clue, Note, Group, Also right`, is what tells the reader
that it is ours, and that nothing in it is to be guessed.
"""

import csv
import io
import re
from collections.abc import Iterator, Sequence

from hangman_textual.core.languages import LANGUAGES, language_code
from hangman_textual.words.formats.list_format import Fields, lines_of
from hangman_textual.words.word_list import WordList

# The kinds of file that a list can be saved as, each with what it is good for.
SUFFIXES = {
    ".xlsx": "A spreadsheet, for a colleague",
    ".csv": "For Anki, and for other programs",
    ".txt": "Our own format, for another computer",
}
_LATER_HEADINGS = ("Clue", "Note", "Group", "Also right")
_FIRST_HEADING = re.compile(r"(?:#columns: ?)?word ?\((\w+)\)")
# Anki reads these as settings. The header follows `#columns:`, so that it becomes no card.
_ANKI_SETTINGS = "#separator:Comma\r\n#html:false\r\n#columns:"
_CSV_HEADER = re.compile(r'(?i)word ?\(\w+\)[" ]*([,;\t])[" ]*clue[" ]*\1[" ]*note')
# A spreadsheet would take such a cell for a formula, and Anki would take `#` for a comment.
_UNSAFE_START = re.compile(r"'*[-=+@#]")
_ENDING = re.compile(r"-[^\W\d_]*")
_WIDEST_COLUMN = 60


def exported(word_list: WordList, suffix: str) -> bytes:
    """Gives the bytes of a file that holds the list. `suffix` is one of SUFFIXES."""
    if suffix == ".xlsx":
        return _workbook(word_list)
    if suffix == ".csv":
        return _csv(word_list)
    return "".join(f"{line}\n" for line in lines_of(word_list)).encode()


def language_in(header: Sequence[str]) -> str | None:
    """Gives the code of the language in a header that we exported, or None for any other row."""
    headings = [cell.strip(' "').lower() for cell in header]
    expected = [heading.lower() for heading in _LATER_HEADINGS]
    first = _FIRST_HEADING.fullmatch(headings[0]) if headings else None
    width = 1 + len(expected)
    if not first or headings[1:width] != expected:
        return None
    # A column that someone has added does not hold right answers.
    if any(heading not in ("", expected[-1]) for heading in headings[width:]):
        return None
    return language_code(first[1])


def csv_delimiter(text: str) -> str | None:
    """Gives a CSV text's delimiter if our exported header is near its top, or else None."""
    found = _CSV_HEADER.search(text, 0, 1000)
    return found[1] if found else None


def fields_of(cells: Sequence[str]) -> Fields:
    """Reads the word, clue, note, group and other answers from a row of an exported table."""
    padding = [""] * 4  # a row may lack its last cells
    word, clue, note, group, *also = [*map(_unguarded, cells), *padding]
    return Fields(word, clue, note, group, [answer for answer in also if answer])


def _unguarded(cell: str) -> str:
    """Removes the apostrophe or space that stopped a spreadsheet reading a cell as a formula."""
    cell = cell.strip()
    return cell[1:] if cell.startswith("'") and _UNSAFE_START.match(cell) else cell


def _guarded(cell: str) -> str:
    """Escapes a cell so that no spreadsheet reads it as a formula: `=1+1` gives `'=1+1`."""
    if _ENDING.fullmatch(cell):
        # For a plural such as `-en` a space is enough, and it does not show on a card in Anki.
        return f" {cell}"
    return f"'{cell}" if _UNSAFE_START.match(cell) else cell


def _rows(word_list: WordList) -> Iterator[list[str]]:
    """Yields the header, and then a row for each entry. Each other right answer has a column."""
    answers = [entry.also for entry in word_list.entries]
    answer_columns = max(1, *map(len, answers))
    header = [f"Word ({LANGUAGES[word_list.language].name})", *_LATER_HEADINGS]
    yield header + header[-1:] * (answer_columns - 1)
    for entry, also in zip(word_list.entries, answers, strict=True):
        padding = [""] * (answer_columns - len(also))
        yield [entry.word, entry.clue or "", entry.note or "", entry.group or "", *also, *padding]


def _csv(word_list: WordList) -> bytes:
    """Writes the list as CSV in UTF-8, with a byte-order mark so that Excel keeps its accents."""
    text = io.StringIO(_ANKI_SETTINGS, newline="")
    text.seek(0, io.SEEK_END)
    csv.writer(text).writerows(map(_guarded, row) for row in _rows(word_list))
    return text.getvalue().encode("utf-8-sig")


def _workbook(word_list: WordList) -> bytes:
    """Writes the list as a workbook of one sheet, with a frozen header and every cell as text."""
    # Imported here, because only saving a copy needs it.
    from xlsxwriter import Workbook

    content = io.BytesIO()
    with Workbook(content, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet("Words")
        heading = workbook.add_format({"bold": True, "bottom": 1})
        widths: dict[int, int] = {}
        for row, cells in enumerate(_rows(word_list)):
            for column, cell in enumerate(cells):
                if not cell:
                    continue
                sheet.write_string(row, column, _for_workbook(cell), None if row else heading)
                widths[column] = max(widths.get(column, 0), len(cell))
        # The format keeps as text whatever is typed into the column later, such as `-e`.
        as_text = workbook.add_format({"num_format": "@"})
        for column, width in widths.items():
            sheet.set_column(column, column, min(width + 3, _WIDEST_COLUMN), as_text)
        sheet.freeze_panes(1, 0)
    return content.getvalue()


def _for_workbook(cell: str) -> str:
    """Escapes a cell for a workbook, so that it reads back unchanged.

    A text cell is never a formula, so only a leading apostrophe needs `_guarded`.
    """
    if cell.startswith("<r>"):
        # XlsxWriter would take "<r>…</r>" for XML of its own.
        return f"{cell} "
    return _guarded(cell) if cell.startswith("'") else cell
