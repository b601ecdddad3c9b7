import json
from datetime import date

import pytest

from hangman_textual import __version__
from hangman_textual.cli.command import run as hangman
from tests.support.commands import run
from tests.support.games import lose, start, win, write_list


def test_python_m_is_the_command():
    assert run("python", "-m", "hangman_textual", "--version").stdout == f"hangman {__version__}\n"


def test_help_has_examples_and_commands(capsys):
    assert hangman(["--help"]) == 0
    text = capsys.readouterr().out
    assert all(part in text for part in ("Examples:", "--secret", "solve", "stats", "words"))


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("--secret a --pack food", "--secret --pack"),
        ("--pack food --words f", "--pack --words"),
        ("--secret a --level easy", "--secret --level"),
        ("--mode daily --lives 3", "--lives daily"),
        ("--day 2026-02-01", "--day daily"),
        ("--mode daily --day tuesday", "--day tuesday"),
        ("--plain --mode daily --day 9999-01-01", "--day 9999-01-01 yet"),
        ("--plain --mode daily --day 1999-01-01", "--day 2026-01-01"),
        ("--mode daily --seed 0", "--seed daily"),
        ("--mode evil --secret a", "--secret evil"),
        ("--mode duel --words f", "--words duel"),
        ("--plain --art snowman", "--art --plain"),
        ("--encoding cp1252", "--encoding --words"),
        ("--lang klingon", "klingon es,"),
        ("--lang sv", "Swedish --words"),
        ("--lives 13", "--lives 12"),
        ("--seed 1 stats", "--seed stats"),
        ("--pack french --lang es", "--pack --lang"),
        ("week3.xlsx", "--words week3.xlsx"),
        ("--nope", "--nope"),
        ("--teams Red,Blue", "--teams --mode lesson"),
        ("--mode lesson --teams Red", "--teams two"),
        ("--mode lesson --teams Red,red", "--teams same"),
        ("--mode lesson --teams a,b,c,d,e,f,g", "--teams six"),
        ("--mode run --new 3", "--new practice"),
        ("--mode run --level easy", "--level run"),
        ("--mode daily --group Food", "--group daily"),
        ("--challenge abc --pack food", "--challenge --pack"),
        ("--challenge abc --mode run", "--challenge run"),
        ("--pack food --word-column 2", "--word-column --words"),
        ("--words f --swap --all-words", "--swap --all-words"),
        ("report --json --csv", "--json --csv"),
        ("report 2 --list", "NUMBER --list"),
        ("report --delete", "--delete NUMBER"),
        ("challenge otter --lang klingon", "klingon"),
    ],
)
def test_bad_usage_is_refused_by_name(capsys, home, arguments, named):
    assert hangman(arguments.split()) == 2
    out, error = capsys.readouterr()
    assert all(name in error for name in named.split())
    assert (out, home.exists()) == ("", False)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--secret", "R2"], "invalid character: '2'\nthe secret phrase must contain only"),
        (["--secret", "a\x1b"], "invalid character: '�'"),
        (["--secret", "a" * 257], "over 256 characters"),
        (["--pack", "[/]animls"], "[/]animls"),
        (["--words", "missing.txt"], "missing.txt"),
        (["--words", "animals"], "use --pack"),
        (["--pack", __file__], "use --words"),
        ([], "hangman --plain"),
        (["--pack", "spanish", "--group", "Week 9"], "Animals"),
        (["--challenge", "abcdefgh"], "mistyped"),
        (["report"], "--mode lesson"),
    ],
)
def test_bad_data_names_its_cause(capsys, arguments, cause):
    assert hangman(arguments) == 1
    assert cause in capsys.readouterr().err


def test_stats(capsys, home, tmp_path):
    assert hangman(["stats"]) == 0
    assert "No finished rounds" in capsys.readouterr().out
    words = write_list(tmp_path, "otter - A [/] swimmer :smile:")
    for finish in (win, win, lose, win):
        finish(start(home, today=date(2020, 1, 1), words=words))
    hangman(["stats", "--json"])
    figures = json.loads(capsys.readouterr().out)
    assert [figures[key] for key in ("played", "won", "streak", "best_streak")] == [4, 3, 1, 2]
    assert figures["rounds_by_misses"] == [3, 0, 0, 0, 0, 0, 1]
    assert figures["wins_by_misses"] == [3]
    assert (figures["score"], figures["best_run"]) == (180, 0)
    assert figures["practice"] == {"due": 1, "learning": 1, "known": 0}
    hangman(["stats"])
    tables = capsys.readouterr().out
    assert "3 (75%)" in tables
    assert "A [/] swimmer :smile:" in tables


def test_the_help_names_the_data_folder(home, capsys):
    assert hangman(["--help"]) == 0
    assert f"copy this folder: {home}\n" in capsys.readouterr().out
