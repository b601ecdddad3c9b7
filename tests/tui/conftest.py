from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from pytest_textual_snapshot import SVGImageExtension
from textual._context import active_app
from textual.css.parse import parse

from hangman_textual.play.commands import ChangeSetting
from hangman_textual.tui.app import HangmanApp
from tests.support import screens
from tests.support.games import start, write_list

SVGImageExtension.dirname = classmethod(
    lambda cls, *, test_location: str(Path(__file__).parents[2] / "snapshots")
)
SVGImageExtension.get_snapshot_name = classmethod(
    lambda cls, *, test_location, index: test_location.testname.removeprefix("test_")
)


_parsed_styles = {}


@pytest.fixture(autouse=True)
def quick_textual(monkeypatch):
    """Parses each stylesheet once for all apps, and has the pilot wait for the app itself.

    The pilot would sleep until the process looks idle, which is slow, and wrong on a busy computer.
    """

    def parse_once(scope, css, read_from, variable_tokens, **options):
        key = scope, css, read_from, *options.values(), *map(tuple, variable_tokens.values())
        if key not in _parsed_styles:
            rules = parse(scope, css, read_from, variable_tokens=variable_tokens, **options)
            _parsed_styles[key] = list(rules)
        return _parsed_styles[key]

    async def until_idle(*_):
        await screens.until_painted(active_app.get())

    monkeypatch.setattr("textual.css.stylesheet.parse", parse_once)
    monkeypatch.setattr("textual.app.wait_for_idle", until_idle)
    monkeypatch.setattr("textual.pilot.wait_for_idle", until_idle)


@pytest.fixture(autouse=True)
def spoken(monkeypatch):
    """What the app says aloud. This computer has a voice for Italian, and no other."""
    said = []
    monkeypatch.setattr("hangman_textual.voice.can_speak", lambda language: language == "it")
    monkeypatch.setattr("hangman_textual.voice.speak", lambda word, language: said.append(word))
    return said


@pytest.fixture(autouse=True)
def quick_solvers(shared_solvers):
    """For every test of the app."""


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
            session.do(ChangeSetting(name, value))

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


@pytest.fixture(autouse=True)
def browsed(monkeypatch):
    """The addresses that were opened, since no test may start a real browser."""
    opened = []
    monkeypatch.setattr("webbrowser.open", lambda address: opened.append(address) or True)
    return opened
