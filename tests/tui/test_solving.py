"""Solving in the tiles, by keys and by mouse."""

import pytest
from textual import events

from hangman_textual.core import Game
from hangman_textual.play.view import Turn, View
from hangman_textual.tui.draft import Draft
from hangman_textual.tui.motion import Motion
from hangman_textual.tui.widgets.faces import tiles_to_show
from hangman_textual.tui.widgets.keyboard import Keyboard
from hangman_textual.tui.widgets.phrase import PhraseWidget
from tests.support.games import lose, start
from tests.support.screens import click_target, click_text, lines, press, text


def cursor(pilot):
    return pilot.app.screen.query_one(PhraseWidget).tiles.cursor


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
async def test_the_mouse_alone_earns_the_points_for_hidden_letters(play, size):
    async with play(size, secret="sea walrus") as pilot:
        for key in "sar":
            await click_target(pilot, Keyboard, key)
        await click_text(pilot, "Solve")
        assert cursor(pilot) == 1
        for key in "ewz":
            await click_target(pilot, Keyboard, key)
        await click_text(pilot, "Erase")
        assert cursor(pilot) == 6
        for key in "lu":
            await click_target(pilot, Keyboard, key)
        await click_text(pilot, "Answer")
        view = pilot.app.session.view
        assert (view.player_won, view.points.explanation) == (True, "6 lives × 10 + 4 hidden × 5")


async def test_after_a_wrong_answer_keys_guess_again_and_it_stays_in_sight(play):
    async with play(secret="modest") as pilot:
        await press(pilot, *"oest!hn", "enter", "z", "m")
        assert pilot.app.session.game.tried == "oestzm"
        assert all(part in text(pilot.app) for part in ("× honest", "4 lives left"))
        await press(pilot, *"!modest", "enter")
        assert "You win!" in text(pilot.app)
        assert not any(part in text(pilot.app) for part in ("You typed", "honest"))


@pytest.mark.parametrize("size", [(80, 24), (40, 12), (120, 40)])
async def test_a_wrong_answer_is_in_sight_beside_the_clue_in_a_lesson_with_teams(play, words, size):
    pair = words("otter - It swims\nbadger - It digs")
    async with play(size, mode="lesson", words=pair, teams=("Red", "Blue")) as pilot:
        await press(pilot, *"!other", "enter")
        assert all(part in text(pilot.app) for part in ("× other", "It swims"))


@pytest.mark.parametrize("mode", ["normal", "run", "lesson", "practice"])
async def test_every_button_fits_in_the_narrowest_window(play, home, words, mode):
    otter = words("otter - It swims")
    lose(start(home, words=otter))
    async with play((40, 12), mode=mode, words=otter) as pilot:
        for keys in ("", "!", "t", "!"):
            await press(pilot, *keys)
            footer = pilot.app.screen.query_one("#footer")
            needed = [each for each in footer.buttons if each.action not in ("help", "quit")]
            assert all(each.description in lines(pilot.app)[-1] for each in needed)


async def test_an_answer_can_be_pasted_into_the_blanks(play):
    async with play(secret="sea otter") as pilot:
        await press(pilot, "!")
        pilot.app.post_message(events.Paste("sea\totter\n"))
        await press(pilot, "enter")
        assert pilot.app.session.view.player_won


async def test_show_me_and_then_the_whole_word_in_one_burst(play, home, words):
    lose(start(home, words=words("otter - It swims")))
    async with play((100, 30), mode="practice") as pilot:
        screen = pilot.app.screen
        asked = screen.view
        await press(pilot, "f2", *"otter")
        # As if the keys had all come before the first tile turned.
        screen.motion = Motion(asked, 0)
        await pilot.pause()
        assert "o t t e r" in text(pilot.app)


@pytest.mark.parametrize("way_out", ["escape", "!", "click"])
async def test_cancelling_costs_nothing_and_forgets_what_was_typed(play, way_out):
    async with play(secret="otter") as pilot:
        await press(pilot, *"!zz")
        await (click_text(pilot, "Cancel") if way_out == "click" else press(pilot, way_out))
        await press(pilot, "t")
        assert (pilot.app.session.game.tried, len(pilot.app.screen_stack)) == ("t", 1)
        assert "_ t t _ _" in text(pilot.app)


async def test_an_alternative_of_another_length_is_shown_as_it_is_typed(play, words):
    async with play(words=words("el coche / el automóvil\tcar"), lang="es") as pilot:
        await press(pilot, *"c!el automovil")
        assert "el automovil▏" in text(pilot.app)
        await press(pilot, "enter")
        assert pilot.app.session.view.player_won


async def test_erasing_in_a_lesson_never_takes_back_a_move(play, words):
    async with play(mode="lesson", words=words("otter")) as pilot:
        await press(pilot, *"t!o", "backspace", "backspace")
        assert pilot.app.session.game.tried == "t"


async def test_the_cursor_is_followed_through_a_long_phrase_and_shows_without_colour(
    play, monkeypatch
):
    monkeypatch.setenv("NO_COLOR", "1")
    async with play(secret="otter") as pilot:
        await press(pilot, *"!o")
        assert "o [_] _" in text(pilot.app)
    async with play((40, 12), secret="z" * 250 + "ab") as pilot:
        await press(pilot, *"z!a")
        assert "za_" in text(pilot.app)


@pytest.mark.parametrize("frame", range(-1, 12))
def test_a_word_that_is_copied_while_its_tiles_turn_has_a_letter_on_every_tile(frame):
    game = Game("otter")
    asked = View("guessing", game.board, round_id=1, turn=Turn("word_first"))
    shown = asked._replace(board=game.open_board, turn=Turn("copying"))
    tiles = tiles_to_show(shown, Motion(asked, frame), Draft("ottxr"), "")
    assert "".join(face.text for face in tiles.faces) == "otter"
    assert [face.look for face in tiles.faces] == [*["typed"] * 3, "mistyped", "typed"]
