"""MONKEY_EVENTS=50000 makes it the long run; -s prints where the monkey went."""

import os

import pytest

from hangman_textual.play.options import MODE_NAMES
from tests.support.games import start, write_list
from tests.tui import monkey

EVENTS = int(os.environ.get("MONKEY_EVENTS", "900"))


@pytest.mark.parametrize("mode", MODE_NAMES)
async def test_the_monkey_never_crashes_the_app_or_gets_stuck(home, tmp_path, monkeypatch, mode):
    folder = tmp_path / "a" / "b" / "c" / "d"
    folder.mkdir(parents=True)
    write_list(folder, "araña - [bold]spider\nйогурт\nσοφός\n42")
    write_list(folder, "%PDF-1.7", "handout.pdf")
    monkeypatch.chdir(folder)
    session = start(home, mode=mode)
    session.dealer.random.seed(mode)
    async with monkey.StubbornApp(session).run_test(notifications=True) as pilot:
        seen = await monkey.run(pilot, seed=mode, count=-(-EVENTS // len(MODE_NAMES)))
    print(mode, sorted(seen))
    assert {mode, "GameScreen", "MenuDialog"} <= seen
