"""The Textual apps: the game, a single dialog, and the base class that they share."""

from typing import TYPE_CHECKING, ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.screen import Screen

from hangman_textual.core.validation import printable
from hangman_textual.play.options import Options
from hangman_textual.play.players import Player
from hangman_textual.play.session import Session
from hangman_textual.tui import keymap
from hangman_textual.tui.geometry import is_too_small
from hangman_textual.tui.input_gate import InputGate
from hangman_textual.tui.screens.game import GameScreen
from hangman_textual.tui.stylesheets import stylesheet
from hangman_textual.tui.themes import THEMES

if TYPE_CHECKING:
    from hangman_textual.tui.screens.players import PlayersDialog
    from hangman_textual.tui.screens.teach import TeachDialog

# These work on every screen, even while other keys are held back.
_QUIT_AND_SUSPEND_KEYS = ("ctrl+c", "ctrl+q", "ctrl+z")


class BaseApp(App[None], inherit_bindings=False):
    """What the game, the class board and a lone dialog share: themes, input and quitting."""

    TITLE = "Hangman"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+q", "quit", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]

    def __init__(self, theme: str) -> None:
        super().__init__(css_path=stylesheet("game.tcss"))
        self.crash: Exception | None = None
        self._gate = InputGate(self, self._deliver, self._must_wait)
        # Dialogs open at once, and scroll at once: motion is only ever feedback on a guess.
        self.animation_level = "none"
        for each in THEMES:
            self.register_theme(each)
        # Assigning the theme would have every stylesheet parsed and applied a second time.
        self.set_reactive(App.theme, theme)
        self.stylesheet.set_variables(self.get_css_variables())

    async def action_quit(self) -> None:
        """Quits. If an open dialog may hold unsaved work, its `confirm_loss` asks first."""
        for screen in self.screen_stack:
            if confirm_loss := getattr(screen, "confirm_loss", None):
                confirm_loss(self.exit)
                return
        self.exit()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            self._gate.admit(event)
        else:
            await super().on_event(event)

    def _must_wait(self, event: events.Event) -> bool:
        """Returns True for a key that must be held back while the computer is thinking.

        The meaning of a key such as Enter depends on the result. Letters, Esc, F1 and the keys that
        quit always mean the same, so they go through.
        """
        return (
            isinstance(event, events.Key)
            and isinstance(self.screen, GameScreen)
            and self.screen.controller.is_thinking
            and not (keymap.letter(event) or event.key in ("escape", "f1", *_QUIT_AND_SUSPEND_KEYS))
        )

    async def _deliver(self, event: events.Event) -> None:
        """Passes an input event to the app. In a window that is too small, only quitting works."""
        if is_too_small(self.size) and getattr(event, "key", None) not in _QUIT_AND_SUSPEND_KEYS:
            return
        if isinstance(event, events.Paste):
            # Control characters are removed from pasted text, except for tabs and line breaks.
            lines = event.text.replace("\r\n", "\n").replace("\r", "\n")
            event.text = "\t".join(map(printable, lines.split("\t")))
        await super().on_event(event)

    def _handle_exception(self, error: Exception) -> None:
        # Textual would print every local variable, the secret among them.
        self.crash = self.crash or getattr(error, "error", error)
        super()._handle_exception(error)
        self._exit_renderables.clear()


class HangmanApp(BaseApp):
    """The game.

    To serve a class, the app exits. Afterwards a new app is made, with the old one as
    `after_serving`, and it opens on the Teach dialog.
    """

    def __init__(self, session: Session, after_serving: "HangmanApp | None" = None) -> None:
        super().__init__(session.settings.theme)
        self.session = session
        self._opens_teach = after_serving is not None
        # Set if the app ends so that a class can be served: its options, or its number to resume.
        self.to_serve: tuple[Options, int | None] | None = None
        # Set if the app ends so that another player can play.
        self.next_player: Player | None = None
        # Copied text, by topic. It is printed on exit, since some terminals do not allow copying.
        self.printed_on_exit: dict[str, str] = (
            after_serving.printed_on_exit if after_serving else {}
        )

    def get_default_screen(self) -> GameScreen:
        return GameScreen(self.session, self.printed_on_exit)

    def on_mount(self) -> None:
        if self._opens_teach and isinstance(self.screen, GameScreen):
            # Imported here, because loading the reports and worksheets would slow the start.
            from hangman_textual.tui.screens.teach import TeachDialog

            self.push_screen(TeachDialog(self.screen.controller).add_class("-opaque"))

    def on_teach_dialog_serve(self, message: "TeachDialog.Serve") -> None:
        self.to_serve = message.options, message.resume
        self.exit()

    def on_players_dialog_hand_over(self, message: "PlayersDialog.HandOver") -> None:
        self.next_player = message.player
        self.exit()


class DialogApp(BaseApp):
    """One dialog by itself, for a command. The app ends when the dialog closes."""

    def __init__(self, dialog: Screen[None], theme: str) -> None:
        super().__init__(theme)
        self._dialog = dialog

    def on_mount(self) -> None:
        """Opens the dialog on a solid background, and exits when the dialog is closed."""
        self._dialog.add_class("-opaque")
        self.push_screen(self._dialog, callback=self.exit)
