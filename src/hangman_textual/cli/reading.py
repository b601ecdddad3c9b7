"""The options that say how to read a list, for every command that takes a file."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import click

from hangman_textual.words.request import Corrections

_Command = TypeVar("_Command", bound=Callable[..., Any])

# Each option's name, what follows it (None for a flag), and its help.
_OPTIONS = (
    ("lang", "CODE", "The words' language, such as es. Picks their side and the keyboard."),
    ("encoding", "NAME", "The file's encoding, such as cp1252."),
    ("separator", "X", "What divides a line: such as tab, comma, ' - ', newline or none."),
    ("word_column", "C", "The column of words: its number from 1, or its header."),
    ("clue_column", "C", "The column of clues, or none."),
    ("group_column", "C", "The column of weeks, units or topics, or none."),
    ("swap", None, "Play the clues, with the words as their clues."),
    ("all_words", None, "Every cell is a word, and none is a clue."),
    ("as_written", None, "Keep plurals, genders and other forms in the word."),
)
READING_NAMES = tuple(name for name, _, _ in _OPTIONS)


def flag(name: str) -> str:
    """A parameter's name as it is typed: `--word-column` for `word_column`."""
    return "--" + name.rstrip("_").replace("_", "-")


def reading_options(command: _Command) -> _Command:
    """Adds the parameters in READING_NAMES. Each is None unless it is given."""
    for name, metavar, text in reversed(_OPTIONS):
        add = click.option(
            flag(name), metavar=metavar, is_flag=not metavar, default=None, help=text
        )
        command = add(command)
    return command


def corrections_from(values: Mapping[str, Any]) -> Corrections:
    """Gives the corrections among a command's parameters. Raises UsageError if they conflict."""
    given = {name: values[name] for name in Corrections._fields if values.get(name) is not None}
    corrections = Corrections(**given)
    if conflict := corrections.conflict():
        raise click.UsageError(conflict)
    return corrections


class ReadingCommand(click.Command):
    """A command whose help lists the reading options under a heading of their own."""

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        own: list[tuple[str, str]] = []
        reading: list[tuple[str, str]] = []
        for parameter in self.get_params(ctx):
            if isinstance(parameter, click.Option) and (record := parameter.get_help_record(ctx)):
                (reading if parameter.name in READING_NAMES else own).append(record)
        with formatter.section("Options"):
            formatter.write_dl(own)
        if isinstance(self, click.Group):
            self.format_commands(ctx, formatter)
        with formatter.section("Reading a file (detected, unless you say)"):
            formatter.write_dl(reading)


class ReadingGroup(ReadingCommand, click.Group):
    """A ReadingCommand that has subcommands."""
