"""An answer may be just the letters for the blanks, and a secret may have no blanks at all."""

import pytest

from hangman_textual.core import Game
from hangman_textual.play.commands import Action, Answer
from hangman_textual.play.rounds.blanks import as_it_reads, fill
from tests.support.games import guess, settle, start, write_list


def board_of(secret, letters):
    game = Game(secret)
    for letter in letters:
        game = game.guess(letter)
    return game.board


@pytest.mark.parametrize(
    ("secret", "letters", "typed"),
    [
        ("walrus", "ar", "wlus"),
        ("walrus", "ar", "walrus"),
        ("walrus", "ar", "walus"),
        ("walrus", "ar", "wlrus"),
        ("banana", "a", "bnn"),
        ("banana", "a", "bnana"),
        ("don't go", "o", "dntg"),
        ("don't go", "o", "don't go"),
        ("café noir", "e", "cafenoir"),
    ],
)
def test_showing_letters_may_be_typed_or_left_out(secret, letters, typed):
    board = board_of(secret, letters)
    filling = fill(board, typed)
    assert (filling.fits, filling.empty_blanks, as_it_reads(board, filling)) == (True, [], secret)


@pytest.mark.parametrize("typed", ["a", "waa", "wlusx", "walrusa"])
def test_a_blank_never_holds_a_showing_letter_and_there_are_no_more_blanks(typed):
    assert not fill(board_of("walrus", "ar"), typed).fits


def test_an_unfinished_filling_is_no_move_and_a_wrong_one_is_kept_as_it_reads(home):
    session = start(home, secret="walrus")
    guess(session, "ar")
    session.do(Answer("wlu", fills_blanks=True))
    said = session.view.feedback
    assert (said.text, said.keeps_answer) == ("1 blank is still empty.", True)
    assert session.game.wrong_answers == ()
    session.do(Answer("wlux", fills_blanks=True))
    assert (session.view.caption.wrong_answers, session.game.lives_lost) == (("walrux",), 1)


@pytest.mark.parametrize(
    ("secret", "typed", "kept"),
    [("café", "=cmd|x", "=cmd|x"), ("don't", "do'nd", "do'nd"), ("don't", "dond", "don'd")],
)
def test_a_wrong_answer_keeps_the_signs_that_were_typed(home, secret, typed, kept):
    session = start(home, secret=secret)
    session.do(Answer(typed, fills_blanks=True))
    assert (session.game.wrong_answers, session.game.lives_lost) == ((kept,), 1)


def test_an_alternative_is_right_even_if_it_would_fill_the_blanks(home, tmp_path):
    session = start(home, words=write_list(tmp_path, "coche / auto\tcar"), lang="es")
    guess(session, "e")
    session.do(Answer("auto", fills_blanks=True))
    assert (session.view.player_won, session.round.game.misses) == (True, 0)


@pytest.mark.parametrize("secret", ["- '", "", "   "])
def test_a_secret_with_no_letters_is_won_at_once(home, secret):
    session = start(home, secret=secret)
    view = settle(session)
    assert view.result == f"You win! The secret phrase was: {secret}"
    assert (view.points, view.ending.challenge, view.ending.can_review) == (None, "", False)
    session.do(Action.PROCEED)
    assert session.game.hidden_keys
    assert (start(home).statistics().played, session.take_warnings()) == (0, [])
