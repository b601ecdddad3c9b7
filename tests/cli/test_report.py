import csv
import io
import json

import pytest

from tests.support.commands import run
from tests.support.games import write_list


def report(*arguments):
    done = run("hangman", "report", *arguments, input=b"")
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout


@pytest.fixture
def played(tmp_path):
    """Two teams, three words, on a pipe."""
    words = write_list(tmp_path, "weir - A low dam\ncafé - For coffee\nford - A crossing", "w3.txt")
    moves = ["wier", "z", "/undo", "weir", "=cmd|calc", "a;@b", "/give up", "ford"]
    return run(
        *("hangman", "--plain", "--mode", "lesson", "--words", words, "--teams", "=Red,[b]Bleué"),
        input="\n".join(moves),
    )


def test_a_pipe_plays_a_whole_lesson(played):
    lines = played.stdout.splitlines()
    assert (played.returncode, played.stderr) == (0, "")
    assert {"Lesson, w3, Word 3 of 3.", "[b]Bleué, it is your word."} < set(lines)
    assert lines[-8:] == [
        "=Red wins!",
        "2 of 3 words found.",
        "The teams had different numbers of words, so the higher average wins.",
        "Most points a word: =Red 150 ÷ 2 = 75, [b]Bleué 0 ÷ 1 = 0.",
        "=Red: 150 (75 a word). [b]Bleué: 0 (0 a word).",
        "Hardest words:",
        "café: lost.",
        "weir: 1 miss.",
    ]


def test_json_and_tables_have_the_hardest_word_first(played):
    found = json.loads(report("--json"))
    assert found["words"] == [
        {
            "word": "café",
            "played": 1,
            "won": 0,
            "misses": 2,
            "wrong_answers": ["=cmd|calc", "a;@b"],
        },
        {"word": "weir", "played": 1, "won": 1, "misses": 1, "wrong_answers": ["wier"]},
        {"word": "ford", "played": 1, "won": 1, "misses": 0, "wrong_answers": []},
    ]
    assert found["winners"] == ["=Red"]
    words = [[word["word"] for word in player.pop("words")] for player in found["players"]]
    assert words == [["weir", "ford"], ["café"]]
    assert found["players"] == [
        {"name": "=Red", "score": 150, "played": 2, "won": 2}
        | {"right": 1, "out_of": 2, "to_practise": ["weir"]},
        {"name": "[b]Bleué", "score": 0, "played": 1, "won": 0}
        | {"right": 0, "out_of": 1, "to_practise": ["café"]},
    ]
    text = report().decode()
    assert text.index("café") < text.index("wier") < text.index("ford") < text.index("[b]Bleué")


@pytest.mark.parametrize("separator", ",;")
def test_csv_keeps_accents_and_has_no_formula_whichever_way_excel_splits_it(played, separator):
    data = report("--csv")
    assert data.startswith(b'\xef\xbb\xbf"Word","Played"')
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator))
    assert rows[1][0].startswith("café")
    assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]


def test_earlier_lessons_are_listed_opened_and_deleted(played):
    run("hangman", "--plain", "--mode", "lesson", "--pack", "space", input="/give up\n/end")
    assert [each["title"] for each in json.loads(report("--list", "--json"))] == ["w3", "Space"]
    assert (report()[:15], report("1")[:12]) == (b"Lesson 2: Space", b"Lesson 1: w3")
    assert "no lesson 3" in run("hangman", "report", "3").stderr
    report("1", "--delete")
    assert (b"w3" in report("--list"), b"Space" in report("--list")) == (False, True)


def test_a_grid_of_teams_leaves_the_other_team_s_words_blank(played):
    lines = report("--grid", "--csv").decode().splitlines()
    assert lines[1:] == [
        '"\'=Red",2,"won (1) *","","won",1,2,1,"weir"',
        '"[b]Bleué",0,"","lost (2)","",0,1,0,"café"',
    ]


def test_a_script_is_told_that_its_paused_lesson_s_file_was_edited(tmp_path):
    words = write_list(tmp_path, "weir\nford")
    command = ("hangman", "--plain", "--mode", "lesson", "--words", words)
    run(*command, input="weir\n/quit")
    words.write_text("weir\nsilt")
    going_on = run("hangman", "--plain", input="/quit")
    assert ("has been edited" in going_on.stderr, "Word 2 of 2" in going_on.stdout) == (True, True)
    again = run(*command, input="weir\nsilt")
    assert ("starts again" in again.stderr, "2 of 2 words found" in again.stdout) == (True, True)
    assert [each["paused"] for each in json.loads(report("--list", "--json"))] == [True, False]


@pytest.mark.parametrize("command", [["report"], ["words", "export", "birds"]])
def test_a_spreadsheet_does_not_replace_a_teachers_own_file(played, tmp_path, command):
    own = tmp_path / "term.xlsx"
    own.write_text("a year of work")
    refused = run("hangman", *command, "--output", own)
    assert (refused.returncode, own.read_text()) == (1, "a year of work")
    assert "already exists" in refused.stderr
