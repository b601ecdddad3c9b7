import asyncio
import string
import threading

import pytest
from textual import events

from hangman_textual.core import Game
from hangman_textual.core.languages import LANGUAGES
from hangman_textual.play.view import View
from hangman_textual.tui.tiling import tiling
from hangman_textual.tui.widgets.eliminated import EliminatedWidget
from hangman_textual.tui.widgets.gallows import GallowsWidget
from hangman_textual.tui.widgets.keyboard import Keyboard
from hangman_textual.tui.widgets.phrase import PhraseWidget
from tests.support.commands import run
from tests.support.games import start, write_list
from tests.support.screens import click_target, click_text, key_event, press, settle, text


def painted(widget):
    return widget.render_lines(widget.size.region)


async def test_changing_the_model_alone_updates_all_four_widgets(play):
    async with play(secret="otter") as pilot:
        screen = pilot.app.screen
        widgets = [
            screen.query_one(kind)
            for kind in (GallowsWidget, PhraseWidget, EliminatedWidget, Keyboard)
        ]
        before = list(map(painted, widgets))
        screen.view = View("guessing", Game("badger").guess("b").guess("z").guess("k").board)
        await pilot.pause()
        assert all(painted(widget) != old for widget, old in zip(widgets, before, strict=True))
        assert all(part in text(pilot.app) for part in ("b _ _ _ _ _", "K Z", "B✓", "Z×"))
        assert pilot.app.session.game.moves == ()


async def test_keys_and_clicks_make_the_same_moves(play):
    async with play(secret="otter") as pilot:
        await pilot.press("T")
        await click_target(pilot, Keyboard, "z")
        await click_text(pilot, "Hint", times=2)
        assert pilot.app.session.game.tried == "tzo"
        await click_target(pilot, Keyboard, "t")
        assert "You already tried T" in text(pilot.app)
        assert "4 lives left" in text(pilot.app)


async def test_a_key_lights_up_under_the_pointer(play):
    async with play(secret="otter") as pilot:
        keyboard = pilot.app.screen.query_one(Keyboard)
        before = painted(keyboard)
        await pilot.hover(keyboard, offset=keyboard.region_of("a").offset)
        assert painted(keyboard) != before
        await pilot.hover(GallowsWidget)
        assert painted(keyboard) == before


async def test_what_is_no_letter_costs_nothing(play):
    async with play(secret="otter") as pilot:
        for event in (events.Key("alt+a", "a"), events.Key("caps_lock", "A"), events.Paste("xyz")):
            pilot.app.post_message(event)
        await press(pilot, "1", "up", "left", "tab", " ", "enter", "ctrl+p", "я", "[")
        assert pilot.app.session.game.moves == ()
        assert len(pilot.app.screen_stack) == 1


@pytest.mark.parametrize("key", ["escape", "f1", "!"])
async def test_no_guess_lands_behind_a_dialog(play, key):
    async with play(secret="otter") as pilot:
        where = pilot.app.screen.query_one(Keyboard).region
        await press(pilot, "t", key, "z")
        await pilot.click(offset=(where.x + 19, where.bottom - 2))
        await press(pilot, "escape", "o")
        assert pilot.app.session.game.tried == "to"


async def test_the_end_stays_until_the_next_round_is_asked_for(play):
    async with play(secret="ab", lives=1) as pilot:
        await press(pilot, *"azxyq?! ")
        assert "You lose! The secret phrase was: ab" in text(pilot.app)
        assert "a (b)" in text(pilot.app)
        await click_text(pilot, "Next round")
        assert "1 life left" in text(pilot.app)


async def test_solving(play):
    async with play(secret="sea otter") as pilot:
        await press(pilot, "!", "enter", *"![/]x", "enter")
        assert "5 lives left" in text(pilot.app)
        await click_text(pilot, "Solve")
        await press(pilot, *"Sea Otter")
        await click_text(pilot, "Enter Guess")
        assert "You win!" in text(pilot.app)


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
@pytest.mark.parametrize("word", ["Ärgerstraße", "l'œuf", "Işık", "йогурт", "Σοφός", "R2-D2"])
async def test_any_word_is_won_by_mouse_alone(play, tmp_path, word, size):
    async with play(size, words=write_list(tmp_path, word)) as pilot:
        for key in pilot.app.session.game.hidden_keys:
            await click_target(pilot, Keyboard, key)
        assert pilot.app.session.view.player_won


async def test_a_key_that_the_real_keyboard_lacks_is_reached_with_tab(play):
    async with play(secret="süß", lang="de") as pilot:
        await press(pilot, "tab")
        assert "[Ü]" in text(pilot.app)
        await press(pilot, " ", "shift+tab", " ", "s")
        assert "Flawless" in text(pilot.app)


@pytest.mark.parametrize("secret", ["z" * 255 + "y", ("z" * 22 + " ") * 11 + "zzy"])
async def test_the_longest_secret_fits_at_80x24_and_scrolls_at_40x12(play, secret):
    async with play(secret=secret) as pilot:
        await press(pilot, "z")
        assert text(pilot.app).count("z") == secret.count("z")
        await pilot.resize_terminal(40, 12)
        await pilot.pause(0.05)
        assert "z_" not in text(pilot.app)
        await click_text(pilot, "▼")
        await press(pilot, *["down"] * 9)
        assert "z_" in text(pilot.app)
        await press(pilot, "y")
        assert "You win!" in text(pilot.app)


