"""Whatever commands an interface gives, in whatever order, the session stays whole."""

import os
from contextlib import suppress
from datetime import timedelta
from random import Random

import pytest

from hangman_textual.core import HangmanError
from hangman_textual.play.commands import (
    Action,
    Answer,
    ChangeSetting,
    ChooseLevel,
    ChooseWords,
    Guess,
    Reply,
    StartMatch,
    SwitchMode,
    ToggleTile,
)
from hangman_textual.play.options import LEVELS, MODE_NAMES, SETTING_VALUES
from hangman_textual.words.library import Library
from hangman_textual.words.reader import read_text
from tests.support.games import TODAY, settle, start

STEPS = int(os.environ.get("SESSION_STEPS", 400))
LISTS = {"rivers": "## A\nweir\tA dam\nford\n## B\ndelta\tA fan\n", "one": "otter\tIt swims\n"}


def commands(session, dice):
    secret = session.game.secret if session.game else "otter"
    setting = dice.choice(list(SETTING_VALUES))
    prompt = session.view.prompt
    teams = {"teams": dice.choice([(), ("A", "B")])}
    return [
        *[Guess(dice.choice("etaoirwdfz"))] * 4,
        *[Answer(secret), Action.PROCEED] * 4,
        Answer("x" * len(secret)),
        *Action,
        *[Reply("2" if prompt and prompt.kind == "lengths" else "ox")] * 4,
        ToggleTile(dice.randrange(3)),
        SwitchMode(dice.choice(MODE_NAMES)),
        StartMatch("lesson", session.lists.request, teams),
        ChooseWords(dice.choice(list(LISTS)), dice.choice([None, None, "A"])),
        ChooseLevel(dice.choice([None, None, *LEVELS])),
        ChangeSetting(setting, dice.choice(SETTING_VALUES[setting])),
    ]


@pytest.mark.parametrize("seed", range(3))
def test_random_calls_and_restarts(home, seed):
    for name, text in LISTS.items():
        Library(home / "lists").add(read_text(f"# format: hangman-list 2\n{text}", name))
    dice, today, session = Random(seed), TODAY, start(home)
    session.do(ChooseWords("rivers"))
    for _ in range(STEPS):
        with suppress(HangmanError):
            session.do(dice.choice(commands(session, dice)))
        view = settle(session)
        assert view.phase != "waiting"
        assert (view.phase == "guessing") or view.panel.headline
        if dice.random() < 0.04:
            before, days = session.game and session.round, dice.randrange(2)
            today += timedelta(days)
            session = start(home, today=today)
            settle(session)
            if before and before.game.moves:
                if before.mode == "daily":
                    is_late = before.state["day"] < today.isoformat()
                    before = before._replace(state={**before.state, "is_late": is_late})
                # On a new day, practice begins a new sitting, which is kept in the choices.
                choices = session.round.choices if days else before.choices
                assert session.round == before._replace(choices=choices)
            session.statistics()
    assert session.take_warnings() == []
