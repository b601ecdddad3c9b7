"""Other copies, other programs, and a folder that changes under a running store."""

import os
import shutil
import sys
import time
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest

from hangman_textual.storage import database, file, locks
from hangman_textual.storage.store import Store
from tests.storage.saved import (
    VERSION_1_RESULTS,
    a_match,
    a_round,
    all_at_once,
    copy_fixture,
    eventually,
    files,
    finish,
    ids,
    locked_by_another_program,
    program,
    sql,
    won,
)

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps an open file in place")


@pytest.fixture
def store(home):
    with closing(Store(home)) as store:
        store.save(won(1))
        yield store


@pytest.fixture
def no_waiting(monkeypatch):
    """SQLite's own timeout is 0, so any waiting would be a sleep."""
    forbid_sleep(monkeypatch)


def forbid_sleep(monkeypatch):
    for module in (database, locks):
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=time.monotonic))


def on_disk(home):
    return [id_ for (id_,) in sql(home, "SELECT id FROM saved_rounds ORDER BY position")]


def can_claim(home, id_):
    return finish(program(home, f"print(Store(home).claim({id_}))")) == "True\n"


def test_a_claim_belongs_to_its_store(home, store):
    with closing(Store(home)) as other:
        assert (store.claim(1), store.claim(1), other.claim(1)) == (True, True, False)
        assert (other.claim(2), other.claim(1), store.claim(2)) == (True, False, False)
        assert (store.claim(3), other.claim(1)) == (True, True)
        store.release()
        assert other.claim(3)
    assert store.claim(3)
    store.close()
    assert [path.name for path in home.glob("*.lock")] == ["hangman.lock"]


def test_a_claim_ends_with_a_killed_copy(home, store):
    other = program(home, "s = Store(home); s.claim(5); print(); input()")
    other.stdout.readline()
    assert not store.claim(5)
    other.kill()
    other.communicate()
    eventually(lambda: store.claim(5))


@posix
def test_reading_the_files_drops_no_claim_and_loses_no_round(home, store):
    store.claim(5)
    for path in home.iterdir():
        path.read_bytes()
    assert not can_claim(home, 5)
    # Without our SQLite locks, it takes itself for the last copy and removes the log.
    finish(program(home, "s = Store(home); s.save(won(2)); s.close()"))
    store.save(won(3))
    assert finish(program(home, "print(ids(Store(home).results()))")) == "[1, 2, 3]\n"
    assert store.take_warnings() == []


def test_sixteen_copies_lose_nothing_and_never_deal_the_same_word(home):
    play = """
s = Store(home)
for turn in range(20):
    unused = range(len(s.dealt("list")), 999)
    print(next(word for word in unused if s.mark_dealt("list", str(word))))
    s.save(a_round(n * 100 + turn, "o"))
    s.save(won(n * 100 + turn))
    assert s.is_saving
s.close()
assert not s.take_warnings()
"""
    words = "".join(all_at_once(home, 16, play)).split()
    assert sorted(map(int, words)) == list(range(320))
    with closing(Store(home)) as store:
        assert len(store.results()) == 320


def test_under_another_programs_lock_play_goes_on_and_is_saved_later(home, store, no_waiting):
    with locked_by_another_program(home):
        store.save(won(2))
        assert (store.mark_dealt("a", "x"), store.mark_dealt("a", "x")) == (True, False)
        store.save(a_round(3, match=7), a_match(7))
        assert (ids(store.results()), ids(store.match(7).rounds)) == ([1, 2], [3])
        assert (store.is_saving, on_disk(home)) == (False, [1])
    eventually(lambda: on_disk(home) == [1, 2, 3])
    assert (store.is_saving, store.dealt("a")) == (True, {"x"})


@pytest.mark.parametrize(
    "lock", ["BEGIN IMMEDIATE", "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE"]
)
def test_a_locked_store_of_version_1_starts_at_once(home, lock, no_waiting):
    copy_fixture("version-1", home)
    with closing(Store(home)) as store:
        with locked_by_another_program(home, lock):
            store.save(won(2))
            assert (len(store.results()), store.is_saving) == (VERSION_1_RESULTS + 1, False)
        assert store.is_saving
    assert (on_disk(home)[-1], sql(home, "PRAGMA user_version")) == (2, [(4,)])


def test_closing_waits_for_a_lock_that_soon_ends(home, store, monkeypatch):
    with ExitStack() as lock:
        lock.enter_context(locked_by_another_program(home))
        store.save(won(2))
        ends_when_waited_for = SimpleNamespace(
            monotonic=time.monotonic, sleep=lambda _: lock.close()
        )
        monkeypatch.setattr(database, "time", ends_when_waited_for)
        store.close()
    assert (on_disk(home), store.take_warnings()) == ([1, 2], [])


