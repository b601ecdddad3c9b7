import json
import os
import shutil
import sqlite3
import string
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from hangman_textual.core import STARS
from hangman_textual.storage.store import Store
from tests.support.commands import BIN, run
from tests.support.games import guess, lose, start, win, write_list

ALPHABET = "\n".join(string.ascii_lowercase)


def sql(home, statement):
    with closing(sqlite3.connect(home / "hangman.db", isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


@pytest.fixture
def used_home(home):
    """One round won, and `otter` in play."""
    session = start(home, pack="space")
    win(session)
    session.dealer.store.close()
    session = start(home, secret="otter")
    guess(session, "t")
    session.dealer.store.close()
    return home


def test_a_version_1_store_opens_whole(home):
    shutil.copytree(Path(__file__).with_name("fixtures") / "version-1", home)
    session = start(home)
    store = session.dealer.store
    assert (session.game.secret, session.game.rules, session.game.lives_left) == ("ratón", STARS, 5)
    assert (session.view.board.masked, session.view.clue) == ("*a***", "mouse")
    assert "ñ" in session.view.board.alphabet.letters
    assert store.settings() == {"art": "snowman", "theme": "light", "pack": "campo"}
    assert store.drawn("campo") == {"araña", "ratón", "vaca"}
    assert [(r.secret, r.outcome, r.misses, r.day) for r in store.results()] == [
        ("meadow", "won", 0, "2027-03-14"),
        ("vaca", "lost", 7, None),
    ]
    assert session.dealer.shelf.chosen.entries[0] == ("araña", "spider")
    session.switch_mode("duel")
    assert (session.view.board.masked, session.view.status) == (
        "b_____",
        "Player 1: 0 · Player 2: 1",
    )
    assert store.take_warnings() == []


def test_a_round_that_has_counted_is_never_rewritten(home):
    session = start(home, pack="space")
    unfinished = session.round
    lose(session)
    session.dealer.store.save(unfinished)
    assert [result.outcome for result in session.dealer.store.results()] == ["lost"]


def test_text_is_never_sql(home):
    store, text = Store(home), "'); DROP TABLE settings; --"
    store.keep_setting(text, text)
    assert (store.settings(), store.take_warnings()) == ({text: text}, [])


def copies(count, *arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [BIN / "hangman", "--plain", *arguments]
    return [subprocess.Popen(command, text=True, **pipes) for _ in range(count)]


@pytest.mark.parametrize("from_a_list", [True, False])
def test_sixteen_copies_lose_nothing_and_count_nothing_twice(tmp_path, from_a_list):
    words = write_list(tmp_path, "\n".join(f"word{letter}" for letter in "abcdefghijklmnop"))
    running = copies(16, *(["--words", words] if from_a_list else []))
    for copy in running:
        assert copy.stdout.readline()
    outputs = [copy.communicate(ALPHABET, timeout=60) for copy in running]
    assert {errors for _, errors in outputs} == {""}
    assert len({output.split("was: ")[1] for output, _ in outputs}) == 16
    assert json.loads(run("hangman", "stats", "--json").stdout)["played"] == 16


def test_only_one_copy_plays_the_daily_word():
    (first,) = copies(1, "--mode", "daily")
    first.stdout.readline()
    assert "another window" in run("hangman", "--plain", "--mode", "daily").stdout
    first.communicate(ALPHABET)
    assert json.loads(run("hangman", "stats", "--json").stdout)["played"] == 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 100,
        lambda data: data[:5000],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
        lambda data: data.replace(b'[["letter", "t"]]', b'[["letter", "t"}}'),
        lambda data: data.replace(b"otter", b"\xff\xfe\xfd\xfc\xfb"),
        lambda data: data.replace(b"settings", b"sittings"),
    ],
    ids=["header", "cut off", "pages", "moves", "text", "table"],
)
def test_a_damaged_store_is_set_aside_intact_and_play_goes_on(used_home, damage):
    path = used_home / "hangman.db"
    path.write_bytes(damaged := damage(path.read_bytes()))
    (used_home / "hangman-damaged-1.db").write_text("an earlier one")
    session = start(used_home)
    (warning,) = session.take_warnings()
    assert "hangman-damaged-2.db" in warning
    assert (used_home / "hangman-damaged-2.db").read_bytes() == damaged
    win(session)
    assert len(Store(used_home).results()) == 1


def test_sixteen_copies_set_a_damaged_store_aside_once(home):
    home.mkdir()
    (home / "hangman.db").write_text("not a database" * 100)
    for copy in copies(16):
        copy.communicate(ALPHABET, timeout=60)
    assert [path.name for path in home.glob("*damaged*")] == ["hangman-damaged-1.db"]
    assert len(Store(home).results()) == 16


def test_a_newer_store_is_left_untouched(used_home):
    sql(used_home, "PRAGMA user_version = 99")
    before = {path: path.read_bytes() for path in used_home.iterdir()}
    session = start(used_home)
    win(session)
    assert "newer" in session.take_warnings()[0]
    assert {path: path.read_bytes() for path in used_home.iterdir()} == before


def test_a_folder_that_cannot_be_made_gives_one_warning(tmp_path):
    (tmp_path / "file").touch()
    session = start(tmp_path / "file" / "home")
    win(session)
    (warning,) = session.take_warnings()
    assert "nothing is saved" in warning
    assert len(session.dealer.store.results()) == 1


def test_a_read_only_store_is_resumed_and_left_as_it_is(used_home, monkeypatch):
    before = {path: path.read_bytes() for path in used_home.iterdir()}
    # The tests may run as root, whom no permission stops.
    access = os.access
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK and access(path, mode))
    session = start(used_home)
    assert session.game.tried == "t"
    win(session)
    assert "read-only" in session.take_warnings()[0]
    assert {path: path.read_bytes() for path in used_home.iterdir()} == before


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits")
@pytest.mark.parametrize("room", [0, 40_000])
def test_on_a_full_disk_the_round_resumes_and_play_goes_on(used_home, room):
    import resource

    done = run(
        *("hangman", "--plain"),
        input="z\nx\nq\no\ne\nr\n",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert "You win! The secret phrase was: otter" in done.stdout
    assert done.stderr.count("nothing is saved") == 1
    assert sql(used_home, "PRAGMA integrity_check") == [("ok",)]
    assert len(Store(used_home).results()) == 1
