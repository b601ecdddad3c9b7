"""The game screen, which turns keys and clicks into commands for the session."""

from math import inf
from typing import ClassVar

from textual import events
from textual.binding import BindingType
from textual.screen import Screen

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
from hangman_textual.tui import cues, keymap
from hangman_textual.tui.draft import Draft
from hangman_textual.tui.screens.game_display import GameDisplay, first_draft
from hangman_textual.tui.screens.game_keys import BINDINGS, applies
from hangman_textual.tui.widgets.keyboard import Keyboard
from hangman_textual.tui.widgets.phrase import PhraseWidget
from hangman_textual.words.entry import Entry

# An Enter this soon after the last letter is ignored, so that it does not skip the round's result.
_SAME_WORD_SECONDS = 0.5


class GameScreen(GameDisplay, inherit_bindings=False):
    """Handles the player's keys and clicks. `GameDisplay` holds the model and the widgets.

    Each dialog is imported when it opens, because loading them all would slow the start.
    """

    BINDINGS: ClassVar[list[BindingType]] = list(BINDINGS)

    # When the last letter was typed.
    _letter_time = -inf

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return applies(action, parameters, self.view, self.draft, self.cue)

    def on_key(self, event: events.Key) -> None:
        """Handles letters and other typed characters.

        They cannot be bindings, since any letter of any alphabet may be a guess.
        """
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
        """Adds pasted text to the answer after Solve. A paste is never a guess or a spelling."""
        if self.draft and not self.view.expects_whole_word:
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
            self.animator.stop()
            self.app.clear_notifications()
            self.app.push_screen(dialog)

    def action_guess(self, letter: str) -> None:
        """Guesses the letter or, if an answer is being typed, adds it to that answer."""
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
        """Gives the last typed letter its next accent or, with a step of -1, its previous one."""
        if self.draft and self.view.turn:
            letters, alphabet = self.view.turn.special_letters, self.view.board.alphabet
            self.draft = self.draft.with_next_accent(step, letters, alphabet)

    def action_change_case(self) -> None:
        if self.draft:
            self.draft = self.draft.with_case_changed(self.view.board.alphabet)

    def action_answer(self) -> None:
        """Sends the typed answer.

        If the session refuses it, it stays typed so it can be corrected.
        """
        typed = self.draft.text.strip() if self.draft else ""
        self.draft = first_draft(self.view)
        if not typed:
            return
        if self.view.expects_whole_word and self.view.is_a_guess(typed):
            self._do(Guess(typed))
        else:
            self._do(Answer(typed, fills_blanks=True))
        feedback = self.view.feedback
        if feedback.keeps_answer and not self.controller.is_thinking:
            self.draft = Draft(typed, objection=feedback.text)

    def action_cue(self, cue: cues.Cue) -> None:
        """Shows the word to spell ("look") or covers it ("write"), and clears what was typed."""
        self.draft, self.cue = Draft(), cue

    def action_hear(self) -> None:
        self.run_worker(cues.speak(self.view))

    def action_act(self, name: str) -> None:
        """Sends the `Action` with this name.

        It takes a name because a binding can hold only text.
        """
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

    def action_follow_reminder(self, number: int) -> None:
        """Switches to the mode of the top line's first (0) or second (1) reminder."""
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
        """Lets the player type the word that the computer failed to guess."""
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
