"""Random keys, clicks, pastes and resizes, sent through the app's real input path."""

import asyncio
import random
import string

from textual import events
from textual.geometry import Size
from textual.widgets import OptionList

from hangman_textual.tui.app import HangmanApp
from hangman_textual.tui.screens.game import GameScreen
from tests.support import screens

_KEYS = (
    *("enter", "escape", "down", "down") * 4,
    *("up", "left", "right", "tab", "shift+tab", "backspace", "end", "pagedown"),
    *("f1", "f2", "f3", "ctrl+s", "ctrl+r", "alt+a"),
)
_CHARACTERS = string.ascii_lowercase * 2 + "EÑéßйΣ語" + "1234553" + "??!!  [/"
_PASTES = ("otter - [/] swims\nbadger", "\x1b[31m\x00", "ёж\tЁж\nίδιος", "4 3", "語", "a" * 300)
# Chance alone seldom gets three dialogs deep, so some steps are a burst that heads for one.
_TO_WORDS = ("escape", "home", *["down"] * 3, "enter", "home")
_TO_MODES = ("escape", "home", "down", "down", "enter", "home")
_ERRANDS = (
    (*_TO_WORDS, "enter", *"list.txt", "enter"),
    (*_TO_WORDS, "down", "enter", *"otter", "ctrl+s"),
    *((*_TO_MODES, *["down"] * n, "enter") for n in range(6)),
    ("escape", "home", "down", "enter", "f2"),
)
_SIZES = ((80, 24), (80, 24), (40, 12), (60, 20), (120, 40), (59, 19))


class StubbornApp(HangmanApp):
    def exit(self, *arguments, **options):
        """The monkey finds Quit soon enough."""


async def run(pilot, seed, count):
    """Returns the screens and the modes that it saw."""
    app, rng, seen = pilot.app, random.Random(seed), set()
    for number in range(count):
        for event in _events(app, rng):
            app.post_message(event)
        if rng.random() < 0.7:
            await _caught_up(app)
            seen |= {type(app.screen).__name__, app.session.mode.name}
        if number % 200 == 199:
            await _gets_back_to_a_round(pilot)
    await _gets_back_to_a_round(pilot)
    return seen


def _events(app, rng):
    dice = rng.random()
    if dice < 0.03 or (app.size.width < 40 or app.size.height < 12):
        size = (
            rng.choice(_SIZES) if rng.random() < 0.7 else (rng.randint(1, 300), rng.randint(1, 100))
        )
        return [events.Resize(Size(*size), Size(*size))]
    if dice > 0.9 and isinstance(app.screen, GameScreen):
        return list(map(screens.key_event, rng.choice(_ERRANDS)))
    if dice < 0.06:
        return [events.Paste(rng.choice(_PASTES))]
    if dice < 0.36:
        lists = app.screen.query(OptionList)
        area = lists[0].region if lists and lists[0].region else app.size.region
        x, y = area.x + rng.randrange(area.width), area.y + rng.randrange(area.height)
        kinds = rng.choice(
            [(events.MouseMove, events.MouseDown, events.MouseUp)] * 5 + [(events.MouseScrollDown,)]
        )
        return [kind(None, x, y, 0, 0, 1, False, False, False, x, y) for kind in kinds]
    return [screens.key_event(rng.choice(_KEYS if dice < 0.62 else _CHARACTERS))]


async def _caught_up(app):
    async with asyncio.timeout(30):
        await asyncio.sleep(0)
        while app.message_queue_size or any(not worker.is_finished for worker in app.workers):
            assert not app.crash, app.crash
            await asyncio.sleep(0.001)


async def _gets_back_to_a_round(pilot):
    """Never stuck: Esc leads out of every dialog, and the game then answers a key."""
    app = pilot.app
    app.post_message(events.Resize(Size(80, 24), Size(80, 24)))
    await screens.settle(pilot)
    for _ in range(8):
        if not isinstance(app.screen, GameScreen):
            await screens.press(pilot, "escape")
    assert isinstance(app.screen, GameScreen)
    assert app.screen.view == app.session.view
    assert app.screen.view.phase != "waiting"
    await screens.press(pilot, "f1", "down")
    assert type(app.screen).__name__ == "HelpDialog"
    await screens.press(pilot, "escape")
