"""kill -9 at random moments. KILLS=200 makes it the long run."""

import os
import random
import re
import sqlite3
import string
import time
from contextlib import closing

import pytest

from hangman_textual.storage.store import Store
from tests.support.terminal import Terminal


@pytest.fixture(scope="module")
def shared_home(tmp_path_factory):
    """Each run starts on what the last kill left behind."""
    return tmp_path_factory.mktemp("killed")


@pytest.mark.parametrize("seed", range(int(os.environ.get("KILLS", "8"))))
def test_kill_9_damages_nothing_and_loses_no_move_that_was_shown(shared_home, seed):
    rng = random.Random(seed)
    secret = "".join(rng.sample(string.ascii_lowercase, 21))
    with Terminal(
        "hangman", "--secret", secret, env={"HANGMAN_HOME": str(shared_home)}
    ) as terminal:
        if seed % 4 == 0:
            time.sleep(rng.uniform(0.02, 0.3))
        else:
            terminal.await_bytes(b"lives left")
            for key in rng.sample(string.ascii_lowercase, rng.randint(1, 20)):
                terminal.send(key)
                terminal.drain(rng.uniform(0, 0.02))
        terminal.process.kill()
        terminal.wait()
        shown = set(re.findall(r"([a-z])[✓×]", terminal.text.lower()))

    if not (shared_home / "hangman.db").exists():
        assert not shown
        return
    assert not list(shared_home.glob("*damaged*"))
    with closing(sqlite3.connect(shared_home / "hangman.db")) as store:
        assert store.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
    if shown:
        with closing(Store(shared_home)) as store:
            game = store.latest_round().game
        assert game.secret == secret
        assert shown <= set(game.tried)
