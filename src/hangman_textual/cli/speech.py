"""A round in words that read well aloud."""

from hangman_textual.core import Board, Tile
from hangman_textual.play.feedback import considering, count
from hangman_textual.play.view import View

_SIGNS = {
    " ": "space",
    "-": "hyphen",
    "'": "apostrophe",
    ",": "comma",
    ".": "full stop",
    "!": "exclamation mark",
    "?": "question mark",
}


def describe_round(view: View) -> list[str]:
    board = view.board
    spelled = ", ".join(_spoken(tile, board) for tile in board.tiles)
    noun = "Phrase" if any(tile.text == " " for tile in board.tiles) else "Word"
    lives = f"{count(board.lives_left, 'life', 'lives')} left."
    missed = ", ".join(map(board.alphabet.label, board.missed))
    lines = [
        f"{noun} of {count(len(board.letter_places), 'letter')}: {spelled}.",
        f"{'I have ' if view.phase == 'marking' else ''}{lives}"
        + (f" Eliminated: {missed}." if missed else ""),
    ]
    if question := view.question:
        letter = board.alphabet.label(question.key)
        lines.append(f"{considering(question.candidates)} I guess {letter}. Where is it?")
    return lines


def _spoken(tile: Tile, board: Board) -> str:
    if tile.state == "hidden":
        return "blank"
    return _SIGNS.get(tile.text) or board.alphabet.label(tile.text)
