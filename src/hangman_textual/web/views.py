"""What a pupil's page is sent. Only what is named here leaves the computer."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from hangman_textual.core import Alphabet, Board
from hangman_textual.core.alphabet import SCRIPTS
from hangman_textual.core.languages import LANGUAGES, main_script
from hangman_textual.play.commands import (
    Action,
)
from hangman_textual.teaching.classroom import Classroom
from hangman_textual.teaching.desk import Desk
from hangman_textual.words.guessing import guess_language

_OTHER_SCRIPTS = {"Arabic": "ar", "Chinese": "zh", "Hangul": "ko", "Hebrew": "he", "Hiragana": "ja"}


class Notice(NamedTuple):
    """Why the pupil cannot play now, and what their page does about it."""

    title: str
    text: str
    then: Literal["retry", "wait", "ask", "leave", "stay"]


PAUSED = Notice("The lesson is paused", "It goes on when your teacher is ready.", "retry")
ENDED = Notice("The lesson is over", "Thank you for playing!", "stay")
ASKING = Notice("Put your hand up", "Your teacher can give you your place back.", "wait")
NO_PLACE = Notice("You are not in the game", "Ask your teacher, or join again.", "leave")
ELSEWHERE = Notice("You are playing in another tab", "Your game is the same in both.", "ask")
NOT_UNDERSTOOD = Notice("That did not work", "The game does not understand this page.", "ask")
TOO_FAST = Notice("Too many keys at once", "Your game will be back in a moment.", "retry")
CRASHED = Notice("The game stopped", "Your word is kept, and will be back in a moment.", "retry")


def stoppage(classroom: Classroom) -> Notice | None:
    if classroom.match.ended:
        return ENDED
    return PAUSED if classroom.is_paused else None


def page_view(desk: Desk, clue_language: str) -> dict[str, object]:
    view, games = desk.view, desk.games
    board, alphabet = view.board, view.board.alphabet
    lives, is_on = board.rules.lives, view.phase == "guessing"
    art = view.drawing.art if view.drawing else ""
    letters = alphabet.letters if art else ""
    comparison = view.ending.comparison if view.ending else ()
    return {
        "phase": view.phase,
        # As text, since JavaScript's numbers are too short for it.
        "round": str(view.round_id),
        "name": desk.name,
        "team": desk.team or "",
        "status": view.header.status,
        "points": desk.tally.score,
        "outcomes": [game.outcome for game in games],
        "total": view.progress.total if view.progress else len(games),
        "picture": f"{art}-{board.lives_lost}-{lives}-{board.outcome}" if art else "",
        "lives": lives,
        "lives_left": board.lives_left,
        "language": alphabet.language,
        "clue": view.caption.clue or "",
        "clue_language": clue_language,
        "tiles": [(_capital(tile.text, alphabet), tile.state) for tile in board.tiles],
        "keys": [(key, alphabet.label(key), _state(key, board)) for key in letters],
        "accents": _accents(alphabet),
        # Only in a spelling test does a word leave before its round is over.
        "dictation": view.to_say if is_on else "",
        "feedback": view.feedback.text if is_on else "",
        "tone": view.feedback.tone,
        "won": view.player_won,
        "marks": [(letter.typed or letter.right, letter.kind) for letter in comparison],
        "entry": view.caption.entry or "".join(tile.text for tile in board.tiles),
        "headline": view.panel.headline,
        "body": view.panel.body,
        "teams": desk.last_lines or [],
        "words": [(*line, desk.language_of(line.word)) for line in view.panel.words],
        "proceed": view.actions.get(Action.PROCEED, ""),
        "offer": view.actions.get(Action.TAKE_OFFER, ""),
    }


def language_of(clues: Sequence[str | None]) -> str:
    """A guess, for screen readers and voices. It is empty for a script that gives no sign."""
    text = " ".join(filter(None, clues[:200])).lower()
    script = main_script(text) or ""
    if script in SCRIPTS:
        return guess_language(text.split()).language
    return _OTHER_SCRIPTS.get(script, "")


def _capital(text: str, alphabet: Alphabet) -> str:
    return alphabet.label(text[0]) + text[1:] if text else ""


def _state(key: str, board: Board) -> str:
    if key in board.hits:
        return "hit"
    return "missed" if key in board.missed else ""


def _accents(alphabet: Alphabet) -> str:
    """The letters that an English keyboard lacks. English itself needs none at hand."""
    accents = "" if alphabet.language == "en" else LANGUAGES[alphabet.language].accents
    return "".join(dict.fromkeys(c for c in alphabet.letters + accents if not c.isascii()))
