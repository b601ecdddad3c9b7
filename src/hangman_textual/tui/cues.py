"""How a word to spell is given to the player: spoken aloud, or shown and then covered."""

from functools import partial
from typing import Literal

from hangman_textual.play.view import View
from hangman_textual.tui.controller import in_background

# "listen": the word is spoken. "look": it is on the screen. "write": it was on the screen, and is
# now covered. "": the word is not given at all.
Cue = Literal["", "listen", "look", "write"]


async def first_cue(view: View, has_sound: bool) -> Cue:
    """Chooses how to give the player the view's word.

    Gives "listen" if a voice can say it. Otherwise it gives "look" in a spelling test, and ""
    anywhere else. Finding a voice is slow, so that is done in the background.
    """
    # Imported here and below, because an ordinary round has no voice and must start quickly.
    from hangman_textual import voice

    can_speak = partial(voice.can_speak, view.board.alphabet.language)
    if view.speech and has_sound and await in_background(can_speak):
        return "listen"
    return "look" if view.answer_style == "spelling" else ""


async def speak(view: View) -> None:
    """Says the view's word aloud, in the background."""
    from hangman_textual import voice

    await in_background(partial(voice.speak, view.speech, view.board.alphabet.language))
