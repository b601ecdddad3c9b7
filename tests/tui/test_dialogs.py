import pytest
from textual import events
from textual.geometry import Size

from hangman_textual.tui.screens.game import GameScreen
from hangman_textual.tui.widgets.gallows import GallowsWidget
from tests.support.games import start, win, write_list
from tests.support.screens import click_text, press, text


async def choose(pilot, *labels):
    for label in labels:
        await click_text(pilot, label)


async def test_the_menu_by_mouse(play):
    async with play(secret="otter") as pilot:
        await choose(pilot, "Menu", "Rules", "Back")
        assert "* * * * *" in text(pilot.app)
        await choose(pilot, "Menu", "Give up")
        assert "You lose! The secret phrase was: otter" in text(pilot.app)
        await choose(pilot, "Menu", "New round")
        assert "7 lives left" in text(pilot.app)
        await choose(pilot, "Menu", "Level", "Hard")
        assert pilot.app.screen.view.status == "hard"
        await choose(pilot, "Menu", "Words", "Birds")
        assert pilot.app.screen.view.heading == "Birds"
        await choose(pilot, "Menu", "│   Quit ")
    assert pilot.app.return_code == 0


@pytest.mark.parametrize(
    ("steps", "shows"),
    [
        (1, "Daily ·"),
        (2, "type a secret"),
        (3, "Nothing to practise"),
        (4, "never lie"),
        (5, "Think of a word"),
    ],
)
async def test_each_mode_is_reached_by_keys_and_the_round_waits(play, steps, shows):
    async with play(secret="otter") as pilot:
        to_modes = ("escape", "home", "down", "down", "enter")
        await press(pilot, "t", *to_modes, *["down"] * steps, "enter")
        assert shows in text(pilot.app)
        if not isinstance(pilot.app.screen, GameScreen):
            await press(pilot, "escape")
        await choose(pilot, "Menu", "Mode")
        await press(pilot, "home", "enter")
        assert "_ t t _ _" in text(pilot.app)


async def test_settings_apply_at_once_and_are_kept(play, home):
    async with play(pack="birds") as pilot:
        await choose(pilot, "Menu", "Settings", "Theme", "Keyboard", "Show the clue", "Motion")
        await choose(pilot, "Art", "Balloons", "Back", "Back")
        assert pilot.app.theme == "light"
        assert pilot.app.screen.query_one(GallowsWidget).art == "balloons"
        assert "A B C D" in text(pilot.app)
        assert pilot.app.screen.view.clue
    assert start(home).settings[:6] == (
        "light",
        "balloons",
        "classic",
        "alphabetical",
        "always",
        "reduced",
    )


async def test_a_duels_secret_never_shows(play):
    async with play(mode="duel") as pilot:
        await press(pilot, "enter")
        assert "no letter" in text(pilot.app)
        await press(pilot, *"Zebra1", "enter")
        assert "invalid character: '1'" in text(pilot.app)
        await press(pilot, "backspace", "enter", *"Stripes")
        assert "5 letters to guess" in text(pilot.app)
        assert "zebra" not in text(pilot.app).lower()
        await press(pilot, "enter", "?")
        assert "Stripes" in text(pilot.app)
        await press(pilot, *"zebra", "enter")
        assert "Player 2, type a secret" in text(pilot.app)


async def test_adding_a_pasted_list_overwrites_only_when_asked(play, home):
    async with play(secret="otter") as pilot:
        await choose(pilot, "Menu", "Words", "pasted text", "Continue")
        assert "no words" in text(pilot.app)
        await press(pilot, "escape", "escape", "escape")
        for word, button, name in (
            ("heron", "Add and play", "Waders"),
            ("stork", "Keep both", "Waders 2"),
            ("crane", "Replace", "Waders 2"),
        ):
            await choose(pilot, "Menu", "Words", "pasted text")
            pilot.app.post_message(events.Paste(f"{word}\tA tall bird\r"))
            await press(pilot, "ctrl+s")
            await press(pilot, "ctrl+u", *(name if button == "Replace" else "Waders"))
            await choose(pilot, button)
            assert (pilot.app.session.game.secret, pilot.app.screen.view.heading) == (word, name)
        library = pilot.app.session.dealer.shelf.library
        assert library.load("Waders").entries == (("heron", "A tall bird"),)


async def test_adding_a_file_by_mouse_and_by_path(play, tmp_path, monkeypatch):
    (tmp_path / "term [b]").mkdir()
    write_list(tmp_path / "term [b]", "delta,A river's end\nweir,A low dam", "rivers.csv")
    monkeypatch.chdir(tmp_path)
    async with play(secret="otter") as pilot:
        await choose(pilot, "Menu", "Words", "from a file")
        await click_text(pilot, "term [b]/", times=2)
        await choose(pilot, "rivers.csv", "Add and play")
        assert pilot.app.screen.view.heading == "rivers"
        await choose(pilot, "Menu", "Words", "from a file")
        await press(pilot, *"gone.txt", "enter")
        assert "gone.txt" in str(pilot.app.screen.query_one("#note").content)
        await press(pilot, "ctrl+u", *"'term [b]/rivers.csv'", "enter")
        await press(pilot, "enter")
        assert pilot.app.screen.view.heading == "rivers 2"


async def test_the_review_shows_each_guess_and_then_the_solver(play, home, tmp_path):
    session = start(home, words=write_list(tmp_path, "cat\ncot\ncut\ndog"), seed=0)
    while session.game.secret != "cat":
        session.next_round()
    async with play(session=session) as pilot:
        await press(pilot, *"ocat")
        await click_text(pilot, "Review")
        assert "_ _ _ 4 O × 50%" in text(pilot.app)
        assert "_ _ _ 2 C ✓ 100%" in text(pilot.app)
        assert "You won with 1 miss: O× C A T The solver won" in text(pilot.app)


@pytest.mark.parametrize(
    "path",
    [
        *(["Menu", item] for item in ("Mode", "Words", "Level", "Statistics", "Settings")),
        *(["Menu", "Mode", mode] for mode in ("Duel", "Reverse")),
        ["Menu", "Words", "pasted text"],
        ["Menu", "Words", "from a file"],
        ["Menu", "Words", "from a file", "list.txt"],
        ["Review"],
        ["Help"],
    ],
    ids=" ".join,
)
async def test_every_dialog_survives_any_size_and_can_be_left_at_40x12(
    play, home, tmp_path, monkeypatch, path
):
    session = start(home, words=write_list(tmp_path, "otter"))
    win(session)
    monkeypatch.chdir(tmp_path)
    async with play(session=session) as pilot:
        await choose(pilot, *path)
        before = text(pilot.app)
        for size in ((1, 1), (4, 30), (300, 100), (40, 12), (80, 24)):
            pilot.app.post_message(events.Resize(Size(*size), Size(*size)))
            await pilot.pause(0.04)
            await pilot.pause()
            assert size != (40, 12) or "Back" in text(pilot.app)
        assert text(pilot.app) == before
