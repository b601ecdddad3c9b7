"""Adding a list in the app: the check, its corrections and the name. And saving a copy."""

import threading
from pathlib import Path

import pytest
from textual import events

from hangman_textual.tui.screens.corrections import with_app_labels
from hangman_textual.tui.screens.game import GameScreen
from hangman_textual.words.check.check import Check
from hangman_textual.words.entry import Entry
from hangman_textual.words.library import Library
from hangman_textual.words.packs import load_pack
from hangman_textual.words.reader import read_file
from tests.cli.test_check import PAIRS, write
from tests.support.screens import click_text, key_event, press, settle, text, until
from tests.words.made_files import xlsx

GERMAN = """Wort;Genus;Englisch;Lektion
der Hund, -e;m;dog;1
die Katze, -n;f;cat;1
das Eichhörnchen;n;squirrel;1
an|rufen;;to call on the telephone;2
sich freuen auf (+ Akk.);;to look forward to;2
"""
TO_FILES = ("<escape>", "@Words", "@from a file")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    folder = tmp_path / "Lessons"
    folder.mkdir()
    (folder / "German.csv").write_text(GERMAN, encoding="utf-8")
    (folder / "pets.txt").write_text("cat - a pet that purrs\nowl - a bird of the night\n")
    (folder / "notes.txt").write_text(
        "because\nenough\n42\nisland\nTest on Friday\nlibrary\nmp3\nspecial\n"
    )
    write(folder / "term.csv", [*PAIRS, ("the bridge", "il ponte = bridge"), ("7", "42")])
    pets = [["Word", "Clue", "Young"], ["cat", "it purrs", "kitten"], ["owl", "it hoots", "owlet"]]
    rivers = [["Word", "Clue", "Young"], ["weir", "a low dam"], ["ford", "a crossing"]]
    (folder / "term.xlsx").write_bytes(xlsx(Pets=pets, Rivers=rivers))
    (folder / "plus.txt").write_text("cat+gato\nowl+búho\n", encoding="utf-8")
    monkeypatch.chdir(folder)


@pytest.fixture
def library(home):
    return Library(home / "lists")


async def click(pilot, *labels):
    for label in labels:
        await click_text(pilot, label)


async def open_file(pilot, name, *first):
    await press(pilot, "escape")
    await click(pilot, "Words", "from a file", *first, name)


async def paste(pilot, pasted, button="Add and play"):
    await press(pilot, "escape")
    await click(pilot, "Words", "pasted text")
    pilot.app.post_message(events.Paste(pasted))
    await settle(pilot)
    await click(pilot, button)


def test_add_file(shot):
    shot(*TO_FILES, secret="otter", shows="German.csv")


def test_add_pasted(shot):
    shot("<escape>", "@Words", "@pasted text", secret="otter", shows="Check it first")


def test_check(shot):
    shot(*TO_FILES, "@term.csv", "<right>", "d", secret="otter", shows="la cucina the kitchen")


def test_check_sheets(shot):
    shot(*TO_FILES, "@term.xlsx", "2", secret="otter", shows="Left out: 1 sheet")


def test_check_small(shot):
    keys = ("<escape>", "@Words", "<home>", "from a file", "<enter>", "notes.txt", "<enter>")
    shot(*keys, secret="otter", size=(40, 12), shows="Test on Friday")


async def test_a_clean_list_plays_at_once(play, library):
    async with play(secret="otter") as pilot:
        await open_file(pilot, "pets.txt")
        assert isinstance(pilot.app.screen, GameScreen)
        assert pilot.app.session.lists.title == "pets"
    assert library.own_names() == ["pets"]


async def test_a_long_line_hides_neither_its_reason_nor_how_it_is_played(play):
    Path("long.txt").write_text(f"I go by bus/train - {'a long clue ' * 9}\nowl - a bird\n")
    async with play(secret="otter") as pilot:
        await open_file(pilot, "long.txt")
        assert "has a slash, and was left as written" in text(pilot.app)
        assert "Played as: I go by bus/train" in text(pilot.app)


