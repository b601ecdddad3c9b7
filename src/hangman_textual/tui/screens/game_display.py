"""The half of the game screen that holds the reactive model, and shows the session's view."""

import gc
from dataclasses import replace

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var
from textual.screen import Screen

from hangman_textual.play.commands import (
    Action,
)
from hangman_textual.play.session import Session
from hangman_textual.play.view import View
from hangman_textual.tui import cues, keymap
from hangman_textual.tui.animator import Animator
from hangman_textual.tui.controller import Controller
from hangman_textual.tui.draft import Draft
from hangman_textual.tui.geometry import shape_classes
from hangman_textual.tui.motion import AT_REST, Motion
from hangman_textual.tui.screens.game_keys import belongs_on_panel, label
from hangman_textual.tui.widgets.actions import ActionBar
from hangman_textual.tui.widgets.captions import FeedbackLine, TopBar
from hangman_textual.tui.widgets.eliminated import EliminatedWidget
from hangman_textual.tui.widgets.gallows import GallowsWidget
from hangman_textual.tui.widgets.keyboard import Keyboard
from hangman_textual.tui.widgets.panel import PanelWidget
from hangman_textual.tui.widgets.phrase import PhraseWidget
from hangman_textual.tui.widgets.progress import ProgressLine
from hangman_textual.tui.widgets.scoreboard import Scoreboard
from hangman_textual.tui.widgets.spelling_keys import SpellingKeys
from hangman_textual.tui.widgets.too_small import TooSmall

# The most notices about the list that are shown at the start.
_MOST_NOTICES = 3


