"""A program that reads a release's JSON or CSV finds every key and column still there."""

import json
from pathlib import Path

import pytest

from hangman_textual.cli.command import run as hangman
from hangman_textual.play.commands import Action
from tests.support.games import lose, start, win, write_list

KEYS = json.loads((Path(__file__).parent / "1.1.keys.json").read_text("utf-8"))


def key_paths(value, path=""):
    """Such as "recent.word", for the key "word" in the objects under "recent"."""
    if isinstance(value, list):
        for item in value:
            yield from key_paths(item, path)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield path + key
            yield from key_paths(item, f"{path}{key}.")


@pytest.fixture
def played(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    words = write_list(tmp_path, "Word,Clue,Group\nweir,A dam,A\nford,A crossing,B\n42,A number,B")
    lose(start(home, words=words))
    lesson = start(home, words=words, mode="lesson", teams=("Red", "Blue"))
    lesson.solve("wier")
    for finish in (lose, win):
        finish(lesson)
        lesson.do(Action.PROCEED)
    lesson.close()


@pytest.mark.parametrize("command", KEYS)
def test_json_keeps_its_keys(played, capsys, command):
    assert hangman([*command.split(), "--json"]) == 0
    assert set(KEYS[command].split()) <= set(key_paths(json.loads(capsys.readouterr().out)))


def test_the_report_s_csv_keeps_its_blocks(played, capsys):
    assert hangman(["report", "--csv"]) == 0
    lines = capsys.readouterr().out.removeprefix("\ufeff").splitlines()
    assert lines[:7] == [
        '"Word","Played","Won","Misses","Wrong answers","Right","Shaky"',
        '"weir",1,0,6,"wier",0,0',
        '"ford",1,1,0,"",1,0',
        "",
        '"Team","Score","Played","Won","Points a pupil","Winner","Right","Out of","Shaky",'
        '"To practise"',
        '"Red",0,1,0,"","",0,1,0,"weir"',
        '"Blue",60,1,1,"","yes",1,1,0,""',
    ]
