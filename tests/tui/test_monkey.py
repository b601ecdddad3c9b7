"""MONKEY_EVENTS=50000 makes it the long run; -rP prints where the monkey went."""

import os
from pathlib import Path

import pytest

from hangman_textual.play.options import MODE_NAMES
from hangman_textual.tui.screens.add_list import FileDialog
from tests.support.games import start, write_list
from tests.tui import monkey

EVENTS = int(os.environ.get("MONKEY_EVENTS", "360"))
_MONKEYS = len(MODE_NAMES) + 1
_OPTIONS = {
    "lesson": {"pack": "birds", "teams": ("Red", "Blue")},
    "practice": {"pack": "birds", "new": 10},
}


@pytest.mark.parametrize("mode", MODE_NAMES)
async def test_the_monkey_never_crashes_the_app_or_gets_stuck(home, tmp_path, monkeypatch, mode):
    folder = tmp_path.resolve() / "documents"
    (folder / "empty").mkdir(parents=True)
    visit = FileDialog._visit

    def visit_inside_the_folder(dialog, path):
        if Path(os.path.normpath(path)).is_relative_to(folder):
            visit(dialog, path)

    monkeypatch.setattr(FileDialog, "_visit", visit_inside_the_folder)
    write_list(folder, "araña - [bold]spider\nйогурт\nσοφός\n42")
    write_list(folder, "%PDF-1.7", "handout.pdf")
    monkeypatch.chdir(folder)
    session = start(home, mode=mode, **_OPTIONS.get(mode, {}))
    session.context.dealer.random.seed(mode)
    async with monkey.StubbornApp(session).run_test(notifications=True) as pilot:
        seen = await monkey.run(pilot, seed=mode, count=-(-EVENTS // _MONKEYS))
    print(mode, sorted(seen))
    assert mode in seen
    assert any(place.endswith("Dialog") for place in seen)
