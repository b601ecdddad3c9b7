"""What a pupil's page is sent. Only what is named here leaves the computer."""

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
# The likeliest language for each script that clues may be in, though words cannot be.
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


def stoppage(classroom: Classroom) -> Notice | None:
    """The notice for a lesson that has ended or is paused. None while it is going on."""
    if classroom.match.ended:
        return ENDED
    return PAUSED if classroom.is_paused else None


def page_view(desk: Desk, clue_language: str) -> dict[str, object]:
    """All that one pupil's page shows, as values for JSON. `page/show.js` reads them."""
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
        # As text, since JavaScript's numbers are too short for it.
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
        "teams": desk.last_lines or [],
        "words": [(*result, desk.language_of(result.word)) for result in view.panel.words],
        "proceed": view.actions.get(Action.PROCEED, ""),
        "offer": view.actions.get(Action.TAKE_OFFER, ""),
    }


def language_of(clues: Sequence[str | None]) -> str:
    """A guess at the clues' language, for screen readers and voices. Empty if there is no sign."""
    text = " ".join(filter(None, clues[:_CLUES_TO_GUESS_FROM])).lower()
    script = main_script(text) or ""
    if script in SCRIPTS:
        return guess_language(text.split()).language
    return _OTHER_SCRIPTS.get(script, "")


def _dictation(view: View, clue_language: str) -> dict[str, object] | None:
    """A spelling test's word, and each text that a voice says with its language. None in a game.

    This is the only case in which a word leaves the computer before its round is over.
    """
    dictation = view.dictation
    if dictation is None:
        return None
    speech = [(text, view.board.alphabet.language) for text in dictation.speech]
    # A clue that is no sentence with the word in it follows the word, in the clues' own language.
    if len(speech) == 1 and view.caption.clue:
        speech.append((view.caption.clue, clue_language))
    word = "" if dictation.is_covered else view.to_say
    return {"word": word, "speech": speech, "is_covered": dictation.is_covered}


def _tile_text(text: str, board: Board) -> str:
    """A tile's letter as a capital, except in a spelling test, where its case is to be learnt."""
    if not text or board.rules == SPELLING:
        return text
    return board.alphabet.label(text[0]) + text[1:]


def _key_state(key: str, board: Board) -> str:
    """Whether a key was a "hit" or was "missed". Empty if it has not been tried."""
    if key in board.hits:
        return "hit"
    return "missed" if key in board.missed else ""
