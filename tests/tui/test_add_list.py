"""Adding a list in the app: the preview, its corrections and the name."""

import threading

import pytest
from textual import events

from hangman_textual.tui.screens.corrections import in_the_app
from hangman_textual.words.check.check import Check
from hangman_textual.words.library import Library
from hangman_textual.words.model import Entry
from tests.support.screens import click_text, key_event, press, settle, text, until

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
    (folder / "grid.txt").write_text("witch\tisland\nfruit\tbicycle\n")
    (folder / "plus.txt").write_text("cat+gato\nowl+búho\n", encoding="utf-8")
    monkeypatch.chdir(folder)


@pytest.fixture
def library(home):
    return Library(home / "lists")


async def click(pilot, *labels):
    for label in labels:
        await click_text(pilot, label)


async def preview(pilot, name):
    await press(pilot, "escape")
    await click(pilot, "Words", "from a file", name)


async def paste(pilot, pasted):
    await press(pilot, "escape")
    await click(pilot, "Words", "pasted text")
    pilot.app.post_message(events.Paste(pasted))
    await settle(pilot)
    await click(pilot, "Continue")


def test_add_file(shot):
    shot(*TO_FILES, secret="otter", shows="German.csv")


def test_add_pasted(shot):
    shot("<escape>", "@Words", "@pasted text", secret="otter", shows="Continue")


def test_add_preview(shot):
    shot(*TO_FILES, "@German.csv", secret="otter", shows="5 words, 5 with a clue, German keyboard")


def test_add_preview_small(shot):
    keys = ("<escape>", "@Words", "<home>", "from a file", "<enter>", "German.csv", "<enter>")
    shot(*keys, secret="otter", size=(40, 12), shows="der Hund")


async def test_typing_replaces_the_name_and_keys_correct_the_reading(play, library):
    async with play(secret="otter") as pilot:
        await preview(pilot, "grid.txt")
        await press(pilot, "enter")
        assert "2 words, 2 with a clue" in text(pilot.app)
        await press(pilot, *"Week 3", *["down"] * 6, "right")
        assert "4 words, 0 with a clue" in text(pilot.app)
        await press(pilot, "ctrl+s")
        assert "Week 3" in text(pilot.app)
    assert len(library.load("Week 3").entries) == 4


async def test_the_mouse_corrects_the_reading(play, library):
    async with play(secret="otter") as pilot:
        await preview(pilot, "German.csv")
        await click(pilot, "Swap sides", "Groups  ", "None", "Add and play")
    assert library.own_names() == ["German 2"]  # "german" is a built-in pack
    entry = library.load("German 2").entries[0]
    assert (*entry, entry.group) == ("dog", "der Hund, -e", None)


@pytest.mark.parametrize("typed", ["germ", "German.csv", "'../Lessons/German.csv'"])
async def test_a_file_is_found_by_part_of_its_name_or_by_its_path(play, typed):
    async with play(secret="otter") as pilot:
        await press(pilot, "escape")
        await click(pilot, "Words", "from a file")
        await press(pilot, *"nothing.txt", "enter")
        assert "there is no such file" in text(pilot.app)
        await press(pilot, "ctrl+u", *typed, "enter")
        assert "5 words, 5 with a clue" in text(pilot.app)


async def test_a_file_is_found_in_a_crowded_folder(play, tmp_path):
    for number in range(600):
        (tmp_path / f"week {number}.txt").write_text("cat")
    async with play(secret="otter") as pilot:
        await preview(pilot, "../")
        await press(pilot, *"599", "enter")
        await press(pilot, "enter")
        assert pilot.app.session.lists.title == "week 599"


async def test_keys_that_outrun_a_slow_reading_save_the_last_one_once(play, library, monkeypatch):
    read, may_finish = Check.read, threading.Event()
    async with play(secret="otter") as pilot:
        await preview(pilot, "grid.txt")
        await press(pilot, "enter", *["down"] * 5)
        monkeypatch.setattr(Check, "read", lambda *given: may_finish.wait(60) and read(*given))
        dialog = pilot.app.screen
        for key in ("right", "down", "right", "ctrl+s", "ctrl+s"):  # Swap sides, then All words
            pilot.app.post_message(key_event(key))
        await until(lambda: len(dialog._works) == 4)
        may_finish.set()
        await settle(pilot)
    assert library.own_names() == ["grid"]
    assert len(library.load("grid").entries) == 4


async def test_any_separator_can_be_typed(play, library):
    async with play(secret="otter") as pilot:
        await preview(pilot, "plus.txt")
        await click(pilot, "Separator  ")
        await press(pilot, "+", "enter")
        await click(pilot, "Add and play")
    assert library.load("plus").entries == (Entry("cat", "gato"), Entry("owl", "búho"))


async def test_a_correction_that_fails_is_explained_and_saves_nothing(play, library):
    async with play(secret="otter") as pilot:
        await paste(pilot, "cat\rowl")
        await click(pilot, "Swap sides", "Add and play")
        assert "no clues for Swap sides to play" in text(pilot.app)
        assert library.own_names() == []
        await click(pilot, "Swap sides  ", "Add and play")
    assert library.own_names() == ["My words"]


async def test_a_list_is_overwritten_only_when_asked(play, library):
    for word, button in ("cat", "Add and play"), ("owl", "Keep both"), ("hen", "Replace"):
        async with play(secret="otter") as pilot:
            await paste(pilot, f"# title: Italian\r{word}")
            await click(pilot, button)
    lists = {name: library.load(name).entries[0].word for name in library.own_names()}
    assert lists == {"Italian": "hen", "Italian 2": "owl"}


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
    assert in_the_app(message) == shown
