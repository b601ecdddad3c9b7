"""The `hangman` group: its options, its subcommands and its exit statuses."""

from importlib import import_module
from pathlib import Path
from typing import Any

import click

from hangman_textual import __version__
from hangman_textual.cli import INTERRUPTED_STATUS, output
from hangman_textual.cli.game_options import options_from
from hangman_textual.cli.reading import ReadingGroup, flag, reading_options
from hangman_textual.core import MAX_LIVES, RULES, HangmanError
from hangman_textual.core.validation import printable
from hangman_textual.play.options import ARTS, LEVELS, MODE_NAMES, OptionsError
from hangman_textual.storage.folder import data_folder
from hangman_textual.storage.privacy import protect

_SUBCOMMANDS = ("challenge", "players", "print", "report", "serve", "solve", "stats", "words")
_MODES = f"How to play: {', '.join(MODE_NAMES)}."
_EXAMPLES = """\b
Examples:
  hangman                                  play, or go on where you left off
  hangman --mode daily                     five words with a secret theme
  hangman --mode run                       how far can you get?
  hangman --pack space --level easy        a built-in pack
  hangman --words term.xlsx --group "Week 3" --mode lesson --teams Red,Blue
  hangman --pack spanish --mode practice --new 10
  hangman --plain                          lines of text, for screen readers
"""


def _with_whole_code(arguments: list[str]) -> list[str]:
    """The arguments, with a challenge code joined up again if pasted spaces have split it."""
    if "--challenge" not in arguments:
        return arguments
    start = end = arguments.index("--challenge") + 1
    while end < len(arguments) and not arguments[end].startswith("-"):
        end += 1
    if end == start:
        return arguments
    return [*arguments[:start], "".join(arguments[start:end]), *arguments[end:]]


class _LazyGroup(ReadingGroup):
    """Imports a subcommand only when it is used, which keeps it out of the game's start."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, _with_whole_code(args))

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        super().format_epilog(ctx, formatter)
        formatter.write("\nTo back up your lists and progress, or move them to a new computer,\n")
        formatter.write(f"copy this folder: {printable(str(data_folder()))}\n")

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
@click.option("--mode", type=click.Choice(MODE_NAMES), metavar="NAME", help=_MODES)
@click.option("--pack", metavar="NAME", help="Play a pack or a list from `hangman words list`.")
@click.option(
    "--words", metavar="FILE", type=click.Path(path_type=Path, readable=False), help="Play a file."
)
@click.option("--group", metavar="NAME", help="Play one week, unit or topic of the list.")
@click.option("--level", type=click.Choice(LEVELS), help="Play only words this hard.")
@click.option("--secret", metavar="TEXT", help="Play this word or phrase.")
@click.option("--challenge", metavar="CODE", help="Play the word that a friend sent.")
@click.option(
    "--day", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD", help="Play an earlier daily."
)
@click.option("--teams", metavar="NAME,NAME...", help="Two to six teams, for a lesson.")
@click.option("--spell", is_flag=True, default=None, help="Make the lesson a spelling test.")
@click.option("--class", "class_", metavar="NAME", help="The class that has the lesson.")
@click.option("--new", metavar="N", type=click.IntRange(1), help="Bring N new words into practice.")
@click.option("--all", is_flag=True, default=None, help="Practise the whole list now, due or not.")
@click.option("--art", type=click.Choice(ARTS), help="The drawing.")
@click.option("--lives", metavar="N", type=click.IntRange(1, MAX_LIVES), help="Lives in a round.")
@click.option("--rules", type=click.Choice(list(RULES)), help="_ and 6 lives, or * and 7.")
@click.option("--seed", metavar="N", type=int, help="Deal the same words every time.")
@click.option("--player", metavar="NAME", help="Who is playing, from `hangman players`.")
@click.option("--plain", is_flag=True, default=None, help="Play in plain lines of text.")
@reading_options
@click.version_option(__version__, message="hangman %(version)s")
@click.pass_context
def hangman(context: click.Context, /, **values: Any) -> int | None:
    """Guess the word, a letter at a time, by mouse or keyboard."""
    given = {name: value for name, value in values.items() if value is not None}
    if context.invoked_subcommand is None:
        from hangman_textual.cli.launch import launch

        if "plain" in given and "art" in given:
            raise click.UsageError(
                "--art and --plain cannot be used together: plain mode has no art."
            )
        player = given.pop("player", None)
        context.exit(launch(options_from(given), "plain" in given, player))
    if given:
        raise click.UsageError(
            f"{flag(next(iter(given)))} before `{context.invoked_subcommand}` is an option of the "
            "game. Put a command's own options after its name."
        )
    # Makes the data folder private, even for a command that opens no store.
    protect(data_folder())
    return None


def run(arguments: list[str]) -> int:
    """Runs the command, and gives its exit status: 1 for an error, and 2 for wrong usage."""
    try:
        # click's own `main` is not used, because it gives the status 1 for a closed pipe.
        with hangman.make_context("hangman", arguments) as context:
            return int(hangman.invoke(context) or 0)
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return 2
    except OptionsError as error:
        output.error(f"{error}\nSee `hangman --help`.")
        return 2
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "hangman"
        output.error(f"{error.format_message()}\nSee `{command} --help`.")
        return 2
    except (HangmanError, click.ClickException) as error:
        output.error(str(error))
        return 1
    except click.Abort:
        return INTERRUPTED_STATUS
