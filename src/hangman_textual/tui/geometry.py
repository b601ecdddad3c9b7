"""How the game screen shares out a window. The stylesheet does the rest."""

from typing import NamedTuple

from textual.geometry import Size

from hangman_textual.play.view import View
from hangman_textual.tui.art import canvas
from hangman_textual.tui.keycaps import key_layout
from hangman_textual.tui.tiling import DENSE, LETTERED, tiling
from hangman_textual.tui.widgets.card import card_text
from hangman_textual.tui.wrapping import wrap

# Below either of these, margins and borders go. styles/game.tcss has the matching rules.
ROOMY_WIDTH, ROOMY_HEIGHT = 60, 20
_MOST_WIDTH, _MOST_STAGE = 240, 45
_LEAST_ART = 13


class Geometry(NamedTuple):
    """The stage holds the art and the panel; the controls holds the keyboard or the card."""

    is_roomy: bool
    width: int
    stage: int
    art: int
    clue: int
    keyboard: int
    controls: int


def geometry(window: Size, view: View, alphabetical: bool) -> Geometry:
    is_roomy = window.width >= ROOMY_WIDTH and window.height >= ROOMY_HEIGHT
    width = min(window.width - 4 * is_roomy, _MOST_WIDTH)
    # Two bars, and in a roomy window a row above the stage and another above the controls.
    rows = window.height - 2 - 2 * is_roomy
    key_rows = max(3, window.height // 3 if window.height < 30 else window.height // 4)
    keyboard = key_layout(view.board.alphabet, alphabetical, width, key_rows).height
    controls = keyboard + 1
    if view.phase != "guessing":
        headline = wrap(card_text(view)[0], width - 4 * is_roomy)
        controls = max(controls, min(len(headline) + 3 * is_roomy, rows // 2 - 1))
    stage = min(rows - controls, _MOST_STAGE)
    if not view.board.tiles:
        return Geometry(is_roomy, width, stage, width, 0, keyboard, controls)

    art, clue = _share_stage(view, width, stage, is_roomy)
    return Geometry(is_roomy, width, stage, art, clue, keyboard, controls)


def _share_stage(view: View, width: int, height: int, is_roomy: bool) -> tuple[int, int]:
    """The art's width and the clue's height."""
    rows = height - 1 - is_roomy  # Less the eliminated letters.
    longest_word = max(map(len, view.board.masked.split()))
    widest = min(2 * height * (canvas.WIDTH + 2) // canvas.HEIGHT, width * 5 // 12) | 1
    large, fitting = [], []
    for art in (*(art for art in (widest, widest * 2 // 3 | 1) if art >= _LEAST_ART), 0):
        panel = width - art - bool(art) * (1 + is_roomy)
        clue = max(len(wrap(view.clue or "", panel)) + is_roomy, 3 * is_roomy)
        tiles = tiling(view.board, panel, rows - clue)
        if art and tiles.size in LETTERED:
            large.append((art, clue))
        if tiles.height <= rows - clue and (tiles.size != DENSE or longest_word <= panel):
            fitting.append((art, clue))
    # The art shrinks for large letters, and goes before the phrase is crammed or the clue cut.
    if large or fitting:
        return (large or fitting)[0]
    return 0, max(0, min(clue, max(rows - tiles.height, rows // 2 * bool(view.clue))))
