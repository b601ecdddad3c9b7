"""`hangman players`, and `--player` on the other commands."""

import json
import sys

import pytest

from hangman_textual.cli.command import run as hangman
from hangman_textual.play.players import Household
from tests.support.classroom import Served, write_words
from tests.support.commands import run
from tests.support.games import close_sessions, lose, start, win

on_a_terminal = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def terminal(*arguments):
    from tests.support.terminal import Terminal

    return Terminal("hangman", *arguments)


@pytest.fixture
def household(home):
    """Ana has won a round, and Ben, who played last, has had a lesson."""
    household = Household(home)
    ben = household.add("Ben", "Ana")
    win(start(home, pack="space"))
    lose(start(home, player=ben, mode="lesson", pack="space"))
    household.note_playing(ben)
    close_sessions()
    return household


@pytest.fixture
def json_of(capsys):
    def json_of(*arguments):
        capsys.readouterr()
        assert hangman([*arguments, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return json_of


def test_on_a_pipe_players_are_added_renamed_and_removed_unasked(home, json_of, capsys):
    win(start(home, secret="otter"))
    assert hangman(["players", "add", "Ben"]) == 0
    assert "The first player is called Me" in capsys.readouterr().out
    assert hangman(["players", "rename", "me", "Ana"]) == 0
    assert [player["name"] for player in json_of("players")] == ["Ana", "Ben"]
    assert hangman(["players", "remove", "BEN"]) == 0
    assert capsys.readouterr().out == "Removed Ben, with their settings.\n"
    assert json_of("players") == [{"name": "Ana", "played": 0, "score": 0}]


def test_a_pipe_without_the_option_is_for_the_first_player(household, json_of):
    assert [json_of("stats")["played"], json_of("stats", "--player", "ben")["played"]] == [1, 0]
    assert json_of("report", "--list") == []
    assert json_of("report", "--player", "Ben")["number"] == 1
    for option, name in (((), "Ana"), (("--player", "ben"), "Ben")):
        done = run("hangman", "--plain", "--secret", "a", *option, input="a\n")
        assert done.stdout.startswith(f"{name} is playing.")


def test_a_players_lesson_is_printed_and_deleted(household, tmp_path, json_of):
    sheet = ["print", "--report", "1", "--output", str(tmp_path / "sheet.html")]
    assert [hangman(sheet), hangman([*sheet, "--player", "Ben"])] == [1, 0]
    assert hangman(["report", "1", "--delete", "--player", "Ben"]) == 0
    assert json_of("report", "--list", "--player", "Ben") == []


def test_removing_a_player_names_the_files_saved_from_their_lessons(household, tmp_path, capsys):
    marks = tmp_path / "marks.xlsx"
    assert hangman(["report", "--player", "Ben", "--output", str(marks)]) == 0
    capsys.readouterr()
    assert hangman(["players", "remove", "Ben"]) == 0
    said = capsys.readouterr().out
    assert ("the reports of 1 lesson" in said, str(marks) in said) == (True, True)


def test_a_served_class_belongs_to_its_player(household, tmp_path):
    with Served("--words", write_words(tmp_path), "--port", 0, "--player", "Ben"):
        pass
    assert "No class is waiting" in run("hangman", "serve", "--plain", "--resume").stderr
    with Served("--resume", "--port", 0, "--player", "Ben") as served:
        assert served.code


@pytest.mark.parametrize(
    "command", ["--plain", "stats", "report", "print --pack space", "serve --plain --pack space"]
)
def test_an_unknown_name_is_refused_with_the_known_ones(household, capsys, command):
    assert hangman([*command.split(), "--player", "Cy"]) == 1
    assert "The players are Ana and Ben" in capsys.readouterr().err


@on_a_terminal
def test_plain_mode_asks_until_it_is_told_and_offers_the_last_player(household):
    with terminal("--plain", "--secret", "a") as game:
        game.expect("Who is playing: Ana or Ben?")
        game.expect("press Enter for Ben")
        game.send("Cy\r")
        game.expect("No player is called Cy")
        game.send("ana\r")
        game.expect("Ana is playing.")
    with terminal("stats") as stats:
        stats.expect("press Enter for Ana")
        stats.send("\r")
        stats.expect("Recent word")


@on_a_terminal
def test_the_app_asks_and_its_menu_hands_over_to_another_player(household):
    with terminal() as game:
        game.expect("Who is playing?")
        game.send("\r")
        game.expect("Ben Lesson")
        game.send("\x1b")
        for label in ("Players", "Ana"):
            game.expect(label)
            game.send(game.click_code(label))
        game.expect("Ana Normal")
        game.send("\x11")
        assert game.wait() == 0
    assert household.last_to_play.name == "Ana"


@on_a_terminal
def test_at_a_terminal_adding_asks_for_the_first_name_and_removing_asks_first(home):
    with terminal("players", "add", "Ben") as command:
        command.expect("What are they called?")
        command.send("Ana\r")
        assert command.wait() == 0
    for answer, left in (("\r", ["Ana", "Ben"]), ("y\r", ["Ana"])):
        with terminal("players", "remove", "Ben") as command:
            command.expect("Removing Ben deletes their settings")
            command.send(answer)
            assert command.wait() == 0
        assert [player.name for player in Household(home).players()] == left
