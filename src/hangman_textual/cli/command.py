"""The `hangman` group: its options, its subcommands and its exit statuses."""

from importlib import import_module
from pathlib import Path
from typing import Any

import click

from hangman_textual import __version__
from hangman_textual.cli import output
from hangman_textual.core import MAX_LIVES, RULES, HangmanError
from hangman_textual.play.options import ARTS, LEVELS, MODE_NAMES

_SUBCOMMANDS = ("solve", "stats", "words")
_EXAMPLES = """\b
Examples:
  hangman                                   play, or go on where you left off
  hangman --pack space --level easy         a built-in pack
  hangman --words week3.xlsx --art snowman  your own list, and no gallows
  hangman --mode duel                       two players at one keyboard
  hangman --plain                           lines of text, for screen readers
  hangman solve _a__le --missed ts          ask the solver
"""


class _LazyGroup(click.Group):
    """Imports a subcommand only when it is used, which keeps it out of the game's start."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_SUBCOMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _SUBCOMMANDS:
            if "." in cmd_name:
                ctx.fail(f"To play a file, use: hangman --words {cmd_name}")
            return None
        command: click.Command = getattr(import_module(f"{__package__}.{cmd_name}"), cmd_name)
        return command


@click.group(
    cls=_LazyGroup,
    invoke_without_command=True,
    epilog=_EXAMPLES,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option("--secret", metavar="TEXT", help="Play this word or phrase.")
@click.option("--pack", metavar="NAME", help="Play a pack or a list from `hangman words list`.")
@click.option(
    "--words", metavar="FILE", type=click.Path(path_type=Path, readable=False), help="Play a file."
)
@click.option("--mode", type=click.Choice(MODE_NAMES), help="How to play.")
@click.option("--level", type=click.Choice(LEVELS), help="Draw only words this hard.")
@click.option("--rules", type=click.Choice(list(RULES)), help="_ and 6 lives, or * and 7.")
@click.option("--lives", metavar="N", type=click.IntRange(1, MAX_LIVES), help="Lives in a round.")
@click.option("--art", type=click.Choice(ARTS), help="The drawing.")
@click.option("--seed", metavar="N", type=int, help="Draw the same words every time.")
@click.option("--plain", is_flag=True, default=None, help="Play in plain lines of text.")
@click.option("--lang", metavar="CODE", help="The language of the words, such as es.")
@click.option("--encoding", metavar="NAME", help="The encoding of the --words file.")
@click.version_option(__version__, message="hangman %(version)s")
@click.pass_context
def hangman(context: click.Context, /, **values: Any) -> int | None:
    """Guess the word, a letter at a time, by mouse or keyboard."""
    given = {name: value for name, value in values.items() if value is not None}
    if context.invoked_subcommand is None:
        from hangman_textual.cli.launch import launch

        context.exit(launch(given))
    if given:
        raise click.UsageError(
            f"--{next(iter(given))} before `{context.invoked_subcommand}` is an option of the "
            "game. Put a command's own options after its name."
        )
    return None


def run(arguments: list[str]) -> int:
    try:
        return int(hangman.main(arguments, prog_name="hangman", standalone_mode=False) or 0)
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return 2
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "hangman"
        output.error(f"{error.format_message()}\nSee `{command} --help`.")
        return 2
    except (HangmanError, click.ClickException) as error:
        output.error(str(error))
        return 1
    except click.Abort:
        return 130
