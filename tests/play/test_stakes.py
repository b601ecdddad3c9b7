"""The score, the streak, the par and answers, as a session shows them."""

import pytest

from hangman_textual.play.commands import Action, Answer, ChangeSetting, Reply
from tests.support.games import guess, lose, miss, settle, start, win, write_list

pytestmark = pytest.mark.usefixtures("shared_solvers")


@pytest.fixture
def otter(tmp_path):
    return write_list(tmp_path, "otter - Otters swim, and this otter dives")


def test_the_score_shows_as_it_is_won(home, otter):
    session, shown = start(home, words=otter), []
    for _ in range(3):
        win(session)
        shown.append(session.view.points[:3])
        session.do(Action.NEW_ROUND)
    assert shown == [(60, 60, 1), (60, 120, 2), (60, 180, 3)]
    assert start(home).view.points == (85, 180, 3, 61, "6 lives × 10 + 5 hidden × 5", None)


def test_a_streak_is_remarked_on_as_it_grows_and_ends(home, otter):
    session, said = start(home, words=otter), []
    for finish in (win, win, win, lose, win, win, win):
        finish(session)
        said += session.view.panel.body[1:]
        session.do(Action.NEW_ROUND)
    assert said == ["3 in a row, your best yet!", "That ends a streak of 3.", "3 in a row!"]


def test_the_clue_costs_points_is_not_flawless_and_hides_the_word(home, otter):
    session = start(home, words=otter)
    session.do(Action.HINT)
    assert session.view.caption.clue == "___ swim, and this ___ dives"
    session.solve("otter")
    assert (session.view.points.round, session.view.ending.closing) == (24, "Found with the clue.")
    assert session.view.caption.clue == "Otters swim, and this otter dives"


@pytest.mark.parametrize("left_on", [True, False])
def test_the_setting_that_shows_the_clue_counts_as_taking_it(home, otter, left_on):
    session = start(home, words=otter)
    session.do(ChangeSetting("clue", "always"))
    assert (session.view.points.round, Action.NEW_ROUND in session.view.actions) == (24, True)
    if not left_on:
        session.do(ChangeSetting("clue", "on request"))
    win(session)
    assert session.statistics().score == 24


def test_a_clue_that_the_mode_shows_is_free(home, otter):
    start(home).do(ChangeSetting("clue", "always"))
    session = start(home, mode="lesson", words=otter)
    session.solve("otter")
    assert (session.view.points.round, session.view.ending.closing) == (85, "Flawless!")


@pytest.mark.parametrize(
    "options", [{"pack": "space"}, {"lang": "it"}, {"mode": "run"}, {"secret": "jazz"}]
)
def test_the_par_agrees_with_the_review(home, options):
    session = start(home, seed=3, **options)
    miss(session, 2)
    win(session)
    at_once = session.view.points.par
    assert settle(session).points.par.misses == session.review().replay.misses
    assert at_once == (None if "secret" in options else session.view.points.par)


def test_an_answer_of_the_wrong_length_is_free_but_solve_is_as_released(home, otter):
    session = start(home, words=otter)
    session.do(Answer("help"))
    assert (
        session.view.feedback.text == "That has 4 letters, and the answer has 5. It cost no life."
    )
    assert (session.game.lives_left, session.game.wrong_answers) == (6, ("help",))
    session.do(Answer("eater"))
    session.solve("hint")
    assert session.game.lives_left == 4


def test_the_note_shows_at_the_end_only_and_its_article_may_be_typed(home, tmp_path):
    text = "# format: hangman-list 2\n## Week 3\nabeja\tbee\tla abeja\n"
    session = start(home, words=write_list(tmp_path, text))
    assert (session.view.caption.category, "abeja" in repr(session.view)) == ("Week 3", False)
    session.do(Answer("La abeja"))
    assert (session.view.player_won, session.view.caption.entry) == (True, "la abeja")


def test_a_duel_keeps_no_points(home):
    session = start(home, mode="duel")
    session.do(Reply("cat"))
    guess(session, "cat")
    assert settle(session).points is None
