"""Damage costs as little as it can, and is told once."""

import shutil
from contextlib import closing

import pytest

from hangman_textual.storage import schema
from hangman_textual.storage.store import Store
from tests.storage.saved import a_match, a_round, all_at_once, files, ids, sql, won

ROUNDS = 200


@pytest.fixture(scope="module")
def history(tmp_path_factory):
    folder = tmp_path_factory.mktemp("history")
    with closing(Store(folder)) as store:
        for id_ in range(ROUNDS):
            store.save(won(id_, state={"tag": f"round {id_}."}))
        store.save(a_round(500, "t", match=7), a_match(7, state={"score": 10}))
        store.save(a_round(501, "o"))
        store.keep_setting("art", "snowman")
        store.keep_setting("theme", "light")
        store.mark_dealt("animals", "otter")
        store.mark_dealt("animals", "heron")
    return folder


@pytest.fixture
def store(home, history):
    """Closed, until it is first asked for something."""
    shutil.copytree(history, home, copy_function=shutil.copyfile)
    with closing(Store(home)) as store:
        yield store


def census(store):
    return {
        "outcomes": len(store.outcomes()),
        "results": len(store.results()),
        "open": len(store.open_rounds()),
        "matches": len(store.matches("lesson")),
        "settings": len(store.settings()),
        "dealt": len(store.dealt("animals")),
    }


WHOLE = {"outcomes": ROUNDS, "results": ROUNDS, "open": 2, "matches": 1, "settings": 2, "dealt": 2}


def goes_on_quietly(store):
    store.save(won(900))
    store.close()
    census(store)
    return (store.results()[-1].id, store.take_warnings(), store.is_saving) == (900, [], True)


@pytest.mark.parametrize(
    ("damage", "left"),
    [
        ("UPDATE saved_rounds SET result = replace(result, 'won', 'wan') WHERE id = 3", {}),
        ("UPDATE saved_rounds SET result = 5 WHERE id = 3", {}),
        ("UPDATE saved_rounds SET outcome = replace(outcome, '60', '61') WHERE id = 3", {}),
        ("UPDATE saved_rounds SET playing = 1 WHERE id = 3", {}),
        ("UPDATE saved_rounds SET match = 7 WHERE id = 3", {}),
        ("UPDATE saved_rounds SET playing = 1, record = '' WHERE id = 3", {}),
        (
            "UPDATE saved_rounds SET result = '', record = x'ff' WHERE id = 3",
            {"outcomes": ROUNDS - 1, "results": ROUNDS - 1},
        ),
        (
            "UPDATE saved_rounds SET record = replace(record, 'ot', 'ut') WHERE id = 501",
            {"open": 1},
        ),
        ("UPDATE matches SET record = replace(record, ':10', ':90')", {"matches": 0}),
        ("UPDATE settings SET value = x'ff' WHERE name = 'art'", {"settings": 1}),
        ("UPDATE drawn SET word = CAST(x'ff' AS TEXT) WHERE word = 'otter'", {"dealt": 1}),
    ],
)
@pytest.mark.parametrize("while_running", [False, True])
def test_a_bad_value_is_mended_in_place(home, store, damage, left, while_running):
    if while_running:
        census(store)
    sql(home, damage)
    census(store)
    assert census(store) == WHOLE | left
    assert len(store.take_warnings()) == bool(left)
    assert not list(home.glob("*damaged*"))
    assert goes_on_quietly(store)


@pytest.mark.parametrize(
    ("damage", "left"),
    [
        ("DROP TABLE settings", {"settings": 0}),
        ("DROP TABLE matches", {"matches": 0}),
        ("DROP INDEX outcomes", {}),
        ("ALTER TABLE saved_rounds RENAME TO other", {}),
        ("ALTER TABLE saved_rounds RENAME record TO other", {}),
    ],
)
@pytest.mark.parametrize("while_running", [False, True])
def test_a_file_whose_tables_were_altered_is_corrupt(home, store, damage, left, while_running):
    if while_running:
        census(store)
    sql(home, damage)
    assert census(store) == WHOLE | left
    (warning,) = store.take_warnings()
    assert "hangman-damaged-1.db" in warning
    assert goes_on_quietly(store)


def test_each_table_can_be_told_from_the_others_by_its_rows():
    """As `salvage` must. The two tables of text differ in having a rowid."""
    tables = [each for name, each in schema.TABLES.items() if name not in ("drawn", "settings")]
    assert {next(iter(columns.values())) for columns in tables} == {"INTEGER PRIMARY KEY"}
    assert len({len(columns) for columns in tables}) == len(tables)


def wipe_page_of(text):
    def wipe(data):
        start = data.index(text) // 4096 * 4096
        return data[:start] + b"\xff" * 4096 + data[start + 4096 :]

    return wipe


@pytest.mark.parametrize(
    ("damage", "least"),
    [
        (lambda data: b"not a database" * 100, 0),
        (lambda data: data[:4096] + b"\xff" * (len(data) - 4096), 0),
        (lambda data: b"\xff" * 24 + data[24:], ROUNDS),
        (lambda data: data[:47] + b"\x44" + data[48:], ROUNDS),
        (lambda data: data.replace(b"TABLE saved_rounds", b"T\xffBLE saved_rounds"), ROUNDS),
        (lambda data: data.replace(b"TABLE settings", b"TABLE sittings"), ROUNDS),
        (lambda data: data[: len(data) // 2], ROUNDS // 4),
        (wipe_page_of(b"round 100."), ROUNDS - 10),
    ],
    ids=["junk", "all pages", "header", "format", "definition", "name", "cut off", "one page"],
)
def test_a_corrupt_file_is_set_aside_intact_and_its_rows_rescued(home, store, damage, least):
    path = home / "hangman.db"
    path.write_bytes(damaged := damage(path.read_bytes()))
    (home / "hangman-damaged-1.db").write_text("an earlier one")
    found = census(store)
    assert least <= len(store.results()) <= (ROUNDS if least else 0)
    assert least < ROUNDS or found == WHOLE
    (warning,) = store.take_warnings()
    assert "hangman-damaged-2.db" in warning
    assert files(home)["hangman-damaged-2.db"] == damaged
    assert goes_on_quietly(store)


def test_sixteen_copies_set_a_corrupt_file_aside_once(home, store):
    path = home / "hangman.db"
    path.write_bytes(b"\xff" * 16 + path.read_bytes()[16:])
    play = "s = Store(home); s.save(won(1000 + n)); s.close(); print(len(s.take_warnings()))"
    assert sum(map(int, all_at_once(home, 16, play))) == 1
    assert [path.name for path in home.glob("*damaged*")] == ["hangman-damaged-1.db"]
    assert sorted(ids(store.results())) == [*range(ROUNDS), *range(1000, 1016)]


def test_a_newer_store_is_left_untouched(home, store):
    sql(home, "PRAGMA user_version = 99")
    before = files(home)
    store.save(won(900))
    assert (ids(store.results()), store.is_saving) == ([900], False)
    store.close()
    (warning,) = store.take_warnings()
    assert "newer" in warning
    assert files(home) == before
