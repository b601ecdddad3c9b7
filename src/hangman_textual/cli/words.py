"""`hangman words`: list, inspect, add, edit and remove word lists."""

import os
import shlex
import sys
from collections.abc import Mapping
from operator import attrgetter
from pathlib import Path
from typing import Any

import click

from hangman_textual.cli.output import print_json, print_table, report_list, warn
from hangman_textual.cli.question import asking
from hangman_textual.cli.reading import ReadingCommand, corrections_from, flag, reading_options
from hangman_textual.core.languages import LANGUAGES
from hangman_textual.play.rounds.feedback import list_summary
from hangman_textual.storage.folder import lists_folder
from hangman_textual.words.library import Library
from hangman_textual.words.model import ListError, WordList
from hangman_textual.words.question import Ask, ListSource
from hangman_textual.words.reader import with_language
from hangman_textual.words.reader.opening import drain
from hangman_textual.words.request import ListRequest

_ENTRY_FIELDS = ("word", "clue", "note", "group", "also")
_STANDARD_INPUT = "standard input"

_json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
_group_option = click.option("--group", metavar="NAME", help="Only this week, unit or topic.")


@click.group()
def words() -> None:
    """List, inspect, add, edit and remove word lists.

    A list is a text, CSV, spreadsheet, Word, Quizlet, Anki, JSON or KHangMan file.

    \b
    Examples:
      hangman words show spellings.xlsx
      hangman words add spellings.xlsx --name "Week 3"
      hangman --pack "Week 3"
    """


@words.command("list")
@_json_option
def list_lists(as_json: bool) -> None:
    """Show the built-in packs and your own lists."""
    library = Library(lists_folder())
    lists = []
    for name in library.names():
        try:
            lists.append(library.load(name))
        except ListError as error:
            warn(str(error))
    built_in = {each.name for each in lists if library.pack_for(each.name)}
    if as_json:
        print_json([_summary(each) | {"built_in": each.name in built_in} for each in lists])
        return
    rows = [
        (
            each.name,
            LANGUAGES[each.language].name,
            f"{len(each.entries):,}",
            each.title if each.name in built_in else "(your list)",
        )
        for each in lists
    ]
    print_table(("Name", "Language", "Words", "Title"), rows)


@words.command(cls=ReadingCommand)
@click.argument("source", metavar="PACK|FILE|-")
@_group_option
@_json_option
@reading_options
def show(source: str, group: str | None, as_json: bool, **reading: Any) -> None:
    """Show how a list is read: its words, clues and groups, and any line that was skipped."""
    library = Library(lists_folder())
    if source == "-" or library.means_a_file(source):
        word_list, group = _read(source, group, reading, ask=None)
    else:
        word_list = library.load(source)
        for name, value in reading.items():
            if name != "lang" and value is not None:
                raise click.UsageError(
                    f"{flag(name)} is for a file, not for a pack or a saved list."
                )
        if reading["lang"] is not None:
            word_list = with_language(word_list, reading["lang"])
    how, groups = word_list.description, word_list.groups
    if group is not None:
        word_list = word_list.only(group)
    report_list(word_list)
    entries = word_list.entries
    if as_json:
        details = {
            "reading": how or None,
            "trimmed": word_list.trimmed,
            "groups": groups,
            "entries": [
                {field: getattr(entry, field) for field in _ENTRY_FIELDS} for entry in entries
            ],
            "other_readings": [
                {"reading": other.description, "options": other.options}
                for other in word_list.other_readings
            ],
            "skipped": [skipped._asdict() for skipped in word_list.skipped],
            "warnings": word_list.warnings,
        }
        print_json(_summary(word_list) | details)
        return
    click.echo(f"{word_list.title}: {list_summary(word_list)}")
    if how:
        click.echo(how)
    fields = ["word", "clue"]
    fields += [field for field in ("note", "group") if any(map(attrgetter(field), entries))]
    rows = [[getattr(entry, field) or "" for field in fields] for entry in entries]
    print_table([field.title() for field in fields], rows)


@words.command(cls=ReadingCommand)
@click.argument("source", metavar="FILE|-")
@click.option("--name", metavar="NAME", help="What to call the list. Default: the file's name.")
@click.option("--replace", is_flag=True, help="Overwrite your list of the same name.")
@_group_option
@reading_options
def add(source: str, name: str | None, replace: bool, group: str | None, **reading: Any) -> None:
    """Keep a copy of a list, to play by name."""
    word_list, group = _read(source, group, reading, asking())
    how = word_list.description
    if group is not None:
        word_list = word_list.only(group)
    report_list(word_list)
    if name is None and source == "-":
        name = "my words" if word_list.title == _STANDARD_INPUT else word_list.title
    saved = Library(lists_folder()).add(word_list, name, replace=replace)
    click.echo(f'Added "{saved.name}": {list_summary(saved)}.')
    if how:
        click.echo(how)
    click.echo(f"Play it with: hangman --pack {_shell_word(saved.name)}")


@words.command()
@click.argument("name")
def edit(name: str) -> None:
    """Change, add or drop the words of a list. A built-in pack is edited as a copy."""
    library = Library(lists_folder())
    if name not in library and library.means_a_file(name):
        raise ListError(
            f"Only a kept list can be edited. First: hangman words add {_shell_word(name)}"
        )
    word_list = library.load(name)
    from hangman_textual.cli import dialogs

    if saved := dialogs.edit(library, word_list):
        click.echo(f'Saved "{saved}": {list_summary(library.load(saved))}.')


@words.command()
@click.argument("name")
def remove(name: str) -> None:
    """Delete one of your own lists. The file it came from is left alone."""
    click.echo(f'Removed "{Library(lists_folder()).remove(name)}".')


def _read(
    source: str, group: str | None, reading: Mapping[str, Any], ask: Ask | None
) -> tuple[WordList, str | None]:
    """The whole list, and the group that was named or that answers its question."""
    asked = ListRequest(
        source, group, True, True, reading["lang"], reading["encoding"], corrections_from(reading)
    )
    file = _standard_input() if source == "-" else ListSource.file(Path(source), lists_folder())
    word_list, asked = file.settle(asked, ask)
    return word_list, asked.group


def _standard_input() -> ListSource:
    if not sys.stdin:
        raise ListError("Standard input is closed. Pipe a list in, or name a file.")
    if sys.stdin.isatty():
        end = "Ctrl+Z and Enter" if os.name == "nt" else "Ctrl+D"
        click.echo(f"Type or paste the list, then press {end} on an empty line.", err=True)
    return ListSource(drain(sys.stdin.buffer), _STANDARD_INPUT)


def _summary(word_list: WordList) -> dict[str, object]:
    return {
        "name": word_list.name,
        "title": word_list.title,
        "language": word_list.language,
        "count": len(word_list.entries),
    }


def _shell_word(name: str) -> str:
    # Double quotes work in every shell, Windows' too, unless one of these is inside.
    if set(name).isdisjoint('"$`\\!') and shlex.quote(name) != name:
        return f'"{name}"'
    return shlex.quote(name)
