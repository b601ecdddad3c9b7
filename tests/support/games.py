"""Sessions and apps as the command builds them, with the date and the data folder fixed."""

from datetime import UTC, date, datetime, time

from hangman_textual.play.commands import Guess
from hangman_textual.play.options import Options
from hangman_textual.play.setup import open_session, prepare
from hangman_textual.teaching.report import report_of

TODAY = date(2027, 3, 14)
_latest = {}


def start(folder, today=TODAY, beside=False, player=None, **options):
    """The folder's last session is closed first, as by quitting, unless this one runs `beside`."""
    if not beside and folder in _latest:
        _latest.pop(folder).close()
    now = datetime.combine(today, time(15, 20), UTC)
    session = open_session(
        *prepare(Options.from_flags(**options), folder), folder, clock=lambda: now, player=player
    )
    if not beside:
        _latest[folder] = session
    return session


def close_sessions():
    while _latest:
        _latest.popitem()[1].close()


def settle(session):
    """The view once all slow work is done."""
    session.think()
    for work in session.take_background_work():
        work()
    return session.view


def guess(session, letters):
    for letter in letters:
        session.do(Guess(letter))
        session.think()


def win(session):
    guess(session, sorted(session.game.hidden_keys))


def miss(session, times=1):
    game = session.game
    untried = [key for key in game.alphabet.letters if key not in (*game.keys, *game.tried)]
    guess(session, untried[:times])


def lose(session):
    miss(session, session.game.lives_left)


def write_list(folder, text, name="list.txt"):
    path = folder / name
    path.write_text(text, encoding="utf-8")
    return path


def reports(session):
    return [report_of(session.store, lesson.match.id) for lesson in session.store.lessons()]
