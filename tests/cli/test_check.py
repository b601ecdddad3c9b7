"""The check of a new list: shown once at a terminal, remembered, and never shown on a pipe."""

import json
import os
import sys

import pytest
from click.testing import CliRunner

from hangman_textual.cli.plain_check import check_in_lines
from hangman_textual.cli.solve import solve
from hangman_textual.cli.words import words
from hangman_textual.play.options import Options
from hangman_textual.play.setup import prepare
from hangman_textual.words.check.check import Check
from hangman_textual.words.entry import Entry
from hangman_textual.words.library import Library
from hangman_textual.words.request import Corrections, ListRequest
from tests.support.games import start
from tests.words.made_files import xlsx

PAIRS = [
    ("the kitchen", "la cucina"), ("the window", "la finestra"), ("the knife", "il coltello"),
    ("the shoe", "la scarpa"), ("the weather", "il tempo"), ("the street", "la strada"),
    ("the night", "la notte"), ("the brother", "il fratello"), ("the church", "la chiesa"),
]  # fmt: skip
GERMAN = [
    ("die Küche", "the kitchen"), ("das Fenster", "the window"), ("das Messer", "the knife"),
    ("der Schuh", "the shoe"), ("das Wetter", "the weather"), ("die Straße", "the street"),
    ("die Nacht", "the night"), ("der Bruder", "the brother"), ("die Kirche", "the church"),
]  # fmt: skip
SPELLINGS = "because\nbeautiful\nenough\nisland\nTest on Friday\nlibrary\n42\nquestion\nspecial\n"
needs_terminal = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


@pytest.fixture
def term(tmp_path):
    return write(tmp_path / "term.csv", PAIRS)


@pytest.fixture
def spellings(tmp_path):
    (path := tmp_path / "spellings.txt").write_text(SPELLINGS)
    return path


def write(path, rows):
    path.write_text("".join(",".join(row) + "\n" for row in rows), encoding="utf-8")
    return path


def show(*arguments):
    return json.loads(CliRunner().invoke(words, ["show", *map(str, arguments), "--json"]).stdout)


def words_of(path, *arguments):
    return [entry["word"] for entry in show(path, *arguments)["entries"]]


def settle(path, home, change=None, **flags):
    """Plays a file. With no `change`, the test fails if the check is needed."""

    def user(check):
        assert check.is_needed == (change is not None)
        return change(check).settled() if change else check

    return prepare(Options.from_flags(words=path, **flags), home, user)[1]


def first_word(path, home, change=None, **flags):
    return settle(path, home, change, **flags).chosen.entries[0].word


def italian(check):
    descriptions = [reading.description for reading in check.readings]
    return check.with_reading(descriptions.index("Italian words, English clues"))


def doubt_about(check, text):
    return next(doubt for doubt in check.doubts if doubt.text == text)


def tidied(check):
    check = check.with_dropped(doubt_about(check, "Test on Friday"))
    return check.with_mend(doubt_about(check, "42"), Entry("forty two"))


def test_on_a_pipe_one_warning_names_the_rival(term):
    shown = show(term)
    (other,) = shown["other_readings"]
    (warning,) = shown["warnings"]
    assert " ".join(other["options"]) in warning
    rival = show(term, *other["options"])
    assert {shown["entries"][0]["word"], rival["entries"][0]["word"]} == set(PAIRS[0])
    assert (rival["other_readings"], rival["warnings"], rival["doubts"]) == ([], [], [])


def test_on_a_pipe_the_doubts_are_warnings(spellings):
    result = CliRunner().invoke(words, ["show", str(spellings), "--json"])
    assert json.loads(result.stdout)["doubts"] == [
        {"line": 7, "text": "42", "reason": '"42" has no letter to guess'},
        {
            "line": 5,
            "text": "Test on Friday",
            "reason": '"Test on Friday" is much longer than the others',
        },
    ]
    assert 'Warning: line 5: "Test on Friday"' in result.stderr


def test_a_clean_list_plays_at_once_and_nothing_is_said(tmp_path, home):
    (path := tmp_path / "pets.txt").write_text("Pets\n====\ncat\nowl\nhen\ncat\nrabbit\n")
    assert settle(path, home).notices == []
    assert not (home / "lists").exists()


def test_the_side_holds_for_every_command_as_the_file_grows(term, home):
    assert first_word(term, home, italian) == "la cucina"
    write(term, [*PAIRS, ("the bridge", "il ponte")])
    assert first_word(term, home) == "la cucina"
    assert first_word(term, home, corrections=Corrections(group_column="none")) == "la cucina"
    shown = show(term)
    assert (shown["entries"][-1]["word"], shown["other_readings"]) == ("il ponte", [])
    assert prepare(Options(), home)[1].load(str(term)).entries[0].word == "la cucina"
    result = CliRunner().invoke(solve, ["__ ______", "--words", str(term)])
    assert ("la cucina" in result.stdout, result.stderr) == (True, "")


