"""How a word that may be heard reaches the player: by ear, or by look, cover, write."""

from functools import partial
from typing import Literal

from hangman_textual import voice
from hangman_textual.play.view import View
from hangman_textual.tui.controller import in_background

# look: the word of a spelling test is in sight. write: it has been covered.
Cue = Literal["", "listen", "look", "write"]


async def first_cue(view: View, has_sound: bool) -> Cue:
    """How to give the player the word: "listen" if a voice can say it, or else "look" in a spelling
    test, or else "" for not at all.

    Finding a voice is slow, so it is done in the background.
    """
    can_speak = partial(voice.can_speak, view.board.alphabet.language)
    if view.speech and has_sound and await in_background(can_speak):
        return "listen"
    return "look" if view.answer_style == "spelling" else ""


async def speak(view: View) -> None:
    """Says the view's word aloud, in the background."""
    await in_background(partial(voice.speak, view.speech, view.board.alphabet.language))
