"""Questions asked before something that cannot be taken back."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from hangman_textual.play.commands import Action, StartAgain
from hangman_textual.play.modes.hearts import HeartsMatch
from hangman_textual.tui.controller import Controller
from hangman_textual.tui.screens.menu_list import ListDialog, MenuItem


class ConfirmDialog(ListDialog):
    """Asks whether to do `action`, and calls `then` if the player agrees.

    The harmless answer is highlighted first, so that pressing Enter twice does no damage.
    """

    def __init__(
        self,
        action: str,
        consequence: str,
        then: Callable[[], object],
        harmless: str = "Keep playing",
    ) -> None:
        super().__init__()
        self.heading = f"{action}?"
        self._action, self._consequence, self._then = action, consequence, then
        self._harmless = harmless

    def compose_body(self) -> ComposeResult:
        yield Static(Content(self._consequence), classes="intro")
        yield from super().compose_body()

    def menu_items(self) -> list[MenuItem]:
        return [
            MenuItem(self._harmless, run=self.back_to_game),
            MenuItem(f"Yes, {self._action[0].lower()}{self._action[1:]}", run=self._agree),
        ]

    def _agree(self) -> None:
        self.back_to_game()
        self._then()


def giving_up(controller: Controller) -> ConfirmDialog:
    """Asks before the round is given up, and names any match or streak that this would end."""
    session = controller.session
    points = session.view.points
    consequence = "You will see the word, and the round is lost."
    if isinstance(session.mode, HeartsMatch):
        consequence += f" That ends the {session.mode.noun}."
    if points and points.streak and session.round and session.round.counts:
        consequence += f" That ends your streak of {points.streak:,}."
    return ConfirmDialog("Give up", consequence, lambda: controller.do(Action.GIVE_UP))


def ending_match(controller: Controller) -> ConfirmDialog:
    """Asks before the match in play is ended early."""
    label = controller.session.view.actions[Action.END_MATCH]
    consequence = "You will see the result so far. It cannot be resumed afterwards."
    return ConfirmDialog(label, consequence, lambda: controller.do(Action.END_MATCH))


def starting_again(controller: Controller) -> ConfirmDialog:
    """Asks whether a resumed match, whose list has been edited, should start again."""
    session = controller.session
    consequence = f"{session.outdated_warning} Starting again ends it, and keeps its report."
    again = partial(controller.do, StartAgain())
    return ConfirmDialog("Start again", consequence, again, harmless="Go on with the old words")
