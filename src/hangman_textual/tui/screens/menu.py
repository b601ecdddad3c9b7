"""The menu and the settings."""

from collections.abc import Callable
from functools import partial

from hangman_textual.play.modes import MODES
from hangman_textual.play.options import ARTS, SETTING_VALUES
from hangman_textual.tui.art import drawing
from hangman_textual.tui.controller import Controller
from hangman_textual.tui.screens.packs import PackDialog
from hangman_textual.tui.screens.picker import Choice, ListDialog, Picker
from hangman_textual.tui.screens.statistics import StatisticsDialog

_LEVELS = {
    "any": "Every word of the list",
    "easy": "Its easiest third",
    "medium": "Its middle third",
    "hard": "Its hardest third",
}


class _SessionDialog(ListDialog):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller = controller
        self.session = controller.session

    def change(self, name: str, value: str) -> None:
        self.controller.do(partial(self.session.change_setting, name, value), self.relist)

    def cycler(self, label: str, name: str, shown: str = "") -> Choice:
        """A choice that steps a setting on to its next value."""
        values, value = SETTING_VALUES[name], getattr(self.session.settings, name)
        following = values[(values.index(value) + 1) % len(values)]
        return Choice(label, shown or value, partial(self.change, name, following))

    def rules_choice(self) -> Choice:
        session, name = self.session, self.session.settings.rules
        rules = session.game.rules if session.game else session.dealer.rules
        detail = (
            f"{rules.blank} and {rules.lives} lives"
            if rules.name == name
            else "from the next round"
        )
        return self.cycler("Rules", "rules", f"{name}: {detail}")

    def words_choice(self) -> Choice:
        return Choice(
            "Words", self.session.dealer.shelf.title, lambda: self.open(PackDialog(self.controller))
        )


class MenuDialog(_SessionDialog):
    heading = "Menu"

    def choices(self) -> list[Choice]:
        session, dealer = self.session, self.session.dealer
        level = dealer.options.level or "any"
        modes = {name: mode.summary for name, mode in MODES.items()}
        pick_mode = Picker("Mode", modes, session.mode.name, self._switch_mode)
        pick_level = Picker("Level", _LEVELS, level, self._choose_level)
        return [
            Choice(
                "New round",
                "gives this one up" if session.leaving_loses else session.mode.next_mode or "",
                partial(self._play, session.next_round),
            ),
            Choice("Give up", "", partial(self._play, session.give_up) if session.game else None),
            Choice("Mode", session.mode.name, lambda: self.open(pick_mode, self.relist)),
            self.words_choice(),
            Choice("Level", "", None)
            if "level" in session.mode.refuses
            else Choice("Level", level, lambda: self.open(pick_level, self.relist)),
            self.rules_choice(),
            Choice("Statistics", "", lambda: self.open(StatisticsDialog(dealer))),
            Choice("Settings", "", lambda: self.open(SettingsDialog(self.controller), self.relist)),
            Choice("Quit", "", self.app.exit),
        ]

    def _switch_mode(self, name: str) -> None:
        self._play(partial(self.session.switch_mode, name))

    def _choose_level(self, level: str) -> None:
        self._play(partial(self.session.choose_level, None if level == "any" else level))

    def _play(self, step: Callable[[], None]) -> None:
        self.back_to_game()
        self.controller.do(step)


class SettingsDialog(_SessionDialog):
    heading = "Settings"

    def choices(self) -> list[Choice]:
        art = self.session.settings.art
        # A list and not a cycle, so that nobody has to step through the gallows.
        pick_art = Picker(
            "Art",
            {name: drawing(name).DESCRIPTION for name in ARTS},
            art,
            partial(self.change, "art"),
        )
        return [
            self.cycler("Theme", "theme"),
            Choice("Art", art, lambda: self.open(pick_art, self.relist)),
            self.rules_choice(),
            self.words_choice(),
            self.cycler("Keyboard", "layout"),
            self.cycler("Show the clue", "clue"),
            self.cycler("Motion", "motion"),
        ]
