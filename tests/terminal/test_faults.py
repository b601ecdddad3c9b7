"""What Textual's pilot cannot see: the installed command on a real pseudo-terminal."""

import json
import os
import signal
import string
import subprocess

import pytest

from tests.support.commands import run
from tests.support.games import start
from tests.support.terminal import Terminal

ESC, F1, F2, ENTER = "\x1b[27u", "\x1bOP", "\x1bOQ", "\r"
SIZES = {
    (1, 1): "W",
    (3, 2): "Win",
    (39, 30): "Window too small",
    (40, 12): "",
    (300, 100): "",
    (100, 11): "Window too small",
    (80, 24): "",
}
F1 = "\x1bOP"


def playing(secret="otter", *arguments, **options):
    terminal = Terminal("hangman", "--secret", secret, *arguments, **options)
    terminal.expect("lives left")
    return terminal


def saved_moves(home):
    return start(home).game.tried


@pytest.mark.parametrize(
    ("stop", "dialog", "status"),
    [
        ("\x03", "", 0),
        ("\x03", F1, 0),
        ("\x11", F1, 0),
        # Ctrl+C on a Russian keyboard. tests/tui/test_key_codes.py has its other forms.
        ("\x1b[1089;5u", "", 0),
        (signal.SIGINT, "", 130),
        (signal.SIGTERM, F1, 143),
        (signal.SIGHUP, "", 129),
    ],
)
def test_stopping_restores_the_terminal_and_keeps_the_round(home, stop, status, dialog):
    with playing() as terminal:
        terminal.send("tz" + dialog)
        terminal.expect("How to play" if dialog else "5 lives left")
        assert not terminal.is_restored()
        terminal.send(stop) if isinstance(stop, str) else terminal.process.send_signal(stop)
        assert terminal.wait() == status
        assert terminal.is_restored()
    assert saved_moves(home) == "tz"


def test_a_signal_before_the_first_frame_restores_the_terminal():
    with Terminal("hangman") as terminal:
        terminal.await_bytes(b"\x1b[?1049h")
        terminal.process.terminate()
        assert terminal.wait() == 143
        assert terminal.is_restored()


@pytest.mark.parametrize("sighup", [True, False])
def test_closing_the_terminal_ends_the_process(home, sighup):
    with playing(controlling=sighup) as terminal:
        terminal.send("z")
        terminal.expect("5 lives left")
        terminal.hang_up()
        assert terminal.wait() == 129
    with Terminal("hangman") as terminal:
        terminal.expect("Welcome back")
        terminal.expect("5 lives left")


@pytest.mark.parametrize("stream", ["stdin", "stdout", "stderr"])
def test_a_stream_that_is_no_terminal_gets_a_message(home, stream):
    with Terminal("hangman", **{stream: subprocess.DEVNULL}) as terminal:
        assert terminal.wait() == 1
        assert b"--plain" in terminal.output
        assert b"\x1b[?1049h" not in terminal.output
    assert not home.exists()


def test_input_that_is_no_guess_costs_nothing(home):
    with playing() as terminal:
        alt_a, caps_lock, paste = b"\x1ba", b"\x1b[57358u", b"\x1b[200~xyz\x1b[201~"
        bad_bytes = (b"\xff", b"\xc3", b"\xe2\x82")
        unknown_codes = (b"\x1bx\x1by\x1bz", b"\x1b[99;5Z", b"\x1b[?62;4c\x1b[B")
        for keys in (*bad_bytes, b"7\x1b[A\x1b[D", caps_lock, paste, alt_a, *unknown_codes):
            terminal.send(keys)
            terminal.catch_up()
        terminal.send(b"\xc3T")
        terminal.expect("T appears twice")
    assert saved_moves(home) == "t"


def test_a_burst_of_26_keys_loses_none():
    with playing(string.ascii_lowercase) as terminal:
        terminal.send(string.ascii_lowercase)
        terminal.expect("Flawless")


def test_a_burst_that_runs_through_dialogs_lands_where_it_was_meant(home):
    with playing() as terminal:
        terminal.send(f"a{F1}xy{ESC}b!wrong{ENTER}c!otter{ENTER}")
        terminal.expect("Found with 4 misses")


def test_rapid_and_double_clicks(home):
    with playing() as terminal:
        clicks = {key: terminal.click_code(f"  {key}  ") for key in "OTERZ"}
        terminal.send(clicks["Z"] * 2 + terminal.click_code("Letter") * 2)
        terminal.send(clicks["T"] + clicks["E"] + clicks["R"] * 2)
        terminal.expect("Found with 1 miss")
        terminal.expect("4 lives left")


def test_a_double_click_does_not_reach_what_the_first_click_opened():
    with playing("c") as terminal:
        # "Next round" takes the place of the C key.
        terminal.send(terminal.click_code("  C  ") * 2 + "?" + F1)
        terminal.expect("How to play")
        terminal.send(ESC)
        terminal.expect("You win! The secret phrase was: c")