async def test_groups_that_come_from_sheets_are_not_called_none(play):
    async with play(secret="otter") as pilot:
        await open_file(pilot, "term.xlsx")
        assert "Groups: no column" in text(pilot.app)


async def test_repeats_do_not_crowd_out_the_rows(play):
    words = [entry.word for entry in load_pack("animals").entries if entry.word.isalpha()][:30]
    Path("twice.txt").write_text("\n".join(words + words))
    async with play(secret="otter") as pilot:
        await open_file(pilot, "twice.txt", "Check it first")
        assert text(pilot.app).count("repeats line") == 3
        assert words[10] in text(pilot.app)


async def test_keys_mend_drop_and_accept(play, library):
    async with play(secret="otter") as pilot:
        await open_file(pilot, "notes.txt")
        assert "3 doubts" in text(pilot.app)
        await press(pilot, "m", "enter")
        assert "has no letter to guess" in text(pilot.app)
        await press(pilot, "ctrl+u", *"forty two", "enter")
        await press(pilot, "d", "a")
        assert "No doubts left" in text(pilot.app)
        await press(pilot, "enter")
        assert pilot.app.session.lists.title == "notes"
    words = [entry.word for entry in library.load("notes").entries]
    assert words == ["because", "enough", "forty two", "island", "library", "mp3", "special"]


async def test_the_mouse_changes_the_columns_and_drops_any_row(play, library):
    async with play(secret="otter") as pilot:
        await open_file(pilot, "German.csv", "Check it first")
        await click(pilot, "S Swap", "Groups: Lektion", "Groups: none", "Groups: Genus")
        await click(pilot, "Groups: Lektion", "squirrel", "Drop", "Enter Play")
    assert library.own_names() == ["My German"]  # "german" is a built-in pack
    entries = library.load("My German").entries
    assert (entries[0].word, entries[0].group) == ("dog", None)
    assert "squirrel" not in [entry.word for entry in entries]


async def test_a_list_s_text_is_never_markup(play):
    Path("[b].csv").write_text("[/]Word,Clue,[/x\ncat,a [/] pet,[/]a\n[/,x,[/]b\nowl,bird,[/]c\n")
    async with play(secret="otter") as pilot:
        await open_file(pilot, "[b].csv")
        assert "a [/] pet" in text(pilot.app)
        for key in ("down", "m", "escape", "w", "c", "g", "o"):
            await press(pilot, key)
        assert "How it is read" in text(pilot.app)


async def test_a_row_that_was_dropped_is_brought_back(play, library):
    async with play(secret="otter") as pilot:
        await open_file(pilot, "notes.txt")
        await click(pilot, "? 5 Test", "Drop", "✕ 5 Test", "A Accept", "Enter Play")
    assert "Test on Friday" in [entry.word for entry in library.load("notes").entries]


async def test_leaving_the_check_with_mends_asks_first(play, library):
    async with play(secret="otter") as pilot:
        await open_file(pilot, "notes.txt")
        await press(pilot, "down", "d")
        await press(pilot, "escape")
        assert "Your changes are not saved" in text(pilot.app)
        await click(pilot, "Discard changes", "notes.txt")
        assert "3 doubts" in text(pilot.app)
    assert library.own_names() == []


async def test_what_was_settled_is_not_asked_again(play, library):
    async with play(secret="otter") as pilot:
        await open_file(pilot, "term.csv")
        await click(pilot, "○ Italian words", "Enter Play")
    library.remove("term")
    async with play(secret="otter") as pilot:
        await open_file(pilot, "term.csv")
        assert isinstance(pilot.app.screen, GameScreen)
    assert library.load("term").entries[0] == Entry("la cucina", "the kitchen")


async def test_teach_checks_a_file_that_has_other_content(play, home):
    async with play(words=Path("pets.txt")) as pilot:
        await press(pilot, "escape")
        await click(pilot, "Teach", "Game  ")
    Path("pets.txt").write_text(Path("notes.txt").read_text())
    async with play(secret="otter") as pilot:
        await press(pilot, "escape")
        await click(pilot, "Teach")
        await press(pilot, "down", "d", "enter")
        assert "pets, 6 words" in text(pilot.app)


