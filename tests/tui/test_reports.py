"""What a teacher does with a report in the app."""

import pytest

from hangman_textual.play.options import Options
from tests.support.games import reports
from tests.support.screens import press, text
from tests.tui import dialog_scenes as scenes

RECORD = ("@Menu", "@Teach", "@Class", "3b", "<enter>", "@Class record")


@pytest.mark.parametrize(
    ("way", "name"),
    [
        (("@Menu", "@Teach", "@Reports", "@Autumn"), "Marks for lesson 1, 3B, Autumn term Week 1"),
        (RECORD, "Marks for 3B"),
    ],
)
async def test_a_report_is_saved_as_a_spreadsheet(play, home, tmp_path, documents, way, name):
    async with play(session=scenes.after_a_class(home, tmp_path)) as pilot:
        await scenes.act(pilot, [*way, "@Save as spreadsheet"])
        assert "Saved as" in text(pilot.app)
    assert list(documents.iterdir()) == [documents / f"{name}.xlsx"]


async def test_a_pupil_is_renamed_from_the_record(play, home, tmp_path):
    async with play(session=scenes.after_a_class(home, tmp_path)) as pilot:
        await scenes.act(pilot, [*RECORD, "@Dee", "@R Rename", "ada", "<enter>"])
        assert "both Dee and Ada" in text(pilot.app)
        await press(pilot, "ctrl+u", *"[/]Deanna", "enter")
        assert "Dee is now [/]Deanna in 1 lesson of 3B." in text(pilot.app)
        assert text(pilot.app).count("[/]Deanna") == 2
        assert reports(pilot.app.session)[0].player("[/]deanna")


async def test_teach_reopens_a_lesson(play, home, tmp_path):
    async with play(session=scenes.after_a_class(home, tmp_path)) as pilot:
        await scenes.act(pilot, ["@Menu", "@Teach", "@Reopen"])
        assert "14 Mar, 4 pupils" in text(pilot.app)
        await pilot.press("enter")
    assert pilot.app.to_serve == (Options(), 1)
