"""Every output shows the same mark for a pupil and a word."""

import json
import re

import openpyxl
import pytest

from hangman_textual.core import Game, Move
from hangman_textual.core.marks import mark_of
from hangman_textual.core.rules import SPELLING
from hangman_textual.web.views import page_view
from tests.support.classroom import do, open_class, secret_of
from tests.support.games import write_list
from tests.teaching.pupils import LOSE, play, rows

WORDS = "friend - A pal\nweir - A dam\nford - A way\nsilt - Mud\nreed - A grass\nbank - A side"
MARKS = ["right", "shaky", "shaky", "wrong", "unfinished", "not_reached"]
RIGHT = Move("phrase", "friend")


@pytest.mark.parametrize(
    ("moves", "mark"),
    [
        ([], "not_reached"),
        ([Move("letter", "f")], "unfinished"),
        ([Move("give_up")], "wrong"),
        ([Move("letter", "z"), Move("letter", "x"), RIGHT], "right"),
        ([Move("letter", "z"), Move("letter", "x"), Move("letter", "q"), RIGHT], "shaky"),
        ([Move("reveal", "f"), RIGHT], "shaky"),
        ([Move("misspelt", "frend"), RIGHT], "shaky"),
    ],
)
def test_a_game_s_mark(moves, mark):
    assert mark_of(Game("friend", moves=tuple(moves))) == mark


def test_a_word_that_was_seen_instead_of_heard_is_shaky():
    assert mark_of(Game("friend", SPELLING, moves=(RIGHT,))) == "right"
    assert mark_of(Game("friend", SPELLING, moves=(Move("seen"), RIGHT))) == "shaky"


@pytest.fixture
def ann(home, tmp_path):
    """Ann gets each of MARKS in turn. Gives her card, and her mark for each word in list order."""
    with open_class(home, words=write_list(tmp_path, WORDS), class_="3B") as room:
        desk, order = room.join("Ann"), []
        for commands in ([], [("hint", "")], [("answer", "zz")], [("give_up", "")]):
            order.append(secret_of(desk))
            for command in (*commands, ("answer", order[-1]), ("next", "")):
                do(desk, *command)
        order.append(secret_of(desk))
        do(desk, "guess", "z")
        room.end()
        listed = [word["word"] for word in room.match.state["words"]]
        marks = dict(zip(order, MARKS, strict=False))
        return desk.view.panel, {word: marks.get(word, "not_reached") for word in listed}


def test_every_output_agrees(ann, ask, tmp_path):
    card, marks = ann
    said = {word: mark.replace("_", " ") for word, mark in marks.items()}
    begun = {word: mark for word, mark in marks.items() if mark != "not_reached"}
    to_practise = [word for word, mark in marks.items() if mark != "right"]
    childlike = {"shaky": "nearly there", "wrong": "one to practise", "unfinished": "not finished"}
    kindly = {word: childlike.get(mark, mark) for word, mark in said.items()}

    finished = [word for word in begun if marks[word] != "unfinished"]
    assert {line.word: line.detail for line in card.words} == {w: kindly[w] for w in finished}
    assert card.body[0].startswith("You got 1 of 6 words right")
    assert card.body[1:] == (
        "2 more were nearly there.",
        "1 more was not finished.",
        "1 more was not reached.",
    )

    (player,) = json.loads(ask("report", "--json"))["players"]
    assert {word["word"]: word["mark"] for word in player["words"]} == begun
    assert (player["right"], player["out_of"], player["to_practise"]) == (1, 6, to_practise)
    assert (player["played"], player["won"]) == (4, 3)

    text = ask("report", "--pupil", "Ann")
    assert dict(re.findall(r"^ ([a-z]+) +(not reached|\w+)", text, re.MULTILINE)) == said
    assert "1 hint" in text
    assert "Ann got 1 of 6 words right, and 2 shaky" in text
    table, _ = ask("report", "--grid").split("A shaky word")
    assert re.findall("|".join(said.values()), table) == list(said.values())
    assert "1 of 6, 2 shaky" in ask("report", "--class", "3B")

    totals = ["1", "6", "2", ", ".join(to_practise)]
    assert {row[0]: row[5] for row in rows(ask("report", "--pupil", "Ann", "--csv"))[1:]} == begun
    assert rows(ask("report", "--csv"))[-1][-4:] == totals
    assert rows(ask("report", "--grid", "--csv"))[-1][-4:] == totals
    assert rows(ask("report", "--class", "3B", "--csv"))[1] == ["Ann", "3 of 4", *totals[:3]]

    sheet = ask("print", "--report", 1, "--sheet", "spelling")
    assert "You got 1 of 6 words right. 2 more were nearly there." in sheet
    on_sheet = re.findall(r">(\w+)<small[^>]*>([^<]+)", sheet)
    assert on_sheet == [(word, kindly[word]) for word in to_practise]

    ask("report", "--output", tmp_path / "marks.xlsx")
    workbook = openpyxl.load_workbook(tmp_path / "marks.xlsx")
    numbers = [{"right": 1, "not_reached": None}.get(mark, 0) for mark in marks.values()]
    assert list(workbook["Marks"].values)[1][:10] == ("Ann", *numbers, 1, 6, 2)
    assert {row[1]: row[2] for row in list(workbook["Answers"].values)[1:]} == said


