"""Faults of the surroundings are named, and are not the game's own."""

import os
import subprocess
from pathlib import Path

import pytest

from hangman_textual.play.commands import Action
from tests.support.commands import BIN, run
from tests.support.games import start

COMMANDS = ["--help", "stats", "stats --json", "words list", "words show space", "--plain"]


def hangman(command, stdout):
    arguments = [BIN / "hangman", *command.split()]
    return subprocess.run(arguments, input=b"/give up", stdout=stdout, stderr=subprocess.PIPE)


@pytest.fixture(autouse=True)
def one_round(home):
    (session := start(home)).do(Action.GIVE_UP)
    session.close()


@pytest.mark.parametrize("command", COMMANDS)
def test_a_closed_pipe_ends_it_quietly(command):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        done = hangman(command, pipe)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.skipif(os.name == "nt" or not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("command", COMMANDS)
def test_a_full_disk_is_named(command):
    with Path("/dev/full").open("wb") as full:
        done = hangman(command, full)
    assert (done.returncode, done.stderr.count(b"\n")) == (1, 1)
    assert b"the disk is full" in done.stderr


def failing_with(fault):
    script = (
        "from hangman_textual.cli import main; from hangman_textual.play.session import Session\n"
        f"def do(*_): raise {fault}\n"
        "Session.do = do; raise SystemExit(main())"
    )
    return run("python", "-c", script, "--plain", input="a\n").stderr


def test_running_out_of_memory_is_named():
    said = failing_with("MemoryError")
    assert ("ran out of memory" in said, "of its own" in said) == (True, False)


def test_nothing_says_that_the_round_is_kept_when_nothing_is_saved(tmp_path, monkeypatch):
    assert "Your round is kept" in failing_with("KeyError")
    (tmp_path / "file").touch()
    monkeypatch.setenv("HANGMAN_HOME", str(tmp_path / "file" / "home"))
    endings = [run("hangman", "--plain", input=line) for line in ("/quit", "")]
    for said in (failing_with("KeyError"), *(done.stdout + done.stderr for done in endings)):
        assert ("nothing is saved" in said, "kept" in said) == (True, False)


def test_a_pipe_is_utf_8():
    done = run("hangman", "--plain", "--secret", "ñu", "--lives", "1", input="\ufeffñ\nu".encode())
    assert done.stdout.decode().rstrip().endswith("You win! The secret phrase was: ñu")
