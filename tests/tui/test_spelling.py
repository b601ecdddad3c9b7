"""A spelling can be typed in the app, by keys and by mouse, and its word can be known."""

import pytest

from hangman_textual.core.languages import LANGUAGES
from hangman_textual.play.commands import Action, Answer, ChangeSetting
from hangman_textual.tui.draft import Draft
from hangman_textual.tui.widgets.keyboard import Keyboard
from hangman_textual.tui.widgets.spelling_keys import SpellingKeys
from tests.support.games import start, write_list
from tests.support.screens import click_text, press, text


@pytest.fixture
def dictated(home, tmp_path):
    def begin(words, lang):
        path = write_list(tmp_path, words)
        return start(home, words=path, lang=lang, mode="lesson", spell=True)

    return begin


@pytest.mark.parametrize(
    ("lang", "typed", "forms"),
    [("fr", "le", "é è ê ë e"), ("fr", "O", "Ô Œ O"), ("de", "s", "ß s"), ("ru", "е", "ё е"),
     ("pl", "l", "ł l"), ("es", "b", "b")],
)  # fmt: skip
def test_the_accent_key_goes_round_the_forms_of_the_last_letter(lang, typed, forms):
    _, alphabet, accents = LANGUAGES[lang]
    special = "".join(each for each in alphabet.letters + accents if not each.isascii())
    draft, seen = Draft(typed), []
    for _ in forms.split():
        draft = draft.with_next_accent(1, special, alphabet)
        seen.append(draft.text.removeprefix(typed[:-1]))
    assert seen == forms.split()


async def test_accents_by_key(play, dictated):
    session = dictated("élève", "fr")
    async with play(session=session) as pilot:
        await press(
            pilot, "e", "right", "l", "e", "right", "right", "right", "left", *"ve", "enter"
        )
        assert session.view.player_won


async def test_accents_capitals_and_signs_by_mouse_alone(play, dictated):
    session = dictated("l'Été à\nbon", "fr")
    async with play(session=session) as pilot:
        for key in ("l", "'", "é", "aA", "t", "é", " ", "à"):
            widget = pilot.app.screen.query_one(Keyboard if key in "lt" else SpellingKeys)
            await pilot.click(widget, offset=widget.region_of(key).offset)
        await click_text(pilot, "Answer")
        assert (session.view.player_won, session.round.game.moves[-1].value) == (True, "l'Été à")


async def test_practice_marks_the_signs_that_were_typed(play, home, tmp_path):
    words = write_list(tmp_path, "wouldn't - was not willing to")
    session = start(home, words=words, mode="practice", new=1)
    session.do(Answer("wouldn't"))
    session.do(Action.PROCEED)
    async with play(session=session) as pilot:
        await press(pilot, *"would'nt", "enter")
        assert session.game.wrong_answers == ("would'nt",)


async def test_a_word_that_cannot_be_heard_is_shown_and_one_not_known_is_passed(
    play, dictated, spoken
):
    session = dictated("perché - Non so perché piove.\ncittà - Roma è una città.", "it")
    async with play(session=session) as pilot:
        await pilot.app.workers.wait_for_complete()
        assert spoken == ["perché. Non so perché piove. perché"]
        await click_text(pilot, "I can't hear it")
        await pilot.app.workers.wait_for_complete()
        await click_text(pilot, "Cover it")
        await press(pilot, *"perché", "enter")
        assert (session.view.player_won, session.round.game.has("seen")) == (True, True)
        await click_text(pilot, "Next word")
        await click_text(pilot, "I don't know")
        assert "Not quite." in text(pilot.app)


async def test_turning_the_sound_off_to_see_a_spoken_word_is_recorded(play, dictated, spoken):
    session = dictated("perché", "it")
    async with play(session=session) as pilot:
        await pilot.app.workers.wait_for_complete()
        pilot.app.screen.controller.do(ChangeSetting("sound", "off"))
        await pilot.pause()
        assert session.game.has("seen")
