"""What `hangman report --csv` prints.

Programs read it, so a column that was released keeps its place and its meaning. New columns go at
the end of a row, and no rows are added.
"""

import csv
import io
import sys
from collections.abc import Sequence

from hangman_textual.core import Game
from hangman_textual.core.marks import Mark, mark_of
from hangman_textual.core.validation import printable
from hangman_textual.play.lessons.tallies import Tally, is_uneven
from hangman_textual.storage.store import Store
from hangman_textual.teaching import tables
from hangman_textual.teaching.record import Record
from hangman_textual.teaching.report import Player, Report
from hangman_textual.teaching.tables import Table

# What a spreadsheet takes for the start of a formula, in ordinary and full-width forms.
_FORMULA_STARTS = tuple("=+-@＝＋－＠")
# How a game ended, by its mark. JSON has the same words.
RESULTS: dict[Mark, str] = {
    "right": "won",
    "shaky": "won",
    "wrong": "lost",
    "unfinished": "unfinished",
}
_TOTALS = ("Right", "Out of", "Shaky", "To practise")


def lesson_list(store: Store) -> list[Table]:
    return [tables.lesson_list(store).without("Class", "State")]


def lesson(report: Report) -> list[Table]:
    """Gives the lesson's tables: its words, its players and, for a served class, any teams."""
    rows = [
        (t.word, t.played, t.won, t.misses, t.answers_typed, t.right, t.shaky) for t in report.words
    ]
    headings = ("Word", "Played", "Won", "Misses", "Wrong answers", "Right", "Shaky")
    blocks = [Table("Words", headings, rows), _players(report)]
    if report.is_served and report.teams:
        blocks.append(_with_winner(report, _figures("Team", report.teams)))
    return blocks


def _players(report: Report) -> Table:
    """A row for each pupil, or for each team on the projector."""
    players = report.players
    table = _figures(report.player_noun, [player.tally for player in players])
    if report.is_served and report.teams:
        noun, *others = table.headings
        rows = [
            (name, player.team or "", *figures)
            for player, (name, *figures) in zip(players, table.rows, strict=True)
        ]
        table = Table(table.title, (noun, "Team", *others), rows)
    elif report.teams:
        table = _with_winner(report, table)
    return _extended(table, _TOTALS, [_totals(player) for player in players])


def _figures(noun: str, tallies: Sequence[Tally]) -> Table:
    """Gives a row for each tally. "Points a word" is included only if their word counts differ."""
    rows = [(t.name, t.score, t.played, t.won, t.points_a_word) for t in tallies]
    table = Table(noun, (noun, "Score", "Played", "Won", "Points a word"), rows)
    return table if is_uneven(tallies) else table.without("Points a word")


def _with_winner(report: Report, teams: Table) -> Table:
    """Adds two columns to the table of teams: the average for each pupil, and who won."""
    cells = [
        ("" if team.pupils is None else team.average, "yes" if team.name in report.winners else "")
        for team in report.teams
    ]
    return _extended(teams, ("Points a pupil", "Winner"), cells)


def _totals(player: Player) -> tuple[object, ...]:
    """The player's cells under _TOTALS."""
    marks = player.marks
    to_practise = ", ".join(word.word for word in marks.to_practise)
    return marks.right, marks.out_of, marks.shaky, to_practise


def _extended(table: Table, headings: Sequence[str], cells: Sequence[Sequence[object]]) -> Table:
    """The table with more columns at its end. `cells` has the new cells of each row."""
    rows = [(*row, *more) for row, more in zip(table.rows, cells, strict=True)]
    return Table(table.title, (*table.headings, *headings), rows)


