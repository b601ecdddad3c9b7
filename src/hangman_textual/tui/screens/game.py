"""The screen that owns the model. Keys and clicks go to the session, and its View comes back."""

import gc
from dataclasses import replace
from math import inf
from time import monotonic
from typing import ClassVar

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.reactive import var
from textual.screen import Screen
from textual.timer import Timer

from hangman_textual.core.validation import printable
from hangman_textual.play.commands import (
    Action,
    Answer,
    Command,
    EditEntry,
    Guess,
    MoveCursor,
    SwitchMode,
    ToggleTile,
)
from hangman_textual.play.session import Session
from hangman_textual.play.view import View
from hangman_textual.tui import cues, keymap
from hangman_textual.tui.controller import Controller
from hangman_textual.tui.draft import Draft
from hangman_textual.tui.geometry import shape_classes
from hangman_textual.tui.motion import AT_REST, FRAME_SECONDS, Motion
from hangman_textual.tui.screens.game_keys import BINDINGS, applies, belongs_on_panel, label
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
from hangman_textual.words.entry import Entry

# An Enter this soon after a letter ends the word being typed, and is no wish to skip the result.
_SAME_WORD_SECONDS = 0.5


class GameScreen(Screen[None], inherit_bindings=False):
    """Holds the reactive model that the widgets are bound to, and turns keys into commands.

    Each dialog is imported when it opens, because loading them all would slow the start.
    """

    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = list(BINDINGS)

    view: var[View] = var(View(), init=False)
    motion = var(AT_REST, init=False)
    # The answer that is being typed, or None while a letter is a guess.
    draft: var[Draft | None] = var(None, init=False)
    cue: var[cues.Cue] = var("", init=False)

    def __init__(self, session: Session, printed_on_exit: dict[str, str]) -> None:
        view = session.view
        self._printed_on_exit = printed_on_exit
        self.session = session
        super().__init__(classes=" ".join(self._classes_for(view)))
        self.controller = Controller(session, self.app, self._publish)
        self.set_reactive(GameScreen.view, view)
        self.set_reactive(GameScreen.draft, _first_draft(view))
        self._clock: Timer | None = None
        # When the last letter was typed, and what the last cue was given for.
        self._letter_time = -inf
        self._cued: tuple[object, ...] = ()
        self._phrase, self._keyboard, self._panel = PhraseWidget(), Keyboard(), PanelWidget()
        # Help and Quit give way in a narrow window, since the menu has them too.
        self._footer = ActionBar(
            (), repeats=["act('UNDO')", "erase", "accent"], optional=["help", "quit"], id="footer"
        )

    def compose(self) -> ComposeResult:
        view, motion, draft = GameScreen.view, GameScreen.motion, GameScreen.draft
        yield TopBar().data_bind(view)
        yield self._footer
        yield Scoreboard().data_bind(view, motion)
        yield ProgressLine().data_bind(view)
        yield self._phrase.data_bind(view, motion, draft, GameScreen.cue)
        yield GallowsWidget().data_bind(view, motion)
        yield EliminatedWidget().data_bind(view, motion)
        yield FeedbackLine().data_bind(view, draft)
        yield SpellingKeys().data_bind(view)
        yield self._keyboard.data_bind(view, motion)
        yield self._panel.data_bind(view, motion)
        yield TooSmall()

    def on_mount(self) -> None:
        self._apply_settings()
        self._restyle()
        self.call_after_refresh(self._after_first_frame)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        # On the first showing, the styles have only just been applied.
        event.refresh_styles = event.refresh_styles and self.stack_updates > 0
        self._restyle()

    def _after_first_frame(self) -> None:
        # What start-up made lasts for good, so the collector need never look at it.
        if not gc.isenabled():
            gc.freeze()
            gc.enable()
        # The app hides what was printed about the list before it started.
        if notices := self.session.lists.notices:
            more = f"\nand {len(notices) - 3} more." if len(notices) > 3 else ""
            self.session.warnings.append("\n".join(notices[:3]) + more)
        self.controller.do()
        if self.view.prompt:
            self.action_open_prompt()

    def on_resize(self) -> None:
        self._restyle()

    # From the session to the screen

    def _publish(self, view: View) -> None:
        """Takes the session's new view, and starts the motion and the cue that it calls for."""
        self._apply_settings()
        before = self.view
        if (view.board, view.feedback, view.phase) != (before.board, before.feedback, before.phase):
            self._set_in_motion(before, view)
        self.view = view
        if view.share:
            self._printed_on_exit["share"] = "\n".join(view.share)
        if self.session.outdated:
            from hangman_textual.tui.screens.confirm import starting_again

            self.app.push_screen(starting_again(self.controller))
            self.session.outdated = ""
        self._update_cue(before, view)

    def _update_cue(self, before: View, view: View) -> None:
        """Has the word spoken or shown, once for each round, phase and setting of the sound."""
        has_sound = self.session.settings.sound == "on"
        was_spoken = self.cue == "listen" and before.dictation and before.round_id == view.round_id
        if was_spoken and not has_sound and Action.CANNOT_HEAR in view.actions:
            # Turning the sound off shows a word that was spoken, so that is recorded too.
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
        cue = await cues.first_cue(view, has_sound)
        self.cue = "write" if cue == "look" and self.draft and self.draft.text else cue
        if cue == "listen" and view.answer_style == "spelling":
            await cues.speak(view)

    def watch_view(self, before: View, view: View) -> None:
        is_new_task = (view.round_id, view.answer_style) != (before.round_id, before.answer_style)
        if is_new_task or view.dictation != before.dictation:
            self.draft = _first_draft(view)
        if (view.round_id, view.phase) != (before.round_id, before.phase):
            self._phrase.top = self._panel.top = 0
            self._keyboard.selected = ""
        self._restyle()
        if view.prompt and view.prompt != before.prompt:
            self.action_open_prompt()

    def watch_draft(self) -> None:
        self._restyle()

    def watch_cue(self) -> None:
        self._restyle()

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

    def _restyle(self) -> None:
        """Brings the screen's classes and the buttons up to date with the model."""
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

    def _set_in_motion(self, before: View, view: View) -> None:
        """Starts the animation from one view to the next. The clock runs only while it lasts."""
        self.come_to_rest()
        motion, started = Motion(before, 0), monotonic()
        length = motion.length(view) if self.session.settings.motion == "full" else 0

        def tick() -> None:
            frame = round((monotonic() - started) / FRAME_SECONDS)
            if frame < length:
                self.motion = Motion(before, frame)
            else:
                self.come_to_rest()

        if length:
            self.motion = motion
            self._clock = self.set_interval(FRAME_SECONDS, tick)

    def come_to_rest(self) -> None:
        """Skips to the end of any animation."""
        if self._clock:
            self._clock.stop()
        self.motion = AT_REST
        self._clock = None

    # From the player to the session

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return applies(action, parameters, self.view, self.draft, self.cue)

    def on_key(self, event: events.Key) -> None:
        """Letters are no bindings, since any letter of any alphabet is a guess."""
        if letter := keymap.letter(event):
            event.stop()
            self._letter_time = event.time
            self.action_guess(letter)
        elif event.key == "enter":
            since = event.time - self._letter_time
            self._letter_time = -inf
            if since < _SAME_WORD_SECONDS and self.view.phase == "over":
                event.stop()
        elif self.draft is not None and self._is_part_of_an_answer(event):
            event.stop()
            self.action_guess(event.character or "")

    def on_paste(self, event: events.Paste) -> None:
        """Pasted text goes into the blanks after Solve. It is never a guess, or a spelling."""
        if self.draft and not self.view.invites_answer:
            self.draft = self.draft.with_typed(" ".join(event.text.split()))

    def _is_part_of_an_answer(self, event: events.Key) -> bool:
        """Whether the key is a space, a sign, a digit or an accent that belongs in the draft."""
        if event.character == " ":
            return bool(self.draft and self.draft.text) and not self._keyboard.selected
        is_chord = "+" in event.key.removeprefix("shift+")
        return event.is_printable and event.character not in ("?", "!") and not is_chord

    def on_keyboard_pressed(self, message: Keyboard.Pressed) -> None:
        self.action_guess(message.key)

    def on_phrase_widget_tile_clicked(self, message: PhraseWidget.TileClicked) -> None:
        self._do(ToggleTile(message.place))

    def _do(self, command: Command) -> None:
        if self.is_active:
            self.controller.do(command)

    def _open(self, dialog: Screen[None]) -> None:
        if self.is_active:
            self.come_to_rest()
            self.app.clear_notifications()
            self.app.push_screen(dialog)

    def action_guess(self, letter: str) -> None:
        """A letter from either keyboard is a guess, unless an answer is being typed."""
        if self.draft is None:
            self._do(Guess(letter))
            return
        self.draft = self.draft.with_typed(letter)
        if self.cue == "look":
            self.cue = "write"

    def action_hint(self) -> None:
        self._do(Action.HINT)

    def action_solve(self) -> None:
        """Switches between guessing letters and typing the whole word."""
        self.draft = Draft() if self.draft is None else None

    def action_cancel(self) -> None:
        self.draft = None

    def action_erase(self) -> None:
        if self.draft:
            self.draft = self.draft.erased()

    def action_accent(self, step: int) -> None:
        if self.draft and self.view.turn:
            letters, alphabet = self.view.turn.special_letters, self.view.board.alphabet
            self.draft = self.draft.with_next_accent(step, letters, alphabet)

    def action_change_case(self) -> None:
        if self.draft:
            self.draft = self.draft.with_case_changed(self.view.board.alphabet)

    def action_answer(self) -> None:
        """Gives the typed answer. One that does not fit the word stays typed, to be mended."""
        typed = self.draft.text.strip() if self.draft else ""
        self.draft = _first_draft(self.view)
        if not typed:
            return
        if self.view.invites_answer and self.view.is_a_guess(typed):
            self._do(Guess(typed))
        else:
            self._do(Answer(typed, fills_blanks=True))
        said = self.view.feedback
        if said.keeps_answer and not self.controller.is_thinking:
            self.draft = Draft(typed, objection=said.text)

    def action_cue(self, cue: cues.Cue) -> None:
        """Looking again starts the word again."""
        self.draft, self.cue = Draft(), cue

    def action_hear(self) -> None:
        self.run_worker(cues.speak(self.view))

    def action_act(self, name: str) -> None:
        """Gives the `Action` of this name. A binding can hold only text."""
        self._do(Action[name])

    def action_select_key(self, step: int) -> None:
        self._keyboard.select_next(step)

    def action_press_key(self) -> None:
        if key := self._keyboard.selected:
            self._keyboard.selected = ""
            self.action_guess(key)

    def action_scroll(self, rows: int) -> None:
        self._phrase.top += rows
        self._panel.top += rows

    def action_move_cursor(self, step: int) -> None:
        self._do(MoveCursor(step))

    def action_toggle_tile(self) -> None:
        if guess := self.view.computer_guess:
            self._do(ToggleTile(guess.cursor))

    def action_toggle_letter(self, position: int) -> None:
        """Toggles the tile of the word's letter at this position, counted from 1."""
        if (place := self.view.board.letter_places.get(position)) is not None:
            self._do(ToggleTile(place))

    def action_open_prompt(self) -> None:
        from hangman_textual.tui.screens.prompts import PROMPTS

        if self.is_active and (prompt := self.view.prompt):
            self.app.push_screen(PROMPTS[prompt.kind](self.controller, prompt.text))

    def action_follow_reminder(self, number: int) -> None:
        if number < len(self.view.reminders):
            self._do(SwitchMode(self.view.reminders[number].mode))

    def action_copy(self) -> None:
        """Copies the text to share, and shows it."""
        text = "\n".join(self.view.share)
        self.app.copy_to_clipboard(text)
        note = "Copied, if this terminal allows it. It is also printed when you quit."
        self.app.clear_notifications()
        self.notify(printable(f"{note}\n\n{text}"), markup=False)

    def action_tell(self) -> None:
        from hangman_textual.tui.screens.prompts import TellDialog

        self._open(TellDialog(self.controller))

    def action_edit(self) -> None:
        from hangman_textual.tui.screens.entry import EntryDialog

        def save(entry: Entry) -> None:
            self.session.do(EditEntry(entry))
            self.controller.do()

        if self.view.ending and self.view.ending.entry_to_edit:
            self._open(EntryDialog(self.view.ending.entry_to_edit, save))

    def action_choose_list(self) -> None:
        from hangman_textual.tui.screens.what_to_learn import WhatToLearnDialog

        self._open(WhatToLearnDialog(self.controller))

    def action_challenge(self) -> None:
        from hangman_textual.tui.screens.challenge import ChallengeDialog

        if self.view.ending:
            command = self.view.ending.challenge
            self._printed_on_exit[command] = f"Your challenge, for a friend to run:\n{command}"
            self._open(ChallengeDialog(command))

    def action_review(self) -> None:
        from hangman_textual.tui.screens.review import ReviewDialog

        self._open(ReviewDialog(self.session))

    def action_menu(self) -> None:
        from hangman_textual.tui.screens.menu import MenuDialog

        self._open(MenuDialog(self.controller))

    def action_help(self) -> None:
        from hangman_textual.tui.screens.help import HelpDialog

        self._open(HelpDialog(BINDINGS, is_learning=self.view.progress is not None))

    def action_quit(self) -> None:
        self.app.exit()


def _first_draft(view: View) -> Draft | None:
    """An empty draft where the whole word is invited, and None where keys guess letters."""
    return Draft() if view.invites_answer else None
