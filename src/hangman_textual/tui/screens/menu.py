"""The menu: what can be done now, beside the modes."""

from collections.abc import Callable
from concurrent.futures import Future
from datetime import date
from functools import cached_property, partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from hangman_textual.play.commands import Action, ChooseLevel, ChooseWords, SwitchMode
from hangman_textual.play.modes import Mode, all_modes
from hangman_textual.play.progress.statistics import Statistics
from hangman_textual.tui.controller import Controller, start_thread
from hangman_textual.tui.screens import confirm
from hangman_textual.tui.screens.dialog import Dialog
from hangman_textual.tui.screens.menu_list import MenuItem, MenuList, Picker, section
from hangman_textual.tui.screens.players import PlayersDialog
from hangman_textual.tui.screens.settings import SessionDialog, SettingsDialog
from hangman_textual.tui.screens.statistics import StatisticsDialog

_LEVELS = {
    "any": "Every word of the list",
    "easy": "Its easiest third",
    "medium": "Its middle third",
    "hard": "Its hardest third",
}


class MenuDialog(SessionDialog):
    """The main menu: the round, the words and the player's data on the left, and the modes."""

    heading = "Menu"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,right", "switch_column", priority=True),
        Binding("t", "teach"),
    ]

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._main, self._modes = MenuList(id="main"), MenuList(id="modes")

    def compose_body(self) -> ComposeResult:
        with Horizontal(id="columns"):
            yield self._main
            yield self._modes

    def on_mount(self) -> None:
        # Reading the property starts its thread, while the player is still looking at the menu.
        self.call_after_refresh(lambda: self._statistics)

    @cached_property
    def _statistics(self) -> Future[Statistics]:
        """The statistics, which are worked out in a thread because a long history is slow."""
        return start_thread(self.session.statistics)

    def refresh_items(self, label: str = "") -> None:
        """Rebuilds the menu. The modes get a column of their own if there is room for one."""
        label = label or self._main.highlighted_item.label or "Resume"
        self._modes.display = not self.is_narrow
        self.set_class(self._modes.display, "-two-columns")
        if self._modes.display:
            self._main.show(
                [*self._round_items(), *self._word_items(), *self._other_items()], label
            )
            self._modes.show(self._mode_items(), self._modes.highlighted_item.label)
        else:
            first = [*self._round_items(), *self._word_items()]
            self._main.show([*first, *self._mode_items(), *self._other_items("More")], label)
            self._main.focus()

    def action_switch_column(self) -> None:
        self.focus_next()

    def _round_items(self) -> list[MenuItem]:
        actions = self.session.view.actions
        items = [MenuItem("Resume", run=self.action_back)]
        if label := actions.get(Action.NEW_ROUND):
            items.append(MenuItem(label, run=partial(self.play, Action.NEW_ROUND)))
        if label := actions.get(Action.GIVE_UP):
            items.append(self._dialog_item(label, "", partial(confirm.giving_up, self.controller)))
        if label := actions.get(Action.END_MATCH):
            items.append(
                self._dialog_item(label, "", partial(confirm.ending_match, self.controller))
            )
        return items

    def _word_items(self) -> list[MenuItem]:
        session, items = self.session, []
        if "pack" not in session.mode.refused_options:
            items.append(MenuItem("Words", session.lists.title, self._pick_words))
        if "level" not in session.mode.refused_options:
            level = session.context.choices.options.level or "any"
            picker = partial(Picker, "Level", _LEVELS, level, self._choose_level)
            items.append(self._dialog_item("Level", level, picker))
        return section("", items)

    def _mode_items(self) -> list[MenuItem]:
        by_purpose: dict[str, list[MenuItem]] = {}
        for mode in all_modes():
            is_current = mode.name == self.session.mode.name
            item = MenuItem(_label_of(mode), mode.summary, partial(self._start, mode), is_current)
            by_purpose.setdefault(mode.menu_heading, []).append(item)
        return [row for purpose, items in by_purpose.items() for row in section(purpose, items)]

    def _other_items(self, heading: str = "") -> list[MenuItem]:
        items = [
            MenuItem("Players", self.session.context.shown_name, self._show_players),
            MenuItem("Statistics", run=self._show_statistics),
            self._dialog_item("Settings", "", partial(SettingsDialog, self.controller)),
            MenuItem("How to play", run=self._help),
            MenuItem("Quit", run=self.app.exit),
        ]
        return section(heading, items)

    def _dialog_item(self, label: str, detail: str, dialog: Callable[[], Dialog]) -> MenuItem:
        """An item that makes a dialog, and opens it on top of the menu."""
        return MenuItem(label, detail, lambda: self.open(dialog()))

    def _start(self, mode: type[Mode]) -> None:
        """Switches to the mode. For a mode with teams it opens Teach, where they are set up."""
        if _is_set_up_in_teach(mode):
            self.action_teach()
        else:
            self.play(SwitchMode(mode.name))

    def _change_words(self, change: ChooseWords | ChooseLevel) -> None:
        """Changes the list or the level. If that interrupts a round, it says how to resume it."""
        session, notify = self.session, self.app.notify

        def step() -> None:
            left, title = session.game, _label_of(type(session.mode))
            session.do(change)
            if left and left.moves and session.game != left:
                notify(f"The round that you left is waiting: choose {title} in the menu.")

        self.play(step)

    def _choose_level(self, level: str) -> None:
        self._change_words(ChooseLevel(None if level == "any" else level))

    def _pick_words(self) -> None:
        # Imported here, because loading the list reader would slow the menu.
        from hangman_textual.tui.screens.packs import ListOrGroup, PackDialog

        def play(words: ListOrGroup) -> None:
            self._change_words(ChooseWords(words.source, words.group))

        self.open(PackDialog(self.session.lists, play))

    def _show_players(self) -> None:
        if player := self.session.context.player:
            self.open(PlayersDialog(self.controller, player), self.refresh_items)

    def _show_statistics(self) -> None:
        def play_day(day: date) -> None:
            self.play(SwitchMode("daily", day))

        self.open(StatisticsDialog(self._statistics.result(), play_day))

    def action_teach(self) -> None:
        # Imported here, because loading the reports and worksheets would slow the menu.
        from hangman_textual.tui.screens.teach import TeachDialog

        self.open(TeachDialog(self.controller))

    def _help(self) -> None:
        self.back_to_game()
        self.app.screen.call_later(self.app.screen.run_action, "help")


def _is_set_up_in_teach(mode: type[Mode]) -> bool:
    return "teams" in mode.own_options


def _label_of(mode: type[Mode]) -> str:
    """Gives the label of the menu's row for this mode."""
    return "Teach" if _is_set_up_in_teach(mode) else mode.title
