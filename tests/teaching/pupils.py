"""A short list, and pupils who play it in a given way."""

import csv
import io
from contextlib import closing, contextmanager

from hangman_textual.play.options import Options
from hangman_textual.play.players import Household
from hangman_textual.play.setup import open_context, prepare
from hangman_textual.storage.store import local_time
from hangman_textual.teaching.class_setup import class_to_resume
from hangman_textual.teaching.classroom import Classroom
from tests.support.classroom import do, secret_of

RIVERS = "weir - A low dam\nford - A < crossing & $name\nox-bow lake - A bend, cut off"
LOSE = ["give up"]


def play(desk, slips):
    """Plays to the end. `slips` has, by word, what is typed before its answer.

    A number instead is how many words are won before the next is left with four misses.
    """
    while not desk.is_finished:
        if slips == desk.tally.played:
            for letter in "zqjv":
                do(desk, "guess", letter)
            return
        word = secret_of(desk)
        for typed in [*(slips.get(word, []) if isinstance(slips, dict) else []), word]:
            if typed in ("give up", "hint"):
                do(desk, typed.replace(" ", "_"))
            else:
                do(desk, "answer", typed)
        do(desk, "next")


@contextmanager
def resumed(folder, number):
    """The class of `hangman serve --resume NUMBER`, with no server."""
    context, _ = open_context(
        *prepare(Options(mode="lesson"), folder), Household(folder).first, local_time
    )
    with closing(context.store):
        yield Classroom(context, class_to_resume(context.store, number))


def rows(text):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"))))
