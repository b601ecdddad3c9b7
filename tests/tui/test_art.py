import pkgutil
import string
from itertools import groupby
from xml.etree import ElementTree

import pytest

from hangman_textual import art as drawings
from hangman_textual.art import Scene, drawing, lettering
from hangman_textual.art.svg import svg_picture
from hangman_textual.core.languages import LANGUAGES
from hangman_textual.play.options import ARTS


def picture(art, size, lost, lives, won=False, **motion):
    scene = Scene(lost, lives, won, night=True, **motion)
    return tuple(map(tuple, drawings.picture(art, scene, *size)))


def glyphs(rows):
    return ["".join(segment.text for segment in row) for row in rows]


def test_every_drawing_is_offered_with_its_description():
    modules = [module.name for module in pkgutil.iter_modules(drawings.__path__)]
    assert {name for name in modules if hasattr(drawing(name), "draw")} == set(ARTS)
    assert len({drawing(name).DESCRIPTION for name in ARTS}) == len(ARTS)


@pytest.mark.parametrize("size", [(15, 6), (21, 9), (31, 13), (65, 30)])
@pytest.mark.parametrize("art", ARTS)
def test_every_miss_changes_the_picture_for_any_number_of_lives(art, size):
    for lives in range(1, 13):
        pictures = {picture(art, size, lost, lives) for lost in range(lives + 1)}
        assert len(pictures) == lives + 1, lives


@pytest.mark.parametrize("lives", [13, 18, 99])
@pytest.mark.parametrize("art", ARTS)
def test_with_many_lives_the_picture_goes_on_changing_and_never_goes_back(art, lives):
    pictures = [picture(art, (31, 13), lost, lives) for lost in range(lives + 1)]
    stages = [stage for stage, _ in groupby(pictures)]
    assert len(set(stages)) == len(stages) > 12
    assert pictures[-1] != pictures[-2]


@pytest.mark.parametrize("art", ["gallows", "snowman"])
def test_the_last_miss_always_completes_the_same_picture(art):
    assert len({picture(art, (31, 13), lives, lives) for lives in range(1, 13)}) == 1


@pytest.mark.parametrize("art", ARTS)
def test_confetti_falls_only_when_it_is_asked_for(art):
    def frame(confetti):
        return picture(art, (31, 13), 2, 6, won=True, confetti=confetti)

    assert frame(0) == frame(None)
    assert len({frame(step / 10) for step in range(11)}) == 11
    assert frame(1)[:11] == frame(None)[:11]


@pytest.mark.parametrize("art", ARTS)
def test_a_jolt_moves_the_picture_and_leaves_no_gap(art):
    still, moved = (glyphs(picture(art, (31, 13), 3, 6, jolt=jolt)) for jolt in (0, 2))
    assert [row[:-2] for row in still] == [row[2:] for row in moved]
    assert " " not in moved[-1]


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_large_letters_of_a_language_all_differ(code):
    _, alphabet, accents = LANGUAGES[code]
    small = alphabet.letters + accents
    letters = {*small, *map(alphabet.label, small), *string.digits, *"_*"}
    assert len(set(map(lettering.large, letters)) - {None}) == len(letters)


def test_a_letter_that_is_not_drawn_says_so():
    assert lettering.large("ấ") != lettering.large("â")
    assert lettering.large("ש") is None


@pytest.mark.parametrize("art", ARTS)
def test_the_page_gets_the_same_drawings_as_svg(art):
    for lives in range(1, 13):
        scenes = [Scene(lost, lives, won=False, night=False) for lost in range(lives + 1)]
        pictures = {svg_picture(art, scene) for scene in scenes}
        assert len(pictures) == lives + 1
        assert all(len(ElementTree.fromstring(each)) > 10 for each in pictures)
