"""The saved data is its owner's alone, and nothing else is touched."""

import os
import stat
import sys
from contextlib import closing

import pytest

from hangman_textual.cli.command import run as hangman
from hangman_textual.storage.store import Store
from tests.storage.saved import copy_fixture, won
from tests.support.games import write_list

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")


@pytest.fixture(autouse=True)
def generous_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def open_to_others(folder):
    """The names of the folder and of the things within it that another account may use."""
    paths = [folder, *folder.rglob("*")]
    return {path.name for path in paths if not path.is_symlink() and path.stat().st_mode & 0o077}


def open_store(folder):
    with closing(Store(folder)) as store:
        assert store.is_saving


def test_a_new_folder_is_private_while_a_game_runs(home):
    with closing(Store(home)) as store:
        store.claim(1)
        store.save(won(1))
        assert {"hangman.db-wal", "hangman.db-shm", "playing-1.lock"} < {
            p.name for p in home.iterdir()
        }
        assert open_to_others(home) == set()


def test_a_kept_list_is_private_before_any_game(home, tmp_path):
    assert hangman(["words", "add", str(write_list(tmp_path, "weir - A dam\nford - A way"))]) == 0
    assert list(home.glob("lists/*.txt"))
    assert open_to_others(home) == set()


@pytest.mark.parametrize("command", [["stats"], ["words", "list"]])
def test_any_command_makes_an_older_folder_private(home, command):
    copy_fixture("version-3", home)
    (home / "lists" / "checked").mkdir()
    in_lists = ("campo.bak", "readings.json", ".a.txt.removed", ".b.txt.renamed", "checked/1.json")
    for name in ("hangman-damaged-1.db", "hangman.db.bak", *(f"lists/{n}" for n in in_lists)):
        (home / name).touch()
    assert {"home", "hangman.db", "lists", "campo.txt"} < open_to_others(home)
    assert hangman(command) == 0
    assert open_to_others(home) == set()


def test_a_file_that_is_set_aside_and_its_successor_are_private(home):
    home.mkdir()
    (home / "hangman.db").write_text("not a database" * 100)
    open_store(home)
    assert (home / "hangman-damaged-1.db").exists()
    assert open_to_others(home) == set()


def test_in_a_folder_with_other_things_only_the_games_files_change(home):
    copy_fixture("version-3", home)
    (home / "photos").mkdir()
    for name in ("hangman.c", "notes.txt", "photos/hangman.db", "lists/shopping.odt"):
        (home / name).touch()
    open_store(home)
    theirs = {"home", "hangman.c", "notes.txt", "photos", "lists", "shopping.odt"}
    assert open_to_others(home) == theirs | {"hangman.db"}
    assert stat.S_IMODE((home / "hangman.db").stat().st_mode) == 0o600


def test_the_usual_folder_is_private_whatever_else_is_in_it(tmp_path):
    folder = tmp_path / "hangman-textual"
    folder.mkdir()
    (folder / "copy of hangman.db").touch()
    open_store(folder)
    assert open_to_others(folder) == {"copy of hangman.db"}


def test_a_folder_that_is_shared_by_design_stays_so(home):
    home.mkdir()
    home.chmod(0o1777)
    open_store(home)
    assert open_to_others(home) == {"home"}


@pytest.mark.parametrize(("link", "target"), [("lists", "."), ("lists/week.txt", "week.txt")])
def test_what_a_link_points_to_is_left_alone(home, tmp_path, link, target):
    shared = tmp_path / "shared"
    shared.mkdir()
    (shared / "week.txt").touch()
    (home / link).parent.mkdir(parents=True)
    (home / link).symlink_to(shared / target)
    open_store(home)
    assert (open_to_others(shared), open_to_others(home)) == ({"shared", "week.txt"}, set())


def test_a_data_folder_that_is_a_link_is_made_private_where_it_is(home, tmp_path):
    copy_fixture("version-3", tmp_path / "elsewhere")
    home.symlink_to(tmp_path / "elsewhere")
    open_store(home)
    assert open_to_others(tmp_path / "elsewhere") == set()