@pytest.mark.parametrize("typed", ["pet", "pets.txt", "'../Lessons/pets.txt'"])
async def test_a_file_is_found_by_part_of_its_name_or_by_its_path(play, typed):
    async with play(secret="otter") as pilot:
        await press(pilot, "escape")
        await click(pilot, "Words", "from a file")
        await press(pilot, *"nothing.txt", "enter")
        assert "there is no such file" in text(pilot.app)
        await press(pilot, "ctrl+u", *typed, "enter")
        assert pilot.app.session.lists.title == "pets"


async def test_a_file_is_found_in_a_crowded_folder(play, tmp_path):
    for number in range(600):
        (tmp_path / f"week {number}.txt").write_text("cat")
    async with play(secret="otter") as pilot:
        await open_file(pilot, "../")
        await press(pilot, *"599", "enter")
        assert pilot.app.session.lists.title == "week 599"


async def test_keys_that_outrun_a_slow_reading_all_count(play, library, monkeypatch):
    read_again, may_finish = Check.read_again, threading.Event()
    async with play(secret="otter") as pilot:
        await open_file(pilot, "term.csv")
        monkeypatch.setattr(
            Check, "read_again", lambda *given: may_finish.wait(60) and read_again(*given)
        )
        dialog = pilot.app.screen
        for key in ("s", "s", "s", "enter", "enter"):
            pilot.app.post_message(key_event(key))
        await until(lambda: len(dialog._jobs) == 5)
        may_finish.set()
        await settle(pilot)
    assert library.own_names() == ["term"]
    assert library.load("term").entries[0].word == "la cucina"


async def test_any_separator_can_be_typed(play, library):
    async with play(secret="otter") as pilot:
        await open_file(pilot, "plus.txt", "Check it first")
        await click(pilot, "Options", "Separator  ")
        await press(pilot, "+", "enter")
        await click(pilot, "Enter Play")
    assert library.load("plus").entries == (Entry("cat", "gato"), Entry("owl", "búho"))


async def test_a_change_that_fails_is_explained_and_changes_nothing(play, library):
    async with play(secret="otter") as pilot:
        await paste(pilot, "cat\rowl", "Check it first")
        await press(pilot, "s")
        assert "no clues for Swap to play" in text(pilot.app)
        await press(pilot, "d", "down")
        await press(pilot, "d")
        assert "at least one word" in text(pilot.app)
        await press(pilot, "enter")
    assert library.load("My words").entries == (Entry("owl"),)


async def test_a_list_is_overwritten_only_when_asked(play, library):
    for word, buttons in ("cat", []), ("owl", ["Add and play"]), ("hen", ["Replace"]):
        async with play(secret="otter") as pilot:
            await paste(pilot, f"# title: Italian\r{word}")
            await click(pilot, *buttons)
    lists = {name: library.load(name).entries[0].word for name in library.own_names()}
    assert lists == {"Italian": "hen", "Italian 2": "owl"}


async def test_a_copy_is_saved_in_documents(play, documents, home):
    async with play(secret="otter", size=(120, 40)) as pilot:
        await press(pilot, "escape")
        await click(pilot, "Words", "Save a copy")
        await press(pilot, *"space", "enter")
        await click(pilot, "A spreadsheet", "A spreadsheet")
        shown = text(pilot.app).replace(" ", "")
    assert str(home) in shown
    assert str(documents / "Space(2).xlsx") in shown
    assert read_file(documents / "Space.xlsx").entries == load_pack("space").entries


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ('use --clue-column "Tools".', 'use Clues: "Tools".'),
        ("For the German, use --lang de.", "For the German, use Language."),
        ("use --separator newline.", "use Separator: newline."),
        ("Give --word-column a number", "Give Words a number"),
        ("--as-written keeps the rest", "As written keeps the rest"),
    ],
)
def test_messages_name_the_corrections_as_the_app_does(message, shown):
    assert with_app_labels(message) == shown
