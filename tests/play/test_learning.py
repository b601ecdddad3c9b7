"""Practice teaches a word before it asks for it, rates it honestly, and follows its list."""

from datetime import datetime, timedelta, timezone

import pytest

from hangman_textual.play.commands import Action, Answer, EditEntry, Guess
from hangman_textual.play.options import Options
from hangman_textual.play.setup import open_session, prepare
from hangman_textual.words.entry import Entry
from tests.support.games import TODAY, guess, lose, settle, start, win, write_list
from tests.support.practice import on_day, sit

WINDOW = "Word,Clue,Note\nventana,window,la ventana"


@pytest.fixture
def keep(home, tmp_path):
    def keep_list(text, name="Mine"):
        session = start(home, words=write_list(tmp_path, text, "kept.csv"), lang="es")
        session.lists.library.add(session.lists.chosen, name, replace=True)
        return session.lists.library

    return keep_list


@pytest.fixture
def due(home, keep):
    """Practice, on a word that was lost in a game."""
    keep(WINDOW)
    lose(start(home, pack="Mine"))
    return on_day(home, 0)


def test_a_new_word_is_copied_first_and_that_counts_for_nothing(home, keep):
    keep(WINDOW)
    session = on_day(home, 0, pack="Mine", new=1)
    view = session.view
    assert (view.board.masked, view.caption.entry, view.caption.clue) == (
        "ventana",
        "la ventana",
        "window",
    )
    session.do(Answer("ventena"))
    assert session.view.feedback.text.startswith("Nearly: e for a. Type the whole word")
    session.do(Guess("z"))
    assert session.game.moves == ()
    session.do(Answer("ventana"))
    assert session.statistics().played == 0
    session.do(Action.PROCEED)
    assert session.view.board.masked == "_______"


def test_new_words_come_in_the_order_of_the_list_and_are_asked_after_others(home, keep):
    keep("uno - one\ndos - two\ntres - three\ncuatro - four\ncinco - five\nseis - six")
    words = " ".join(word for word, _ in sit(on_day(home, 0, pack="Mine", new=6)))
    assert words == "UNO DOS TRES CUATRO uno CINCO dos SEIS tres cuatro cinco seis"


def test_a_word_from_ordinary_play_has_been_met(due):
    assert sit(due) == [("ventana", "window")]


def test_show_me_is_copied_and_rated_again(due):
    due.do(Action.SHOW_ME)
    assert (due.view.answer_style == "copying", due.view.board.masked) == (True, "ventana")
    due.do(Answer("ventana"))
    assert (due.round.rating, due.view.panel.body) == (
        "again",
        ("It comes back before you finish.",),
    )


@pytest.mark.parametrize(
    ("letters", "rating"), [("", "good"), ("v", "hard"), ("vo", "hard"), ("ven", "again")]
)
def test_the_rating_goes_by_the_letters_that_were_needed(due, letters, rating):
    guess(due, letters)
    due.do(Answer("ventana"))
    assert due.round.rating == rating


def test_i_was_right_overrules_and_holds_from_then_on(home, due):
    due.do(Answer("ventanilla"))
    due.do(Action.SHOW_ME)
    due.do(Answer("ventana"))
    due.do(Action.I_WAS_RIGHT)
    assert (due.view.panel.headline, due.round.rating) == ("Right!", "good")
    later = on_day(home, 1)
    later.solve("ventanilla")
    assert later.round.rating == "good"


def test_a_word_with_no_clue_is_a_spelling_test(home, keep):
    keep("porque\nbastante")
    session = on_day(home, 0, pack="Mine", new=1)
    session.do(Answer("porque"))
    session.do(Action.PROCEED)
    assert (session.view.answer_style == "spelling", session.view.to_say) == (True, "porque")


def at(home, time, **options):
    return open_session(*prepare(Options.from_flags(**options), home), home, clock=lambda: time)


@pytest.mark.parametrize(("hours", "is_due"), [(1.1, False), (4.9, False), (5.1, True)])
def test_the_day_turns_at_four_in_the_morning(home, due, hours, is_due):
    due.close()
    evening = datetime(2027, 3, 14, 23, tzinfo=timezone(timedelta(hours=1)))
    sit(session := at(home, evening, mode="practice"))
    session.close()
    session = at(home, evening + timedelta(hours=hours), mode="practice")
    session.close()
    assert bool(session.game) == is_due


