"""Sessions and apps as the command builds them, with the date and the data folder fixed."""

from datetime import date

from hangman_textual.play.options import Options
from hangman_textual.play.setup import open_session, prepare

TODAY = date(2027, 3, 14)


def start(folder, today=TODAY, **options):
    return open_session(*prepare(Options(**options), folder), folder, lambda: today)


def guess(session, letters):
    for letter in letters:
        session.guess(letter)
        session.think()


def win(session):
    guess(session, sorted(session.game.hidden_keys))


def lose(session):
    game = session.game
    guess(session, [key for key in game.alphabet.letters if key not in game.keys])


def write_list(folder, text, name="list.txt"):
    path = folder / name
    path.write_text(text, encoding="utf-8")
    return path
