"""From the command line to a game, in the app or in plain lines."""

import gc
import sys
from importlib import import_module

from hangman_textual.cli import output
from hangman_textual.cli.preparing import prepare_list
from hangman_textual.cli.terminal import can_ask, require_terminal
from hangman_textual.cli.who_plays import chosen_player
from hangman_textual.core import HangmanError
from hangman_textual.play.commands import ChooseWords
from hangman_textual.play.options import Options
from hangman_textual.play.players import Household, Player
from hangman_textual.play.session import Session
from hangman_textual.play.setup import open_session
from hangman_textual.storage.folder import data_folder


def launch(options: Options, plain: bool = False, player_name: str | None = None) -> int:
    """Plays until the player quits, and gives the exit status."""
    folder = data_folder()
    household = Household(folder)
    player = None if player_name is None else household.named(player_name)
    options, lists = prepare_list(options, folder, "Play", plain)
    if not plain:
        require_terminal()
    player = player or _who_is_playing(household, plain)
    status = 0
    while player:
        household.note_playing(player)
        status, player = _play(open_session(options, lists, folder, player=player), plain)
        if player:
            # The next player goes on where they left off, whatever this one had asked for.
            options, lists = prepare_list(Options(), folder)
    return status


def _who_is_playing(household: Household, plain: bool) -> Player | None:
    """Gives the only player, or asks which of several is playing. Gives None if cancelled."""
    if not household.has_several:
        return household.first
    if plain:
        return chosen_player(None, "Who is playing:")
    # Imported here, because only a household of several needs it.
    from hangman_textual.cli.dialogs import ask_who_is_playing

    return ask_who_is_playing(household)


def _play(session: Session, plain: bool) -> tuple[int, Player | None]:
    """Plays a session and closes it. Gives the exit status, and any player who takes over."""
    try:
        if not session.context.choices.options.words.is_named:
            _check_resumed_file(session, plain)
        return (_play_in_lines(session), None) if plain else _play_in_the_app(session)
    except Exception as fault:
        from hangman_textual.cli.faults import ROUND_IS_KEPT

        if session.game and session.store.is_saving:
            fault.add_note(ROUND_IS_KEPT)
        raise
    finally:
        session.close()
        for warning in session.take_warnings():
            output.warn(warning)


def _check_resumed_file(session: Session, plain: bool) -> None:
    """Shows the check if the game resumes with a file that has new doubts since last time."""
    lists = session.lists
    if lists.unchecked and can_ask():
        # Imported here, because loading click and the check would slow the start.
        from hangman_textual.cli.checking import show_check

        if show_check(lists.unchecked, "Play", plain):
            try:
                session.do(ChooseWords(lists.source, lists.group))
            except HangmanError as error:
                session.warnings.append(str(error))
    if plain:
        session.warnings += lists.notices


def _play_in_lines(session: Session) -> int:
    """Plays in plain mode, and gives the exit status."""
    from hangman_textual.cli.lines import say
    from hangman_textual.cli.plain import play

    if session.context.shown_name:
        say(f"{session.context.shown_name} is playing.")
    return play(session)


def _play_in_the_app(session: Session) -> tuple[int, Player | None]:
    """Runs the app. Gives the exit status, and any player who takes over.

    If the app exits in order to serve a class, the class is served and then the app opens again.
    """
    # The garbage collector would slow the app's start. The first frame turns it back on.
    gc.disable()
    _load_asyncio_without_tls()
    from hangman_textual.tui.app import HangmanApp
    from hangman_textual.tui.terminal import run_to_end

    app = HangmanApp(session)
    while True:
        status = run_to_end(app)
        if status or not app.to_serve:
            break
        status = _serve(session, *app.to_serve)
        if status:
            break
        app = HangmanApp(session, after_serving=app)
    for text in app.printed_on_exit.values():
        print(text)
    return status, None if status else app.next_player


def _load_asyncio_without_tls() -> None:
    """Imports asyncio as if Python had no `ssl` module, which asyncio allows.

    Nothing in the game uses TLS, and loading OpenSSL would put the start over its time limit.
    """
    if "ssl" in sys.modules:
        return
    # Python takes None here to mean that the module does not exist.
    sys.modules["ssl"] = None  # type: ignore[assignment]
    try:
        import_module("asyncio")
    finally:
        del sys.modules["ssl"]


def _serve(session: Session, options: Options, resume: int | None) -> int:
    """Serves the class that Teach asked for. An error becomes a warning, which the app shows."""
    from click import Abort

    from hangman_textual.cli.serve import serve_lesson

    player_name = session.context.player.name if session.context.player else None
    try:
        # A paused class is opened to the network only if it was before.
        return serve_lesson(options, player_name, lan=resume is None, resume=resume)
    except HangmanError as error:
        session.warnings.append(str(error))
    except Abort:
        session.warnings.append("No lesson was started.")
    return 0
