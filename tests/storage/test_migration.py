"""A migration happens once, wholly or not at all, and damage costs it as little as it can."""

from contextlib import closing

import pytest

from hangman_textual.core import Move
from hangman_textual.storage import changes
from hangman_textual.storage.store import Store
from tests.storage.saved import VERSION_1_RESULTS, all_at_once, copy_fixture, ids, sql

A_DAILY = "day = '2027-03-13'"
A_LOST_ROUND = "secret = 'vaca' AND outcome = 'lost'"


@pytest.fixture
def store(home):
    """It opens the file only when first asked for something."""
    copy_fixture("version-1", home)
    with closing(Store(home)) as store:
        yield store


def test_an_answer_that_was_wrong_in_1_0_stays_wrong(store):
    street = next(result for result in store.results() if result.secret == "Straße")
    assert store.round(street.id).game.moves[0] == Move("inexact", "STRASSE")


def test_the_words_that_were_dealt_stay_dealt(home, store):
    before = {word for (word,) in sql(home, "SELECT word FROM drawn WHERE source = 'campo'")}
    assert store.dealt("campo") == before != set()


@pytest.mark.parametrize(
    "damage",
    [
        "day = '2p26-12-23'",
        "saved_at = '2p26'",
        "saved_at = '0001-01-01'",
        "title = CAST(x'47ff' AS TEXT)",
        "clue = 'a' || char(27) || '[2J'",
        "outcome = 'wnn'",
        "misses = 'x'",
        "hint = x'ff'",
        "position = 'x'",
    ],
)
def test_a_bad_value_that_a_round_can_do_without_costs_nothing(home, store, damage):
    ((id_,),) = sql(home, f"UPDATE rounds SET {damage} WHERE {A_DAILY} RETURNING id")
    daily = next(result for result in store.results() if result.id == id_)
    assert (daily.outcome, daily.misses, daily.state["day"]) == ("won", 0, "2027-03-13")
    assert daily.saved_at.year == 2026
    assert (daily.title + daily.clue).isprintable()
    assert store.take_warnings() == []


@pytest.mark.parametrize(
    "damage",
    [
        "secret = CAST(x'76ff' AS TEXT)",
        "secret = 'baca'",
        "secret = ''",
        "mode = 'nosmal'",
        "language = 'e3'",
        "moves = '[[\"letter\"'",
        "moves = '[[\"letter\", 7]]'",
        "moves = replace(moves, 'letter', 'lettes')",
        "moves = printf('%.9999c', '[')",
        "setup = 'null'",
        "setup = replace(setup, '6}', '66}')",
        "setup = replace(setup, 'asdf', 'a3df')",
    ],
)
def test_any_other_costs_its_own_round_and_is_told_once(home, store, damage):
    ((id_,),) = sql(home, f"UPDATE rounds SET {damage} WHERE {A_LOST_ROUND} RETURNING id")
    assert (len(store.results()), store.round(id_)) == (VERSION_1_RESULTS - 1, None)
    assert len(store.take_warnings()) == 1
    store.close()
    assert (len(store.results()), store.take_warnings()) == (VERSION_1_RESULTS - 1, [])
    ((kept,),) = sql(home, "SELECT * FROM unreadable_rounds")
    assert str(id_) in kept


def test_a_duel_with_an_impossible_score_is_left_out(home, store):
    sql(home, """UPDATE rounds SET setup = replace(setup, '"setter": 1', '"setter": 3')""")
    assert (store.matches("duel"), len(store.results())) == ([], VERSION_1_RESULTS)


def test_an_interrupted_migration_changes_nothing(home, store, monkeypatch):
    def interrupted(connection, row):
        raise KeyboardInterrupt

    everything = "SELECT * FROM rounds, settings, sqlite_master, pragma_user_version"
    before = sql(home, everything)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(changes, "save_round", interrupted)
        store.results()
    assert sql(home, everything) == before
    assert len(store.results()) == VERSION_1_RESULTS


def test_copies_that_start_at_once_migrate_once(home, store):
    play = "s = Store(home); s.save(won(n)); s.close(); print(s.take_warnings())"
    assert set(all_at_once(home, 8, play)) == {"[]\n"}
    assert sorted(ids(store.results()[VERSION_1_RESULTS:])) == list(range(8))
