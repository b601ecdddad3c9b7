"""The screen that owns the model. Keys and clicks go to the session, and its View comes back."""

import gc
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.reactive import var
from textual.screen import Screen
from textual.timer import Timer

from hangman_textual.play.feedback import list_notes
from hangman_textual.play.session import Session
from hangman_textual.play.view import View
from hangman_textual.tui import keymap
from hangman_textual.tui.controller import Controller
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
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(
            "question_mark", "hint", "Hint", tooltip="Show the clue; or else a letter, for a life"
        ),
        Binding(
            "exclamation_mark",
            "solve",
            "Solve",
            tooltip="Guess the whole word; if wrong, it costs a life",
        ),
        Binding("enter", "proceed", "Next round", tooltip="Go on, once the round is over"),
        Binding("f2", "review", "Review", tooltip="Review a finished round beside the solver"),
        Binding("f3", "copy", "Copy", tooltip="Copy your result, or a challenge for a friend"),
        Binding(
            "backspace", "undo", "Undo", tooltip="Take back a slip, in a lesson or in reverse mode"
        ),
        Binding("escape", "menu", "Menu", tooltip="Menu: modes, your own words, settings. Or back"),
        Binding("f1", "help", "Help"),
        Binding("ctrl+q", "quit", "Quit", tooltip="Quit, as does Ctrl+C. The round is kept"),
        Binding(
            "tab",
            "select_key(1)",
            key_display="Tab Space",
            tooltip="Pick and press a key that you lack, such as Ñ",
        ),
        Binding("shift+tab", "select_key(-1)"),
        Binding("space", "press_key"),
        Binding("up", "scroll_phrase(-1)"),
        Binding("down", "scroll_phrase(1)"),
        Binding("left", "move_cursor(-1)"),
        Binding("right", "move_cursor(1)"),
        Binding("space", "toggle_mark"),
        *(Binding(str(number), f"toggle_letter({number})") for number in range(1, 10)),
    ]
    view: var[View] = var(View(), init=False)
    fresh = var("", init=False)

    def __init__(self, session: Session) -> None:
        # The classes of a usual window, so that the styles need not be applied again for them.
        super().__init__(classes="-wide -high")
        self.session = session
        self.controller = Controller(session, self.app, self._publish)
        self.set_reactive(GameScreen.view, session.view)
        self._geometry: Geometry | None = None
        self._flash: Timer | None = None
        self._table, self._stage = Vertical(id="table"), Horizontal(id="stage")
        self._panel, self._footer = Vertical(id="panel"), ActionBar((), id="footer")
        self._art, self._phrase, self._clue = GallowsWidget(), PhraseWidget(), Clue()
        self._said, self._keyboard, self._card = (
            FeedbackLine(),
            Keyboard(),
            Card((), repeats=["undo"]),
        )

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
        shown = [self._labelled(binding) for binding in keymap.shown_bindings(self)]
        buttons = () if is_guessing else shown[:-3]
        card.buttons = buttons if sizes.is_roomy else ()
        self._footer.buttons = (
            shown if is_guessing else shown[-3:] if sizes.is_roomy else shown[:-2]
        )
        if sizes != self._geometry:
            self._geometry = sizes
            self._art.display, self._art.styles.width = sizes.art > 0, sizes.art
            self._table.styles.width = sizes.width
            self._stage.styles.height = sizes.stage
            self._clue.styles.height = sizes.clue
            keyboard.styles.height, card.styles.height = sizes.keyboard, sizes.controls

    # From the player to the session

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        view = self.view
        match action:
            case "hint" | "solve" | "select_key" | "press_key":
                return view.phase == "guessing"
            case "move_cursor" | "toggle_mark" | "toggle_letter":
                return view.phase == "marking"
            case "proceed":
                return view.phase not in ("guessing", "waiting")
            case "review":
                return view.phase == "over" and view.can_review
            case "copy":
                return view.phase == "over" and bool(view.share)
            case "undo":
                return view.can_undo
        return True

    def _labelled(self, binding: Binding) -> Binding:
        view = self.view
        if binding.action != "proceed" or view.phase == "over":
            return binding
        label = "Start" if view.prompt else "Play a normal round"
        if question := view.question:
            letter = view.board.alphabet.label(question.key)
            label = "Done" if question.marked else f"There is no {letter}"
        return replace(binding, description=label)

    def on_key(self, event: events.Key) -> None:
        if letter := keymap.letter(event):
            event.stop()
            self.action_guess(letter)

    def on_keyboard_pressed(self, message: Keyboard.Pressed) -> None:
        self.action_guess(message.key)

    def on_phrase_widget_tile_clicked(self, message: PhraseWidget.TileClicked) -> None:
        self._do(partial(self.session.toggle_mark, message.place))

    def _do(self, step: Callable[[], object]) -> None:
        if self.is_active:
            self.controller.do(step)

    def action_quit(self) -> None:
        self.app.exit()

    def action_undo(self) -> None:
        self._do(self.session.undo)

    def action_move_cursor(self, step: int) -> None:
        self._do(partial(self.session.move_cursor, step))

    def action_toggle_mark(self) -> None:
        self._do(self.session.toggle_mark)

    def action_toggle_letter(self, number: int) -> None:
        self._do(partial(self.session.toggle_letter, number))

    def action_guess(self, letter: str) -> None:
        self._do(partial(self.session.guess, letter))

    def action_hint(self) -> None:
        self._do(self.session.hint)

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
            self._do(partial(self.session.switch_mode, "normal"))
        elif self.view.phase == "marking":
            self._do(self.session.confirm_marks)
        elif self.view.phase == "over":
            self._do(self.session.next_round)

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
