"""Data folders that releases wrote. The JSON files in them are what those releases showed."""

import json
import unicodedata
from contextlib import closing
from datetime import UTC, date, datetime

import pytest

from hangman_textual.core import Move
from hangman_textual.learning.schedule import Schedule
from hangman_textual.storage import changes
from hangman_textual.storage.store import Store
from hangman_textual.teaching.report import report_of
from tests.storage.saved import all_at_once, copy_fixture, ids, sql
from tests.support.games import start

DAILY, VACA, DUEL = 740054, 1007244489515789261, 747811855246851601


@pytest.fixture
def store(home):
    """It opens the file only when first asked for something."""
    copy_fixture("version-1", home)
    with closing(Store(home)) as store:
        yield store


def test_what_1_0_kept_in_columns_becomes_state_and_results(store):
    daily, vaca = store.results()
    assert (daily.state, daily.score, daily.version) == ({"day": "2027-03-14"}, 60, 1)
    assert (vaca.lives, vaca.misses, vaca.rating, vaca.score) == (7, 7, "again", 0)
    assert vaca.saved_at == datetime(2026, 12, 25, 7, 17, 46, tzinfo=UTC)
    mouse, duel = store.open_rounds()
    assert (mouse.counts, mouse.clue, mouse.state, mouse.choices) == (True, "mouse", {}, {})
    assert (duel.counts, duel.state) == (False, {"points": [0, 1], "setter": 1})
    assert store.settings() == {"art": "snowman", "theme": "light", "pack": "campo"}
    assert store.dealt("campo") == {"araña", "ratón", "vaca"}
    store.save(mouse._replace(game=mouse.game.play(Move("give_up"))))
    assert [result.version for result in store.results()] == [1, 1, 3]
    assert store.take_warnings() == []


def test_every_round_replays_as_it_was_played(home):
    copy_fixture("version-1-every-mode", home)
    boards = json.loads((home / "boards.json").read_text("utf-8"))
    with closing(Store(home)) as store:
        for id_, *board in boards:
            round_ = store.round(id_)
            game = round_.game
            masked = unicodedata.normalize("NFC", game.board.masked)
            assert [round_.mode, masked, game.outcome, game.missed, game.lives_lost] == board
        street = next(r.game for r in store.open_rounds() if r.source == "strassen")
        assert street.moves[-1] == Move("inexact", "STRASSE")
        assert store.take_warnings() == []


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
    ],
)
def test_a_bad_value_that_a_round_can_do_without_costs_nothing(home, store, damage):
    sql(home, f"UPDATE rounds SET {damage} WHERE id = {DAILY}")
    daily, _ = store.results()
    assert (daily.outcome, daily.misses, daily.state) == ("won", 0, {"day": "2027-03-14"})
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
        "setup = replace(setup, '7}', '77}')",
        "setup = replace(setup, 'asdf', 'a3df')",
    ],
)
def test_any_other_costs_its_own_round_and_is_told_once(home, store, damage):
    sql(home, f"UPDATE rounds SET {damage} WHERE id = {VACA}")
    assert (ids(store.results()), len(store.open_rounds())) == ([DAILY], 2)
    assert len(store.take_warnings()) == 1
    store.close()
    assert (ids(store.results()), store.take_warnings()) == ([DAILY], [])
    ((kept,),) = sql(home, "SELECT * FROM unreadable_rounds")
    assert str(VACA) in kept


def test_a_duel_with_an_impossible_score_is_left_out(home, store):
    sql(home, """UPDATE rounds SET setup = replace(setup, '"setter": 1', '"setter": 3')""")
    assert (store.round(DUEL), len(store.open_rounds())) == (None, 1)


def test_an_interrupted_migration_changes_nothing(home, store, monkeypatch):
    def interrupted(connection, row):
        raise KeyboardInterrupt

    everything = "SELECT * FROM rounds, settings, sqlite_master, pragma_user_version"
    before = sql(home, everything)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(changes, "save_round", interrupted)
        store.results()
    assert sql(home, everything) == before
    assert ids(store.results()) == [DAILY, VACA]


def test_copies_that_start_at_once_migrate_once(home, store):
    play = "s = Store(home); s.save(won(n)); s.close(); print(s.take_warnings())"
    assert set(all_at_once(home, 8, play)) == {"[]\n"}
    assert sorted(ids(store.results())) == [*range(8), DAILY, VACA]


def test_a_copy_of_1_0_that_is_still_running_goes_on_saving(home, store):
    sql(home, f"CREATE TABLE its_next_save AS SELECT * FROM rounds WHERE id = {VACA}")
    sql(home, f"DELETE FROM rounds WHERE id = {VACA}")
    assert ids(store.results()) == [DAILY]
    sql(home, "REPLACE INTO rounds SELECT * FROM its_next_save; INSERT INTO drawn VALUES (1, 2)")
    store.close()
    assert (ids(store.results()), store.take_warnings()) == ([DAILY, VACA], [])


@pytest.mark.parametrize("fixture", ["version-2-two-weeks", "version-3"])
def test_scores_ratings_and_lesson_numbers_are_as_the_release_showed_them(home, fixture):
    copy_fixture(fixture, home)
    expected = json.loads((home / "expected.json").read_text("utf-8"))
    today = date.fromisoformat(expected["today"])
    session = start(home, today=today, secret="otter")
    store, shown = session.dealer.store, session.statistics()
    figures = [shown.played, shown.won, shown.score, list(shown.streaks), list(shown.by_misses)]
    assert figures == expected["figures"]
    words = Schedule().update(store.results(), today).words.values()
    gaps = {word.key.spelling: [word.gap, word.days_until_due(today)] for word in words}
    assert gaps == expected["practice"]
    reports = [report_of(store, lesson.match.id) for lesson in store.lessons()]
    lessons = [[r.number, r.when, [[p.name, p.score] for p in r.players]] for r in reports]
    assert (lessons, session.take_warnings()) == (expected["lessons"], [])