def test_an_option_overrides_what_was_settled_and_leaves_it(term, home):
    first_word(term, home, italian)
    assert first_word(term, home, lang="en") == "the kitchen"
    assert first_word(term, home, lang="it") == "la cucina"
    assert first_word(term, home, corrections=Corrections(word_column="1")) == "the kitchen"
    assert first_word(term, home, corrections=Corrections(swap=True)) == "la cucina"
    assert first_word(term, home) == "la cucina"


@pytest.mark.parametrize(
    "refill",
    [GERMAN, [("otter", "a playful animal that swims"), ("weir", "a low dam in a river")]],
    ids=["another language", "definitions"],
)
def test_an_answer_never_carries_over_to_other_content(term, home, refill):
    first_word(term, home, italian)
    start(home, words=term).close()
    write(term, refill)
    fresh = show(write(term.with_stem("fresh"), refill))
    assert show(term) == fresh | {"name": "term", "title": "term"}
    # Nor does it by way of the round that is waiting.
    lists = start(home).lists
    assert lists.chosen.entries[0].word == fresh["entries"][0]["word"]
    assert bool(lists.unchecked) == bool(fresh["other_readings"])


def test_the_side_is_followed_when_the_columns_change_places(term, home):
    first_word(term, home, italian)
    write(term, [pair[::-1] for pair in PAIRS])
    assert first_word(term, home) == "la cucina"


def test_the_language_changes_the_keyboard_and_never_the_side(term):
    check = italian(Check.of(term, "term", ListRequest())).with_option("language", "es")
    assert (check.word_list.entries[0].word, check.word_list.language) == ("la cucina", "es")
    check = check.with_option("language", "it").swapped()
    assert (check.word_list.entries[0].word, check.word_list.language) == ("the kitchen", "en")


def test_mended_rows_hold_for_every_command(spellings, home):
    expected = ["because", "beautiful", "enough", "island", "library", "forty two"]
    assert [entry.word for entry in settle(spellings, home, tidied).chosen.entries][:6] == expected
    shown = show(spellings)
    assert (words_of(spellings)[:6], shown["doubts"]) == (expected, [])
    assert shown["skipped"] == [{"line": 5, "reason": '"Test on Friday" was dropped in the check'}]
    CliRunner().invoke(words, ["add", str(spellings)])
    assert words_of("spellings")[:6] == expected
    assert spellings.read_text() == SPELLINGS


def test_only_what_is_new_and_doubtful_is_shown_again(spellings, home):
    settle(spellings, home, lambda check: check)
    spellings.write_text(f"weight\n{SPELLINGS}")
    settle(spellings, home)
    spellings.write_text(f"weight\n{SPELLINGS}height = tallness\n")
    assert [doubt["line"] for doubt in show(spellings)["doubts"]] == [11]


def test_mends_do_not_carry_over_to_other_content(spellings, home):
    settle(spellings, home, tidied)
    spellings.write_text("though\nthrough\ncough\nrough\nTest on Friday\nplough\nbough\ndough\n")
    assert [doubt["text"] for doubt in show(spellings)["doubts"]] == ["Test on Friday"]


def test_a_sheet_that_was_turned_off_stays_off_and_a_new_one_is_a_doubt(tmp_path, home):
    pets = [["Word", "Clue"], ["cat", "a pet that purrs"], ["owl", "a bird"], ["hen", "it lays"]]
    old = [["Word", "Clue"], ["weir", "a low dam"], ["42", "six sevens"]]
    (path := tmp_path / "term.xlsx").write_bytes(xlsx(Pets=pets, Old=old))
    settle(path, home, lambda check: check.with_sheet_toggled("Old"))
    assert (words_of(path), show(path)["doubts"]) == (["cat", "owl", "hen"], [])
    path.write_bytes(xlsx(Pets=pets, Old=old, New=[["Word", "Clue"], ["ford", "a crossing"]]))
    assert [doubt["text"] for doubt in show(path)["doubts"]] == ["New"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda kept: "",
        lambda kept: [1],
        lambda kept: kept | {"sample": []},
        lambda kept: kept | {"request": {"corrections": {"word_column": 7}}},
        lambda kept: kept | {"mends": [["word la cucina", "the kitchen", {"colour": 1}]]},
        lambda kept: kept | {"mends": [["word la cucina", "the kitchen", 3]]},
    ],
)
def test_what_is_damaged_is_asked_for_again(term, home, damage):
    first_word(term, home, italian)
    (path,) = (home / "lists" / "checked").iterdir()
    path.write_text(json.dumps(damage(json.loads(path.read_text()))))
    assert first_word(term, home, italian) == first_word(term, home) == "la cucina"


