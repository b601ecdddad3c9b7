"""Practice and spelling tests, in the app."""

import pytest

from hangman_textual.tui.widgets.keyboard import Keyboard
from tests.support.games import lose, start
from tests.support.practice import on_day, sit
from tests.support.screens import click_target, click_text, lines, press, text

BOY = "# language: es\nWord,Clue,Note\nniño,boy,el niño"
NO_GAME = ("Eliminated", "Score", "points", "par ", "Challenge", "You lose", "You win")


def keep(home, path, name="Mine"):
    session = start(home, words=path)
    session.lists.library.add(session.lists.chosen, name)


@pytest.fixture
def practice(home, words):
    keep(home, words(BOY))
    lose(start(home, pack="Mine"))
    return start(home, mode="practice")


async def test_a_new_word_is_shown_and_copied_then_asked_for(play, words):
    async with play(mode="practice", words=words(BOY), new=1) as pilot:
        assert all(part in text(pilot.app) for part in ("n i ñ o", "el niño · boy", "0 of 1"))
        await press(pilot, *"nino", "enter")
        assert "Nearly: n for ñ. Type the whole word" in text(pilot.app)
        await press(pilot, *"nin", "\u0303", "o", "enter")
        assert "Well copied." in text(pilot.app)
        await click_text(pilot, "Next word")
        assert "_ _ _ _" in text(pilot.app)
        await press(pilot, *"niño", "enter")
        assert all(part in text(pilot.app) for part in ("Right!", "1 of 1"))
        assert not any(word in text(pilot.app) for word in NO_GAME)
        await click_text(pilot, "Finish")
        assert all(part in text(pilot.app) for part in ("done for today", "✓ niño"))


async def test_a_slip_stays_to_be_mended_and_is_marked_at_the_end(play, practice):
    async with play(session=practice) as pilot:
        await press(pilot, *"nin", "enter")
        assert all(part in text(pilot.app) for part in ("n i n _", "boy", "That has 3"))
        assert (practice.game.wrong_answers, practice.game.lives_lost) == (("nin",), 0)
        await press(pilot, "a", "enter")
        assert "5 lives left" in text(pilot.app)
        await press(pilot, *"el nin", "backspace")
        await click_target(pilot, Keyboard, "ñ")
        await press(pilot, "o")
        assert "n i ñ o" in text(pilot.app)
        await click_text(pilot, "Answer")
        assert "You typed" not in text(pilot.app)
        top = next(y for y, line in enumerate(lines(pilot.app)) if "Earlier try" in line)
        typed, signs, word = lines(pilot.app)[top : top + 3]
        wrong = [(typed[x], word[x]) for x, sign in enumerate(signs[:48]) if sign == "×"]
        assert wrong[:2] == [("n", "ñ"), ("a", "o")]


@pytest.mark.parametrize("way", ["!", "click", "one letter"])
async def test_letters_are_the_way_out_of_a_whole_word(play, practice, way):
    async with play(session=practice) as pilot:
        if way == "click":
            await click_text(pilot, "Guess letters")
        await press(pilot, *{"!": "!i", "click": "i", "one letter": ("i", "enter")}[way], "o")
        assert practice.game.tried == "io"


async def test_show_me_i_was_right_edit_and_drop_by_mouse(play, practice):
    async with play(session=practice) as pilot:
        await click_text(pilot, "Show me")
        assert "n i ñ o" in text(pilot.app)
        await press(pilot, *"niño", "enter")
        assert not any(word in text(pilot.app) for word in NO_GAME)
        await click_text(pilot, "Next word")
        await press(pilot, *"chico", "enter")
        await click_text(pilot, "I was right")
        assert "“chico” counts from now on." in text(pilot.app)
        await click_text(pilot, "Edit")
        await press(pilot, "down", "end", *", lad", "enter")
        assert "boy, lad" in text(pilot.app)
        assert practice.lists.library.load("Mine").entries[0].clue == "boy, lad"
        await click_text(pilot, "Set aside")
        assert "It is set aside" in text(pilot.app)


