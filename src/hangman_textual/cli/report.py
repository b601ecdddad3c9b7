"""`hangman report`."""

import csv
import io
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import combinations

import click
from rich.cells import cell_len

from hangman_textual.cli import output, report_json
from hangman_textual.cli.lines import at_terminal, say
from hangman_textual.cli.reading import flag
from hangman_textual.core import HangmanError
from hangman_textual.core.validation import printable
from hangman_textual.play.rounds.feedback import count, listed
from hangman_textual.storage.folder import data_folder, files_set_aside, printed_sheet
from hangman_textual.storage.store import Store
from hangman_textual.teaching import tables
from hangman_textual.teaching.record import record_of
from hangman_textual.teaching.report import NONE_YET, Report, lesson_numbered, report_of
from hangman_textual.teaching.tables import Table

# Any two options that are given must be in one of these.
_USAGES = (
    *({"NUMBER", "--grid", "--pupil", form} for form in ("--json", "--csv")),
    *({what, form} for what in ("--list", "--class") for form in ("--json", "--csv")),
    {"NUMBER", "--delete"},
)
# What a spreadsheet takes for the start of a formula, in ordinary and full-width forms.
_FORMULA_STARTS = tuple("=+-@＝＋－＠")
_BETWEEN_COLUMNS = 3


@click.command()
@click.argument("number", type=click.IntRange(1), required=False)
@click.option("--grid", is_flag=True, help="Show the pupils or teams by the words.")
@click.option("--pupil", metavar="NAME", help="Show one pupil's words, and what they typed.")
@click.option("--class", "class_", metavar="NAME", help="Show a class's record over the weeks.")
@click.option("--list", is_flag=True, help="List the lessons, with their numbers.")
@click.option("--json", is_flag=True, help="Print JSON instead of tables.")
@click.option("--csv", is_flag=True, help="Print CSV, for a spreadsheet.")
@click.option("--delete", is_flag=True, help="Delete lesson NUMBER, with its pupils' names.")
def report(number: int | None, **values: str | bool | None) -> None:
    """Show a lesson's results, hardest word first: the latest, or lesson NUMBER."""
    given = {flag(name): value for name, value in values.items() if value not in (None, False)}
    for pair in combinations(["NUMBER", *given] if number else given, 2):
        if not any(usage.issuperset(pair) for usage in _USAGES):
            raise click.UsageError(f"{listed(pair)} cannot be used together. Choose one.")
    if "--delete" in given and not number:
        raise click.UsageError("--delete needs the NUMBER of a lesson, from `--list`.")
    form = "json" if "--json" in given else "csv" if "--csv" in given else "text"
    with closing(Store(data_folder(), patient=True)) as store:
        try:
            if "--list" in given:
                _show_list(store, form)
            elif "--class" in given:
                _show_record(store, str(given["--class"]), form)
            elif "--delete" in given:
                _delete(store, report_of(store, lesson_numbered(store, number).match.id))
            else:
                lesson = report_of(store, lesson_numbered(store, number).match.id)
                _show_lesson(lesson, "--grid" in given, given.get("--pupil"), form)
        finally:
            for warning in store.take_warnings():
                output.warn(warning)


def _show_list(store: Store, form: str) -> None:
    if form == "json":
        output.print_json(report_json.lesson_list(store))
    elif form == "csv":
        # Its columns are released.
        _print_csv([tables.lesson_list(store).without("Class", "State")])
    elif (table := tables.lesson_list(store)).rows:
        output.print_table(table.headings, table.rows)
    else:
        print(NONE_YET)


def _show_record(store: Store, name: str, form: str) -> None:
    record = record_of(store, name)
    if form == "json":
        output.print_json(report_json.record(record))
    elif form == "csv":
        _print_csv(tables.record_tables(record))
    else:
        heading = f"Class {record.name}: {count(len(record.lessons), 'lesson')}"
        _print_text(heading, tables.record_tables(record))


def _show_lesson(lesson: Report, as_grid: bool, pupil: object, form: str) -> None:
    players = lesson.players if pupil is None else (lesson.player(str(pupil)),)
    if as_grid:
        shown = [tables.grid(lesson, players)]
    elif pupil is not None:
        shown = [tables.one_player(lesson, players[0])]
    else:
        shown = tables.csv_blocks(lesson) if form == "csv" else tables.overview(lesson)
    if form == "json":
        output.print_json(report_json.lesson(lesson._replace(players=players)))
    elif form == "csv":
        _print_csv(shown)
    else:
        _print_text(lesson.heading + ("" if lesson.is_ended else " (not finished)"), shown)
        if pupil is None:
            say(lesson.verdict, lesson.reason)


def _delete(store: Store, lesson: Report) -> None:
    if not store.claim(lesson.id):
        raise HangmanError(f"Lesson {lesson.number} is being played. End it or quit it first.")
    pupils = len(lesson.players) if lesson.player_noun == "Pupil" else 0
    if at_terminal():
        say(lesson.heading)
        what = f"it for good, with the results of {count(pupils, 'pupil')}" if pupils else "it"
        if not click.confirm(f"Delete {what}?"):
            say("Nothing was deleted.")
            return
    store.delete_match(lesson.id)
    # Closing waits for another program that is holding the file.
    store.close()
    with closing(Store(data_folder())) as afresh:
        if afresh.match(lesson.id):
            raise HangmanError(f"Nothing was deleted. {' '.join(store.take_warnings())}")
    printed_sheet().unlink(missing_ok=True)
    say(f"Deleted lesson {lesson.number}: {lesson.title}, {lesson.when}.")
    if pupils and (aside := list(map(str, files_set_aside()))):
        output.warn(
            f"Pupils' names may remain in damaged data that was set aside. Delete {listed(aside)} "
            "to remove them."
        )


def _print_text(heading: str, shown: Sequence[Table]) -> None:
    say(f"{heading}\n")
    for table in shown:
        for part in _parts(table, shutil.get_terminal_size().columns):
            output.print_table(part.headings, part.rows)
        say(table.note and f"{table.note}\n")


def _parts(table: Table, room: int) -> Iterator[Table]:
    """A table with a column for each word or lesson goes on below, with its first column again."""
    columns = zip(table.headings, *table.rows, strict=True)
    widths = [max(cell_len(str(cell)) for cell in each) + _BETWEEN_COLUMNS for each in columns]
    kept = [0]
    for column in range(1, len(widths)):
        if table.can_be_split and kept[1:] and sum(widths[n] for n in (*kept, column)) > room:
            yield table.columns(kept)
            kept = [0]
        kept.append(column)
    yield table.columns(kept)


def _print_csv(shown: Sequence[Table]) -> None:
    """With the byte-order mark by which Excel knows UTF-8, and an empty row between tables."""
    text = io.StringIO()
    # Quoted text also keeps a semicolon from starting a cell, where that is Excel's separator.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for table in shown:
        if text.tell():
            writer.writerow([])
        writer.writerows([_inert(cell) for cell in row] for row in (table.headings, *table.rows))
    sys.stdout.flush()
    sys.stdout.buffer.write(text.getvalue().encode("utf-8-sig", errors="replace"))


def _inert(cell: object) -> object:
    """An apostrophe keeps a cell from being a formula, at its start or after a semicolon."""
    if isinstance(cell, int | float):
        return cell
    parts = printable(str(cell)).replace("\n", " ").split(";")
    return ";".join(f"'{p}" if p.lstrip(' "').startswith(_FORMULA_STARTS) else p for p in parts)
