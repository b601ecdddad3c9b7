"""Editing a list."""

import sys
from contextlib import asynccontextmanager
from itertools import islice, product
from string import ascii_lowercase

import pytest

from hangman_textual.tui.app import DialogApp
from hangman_textual.tui.screens.editor import EditorDialog
from hangman_textual.words.entry import Entry
from hangman_textual.words.library import Library
from hangman_textual.words.packs import load_pack
from hangman_textual.words.reader import read_text
from tests.support.commands import run
from tests.support.screens import click_text, press, settle, text

SAVED = """# format: hangman-list 2
## Week 1
seperate\tapart
grey\tlike ash\tgrey / gray
## Week 2
weir\ta [/] low [bold] dam
"""


@pytest.fixture
def library(home):
    library = Library(home / "lists")
    library.add(read_text(SAVED, "Spring", language="en"))
    return library


@asynccontextmanager
async def editing(library, name="Spring"):
    app = DialogApp(EditorDialog(library, library.examine(name), lambda _: None), "dark")
    async with app.run_test() as pilot:
        await settle(pilot)
        yield pilot


async def click(pilot, *labels):
    for label in labels:
        await click_text(pilot, label)


def rows(library, name="Spring"):
    return [(*entry, entry.note, entry.group) for entry in library.load(name).entries]


def test_edit_list(shot, library):
    keys = ("<escape>", "@Words", "@Edit a list", "@Spring", "<delete>", "<down>")
    shot(*keys, secret="otter", shows="weir a [/] low [bold] dam Week 2")


def test_edit_entry(shot, library):
    keys = ("<escape>", "@Words", "@Edit a list", "@Spring", "<ctrl+n>", "Grey", "<enter>")
    shot(*keys, secret="otter", shows='"Grey" is already in the group.')


async def test_keys_change_drop_and_add(library):
    async with editing(library) as pilot:
        await press(pilot, "enter", "ctrl+u", *"separate", "down", "down", *"adj.", "enter")
        await press(pilot, "down", "delete", "end", "delete", "delete")
        await press(pilot, "ctrl+n", *"ford", "tab", *"crossing", "enter")
        assert rows(library)[0][0] == "seperate"
        await press(pilot, "ctrl+s")
    assert rows(library) == [
        ("separate", "apart", "adj.", "Week 1"),
        ("weir", "a [/] low [bold] dam", None, "Week 2"),
        ("ford", "crossing", None, "Week 2"),
    ]


async def test_the_mouse_drops_and_regroups(library):
    async with editing(library) as pilot:
        await click(pilot, "seperate", "Drop")
        await click_text(pilot, "like ash", times=2)
        await click(pilot, "Week 1")
        await press(pilot, "ctrl+e", "b")
        await click(pilot, "Done", "Save")
    assert [(row[0], row[3]) for row in rows(library)] == [("grey", "Week 1b"), ("weir", "Week 2")]
    assert library.load("Spring").entries[0].also == ("gray",)


@pytest.mark.parametrize("key", ["escape", "ctrl+q"])
@pytest.mark.parametrize(("downs", "count"), [(1, 2), (2, 3)], ids=["save", "discard"])
async def test_leaving_with_changes_asks_first(library, key, downs, count):
    async with editing(library) as pilot:
        await press(pilot, "delete", key)
        assert "Your changes are not saved" in text(pilot.app)
        await press(pilot, "enter")
        assert "2 words" in text(pilot.app)
        await press(pilot, key, *["down"] * downs, "enter")
        assert pilot.app.return_code == 0
    assert len(rows(library)) == count


async def test_leaving_with_no_change_does_not_ask(library):
    async with editing(library) as pilot:
        await press(pilot, "enter", "enter", "escape")
        assert pilot.app.return_code == 0


