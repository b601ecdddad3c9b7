"""The reports on served classes, as text, JSON and CSV."""

import json
import re

import pytest

from hangman_textual.cli.command import run as hangman
from tests.support.classroom import open_class
from tests.teaching.pupils import LOSE, rows

TOTALS = ["Right", "Out of", "Shaky", "To practise"]


def test_the_grid_and_one_pupil_say_who_missed_what(teach, ask):
    teach(("Sam", {"weir": ["wier", "give up"], "ford": ["=fjord"]}), ("=Ann", 0))
    header, ann, sam = rows(ask("report", "--grid", "--csv"))
    assert header == ["Pupil", "Won", "weir", "ford", "ox-bow lake", *TOTALS]
    assert sam == ["Sam", "2", "lost (1)", "won *", "won", "1", "3", "1", "weir, ford"]
    assert sorted(ann[:5]) == ["'=Ann", "0", "not begun", "not begun", "unfinished (4)"]
    assert sorted(rows(ask("report", "--pupil", "SAM", "--csv"))[1:]) == [
        ["ford", "won", "0", "", "'=fjord", "shaky", ""],
        ["ox-bow lake", "won", "0", "", "", "right", ""],
        ["weir", "lost", "1", "", "wier", "wrong", ""],
    ]
    (player,) = json.loads(ask("report", "--pupil", "sam", "--json"))["players"]
    weir = {"word": "weir", "result": "lost", "misses": 1, "wrong_answers": ["wier"]}
    assert {**weir, "mark": "wrong"} in player["words"]
    assert "It has =Ann and Sam." in ask("report", "--pupil", "Bo", status=1)


def test_an_unfinished_word_is_reported_but_stays_out_of_what_was_released(teach, ask):
    teach(("Ann", 1))
    found = json.loads(ask("report", "--json"))
    (ann,), (word,) = found["players"], found["words"]
    assert (ann["played"], word["played"], word["misses"]) == (1, 1, 0)
    assert [(w["result"], w["misses"]) for w in ann["words"]] == [("won", 0), ("unfinished", 4)]
    left = ann["words"][1]["word"]
    assert re.search(rf"Unfinished word.*Ann +{left} +4", ask("report"), re.DOTALL)
    assert left not in [row[0] for row in rows(ask("report", "--csv")) if row]


def test_a_wide_grid_goes_on_below_with_every_word_whole(teach, ask):
    words = [f"{letter}ockhopper" for letter in "abcdefghiklm"]
    teach(("Sam", {}), words="\n".join(words))
    text = ask("report", "--grid")
    assert max(map(len, text.splitlines())) <= 80
    assert (re.findall(r"\wockhopper", text), text.count("Sam")) == (words, 3)


def test_walking_away_does_not_beat_playing_on(teach, ask):
    words = "weir\nford\nsilt"
    teach(
        ("Ann", 1), ("Bo", {"weir": ["wier"]}), ("Cy", 0), words=words, teams=("A", "B", "C", "D")
    )
    assert json.loads(ask("report", "--json"))["winners"] == ["B"]
    assert ask("report").endswith("B wins!\nMost points a pupil: B 230 ÷ 1 = 230, A 80 ÷ 1 = 80.\n")
    teach(("Ann", {}), ("Bo", {}), ("Cy", {}), words=words, teams=("A", "B"))
    assert json.loads(ask("report", "--json"))["winners"] == ["A", "B"]
    assert "Equal points a pupil: A 480 ÷ 2 = 240, B 240 ÷ 1 = 240." in ask("report")


def test_a_record_matches_names_but_does_not_guess_between_namesakes(teach, ask):
    lost = {"weir": LOSE, "ford": LOSE}
    teach(("O'Neil", lost), ("Sam", lost), class_="3B")
    teach(("Zed", lost), class_="4A")
    teach(("o’neil", {"weir": LOSE}), ("Sam", {}), ("sam", {}), ("Ann", {}), class_="3b")
    table = rows(ask("report", "--class", "3B", "--csv"))
    assert table[2][3:] == ["1", "3", "0", "2", "3", "0"]
    assert [row[:3] for row in table[:4]] + table[4:8] == [
        ["Pupil", "Lesson 1", "Lesson 3"],
        ["Ann", "", "3 of 3"],
        ["O'Neil", "1 of 3", "2 of 3"],
        ["Sam", "1 of 3", "2 of this name"],
        [],
        ["Still hard", "Last lesson", "Hard for", "Who"],
        ["weir", "3", "1 of 4", "o’neil"],
        [],
    ]
    assert "Lesson 3 had 2 pupils called Sam" in ask("report", "--class", "3B")
    sam = json.loads(ask("report", "--class", "3B", "--json"))["pupils"][-1]
    assert sam["lessons"][1] == {"number": 3, "namesakes": ["Sam", "sam (2)"]}
    assert "also had sam (2)" in ask("report", "--pupil", "Sam")
    assert "lessons for 3b and 4A" in ask("report", "--class", "5", status=1)


def test_the_list_tells_paused_from_playing_and_numbers_last(home, teach, ask):
    for end in (True, False, True):
        teach(("Ann", {}), end=end, class_="3B")
    ask("report", 3, "--delete")
    ask("report", 1, "--delete")
    with open_class(home, pack="birds") as room:
        room.join("Bo")
        found = json.loads(ask("report", "--list", "--json"))
    assert [(each["number"], each["class"], each["paused"]) for each in found] == [
        (2, "3B", True),
        (4, None, False),
    ]


def test_deleting_says_where_names_may_remain(home, teach, ask, capsys):
    teach(("Ann", {}))
    (home / "hangman-damaged-1.db").write_text("Ann")
    assert hangman(["report", "1", "--delete"]) == 0
    assert "hangman-damaged-1.db" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("report 1 --class 3B", "NUMBER and --class"),
        ("report --list --grid", "--list and --grid"),
        ("report 1 --delete --pupil Sam", "--delete and --pupil"),
        ("report --json --csv", "--json and --csv"),
        ("report --output a.csv", "marks.xlsx"),
        ("report --output a.xlsx --json", "--output and --json"),
        ("report --rename Al Bo", "--rename needs"),
        ("print", "--pack NAME"),
        ("print --report 1 --group A", "--group and --report"),
        ("print --pack birds --swap", "needs --words"),
        ("print --pack birds --output a.pdf", "sheet.html"),
        ("print --words a.html --output a.html", "would replace"),
        ("--mode lesson --plain --class \u200b", "--class: A name"),
    ],
)
def test_what_cannot_work_is_refused_by_name(ask, command, cause):
    assert cause in ask(*command.split(), status=2)