async def test_a_misspelling_in_a_game_is_free_and_remembered(play):
    async with play(secret="different") as pilot:
        await press(pilot, "!", *"diffrent", "enter")
        assert "That has 8 letters" in text(pilot.app)
        await press(pilot, *["backspace"] * 4, *"erent", "enter")
        assert all(part in text(pilot.app) for part in ("You win!", "6 lives"))
        assert "You typed" not in text(pilot.app)
        assert "Flawless" not in text(pilot.app)


async def test_with_no_voice_it_is_look_cover_write_check(play, words, spoken):
    async with play(mode="lesson", spell=True, words=words("wouldn't\nbecause")) as pilot:
        assert "w o u l d n ' t" in text(pilot.app)
        await click_text(pilot, "Cover it")
        assert (text(pilot.app).count("_"), "w o u" in text(pilot.app)) == (1, False)
        await press(pilot, "w", "enter")
        assert pilot.app.session.game.moves == ()
        await press(pilot, "x", "?")
        assert "w o u l d n ' t" in text(pilot.app)
        await press(pilot, *"wouldn’t", "enter")
        assert "Right!" in text(pilot.app)
        await click_text(pilot, "Next word")
        await press(pilot, "b")
        assert "b e c" not in text(pilot.app)
        await press(pilot, "backspace", "backspace", *"becuase", "enter", "backspace")
        assert all(part in text(pilot.app) for part in ("Not quite.", "b e c u a s e", "2 of 2"))
        assert spoken == []


async def test_a_word_is_spoken_and_not_shown_until_the_sound_is_off(play, words, spoken):
    async with play(mode="lesson", spell=True, words=words("gatto - cat"), lang="it") as pilot:
        assert (spoken, "cat" in text(pilot.app)) == (["gatto"], True)
        await press(pilot, "g", "?")
        await click_text(pilot, "Hear it")
        assert (spoken, "g a t" in text(pilot.app)) == (["gatto"] * 3, False)
        await press(pilot, "backspace", "escape")
        await click_text(pilot, "Settings")
        await click_text(pilot, "Sound")
        await press(pilot, "escape")
        await press(pilot, "escape")
        assert (len(spoken), "g a t t o" in text(pilot.app)) == (3, True)


async def test_practice_speaks_a_word_only_once_it_is_shown(play, home, words, spoken):
    lose(start(home, words=words("gatto - cat"), lang="it"))
    async with play(mode="practice") as pilot:
        assert "Hear it" not in text(pilot.app)
        await press(pilot, *"gatto", "enter", "?")
        assert spoken == ["gatto"]


async def test_the_help_is_about_learning(play, practice):
    async with play(session=practice) as pilot:
        await press(pilot, "f1")
        assert ("forgotten" in text(pilot.app), "Points" in text(pilot.app)) == (True, False)


async def test_a_newcomer_reaches_their_first_word_with_enter(play):
    async with play(mode="practice") as pilot:
        await press(pilot, "enter")
        assert "Mixed English" not in text(pilot.app)
        await press(pilot, *"spanish", "enter", "enter")
        assert all(part in text(pilot.app) for part in ("Your first words", "hola", "hello"))
        assert text(pilot.app).count("10 new words") == 1
        await press(pilot, "enter")
        assert "A new word. Type it once." in text(pilot.app)


async def test_the_card_that_ends_practice_goes_through_the_whole_list(play, home, words):
    sit(on_day(home, 0, words=words(BOY + "\nniña,girl,la niña"), new=2))
    async with play(session=on_day(home, 1)) as pilot:
        assert "done for today" in text(pilot.app)
        await click_text(pilot, "Go through all 2")
        assert "2 words left" in text(pilot.app)


async def test_the_statistics_call_no_word_due_before_practice_is_opened(play, home, words):
    lose(start(home, words=words(BOY)))
    async with play(size=(80, 50)) as pilot:
        await press(pilot, "escape")
        await click_text(pilot, "Statistics")
        assert ("1 learning" in text(pilot.app), "due" in text(pilot.app).lower()) == (True, False)
