"""Works out what each tile shows, from the view, the animation and the answer being typed."""

from typing import Literal, NamedTuple

from hangman_textual.core import Board, Game, Tile
from hangman_textual.core.spelling import is_same_letter
from hangman_textual.play.rounds import blanks
from hangman_textual.play.view import View
from hangman_textual.tui.cues import Cue
from hangman_textual.tui.draft import Draft
from hangman_textual.tui.motion import TURN_FRAMES, Motion

# The stylesheet has a `tile--` class for each.
Look = Literal[
    "given",  # A sign, which shows from the start.
    "hidden",
    "hover",  # A blank under the pointer.
    "cursor",  # The blank that the next key fills.
    "typed",  # A letter that the player has put in a blank.
    "mistyped",  # One that is already known to be wrong.
    "fresh",  # A letter that was found a moment ago.
    "found",
    "won",
    "unfound",  # A letter that shows because the round was lost.
]


class Face(NamedTuple):
    """One tile's text, which is never empty, and its look."""

    text: str
    look: Look
    # While the tile turns over, the frame that it has reached.
    turn: int | None = None
    has_cursor: bool = False


class Tiles(NamedTuple):
    """The board that gives the tiles their places, and the face of each tile."""

    board: Board = Board()
    faces: tuple[Face, ...] = ()

    @property
    def cursor(self) -> int | None:
        """The index of the tile that has the cursor, if one has."""
        return next((place for place, face in enumerate(self.faces) if face.has_cursor), None)


def tiles_to_show(view: View, motion: Motion, draft: Draft | None, cue: Cue) -> Tiles:
    """The tiles of the view's word, with whatever the player is putting into them."""
    typed = draft.text if draft else ""
    if view.answer_style == "spelling":
        return _spelling(view, typed, cue)
    if view.answer_style == "copying":
        return _copying(view.board, typed)
    faces = [_face(view, tile) for tile in view.board.tiles]
    for place, frame in motion.turns(view).items():
        old = _face(motion.before, motion.before.board.tiles[place])
        faces[place] = _in_motion(old, faces[place], frame)
    if guess := view.computer_guess:
        for place in guess.chosen:
            faces[place] = Face(guess.key, "typed")
        faces[guess.cursor] = faces[guess.cursor]._replace(has_cursor=True)
    elif draft and view.turn:
        filling = _filling(view.board, typed)
        for place, letter in filling.letters.items():
            is_eliminated = view.board.alphabet.key_for(letter) in set(view.board.missed)
            faces[place] = Face(letter, "mistyped" if is_eliminated else "typed")
        if filling.empty_blanks and filling.fits:
            faces[filling.empty_blanks[0]] = Face(view.board.rules.blank, "cursor", has_cursor=True)
    return Tiles(view.board, tuple(faces))


def _face(view: View, tile: Tile) -> Face:
    """The face of one of the view's tiles, at rest and with nothing typed into it."""
    if tile.state == "hidden":
        return Face(view.board.rules.blank, "hidden")
    if tile.state == "found" and view.board.outcome == "won":
        return Face(tile.text, "won")
    if tile.state == "unfound" and view.progress:
        return Face(tile.text, "found")  # A learner's missed letters are not shown as errors.
    return Face(tile.text, tile.state)


def _in_motion(old: Face, new: Face, frame: int) -> Face:
    """A tile that turns from its old face to its new one, and then glows.

    The frame is negative while the tile waits for its turn.
    """
    face = old if frame <= 0 else new
    if frame > 0 and face.look == "found":
        face = face._replace(look="fresh")
    return face._replace(turn=frame) if 0 <= frame < TURN_FRAMES else face


def _filling(board: Board, typed: str) -> blanks.Filling:
    """Fits the typed letters into the blanks. Any article typed before the word is ignored."""
    words = typed.split(" ")[-len(board.masked.split()) :]
    return blanks.fill(board, " ".join(words))


def _spelling(view: View, typed: str, cue: Cue) -> Tiles:
    """Gives the tiles in a spelling test: the word while it is shown, or else the typed text."""
    is_looking = cue == "look"
    board = Game(view.to_say if is_looking else typed, alphabet=view.board.alphabet).open_board
    faces = tuple(Face(tile.text, tile.state) for tile in board.tiles)
    if is_looking:
        return Tiles(board, faces)
    cursor = Face(board.rules.blank, "cursor", has_cursor=True)
    return Tiles(board._replace(tiles=(*board.tiles, Tile("", "hidden"))), (*faces, cursor))


def _copying(board: Board, typed: str) -> Tiles:
    """Gives the tiles for a word that the learner is copying.

    The word stays visible. Each tile's colour says whether its letter was typed correctly.
    """
    covered = tuple(tile if tile.state == "given" else Tile("", "hidden") for tile in board.tiles)
    faces = [Face(tile.text, tile.state) for tile in board.tiles]
    for place, letter in _filling(board._replace(tiles=covered), typed).letters.items():
        text = board.tiles[place].text
        is_copied = is_same_letter(letter, text, board.alphabet)
        faces[place] = Face(text, "typed" if is_copied else "mistyped")
    return Tiles(board, tuple(faces))
