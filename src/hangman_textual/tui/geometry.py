"""How the game screen shares out a window. The stylesheet does the rest."""

from typing import NamedTuple

from textual.geometry import Size

from hangman_textual.play.view import View
from hangman_textual.tui.art import canvas
from hangman_textual.tui.keycaps import key_layout
from hangman_textual.tui.tiling import DENSE, tiling
from hangman_textual.tui.widgets.card import card_text
from hangman_textual.tui.wrapping import wrap

# Below either of these, margins and borders go. styles/game.tcss has the matching rules.
ROOMY_WIDTH, ROOMY_HEIGHT = 60, 20
_MOST_WIDTH, _MOST_STAGE = 180, 39


class Geometry(NamedTuple):
    """The stage holds the art and the panel; the desk holds the keyboard or the card."""

    is_roomy: bool
    width: int
    stage: int
    art: int
    clue: int
    keyboard: int
    desk: int


def geometry(window: Size, view: View, alphabetical: bool) -> Geometry:
    is_roomy = window.width >= ROOMY_WIDTH and window.height >= ROOMY_HEIGHT
    width = min(window.width - 4 * is_roomy, _MOST_WIDTH)
    # Two bars, and in a roomy window a row above the stage and another above the desk.
    rows = window.height - 2 - 2 * is_roomy
    key_rows = max(3, window.height // 3 if window.height < 30 else window.height // 4)
    keyboard = key_layout(view.board.alphabet, alphabetical, width, key_rows).height
    desk = keyboard + 1
    if view.phase != "guessing":
        headline = wrap(card_text(view)[0], width - 4 * is_roomy)
        desk = max(desk, min(len(headline) + 3 * is_roomy, rows // 2 - 1))
    stage = min(rows - desk, _MOST_STAGE)
    if not view.board.tiles:
        return Geometry(is_roomy, width, stage, width, 0, keyboard, desk)

    tally = 1 + is_roomy
    best_art = min(2 * stage * (canvas.WIDTH + 2) // canvas.HEIGHT, width * 5 // 12) | 1
    # The art shrinks, and then goes, before the phrase is crammed or the clue cut.
    for art in (best_art, best_art * 2 // 3 | 1, 0):
        if 0 < art < 13:
            continue
        panel = width - art - bool(art) * (1 + is_roomy)
        wanted = max(len(wrap(view.clue or "", panel)) + is_roomy, 3 * is_roomy)
        tiles = tiling(view.board, panel, stage - tally - wanted)
        longest_word = max(map(len, view.board.masked.split()))
        is_whole = tiles.size != DENSE or longest_word <= panel
        if is_whole and tiles.height <= stage - tally - wanted:
            break
    clue = max(
        0, min(wanted, max(stage - tally - tiles.height, (stage - tally) // 2 * bool(view.clue)))
    )
    return Geometry(is_roomy, width, stage, art, clue, keyboard, desk)