def test_a_flight_west_breaks_no_streak(home):
    auckland, hawaii = (timezone(timedelta(hours=hours)) for hours in (13, -10))
    for day, zone in ((14, auckland), (15, auckland), (14, hawaii), (15, hawaii), (16, hawaii)):
        session = at(home, datetime(2027, 3, day, 12, tzinfo=zone), mode="daily")
        if session.game:
            win(session)
        streak = session.statistics().daily.current
        session.close()
        assert streak
    assert streak == 3


def test_one_spelling_with_two_meanings_in_a_list_is_two_things_to_learn(home, keep):
    keep("Word,Clue,Group\nvela,candle,Unit 1\nvela,sail,Unit 2\nsol,sun,Unit 1\nsol,sun,Unit 2")
    keep("Word,Clue\nvela,a candle", "Other")
    sit(on_day(home, 0, pack="Mine", new=10))
    assert sit(on_day(home, 0, pack="Other", new=10)) == []
    assert sorted(sit(on_day(home, 2))) == [("sol", "sun"), ("vela", "candle"), ("vela", "sail")]


def test_two_meanings_keep_their_progress_when_their_groups_change_places(home, keep):
    keep("Word,Clue,Group\nvela,candle,Unit 1\nvela,sail,Unit 2")
    sit(on_day(home, 0, pack="Mine", new=2))
    keep("Word,Clue,Group\nvela,sail,Unit 2\nvela,candle,Unit 1")
    assert sit(on_day(home, 2, pack="Mine", new=2)) == [("vela", "candle"), ("vela", "sail")]


def test_quitting_does_not_wipe_out_a_wrong_answer(home, due):
    due.do(Answer("ventena"))
    session = on_day(home, 0)
    session.do(Answer("ventana"))
    assert (session.round.rating, session.round.game.wrong_answers) == ("again", ("ventena",))
    assert session.store.open_rounds() == []


class TestItFollowsItsList:
    @pytest.fixture
    def library(self, home, keep):
        library = keep("Word,Clue\nseperar,to part\nsol,sun")
        sit(on_day(home, 0, pack="Mine", new=2))
        return library

    def test_a_corrected_spelling_is_never_asked_for_again(self, home, keep, library):
        keep("Word,Clue\nseparar,to part\nsol,sun")
        assert sit(on_day(home, 2)) == [("sol", "sun")]

    def test_a_changed_clue_shows_and_keeps_the_progress(self, home, keep, library):
        keep("Word,Clue\nseperar,to part\nsol,the sun")
        assert sit(on_day(home, 1)) == []
        assert ("sol", "the sun") in sit(on_day(home, 2))

    def test_a_removed_list_leaves_practice_but_not_the_history(self, home, library):
        library.remove("Mine")
        session = on_day(home, 2)
        assert (sit(session), session.statistics().played) == ([], 2)

    def test_a_file_that_has_gone_keeps_its_words_and_one_that_changed_does_not(
        self, home, tmp_path
    ):
        words = write_list(tmp_path, "cat - It purrs\ndog - It barks")
        sit(on_day(home, 0, words=words, new=2))
        words.write_text("dog - It wags its tail")
        assert on_day(home, 2).view.header.status == "1 word left"
        words.unlink()
        assert on_day(home, 2).view.header.status == "2 words left"

    @pytest.mark.parametrize(
        ("text", "asked"),
        [
            ("separar,to part\nsol,sun", [("sol", "sun")]),
            ("seperar,to split\nsol,sun", [("seperar", "to split"), ("sol", "sun")]),
        ],
    )
    def test_so_does_a_round_that_was_left_unfinished(self, home, library, text, asked):
        on_day(home, 2).do(Answer("separar"))
        entries = tuple(Entry(*line.split(",")) for line in text.splitlines())
        library.add(library.load("Mine")._replace(entries=entries), replace=True)
        assert sit(start(home, today=TODAY + timedelta(2)))[: len(asked)] == asked
        assert start(home).mode.name == "normal"

    def test_the_card_edits_and_drops(self, home, library):
        session = on_day(home, 2)
        session.do(Answer("seperar"))
        session.do(EditEntry(Entry("separar", "to part")))
        session.do(Action.PROCEED)
        session.do(Answer("sol"))
        session.do(Action.DROP_WORD)
        assert sit(on_day(home, 60)) == []
        assert sit(on_day(home, 60, pack="Mine", new=5))[0] == ("SEPARAR", "to part")


def test_someone_who_only_plays_is_not_told_that_words_are_due(home, keep):
    keep(WINDOW)
    lose(session := start(home, pack="Mine"))
    assert [notice.mode for notice in settle(session).reminders] == ["daily"]
    assert session.statistics().practice.due == 1
