import asyncio
import string
import threading

import pytest
from textual import events

from hangman_textual.core import Game
from hangman_textual.core.languages import LANGUAGES
from hangman_textual.play.view import View
from hangman_textual.tui.screens import game_keys
from hangman_textual.tui.screens.game import GameScreen
from hangman_textual.tui.widgets.eliminated import EliminatedWidget
from hangman_textual.tui.widgets.gallows import GallowsWidget
from hangman_textual.tui.widgets.keyboard import Keyboard
from hangman_textual.tui.widgets.phrase import PhraseWidget
from tests.support.commands import run
from tests.support.games import lose, start, win, write_list
from tests.support.screens import (
    click_target,
    click_text,
    key_event,
    lines,
    press,
    resize,
    settle,
    text,
    until,
)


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
        await click_text(pilot, "Letter (costs a life)", times=2)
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


@pytest.mark.parametrize("key", ["escape", "f1"])
async def test_no_guess_lands_behind_a_dialog(play, key):
    async with play(secret="otter") as pilot:
        keyboard = pilot.app.screen.query_one(Keyboard)
        where = keyboard.region.offset + keyboard.region_of("m").offset
        await press(pilot, "t", key, "z")
        await pilot.click(offset=where)
        await settle(pilot)
        await press(pilot, *["escape"] * (len(pilot.app.screen_stack) - 1), "o")
        assert pilot.app.session.game.tried == "to"


async def test_the_end_stays_until_the_next_round_is_asked_for(play):
    async with play(secret="ab", lives=1) as pilot:
        await press(pilot, *"azxyq?! ")
        assert "You lose! The secret phrase was: ab" in text(pilot.app)
        await click_text(pilot, "Next round")
        assert "1 life left" in text(pilot.app)


async def test_solving(play):
    async with play(secret="sea otter") as pilot:
        await press(pilot, "!", "enter", *"![/]sea otten", "enter")
        assert "5 lives left" in text(pilot.app)
        await click_text(pilot, "Solve")
        await press(pilot, *"Sea Otter")
        await click_text(pilot, "Enter Answer")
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
        await resize(pilot, 40, 12)
        assert "z_" not in text(pilot.app)
        await click_text(pilot, "▼")
        await press(pilot, *["down"] * 9)
        assert "z_" in text(pilot.app)
        await press(pilot, "y")
        assert "You win!" in text(pilot.app)


@pytest.mark.parametrize(
    "size",
    [(40, 12), (48, 21), (48, 38), (69, 33), (70, 22), (80, 24), (96, 62), (100, 30), (300, 100)],
)
async def test_everything_shows_at_every_size(play, size):
    async with play(size, secret="ёж", lang="ru", lives=12) as pilot:
        await press(pilot, *"абвгдезиклм")
        shown = text(pilot.app)
        assert all(key.upper() in shown for key in LANGUAGES["ru"].alphabet.letters)
        assert all(part in shown for part in ("Eliminated", "_ _", "Menu"))
        assert "♥1" in shown or "1 life left" in shown
        assert "АБВГДЕЗИКЛМ" in shown.replace(" ", "")


@pytest.mark.parametrize("size", [(39, 12), (40, 11)])
async def test_too_small_a_window_says_so_and_keeps_the_round(play, size):
    async with play(secret="otter") as pilot:
        await press(pilot, "t")
        await resize(pilot, *size)
        await press(pilot, "z")
        assert "too small" in text(pilot.app)
        await resize(pilot, 80, 24)
        assert "_ t t _ _" in text(pilot.app)
        assert pilot.app.session.game.tried == "t"


async def test_markup_is_shown_literally(play, tmp_path):
    words = write_list(tmp_path, "# title: [/] [b]\na[/]b\t[bold]goat[/] :smile:\n42\t[/]")
    async with play(words=words) as pilot:
        await press(pilot, "!")
        assert "_ [ / ] _" in text(pilot.app)
        await press(pilot, *"xy", "enter", "a", "b")
        assert all(
            part in text(pilot.app) for part in ("[/] [b]", "[bold]goat[/] :smile:", "was: a[/]b")
        )
        await press(pilot, "f2")
        assert "x[/]y" in text(pilot.app)
        await press(pilot, "escape", "escape")
        await resize(pilot, 80, 60)
        await click_text(pilot, "Statistics")
        assert "✓ a[/]b" in text(pilot.app)


