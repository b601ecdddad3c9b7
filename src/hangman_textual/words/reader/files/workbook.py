"""Workbooks (.xlsx, .xls and .ods), which calamine reads once `survey.py` has found them safe."""

from collections import Counter
from collections.abc import Iterator
from datetime import timedelta

import python_calamine as calamine

from hangman_textual.words.cleaning import listed, quoted
from hangman_textual.words.model import ListError
from hangman_textual.words.reader.document import Document, Row, Table
from hangman_textual.words.reader.draft import Draft
from hangman_textual.words.reader.files.rows import Rows, Tally
from hangman_textual.words.reader.files.survey import Survey
from hangman_textual.words.reader.marks import FORMULA_ERROR

_MOST_UNFORMATTED = 100_000


def read_workbook(survey: Survey, kind: str, draft: Draft) -> Document:
    tally, tables, unformatted = Tally(), [], set[str]()
    hidden_sheets, hidden_rows = [], Counter[str]()
    with calamine.load_workbook(survey.file) as book:
        for about in book.sheets_metadata:
            if about.visible != calamine.SheetVisibleEnum.Visible:
                hidden_sheets.append(quoted(about.name))
            elif about.typ == calamine.SheetTypeEnum.WorkSheet:
                kept = Rows(tally)
                for number, cells in _rows(book.get_sheet_by_name(about.name), survey, unformatted):
                    if number in survey.hidden_rows[about.name]:
                        hidden_rows[about.name] += 1
                    else:
                        kept.add(number, cells)
                if kept.width:
                    tables.append(Table(kept.__iter__, name=about.name))
    if (hidden_sheets or hidden_rows) and not tables:
        raise ListError("all its words are in hidden rows or sheets. Show them and save it.")
    if hidden_sheets:
        draft.warn(f"Hidden sheets were not read: {listed(hidden_sheets)}.")
    if places := [f"{count:,} in {quoted(name)}" for name, count in hidden_rows.items()]:
        remedy = "To play them, show them and save the workbook again."
        draft.warn(f"Hidden or filtered-out rows were not read: {listed(places)}. {remedy}")
    if cell := survey.uncalculated:
        cause = f"Formulas with no saved result, such as the one in {cell}, were read as empty."
        draft.warn(f"{cause} Open the workbook in a spreadsheet and save it again.")
    return Document(kind, tables, unformatted=frozenset(unformatted))


def _rows(sheet: calamine.CalamineSheet, survey: Survey, unformatted: set[str]) -> Iterator[Row]:
    """A cell merged downwards is repeated in each row. One merged across is a heading."""
    if not sheet.start:
        return
    margin = [""] * sheet.start[1]
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        survey.merges[sheet.name, top + 1].append((column, bottom + 1))
    merged: list[tuple[int, int, str]] = []
    for number, values in enumerate(sheet.iter_rows(), 1):
        if values.count("") == len(values):
            continue
        cells = margin + [_text(value, unformatted) for value in values]
        merged = [each for each in merged if each[1] >= number]
        for column, _, text in merged:
            cells[column] = text
        for column, last in survey.merges.pop((sheet.name, number), ()):
            if column < len(cells):
                merged.append((column, last, cells[column]))
        while cells and not cells[-1].strip():
            cells.pop()
        if cells:
            yield number, cells


def _text(value: object, unformatted: set[str]) -> str:
    """Adds a date or a fraction to `unformatted`, since calamine does not say how it is shown."""
    if isinstance(value, str):
        return "" if FORMULA_ERROR.fullmatch(value) else value.replace("\r\n", "\n")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        text = f"{value:.15g}"
    elif isinstance(value, timedelta):  # str() would give a word to play: "1 day, 12:00:00"
        text = "{}:{:02}".format(*divmod(value // timedelta(minutes=1), 60))
    else:
        text = str(value).removesuffix(" 00:00:00").removesuffix(":00")
    if not text.lstrip("-").isdecimal() and len(unformatted) < _MOST_UNFORMATTED:
        unformatted.add(text)
    return text
