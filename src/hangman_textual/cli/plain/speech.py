"""Gives the player a word to spell in plain mode: spoken aloud, or shown and then covered."""

import shutil

from hangman_textual import voice
from hangman_textual.cli.lines import at_terminal, read, say, say_once
from hangman_textual.cli.plain import sentences
from hangman_textual.play.session import Session
from hangman_textual.play.view import View


def can_speak(session: Session, view: View) -> bool:
    """Returns True if the view has a word to speak, and it can be spoken.

    That needs a terminal, the sound on, and a voice for the word's language.
    """
    is_wanted = bool(view.speech) and at_terminal() and session.settings.sound == "on"
    return is_wanted and voice.can_speak(view.board.alphabet.language)


def speak(view: View) -> None:
    """Says the view's word aloud."""
    voice.speak(view.speech, view.board.alphabet.language)


def present_word(session: Session, view: View) -> None:
    """Speaks the word if it can. Otherwise it prints it and, at a terminal, then covers it."""
    if can_speak(session, view):
        say("Listen.")
        say_once("Type ? to hear it again, or /can't hear to look at it instead.")
        speak(view)
        return
    say(f"Look: {sentences.spelt_out(view.to_say)}.")
    if at_terminal():
        read("Press Enter to cover it. ")
        # Empty lines scroll it away even on a dumb terminal, and a screen reader skips them.
        print("\n" * shutil.get_terminal_size().lines)
        say(sentences.clue_line(view))