async def test_warnings_reach_the_player(play, home, tmp_path):
    home.mkdir()
    (home / "hangman.db").write_text("not a database" * 100)
    async with play(
        words=write_list(tmp_path, "Word,Clue\n42,The answer\notter,It swims\nmole,It digs")
    ) as pilot:
        assert "damaged" in text(pilot.app)
        assert "line 2" in text(pilot.app)
        assert "header" not in text(pilot.app)


async def test_keys_are_heard_while_the_computer_thinks_and_are_played_in_order(play, monkeypatch):
    async with play(mode="evil", lives=12) as pilot:
        session, may_answer = pilot.app.session, threading.Event()
        dodge = session.context.solvers.dodge
        monkeypatch.setattr(
            session.context.solvers, "dodge", lambda *a: may_answer.wait() and dodge(*a)
        )
        for key in (*"qzx", "f1"):
            pilot.app.post_message(key_event(key))
        try:
            await until(lambda: "How to play" in text(pilot.app))
            assert session.game.tried == ""
        finally:
            may_answer.set()
        await settle(pilot)
        assert session.game.tried == "qzx"


async def test_keys_sent_while_the_computer_thinks_mean_what_they_would_after(play):
    async with play(mode="evil", lives=1) as pilot:
        await press(pilot, "z", "!", "enter", "enter", "q")
        assert len(pilot.app.session.store.results()) == 2
        assert len(pilot.app.screen_stack) == 1


@pytest.mark.parametrize(
    ("size", "letters", "scale"),
    [
        ((48, 38), 8, 1),
        ((80, 24), 13, 1),
        ((120, 36), 9, 2),
        ((120, 36), 20, 1),
        ((160, 45), 12, 2),
    ],
)
async def test_the_word_has_the_largest_letters_that_fit(play, size, letters, scale):
    async with play(size, secret="a" * (letters - 1) + "b") as pilot:
        await press(pilot, "a")
        rows = [strip.text for strip in painted(pilot.app.screen.query_one(PhraseWidget))]
        assert sum(bool(set(row) & set("█▀▄")) for row in rows) == {1: 3, 2: 5}[scale]
        assert "".join(rows).count("_") == 1


@pytest.mark.parametrize("size", [(48, 43), (60, 50), (80, 24), (120, 30), (120, 36), (160, 45)])
async def test_the_word_stays_put_from_the_first_guess_to_the_result(play, penguin, size):
    def place():
        rows = [row.split() for row in lines(pilot.app)]
        return next(y for y, row in enumerate(rows) if len(row) == 7 and row[1] == "e")

    async with play(size, words=penguin) as pilot:
        await press(pilot, "e")
        first = place()
        assert "Birds" in "".join(lines(pilot.app)[1:first])
        await press(pilot, "?")
        assert "waddles" in text(pilot.app)
        assert place() == first
        await press(pilot, *"pngui")
        assert place() == first


@pytest.mark.parametrize("size", [(48, 38), (48, 43), (60, 50)])
async def test_a_tall_window_has_the_drawing_above_the_word(play, size):
    async with play(size, secret="otter") as pilot:
        drawing, word = (
            pilot.app.screen.query_one(w).region for w in (GallowsWidget, PhraseWidget)
        )
        assert drawing.width == size[0]
        assert drawing.bottom <= word.y


@pytest.mark.parametrize(("no_color", "shown"), [("", "a b"), ("1", "a (b)")])
async def test_brackets_round_unfound_letters_are_for_no_color(play, monkeypatch, no_color, shown):
    if no_color:
        monkeypatch.setenv("NO_COLOR", no_color)
    async with play(secret="ab", lives=1) as pilot:
        await press(pilot, *"az")
        assert shown in text(pilot.app)


async def test_the_stakes_show_while_playing_and_are_explained_after(play, home, penguin):
    win(start(home, words=penguin))
    async with play(words=penguin) as pilot:
        assert all(part in text(pilot.app) for part in ("Score 60", "Solve it for 95 points"))
        await click_text(pilot, "Clue (fewer points)")
        assert "Solve it for 24 points" in text(pilot.app)
        await press(pilot, *"zpengui")
        for part in (
            "+20 points 5 lives × 4, with the clue",
            "Score 80",
            "2 in a row",
            "computer would have",
        ):
            assert part in text(pilot.app)


