"""The one question about a file: asked at a terminal, remembered, and never asked on a pipe."""

import json
import sys

import pytest
from click.testing import CliRunner

from hangman_textual.cli.solve import solve
from hangman_textual.cli.words import words
from hangman_textual.play.options import Options
from hangman_textual.play.setup import prepare
from hangman_textual.words.library import Library
from hangman_textual.words.request import Corrections
from tests.words.made_files import xlsx

PAIRS = [
    ("the kitchen", "la cucina"), ("the window", "la finestra"), ("the knife", "il coltello"),
    ("the shoe", "la scarpa"), ("the weather", "il tempo"), ("the street", "la strada"),
    ("the night", "la notte"), ("the brother", "il fratello"), ("the church", "la chiesa"),
]  # fmt: skip
SIDES = {"the kitchen", "la cucina"}


@pytest.fixture
def term(tmp_path):
    return write(tmp_path / "term.csv", PAIRS)


def write(path, rows):
    path.write_text("".join(",".join(row) + "\n" for row in rows))
    return path


def show(*arguments):
    return json.loads(CliRunner().invoke(words, ["show", *map(str, arguments), "--json"]).stdout)


def first_word(term, home, answer=None, **options):
    """With no `answer`, a question fails the test."""
    _, lists = prepare(
        Options.from_flags(words=term, **options), home, lambda choices: choices[answer]
    )
    assert lists.chosen.warnings == ()
    return lists.chosen.entries[0].word


def test_on_a_pipe_one_warning_names_the_rival(term):
    shown = show(term)
    (other,) = shown["other_readings"]
    (warning,) = shown["warnings"]
    assert " ".join(other["options"]) in warning
    rival = show(term, *other["options"])
    assert {shown["entries"][0]["word"], rival["entries"][0]["word"]} == SIDES
    assert (rival["other_readings"], rival["warnings"]) == ([], [])


@pytest.mark.parametrize("answer", [0, 1])
def test_the_answer_holds_for_every_command_as_the_file_grows(term, home, answer):
    best = show(term)["entries"][0]["word"]
    chosen = first_word(term, home, answer)
    assert (chosen == best) == (answer == 0)
    write(term, [*PAIRS, ("the bridge", "il ponte")])
    assert first_word(term, home) == chosen
    assert first_word(term, home, corrections=Corrections(group_column="none")) == chosen
    shown = show(term)
    assert (shown["entries"][0]["word"], shown["other_readings"], shown["count"]) == (
        chosen,
        [],
        10,
    )
    assert prepare(Options(), home)[1].load(str(term)).entries[0].word == chosen


def test_solve_follows_the_answer(term, home):
    chosen = first_word(term, home, 1)
    pattern = "".join("_" if letter.isalpha() else letter for letter in chosen)
    result = CliRunner().invoke(solve, [pattern, "--words", str(term)])
    assert chosen in result.stdout
    assert result.stderr == ""


def test_an_option_overrides_the_answer_and_leaves_it(term, home):
    chosen = first_word(term, home, 1)
    assert first_word(term, home, lang="it") == "la cucina"
    assert first_word(term, home, corrections=Corrections(word_column="1")) == "the kitchen"
    assert first_word(term, home, corrections=Corrections(word_column="2")) == "la cucina"
    assert first_word(term, home) == chosen


def test_an_answer_that_outlives_its_question_is_mentioned(term, home):
    first_word(term, home, 1)
    write(term, [("otter", "a playful animal that swims"), ("weir", "a low dam in a river")])
    assert "as you chose for this file before" in show(term)["warnings"][0]
    assert first_word(term, home, corrections=Corrections(word_column="1")) == "otter"


def test_the_chosen_sheet_is_remembered_until_it_goes(tmp_path, home):
    pets = [["Word", "Clue"], ["cat", "a pet that purrs"], ["owl", "a bird"], ["hen", "it lays"]]
    marks = [["Pupil", "Form", "Mark"], ["Ada", "7B", 9], ["Ben", "7B", 8]]
    (path := tmp_path / "term.xlsx").write_bytes(xlsx(Pets=pets, Marks=marks))
    assert show(path)["other_readings"][0]["options"] == ["--group", "Pets"]
    first_word(path, home, 1)
    assert (show(path)["count"], show(path)["warnings"]) == (3, [])
    assert show(path, "--group", "Marks")["entries"][0]["word"] == "Ada"
    path.write_bytes(xlsx(Animals=pets, Marks=marks))
    assert show(path)["other_readings"]


def test_other_columns_are_asked_about_again(term, home):
    first_word(term, home, 1)
    write(term, [(str(number), *pair) for number, pair in enumerate(PAIRS, 1)])
    assert show(term)["other_readings"]


@pytest.mark.parametrize("damage", ["", "[1]", "7", '{"KEY": 3}', '{"KEY": {"columns": 1}}'])
def test_damaged_answers_are_asked_for_again(term, home, damage):
    first_word(term, home, 1)
    answers = home / "lists" / "readings.json"
    (key,) = json.loads(answers.read_text())
    answers.write_text(damage.replace('"KEY"', json.dumps(key)))
    assert show(term)["other_readings"]
    assert first_word(term, home, 1) == first_word(term, home)


def test_an_answer_that_cannot_be_saved_is_still_followed(term, home):
    (home / "lists" / "readings.json").mkdir(parents=True)
    _, lists = prepare(Options.from_flags(words=term), home, lambda choices: choices[1])
    assert lists.chosen.entries[0].word != show(term)["entries"][0]["word"]
    assert "could not be saved" in lists.chosen.warnings[0]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("command", [["print", "--output", "a.html"], ["serve"], ["--plain"]])
def test_each_command_that_plays_or_prints_asks(term, command):
    from tests.support.terminal import Terminal

    with Terminal("hangman", *command, "--words", term) as terminal:
        terminal.expect("Which are you learning?")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("keys", "is_best"), [("\r", True), ("9\r2\r", False)])
def test_a_terminal_is_asked_with_three_rows_each_way(term, home, keys, is_best):
    from tests.support.terminal import Terminal

    best = show(term)["entries"][0]["word"]
    with Terminal("hangman", "words", "add", term) as terminal:
        terminal.expect("press Enter for 1")
        assert "Which are you learning?" in terminal.text
        assert "the knife - il coltello" in terminal.text
        assert "il coltello - the knife" in terminal.text
        terminal.send(keys)
        assert terminal.wait() == 0
        assert "Warning" not in terminal.text
    assert (Library(home / "lists").load("term").entries[0].word == best) == is_best
