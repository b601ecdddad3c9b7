"""`hangman words`: list, inspect, add, edit, export, rename and remove word lists."""

import os
import shlex
import sys
from collections.abc import Mapping
from operator import attrgetter
from pathlib import Path
from typing import Any

import click

from hangman_textual.cli.checking import check_if_needed
from hangman_textual.cli.output import note, print_json, print_table, warn
from hangman_textual.cli.reading import ReadingCommand, corrections_from, flag, reading_options
from hangman_textual.cli.replacing import confirm_replacing
from hangman_textual.core.languages import LANGUAGES
from hangman_textual.core.validation import printable
from hangman_textual.play.wording import list_summary
from hangman_textual.storage.documents import write_output
from hangman_textual.storage.folder import lists_folder
from hangman_textual.words.check.check import Check
from hangman_textual.words.check.opening import open_file
from hangman_textual.words.formats.export import SUFFIXES, exported
from hangman_textual.words.library import Library
from hangman_textual.words.reader import drain, with_language
from hangman_textual.words.request import ListRequest
from hangman_textual.words.word_list import ListError, WordList

_ENTRY_FIELDS = ("word", "clue", "note", "group", "also")
_MOST_NOTES = 20
_STANDARD_INPUT = "standard input"

_json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
_group_option = click.option("--group", metavar="NAME", help="Only this week, unit or topic.")


