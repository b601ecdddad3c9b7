"""A resumed round keeps what it was started with, and the next words come from its list."""

import pytest

from hangman_textual.play.commands import Action, ChooseLevel, Reply, SwitchMode
from hangman_textual.words.library import Library
from hangman_textual.words.reader import read_text
from hangman_textual.words.request import Corrections
from tests.support.games import guess, settle, start, win, write_list

SPANISH = {"gato", "pato", "rato"}


@pytest.fixture
def two_sides(tmp_path):
    return write_list(tmp_path, "English,Spanish\ncats,gato\nduck,pato\ntime,rato", "both.csv")


@pytest.mark.parametrize("mode", ["normal", "evil"])
@pytest.mark.parametrize("reading", [{"lang": "es"}, {"corrections": Corrections(word_column="2")}])
def test_the_file_is_read_the_same_way(home, two_sides, mode, reading):
    guess(start(home, mode=mode, words=two_sides, **reading), "z")
    session = start(home)
    for _ in range(3):
        guess(session, "cdmgprato")
        assert session.round.game.secret in SPANISH
        session.do(Action.NEW_ROUND)


def test_a_reverse_round_remembers_its_list(home, two_sides):
    start(home, mode="reverse", words=two_sides, lang="es").do(Reply("4"))
    assert settle(start(home)).computer_guess.candidates == 3


def test_an_easy_word_stays_easy_whatever_level_was_chosen_since(home):
    settle(session := start(home, pack="space", level="easy"))
    guess(session, "z")
    session.do(SwitchMode("duel"))
    session.do(ChooseLevel("hard"))
    session.do(SwitchMode("duel"))
    session.do(SwitchMode("normal"))
    assert (session.game.tried, session.view.header.status) == ("z", "easy")
    win(session := start(home))
    session.do(Action.NEW_ROUND)
    assert (settle(session).header.status, session.view.header.title) == ("easy", "Space")


def test_the_group_and_the_drawing_stay(home):
    guess(start(home, pack="german", group="animals", art="snowman"), "q")
    session = start(home)
    session.do(Action.NEW_ROUND)
    assert (session.view.caption.category, session.view.drawing.art) == ("Animals", "snowman")


def test_a_list_that_is_gone_is_named(home, two_sides):
    guess(start(home, words=two_sides), "z")
    two_sides.unlink()
    (warning,) = start(home).take_warnings()
    assert warning.endswith("both.csv is no longer there. New words come from Mixed English.")


def test_an_own_list_is_not_hidden_by_a_later_pack(home):
    Library(home / "lists").add(read_text("zuppa - soup", "italian"))
    assert start(home, pack="italian").game.secret == "zuppa"
    guess(start(home, lang="it"), "q")
    assert len(start(home).lists.chosen.entries) > 600
