"""`hangman words`: list, inspect, add and remove word lists."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from hangman_textual.cli.output import print_json, report_list, warn
from hangman_textual.core.languages import LANGUAGES
from hangman_textual.play.feedback import list_summary
from hangman_textual.storage.folder import lists_folder
from hangman_textual.words.builtin import pack_names
from hangman_textual.words.library import Library
from hangman_textual.words.model import ListError, WordList
from hangman_textual.words.reader import read_file, read_stream, with_language

# Rich lays out a few thousand rows a second, so longer lists get plain columns.
_MOST_RICH_ROWS = 500
_WIDEST_PLAIN_COLUMN = 30
_STANDARD_INPUT = "standard input"

_json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
_language_option = click.option(
    "--lang", "language", metavar="CODE", help="The words' language, such as es. Sets the keyboard."
)
_encoding_option = click.option(
    "--encoding", metavar="NAME", help="The file's encoding, such as cp1252. Usually detected."
)


@click.group()
def words() -> None:
    """List, inspect, add and remove word lists.

    A list is a text, CSV, Excel, Quizlet, Anki or KHangMan file.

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
    library, built_in = Library(lists_folder()), pack_names()
    lists = []
    for name in library.names():
        try:
            lists.append(library.load(name))
        except ListError as error:
            warn(str(error))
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
    _print_table(("Name", "Language", "Words", "Title"), rows)


@words.command()
@click.argument("source", metavar="PACK|FILE|-")
@_json_option
@_language_option
@_encoding_option
def show(source: str, as_json: bool, language: str | None, encoding: str | None) -> None:
    """Show a list's words and clues, and any line that was skipped."""
    library = Library(lists_folder())
    if source == "-" or library.means_a_file(source):
        word_list = _read(source, language, encoding)
    else:
        word_list = library.load(source)
        if encoding is not None:
            raise click.UsageError("--encoding is for a file, not for a pack or a saved list.")
        if language is not None:
            word_list = with_language(word_list, language)
    report_list(word_list)
    if as_json:
        details = {
            "entries": [{"word": word, "clue": clue} for word, clue in word_list.entries],
            "skipped": [skipped._asdict() for skipped in word_list.skipped],
            "warnings": word_list.warnings,
        }
        print_json(_summary(word_list) | details)
        return
    click.echo(f"{word_list.title}: {list_summary(word_list)}")
    _print_table(("Word", "Clue"), [(word, clue or "") for word, clue in word_list.entries])


@words.command()
@click.argument("source", metavar="FILE|-")
@click.option("--name", metavar="NAME", help="What to call the list. Default: the file's name.")
@click.option("--replace", is_flag=True, help="Overwrite your list of the same name.")
@_language_option
@_encoding_option
def add(
    source: str, name: str | None, replace: bool, language: str | None, encoding: str | None
) -> None:
    """Keep a copy of a list, to play by name."""
    word_list = _read(source, language, encoding)
    report_list(word_list)
    if name is None and source == "-":
        name = "my words" if word_list.title == _STANDARD_INPUT else word_list.title
    saved = Library(lists_folder()).add(word_list, name, replace=replace)
    click.echo(f'Added "{saved.name}": {list_summary(saved)}.')
    click.echo(f"Play it with: hangman --pack {_shell_word(saved.name)}")


@words.command()
@click.argument("name")
def remove(name: str) -> None:
    """Delete one of your own lists. The file it came from is left alone."""
    click.echo(f'Removed "{Library(lists_folder()).remove(name)}".')


def _read(source: str, language: str | None, encoding: str | None) -> WordList:
    if source != "-":
        return read_file(Path(source), language=language, encoding=encoding)
    if not sys.stdin:
        raise ListError("Standard input is closed. Pipe a list in, or name a file.")
    if sys.stdin.isatty():
        end = "Ctrl+Z and Enter" if os.name == "nt" else "Ctrl+D"
        click.echo(f"Type or paste the list, then press {end} on an empty line.", err=True)
    return read_stream(sys.stdin.buffer, _STANDARD_INPUT, language=language, encoding=encoding)


def _summary(word_list: WordList) -> dict[str, object]:
    return {
        "name": word_list.name,
        "title": word_list.title,
        "language": word_list.language,
        "count": len(word_list.entries),
    }


def _shell_word(name: str) -> str:
    import shlex

    # Double quotes work in every shell, Windows' too, unless one of these is inside.
    if set(name).isdisjoint('"$`\\!') and shlex.quote(name) != name:
        return f'"{name}"'
    return shlex.quote(name)


def _print_table(headers: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    if len(rows) > _MOST_RICH_ROWS:
        width = min(max(len(row[0]) for row in rows), _WIDEST_PLAIN_COLUMN)
        lines = ("  ".join([first.ljust(width), *rest]) for first, *rest in [headers, *rows])
        click.echo("\n".join(map(str.rstrip, lines)))
        return
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for header in headers:
        table.add_column(header, justify="right" if header == "Words" else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(Text, row))
    Console().print(table)
