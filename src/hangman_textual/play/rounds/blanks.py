"""Fitting a typed answer into the blanks of a board."""

from typing import NamedTuple

from hangman_textual.core import Board
from hangman_textual.core.alphabet import tiles_of


class Filling(NamedTuple):
    """Where the letters of a typed answer go on a board."""

    # The letter typed into each blank, by the index of its tile.
    letters: dict[int, str]
    # The indexes of the blanks that are still empty.
    empty_blanks: list[int]
    # False if a letter had no place. That letter and those after it are left out of `letters`.
    fits: bool
    # Whether the player typed past a letter that is showing, without typing it again.
    skips_a_shown_letter: bool


def fill(board: Board, typed: str) -> Filling:
    """Puts the typed letters into the blanks, from left to right. Other characters are ignored.

    The letters that are showing may be typed or left out, since a blank never holds one of them.
    So both `wlus` and `walrus` fill `_a_r__`.
    """
    key_for = board.alphabet.key_for
    # The letter tiles that the typing has not passed yet.
    ahead = list(board.letter_places.values())
    blanks = [place for place in ahead if board.tiles[place].state == "hidden"]
    showing = {place: key_for(board.tiles[place].text) for place in ahead if place not in blanks}
    letters: dict[int, str] = {}
    skips_a_shown_letter = False
    for letter in tiles_of(typed):
        if not letter[0].isalpha():
            continue
        key = key_for(letter)
        # The next tile that is a blank, or that shows this very letter.
        place = next((p for p in ahead if p not in showing or showing[p] == key), None)
        if place is None or (place not in showing and key in showing.values()):
            return Filling(
                letters,
                blanks[len(letters) :],
                fits=False,
                skips_a_shown_letter=skips_a_shown_letter,
            )
        if place not in showing:
            letters[place] = letter
        skips_a_shown_letter = skips_a_shown_letter or place != ahead[0]
        ahead = ahead[ahead.index(place) + 1 :]
    return Filling(
        letters, blanks[len(letters) :], fits=True, skips_a_shown_letter=skips_a_shown_letter
    )


def as_it_reads(board: Board, filling: Filling) -> str:
    """Returns the whole phrase, with the typed letters in its blanks. Pre: no blank is empty."""
    return "".join(filling.letters.get(place, tile.text) for place, tile in enumerate(board.tiles))
