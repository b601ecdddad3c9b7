"""What is saved comes back."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime

import pytest

from hangman_textual.core import STARS, Game, Move
from hangman_textual.core.languages import LANGUAGES
from hangman_textual.storage import changes
from hangman_textual.storage.records import Listing, Meaning, Result, Round, ShortResult
from hangman_textual.storage.store import Store
from tests.storage.saved import NOON, a_match, a_round, eventually, files, ids, sql, won


@pytest.fixture(params=["on disk", "in memory"])
def store(request, home):
    with closing(Store(home if request.param == "on disk" else None, lambda: NOON)) as store:
        yield store
        assert store.take_warnings() == []
        assert store.is_saving == (request.param == "on disk")


def test_a_round_comes_back_with_every_field(store):
    moves = (Move("letter", "ñ"), Move("inexact", "arana \udcff"), Move("clue"))
    game = Game("araña", STARS, LANGUAGES["es"].alphabet, moves)
    state, choices = {"a": [1, None, {"б": 2.5}]}, {"lang": "es"}
    round_ = Round(2**62, "run", game, "T", "s", "spider", "f.", "Bugs", True, 7, state, choices)
    listing = Listing(
        5, (Meaning("araña", "chandelier"),), {"language": "es"}, ("la arácnida",), ("tarántula",)
    )
    round_ = round_._replace(listing=listing, is_scored=False, rating="met")
    store.save(round_)
    assert [store.round(2**62), store.latest_round(), *store.open_rounds()] == [round_] * 3
    assert store.round(1) is None


def test_a_result_sums_up_the_moves(store):
    round_ = a_round(1, "zt", clue="Swims", state={"day": "x"}, match=4)
    store.save(round_)
    game = round_.game.play(Move("phrase", "tiger")).play(Move("phrase", "otter"))
    store.save(round_._replace(game=game))
    names = (1, "normal", "Animals", "animals", "otter", "en")
    figures = {"lives": 6, "misses": 2, "score": 55, "clue": "Swims", "match": 4}
    assert store.results() == [Result(*names, "won", "again", NOON, **figures, state={"day": "x"})]
    assert store.outcomes() == [ShortResult("normal", True, 55, "Animals", is_in_match=True)]
    assert store.open_rounds() == []


def applied(store):
    """The ids of the results that the cards have not had yet."""
    results = []
    store.apply_results_to_cards(lambda result, _: results.append(result))
    return ids(results)


def test_results_are_in_the_order_finished_and_can_be_narrowed(store):
    store.save(a_round(9))
    store.save(a_round(5, "abcdfg", mode="daily"))
    store.save(won(3, counts=False))
    store.save(won(2, counts=False, source=""))
    store.save(won(9))
    assert ids(store.results()) == [5, 9]
    assert store.outcomes() == [
        ShortResult("daily", False, 0, "Animals"),
        ShortResult("normal", True, 60, "Animals"),
    ]
    assert ids(store.results("daily")) == [5]
    assert ids(store.latest_results(1)) == [9]
    assert applied(store) == [5, 3, 9]
    assert applied(store) == []


def test_a_class_gives_practice_one_hard_round_for_each_word(store):
    for pupil in (20, 21, 22):
        match = a_match(pupil, parent=10)
        store.save(a_round(pupil * 10, "abcdfg", match=pupil, counts=False), match)
        store.save(a_round(pupil * 10 + 1, "weir", "weir", match=pupil, counts=False), match)
    assert ids(store.missed_in_lessons()) == [220]
    assert applied(store) == []


def test_a_record_is_stored_by_name_without_its_defaults(home):
    with closing(Store(home)) as store:
        store.save(a_round(1, "o"))
    ((record,),) = sql(home, "SELECT substr(record, 9) FROM saved_rounds")
    fields = json.loads(record)
    assert (fields["title"], fields["game"]["moves"]) == (
        "Animals",
        [{"kind": "letter", "value": "o"}],
    )
    assert "clue" not in fields


def test_a_lesson_keeps_its_number_and_no_number_is_used_twice(store):
    def numbers():
        return [(each.number, each.match.id, each.words, each.pupils) for each in store.lessons()]

    store.save(a_round(1, "o", match=10, counts=False), a_match(10))
    store.save(won(2, match=20, counts=False), a_match(20))
    store.save_match(a_match(30, mode="class"))
    store.save_match(a_match(31, parent=30))
    assert numbers() == [(1, 20, 1, 0), (2, 30, 0, 1)]
    store.delete_match(30)
    store.save(won(1, match=10, counts=False), a_match(10))
    store.delete_match(20)
    assert numbers() == [(3, 10, 1, 0)]


def test_a_clock_without_a_zone_is_taken_as_local():
    store = Store(None, lambda: datetime(2027, 3, 14, 12))
    store.save(won(1))
    assert store.results()[0].saved_at == datetime(2027, 3, 14, 12).astimezone()


def test_only_a_round_that_has_counted_is_never_rewritten(store):
    for round_ in (won(1), won(2, counts=False), a_round(1, "o"), a_round(2, "o", counts=False)):
        store.save(round_)
    store.discard(won(1))
    assert (ids(store.results()), ids(store.open_rounds())) == ([1], [2])
    store.save(won(1, rating="dropped"), overrules=True)
    assert [result.rating for result in store.results()] == ["dropped"]


def test_the_open_round_that_was_saved_last_comes_first(store):
    for round_ in (a_round(1), a_round(2), a_round(3), a_round(1, "o")):
        store.save(round_)
    store.discard(a_round(2))
    assert ids(store.open_rounds()) == [1, 3]


def test_a_match_has_its_rounds_in_the_order_dealt(store):
    match = a_match(7, state={"teams": ["Red"]}, choices={"lives": 3})
    rounds = (won(5, match=7, counts=False), a_round(2, match=7))
    for round_ in (*rounds, rounds[0]):
        store.save(round_, match)
    store.save_match(a_match(3, mode="run"))
    assert store.match(7) == match._replace(rounds=rounds)
    store.save_match(match._replace(ended=True))
    assert ids(store.matches("run", "lesson")) == [7, 3]
    assert ids(store.matches("run", "lesson", open_only=True)) == [3]


def test_a_pupils_rounds_are_not_the_players_own(store):
    store.save(a_round(1))
    store.save(a_round(2, match=20), a_match(20, parent=10))
    store.save(a_round(3, match=30))
    store.save_match(a_match(30, parent=10))
    assert ids([store.latest_round(), *store.open_rounds()]) == [1, 1]
    assert ids(store.matches_within(10)) == [20, 30]


def test_a_round_and_its_match_are_saved_together_or_not_at_all(home, monkeypatch):
    def interrupted(connection, row):
        raise KeyboardInterrupt

    with closing(Store(home)) as store:
        monkeypatch.setattr(changes, "save_round", interrupted)
        with pytest.raises(KeyboardInterrupt):
            store.save(a_round(1, match=7), a_match(7))
        assert store.match(7) is None


def test_dealt_words_and_settings(store):
    assert [store.mark_dealt("a", word) for word in ("x", "y", "x")] == [True, True, False]
    store.mark_dealt("b\udcff", "x")
    store.put_back("a", iter(["x"]))
    assert (store.dealt("a"), store.dealt("b\udcff")) == ({"y"}, {"x"})
    text = "'); DROP TABLE settings; --"
    store.keep_setting(text, "old")
    store.keep_setting(text, text)
    assert store.settings() == {text: text}


def test_threads_share_a_store(store):
    def play(n):
        store.save(won(n))
        return store.round(n) == won(n)

    with ThreadPoolExecutor(8) as threads:
        assert all(threads.map(play, range(200)))
    assert len(store.results()) == 200


def a_class(store):
    store.save(won(1))
    store.save_match(a_match(10))
    for turn in range(6):
        for pupil in range(100, 140):
            state = {"name": f"Zebedee{pupil}", "padding": "x" * (pupil * turn % 300)}
            round_ = won(pupil * 10 + turn, match=pupil, counts=False, state=state)
            store.save(round_, a_match(pupil, parent=10, state=state))


def has(home, text):
    return any(text.encode() in data for data in files(home).values())


def test_a_deleted_pupil_or_class_leaves_no_name_in_the_files(home):
    with closing(Store(home)) as store, closing(Store(home)) as pupil:
        a_class(store)
        playing = pupil.match(117)
        assert has(home, "Zebedee117")
        store.delete_match(117)
        pupil.save(playing.rounds[0], playing)
        assert not has(home, "Zebedee117")
        assert len(store.matches_within(10)) == 39
        store.delete_match(10)
        pupil.save_match(a_match(150, parent=10, state={"name": "Zebedee150"}))
        assert not has(home, "Zebedee")
        assert (store.missed_in_lessons(), ids(store.results())) == ([], [1])


def test_names_that_another_program_is_reading_go_once_it_has_finished(home, monkeypatch):
    monkeypatch.setattr("hangman_textual.storage.database.FAULT_RETRY_SECONDS", 0.02)
    home.mkdir()
    with closing(Store(home)) as store, closing(sqlite3.connect(home / "hangman.db")) as other:
        a_class(store)
        other.executescript("BEGIN; SELECT * FROM matches")
        store.delete_match(10)
        assert has(home, "Zebedee")
        other.rollback()
        eventually(lambda: not has(home, "Zebedee"))


def test_removing_a_pupil_rewrites_the_file_only_on_closing(home):
    store = Store(home)
    store.save_match(a_match(1, mode="class"))
    store.save_match(a_match(2, mode="pupil", parent=1, state={"name": "Sam" * 9000}))
    store.delete_match(2)
    assert sql(home, "PRAGMA freelist_count") != [(0,)]
    store.close()
    assert sql(home, "PRAGMA freelist_count") == [(0,)]
