"""A lesson's or a class's marks as an Excel workbook."""

import io
from collections.abc import Sequence
from math import ceil
from typing import Any, NamedTuple

from rich.cells import cell_len

from hangman_textual.core.marks import Mark
from hangman_textual.core.validation import printable
from hangman_textual.teaching import tables
from hangman_textual.teaching.lesson_files import Document
from hangman_textual.teaching.record import Record
from hangman_textual.teaching.report import Report
from hangman_textual.teaching.tables import MarkCell, Table

# In characters. Longer text is wrapped.
_WIDEST_COLUMN = 50
# In characters. A sheet is shrunk to fit a page up to this width, and beyond it takes more pages.
_WIDEST_PAGE = 200
_HEADING_POINTS_A_LINE = 15
# Excel allows 255 characters in a page's header, and escaping can double the length.
_LONGEST_PAGE_HEADING = 100
_HEADING = {"bold": True, "bg_color": "#E7ECF2", "bottom": 1, "text_wrap": True}
_MARK_COLOURS: dict[Mark, str] = {
    "right": "#D9F0DA",
    "shaky": "#FFF1C2",
    "wrong": "#FAD7D7",
    "unfinished": "#EDEDED",
    "not_reached": "#FFFFFF",
}


class _MarkAsNumber(NamedTuple):
    """A cell that holds 1 if the word is right and 0 if it is not, and shows the mark beside it."""

    mark: Mark

    def __str__(self) -> str:
        return "1" if self.mark == "right" else f"0 {MarkCell(self.mark)}"


def lesson_workbook(report: Report) -> Document:
    """Builds a lesson's workbook, with sheets for the marks, words, teams and answers."""
    places = tables.places_shown(report)
    answers = [
        (player.name, *row)
        for player in tables.by_name(report.players)
        for row in tables.word_rows(player, places)
    ]
    sheets = [
        _marks_by_word(report, places),
        tables.words(report),
        _teams(report),
        Table("Answers", (report.player_noun, *tables.WORD_HEADINGS), answers),
    ]
    name = ", ".join(filter(None, (report.plan["class"], report.title)))
    content = _workbook(report.heading, sheets)
    return Document(f"Marks for lesson {report.number}, {name}", ".xlsx", content, [report])


def class_workbook(record: Record) -> Document:
    """Builds a class's workbook, with sheets for totals, shaky words, hard words and lessons."""
    hard = [
        (word, lesson, len(missed_by), tried_by, ", ".join(missed_by))
        for word, lesson, tried_by, missed_by in record.hard_words
    ]
    sheets = [
        *_totals_by_lesson(record),
        Table("Still hard", ("Word", "Last lesson", "Missed by", "Tried by", "Who"), hard),
        tables.lessons_of_class(record),
    ]
    content = _workbook(f"Class {record.name}", sheets)
    return Document(f"Marks for {record.name}", ".xlsx", content, record.lessons)


def _marks_by_word(report: Report, places: Sequence[int]) -> Table:
    """Builds a table with a row for each player: their mark for each word, then totals.

    `places` are the indexes of the lesson's words that get a column.
    """
    rows = []
    for player in tables.by_name(report.players):
        marks = player.marks
        cells = {word.place: _MarkAsNumber(word.mark) for word in marks.words if word.round}
        totals = (marks.right, marks.out_of, marks.shaky, player.tally.score)
        by_word = [cells.get(place, "") for place in places]
        rows.append((player.name, *by_word, *totals, tables.team_cell(player)))
    spellings = [report.plan["words"][place]["word"] for place in places]
    headings = (report.player_noun, *spellings, "Right", "Out of", "Shaky", "Score", "Team")
    table = Table("Marks", headings, rows)
    has_teams = report.is_served and report.teams
    return table if has_teams else table.columns(range(len(headings) - 1))


def _teams(report: Report) -> Table:
    """Builds a table of each team's figures, and whether it won."""
    if report.is_served:
        table = tables.served_teams(report)
    else:
        figures = [(team.name, team.score, team.played, team.average) for team in report.teams]
        table = Table("Teams", ("Team", "Score", "Words", "Points a word"), figures)
    rows = [(*row, "yes" if row[0] in report.winners else "") for row in table.rows]
    return Table("Teams", (*table.headings, "Winner"), rows)