@pytest.mark.parametrize("size", [(40, 12), (59, 19), (60, 20), (80, 24), (100, 30), (300, 100)])
async def test_everything_shows_at_every_size(play, size):
    async with play(size, secret="ёж", lang="ru", lives=12) as pilot:
        await press(pilot, *"абвгдезиклм")
        shown = text(pilot.app)
        assert all(key.upper() in shown for key in LANGUAGES["ru"].alphabet.letters)
        assert all(part in shown for part in ("Eliminated", "_ _", "Menu", "Quit", "♥"))
        assert "АБВГДЕЗИКЛМ" in shown.replace(" ", "")


@pytest.mark.parametrize("size", [(39, 12), (40, 11)])
async def test_too_small_a_window_says_so_and_keeps_the_round(play, size):
    async with play(secret="otter") as pilot:
        await press(pilot, "t")
        await pilot.resize_terminal(*size)
        await pilot.pause(0.05)
        await press(pilot, "z")
        assert "too small" in text(pilot.app)
        await pilot.resize_terminal(80, 24)
        await pilot.pause(0.05)
        assert "_ t t _ _" in text(pilot.app)
        assert pilot.app.session.game.tried == "t"


async def test_markup_is_shown_literally(play, tmp_path):
    words = write_list(tmp_path, "# title: [/] [b]\na[/]b\t[bold]goat[/] :smile:\n42\t[/]")
    async with play(words=words) as pilot:
        await press(pilot, "!")
        assert "_ [ / ] _" in text(pilot.app)
        await press(pilot, *"[/]x", "enter", "a", "b")
        assert all(
            part in text(pilot.app) for part in ("[/] [b]", "[bold]goat[/] :smile:", "was: a[/]b")
        )
        await press(pilot, "f2")
        assert "[/]x" in text(pilot.app)
        await press(pilot, "escape", "escape")
        await click_text(pilot, "Statistics")
        assert "a[/]b [bold]goat[/] :smile:" in text(pilot.app)


async def test_warnings_reach_the_player(play, home, tmp_path):
    home.mkdir()
    (home / "hangman.db").write_text("not a database" * 100)
    async with play(words=write_list(tmp_path, "Word,Clue\n42,a\notter,b")) as pilot:
        assert "damaged" in text(pilot.app)
        assert "line 2" in text(pilot.app)
        assert "header" not in text(pilot.app)


@pytest.mark.parametrize("motion", ["full", "reduced"])
async def test_a_guess_flashes_briefly_and_then_no_timer_runs(play, home, motion):
    def running_timers(app):
        nodes = [app, *app.screen.walk_children(with_self=True)]
        timers = [timer for node in nodes for timer in node._timers]
        return [t for t in timers if t._task and not t._task.done() and t._active.is_set()]

    session = start(home, secret="otter")
    session.change_setting("motion", motion)
    async with play(session=session) as pilot:
        pilot.app.screen.action_guess("t")
        assert pilot.app.screen.fresh == ("t" if motion == "full" else "")
        async with asyncio.timeout(10):
            while pilot.app.screen.fresh or running_timers(pilot.app):
                await pilot.pause(0.05)


async def test_keys_are_heard_while_the_computer_thinks_and_are_played_in_order(play, monkeypatch):
    async with play(mode="evil", lives=12) as pilot:
        session, may_answer = pilot.app.session, threading.Event()
        dodge = session.dealer.brains.dodge
        monkeypatch.setattr(
            session.dealer.brains, "dodge", lambda *a: may_answer.wait() and dodge(*a)
        )
        for key in (*"qzx", "f1"):
            pilot.app.post_message(key_event(key))
        try:
            async with asyncio.timeout(10):
                while "How to play" not in text(pilot.app):
                    await pilot.pause(0.01)
            assert session.game.tried == ""
        finally:
            may_answer.set()
        await settle(pilot)
        assert session.game.tried == "qzx"


async def test_keys_sent_while_the_computer_thinks_mean_what_they_would_after(play):
    async with play(mode="evil", lives=1) as pilot:
        await press(pilot, "z", "!", "enter", "q")
        assert len(pilot.app.session.dealer.store.results()) == 2
        assert len(pilot.app.screen_stack) == 1


@pytest.mark.parametrize(("size", "letters"), [((120, 36), 10), ((160, 45), 14)])
async def test_a_large_window_has_large_letters(play, size, letters):
    async with play(size, secret="a" * letters) as pilot:
        phrase = pilot.app.screen.query_one(PhraseWidget)
        assert tiling(phrase.view.board, *phrase.size).size.scale


async def test_reverse_by_mouse_and_by_keys(play, tmp_path):
    async with play(mode="reverse", words=write_list(tmp_path, "aab\naba")) as pilot:
        await click_text(pilot, " 3   ")
        await press(pilot, "enter")
        first = pilot.app.session.view.question.key
        assert "considering 2 words" in text(pilot.app)
        await click_text(pilot, "There is no")
        await click_text(pilot, "Undo")
        await click_target(pilot, PhraseWidget, 0)
        await press(pilot, "right", " ", "3", "3", *string.ascii_lowercase)
        await click_text(pilot, "Done")
        assert pilot.app.session.view.board.masked == f"{first}{first}_"
        await press(pilot, "backspace")
        assert pilot.app.session.view.board.masked == "___"


@pytest.mark.parametrize("options", ["", "mode='evil'", "mode='reverse'", "level='hard'"])
def test_nothing_of_the_solver_is_needed_for_the_first_frame(home, options):
    script = f"""
import sys, pathlib
from hangman_textual.play.options import Options
from hangman_textual.play.setup import open_session, prepare
from hangman_textual.tui.terminal import HangmanApp
home = pathlib.Path(sys.argv[1])
HangmanApp(open_session(*prepare(Options({options}), home), home))
print("hangman_textual.solver" in sys.modules)"""
    assert run("python", "-c", script, home).stdout == "False\n"
