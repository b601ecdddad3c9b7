from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from pytest_textual_snapshot import SVGImageExtension

from hangman_textual.tui.app import HangmanApp
from tests.support import screens
from tests.support.games import start, write_list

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
            # The first frame sets off the warnings and any prompt.
            await app.wait_for_refresh()
            await screens.settle(pilot)
            yield pilot

    return running


@pytest.fixture
def words(tmp_path):
    """Lists of their own keep the pictures steady when a built-in pack is edited."""
    return lambda text: write_list(tmp_path, text)


@pytest.fixture
def shot(snap_compare, home):
    def compare(*keys, shows, size=(80, 24), session=None, settings=(), **options):
        session = session or start(home, **options)
        for name, value in (("motion", "reduced"), *dict(settings).items()):
            session.change_setting(name, value)

        async def act(pilot):
            await screens.settle(pilot)
            for key in keys:
                if key.startswith("@"):
                    await screens.click_text(pilot, key[1:])
                elif key.startswith("<"):
                    await screens.press(pilot, key.strip("<>"))
                else:
                    await screens.press(pilot, *key)
            assert shows in screens.text(pilot.app)

        assert snap_compare(HangmanApp(session), terminal_size=size, run_before=act)

    return compare


@pytest.fixture
def penguin(words):
    return words("# title: Birds\npenguin - A black and white diver that waddles on the ice")
