"""From the command line to a game, in the app or in plain lines."""

import gc

from hangman_textual.cli import output
from hangman_textual.cli.preparing import prepared
from hangman_textual.cli.terminal import require_terminal
from hangman_textual.core import HangmanError
from hangman_textual.play.options import Options
from hangman_textual.play.session import Session
from hangman_textual.play.setup import open_session
from hangman_textual.storage.folder import data_folder


def launch(options: Options, plain: bool = False) -> int:
    folder = data_folder()
    options, lists = prepared(options, folder, in_dialog=not plain)
    if not plain:
        require_terminal()
    session = open_session(options, lists, folder)
    try:
        return _play_in_lines(session) if plain else _play_in_the_app(session)
    except Exception as fault:
        from hangman_textual.cli.faults import ROUND_IS_KEPT

        if session.game and session.store.is_saving:
            fault.add_note(ROUND_IS_KEPT)
        raise
    finally:
        session.close()
        for warning in session.take_warnings():
            output.warn(warning)


def _play_in_lines(session: Session) -> int:
    from hangman_textual.cli.plain import play

    return play(session)


def _play_in_the_app(session: Session) -> int:
    # The app's start makes many objects and no garbage. Its first frame turns this back on.
    gc.disable()
    from hangman_textual.tui.app import HangmanApp
    from hangman_textual.tui.terminal import run_to_end

    app = HangmanApp(session)
    while not (status := run_to_end(app)) and app.to_serve:
        if status := _serve(session, *app.to_serve):
            break
        app = HangmanApp(session, after_serving=app)
    for text in app.printed_on_exit.values():
        print(text)
    return status


def _serve(session: Session, options: Options, resume: int | None) -> int:
    """For Teach, which shows what goes wrong."""
    from click import Abort

    from hangman_textual.cli.serve import serve_lesson

    try:
        # A paused class is opened to the network only if it was before.
        return serve_lesson(options, lan=resume is None, resume=resume)
    except HangmanError as error:
        session.warnings.append(str(error))
    except Abort:
        session.warnings.append("No lesson was started.")
    return 0
