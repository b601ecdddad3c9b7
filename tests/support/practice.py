"""Sittings of practice, played through a session."""

from datetime import timedelta
from itertools import islice, product

from hangman_textual.play.commands import Action, Answer
from tests.support.games import TODAY, start


def on_day(home, day, **options):
    """Practice, this many days after TODAY."""
    return start(home, today=TODAY + timedelta(day), mode="practice", **options)


def answer(session):
    """Types the word, and goes on to the next."""
    session.do(Answer(session.game.secret))
    session.do(Action.PROCEED)


def forget(session):
    """Gives the word up, and goes on to the next."""
    session.do(Action.GIVE_UP)
    session.do(Action.PROCEED)


def sit(session):
    """Answers every word rightly, and gives the words and their clues, in capitals if copied."""
    seen = []
    while game := session.game:
        is_copied = session.view.answer_style == "copying"
        seen.append((game.secret.upper() if is_copied else game.secret, session.view.caption.clue))
        answer(session)
    return seen


def learn(home, **options):
    """Meets every word of a list, and reviews it on day 2, so that it is known until day 13."""
    sit(on_day(home, 0, new=1000, **options))
    sit(on_day(home, 2, **options))


def made_up_list(size):
    """The text of a list of that many words, up to 2,500, each with a clue of its own."""
    words = map("".join, product("bdfgklmnpt", "aeiou", "bdfgklmnpt", "aeiou"))
    return "\n".join(
        f"{word} - the thing numbered {n}" for n, word in enumerate(islice(words, size))
    )
