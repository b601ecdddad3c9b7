"""Builds the JSON that a pupil's page is sent. No other game data is sent to a browser."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from hangman_textual.core import Board
from hangman_textual.core.alphabet import SCRIPTS
from hangman_textual.core.languages import main_script
from hangman_textual.core.marks import mark_of
from hangman_textual.core.rules import SPELLING
from hangman_textual.play.commands import Action
from hangman_textual.play.view import View
from hangman_textual.teaching.classroom import Classroom
from hangman_textual.teaching.desk import Desk
from hangman_textual.words.reader import guess_language

_CLUES_TO_GUESS_FROM = 200
# Clues can be in scripts that the game cannot play. This is the likeliest language for each.
_OTHER_SCRIPTS = {"Arabic": "ar", "Chinese": "zh", "Hangul": "ko", "Hebrew": "he", "Hiragana": "ja"}


class Notice(NamedTuple):
    """Why the pupil cannot play now, and what their page does about it."""

    title: str
    text: str
    # retry: connect again soon. wait: the same, with a button to withdraw a request for a place.
    # ask: offer to play in this tab. leave: offer to join again. stay: do nothing.
    then: Literal["retry", "wait", "ask", "leave", "stay"]


PAUSED = Notice("The lesson is paused", "It goes on when your teacher is ready.", "retry")
ENDED = Notice("The lesson is over", "Thank you for playing!", "stay")
ASKING = Notice("Put your hand up", "Your teacher can give you your place back.", "wait")
NO_PLACE = Notice("You are not in the game", "Ask your teacher, or join again.", "leave")
ELSEWHERE = Notice("You are playing in another tab", "Your game is the same in both.", "ask")
NOT_UNDERSTOOD = Notice("That did not work", "The game does not understand this page.", "ask")
TOO_FAST = Notice("Too many keys at once", "Your game will be back in a moment.", "retry")
CRASHED = Notice("The game stopped", "Your word is kept, and will be back in a moment.", "retry")


def stop_notice(classroom: Classroom) -> Notice | None:
    """Gives the notice that the lesson has ended or is paused, or None while it is running."""
    if classroom.match.ended:
        return ENDED
    return PAUSED if classroom.is_paused else None


def page_view(desk: Desk, clue_language: str) -> dict[str, object]:
    """Gives all that one pupil's page shows, as values for JSON. `page/show.js` reads them."""
    view, games = desk.view, desk.games
    board, alphabet = view.board, view.board.alphabet
    lives = board.rules.lives
    art = view.drawing.art if view.drawing else ""
    # A spelling test has no drawing, and no letters to guess.
    keys = alphabet.letters if art else ""
    special_letters = view.turn.special_letters if view.turn else ""
    comparison = view.ending.comparison if view.ending else ()
    return {
        "phase": view.phase,
        # The id is sent as text, because it is too large for a JavaScript number.
        "round": str(view.round_id),
        "is_test": board.rules == SPELLING,
        "name": desk.name,
        "team": desk.team or "",
        "status": view.header.status,
        "points": desk.tally.score,
        # The strip of progress is green only for a word whose mark is right.
        "outcomes": ["won" if mark_of(game) == "right" else "lost" for game in games],
        "total": view.progress.total if view.progress else len(games),
        "picture": f"{art}-{board.lives_lost}-{lives}-{board.outcome}" if art else "",
        "lives": lives,
        "lives_left": board.lives_left,
        "language": alphabet.language,
        "clue": view.caption.clue or "",
        "clue_language": clue_language,
        "tiles": [(_tile_text(tile.text, board), tile.state) for tile in board.tiles],
        "keys": [(key, alphabet.label(key), _key_state(key, board)) for key in keys],
        "accents": [(letter, alphabet.label(letter)) for letter in special_letters],
        "dictation": _dictation(view, clue_language),
        "feedback": view.feedback.text if view.phase == "guessing" else "",
        "tone": view.feedback.tone,
        "won": view.player_won,
        "marks": [(letter.typed or letter.right, letter.kind) for letter in comparison],
        "entry": view.caption.entry or "".join(tile.text for tile in board.tiles),
        "headline": view.panel.headline,
        "body": view.panel.body,
        "teams": desk.team_result_lines or [],
        "words": [(*result, desk.language_of(result.word)) for result in view.panel.words],
        "proceed": view.actions.get(Action.PROCEED, ""),
        "offer": view.actions.get(Action.TAKE_OFFER, ""),
    }


def language_of(clues: Sequence[str | None]) -> str:
    """Guesses the clues' language, for screen readers and voices. Gives "" if it cannot."""
    text = " ".join(filter(None, clues[:_CLUES_TO_GUESS_FROM])).lower()
    script = main_script(text) or ""
    if script in SCRIPTS:
        return guess_language(text.split()).language
    return _OTHER_SCRIPTS.get(script, "")


def _dictation(view: View, clue_language: str) -> dict[str, object] | None:
    """Gives a spelling test's word, and the texts to speak, each with its language.

    Gives None if the round is not a spelling test. This is the only case in which a word is sent to
    a browser before its round is over.
    """
    dictation = view.dictation
    if dictation is None:
        return None
    speech = [(text, view.board.alphabet.language) for text in dictation.speech]
    # If only the word is to be spoken, with no example sentence, speak the clue after it.
    if len(speech) == 1 and view.caption.clue:
        speech.append((view.caption.clue, clue_language))
    word = "" if dictation.is_covered else view.to_say
    return {"word": word, "speech": speech, "is_covered": dictation.is_covered}


def _tile_text(text: str, board: Board) -> str:
    """Gives a tile's letter as a capital. In a spelling test, the letter keeps its own case."""
    if not text or board.rules == SPELLING:
        return text
    return board.alphabet.label(text[0]) + text[1:]


def _key_state(key: str, board: Board) -> str:
    """Gives "hit" or "missed" for a key that was tried, and "" for any other."""
    if key in board.hits:
        return "hit"
    return "missed" if key in board.missed else ""