def grid(report: Report, players: Sequence[Player]) -> list[Table]:
    """Gives a table with a row for each player, a column for each word, and then their totals."""
    planned = report.plan["words"]
    spellings = list(dict.fromkeys(planned[n]["word"] for n in tables.places_shown(report)))
    rows = []
    for player in tables.by_name(players):
        cells = dict.fromkeys((word.word for word in player.marks.words), "not begun")
        for spelling in {game.secret for game in player.games}:
            games = [game for game in player.games if game.secret == spelling]
            cells[spelling] = ", ".join(map(_grid_text, games))
        by_word = [cells.get(spelling, "") for spelling in spellings]
        rows.append((player.name, player.tally.won, *by_word, *_totals(player)))
    return [Table("Grid", (report.player_noun, "Won", *spellings, *_TOTALS), rows)]


def _grid_text(game: Game) -> str:
    """Gives a grid cell such as "won (2) *": won with two misses, and marked as shaky."""
    mark = mark_of(game)
    text = f"{RESULTS[mark]} ({game.misses})" if game.misses else RESULTS[mark]
    return f"{text} *" if mark == "shaky" else text


def one_player(player: Player) -> list[Table]:
    """A row for each word that the player began, in the lesson's order."""
    rows = []
    for _, word, mark, round_ in player.marks.words:
        if round_:
            game = round_.game
            mistakes = (game.misses, " ".join(game.missed), ", ".join(game.wrong_answers))
            rows.append((word, RESULTS[mark], *mistakes, mark, tables.describe_help(round_)))
    headings = ("Word", "Result", "Misses", "Wrong letters", "Wrong answers", "Mark", "Help")
    return [Table(player.name, headings, rows)]


def record(of_class: Record) -> list[Table]:
    """The tables of the pupils, the words still hard and the lessons, if they have rows."""
    rows = []
    for report, totals in zip(
        of_class.lessons, tables.lessons_of_class(of_class).rows, strict=True
    ):
        number, when, title, *marks = totals
        played = sum(word.played for word in report.words)
        won = sum(word.won for word in report.words)
        rows.append((number, when, title, played, won, *marks))
    headings = ("Number", "When", "Lesson", "Played", "Won", "Right", "Out of", "Shaky")
    blocks = [_pupils(of_class), tables.still_hard(of_class), Table("Lessons", headings, rows)]
    return [table for table in blocks if table.rows]


def _pupils(of_class: Record) -> Table:
    """Gives a row for each pupil: "3 of 5" won in each lesson, and then each lesson's marks."""
    numbers = [report.number for report in of_class.served_lessons]
    rows = []
    for name, by_lesson in of_class.pupils.items():
        won: list[str] = []
        marks: list[object] = []
        for number in numbers:
            match by_lesson.get(number, []):
                case [pupil]:
                    won.append(f"{pupil.tally.won} of {pupil.tally.played}")
                    marks += [pupil.marks.right, pupil.marks.out_of, pupil.marks.shaky]
                case namesakes:
                    won.append(f"{len(namesakes)} of this name" if namesakes else "")
                    marks += ["", "", ""]
        rows.append((name, *won, *marks))
    headings = ["Pupil", *(f"Lesson {number}" for number in numbers)]
    headings += [f"Lesson {n} {what}" for n in numbers for what in ("right", "out of", "shaky")]
    return Table("Pupils", headings, rows)


def print_csv(blocks: Sequence[Table]) -> None:
    """Prints the tables with an empty row between them, in UTF-8 with a byte-order mark."""
    text = io.StringIO()
    # Quoted text also keeps a semicolon from starting a cell, where that is Excel's separator.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for table in blocks:
        if table is not blocks[0]:
            writer.writerow([])
        for row in (table.headings, *table.rows):
            writer.writerow(map(_no_formula, row))
    sys.stdout.flush()
    sys.stdout.buffer.write(text.getvalue().encode("utf-8-sig", errors="replace"))


def _no_formula(cell: object) -> object:
    """Puts an apostrophe before anything in the cell that a spreadsheet would run as a formula.

    A formula can start at the beginning of the cell, or after a semicolon.
    """
    if isinstance(cell, int | float):
        return cell
    parts = printable(str(cell)).replace("\n", " ").split(";")
    return ";".join(f"'{p}" if p.lstrip(' "').startswith(_FORMULA_STARTS) else p for p in parts)