def test_a_shaky_word_is_in_the_second_try(home, tmp_path):
    with open_class(home, words=write_list(tmp_path, WORDS)) as room:
        desk = room.join("Ann")
        play(desk, {"friend": ["frend"]})
        do(desk, "again")
        assert secret_of(desk) == "friend"
        do(desk, "give_up")
        card = do(desk, "next").panel
    assert card.body[-1] == "On your second try, you got 0 of 1 right."
    assert card.words[0][:2] == ("friend", "nearly there")


def test_a_word_that_a_pupil_asked_to_see_is_shaky_and_the_report_says_why(home, tmp_path, ask):
    with open_class(home, words=write_list(tmp_path, "island"), spell=True) as room:
        desk = room.join("Ann")
        for command in (("seen", ""), ("cover", ""), ("answer", "island"), ("next", "")):
            do(desk, *command)
        assert desk.view.panel.words[0].detail == "nearly there"
        assert page_view(desk, "en")["outcomes"] == ["lost"]
    (word,) = json.loads(ask("report", "--json"))["players"][0]["words"]
    assert (word["mark"], word["seen"]) == ("shaky", True)
    assert re.search(r"Seen, not heard.*Ann +island", ask("report"), re.DOTALL)
    assert "shaky, seen" in ask("report", "--grid")
    assert "seen, not heard" in ask("report", "--pupil", "Ann")


def test_a_word_shown_for_want_of_a_voice_is_right_and_the_report_says_so(home, tmp_path, ask):
    with open_class(home, words=write_list(tmp_path, "island"), spell=True) as room:
        desk = room.join("Ann")
        do(desk, "cover")
        do(desk, "answer", "island")
    assert re.search(r"island +right .*look, cover, write", ask("report", "--pupil", "Ann"))


def test_the_strip_on_a_leaver_s_last_card_has_room_for_every_word(home, tmp_path):
    with open_class(home, words=write_list(tmp_path, "island\nfriend\nriver")) as room:
        desk = room.join("Ann")
        do(desk, "answer", secret_of(desk))
        room.end()
        page = page_view(desk, "en")
    assert (page["phase"], page["outcomes"], page["total"]) == ("finished", ["won"], 3)


def test_two_meanings_of_one_spelling_have_a_mark_each(home, tmp_path, ask):
    words = write_list(tmp_path, "Week,Word,Clue\n1,bank,A shore\n2,bank,It keeps money", "t.csv")
    with open_class(home, words=words) as room:
        desk = room.join("Ann")
        while not desk.is_finished:
            do(desk, "give_up" if desk.view.caption.clue == "A shore" else "answer", "bank")
            do(desk, "next")
    assert re.search("1 of 2 +0 +wrong +right", ask("report", "--grid"))
    sheet = ask("print", "--report", 1)
    assert ("A shore" in sheet, "money" in sheet) == (True, False)


def test_an_excused_pupil_keeps_their_marks_and_counts_for_no_team(home, tmp_path, ask):
    with open_class(home, words=write_list(tmp_path, "weir\nford"), teams=("Red", "Blue")) as room:
        ann, bo, cy = map(room.join, ("Ann", "Bo", "Cy"))
        play(ann, {})
        play(bo, {"weir": ["wier"]})
        do(cy, "answer", secret_of(cy))
        cy.is_connected = True
        assert room.leavers_who_change_winner() == []
        cy.is_connected = False
        assert room.leavers_who_change_winner() == [cy]
        assert "If they count, Blue wins. If they are excused, Red wins." in room.describe_leavers(
            [cy]
        )
        room.set_excused(cy, True)
        assert room.leavers_who_change_winner() == []
        room.end()
    found = json.loads(ask("report", "--json"))
    assert (found["winners"], [team["pupils"] for team in found["teams"]]) == (["Red"], [1, 1])
    excused = found["players"][-1]
    assert (excused["right"], excused["excused"], "team" in excused) == (1, True, False)
    assert [row[-2:] for row in rows(ask("report", "--csv"))[-3:]] == [
        ["Points a pupil", "Winner"],
        ["160.0", "yes"],
        ["150.0", ""],
    ]


def test_a_pupil_who_never_plays_is_asked_about_only_if_that_changes_the_winner(home, tmp_path):
    with open_class(home, words=write_list(tmp_path, "weir\nford"), teams=("Red", "Blue")) as room:
        ann, bo, cy, di = map(room.join, ("Ann", "Bo", "Cy", "Di"))
        cy.is_connected = di.is_connected = True
        play(ann, {})
        play(bo, {"weir": LOSE})
        assert room.leavers_who_change_winner() == []
        play(di, {})
        assert room.leavers_who_change_winner() == [cy]
