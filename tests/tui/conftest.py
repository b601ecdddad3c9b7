from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from pytest_textual_snapshot import SVGImageExtension

from hangman_textual.tui.app import HangmanApp
from tests.support.games import start
from tests.support.screens import settle

SVGImageExtension.dirname = classmethod(
    lambda cls, *, test_location: str(Path(__file__).parents[2] / "snapshots")
)
SVGImageExtension.get_snapshot_name = classmethod(
    lambda cls, *, test_location, index: test_location.testname.removeprefix("test_")
)


@pytest.fixture
def play(home):
    """`async with play(secret="otter") as pilot` runs the app as the command would."""

    @asynccontextmanager
    async def running(size=(80, 24), session=None, **options):
        app = HangmanApp(session or start(home, **options))
        async with app.run_test(size=size, notifications=True) as pilot:
            await settle(pilot)
            yield pilot

    return running