@pytest.mark.parametrize("size", [(40, 12), (48, 43), (80, 24), (160, 45)])
async def test_no_button_is_shown_twice(play, size):
    async with play(size, mode="run", lives=1) as pilot:
        await press(pilot, *pilot.app.session.game.hidden_keys)
        for label in ("Next word", "Review", "Challenge", "Menu"):
            assert text(pilot.app).count(label) == 1


async def test_a_word_with_a_note_is_shown_in_full_only_at_the_end(play, words):
    async with play(words=words("Word,Clue,Note\nHund,dog,der Hund")) as pilot:
        assert "der Hund" not in text(pilot.app)
        await press(pilot, *"hund")
        assert "der Hund" in text(pilot.app)
        await click_text(pilot, "Challenge")
        assert "hangman --challenge" in text(pilot.app)


async def test_an_enter_that_comes_with_the_last_letter_is_ignored(play, words):
    async with play(words=words("banana")) as pilot:
        await press(pilot, *"banana", "enter")
        assert "You win!" in text(pilot.app)
        await press(pilot, "enter", *"ban")
        assert len(pilot.app.session.store.results()) == 2
        later = key_event("enter")
        later.time += 1
        pilot.app.post_message(later)
        await settle(pilot)
        assert pilot.app.session.view.phase == "guessing"


async def test_notices_are_followed_by_click_and_by_key(play, home, penguin):
    start(home, mode="practice")
    lose(start(home, words=penguin))
    async with play(secret="otter") as pilot:
        await press(pilot, "f6")
        assert pilot.app.session.mode.name == "practice"
    async with play(secret="otter") as pilot:
        await click_text(pilot, "Today's five")
        assert pilot.app.session.mode.name == "daily"


async def test_no_key_waits_for_background_work(play, monkeypatch):
    async with play(secret="otter") as pilot:
        started, may_end, threads = threading.Event(), threading.Event(), []

        def slow():
            threads.append(threading.current_thread())
            started.set()
            may_end.wait()

        work = [[slow]]
        monkeypatch.setattr(pilot.app.session, "take_background_work", lambda: work and work.pop())
        try:
            await pilot.press("t")
            assert await asyncio.to_thread(started.wait, 10)
            await pilot.press("o")
            assert "O✓" in text(pilot.app)
            assert threads[0].daemon
        finally:
            may_end.set()
        await settle(pilot)


def test_every_binding_has_its_action_and_none_is_a_letter():
    for binding in game_keys.BINDINGS:
        assert callable(getattr(GameScreen, f"action_{binding.action.partition('(')[0]}"))
        assert not (len(binding.key) == 1 and binding.key.isalpha())


async def test_reverse_by_mouse_and_by_keys(play, tmp_path):
    async with play(mode="reverse", words=write_list(tmp_path, "aab\naba")) as pilot:
        await click_text(pilot, " 3   ")
        await press(pilot, "enter")
        first = pilot.app.session.view.computer_guess.key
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
from hangman_textual.tui.app import HangmanApp
home = pathlib.Path(sys.argv[1])
HangmanApp(open_session(*prepare(Options({options}), home), home))
print("hangman_textual.solver" in sys.modules)"""
    assert run("python", "-c", script, home).stdout == "False\n"


def test_quitting_does_not_wait_for_the_computer(home):
    script = """
import asyncio, pathlib, sys, threading
from hangman_textual.play.options import Options
from hangman_textual.play.setup import open_session, prepare
from hangman_textual.tui.app import HangmanApp
home, started = pathlib.Path(sys.argv[1]), threading.Event()
session = open_session(*prepare(Options(secret="otter"), home), home)
session.pending_work = lambda: (started.set(), threading.Event().wait(30), print("waited"))
async def leave(pilot):
    await asyncio.to_thread(started.wait)
    await pilot.press("ctrl+q")
HangmanApp(session).run(headless=True, auto_pilot=leave)
print("left")"""
    assert run("python", "-c", script, home).stdout == "left\n"


async def test_background_work_outlives_a_dialog_that_closes_unpainted(play, monkeypatch):
    async with play(secret="otter") as pilot:
        app, taken, done = pilot.app, threading.Event(), threading.Event()
        await press(pilot, "escape")
        # A dialog takes what waits for its next frame with it.
        monkeypatch.setattr(app.screen, "_invoke_later", lambda *_: taken.set())
        chores = [[done.set]]
        monkeypatch.setattr(app.session, "take_background_work", lambda: chores and chores.pop())
        app.screen_stack[0].controller.do()
        await until(taken.is_set)
        app.pop_screen()
        assert await asyncio.to_thread(done.wait, 10)
