"""The settings, and what the dialogs that change a session share."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.widgets import Static

from hangman_textual.art import drawing
from hangman_textual.core import RULES
from hangman_textual.play.commands import ChangeSetting, Command
from hangman_textual.play.options import ARTS, SETTING_VALUES
from hangman_textual.tui.controller import Controller
from hangman_textual.tui.screens.menu_list import ListDialog, MenuItem, MenuList, Picker, section
from hangman_textual.tui.screens.saved_data import SavedDataDialog

_MEANINGS = {
    "Theme": "Dark, light, or high contrast.",
    "Keyboard": "The keys on screen: as on the language's own keyboard, or from A to Z.",
    "Motion": "Reduced: no turning tiles, jolts or falling confetti.",
    "Drawing": "What shows the lives that are left.",
    "Rules": "They apply from the next round, or at once if this one has no guess yet.",
    "Show the clue": "Always: it costs the same as asking. Not in a run, daily or challenge.",
    "Sound": "Off: the words of a spelling test are shown and then covered, and not spoken.",
    "Accents": "Optional: your own practice takes papa for papá. A spelling test never does.",
    "Saved data": "Where your lists and progress are kept, and how to take them to a new computer.",
}


class SessionDialog(ListDialog):
    """A list whose items give commands to the session."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller = controller
        self.session = controller.session

    def play(self, step: Command | Callable[[], object]) -> None:
        """Closes every dialog, and then has the controller run the command or function."""
        self.back_to_game()
        self.controller.do(step)

    def change(self, name: str, value: str) -> None:
        """Changes a setting, and shows the list afresh."""
        self.controller.do(ChangeSetting(name, value), self.refresh_items)

    def cycling_item(self, label: str, name: str, shown: str = "") -> MenuItem:
        """An item that steps a setting on to its next value."""
        values, value = SETTING_VALUES[name], getattr(self.session.settings, name)
        following = values[(values.index(value) + 1) % len(values)]
        return MenuItem(label, shown or value, partial(self.change, name, following))


class SettingsDialog(SessionDialog):
    """The settings, with a sentence about the one that is highlighted."""

    heading = "Settings"

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        yield Static(id="note")

    def menu_items(self) -> list[MenuItem]:
        settings = self.session.settings
        rules = RULES[settings.rules].with_lives(self.session.context.choices.options.lives)
        playing = [
            self.cycling_item(
                "Rules", "rules", f"{rules.name}: {rules.blank} and {rules.lives} lives"
            ),
            self.cycling_item("Show the clue", "clue"),
            self.cycling_item("Accents", "accents"),
            self.cycling_item("Sound", "sound"),
        ]
        look = [
            MenuItem("Drawing", self._art, self._pick_art),
            self.cycling_item("Theme", "theme"),
            self.cycling_item("Keyboard", "layout"),
            self.cycling_item("Motion", "motion"),
        ]
        data = [MenuItem("Saved data", "to back up, or move", lambda: self.open(SavedDataDialog()))]
        return [*section("Look", look), *section("Game", playing), *section("", data)]

    def on_option_list_option_highlighted(self) -> None:
        self.show_note(_MEANINGS.get(self.query_one(MenuList).highlighted_item.label, ""))

    @property
    def _art(self) -> str:
        shown = self.session.view.drawing
        return shown.art if shown else self.session.settings.art

    def _pick_art(self) -> None:
        # The drawings are listed, not cycled through, so that nobody has to see the gallows.
        arts = {name: drawing(name).DESCRIPTION for name in ARTS}
        picker = Picker("Drawing", arts, self._art, partial(self.change, "art"))
        self.open(picker, self.refresh_items)