@pytest.mark.parametrize(
    ("keys", "shows"), [("", "Eliminated"), ("!o", "Cancel"), (F1, "How to play")]
)
def test_resizing_from_1x1_to_300x100_and_back(keys, shows):
    with playing() as terminal:
        terminal.send("z" + keys)
        terminal.expect(shows)
        for size, start_of_message in SIZES.items():
            terminal.resize(*size)
            terminal.clear()
            terminal.expect(start_of_message or shows)
        assert terminal.process.poll() is None


@pytest.mark.parametrize(
    ("where", "mode"), [("feedback.refused", "normal"), ("solvers.Solvers.review", "review")]
)
def test_a_crash_is_reported_without_the_secret(home, where, mode):
    sabotage = f"""
from hangman_textual.cli import main
from hangman_textual.play.rounds import feedback
from hangman_textual.play.sources import solvers
def fail(*arguments): raise RuntimeError(repr(arguments))
{where} = fail
raise SystemExit(main())"""
    start(home, secret="xylophone").close()
    with Terminal("python", "-c", sabotage) as terminal:
        terminal.expect("lives left")
        terminal.send("zz" if mode == "normal" else f"xylophne{F2}")
        assert terminal.wait() == 1
        assert terminal.is_restored()
        report = terminal.output.rpartition(b"\x1b[?1049l")[2]
        assert b"RuntimeError" in report
        assert b"xylophone" not in report
    if mode == "normal":
        assert start(home).game[::3] == ("xylophone", (("letter", "z"),))


def test_quitting_while_the_review_thinks_does_not_wait_for_it():
    slow = """
import time
from hangman_textual.cli import main
from hangman_textual.play.sources.solvers import Solvers
Solvers.review = lambda *arguments: time.sleep(3600)
raise SystemExit(main())"""
    with Terminal("python", "-c", slow, "--secret", "otter") as terminal:
        terminal.expect("lives left")
        terminal.send(f"oter{F2}")
        terminal.expect("Thinking…")
        terminal.send("\x11")
        assert terminal.wait() == 0
        assert terminal.is_restored()


def test_control_characters_in_a_list_never_reach_the_terminal(tmp_path):
    words = tmp_path / "a\x1b]0;title\x07[bold].txt"
    words.write_text("otter - the \x1b]0;pwned\x07 [/] clue\n42 - \x1b]0;pwned\x07")
    with Terminal("hangman", "--words", words) as terminal:
        terminal.expect("1 doubt")
        terminal.send("\r")
        terminal.expect("lives left")
        terminal.send("?")
        terminal.expect("[/] clue")
        terminal.send("!\x1b[200~\x07\x9d0;pasted\x1b[201~")
        terminal.expect("pasted")
        assert b"\x1b]0;" not in terminal.output
        assert b"pwned\x07" not in terminal.output
        assert "\x9d".encode() not in terminal.output


def test_a_result_to_share_and_a_challenge_are_copied_on_request_and_printed_on_exit(home):
    with Terminal("hangman", "--mode", "run") as terminal:
        terminal.expect("Eliminated")
        terminal.send(ESC)
        terminal.send(terminal.click_code("Give up"))
        terminal.send(terminal.click_code("Yes, give up"))
        terminal.expect("You lose!")
        terminal.send("\x1bOS")
        terminal.expect("Challenge a friend")
        terminal.await_bytes(b"\x1b]52;c;")
        terminal.send("\x03")
        terminal.wait()
        printed = terminal.output.rpartition(b"\x1b[?1049l")[2].decode()
    word = json.loads(run("hangman", "stats", "--json").stdout)["recent"][0]["word"]
    assert "0 words, 0 points" in printed
    assert word not in printed
    friend = start(home, challenge=printed.split("hangman --challenge ")[1].split()[0])
    assert (friend.game.secret, friend.view.header.status) == (word, "0 to beat")


def test_plain_mode_at_a_terminal_hides_a_secret_and_offers_another_round():
    with Terminal("hangman", "--plain", "--mode", "duel", env={"TERM": "dumb"}) as terminal:
        for prompt, line in (("Secret:", "zebra"), ("Clue,", "Stripes"), ("Guess:", "q")):
            terminal.expect(prompt)
            terminal.send(line + "\n")
        terminal.expect("there is no Q")
        assert b"zebra" not in terminal.output
        terminal.send("zebra\nyes\n")
        terminal.expect("Player 2, type a secret")
        terminal.send("\x03")
        assert terminal.wait() == 130
        assert terminal.is_restored()
        assert b"\x1b" not in terminal.output


def test_ctrl_c_ends_the_line_games_with_130():
    for command, prompt in (("hangman-classic a", "Guess a"), ("hangman-random", "Enter a")):
        with Terminal(*command.split()) as terminal:
            terminal.expect(prompt)
            terminal.send("\x03")
            assert terminal.wait() == 130
            assert b"Traceback" not in terminal.output


def test_a_closed_pipe_ends_every_command_quietly():
    for command in ("hangman-classic a", "hangman-random", "hangman --plain", "hangman words list"):
        reader, writer = os.pipe()
        os.close(reader)
        with Terminal(*command.split(), stdout=writer) as terminal:
            terminal.wait()
            assert terminal.output == b""
        os.close(writer)
