"""The screen that owns the model. Keys and clicks go to the session, and its View comes back."""

import gc
from functools import partial
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.reactive import var
from textual.screen import Screen
from textual.timer import Timer

from hangman_textual.play.feedback import list_notes
from hangman_textual.play.session import Session
from hangman_textual.play.view import View
from hangman_textual.tui import keymap
from hangman_textual.tui.controller import Controller
from hangman_textual.tui.debris import Debris
from hangman_textual.tui.geometry import Geometry, geometry
from hangman_textual.tui.widgets.actions import ActionBar
from hangman_textual.tui.widgets.captions import Clue, FeedbackLine, TopBar
from hangman_textual.tui.widgets.card import Card
from hangman_textual.tui.widgets.eliminated import EliminatedWidget
from hangman_textual.tui.widgets.gallows import GallowsWidget
from hangman_textual.tui.widgets.keyboard import Keyboard
from hangman_textual.tui.widgets.phrase import PhraseWidget
from hangman_textual.tui.widgets.too_small import TooSmall

_FLASH_SECONDS = 0.35


class GameScreen(Screen[None], inherit_bindings=False):
    """Dialogs are imported when they open, which keeps them out of the start."""

    AUTO_FOCUS = ""
    view: var[View] = var(View(), init=False)
    fresh = var("", init=False)

    def __init__(self, session: Session) -> None:
        # The classes of a usual window, so that the styles need not be applied again for them.
        super().__init__(classes="-wide -high")
        self.session = session
        self.controller = Controller(session, self.app, self._publish)
        self.set_reactive(GameScreen.view, session.view)
        self._geometry: Geometry | None = None
        self._debris = Debris()
        self._flash: Timer | None = None
        self._table, self._stage = Vertical(id="table"), Horizontal(id="stage")
        self._panel, self._footer = Vertical(id="panel"), ActionBar(id="footer")
        self._art, self._phrase, self._clue = GallowsWidget(), PhraseWidget(), Clue()
        self._said, self._keyboard, self._card = FeedbackLine(), Keyboard(), Card()

    def compose(self) -> ComposeResult:
        view = GameScreen.view
        yield TopBar().data_bind(view)
        with self._table:
            with self._stage:
                yield self._art.data_bind(view)
                with self._panel:
                    yield self._phrase.data_bind(view, GameScreen.fresh)
                    yield self._clue.data_bind(view)
                    yield EliminatedWidget().data_bind(view)
            yield self._said.data_bind(view)
            yield self._keyboard.data_bind(view, GameScreen.fresh)
            yield self._card.data_bind(view)
        yield self._footer
        yield TooSmall()

    def on_mount(self) -> None:
        self._apply_settings()
        self._arrange()
        self.call_after_refresh(self._after_first_frame)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        # On the first showing, the styles have only just been applied.
        event.refresh_styles = event.refresh_styles and self.stack_updates > 0

    def _after_first_frame(self) -> None:
        # What start-up made lasts for good, so the collector need never look at it.
        if not gc.isenabled():
            gc.freeze()
            gc.enable()
        # The app hides what was printed about the list before it started.
        word_list = self.session.dealer.shelf.chosen
        if word_list and (problems := list_notes(word_list, most=3, headings=False)):
            self.session.warnings.append("\n".join(problems))
        self.controller.do()
        if self.view.prompt:
            self.action_proceed()

    def on_resize(self) -> None:
        self._arrange()

    # From the session to the screen

    def _publish(self) -> None:
        self._apply_settings()
        self.view = self.session.view

    def watch_view(self, before: View, view: View) -> None:
        self._arrange()
        if view.feedback != before.feedback:
            self._flash_key(view.feedback.key if self.session.settings.motion == "full" else "")
        if view.prompt and view.prompt != before.prompt:
            self.action_proceed()

    def _flash_key(self, key: str) -> None:
        self.fresh = key
        if self._flash:
            self._flash.stop()
        self._flash = self.set_timer(_FLASH_SECONDS, partial(self._flash_key, "")) if key else None

    def _apply_settings(self) -> None:
        settings = self.session.settings
        self.app.theme = settings.theme
        self._art.art = settings.art
        if self._keyboard.alphabetical != (settings.layout == "alphabetical"):
            self._keyboard.alphabetical ^= True
            self._arrange()

    def _arrange(self) -> None:
        view, card, keyboard = self.view, self._card, self._keyboard
        sizes = geometry(self.app.size, view, keyboard.alphabetical)
        is_guessing = view.phase == "guessing"
        keyboard.display = self._said.display = is_guessing
        card.display = not is_guessing
        card.set_classes(("-won" if view.player_won else "-lost") if view.result else "")
        self._panel.display = bool(view.board.tiles)
        # A small card has no room for buttons, so the footer takes them.
        buttons, footer = keymap.actions(view)
        card.actions = buttons if sizes.is_roomy else ()
        self._footer.actions = (
            footer if is_guessing else (*buttons, *footer[: None if sizes.is_roomy else 1])
        )
        if sizes != self._geometry:
            self._geometry = sizes
            self._art.display, self._art.styles.width = sizes.art > 0, sizes.art
            self._table.styles.width = sizes.width
            self._stage.styles.height = sizes.stage
            self._clue.styles.height = sizes.clue
            keyboard.styles.height, card.styles.height = sizes.keyboard, sizes.desk

    # From the player to the session

    async def on_key(self, event: events.Key) -> None:
        event.stop()
        if self._debris.holds(event):
            return
        if letter := keymap.letter(event):
            self.action_guess(letter)
        elif command := keymap.command(event, self.view):
            await self.run_action(command)

    def on_keyboard_pressed(self, message: Keyboard.Pressed) -> None:
        self.action_guess(message.key)

    def on_phrase_widget_tile_clicked(self, message: PhraseWidget.TileClicked) -> None:
        self.action_session("toggle_mark", message.place)

    def action_session(self, method: str, *arguments: Any) -> None:
        if self.is_active:
            self.controller.do(partial(getattr(self.session, method), *arguments))

    def action_guess(self, letter: str) -> None:
        self.action_session("guess", letter)

    def action_hint(self) -> None:
        self.action_session("hint")

    def action_select_key(self, step: int) -> None:
        self._keyboard.select_next(step)

    def action_press_key(self) -> None:
        if self._keyboard.selected:
            self.action_guess(self._keyboard.selected)
            self._keyboard.selected = ""

    def action_scroll_phrase(self, rows: int) -> None:
        self._phrase.top += rows

    def action_copy(self) -> None:
        self.app.copy_to_clipboard("\n".join(self.view.share))
        self.notify("Copied, if this terminal allows it. It is also printed when you quit.")

    def action_proceed(self) -> None:
        if prompt := self.view.prompt:
            from hangman_textual.tui.screens.prompts import PROMPTS

            if self.is_active:
                self.app.push_screen(PROMPTS[prompt.kind](self.controller, prompt.text))
        elif self.view.phase == "empty":
            self.action_session("switch_mode", "normal")
        elif self.view.phase == "over":
            self.action_session("next_round")

    def action_solve(self) -> None:
        from hangman_textual.tui.screens.prompts import SolveDialog

        if self.view.phase == "guessing":
            self._open(SolveDialog(self.controller, self.view.board.masked))

    def action_review(self) -> None:
        from hangman_textual.tui.screens.review import ReviewDialog

        if self.session.round and self.session.round.game.over:
            self._open(ReviewDialog(self.session.dealer.brains, self.session.round))

    def action_menu(self) -> None:
        from hangman_textual.tui.screens.menu import MenuDialog

        self._open(MenuDialog(self.controller))

    def action_help(self) -> None:
        from hangman_textual.tui.screens.help import HelpDialog

        self._open(HelpDialog())

    def _open(self, dialog: Screen[None]) -> None:
        if self.is_active:
            self.app.clear_notifications()
            self.app.push_screen(dialog)
