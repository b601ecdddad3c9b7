"""The reports on served classes, and their sheets."""

import csv
import io
import json
import re

import pytest

from hangman_textual.cli.command import run as hangman
from tests.support.classroom import do, open_class, secret_of
from tests.support.games import write_list

RIVERS = "weir - A low dam\nford - A < crossing & $name\nox-bow lake - A bend, cut off"
TOTALS = ["Right", "Out of", "Shaky", "To practise"]
LOSE = ["give up"]


@pytest.fixture
def ask(capsys):
    def ask(*arguments, status=0):
        assert hangman(list(map(str, arguments))) == status
        out, err = capsys.readouterr()
        return err if status else out

    return ask


@pytest.fixture
def teach(home, tmp_path):
    """Serves a lesson in which each pupil types these at a word, and then its answer."""

    def teach(*pupils, words=RIVERS, end=True, **options):
        with open_class(home, words=write_list(tmp_path, words, "Rivers.txt"), **options) as room:
            for name, slips in pupils:
                play(room.join(name), slips)
            if end:
                room.end()

    return teach


def play(desk, slips):
    """A number is how many words are won before the next is left with four misses."""
    while desk.view.phase != "finished":
        if slips == desk.tally.played:
            for letter in "zqjv":
                do(desk, "guess", letter)
            return
        word = secret_of(desk)
        for typed in [*(slips.get(word, []) if isinstance(slips, dict) else []), word]:
            do(desk, "give_up") if typed == "give up" else do(desk, "answer", typed)
        do(desk, "next")


def rows(text):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"))))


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


def test_a_clue_sheet_has_a_box_a_letter_and_its_answers_apart(ask, tmp_path):
    words = write_list(tmp_path, RIVERS.replace(" - ", "\t") + "\nёжик\t")
    _, sheet, answers = ask("print", "--words", words).split("<section>")
    assert [item.count('class="box"') for item in sheet.split("<li>")[1:]] == [4, 4, 9, 4]
    assert "A &lt; crossing &amp; $name" in sheet
    assert "in order: ж и к ё" in sheet
    assert ("weir" in sheet, "weir" in answers) == (False, True)


def test_a_list_without_clues_gets_the_spelling_sheet(ask, tmp_path):
    words, saved = write_list(tmp_path, "weir\nford"), tmp_path / "sheet.html"
    ask("print", "--words", words, "--output", saved)
    assert "Look, then cover" in saved.read_text("utf-8")
    assert "has no clues" in ask("print", "--words", words, "--sheet", "clues", status=1)
    assert "cannot be written" in ask("print", "--pack", "birds", "--output", tmp_path, status=1)


def test_each_pupil_gets_a_page_of_their_own_missed_words(teach, ask):
    teach(("Sam", {"weir": LOSE}), ("<i>Bo", {"ford": ["fjord"]}), ("Cy", {}))
    _, bo, cy, sam = ask("print", "--report", 1, "--sheet", "spelling").split("<section>")
    assert [re.findall(r"weir|ford|lake", page) for page in (bo, cy, sam)] == [
        ["ford"],
        [],
        ["weir"],
    ]
    assert "&lt;i&gt;Bo" in bo


def test_a_sheet_has_a_heading_for_each_week_and_its_answers_have_the_alternatives(ask, tmp_path):
    entries = "1,grey / gray,Dull\n1,bank,A shore\n2,grey / gray,Dull\n2,bank,It keeps money"
    words = write_list(tmp_path, f"Week,Word,Clue\n{entries}", "term.csv")
    *_, answers = ask("print", "--words", words).split("<section>")
    assert re.findall(r">([^<]+)</li>", answers) == ["grey / gray", "bank"] * 2
    sheet = ask("print", "--words", words, "--sheet", "spelling")
    found = re.findall(r">([\w ]+)(?:<small|</h2>)", sheet)
    assert found == ["Week 1", "grey", "bank", "Week 2", "grey", "bank"]


def test_a_word_that_was_left_after_four_misses_is_still_hard(teach, ask):
    teach(("Ann", 0), words="ford", class_="3B")
    (hard,) = json.loads(ask("report", "--class", "3B", "--json"))["hard_words"]
    assert hard == {"word": "ford", "lesson": 1, "played": 1, "hard_for": ["Ann"]}
