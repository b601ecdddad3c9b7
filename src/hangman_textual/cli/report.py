"""`hangman report`: shows, saves, renames in or deletes the results of lessons."""

import shutil
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import combinations
from pathlib import Path
from typing import Any

import click
from rich.cells import cell_len

from hangman_textual.cli import output, report_csv, report_json
from hangman_textual.cli.lines import at_terminal, say
from hangman_textual.cli.reading import flag
from hangman_textual.cli.replacing import confirm_replacing
from hangman_textual.cli.who_plays import chosen_player
from hangman_textual.core import HangmanError
from hangman_textual.play.wording import count, listed
from hangman_textual.storage.store import Store
from hangman_textual.teaching import lesson_files, renaming, tables, workbook
from hangman_textual.teaching.record import Record, record_of
from hangman_textual.teaching.report import NONE_YET, Report, report_numbered
from hangman_textual.teaching.tables import Table

# The sets of options that can be used together.
_USAGES = (
    {"NUMBER", "--grid", "--pupil", "--json"},
    {"NUMBER", "--grid", "--pupil", "--csv"},
    {"NUMBER", "--output"},
    {"NUMBER", "--rename"},
    {"NUMBER", "--delete"},
    {"--list", "--json"},
    {"--list", "--csv"},
    {"--class", "--json"},
    {"--class", "--csv"},
    {"--class", "--output"},
    {"--class", "--rename"},
)
_BETWEEN_COLUMNS = 3

# The value of each option that was given, by its flag.
_Given = dict[str, Any]


@click.command()
@click.argument("number", type=click.IntRange(1), required=False)
@click.option("--grid", is_flag=True, help="Show each pupil's or team's mark for each word.")
@click.option("--pupil", metavar="NAME", help="Show one pupil's words, and what they typed.")
@click.option("--class", "class_", metavar="NAME", help="Show a class's record over the weeks.")
@click.option("--list", is_flag=True, help="List the lessons, with their numbers.")
@click.option(
    "--output",
    metavar="FILE.xlsx",
    type=click.Path(path_type=Path, readable=False),
    help="Save the marks as a spreadsheet.",
)
@click.option("--json", is_flag=True, help="Print JSON instead of tables.")
@click.option("--csv", is_flag=True, help="Print CSV instead of tables.")
@click.option(
    "--rename", metavar="OLD NEW", nargs=2, help="Rename a pupil in lesson NUMBER, or in a --class."
)
@click.option("--delete", is_flag=True, help="Delete lesson NUMBER, with its pupils' names.")
@click.option("--player", metavar="NAME", help="Whose lessons, from `hangman players`.")
def report(number: int | None, player: str | None, **values: object) -> None:
    """Show a lesson's results, hardest word first: the latest, or lesson NUMBER."""
    given: _Given = {"NUMBER": number} if number else {}
    given |= {flag(name): value for name, value in values.items() if value not in (None, False)}
    _check_usage(given)
    with closing(Store(chosen_player(player, "Whose lessons:").folder)) as store:
        try:
            if "--list" in given:
                _list_lessons(store, given)
            elif "--class" in given:
                _handle_class(store, record_of(store, given["--class"]), given)
            else:
                _handle_lesson(store, report_numbered(store, number), given)
        finally:
            for warning in store.take_warnings():
                output.warn(warning)


def _check_usage(given: _Given) -> None:
    """Raises click.UsageError, which names the options that cannot work as they were given."""
    for pair in combinations(given, 2):
        if not any(usage.issuperset(pair) for usage in _USAGES):
            raise click.UsageError(f"{listed(pair)} cannot be used together. Choose one.")
    if "--delete" in given and "NUMBER" not in given:
        raise click.UsageError("--delete needs the NUMBER of a lesson, from `--list`.")
    if "--rename" in given and "NUMBER" not in given and "--class" not in given:
        raise click.UsageError("--rename needs the NUMBER of a lesson, or --class NAME.")
    if "--output" in given and given["--output"].suffix.lower() != ".xlsx":
        raise click.UsageError("--output takes a name such as marks.xlsx. For CSV, use --csv.")


def _list_lessons(store: Store, given: _Given) -> None:
    if "--json" in given:
        output.print_json(report_json.lesson_list(store))
    elif "--csv" in given:
        report_csv.print_csv(report_csv.lesson_list(store))
    elif (table := tables.lesson_list(store)).rows:
        output.print_table(table.headings, table.rows)
    else:
        say(NONE_YET)


