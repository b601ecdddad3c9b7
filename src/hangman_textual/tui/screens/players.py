"""Choosing who is playing, and adding, renaming or removing a player."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.widgets import Input, Static

from hangman_textual.art.lettering import large
from hangman_textual.core import HangmanError
from hangman_textual.core.validation import printable
from hangman_textual.play.players import FIRST_NAME, Household, Player, describe_saved_data
from hangman_textual.storage.store import Store
from hangman_textual.tui.controller import Controller
from hangman_textual.tui.screens.confirm import ConfirmDialog
from hangman_textual.tui.screens.dialog import Dialog, text_field
from hangman_textual.tui.screens.menu_list import ListDialog, MenuItem, MenuList, section

_ADD = "Add a player"
_WHAT_IS_SHARED = "Players share the word lists. Each has their own score, streaks and practice."


class PlayerNameDialog(Dialog):
    """Asks for a name, and gives it to `take`, which raises HangmanError to refuse it.

    An empty answer stands for `default`, if there is one.
    """

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "submit", "OK")]

    def __init__(
        self, heading: str, question: str, take: Callable[[str], object], default: str = ""
    ) -> None:
        super().__init__()
        self.heading = heading
        self._question, self._take, self._default = question, take, default

    def compose_body(self) -> ComposeResult:
        yield Static(Content(self._question))
        yield text_field(placeholder=self._default, id="name")
        yield Static(id="note")

    def on_input_changed(self) -> None:
        self.show_note("")

    def on_input_submitted(self) -> None:
        self.action_submit()

    def action_submit(self) -> None:
        if self.is_active:
            try:
                self._take(self.query_one(Input).value.strip() or self._default)
            except HangmanError as error:
                self.show_error(str(error))


class _PlayerListDialog(ListDialog):
    """Lists the players to choose from, and can add one."""

    heading = "Who is playing?"

    def __init__(self, household: Household) -> None:
        super().__init__()
        self.household = household

    def first_item(self) -> str:
        """The label that is highlighted when the dialog opens."""
        raise NotImplementedError

    def refresh_items(self, label: str = "") -> None:
        is_opening = not any(options.items for options in self.query(MenuList))
        super().refresh_items(self.first_item() if is_opening else label)

    def changed(self, player: Player) -> None:
        """Returns to the list of players, and highlights the one who was just added or renamed."""
        self.close_dialogs_above()
        self.refresh_items(player.name)

    def add_player(self) -> None:
        """Asks for the new player's name and, if the first player has none yet, for theirs."""
        self.open(PlayerNameDialog(_ADD, "What is the new player called?", self._add))

    def _add(self, typed: str) -> None:
        """Adds a player. If the first player has no name yet, it asks for that name first."""
        household = self.household
        if not household.is_first_unnamed:
            self.changed(household.add(typed))
            return
        name = household.check_name(typed, for_player=household.first)
        question = (
            f"{name} starts afresh. The first player keeps all that has been saved so far. "
            "What is the first player called?"
        )

        def add_both(first_name: str) -> None:
            self.changed(household.add(name, first_name))

        dialog = PlayerNameDialog("The first player", question, add_both, FIRST_NAME)
        self.app.push_screen(dialog.add_class("-opaque"))


