"""The store as sessions and commands meet it."""

import json
import string
import subprocess
import sys
from contextlib import closing

import pytest

from benchmarks import damage
from hangman_textual.core import HangmanError
from hangman_textual.storage.store import Store
from hangman_textual.words.reader import read_file
from tests.storage.saved import finish, locked_by_another_program, program, sql
from tests.support.commands import BIN, run
from tests.support.games import guess, start, win, write_list

ALPHABET = "\n".join(string.ascii_lowercase)


@pytest.mark.parametrize("version", damage.VERSIONS)
def test_no_flipped_bit_crashes_the_game(version):
    """The short form of benchmarks/damage.py."""
    whole, trials = damage.run_trials(version, 10)
    assert [trial.crash for trial in trials if trial.crash] == []
    assert any(trial.was_told for trial in trials)
    assert sum(trial.results for trial in trials) >= 0.95 * whole * len(trials)


def copies(count, *arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [BIN / "hangman", "--plain", *arguments]
    return [subprocess.Popen(command, text=True, **pipes) for _ in range(count)]


@pytest.mark.parametrize(("number", "from_a_list"), [(8, True), (3, False)])
def test_copies_lose_nothing_and_count_nothing_twice(tmp_path, number, from_a_list):
    words = write_list(tmp_path, "\n".join(f"word{letter}" for letter in "abcdefgh"))
    running = copies(number, *(["--words", words] if from_a_list else []))
    for copy in running:
        assert copy.stdout.readline()
    outputs = [copy.communicate(ALPHABET, timeout=60) for copy in running]
    assert {errors for _, errors in outputs} == {""}
    assert len({output.split("was: ")[1].splitlines()[0] for output, _ in outputs}) == number
    assert json.loads(run("hangman", "stats", "--json").stdout)["played"] == number


def test_only_one_copy_plays_the_daily_word():
    (first,) = copies(1, "--mode", "daily")
    first.stdout.readline()
    assert "another window" in run("hangman", "--plain", "--mode", "daily").stdout
    first.communicate(ALPHABET)
    assert json.loads(run("hangman", "stats", "--json").stdout)["played"] == 1


def test_a_store_that_is_dropped_frees_its_claim(home):
    assert Store(home).claim(1)
    assert Store(home).claim(1)


@pytest.mark.skipif(sys.platform == "win32", reason="only POSIX drops locks so")
def test_opening_the_saved_data_as_a_word_list_drops_no_lock(home):
    session = start(home, secret="otter")
    for path in list(home.iterdir()):
        with pytest.raises(HangmanError):
            read_file(path)
    other = f"s = Store(home); s.results(); print(s.claim({session.round.id})); s.close()"
    assert finish(program(home, other)) == "False\n"
    # Had SQLite's locks gone, the other would have taken itself for the last and removed the log.
    assert (home / "hangman.db-wal").exists()


def test_the_command_says_what_another_programs_lock_cost(home):
    start(home, secret="otter").close()
    with locked_by_another_program(home):
        done = run("hangman", "--plain", input="o\nt\ne\nr\n")
    assert "You win!" in done.stdout
    assert "not saved" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits")
@pytest.mark.parametrize("room", [0, 40_000])
def test_on_a_full_disk_the_round_resumes_and_play_goes_on(home, room):
    import resource

    win(start(home, pack="space"))
    session = start(home, secret="otter")
    guess(session, "t")
    session.close()
    done = run(
        *("hangman", "--plain"),
        input="z\nx\nq\no\ne\nr\n",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert "You win! The secret phrase was: otter" in done.stdout
    assert done.stderr.count("nothing is saved") == 1
    assert sql(home, "PRAGMA integrity_check") == [("ok",)]
    with closing(Store(home)) as store:
        assert len(store.results()) == 1