def _handle_class(store: Store, record: Record, given: _Given) -> None:
    """Does what the options ask with a class's record."""
    if "--rename" in given:
        say(renaming.rename_in_class(store, record, *given["--rename"]))
    elif "--output" in given:
        confirm_replacing(given["--output"])
        path = lesson_files.save(store, workbook.class_workbook(record), given["--output"])
        say(f"Saved {path}")
    elif "--json" in given:
        output.print_json(report_json.record(record))
    elif "--csv" in given:
        report_csv.print_csv(report_csv.record(record))
    else:
        heading = f"Class {record.name}: {count(len(record.lessons), 'lesson')}"
        _print_tables(heading, tables.record_tables(record))


def _handle_lesson(store: Store, lesson: Report, given: _Given) -> None:
    """Does what the options ask with one lesson."""
    if "--delete" in given:
        _delete(store, lesson)
    elif "--rename" in given:
        say(renaming.rename_in_lesson(store, lesson, *given["--rename"]))
    elif "--output" in given:
        confirm_replacing(given["--output"])
        path = lesson_files.save(store, workbook.lesson_workbook(lesson), given["--output"])
        say(f"Saved {path}")
    else:
        _show_lesson(lesson, given)


def _show_lesson(lesson: Report, given: _Given) -> None:
    """Prints the lesson's overview, its grid or one pupil, as text, JSON or CSV."""
    pupil = lesson.player(given["--pupil"]) if "--pupil" in given else None
    players = [pupil] if pupil else lesson.players
    if "--json" in given:
        output.print_json(report_json.lesson(lesson, players))
    elif "--csv" in given:
        if "--grid" in given:
            blocks = report_csv.grid(lesson, players)
        else:
            blocks = report_csv.one_player(pupil) if pupil else report_csv.lesson(lesson)
        report_csv.print_csv(blocks)
    else:
        if "--grid" in given:
            shown = [tables.grid(lesson, players)]
        else:
            shown = [tables.one_player(lesson, pupil)] if pupil else tables.overview(lesson)
        _print_tables(lesson.heading + ("" if lesson.is_ended else " (not finished)"), shown)
        if not pupil:
            say(*lesson.result_lines)


def _delete(store: Store, lesson: Report) -> None:
    """Deletes the lesson, after asking at a terminal, and says where names may remain."""
    if not store.claim(lesson.id):
        raise HangmanError(f"Lesson {lesson.number} is being played. End it or quit it first.")
    pupils = len(lesson.players) if lesson.is_served else 0
    if at_terminal():
        say(lesson.heading)
        what = f"it for good, with the results of {count(pupils, 'pupil')}" if pupils else "it"
        if not click.confirm(f"Delete {what}?"):
            say("Nothing was deleted.")
            return
    files = lesson_files.saved_from(store, lesson.id)
    store.delete_match(lesson.id)
    lesson_files.forget(store, lesson.id)
    # Closing writes the change, even if it must wait for another program. Reopening confirms it.
    store.close()
    with closing(Store(store.folder)) as afresh:
        if afresh.match(lesson.id):
            raise HangmanError(f"Nothing was deleted. {' '.join(store.take_warnings())}")
    say(f"Deleted lesson {lesson.number}: {lesson.title}, {lesson.when}.")
    if pupils and (set_aside := [str(path) for path in store.files_set_aside()]):
        output.warn(
            "Pupils' names may remain in damaged data that was set aside. "
            f"Delete {listed(set_aside)} to remove them."
        )
    if files:
        offer_to_delete(files)


def offer_to_delete(files: Sequence[Path]) -> None:
    """Names the files that were saved from a deleted lesson. At a terminal, asks to delete them."""
    say(lesson_files.warning_about_names(files))
    them = "it" if len(files) == 1 else "them"
    if at_terminal() and click.confirm(f"Delete {them} too?"):
        lesson_files.delete(files)
        say(f"Deleted {count(len(files), 'file')}.")


def _print_tables(heading: str, shown: Sequence[Table]) -> None:
    width = shutil.get_terminal_size().columns
    say(f"{heading}\n")
    for table in shown:
        for part in _split_to_fit(table, width):
            output.print_table(part.headings, part.rows)
        if table.note:
            say(*(textwrap.fill(line, width) for line in table.note.splitlines()))
            print()


def _split_to_fit(table: Table, room: int) -> Iterator[Table]:
    """The table in parts that are at most `room` cells wide, each with the first column again.

    A table that cannot be split is given whole.
    """
    columns = zip(table.headings, *table.rows, strict=True)
    widths = [max(cell_len(str(cell)) for cell in each) + _BETWEEN_COLUMNS for each in columns]
    kept = [0]
    for column in range(1, len(widths)):
        is_too_wide = sum(widths[n] for n in (*kept, column)) > room
        if table.can_be_split and is_too_wide and len(kept) > 1:
            yield table.columns(kept)
            kept = [0]
        kept.append(column)
    yield table.columns(kept)