class GameDisplay(Screen[None]):
    """Holds the reactive model, binds the widgets to it, and updates it from the session.

    Its subclass `GameScreen` adds the keys and clicks. Dialogs are imported when they open, because
    loading them all would slow the start.
    """

    AUTO_FOCUS = ""

    view: var[View] = var(View(), init=False)
    motion = var(AT_REST, init=False)
    # The answer that is being typed, or None while a letter is a guess.
    draft: var[Draft | None] = var(None, init=False)
    # How the word to spell is being given to the player.
    cue: var[cues.Cue] = var("", init=False)

    def __init__(self, session: Session, printed_on_exit: dict[str, str]) -> None:
        """Text that the player may want to copy is added to `printed_on_exit`, by topic."""
        view = session.view
        self._printed_on_exit = printed_on_exit
        self.session = session
        super().__init__(classes=" ".join(self._classes_for(view)))
        self.controller = Controller(session, self.app, self._publish)
        self.set_reactive(GameDisplay.view, view)
        self.set_reactive(GameDisplay.draft, first_draft(view))
        self.animator = Animator(self, self._show_motion)
        # The round, phase, word and sound setting for which the word was last spoken or shown.
        self._cued: tuple[object, ...] = ()
        self._phrase, self._keyboard, self._panel = PhraseWidget(), Keyboard(), PanelWidget()
        # Help and Quit are left out in a narrow window, since the menu has them too.
        self._footer = ActionBar(
            (), repeats=["act('UNDO')", "erase", "accent"], optional=["help", "quit"], id="footer"
        )

    def compose(self) -> ComposeResult:
        view, motion, draft = GameDisplay.view, GameDisplay.motion, GameDisplay.draft
        yield TopBar().data_bind(view)
        yield self._footer
        yield Scoreboard().data_bind(view, motion)
        yield ProgressLine().data_bind(view)
        yield self._phrase.data_bind(view, motion, draft, GameDisplay.cue)
        yield GallowsWidget().data_bind(view, motion)
        yield EliminatedWidget().data_bind(view, motion)
        yield FeedbackLine().data_bind(view, draft)
        yield SpellingKeys().data_bind(view)
        yield self._keyboard.data_bind(view, motion)
        yield self._panel.data_bind(view, motion)
        yield TooSmall()

    def on_mount(self) -> None:
        self._apply_settings()
        self._update_classes_and_buttons()
        self.call_after_refresh(self._after_first_frame)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        # On the first showing, the styles have only just been applied.
        event.refresh_styles = event.refresh_styles and self.stack_updates > 0
        self._update_classes_and_buttons()

    def _after_first_frame(self) -> None:
        """Does the part of starting up that can wait until the player sees the game."""
        # Objects made during start-up are never freed, so the garbage collector can skip them.
        if not gc.isenabled():
            gc.freeze()
            gc.enable()
        # These were printed before the app started, but its screen now covers them.
        if notices := self.session.lists.notices:
            text = "\n".join(notices[:_MOST_NOTICES])
            if len(notices) > _MOST_NOTICES:
                text += f"\nand {len(notices) - _MOST_NOTICES} more."
            self.session.warnings.append(text)
        self.controller.do()
        if self.view.prompt:
            self.action_open_prompt()

    def on_resize(self) -> None:
        self._update_classes_and_buttons()

    def _publish(self, view: View) -> None:
        """Shows the session's new view.

        It also starts any animation, and speaks or shows the word.
        """
        self._apply_settings()
        before = self.view
        if (view.board, view.feedback, view.phase) != (before.board, before.feedback, before.phase):
            self.animator.stop()
            if self.session.settings.motion == "full":
                self.animator.start(before, view)
        self.view = view
        if view.share:
            self._printed_on_exit["share"] = "\n".join(view.share)
        if self.session.outdated_warning:
            from hangman_textual.tui.screens.confirm import starting_again

            self.app.push_screen(starting_again(self.controller))
            self.session.outdated_warning = ""
        self._update_cue(before, view)

    def _show_motion(self, motion: Motion) -> None:
        self.motion = motion

    def _update_cue(self, before: View, view: View) -> None:
        """Speaks or shows the word to spell, unless that is already done.

        It is done again when the round, the phase or the sound setting changes.
        """
        has_sound = self.session.settings.sound == "on"
        was_spoken = self.cue == "listen" and before.dictation and before.round_id == view.round_id
        if was_spoken and not has_sound and Action.CANNOT_HEAR in view.actions:
            # With the sound off the word will be shown, which counts as "I can't hear it".
            self.call_later(self.controller.do, Action.CANNOT_HEAR)
        cued = (view.round_id, view.phase, view.speech, has_sound)
        if view.to_say and cued != self._cued:
            self._cued = cued
            if self.cue == "look":
                # The new word must not show while a voice is being looked for.
                self.cue = ""
            self._give_cue(view, has_sound)

    @work(group="cue", exclusive=True)
    async def _give_cue(self, view: View, has_sound: bool) -> None:
        """Speaks the word if a voice is found.

        If not, a spelling test shows it until typing starts.
        """
        cue = await cues.first_cue(view, has_sound)
        self.cue = "write" if cue == "look" and self.draft and self.draft.text else cue
        if cue == "listen" and view.answer_style == "spelling":
            await cues.speak(view)

    def watch_view(self, before: View, view: View) -> None:
        """Clears the typing, scrolling and selection that a new view outdates, and shows it."""
        is_new_task = (view.round_id, view.answer_style) != (before.round_id, before.answer_style)
        if is_new_task or view.dictation != before.dictation:
            self.draft = first_draft(view)
        if (view.round_id, view.phase) != (before.round_id, before.phase):
            # Scroll both back to their first line.
            self._phrase.top = 0
            self._panel.top = 0
            self._keyboard.selected = ""
        self._update_classes_and_buttons()
        if view.prompt and view.prompt != before.prompt:
            self.action_open_prompt()

    def watch_draft(self) -> None:
        self._update_classes_and_buttons()

    def watch_cue(self) -> None:
        self._update_classes_and_buttons()

    def _apply_settings(self) -> None:
        settings = self.session.settings
        self.app.theme = settings.theme
        self._keyboard.alphabetical = settings.layout == "alphabetical"

    def _classes_for(self, view: View) -> set[str]:
        """The screen's classes for this view and window. styles/game.tcss explains them."""
        return {
            *shape_classes(self.app.size),
            "-guessing" if view.phase == "guessing" else "-panel",
            "-board" if view.board.tiles or view.answer_style == "spelling" else "-no-board",
            "-drawing" if view.drawing else "-no-drawing",
            "-spelling" if view.turn and view.turn.is_spelling else "-no-spelling",
            "-teams" if len(view.scoreboard) > 1 else "-alone",
            f"-{view.panel.tone}",
        }

    def _update_classes_and_buttons(self) -> None:
        """Updates the screen's CSS classes, and the buttons on the panel and in the footer."""
        if (classes := self._classes_for(self.view)) != self.classes:
            self.set_classes(classes)
        # An action that has two keys gets one button.
        by_action: dict[str, Binding] = {}
        for binding in keymap.shown_bindings(self):
            if text := label(binding, self.view, self.draft):
                by_action.setdefault(binding.action, replace(binding, description=text))
        buttons = list(by_action.values())
        on_panel = [
            each for each in buttons if "-panel" in classes and belongs_on_panel(each, self.view)
        ]
        self._panel.buttons = on_panel
        self._footer.buttons = [each for each in buttons if each not in on_panel]

    def action_open_prompt(self) -> None:
        """Opens the dialog for text that the round needs before it starts, such as a secret."""
        from hangman_textual.tui.screens.prompts import PROMPTS

        if self.is_active and (prompt := self.view.prompt):
            self.app.push_screen(PROMPTS[prompt.kind](self.controller, prompt.text))


def first_draft(view: View) -> Draft | None:
    """Gives an empty draft if the whole word is to be typed, or None if keys guess letters."""
    return Draft() if view.expects_whole_word else None
