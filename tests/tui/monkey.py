"""Random keys, clicks, pastes and resizes, sent through the app's real input path."""

import random
import string

from textual import events
from textual.geometry import Size
from textual.widgets import OptionList

from hangman_textual.play.modes import all_modes
from hangman_textual.tui.app import HangmanApp
from hangman_textual.tui.screens.game import GameScreen
from hangman_textual.tui.screens.menu_list import MenuList
from tests.support import screens

_KEYS = (
    *("enter", "escape", "down", "down") * 4,
    *("up", "left", "right", "tab", "shift+tab", "backspace", "end", "pagedown"),
    *("f1", "f2", "f3", "f4", "f5", "f6", "plus", "backspace", "ctrl+s", "ctrl+r", "alt+a"),
)
_CHARACTERS = string.ascii_lowercase * 2 + "EÑéßйΣ語" + "1234553" + "??!!  [/"
_PASTES = ("otter - [/] swims\nbadger", "\x1b[31m\x00", "ёж\tЁж\nίδιος", "4 3", "語", "a" * 300)
# Chance alone seldom gets three dialogs deep, so some steps head for one, by the menu's labels.
_ERRANDS = (
    ("Words", "Add a list from a file…", *"list.txt", "enter"),
    ("Words", "Add a list from pasted text…", *"otter", "ctrl+s"),
    ("Words", "French"),
    *((mode.title,) for mode in all_modes()),
    ("Teach", "List", *"spanish col", "enter", "n", "Play on the projector"),
    ("Teach", "Teams", *"a,[/]", "enter", "Play on the projector"),
    ("Give up", "Yes, give up", "f2"),
    ("Give up", "Yes, give up", "f4"),
    *((f"End the {noun}", f"Yes, end the {noun}") for noun in ("lesson", "run", "duel")),
    ("Teach", "Reports", "enter", "tab", "enter"),
    ("Duel", *"cat", "enter", "enter"),
    ("Duel", *"cat", "enter", "enter", *"cat", "escape", "End the duel", "Yes, end the duel"),
    ("Reverse", "4", "enter"),
    ("Reverse", "9", *["enter"] * 7, "!"),
    ("Statistics",),
    ("Settings",),
)
_SIZES = ((80, 24), (80, 24), (40, 12), (60, 20), (120, 40), (59, 19))


class StubbornApp(HangmanApp):
    def exit(self, *arguments, **options):
        """The monkey finds Quit soon enough."""


async def run(pilot, seed, count):
    """Returns the screens that it saw, and the modes with their phases."""
    app, rng, seen = pilot.app, random.Random(seed), _whereabouts(pilot.app)
    for number in range(count):
        if isinstance(app.screen, GameScreen) and rng.random() < 0.1:
            await _run_errand(app, rng.choice(_ERRANDS), seen)
        for event in _events(app, rng):
            app.post_message(event)
        if rng.random() < 0.7:
            await _caught_up(app)
            seen |= _whereabouts(app)
        if number % 200 == 199:
            await _gets_back_to_a_round(pilot)
    await _gets_back_to_a_round(pilot)
    return seen


def _whereabouts(app):
    mode = app.session.mode.name
    return {type(app.screen).__name__, mode, f"{mode} {app.screen_stack[0].view.phase}"}


async def _run_errand(app, steps, seen):
    """A step with a capital or two words is a choice, and the errand ends if it is not offered."""
    for step in ("escape", *steps):
        if step[0].isupper() or " " in step.strip():
            places = [
                (options, place)
                for options in app.screen.query(MenuList)
                for place, item in enumerate(options.items)
                if options.display and item.run and item.label == step
            ]
            if not places:
                return
            options, options.highlighted = places[0]
            options.action_select()
        else:
            app.post_message(screens.key_event(step))
        await _caught_up(app)
        seen |= _whereabouts(app)


def _events(app, rng):
    dice = rng.random()
    if dice < 0.03 or (app.size.width < 40 or app.size.height < 12):
        size = (
            rng.choice(_SIZES) if rng.random() < 0.7 else (rng.randint(1, 300), rng.randint(1, 100))
        )
        return [events.Resize(Size(*size), Size(*size))]
    if dice > 0.93 and (game := app.session.game):
        # Random letters would lose every round.
        return [
            *map(screens.key_event, filter(str.isalpha, game.secret)),
            screens.key_event("enter"),
        ]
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
    await screens.until_done(app)
    assert not app.crash, app.crash


async def _gets_back_to_a_round(pilot):
    """Never stuck: Esc leads out of every dialog, and the game then answers a key."""
    app = pilot.app
    await screens.resize(pilot, 80, 24)
    for _ in range(8):
        if not isinstance(app.screen, GameScreen):
            await screens.press(pilot, "escape")
    assert isinstance(app.screen, GameScreen)
    assert app.screen.view == app.session.view
    assert app.screen.view.phase != "waiting"
    await screens.press(pilot, "f1", "down")
    assert type(app.screen).__name__ == "HelpDialog"
    await screens.press(pilot, "escape")
