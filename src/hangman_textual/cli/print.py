"""`hangman print`: makes a worksheet of a list, or of each pupil's words to practise."""

import sys
from contextlib import closing
from pathlib import Path
from typing import Any

import click

from hangman_textual.cli.game_options import options_from
from hangman_textual.cli.lines import say
from hangman_textual.cli.output import warn
from hangman_textual.cli.preparing import prepare_list
from hangman_textual.cli.reading import ReadingCommand, flag, reading_options
from hangman_textual.cli.who_plays import chosen_player
from hangman_textual.play.players import Household
from hangman_textual.storage.folder import data_folder
from hangman_textual.storage.store import Store
from hangman_textual.teaching import lesson_files, paper
from hangman_textual.teaching.report import report_numbered

_PATH = click.Path(path_type=Path, readable=False)


@click.command(cls=ReadingCommand)
@click.option("--pack", metavar="NAME", help="Print a pack or a list from `hangman words list`.")
@click.option("--words", metavar="FILE", type=_PATH, help="Print a file's words.")
@click.option("--group", metavar="NAME", help="Print one week, unit or topic of it.")
@click.option(
    "--report",
    metavar="NUMBER",
    type=click.IntRange(1),
    help="Print a page for each pupil of that lesson, with their words to practise.",
)
@click.option(
    "--sheet",
    type=click.Choice(list(paper.SHEETS)),
    help="Usually clues, but spelling if there are none or for a spelling test.",
)
@click.option("--output", metavar="FILE", type=_PATH, help="Save it here, and open no browser.")
@click.option("--player", metavar="NAME", help="Whose lesson, from `hangman players`.")
@reading_options
def print(
    report: int | None, sheet: str | None, output: Path | None, player: str | None, **values: Any
) -> None:
    """Make a worksheet, to print from a browser."""
    given = {name: value for name, value in values.items() if value is not None}
    if report and given:
        raise click.UsageError(f"{flag(next(iter(given)))} and --report cannot be used together.")
    if not (report or "pack" in given or "words" in given):
        raise click.UsageError("Say what to print: --pack NAME, --words FILE or --report NUMBER.")
    if output and output.suffix.lower() not in ("", ".html", ".htm"):
        raise click.UsageError("--output takes a name such as sheet.html. A browser makes the PDF.")
    if output and "words" in given and output.resolve() == given["words"].resolve():
        raise click.UsageError("--output would replace the list that --words names.")
    # The lists are shared, so only a lesson's sheet needs to ask.
    if report or player is not None:
        folder = chosen_player(player, "Whose lesson:").folder
    else:
        folder = Household(data_folder()).first.folder
    with closing(Store(folder)) as store:
        if report:
            document = paper.report_sheet(report_numbered(store, report), sheet)
        else:
            _, lists = prepare_list(options_from(given), data_folder())
            document = paper.list_sheet(lists, sheet)
        if output:
            lesson_files.save(store, document, output)
            say(f"Saved {output}. Open it in a browser to print it.")
        elif sys.stdout.isatty():
            say(paper.open_in_browser(lesson_files.save(store, document)))
        else:
            sys.stdout.buffer.write(document.content)
    for warning in store.take_warnings():
        warn(warning)
