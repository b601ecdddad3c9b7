from itertools import product

import pytest

from hangman_textual.core import HangmanError
from hangman_textual.play.commands import Action, Answer
from tests.support.games import lose, miss, settle, start, win, write_list
from tests.support.practice import on_day


@pytest.fixture
def believe(tmp_path):
    return write_list(tmp_path, "believe - To think that it is true")


def answer(session):
    session.do(Answer(session.game.secret))


@pytest.mark.parametrize(
    ("before_the_win", "enters"),
    [
        (lose, True),
        (lambda s: (s.do(Action.HINT), s.do(Action.HINT)), True),
        (lambda s: (s.do(Answer("beleive")), s.do(Answer("beleeve"))), True),
        (lambda s: miss(s, 3), True),
        (lambda s: miss(s, 2), False),
        (lambda s: s.do(Action.HINT), False),
    ],
)
def test_which_words_enter(home, believe, before_the_win, enters):
    on_day(home, 0).close()
    session = start(home, words=believe)
    before_the_win(session)
    session.do(Answer("believe"))
    assert (("1 word due", "practice") in settle(session).reminders) == enters
    believe.unlink()
    view = on_day(home, 0).view
    assert (view.phase, view.expects_whole_word) == ("guessing" if enters else "empty", enters)


def days_due(home, finish, days=40):
    due = []
    for day in range(days):
        session = on_day(home, day)
        if session.game:
            finish(session)
            due.append(day)
    return due


def test_gaps_grow_and_faster_for_whole_words_than_for_letters(tmp_path, believe):
    days = []
    for finish in (answer, win):
        lose(start(tmp_path / finish.__name__, words=believe))
        days.append(days_due(tmp_path / finish.__name__, finish))
    whole, letters = days
    gaps = [later - day for day, later in zip(whole, whole[1:], strict=False)]  # noqa: RUF007
    assert (whole[:2], gaps) == ([0, 1], sorted(set(gaps)))
    assert len(letters) > len(whole)


def test_wins_before_a_word_is_due_do_not_move_it(home, believe):
    lose(start(home, words=believe))
    for _ in range(4):
        answer(start(home, words=believe))
    assert on_day(home, 0).view.panel.body[0] == "Next due: 1 word tomorrow."


def test_a_word_that_goes_wrong_comes_back_after_the_others(home, tmp_path):
    session = on_day(
        home, 0, words=write_list(tmp_path, "one - a unit\ntwo - a pair\nsix - half a dozen"), new=3
    )
    seen = []
    for finish in (answer, answer, answer, lose, answer, answer, answer):
        seen.append((session.game.secret, session.view.header.status))
        finish(session)
        session.do(Action.PROCEED)
    assert seen == [
        ("one", "3 words left"),
        ("two", "3 words left"),
        ("six", "3 words left"),
        ("one", "3 words left"),
        ("two", "3 words left"),
        ("six", "2 words left"),
        ("one", "1 word left"),
    ]
    assert session.view.panel[:2] == (
        "Practice is done for today.",
        ("Next due: 1 word tomorrow.", "0 of 3 known. A word takes a few days to learn."),
    )
    assert session.view.player_won
    assert session.statistics().practice.hardest == (("one", 1),)


def test_ten_new_words_a_day_make_200_known_in_a_month(home, tmp_path):
    lines = (f"{''.join(letters)} - a clue" for letters in product("bcdfghjklm", "aeiou", "nprt"))
    words, session = write_list(tmp_path, "\n".join(lines), "mine.txt"), None
    for day in range(30):
        session = on_day(home, day, words=words, new=10)
        while session.game:
            answer(session)
            session.do(Action.PROCEED)
        if day == 2:
            practice = session.statistics().practice
            assert (str(practice.lists[0]), practice.learning) == ("10 of 200 known", 20)
    assert session.statistics().practice.lists == (("mine", 200, 200),)


def test_a_button_brings_in_new_words_and_the_count_survives_a_quit(home):
    session = on_day(home, 0, lang="es")
    assert (session.view.phase, session.view.actions.get(Action.TAKE_OFFER, "")) == (
        "empty",
        "10 new words",
    )
    session.do(Action.TAKE_OFFER)
    answer(session)
    session.do(Action.PROCEED)
    assert start(home).view.progress == (0, 1, 10)


def test_a_named_list_limits_the_words_and_keeps_languages_apart(home, tmp_path):
    lose(start(home, words=write_list(tmp_path, "pain - It hurts")))
    assert on_day(home, 0).view.header.status == "1 word left"
    assert on_day(home, 0, pack="french").view.panel.headline == "French has 700 words to learn."


def test_new_words_need_a_list(home):
    with pytest.raises(HangmanError, match="--new needs a list"):
        on_day(home, 0, new=5)


def test_a_review_under_a_wrong_clock_does_not_hide_a_word_for_a_year(home, believe):
    lose(start(home, words=believe))
    answer(on_day(home, 365))
    assert on_day(home, 1).view.header.status == "1 word left"
