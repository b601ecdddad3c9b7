"""Whatever an interface calls, in whatever order, the session stays whole."""

import os
from contextlib import suppress
from datetime import timedelta
from random import Random

import pytest

from hangman_textual.core import HangmanError
from hangman_textual.play.modes.base import Typed
from hangman_textual.play.options import LEVELS, MODE_NAMES, SETTING_VALUES
from hangman_textual.words.library import Library
from hangman_textual.words.reader import read_text
from tests.support.games import TODAY, settle, start

STEPS = int(os.environ.get("SESSION_STEPS", 400))
LISTS = {"rivers": "## A\nweir\tA dam\nford\n## B\ndelta\tA fan\n", "one": "otter\tIt swims\n"}


def calls(session, dice):
    secret = session.game.secret if session.game else "otter"
    setting = dice.choice(list(SETTING_VALUES))
    typed = {"secret": "cat", "shape": "2"}.get(session.view.prompt and session.view.prompt.kind)
    return [
        *[lambda: session.guess(dice.choice("etaoirwdfz"))] * 4,
        *[lambda: session.answer(secret), session.proceed] * 4,
        lambda: session.answer("x" * len(secret)),
        *(session.hint, session.give_up, session.undo, session.next_round, session.end_match),
        *(session.take_offer, session.toggle_mark, session.confirm_marks),
        *(session.statistics, lambda: session.tell("ox")),
        *[lambda: typed and session.enter(Typed(typed))] * 4,
        lambda: session.switch_mode(dice.choice(MODE_NAMES)),
        lambda: session.switch_mode("lesson", dice.choice([(), ("A", "B")])),
        lambda: session.choose_pack(dice.choice(list(LISTS)), dice.choice([None, None, "A"])),
        lambda: session.choose_level(dice.choice([None, None, *LEVELS])),
        lambda: session.change_setting(setting, dice.choice(SETTING_VALUES[setting])),
    ]


@pytest.mark.parametrize("seed", range(3))
def test_random_calls_and_restarts(home, seed):
    for name, text in LISTS.items():
        Library(home / "lists").add(read_text(f"# format: hangman-list 2\n{text}", name))
    dice, today, session = Random(seed), TODAY, start(home)
    session.choose_pack("rivers")
    for _ in range(STEPS):
        with suppress(HangmanError):
            dice.choice(calls(session, dice))()
        view = settle(session)
        assert view.phase != "waiting"
        assert (view.phase == "guessing") or view.card.headline
        if dice.random() < 0.04:
            before, today = session.game and session.round, today + timedelta(dice.randrange(2))
            session = start(home, today=today)
            settle(session)
            if before and before.game.moves:
                assert session.round == before
    assert session.take_warnings() == []
