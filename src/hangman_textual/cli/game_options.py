"""Turns click's parameters into the options of a game."""

from collections.abc import Mapping
from typing import Any

import click

from hangman_textual.cli.reading import corrections_from, flag
from hangman_textual.core import HangmanError
from hangman_textual.play.lessons.teams import parse_teams
from hangman_textual.play.names import tidy_name
from hangman_textual.play.options import Options


def options_from(values: Mapping[str, Any]) -> Options:
    """The game's options among a command's parameters. Raises UsageError for a bad one."""
    names = (*Options._fields, "pack", "group", "encoding")
    given = {name: values[name] for name in names if values.get(name) is not None}
    if "day" in given:
        given["day"] = given["day"].date()
    for name, parse in (("teams", parse_teams), ("class_", tidy_name)):
        if name in given:
            try:
                given[name] = parse(given[name])
            except HangmanError as error:
                raise click.UsageError(f"{flag(name)}: {error}") from None
    return Options.from_flags(**given, corrections=corrections_from(values))
