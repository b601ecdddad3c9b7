"""A card keeps its progress through whatever is done to the lists between sittings."""

from contextlib import closing
from datetime import timedelta

import pytest

from hangman_textual.cli.command import run as hangman
from hangman_textual.play.commands import Action, Answer
from hangman_textual.play.players import Household
from hangman_textual.storage.store import Store
from tests.storage.saved import sql
from tests.support.games import TODAY, lose, start, write_list
from tests.support.practice import answer, forget, learn, on_day, sit

FARM = "# language: es\nvaca - cow\ncerdo - pig\noveja - sheep"
WEEKS = "# language: es\nWord,Clue,Group\n"


@pytest.fixture
def keep(home, tmp_path):
    def keep(text, name="Mine"):
        path = write_list(tmp_path, text, "kept.csv" if "," in text else "kept.txt")
        assert hangman(["words", "add", str(path), "--name", name, "--replace"]) == 0

    return keep


def known(home):
    return on_day(home, 3).statistics().practice.known


def new_words(home, **options):
    """The words that a list would still teach, with their clues."""
    session = on_day(home, 3, new=100, **options)
    return [(word.lower(), clue) for word, clue in sit(session) if word.isupper()]


def test_a_card_stays_while_any_list_has_it(home, keep):
    keep(FARM)
    learn(home, pack="Mine")
    keep(FARM.replace("\noveja - sheep", ""), "Other")
    assert hangman(["words", "remove", "Mine"]) == 0
    figures = on_day(home, 3).statistics().practice
    assert (figures.known, figures.lists) == (2, (("Other", 2, 2),))
    assert sit(on_day(home, 13)) == [("vaca", "cow"), ("cerdo", "pig")]
    assert hangman(["words", "remove", "Other"]) == 0
    assert sit(on_day(home, 300)) == []
    keep(FARM, "Third")
    assert known(home) == 3


def test_a_renamed_list_keeps_its_cards_and_still_governs_them(home, keep):
    keep(FARM)
    learn(home, pack="Mine")
    assert hangman(["words", "rename", "Mine", "Farm"]) == 0
    assert on_day(home, 3).statistics().practice.lists == (("Farm", 3, 3),)
    keep("# language: es\nvaca - a cow", "Farm")
    assert sit(on_day(home, 13)) == [("vaca", "a cow")]


def test_a_kept_list_keeps_its_language_when_english_terms_join_it(home, keep):
    terms = "piano - soft\nforte - loud\nlargo - slow\ntempo - speed"
    keep(terms)
    learn(home, pack="Mine")
    english = [
        "sharp",
        "flat",
        "bar",
        "stave",
        "crotchet",
        "quaver",
        "rhythm",
        "chord",
        "key",
        "clef",
        "bridge",
        "whole",
    ]
    keep(terms + "".join(f"\n{word} - term {n}" for n, word in enumerate(english)))
    assert known(home) == 4
    assert [word for word, _ in new_words(home, pack="Mine")] == english


def test_cards_follow_a_list_whose_language_is_corrected(home, keep):
    keep("# language: es\npiano - soft\nforte - loud")
    learn(home, pack="Mine")
    keep("# language: it\npiano - soft\nforte - loud")
    assert (known(home), new_words(home, pack="Mine")) == (2, [])


@pytest.mark.parametrize(
    ("rows", "new"),
    [
        ("vela,candle,Week 1\nvela,sail,Week 2", ["candle"]),
        ("vela,candle,Autumn\nvela,sail,Winter", ["candle"]),
        ("vela,candle,Week 2\nvela,sail,Week 3", ["candle"]),
        ("vela,a candle,Autumn\nvela,a sail of a boat,Winter", ["a candle"]),
        ("vela,candle,Week 1\nvela,canvas on a mast,Week 2", ["candle"]),
        ("vela,canvas on a mast,Winter", []),
        # Nothing says which of these was learnt.
        ("vela,candle,Autumn\nvela,canvas,Winter", ["candle", "canvas"]),
    ],
)
def test_progress_follows_the_meaning(home, keep, rows, new):
    keep(WEEKS + "vela,sail,Week 2")
    learn(home, pack="Mine")
    keep(WEEKS + rows)
    assert [clue for _, clue in new_words(home, pack="Mine")] == new


def test_a_meaning_that_is_left_alone_does_not_inherit_from_one_that_was_removed(home, keep):
    keep(WEEKS + "vela,candle,Week 1\nvela,sail,Week 2")
    learn(home, pack="Mine", group="Week 2")
    keep(WEEKS + "vela,candle,Week 1")
    assert (known(home), new_words(home, pack="Mine")) == (0, [("vela", "candle")])