def _totals_by_lesson(record: Record) -> list[Table]:
    """Builds two tables of pupils against lessons: the words right, and the words shaky.

    If two pupils in a lesson have the same name, neither can be matched with other lessons. Each
    then gets an extra row for that lesson.
    """
    lessons = record.served_lessons
    right_rows, shaky_rows = [], []
    for name, by_lesson in record.pupils.items():
        unambiguous = {number: found[0] for number, found in by_lesson.items() if len(found) == 1}
        rows = {name: unambiguous} if unambiguous else {}
        for number in sorted(by_lesson.keys() - unambiguous.keys()):
            for pupil in tables.by_name(by_lesson[number]):
                rows[f"{pupil.name}, in lesson {number}"] = {number: pupil}
        for label, row in rows.items():
            pupils = [row.get(lesson.number) for lesson in lessons]
            right_rows.append((label, *(pupil.marks.right if pupil else "" for pupil in pupils)))
            shaky_rows.append((label, *(pupil.marks.shaky if pupil else "" for pupil in pupils)))
    headings = ["Pupil"] + [
        f"{lesson.started:%Y-%m-%d}\n{lesson.title}\nout of {len(lesson.plan['words'])}"
        for lesson in lessons
    ]
    return [Table("Marks", headings, right_rows), Table("Shaky", headings, shaky_rows)]


def _workbook(heading: str, sheets: Sequence[Table]) -> bytes:
    """Builds an .xlsx file with a sheet for the first table, and for each other that has rows.

    `heading` is printed at the top of each page.
    """
    # Imported here, because no other report needs it.
    from xlsxwriter import Workbook

    content = io.BytesIO()
    with Workbook(content, {"in_memory": True}) as workbook:
        for table in sheets:
            if table.rows or table is sheets[0]:
                _add_sheet(workbook, table, heading)
    return content.getvalue()


def _add_sheet(workbook: Any, table: Table, heading: str) -> None:
    """Adds a sheet with the table, and freezes its headings and its first column."""
    sheet = workbook.add_worksheet(table.title)
    formats: dict[str, Any] = {}
    widths = []
    for column, title in enumerate(table.headings):
        cells = [row[column] for row in table.rows]
        is_text = any(isinstance(cell, str | MarkCell) and cell != "" for cell in cells)
        align = {"align": "left" if is_text else "center", "valign": "top"}
        sheet.write_string(0, column, _safe_text(title), workbook.add_format(_HEADING | align))
        for row, cell in enumerate(cells, start=1):
            properties = align | _cell_format(cell)
            if str(properties) not in formats:
                formats[str(properties)] = workbook.add_format(properties)
            _write_cell(sheet, row, column, cell, formats[str(properties)])
        widths.append(min(_WIDEST_COLUMN, _column_width([*title.splitlines(), *map(str, cells)])))
        sheet.set_column(column, column, widths[-1])
    heading_lines = max(len(title.splitlines()) for title in table.headings)
    if heading_lines > 1:
        sheet.set_row(0, _HEADING_POINTS_A_LINE * heading_lines)
    sheet.freeze_panes(1, 1)
    _set_up_printing(sheet, heading, sum(widths))


def _set_up_printing(sheet: Any, heading: str, width: float) -> None:
    """Sets the sheet to print in landscape, with its headings and names on every page."""
    sheet.set_landscape()
    sheet.fit_to_pages(ceil(width / _WIDEST_PAGE), 0)
    sheet.hide_gridlines(0)
    sheet.repeat_rows(0)
    sheet.repeat_columns(0)
    # In a header, & starts a code: &L is the left, &R the right and &A the sheet's name.
    sheet.set_header(f"&L{printable(heading)[:_LONGEST_PAGE_HEADING].replace('&', '&&')}&R&A")


def _column_width(lines: Sequence[str]) -> float:
    """Gives the width of a column for these lines, in Excel's unit: the width of a digit."""
    padding, digits_a_letter = 2, 1.15
    return padding + digits_a_letter * max(map(cell_len, lines))


def _cell_format(cell: object) -> dict[str, object]:
    """Gives the parts of a cell's format that depend on what it holds."""
    if isinstance(cell, _MarkAsNumber):
        shown = "0" if cell.mark == "right" else f'0" {MarkCell(cell.mark)}"'
        return {"bg_color": _MARK_COLOURS[cell.mark], "num_format": shown}
    if isinstance(cell, MarkCell):
        return {"bg_color": _MARK_COLOURS[cell.mark]}
    return {"text_wrap": isinstance(cell, str)}


def _write_cell(sheet: Any, row: int, column: int, cell: object, format_: Any) -> None:
    """Writes a number as a number, and text as text that is never a formula or a link."""
    if isinstance(cell, _MarkAsNumber):
        sheet.write_number(row, column, int(cell.mark == "right"), format_)
    elif isinstance(cell, int | float):
        sheet.write_number(row, column, cell, format_)
    elif cell != "":
        sheet.write_string(row, column, _safe_text(str(cell)), format_)


def _safe_text(text: str) -> str:
    """Makes text safe for a cell: control characters are replaced, and XML is defused.

    XlsxWriter treats text like "<r>…</r>" as its own markup, unless a space is added to it.
    """
    return printable(f"{text} " if text.startswith("<r>") else text)
