"""Data folders that older releases made open whole. fixtures/README.md describes them."""

import json
import unicodedata
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from hangman_textual.cli.command import run as hangman
from hangman_textual.core import score
from hangman_textual.learning.deck import Deck
from hangman_textual.learning.schedule import days_until_due
from hangman_textual.play.commands import SwitchMode
from hangman_textual.storage.store import Store
from tests.storage.saved import FIXTURES, OLD_FOLDERS, copy_fixture, sql
from tests.support.games import TODAY, start, win

# Release 1.0 counted evil rounds in these, and did not count giving up as missing every life.
REDEFINED_AFTER_1_0 = ("mean_misses", "rounds_by_misses", "recent")


@pytest.fixture(params=OLD_FOLDERS)
def folder(request, home):
    copy_fixture(request.param, home)
    return request.param


@pytest.fixture
def shown(folder):
    """What each release showed for the folder, by release. They all have "1.2"."""
    paths = (FIXTURES / folder).glob("shown-by-*.json")
    return {p.stem.removeprefix("shown-by-"): json.loads(p.read_text("utf-8")) for p in paths}


@pytest.fixture
def output_of(capsys, monkeypatch):
    now = datetime(TODAY.year, TODAY.month, TODAY.day, 15, 20, tzinfo=UTC)
    monkeypatch.setattr("hangman_textual.cli.stats.local_time", lambda: now)

    def output_of(*arguments):
        assert hangman(list(map(str, arguments))) == 0
        printed = capsys.readouterr()
        assert printed.err == ""
        return printed.out

    return output_of


def with_keys_of(then, now):
    """`now` without the keys, at any depth, that have been added since `then`."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: with_keys_of(then[key], now[key]) for key in then if key in now}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(with_keys_of, then, now))
    return now


def test_the_statistics_are_as_they_were(shown, output_of):
    now = json.loads(output_of("stats", "--json"))
    for key in REDEFINED_AFTER_1_0 if "1.0" in shown else ():
        del shown["1.0"]["stats"][key]
    for release in shown.values():
        assert with_keys_of(release["stats"], now) == release["stats"]


def test_lessons_keep_their_numbers_figures_and_winners(shown, output_of):
    numbers = [lesson["number"] for lesson in json.loads(output_of("report", "--list", "--json"))]
    now = [json.loads(output_of("report", number, "--json")) for number in numbers]
    for release in shown.values():
        # Words that were about as hard may change places.
        for report in now + release["reports"]:
            report["words"].sort(key=lambda word: word["word"])
        assert with_keys_of(release["reports"], now) == release["reports"]
        for number, rows in release["csv"].items():
            rows_now = output_of("report", number, "--csv").removeprefix("\ufeff").splitlines()
            pairs = zip(sorted(rows), sorted(rows_now), strict=True)
            assert [new[: len(old)] for old, new in pairs] == sorted(rows)


def test_every_round_replays_as_it_was_played(home, shown):
    with closing(Store(home)) as store:
        for release in shown.values():
            for id_, board in release["rounds"].items():
                game = store.round(int(id_)).game
                masked = unicodedata.normalize("NFC", game.board.masked)
                assert [masked, game.outcome, game.missed, game.lives_lost] == board


def test_results_keep_their_outcomes_scores_and_ratings(home, shown):
    with closing(Store(home)) as store:
        results = [(str(r.id), [r.outcome, r.misses, r.score, r.rating]) for r in store.results()]
        assert results == list(shown["1.2"]["results"].items())
        assert store.settings().items() >= shown["1.2"]["settings"].items()
        assert store.take_warnings() == []


def test_each_word_is_due_when_it_was(home, shown):
    with closing(Store(home)) as store:
        deck = Deck(store, clock=lambda: datetime(*TODAY.timetuple()[:3], 15, 20, tzinfo=UTC))
        cards = [card for card in deck.cards if card.schedule.status == "learning"]
    days = {card.word.lower(): days_until_due(card.schedule, TODAY) for card in cards}
    assert days == shown["1.2"]["days_until_due"]


def test_whatever_was_waiting_goes_on(home, shown):
    del shown["1.2"]["waiting"]["daily"]
    session = start(home)
    for mode, (secret, tried, lives, source, scoreboard) in shown["1.2"]["waiting"].items():
        if mode != "at the start":
            session.do(SwitchMode(mode))
        session.think()
        game = session.game
        assert (game.secret, game.tried, game.lives_left) == (secret, tried, lives), mode
        assert [[each.name, each.score] for each in session.view.scoreboard] == scoreboard
        if mode in ("at the start", "run"):
            assert session.lists.source == source
    # The file that the waiting lesson came from is not in the folder.
    assert [told for told in session.take_warnings() if "Rivers.tsv" not in told] == []


def test_a_waiting_daily_word_goes_on_as_an_ordinary_round(home, shown):
    secret, tried, lives, *_ = shown["1.2"]["waiting"]["daily"]
    session = start(home)
    for _ in range(3):
        session.do(SwitchMode("normal"))
        if session.game.secret != secret:
            win(session)
    assert (session.game.secret, session.game.tried, session.game.lives_left) == (
        secret,
        tried,
        lives,
    )
    win(session)
    assert session.statistics().daily.current == shown["1.2"]["stats"]["daily_streak"]


def test_the_daily_five_carries_on_the_streak_of_the_daily_word(home, shown):
    win(session := start(home, mode="daily"))
    figures = session.statistics()
    assert figures.daily.current == shown["1.2"]["stats"]["daily_streak"] + 1
    assert figures.days[TODAY - timedelta(1)].kept_streak


def test_a_waiting_run_goes_on_with_its_words_multiplied(home):
    copy_fixture("version-3", home)
    session = start(home, mode="run")
    first, second = (score(game).points for game in session.mode.match.games)
    assert session.view.points.total == first + 2 * second
    assert session.view.header.status == "Word 3 · points ×3 · best 835"


def test_a_corrupt_folder_of_any_version_is_rescued_and_migrated(home, shown):
    path = home / "hangman.db"
    path.write_bytes(b"\xff" * 100 + path.read_bytes()[100:])
    with closing(Store(home)) as store:
        assert [str(result.id) for result in store.results()] == list(shown["1.2"]["results"])
        numbers = [lesson.number for lesson in store.lessons()]
        assert numbers == [report["number"] for report in shown["1.2"]["reports"]]


@pytest.mark.parametrize("version", [0, 1, 2, 3])
def test_a_damaged_version_number_costs_nothing(home, shown, version):
    sql(home, f"PRAGMA user_version = {version}")
    with closing(Store(home)) as store:
        assert len(store.results()) == len(shown["1.2"]["results"])


def test_only_the_present_tables_are_left(home, folder, tmp_path):
    tables = "SELECT sql FROM sqlite_master ORDER BY 1"
    for each in (home, tmp_path / "new"):
        with closing(Store(each)) as store:
            assert store.is_saving
    assert sql(home, tables) == sql(tmp_path / "new", tables)
    assert sql(home, "PRAGMA user_version") == [(4,)]


def test_a_duel_of_release_1_0_counts_on_from_its_score(home):
    copy_fixture("version-1", home)
    session = start(home)
    session.do(SwitchMode("duel"))
    win(session)
    session = start(home, mode="duel")
    assert [player.score for player in session.view.scoreboard] == [2, 2]


def test_the_last_worksheet_of_release_1_2_is_deleted(home):
    copy_fixture("version-3", home)
    (home / "sheet.html").write_text("Ana")
    start(home)
    assert not (home / "sheet.html").exists()
