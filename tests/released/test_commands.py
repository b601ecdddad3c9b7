"""Every command and flag of a release is still there."""

from pathlib import Path

import click
import pytest

from hangman_textual.cli.command import hangman

RELEASED = [
    line
    for release in sorted(Path(__file__).parent.glob("*.commands"))
    for line in release.read_text("utf-8").splitlines()
    if not line.startswith("#")
]


@pytest.mark.parametrize("line", RELEASED, ids=lambda line: line.split(" -")[0])
def test_a_command_is_there_and_takes_its_flags(line):
    flags = {word for word in line.split() if word.startswith("-")}
    command = hangman
    for name in line.split()[1:]:
        if name not in flags:
            command = command.get_command(click.Context(command), name)
    assert flags <= {flag for each in command.params for flag in each.opts + each.secondary_opts}
