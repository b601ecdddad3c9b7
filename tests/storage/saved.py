"""Rounds, matches and data folders for the tests of the store."""

import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from hangman_textual.core import Game
from hangman_textual.storage.records import Match, Round

FIXTURES = Path(__file__).with_name("fixtures")
OLD_FOLDERS = ("version-1", "version-2", "version-3", "upgraded-twice")
VERSION_1_RESULTS = 31
NOON = datetime(2027, 3, 14, 12, tzinfo=UTC)


def a_round(id_, keys="", secret="otter", **fields):
    game = Game(secret)
    for key in keys:
        game = game.guess(key)
    return Round(id_, "normal", game, "Animals", "animals", counts=True)._replace(**fields)


def won(id_, **fields):
    return a_round(id_, "oter", **fields)


def a_match(id_, **fields):
    return Match(id_, "lesson", NOON)._replace(**fields)


def ids(records):
    return [record.id for record in records]


def copy_fixture(name, home):
    expected = shutil.ignore_patterns("shown-by-*")
    shutil.copytree(FIXTURES / name, home, ignore=expected, copy_function=shutil.copyfile)


def sql(home, script):
    """The rows of the script's last statement."""
    with closing(sqlite3.connect(home / "hangman.db", isolation_level=None)) as connection:
        return [connection.execute(statement).fetchall() for statement in script.split(";")][-1]


def files(home):
    return {path.name: path.read_bytes() for path in home.glob("*.db*") if "-shm" not in path.name}


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def program(home, code, *arguments):
    """Another process, in which `home`, `Store` and this module's names are defined."""
    imports = (
        "from tests.storage.saved import *\n"
        "from hangman_textual.storage.store import Store\n"
        "sys.stdout.reconfigure(line_buffering=True)\n"
        "home = Path(sys.argv[1])\n"
    )
    root = str(Path(__file__).parents[2])
    command = [sys.executable, "-c", f"import sys; sys.path.append({root!r})\n{imports}{code}"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*command, home, *map(str, arguments)], text=True, **pipes)


def finish(process):
    output, errors = process.communicate(timeout=120)
    assert (process.returncode, errors) == (0, ""), errors
    return output


def all_at_once(home, count, code):
    """The output of each of `count` processes, which are numbered in `n`."""
    wait = "n = int(sys.argv[2]); print(); input()\n"
    running = [program(home, wait + code, n) for n in range(count)]
    for process in running:
        process.stdout.readline()
    for process in running:
        print(file=process.stdin, flush=True)
    return list(map(finish, running))


@contextmanager
def locked_by_another_program(home, script="BEGIN IMMEDIATE"):
    other = program(
        home,
        "db = sqlite3.connect(home / 'hangman.db', isolation_level=None)\n"
        "for statement in sys.argv[2].split(';'): db.execute(statement).fetchall()\n"
        "print(); sys.stdin.read(); db.close()",
        script,
    )
    assert other.stdout.readline()
    try:
        yield
    finally:
        finish(other)