@click.group()
def words() -> None:
    """List, inspect, add, edit, export, rename and remove word lists.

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
    """Show how a list is read: its words, clues and groups, and whatever is doubtful."""
    check = _open(source, group, reading)
    word_list = check.chosen_words()
    _print_notes_and_warnings(check)
    if as_json:
        print_json(_summary(word_list) | _details(check, word_list))
        return
    click.echo(f"{word_list.title}: {list_summary(word_list)}")
    if check.reading.description:
        click.echo(check.reading.description)
    entries = word_list.entries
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
    library = Library(lists_folder())
    check = _open_file(source, group, reading)
    if name is None and source == "-":
        title = check.word_list.title
        name = "my words" if title == _STANDARD_INPUT else title
    elif name is None:
        name = check.word_list.name
    # A name that will be refused is refused before the user spends time on the check.
    library.check_can_add(name, replace=replace)
    check = check_if_needed(check, "Add")
    word_list = check.chosen_words()
    _print_notes_and_warnings(check)
    keeps_language = check.report.is_language_guessed
    saved = library.add(word_list, name, replace=replace, keeps_language=keeps_language)
    click.echo(f'Added "{saved.name}": {list_summary(saved)}.')
    if saved.language != word_list.language:
        language = LANGUAGES[saved.language].name
        note(f"It keeps the language of the list that it replaces, {language}. --lang changes it.")
    if check.reading.description:
        click.echo(check.reading.description)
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
    report = library.examine(name)
    # Imported here, because the other commands never load Textual.
    from hangman_textual.cli import dialogs

    if saved := dialogs.edit(library, report):
        click.echo(f'Saved "{saved.word_list.name}": {list_summary(saved.word_list)}.')
        if saved.news:
            warn(saved.news)


@words.command()
@click.argument("name")
@click.option(
    "--output",
    metavar="FILE",
    required=True,
    type=click.Path(path_type=Path, readable=False),
    help="Where to save it. Its name ends in .xlsx, .csv or .txt.",
)
def export(name: str, output: Path) -> None:
    """Save a list or a pack as a spreadsheet, as CSV for Anki, or as our own text."""
    suffix = output.suffix.lower()
    if suffix not in SUFFIXES:
        raise click.UsageError("--output takes a name that ends in .xlsx, .csv or .txt.")
    library = Library(lists_folder())
    if name not in library and library.means_a_file(name):
        raise ListError(
            f"Only a kept list can be exported. First: hangman words add {_shell_word(name)}"
        )
    if output.resolve().parent == library.folder.resolve():
        raise click.UsageError("--output is in the folder of your lists. Choose another folder.")
    word_list = library.load(name)
    confirm_replacing(output)
    write_output(output, exported(word_list, suffix))
    click.echo(printable(f"Saved {output}: {list_summary(word_list)}."))


@words.command()
@click.argument("old")
@click.argument("new")
def rename(old: str, new: str) -> None:
    """Give one of your own lists another name. What you have learnt of it stays."""
    old, new = Library(lists_folder()).rename(old, new)
    click.echo(f'Renamed "{old}" to "{new}".')


@words.command()
@click.argument("name")
def remove(name: str) -> None:
    """Delete one of your own lists. The file it came from is left alone."""
    click.echo(f'Removed "{Library(lists_folder()).remove(name)}".')


def _open(source: str, group: str | None, reading: Mapping[str, Any]) -> Check:
    """Reads a pack, a kept list, a file or standard input, whichever `source` names."""
    library = Library(lists_folder())
    if source == "-" or library.means_a_file(source):
        return _open_file(source, group, reading)
    report = library.examine(source)
    for name, value in reading.items():
        if name != "lang" and value is not None:
            raise click.UsageError(f"{flag(name)} is for a file, not for a pack or a saved list.")
    if reading["lang"] is not None:
        report = report._replace(word_list=with_language(report.word_list, reading["lang"]))
    return Check.of_kept(report, group)


def _open_file(source: str, group: str | None, reading: Mapping[str, Any]) -> Check:
    """Reads a file, or standard input for `-`, as the flags in `reading` say."""
    request = ListRequest.for_file(source)._replace(
        group=group,
        language=reading["lang"],
        encoding=reading["encoding"],
        corrections=corrections_from(reading),
    )
    if source == "-":
        return Check.of(_standard_input(), _STANDARD_INPUT, request)
    return open_file(request, lists_folder())


def _standard_input() -> bytes:
    """All that is piped in, or typed."""
    if not sys.stdin:
        raise ListError("Standard input is closed. Pipe a list in, or name a file.")
    if sys.stdin.isatty():
        end = "Ctrl+Z and Enter" if os.name == "nt" else "Ctrl+D"
        click.echo(f"Type or paste the list, then press {end} on an empty line.", err=True)
    return drain(sys.stdin.buffer)


def _print_notes_and_warnings(check: Check) -> None:
    """Prints a note for each line that was left out, and a warning for each doubt."""
    doubted = {doubt.key for doubt in check.doubts}
    skipped = [each for each in check.skipped() if each.key not in doubted]
    for each in skipped[:_MOST_NOTES]:
        note(each.message)
    if len(skipped) > _MOST_NOTES:
        note(f"and {len(skipped) - _MOST_NOTES:,} more, which `words show --json` lists.")
    for notice in check.notices():
        warn(notice)


def _details(check: Check, word_list: WordList) -> dict[str, object]:
    """The keys of `show --json` that `list --json` does not have."""
    return {
        "reading": check.reading.description or None,
        "trimmed": len(check.report.trimmed),
        "groups": check.word_list.groups,
        "entries": [
            {field: getattr(entry, field) for field in _ENTRY_FIELDS} for entry in word_list.entries
        ],
        "other_readings": [
            {"reading": other.description, "options": other.options}
            for other in check.other_readings
        ],
        "skipped": [{"line": each.line, "reason": each.sentence} for each in check.skipped()],
        "doubts": [
            {"line": doubt.line, "text": doubt.written, "reason": doubt.sentence}
            for doubt in check.doubts
        ],
        "warnings": check.warnings,
    }


def _summary(word_list: WordList) -> dict[str, object]:
    """The keys that every list has in JSON."""
    return {
        "name": word_list.name,
        "title": word_list.title,
        "language": word_list.language,
        "count": len(word_list.entries),
    }


def _shell_word(name: str) -> str:
    """Quotes a name, if it needs it, so that it can be typed in a shell."""
    # Double quotes work in every shell, Windows' too, unless one of these is inside.
    if set(name).isdisjoint('"$`\\!') and shlex.quote(name) != name:
        return f'"{name}"'
    return shlex.quote(name)