def test_losing_one_meaning_in_a_game_leaves_the_other_known(home, keep):
    keep(WEEKS + "vela,sail,Week 2")
    learn(home, pack="Mine")
    keep(WEEKS + "vela,candle,Week 1\nvela,sail,Week 2")
    lose(start(home, today=TODAY + timedelta(3), pack="Mine", group="Week 1"))
    assert (known(home), sit(on_day(home, 3))) == (1, [("vela", "candle")])


def test_one_spelling_in_two_languages_is_two_cards(home, tmp_path):
    words = write_list(tmp_path, "Spanish,English\nhospital,hospital", "both.csv")
    learn(home, words=words, lang="es")
    lose(start(home, today=TODAY + timedelta(3), words=words, lang="en"))
    assert sit(on_day(home, 3, words=words, lang="es")) == []
    assert [word for word, _ in sit(on_day(home, 3))] == ["hospital"]
    assert (sit(on_day(home, 3)), known(home)) == ([], 1)


@pytest.mark.parametrize("clue", ["", " - the second month"])
def test_correcting_a_capital_keeps_the_progress(home, keep, clue):
    keep(f"# language: en\nfebruary{clue}\nbecause{clue and ' - for the reason that'}")
    learn(home, pack="Mine")
    keep(f"# language: en\nFebruary{clue}\nbecause{clue and ' - for the reason that'}")
    assert (known(home), new_words(home, pack="Mine")) == (2, [])
    assert [word for word, _ in sit(on_day(home, 13))] == ["February", "because"]


@pytest.mark.parametrize("name", ["Mine", "Other"])
def test_words_that_differ_in_a_capital_are_two_cards(home, keep, name):
    keep("# language: de\nmorgen - tomorrow\nheute - today")
    learn(home, pack="Mine")
    twin = "\nmorgen - tomorrow" if name == "Mine" else ""
    keep(f"# language: de\nMorgen - morning{twin}\nheute - today", name)
    assert (known(home), new_words(home, pack=name)) == (2, [("morgen", "morning")])


def test_two_lists_that_share_words_each_count_them(home, keep):
    keep(FARM)
    keep("# language: es\nvaca - a cow\ngato - cat", "Other")
    learn(home, pack="Mine")
    assert new_words(home, pack="Other") == [("gato", "cat")]
    assert set(on_day(home, 3).statistics().practice.lists) == {("Mine", 3, 3), ("Other", 1, 2)}


def test_taking_back_i_was_right_takes_back_what_it_did_to_the_card(home, keep):
    keep(FARM)
    learn(home, pack="Mine")
    session = on_day(home, 13)
    before = session.store.cards("vaca")[0].schedule
    session.do(Answer("ternera", wrong_length_is_free=False))
    session.do(Action.I_WAS_RIGHT)
    assert session.store.cards("vaca")[0].schedule.accepted == ("ternera",)
    session.do(Action.UNDO)
    assert session.store.cards("vaca")[0].schedule == before


def test_two_windows_review_a_card_once(home, keep):
    keep(FARM)
    learn(home, pack="Mine")
    first = on_day(home, 13)
    second = on_day(home, 13, beside=True)
    answer(first)
    once = first.store.cards("vaca")[0].schedule
    answer(second)
    second.close()
    assert (once.gap, first.store.cards("vaca")[0].schedule) == (46, once)


def test_a_word_of_evil_mode_makes_no_card(home):
    session = start(home, mode="evil", seed=1)
    session.think()
    session.do(Action.GIVE_UP)
    session.think()
    figures = session.statistics()
    assert (figures.played, figures.practice.learning) == (1, 0)


@pytest.mark.parametrize("column", ["record", "word"])
def test_a_damaged_card_is_made_again_from_its_rounds(home, keep, column):
    keep(FARM)
    learn(home, pack="Mine")
    forget(on_day(home, 13))
    session = on_day(home, 13)
    before = {card.word: card.schedule for card in session.store.cards()}
    session.close()
    sql(home, f"UPDATE cards SET {column} = 'x' || {column} WHERE word = 'vaca'")
    with closing(Store(home)) as store:
        store.cards()
    session = on_day(home, 13)
    assert {card.word: card.schedule for card in session.store.cards()} == before


def test_each_player_has_their_own_cards_and_follows_what_the_other_does_to_a_list(home, keep):
    keep(FARM)
    learn(home, pack="Mine")
    assert hangman(["players", "add", "Ben"]) == 0
    ben = Household(home).named("Ben")
    assert len(new_words(home, pack="Mine", player=ben)) == 3
    assert hangman(["words", "rename", "Mine", "Farm"]) == 0
    keep("# language: es\nvaca - a cow\ncerdo - pig", "Farm")
    assert sit(on_day(home, 5, player=ben)) == [("vaca", "a cow"), ("cerdo", "pig")]
    assert (known(home), sit(on_day(home, 5))) == (2, [])
