"""kill -9 at random moments. KILLS=200 makes it the long run."""

import os
import random
import re
import sqlite3
import string
import time
from contextlib import closing
from datetime import date
from functools import partial

import pytest

from hangman_textual.play.commands import Action, Answer, Guess, Reply
from hangman_textual.play.kinds import RoundKind
from hangman_textual.storage.store import Store
from tests.storage.saved import sql
from tests.support.games import start, write_list
from tests.support.terminal import Terminal

KILLS = int(os.environ.get("KILLS", "8"))
WORDS = ("weir", "delta", "ford", "comet", "orbit", "nebula", "otter", "badger", "heron", "stork")
MODES = {
    "run": {"seed": 1},
    "lesson": {"teams": ("Red", "Blue")},
    "practice": {"new": len(WORDS)},
    "duel": {},
}
ENTER, BACKSPACE = "\r", "\x7f"


@pytest.fixture(scope="module")
def shared_home(tmp_path_factory):
    """Each run starts on what the last kill left behind."""
    return tmp_path_factory.mktemp("killed")


def assert_undamaged(folder):
    assert not list(folder.glob("*damaged*"))
    with closing(sqlite3.connect(folder / "hangman.db")) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchone()[0] == "ok"


def saved_games(folder):
    with closing(Store(folder)) as store:
        rounds = [store.round(id_) for (id_,) in sql(folder, "SELECT id FROM saved_rounds")]
    return sorted({each.id: each.game for each in rounds if each.game.moves}.values())


@pytest.mark.parametrize("seed", range(KILLS // 2))
def test_kill_9_damages_nothing_and_loses_no_move_that_was_shown(shared_home, seed):
    rng = random.Random(seed)
    secret = "".join(rng.sample(string.ascii_lowercase, 21))
    with Terminal(
        "hangman", "--secret", secret, env={"HANGMAN_HOME": str(shared_home)}
    ) as terminal:
        if seed % 4 == 0:
            time.sleep(rng.uniform(0.02, 0.3))
        else:
            terminal.await_bytes(b"Eliminated")
            for key in rng.sample(string.ascii_lowercase, rng.randint(1, 20)):
                terminal.send(key)
                terminal.drain(rng.uniform(0, 0.02))
        terminal.process.kill()
        terminal.wait()
        shown = set(re.findall(r"\b([a-z])[✓×]", terminal.text.lower()))

    if not (shared_home / "hangman.db").exists():
        assert not shown
        return
    assert_undamaged(shared_home)
    saved = [game.tried for game in saved_games(shared_home) if game.secret == secret]
    assert shown <= set("".join(saved))


def next_step(twin, rng):
    """The keys for something that could be done now, and what they do. None at the end."""
    view, game = twin.view, twin.game
    if Action.UNDO in view.actions and rng.random() < 0.2:
        return BACKSPACE, lambda: twin.do(Action.UNDO)
    if view.phase == "over" and twin.mode.kind is not RoundKind.OWN_WORD:
        return ENTER, lambda: twin.do(Action.PROCEED)
    if view.phase in ("over", "asking"):
        secret, keys = rng.choice(WORDS), ENTER * (view.phase == "over")
        return f"{keys}{secret}{ENTER * 2}", lambda: (
            twin.do(Action.PROCEED),
            twin.do(Reply(secret)),
        )
    if not game:
        return None
    if view.expects_whole_word:
        answer = rng.choice([game.secret, game.secret, game.secret[::-1]])
        return answer + ENTER, partial(twin.do, Answer(answer))
    letter = rng.choice([*sorted(game.hidden_keys) * 2, "z", "q"])
    return letter, partial(twin.do, Guess(letter))


@pytest.mark.parametrize("seed", range(KILLS - KILLS // 2))
def test_kill_9_in_a_longer_game_leaves_it_as_after_some_move(home, tmp_path, seed):
    """A twin plays the same moves. The killed game must be where the twin was at a late one."""
    rng, mode = random.Random(seed), list(MODES)[seed % len(MODES)]
    options, twin_home = {"mode": mode, **MODES[mode]}, tmp_path / "twin"
    if mode != "duel":
        options["words"] = write_list(tmp_path, "\n".join(f"{word} - A clue" for word in WORDS))
    flags = [f"--{k}={','.join(v) if k == 'teams' else v}" for k, v in options.items()]
    twin = start(twin_home, date.today(), **options)
    twin.think()
    shown, unsure = rng.randint(4, 14), rng.randint(0, 3)

    def state(session, folder):
        return saved_games(folder), [(each.name, each.score) for each in session.view.scoreboard]

    with Terminal("hangman", *flags) as terminal:
        terminal.expect("Clue (optional)" if mode == "duel" else "Esc Menu")
        allowed = []
        for number in range(1, shown + unsure + 1):
            if not (step := next_step(twin, rng)):
                break
            keys, play = step
            play()
            twin.think()
            if keys.isalpha() and twin.view.phase == "over":
                # The game ignores the first Enter after a last letter, if it comes soon.
                keys += ENTER
            terminal.send(keys)
            if number <= shown:
                allowed.clear()
            allowed.append(state(twin, twin_home))
            if number == shown or (number < shown and not twin.round):
                terminal.catch_up()
            terminal.drain(rng.uniform(0, 0.01))
        terminal.process.kill()
        terminal.wait()

    assert_undamaged(home)
    assert allowed[0][0] or mode == "lesson"
    assert saved_games(home) in [games for games, _ in allowed]
    if Action.END_MATCH in twin.view.actions:
        resumed = start(home, date.today())
        assert resumed.mode.name == mode
        assert state(resumed, home) in allowed
