"""`hangman serve`: a lesson for a whole class, in their browsers."""

import asyncio
import re
import socket
import sys
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from hangman_textual.cli import output
from hangman_textual.cli.game_options import options_from
from hangman_textual.cli.plain_board import PlainBoard
from hangman_textual.cli.preparing import prepare_list
from hangman_textual.cli.reading import ReadingCommand, flag, reading_options
from hangman_textual.cli.terminal import require_terminal
from hangman_textual.cli.who_plays import chosen_player
from hangman_textual.core import MAX_LIVES, HangmanError
from hangman_textual.core.validation import printable
from hangman_textual.play.context import Context
from hangman_textual.play.lessons.plan import has_same_setup, has_same_words
from hangman_textual.play.names import name_key
from hangman_textual.play.options import ARTS, Options
from hangman_textual.play.players import Household
from hangman_textual.play.setup import open_context
from hangman_textual.play.wording import count
from hangman_textual.storage.folder import data_folder
from hangman_textual.storage.records import Match
from hangman_textual.storage.store import Store, local_time
from hangman_textual.teaching.class_setup import class_on_edited_list, class_to_resume, new_class
from hangman_textual.teaching.classroom import Classroom
from hangman_textual.teaching.report import CLASS

_WEB_MODULES = ("aiohttp", "psutil", "segno")
_UNSAVED = "The latest results cannot be saved. Is the disk full? Make room, then try again?"
_EXAMPLES = """\b
Examples:
  hangman serve --words term.xlsx --group "Week 3" --class 3B --lan
  hangman serve --pack space --teams Red,Blue --lan
  hangman serve --resume
"""


@click.command(cls=ReadingCommand, epilog=_EXAMPLES)
@click.option("--pack", metavar="NAME", help="Play a pack or a list from `hangman words list`.")
@click.option(
    "--words", metavar="FILE", type=click.Path(path_type=Path, readable=False), help="Play a file."
)
@click.option("--group", metavar="NAME", help="Play one week, unit or topic of it.")
@click.option("--lan", is_flag=True, help="Let other devices on this network join.")
@click.option("--address", metavar="ADDRESS", help="The address of this computer to show.")
@click.option("--class", "class_", metavar="NAME", help="The class that has the lesson.")
@click.option("--spell", is_flag=True, default=None, help="Make the lesson a spelling test.")
@click.option("--teams", metavar="NAME,NAME...", help="Share the pupils out among these teams.")
@click.option("--lives", metavar="N", type=click.IntRange(1, MAX_LIVES), help="Lives in a round.")
@click.option("--art", type=click.Choice(ARTS), help="The drawing.")
@click.option(
    "--port", metavar="N", type=click.IntRange(0, 65535), help="Usually 8000; 0 is any free one."
)
@click.option(
    "--resume",
    metavar="[NUMBER]",
    type=click.IntRange(0),
    is_flag=False,
    flag_value=0,
    help="Go on with the last paused class, or reopen that one, at the same address.",
)
@click.option("--player", metavar="NAME", help="Who keeps the lesson, from `hangman players`.")
@click.option("--plain", is_flag=True, help="Print a line for each event, in place of the board.")
@reading_options
def serve(
    lan: bool,
    address: str | None,
    port: int | None,
    resume: int | None,
    player: str | None,
    plain: bool,
    **values: Any,
) -> None:
    """Let a whole class play a lesson, each pupil in a browser."""
    given = {name: value for name, value in values.items() if value is not None}
    if resume is not None and given:
        raise click.UsageError(
            f"{flag(next(iter(given)))} cannot be used with --resume, which keeps the lesson as "
            "it was. Leave one of them out."
        )
    if address is not None and not re.fullmatch(r"[a-zA-Z0-9][a-zA-Z0-9.-]*", address):
        raise click.UsageError("--address takes one such as 192.168.1.20, with no http:// or port.")
    if address and not (lan or resume is not None or re.match(r"127\.|localhost$", address)):
        raise click.UsageError("--address needs --lan, or no other device could open it.")
    serve_lesson(options_from(given), player, lan, address, port, resume, plain)