def test_what_cannot_be_saved_is_still_followed(term, home):
    (home / "lists").mkdir(parents=True)
    (home / "lists" / "checked").touch()
    lists = settle(term, home, italian)
    assert lists.chosen.entries[0].word == "la cucina"
    assert "could not be saved" in lists.notices[0]


def answer_as_release_1_2_did(path, home, description):
    answer = {"columns": "", "reading": description, "corrections": {"swap": True}, "group": None}
    (home / "lists").mkdir(parents=True, exist_ok=True)
    key = os.path.normcase(os.path.realpath(path))
    (home / "lists" / "readings.json").write_text(json.dumps({key: answer}))


def test_an_answer_that_a_release_stored_holds_for_its_own_content(term, home):
    answer_as_release_1_2_did(term, home, "Italian words, English clues")
    assert first_word(term, home) == "la cucina"
    other = write(term.with_stem("other"), GERMAN)
    answer_as_release_1_2_did(other, home, "Italian words, English clues")
    assert show(other)["other_readings"]
    assert first_word(term, home) == "la cucina"


def test_a_round_with_a_copy_of_such_an_answer_does_not_carry_it_over(term, home):
    answer_as_release_1_2_did(term, home, "Italian words, English clues")
    start(home, words=term, corrections=Corrections(swap=True)).close()
    assert start(home).lists.chosen.entries[0].word == "la cucina"
    write(term, GERMAN)
    lists = start(home).lists
    assert (lists.chosen.entries[0].word, lists.unchecked.is_needed) == ("die Küche", True)


def test_a_reading_that_a_release_stored_with_a_round_still_opens(term, home):
    corrections = {"separator": None, "word_column": None, "clue_column": None}
    corrections |= {"group_column": None, "swap": True, "all_words": False, "as_written": False}
    reading = {"language": None, "encoding": None, "corrections": corrections}
    lists = prepare(Options(), home)[1]
    assert lists.read_afresh(str(term), reading).entries[0].word == "la cucina"


@needs_terminal
@pytest.mark.parametrize(
    "command",
    [
        ["--words"],
        ["print", "--output", "a.html", "--words"],
        ["serve", "--words"],
        ["words", "add"],
    ],
)
def test_each_command_shows_the_check_and_leaving_it_changes_nothing(term, home, command):
    from tests.support.terminal import Terminal

    with Terminal("hangman", *command, term) as terminal:
        terminal.expect("Which are you learning?")
        terminal.send("\x11")
        assert terminal.wait() == 0
    assert not (home / "lists").exists()


@needs_terminal
def test_the_game_shows_the_check_once_and_again_for_a_new_doubt(spellings):
    from tests.support.terminal import Terminal

    with Terminal("hangman", "--words", spellings) as terminal:
        terminal.expect("2 doubts")
        terminal.send("\r")
        terminal.expect("Eliminated")
        terminal.send("e\x11")
        assert terminal.wait() == 0
    spellings.write_text(f"{SPELLINGS}Week 3\n7\n")
    with Terminal("hangman") as terminal:
        terminal.expect("1 doubt ")
        terminal.send("\r")
        terminal.expect("Eliminated")


@needs_terminal
def test_plain_mode_has_the_check_in_sentences(spellings):
    from tests.support.terminal import Terminal

    with Terminal("hangman", "--plain", "--words", spellings) as terminal:
        terminal.expect("Press Enter to accept")
        assert 'Doubt 2, line 5: "Test on Friday" is much longer' in terminal.text
        terminal.send("drop 9\r")
        terminal.expect("a number from 1 to 2")
        terminal.send("drop 2\rmend 1\rforty two\r\r\r")
        terminal.expect("Doubt 1 is mended")
        terminal.send("\r/quit\r")
        assert terminal.wait() == 0
    assert words_of(spellings)[4:6] == ["library", "forty two"]


def test_plain_mode_changes_the_side_and_the_columns(term, monkeypatch, capsys):
    typed = iter(["2", "what", "swap", "words 2", "clues none", ""])
    monkeypatch.setattr("hangman_textual.cli.plain_check.read", lambda prompt: next(typed))
    check = check_in_lines(Check.of(term, "term", ListRequest()))
    assert check.word_list.entries[0] == Entry("la cucina")
    assert "la cucina, with the clue the kitchen" in capsys.readouterr().out


@pytest.mark.skipif(sys.platform == "win32", reason="needs a named pipe")
def test_a_pipe_is_read_once_however_often_its_reading_changes(tmp_path, term, home):
    from threading import Thread

    os.mkfifo(pipe := tmp_path / "pipe")
    Thread(target=pipe.write_text, args=[term.read_text()]).start()
    assert first_word(pipe, home, italian) == "la cucina"
    assert Library(home / "lists").own_names() == []