def test_a_lock_that_lasts_is_told_and_so_is_what_it_cost(home, store, monkeypatch):
    monkeypatch.setattr(database, "BRIEF_LOCK_SECONDS", 0.05)
    warnings = []
    with locked_by_another_program(home):
        store.save(won(2))
        eventually(lambda: warnings.extend(store.take_warnings()) or warnings)
        store.save(won(3))
        store.close()
    told, cost = warnings + store.take_warnings()
    assert "Another program has locked" in told
    assert "not saved" in cost


def test_a_copy_that_is_stuck_in_its_turn_is_waited_for_once(home, monkeypatch):
    monkeypatch.setattr(file, "WRITE_SECONDS", 0.01)
    with closing(Store(home)) as store, closing(locks.Lock(home / "hangman.lock")) as stuck:
        store.save(won(1))
        stuck.acquire()
        store.save(won(2))
        with monkeypatch.context() as patch:
            forbid_sleep(patch)
            store.save(won(3))
        assert not store.is_saving
        stuck.release()
        eventually(lambda: on_disk(home) == [1, 2, 3])


def test_a_copy_waits_for_as_long_as_the_others_go_on_saving(home, store, monkeypatch):
    acquire, refusals = locks.Lock.acquire, iter(range(3))

    def crowded(lock, seconds=0):
        if next(refusals, None) is None:
            return acquire(lock, seconds)
        sql(home, "REPLACE INTO settings VALUES ('turn', random())")
        return False

    monkeypatch.setattr(locks.Lock, "acquire", crowded)
    store.save(won(2))
    assert on_disk(home) == [1, 2]


@posix
@pytest.mark.parametrize("delete", [shutil.rmtree, lambda home: (home / "hangman.db").unlink()])
def test_stores_whose_file_is_deleted_say_so_once_and_save_on(home, store, delete):
    other = program(
        home, "s = Store(home); s.results(); print(); input(); s.save(won(4)); s.close()"
    )
    other.stdout.readline()
    store.claim(7)
    store.save(won(2, match=7), a_match(7))
    delete(home)
    store.claim(7)
    store.save(a_round(3, match=7), a_match(7))
    print(file=other.stdin)
    finish(other)
    assert (ids(store.match(7).rounds), store.is_saving) == ([3], True)
    assert not can_claim(home, 7)
    (warning,) = store.take_warnings()
    assert "deleted" in warning
    store.close()
    assert on_disk(home) == [3, 4]


@posix
def test_a_file_that_is_moved_away_keeps_its_rounds(home, store, tmp_path):
    (home / "hangman.db").rename(tmp_path / "hangman.db")
    store.save(won(2))
    assert (on_disk(tmp_path), on_disk(home)) == ([1], [2])


@posix
def test_a_store_goes_on_in_a_backup_that_replaces_its_file(home, store, tmp_path):
    copy_fixture("version-1", tmp_path / "backup")
    (tmp_path / "backup" / "hangman.db").replace(home / "hangman.db")
    store.save(won(2))
    assert len(store.results()) == VERSION_1_RESULTS + 1
    assert on_disk(home)[-1] == 2


def test_a_store_that_another_copy_sets_aside_goes_on_saving(home, store):
    store.save(won(2))
    sql(
        home, "PRAGMA writable_schema = ON; UPDATE sqlite_master SET sql = 'x' WHERE name = 'drawn'"
    )
    told = finish(program(home, "s = Store(home); print(ids(s.results()), s.take_warnings())"))
    # Windows cannot move the file until the last copy has closed it.
    assert told.startswith("[1, 2]")
    assert ("Cannot save" if sys.platform == "win32" else "2 rounds were rescued") in told
    store.save(won(3))
    store.close()
    assert ids(store.results()) == on_disk(home) == [1, 2, 3]


def test_a_folder_that_cannot_be_made_gives_one_warning(tmp_path):
    (tmp_path / "file").touch()
    store = Store(tmp_path / "file" / "home")
    store.save(won(1))
    store.save(won(2))
    assert (store.claim(1), ids(store.results()), store.is_saving) == (True, [1, 2], False)
    store.close()
    (warning,) = store.take_warnings()
    assert "nothing is saved" in warning


def test_a_read_only_store_is_read_and_left_as_it_is_until_it_is_writable(home, store, monkeypatch):
    monkeypatch.setattr(database, "FAULT_RETRY_SECONDS", 0.02)
    store.close()
    before = files(home)
    with monkeypatch.context() as patch:
        # The tests may run as root, whom no permission stops.
        patch.setattr(os, "access", lambda path, mode: mode != os.W_OK)
        store.save(won(2))
        assert (ids(store.results()), files(home)) == ([1, 2], before)
    eventually(lambda: store.is_saving)
    (warning,) = store.take_warnings()
    assert "read-only" in warning
    assert on_disk(home) == [1, 2]


def test_the_drive_is_flushed_in_full_as_macos_needs(store):
    assert store._database.read(lambda db: db.execute("PRAGMA fullfsync").fetchone()) == (1,)
