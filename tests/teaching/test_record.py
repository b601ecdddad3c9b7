"""A class over time: the words still hard, catching up, and renaming."""

import json

import pytest

from hangman_textual.core import HangmanError
from hangman_textual.play.commands import Action
from tests.support.classroom import do, open_class, secret_of
from tests.support.games import lose, start, win, write_list
from tests.teaching.pupils import LOSE, play, resumed, rows

FOUR = ("Ann", "Bo", "Cy", "Di")


def found(ask, *arguments):
    return json.loads(ask("report", *arguments, "--json"))


def still_hard(ask):
    hard_words = found(ask, "--class", "3B")["hard_words"]
    return {hard["word"]: (hard["hard_for"], hard["played"]) for hard in hard_words}


def totals(ask):
    """Each row of the record, as the words right in each lesson."""
    return {
        pupil["name"]: {each["number"]: each.get("right") for each in pupil["lessons"]}
        for pupil in found(ask, "--class", "3B")["pupils"]
    }


def test_a_word_that_was_left_after_four_misses_is_still_hard(teach, ask):
    teach(("Ann", 0), words="ford", class_="3B")
    (hard,) = json.loads(ask("report", "--class", "3B", "--json"))["hard_words"]
    assert hard == {"word": "ford", "lesson": 1, "played": 1, "hard_for": ["Ann"]}


def test_one_pupil_cannot_overrule_the_class(teach, ask):
    teach(*((name, {"weir": LOSE}) for name in FOUR), class_="3B")
    teach(("Eve", {"ford": LOSE}), class_="3B")
    assert still_hard(ask) == {"weir": (list(FOUR), 5)}
    teach(*((name, {}) for name in FOUR[1:]), class_="3B")
    assert still_hard(ask) == {}


def test_a_quarter_is_enough_and_a_shaky_word_was_missed(teach, ask):
    teach(("Ann", {"weir": ["hint"]}), *((name, {}) for name in FOUR[1:]), class_="3B")
    assert still_hard(ask) == {"weir": (["Ann"], 4)}


def test_the_projector_decides_only_for_words_that_nobody_tried_alone(home, tmp_path, teach, ask):
    teach(("Ann", {"weir": LOSE}), words="weir\nford", class_="3B")
    words = write_list(tmp_path, "weir\nford\nsilt\nreed")
    session = start(home, mode="lesson", words=words, class_="3B")
    for finish in (win, lose, lose, win):
        finish(session)
        session.do(Action.PROCEED)
    assert still_hard(ask) == {"weir": (["Ann"], 1), "silt": (["Everyone"], 1)}


def test_those_who_were_away_add_their_marks_to_the_lesson(home, teach, ask):
    teach(("Ann", {"weir": LOSE}), ("Bo", 1), teams=("Red", "Blue"), class_="3B")
    before = found(ask)
    with resumed(home, 1) as room:
        assert (room.named("Ann").is_finished, room.is_open) == (True, True)
        bo = room.named("Bo")
        assert bo.view.board.lives_left == 2
        play(bo, {})
        play(room.join("Cy"), {})
        with pytest.raises(HangmanError, match="reopened"):
            room.set_excused(bo, True)
    assert (found(ask)["ended"], found(ask)["winners"]) == (False, ["Red"])
    with resumed(home, 0) as room:
        room.end()
    after = found(ask)
    assert (after["teams"], after["winners"]) == (before["teams"], ["Red"])
    assert [len(player["words"]) for player in after["players"]] == [3, 3, 3]
    assert totals(ask) == {"Ann": {1: 2}, "Bo": {1: 2}, "Cy": {1: 3}}
    assert "as they were announced" in ask("report")


def test_a_pupil_s_latest_try_may_be_in_an_earlier_lesson(home, teach, ask):
    teach(("Ann", {}), class_="3B")
    teach(("Ann", {}), ("Bo", {"weir": LOSE}), class_="3B")
    with resumed(home, 1) as room:
        play(room.join("Bo"), {"ford": LOSE})
    assert still_hard(ask) == {"ford": (["Bo"], 2)}


def test_only_a_served_lesson_can_be_reopened(home, ask):
    lose(start(home, mode="lesson", pack="birds"))
    assert "on the projector" in ask("serve", "--plain", "--resume", 1, status=1)
    assert "no lesson 2" in ask("serve", "--plain", "--resume", 2, status=1)


def test_renaming_joins_two_rows(teach, ask):
    teach(("Sam", {"weir": LOSE}), class_="3B")
    teach(("Samuel Ode", {}), class_="3B")
    teach(("Sam", {}), class_="4A")
    assert "in 1 lesson" in ask("report", "--class", "3b", "--rename", "SAM", "Samuel Ode")
    assert totals(ask) == {"Samuel Ode": {1: 2, 2: 3}}
    assert still_hard(ask) == {}
    assert found(ask, 3)["players"][0]["name"] == "Sam"


def test_renaming_in_one_lesson_tells_namesakes_apart(teach, ask):
    teach(("Sam", {}), class_="3B")
    teach(("Sam", {"weir": LOSE}), ("Sam", {}), class_="3B")
    error = ask("report", "--class", "3B", "--rename", "Sam", "Sam B", status=1)
    assert "Lesson 2 has Sam and Sam (2)" in error
    ask("report", 2, "--rename", "Sam", "Sam B")
    assert totals(ask) == {"Sam": {1: 3, 2: 3}, "Sam B": {2: 2}}
    assert rows(ask("report", "--class", "3B", "--csv"))[1][:3] == ["Sam", "3 of 3", "3 of 3"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((2, "--rename", "Al", "ALAN"), "cannot be joined"),
        (("--class", "3B", "--rename", "Al", "Alan"), "cannot be joined"),
        (("--class", "3B", "--rename", "Al", "Alan (2)"), "cannot be joined"),
        (("--class", "3B", "--rename", "Zed", "Al"), "It has Al and Alan."),
        ((1, "--rename", "Al", " "), "cannot be empty"),
    ],
)
def test_a_rename_that_is_refused_changes_nothing(teach, ask, arguments, cause):
    teach(("Al", {}), class_="3B")
    teach(("Al", {}), ("Alan", {}), class_="3B")
    assert cause in ask("report", *arguments, status=1)
    assert totals(ask) == {"Al": {1: 3, 2: 3}, "Alan": {2: 3}}


def test_nobody_is_renamed_while_their_lesson_is_served(home, ask):
    with open_class(home, pack="birds") as room:
        desk = room.join("Al")
        do(desk, "answer", secret_of(desk))
        assert "being served" in ask("report", 1, "--rename", "Al", "Alan", status=1)