def serve_lesson(
    options: Options,
    player_name: str | None,
    lan: bool = True,
    address: str | None = None,
    port: int | None = None,
    resume: int | None = None,
    plain: bool = False,
) -> int:
    """Serves a lesson until the teacher stops, and gives the exit status.

    `resume` is the number of a lesson to go on with or reopen, or 0 for the last one paused.
    """
    if not all(map(find_spec, _WEB_MODULES)):
        raise HangmanError(
            "`hangman serve` needs the `web` extra. In the project's folder, install it again as "
            'you did before, with ".[web]" for the dot: pip install ".[web]", or '
            'pipx install --force ".[web]".'
        )
    # Imported here, because the extra may be missing.
    from hangman_textual.web import network

    folder = data_folder()
    options, lists = prepare_list(options._replace(mode="lesson"), folder, plain=plain)
    if not plain:
        require_terminal("hangman serve --plain, which prints lines")
    player = chosen_player(player_name, "Who is teaching:")
    Household(folder).note_playing(player)
    context, warnings = open_context(options, lists, player, local_time)
    with closing(context.store) as store:
        if resume is None:
            match = _paused_or_new(store, new_class(context))
        else:
            match, warnings = _resumed(context, class_to_resume(store, resume)), []
        before = match.state.get("extras", {})
        lan, address = lan or before.get("lan", False), address or before.get("address")
        hosts = [address.lower()] if address else network.hosts(lan)
        # The port is opened before the class is saved, so that a failure leaves no empty lesson.
        with network.listen(lan, port, before.get("port")) as listener:
            classroom = Classroom(context, match)
            classroom.keep(lan=lan, address=address)
            classroom.warnings += warnings
            status = asyncio.run(_teach(classroom, hosts, listener, plain))
        # Unsaved results would be lost on exit, so the teacher can make room and try again.
        while not store.is_saving and _can_confirm() and click.confirm(_UNSAVED, True):
            pass
        if not store.is_saving:
            classroom.warnings.append("The latest results could not be saved.")
    for warning in classroom.take_warnings():
        output.warn(warning)
    return status


async def _teach(
    classroom: Classroom, hosts: list[str], listener: socket.socket, plain: bool
) -> int:
    """Runs the server beside the teacher's board, and gives the board's exit status.

    Afterwards the lesson is paused, unless the teacher has ended it.
    """
    from hangman_textual.web.qr import qr_modules
    from hangman_textual.web.server import Server

    server = Server(classroom, hosts, port=listener.getsockname()[1])
    async with server.running(listener):
        if plain:
            await PlainBoard(classroom).run(server.addresses)
            return 0
        # Imported here, because loading Textual would slow plain mode's start.
        from hangman_textual.tui.class_board.app import ClassBoard
        from hangman_textual.tui.terminal import run_on_terminal

        board = ClassBoard(classroom, server.addresses, qr_modules(server.addresses[0]))
        status = await run_on_terminal(board)
    print(*map(printable, classroom.summary()), sep="\n")
    return status


def _paused_or_new(store: Store, new: Match) -> Match:
    """Gives the new lesson, unless the teacher chooses to resume a matching paused one.

    A paused lesson matches if it has the same title and class. Running the same command again most
    likely follows a crash or a pause.
    """
    for number, old, _, pupils in reversed(store.lessons()):
        if (
            old.mode == CLASS
            and not old.ended
            and _title_and_class(old) == _title_and_class(new)
            and store.claim(old.id)
        ):
            news = (
                f"Lesson {number}, {old.state['title']}, is paused with {count(pupils, 'pupil')}."
            )
            has_same_options = has_same_setup(old.state, new.state) and old.choices == new.choices
            if not (has_same_options and has_same_words(old.state, new.state)):
                news += "\nThe list or the options have changed since, and it keeps its own."
            if not _can_confirm():
                output.warn(f"{news} This is a new class. For that one, use --resume {number}.")
                break
            return old if _confirm_resuming(news) else new
    return new


def _resumed(context: Context, old: Match) -> Match:
    """Gives the paused lesson. If its list was edited since, the teacher may start a new one."""
    if new := class_on_edited_list(context, old):
        news = f"{old.state['title']} has been edited since, and the class keeps its old words."
        if not _can_confirm():
            output.warn(news)
        elif not _confirm_resuming(news):
            return new
    return old


def _title_and_class(match: Match) -> list[str]:
    """The title of a lesson and the name of its class, in a form that ignores case."""
    return [name_key(match.state.get(key) or "") for key in ("title", "class")]


def _confirm_resuming(news: str) -> bool:
    """Prints the news about a paused class, and asks whether to resume it."""
    question = printable(f"{news}\nGo on with it, at the same address? No starts again.")
    return click.confirm(question, default=True, err=True)


def _can_confirm() -> bool:
    """Returns True if a question can be asked on standard error, even while the output is piped."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))
