import json

import pytest
from click.testing import CliRunner

from hangman_textual.cli.command import run as run_command
from hangman_textual.cli.words import words
from hangman_textual.play.commands import ChooseWords
from hangman_textual.storage.folder import lists_folder
from hangman_textual.words.word_list import ListError
from tests.support.games import start


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "Week 3.csv").write_text("cat,the [/] pet [bold]\n42,number\nowl,\n")
    return tmp_path


def run(*arguments, stdin=None):
    return CliRunner().invoke(words, arguments, input=stdin, catch_exceptions=False)


def as_json(*arguments, stdin=None):
    return json.loads(run(*arguments, "--json", stdin=stdin).stdout)


def test_show_as_json():
    assert as_json("show", "Week 3.csv") == {
        "name": "Week 3",
        "title": "Week 3",
        "language": "en",
        "count": 2,
        "reading": "Read as columns divided at commas: words from column 1, clues from column 2.",
        "trimmed": 0,
        "groups": [],
        "entries": [
            {"word": "cat", "clue": "the [/] pet [bold]", "note": None, "group": None, "also": []},
            {"word": "owl", "clue": None, "note": None, "group": None, "also": []},
        ],
        "other_readings": [],
        "doubts": [{"line": 2, "text": "42,number", "reason": '"42" has no letter to guess'}],
        "skipped": [{"line": 2, "reason": '"42" has no letter to guess'}],
        "warnings": [],
    }


def test_show_keeps_markup_literal_and_warns_on_standard_error():
    result = run("show", "Week 3.csv")
    assert result.stdout.startswith("Week 3: 2 words, 1 with a clue, English keyboard\n")
    assert "the [/] pet [bold]" in result.stdout
    assert "line 2" in result.stderr
    assert "42" not in result.stdout


def test_show_prints_every_row_of_a_long_list():
    lines = run("show", "-", stdin="".join(f"w{n} - [b]clue\n" for n in range(600))).stdout
    assert lines.splitlines()[4:-1] == [f" {f'w{n}':4}   [b]clue" for n in range(600)]


def test_show_takes_a_language_and_an_encoding():
    shown = as_json(
        "show", "-", "--lang", "uk", "--encoding", "koi8-r", stdin="дом".encode("koi8-r")
    )
    assert (shown["language"], shown["entries"][0]["word"]) == ("uk", "дом")
    assert as_json("show", "animals", "--lang", "fr")["language"] == "fr"
    refused = run("show", "animals", "--encoding", "utf-8")
    assert (refused.exit_code, "--encoding is for a file" in refused.stderr) == (2, True)


def test_show_tells_files_from_names(folder):
    (folder / "animals").mkdir()
    assert as_json("show", "animals")["title"] == "Animals"
    run("add", "Week 3.csv", "--name", "3/4 v1.0")
    assert as_json("show", "3/4 v1.0")["count"] == 2
    with pytest.raises(ListError, match="no such file"):
        run("show", "missing.csv")
    with pytest.raises(ListError, match="Did you mean"):
        run("show", "animal")


def test_add_list_replace_and_remove():
    assert 'hangman --pack "Week 3"' in run("add", "Week 3.csv").stdout
    assert as_json("list")[-1] == {
        "name": "Week 3",
        "title": "Week 3",
        "language": "en",
        "count": 2,
        "built_in": False,
    }
    with pytest.raises(ListError, match="--replace"):
        run("add", "-", "--name", "week 3", stdin="ox")
    run("add", "-", "--name", "week 3", "--replace", stdin="ox")
    assert run("list").stdout.rstrip().splitlines()[-1].split()[:4] == ["week", "3", "English", "1"]
    assert run("remove", "WEEK 3").stdout == 'Removed "week 3".\n'
    assert all(each["built_in"] for each in as_json("list"))


def test_a_piped_list_is_named_by_its_title():
    assert run("add", "-", stdin="# title: Farm\ncow").stdout.startswith('Added "Farm": 1 word,')
    assert run("add", "-", stdin="cow").stdout.startswith('Added "my words"')


def test_a_damaged_list_does_not_hide_the_others():
    run("add", "Week 3.csv")
    (lists_folder() / "broken.txt").write_text("")
    result = run("list")
    assert "Week 3" in result.stdout
    assert "broken.txt" in result.stderr


@pytest.mark.parametrize("name", ["copy.xlsx", "copy.CSV", "copy.txt"])
def test_a_list_is_exported(name):
    run("add", "Week 3.csv")
    assert f"Saved {name}" in run("export", "week 3", "--output", name).stdout
    assert as_json("show", name)["entries"] == as_json("show", "Week 3")["entries"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["animals", "--output", "a.pdf"], ".xlsx, .csv or .txt"),
        (["animals"], "--output"),
        (["Week 3.csv", "--output", "a.csv"], "words add"),
        (["animals", "--output", "nowhere/a.csv"], "cannot be written"),
    ],
)
def test_an_export_that_cannot_be_made_says_why(arguments, message, capsys):
    assert run_command(["words", "export", *arguments]) in (1, 2)
    assert message in capsys.readouterr().err


def test_play_follows_a_renamed_list(home):
    run("add", "Week 3.csv")
    session = start(home)
    session.do(ChooseWords("Week 3", None))
    session.close()
    assert run("rename", "week 3", "Pets").stdout == 'Renamed "Week 3" to "Pets".\n'
    session = start(home)
    assert (session.lists.title, session.take_warnings()) == ("Pets", [])


def test_a_replaced_list_keeps_its_language_unless_told_otherwise():
    def language_after(text, *flags):
        run("add", "-", "--name", "Terms", "--replace", *flags, stdin=text)
        return as_json("show", "Terms")["language"]

    english = "piano\nforte\nlargo\ntempo\nrhythm\nkey signature\nwhole note\nsharp\n"
    assert language_after("piano\nforte\nlargo\ntempo\n", "--lang", "it") == "it"
    assert language_after(english) == "it"
    assert language_after(f"# language: fr\n{english}") == "fr"
    assert language_after(english, "--lang", "en") == "en"
