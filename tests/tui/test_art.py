import string

import pytest

from hangman_textual.play.options import ARTS
from hangman_textual.tui.art import DRAWINGS, lettering
from hangman_textual.tui.art.canvas import Canvas
from hangman_textual.tui.art.scenery import Moment


def picture(art, size, lost, lives, won=False):
    canvas = Canvas(*size)
    DRAWINGS[art](canvas, Moment(lost, lives, won, night=True))
    return tuple(map(tuple, canvas.rows()))


def test_every_art_that_is_offered_has_a_drawing():
    assert tuple(DRAWINGS) == ARTS


@pytest.mark.parametrize("size", [(15, 6), (21, 9), (31, 13), (65, 30)])
@pytest.mark.parametrize("art", ARTS)
def test_every_miss_changes_the_picture_for_any_number_of_lives(art, size):
    for lives in range(1, 13):
        pictures = {picture(art, size, lost, lives) for lost in range(lives + 1)}
        assert len(pictures) == lives + 1, lives


@pytest.mark.parametrize("art", ["gallows", "snowman"])
def test_the_last_miss_always_completes_the_same_picture(art):
    assert len({picture(art, (31, 13), lives, lives) for lives in range(1, 13)}) == 1


def test_large_letters_all_differ():
    letters = string.ascii_letters + "_*éèêëÉñÑçïîßœäöü"
    assert len(set(map(lettering.large, letters)) - {None}) == len(letters)
    assert lettering.large("ж") is None