class WhoIsPlayingDialog(_PlayerListDialog):
    """The question at the start, which opens on whoever played last. `pick` gets the answer."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "choose", "Play"),
        Binding("escape", "app.quit", "Quit"),
    ]

    def __init__(self, household: Household, pick: Callable[[Player], object]) -> None:
        super().__init__(household)
        self._pick = pick

    def compose_body(self) -> ComposeResult:
        letters = [large(letter) or () for letter in "HANGMAN"]
        lines = (" ".join(parts) for parts in zip(*letters, strict=True))
        yield Static("\n".join(line for line in lines if line.strip()), id="banner")
        yield from super().compose_body()

    def menu_items(self) -> list[MenuItem]:
        players = [
            MenuItem(player.name, run=partial(self._picked, player))
            for player in self.household.players()
        ]
        return [*players, *section("", [MenuItem(_ADD, run=self.add_player)])]

    def first_item(self) -> str:
        return self.household.last_to_play.name

    def action_back(self) -> None:
        """Nothing is behind this dialog, so a click beside it does not close it."""

    def _picked(self, player: Player) -> None:
        self._pick(player)
        self.dismiss()


class PlayersDialog(_PlayerListDialog):
    """The players, from the menu of a game. Choosing another hands the game over to them."""

    class HandOver(Message):
        """Asks the app to end, so that this player's game can open in its place."""

        def __init__(self, player: Player) -> None:
            super().__init__()
            self.player = player

    def __init__(self, controller: Controller, playing: Player) -> None:
        super().__init__(Household(playing.data_folder))
        self._controller, self._playing = controller, playing

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        yield Static(_WHAT_IS_SHARED, classes="aside")

    def menu_items(self) -> list[MenuItem]:
        players = [
            MenuItem(
                player.name,
                run=partial(self._picked, player),
                is_current=player.number == self._playing.number,
            )
            for player in self.household.players()
        ]
        changes = [MenuItem(_ADD, run=self.add_player)]
        if self.household.has_several:
            changes.append(MenuItem(f"Rename {self._playing.name}", run=self._ask_new_name))
            changes.append(MenuItem("Remove a player", run=self._ask_whom_to_remove))
        return [*players, *section("", changes)]

    def first_item(self) -> str:
        return self._playing.name if self.household.has_several else _ADD

    def changed(self, player: Player) -> None:
        context = self._controller.session.context
        context.players_changed()
        self._playing = context.player or self._playing
        # With no step, this only repaints the game, whose top line has the name.
        self._controller.do()
        super().changed(player)

    def _picked(self, player: Player) -> None:
        if player.number == self._playing.number:
            self.back_to_game()
        else:
            # Queued, so that a move that the computer is still thinking about is saved first.
            self._controller.do(partial(self.app.post_message, self.HandOver(player)))

    def _ask_new_name(self) -> None:
        def rename(typed: str) -> None:
            self.changed(self.household.rename(self._playing, typed))

        name = self._playing.name
        self.open(PlayerNameDialog("Rename", f"What should {name} be called?", rename, name))

    def _ask_whom_to_remove(self) -> None:
        self.open(RemovePlayerDialog(self._playing, self._remove))

    def _remove(self, player: Player) -> None:
        """Deletes the player, and names any files of theirs that remain in other folders."""
        # Imported here, because loading the reports would slow the menu.
        from hangman_textual.teaching import lesson_files

        with closing(Store(player.folder)) as store:
            files = lesson_files.saved_from_any(store)
        try:
            self.household.remove(player)
        except HangmanError as error:
            message = str(error)
        else:
            message = f"Removed {player.name}."
            if files:
                message += f" {lesson_files.warning_about_names(files)}"
        self._controller.session.context.players_changed()
        self._controller.do()
        self.app.notify(printable(message), markup=False)


class RemovePlayerDialog(ListDialog):
    """Lists everyone but whoever is playing. `remove` gets the one who is chosen and confirmed."""

    heading = "Remove a player"

    def __init__(self, playing: Player, remove: Callable[[Player], object]) -> None:
        super().__init__()
        self._household = Household(playing.data_folder)
        self._playing, self._remove = playing, remove

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        advice = f"To remove {self._playing.name}, change to another player first."
        yield Static(Content(advice), id="note")

    def menu_items(self) -> list[MenuItem]:
        return [
            MenuItem(player.name, run=partial(self._confirm, player))
            for player in self._household.players()
            if player.number != self._playing.number
        ]

    def _confirm(self, player: Player) -> None:
        try:
            self._household.check_removable(player)
        except HangmanError as error:
            self.show_error(str(error))
            return
        lost = f"This deletes {describe_saved_data(player)}, for good. The word lists stay."
        remove = partial(self._remove, player)
        self.open(ConfirmDialog(f"Remove {player.name}", lost, remove, f"Keep {player.name}"))