async def test_a_save_that_fails_keeps_the_changes(library, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    async with editing(library) as pilot:
        with monkeypatch.context() as patch:
            patch.setattr("os.fsync", full)
            await press(pilot, "delete", "ctrl+s")
        assert "No space left" in text(pilot.app)
        assert len(rows(library)) == 3
        await press(pilot, "ctrl+s")
    assert len(rows(library)) == 2


async def test_a_search_finds_a_row_among_ten_thousand(library):
    words = map("".join, islice(product(ascii_lowercase, repeat=3), 10_000))
    entries = (*(Entry(word) for word in words), Entry("éclair", "cake"))
    library.add(library.load("Spring")._replace(entries=entries), replace=True)
    async with editing(library) as pilot:
        await press(pilot, *"ECLAX", "backspace")
        assert "1 row" in text(pilot.app)
        await press(pilot, "delete", "escape")
        assert "10,000 words" in text(pilot.app)
        assert "éclair" in text(pilot.app)
        await press(pilot, "ctrl+s")
    assert library.load("Spring").entries == entries[:-1]


async def test_a_skipped_line_is_rescued(library):
    (library.folder / "hand.txt").write_text("cat - a pet\n42 - six sevens\nowl - a bird\n")
    async with editing(library, "hand") as pilot:
        await click(pilot, "Line 2", "Rescue", "Done")
        assert "has no letter to guess" in text(pilot.app)
        await press(pilot, "ctrl+u", *"forty two", "enter", "ctrl+s")
    assert Entry("forty two", "six sevens") in library.load("hand").entries


@pytest.mark.parametrize(
    ("written", "also"),
    [("big, large, huge", ("large", "huge")), ("grey / gray", ("gray",))],
)
async def test_adding_to_a_note_keeps_the_other_answers(library, written, also):
    library.add(read_text(f"{written}\ta clue\nsmall, little\ttiny\nowl\ta bird", "Sizes"))
    async with editing(library, "Sizes") as pilot:
        await press(pilot, "enter", "down", "down", "end", *" (adj.)", "enter", "ctrl+s")
    entry = library.load("Sizes").entries[0]
    assert (entry.note.endswith("(adj.)"), entry.also) == (True, also)


async def test_other_answers_are_typed(library):
    async with editing(library) as pilot:
        await press(pilot, "enter", *["down"] * 4, *"divided; split", "enter", "ctrl+s")
    assert library.load("Spring").entries[0].also == ("divided", "split")


async def test_a_save_says_that_another_window_changed_the_list_and_keeps_both(play, library):
    async with play(secret="otter") as pilot:
        await press(pilot, "escape")
        await click(pilot, "Words", "Edit a list", "Spring", "Drop")
        library.change_entry("Spring", Entry("weir", group="Week 2"), Entry("ford", group="Week 2"))
        await press(pilot, "ctrl+s")
        assert "also changed in another window" in text(pilot.app)
    assert [row[0] for row in rows(library)] == ["grey", "ford"]


async def test_a_list_is_renamed_but_never_over_another(library):
    library.add(read_text("cat", "Autumn"))
    async with editing(library) as pilot:
        await press(pilot, "delete", "shift+tab", *"autumn", "enter")
        assert "already a list named" in text(pilot.app)
        assert len(rows(library)) == 3
        await press(pilot, *" 2", "enter")
    assert library.own_names() == ["Autumn", "autumn 2"]
    assert len(rows(library, "autumn 2")) == 2


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_the_command_edits_a_pack_as_a_copy(library):
    from tests.support.terminal import Terminal

    with Terminal("hangman", "words", "edit", "space") as terminal:
        terminal.expect("Edit a copy of")
        terminal.send("\x1b[3~\x13")
        assert terminal.wait() == 0
        assert terminal.is_restored()
        assert b'Saved "My Space"' in terminal.output
    assert library.load("My Space").entries == load_pack("space").entries[1:]


@pytest.mark.parametrize(
    ("name", "message"),
    [("Spring", "needs a terminal"), ("Sprung", "Did you mean"), ("a.csv", "words add a.csv")],
)
def test_the_command_says_why_it_cannot_edit(library, name, message):
    result = run("hangman", "words", "edit", name)
    assert result.returncode == 1
    assert message in result.stderr
