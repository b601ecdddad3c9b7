import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from hangman_textual.cli.solve import solve
from hangman_textual.core import ENGLISH, HangmanError
from hangman_textual.storage.folder import lists_folder
from hangman_textual.words.library import Library
from hangman_textual.words.reader import read_file


@pytest.fixture(autouse=True)
def lists(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {
        "pets.txt": "cat\ncot\ncut\nDog\nguinea pig\n",
        "spanish.txt": "# language: es\nniño\nPiña\nlimón\nel Perú\n42\n",
        "mixed.txt": "cat\ncot\nкот\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")


def run(*arguments):
    return CliRunner().invoke(solve, arguments, catch_exceptions=False)


def as_json(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


def test_the_english_dictionary():
    answer = as_json("HANG_AN", "--missed", "tTs")
    assert (answer["letter"], answer["candidates"], answer["words"]) == ("m", 1, ["hangman"])
    assert (answer["lives"], answer["odds"]["m"], answer["odds"]["e"]) == (4, 1, 0)


@pytest.mark.parametrize("pattern", ["c__", "c**", "C..", "c??", " c.* "])
def test_every_kind_of_blank(pattern):
    answer = as_json(pattern, "--missed", "u", "--words", "pets.txt")
    assert (answer["letter"], answer["words"]) == ("t", ["cat", "cot"])


def test_letters_with_their_odds_and_then_the_words():
    output = run("___", "--words", "pets.txt", "--lives", "1").stdout
    rows = [line.split() for line in output.splitlines()]
    assert output.startswith("Best letter, with 1 life left: t\n")
    assert ["t", "75%"] in rows
    assert ["o", "50%"] in rows
    assert output.endswith("4 words fit:\ncat, cot, cut, Dog\n")


def test_a_long_answer_is_cut_short():
    assert run("_a___").stdout.endswith(" more; --json lists them all.\n")


def test_input_is_folded_and_words_are_shown_as_written():
    assert as_json("__Ñ_", "--missed", "Ó", "--words", "spanish.txt")["words"] == ["Piña"]
    assert as_json("___o_", "--words", "spanish.txt")["words"] == ["limón"]
    assert as_json("p___", "--missed", "i", "--words", "spanish.txt")["words"] == ["Perú"]
    assert as_json("К__", "--words", "mixed.txt")["words"] == ["кот"]


def test_warnings_stay_out_of_the_json():
    result = run("____", "--words", "spanish.txt", "--json")
    assert "line 6:" in result.stderr
    assert json.loads(result.stdout)["candidates"] == 2


def test_phrases_and_unknown_words():
    assert "1 word fits:\nguinea pig" in run("______ p__", "--words", "pets.txt").stdout
    assert "1 word fits a part of the phrase:\nDog" in run("my d__", "--words", "pets.txt").stdout
    assert "No known word fits" in run("[/]zq_", "--words", "pets.txt").stdout


@pytest.mark.parametrize(
    ("pattern", "missed", "message"),
    [
        ("ca_", "A", "'a' is both in the pattern and in --missed"),
        ("cat", "", "no blank"),
        ("", "", "no blank"),
        ("ca_", "x1", "--missed has '1'"),
        ("ca_", "_", "--missed has '_'"),
        ("ж__", "", "'ж' is not in the alphabet"),
        ("___", "ж", "'ж' is not in the alphabet"),
        ("\x1b[2J_", "", "control character"),
        ("_" * 257, "", "over 256 characters"),
        ("a_", ENGLISH.letters[1:], "Every letter is shown or missed"),
    ],
)
def test_contradictions_are_named(pattern, missed, message):
    with pytest.raises(HangmanError, match=message):
        run(pattern, "--missed", missed, "--words", "pets.txt")


def test_lives_out_of_range_are_bad_usage():
    assert run("___", "--lives", "0").exit_code == 2


def test_one_listed_phrase_does_not_hide_the_dictionary():
    answer = as_json("___ ___")
    assert answer["word_by_word"]
    assert {"bow", "tie", "hot", "dog"} <= set(answer["words"])
    assert max(answer["odds"].values()) < 0.9
    assert as_json("bow t__", "--missed", "a")["words"] == ["bow tie"]


def test_words_may_name_a_pack_or_an_added_list():
    assert "elephant" in as_json("e_e_____", "--words", "animals")["words"]
    Library(lists_folder()).add(read_file(Path("pets.txt")), "Year 3.1")
    assert as_json("d__", "--words", "year 3.1")["words"] == ["Dog"]


def test_a_file_comes_before_a_pack_but_a_folder_does_not():
    Path("animals").mkdir()
    assert "elephant" in as_json("e_e_____", "--words", "animals")["words"]
    Path("animals").rmdir()
    Path("animals").write_text("evenings\n", encoding="utf-8")
    assert as_json("e_e_____", "--words", "animals")["words"] == ["evenings"]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("animls", 'Did you mean "animals"'),
        ("gone.txt", "gone.txt"),
        ("x" * 999, "no list named"),
        ("mixed", "all the English packs"),
    ],
)
def test_words_that_are_nowhere(source, message):
    with pytest.raises(HangmanError, match=message):
        run("___", "--words", source)


@pytest.mark.parametrize(
    ("options", "lives"),
    [
        (["--missed", "bfhjk"], "with 1 life left"),
        (["--missed", "bfhjkl"], "assuming 1 life (set it with --lives)"),
        (["--missed", "bfhjkl", "--lives", "1"], "with 1 life left"),
    ],
)
def test_a_life_that_is_only_assumed_is_said_to_be(options, lives):
    assert run("c__", "--words", "pets.txt", *options).stdout.startswith(f"Best letter, {lives}: ")
