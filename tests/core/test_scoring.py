import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman_textual.core import CLASSIC, Game, Move, score


def played(secret, lives, *moves):
    game = Game(secret, CLASSIC.with_lives(lives))
    for move in moves:
        game = game.guess(move) if isinstance(move, str) else game.play(move)
    return game


@given(st.text("abcdefg", min_size=1, max_size=256), st.integers(2, 12))
def test_an_early_answer_beats_spelling_then_a_miss_then_the_clue(secret, lives):
    answer = Move("phrase", secret)
    ways = ([answer], secret, "z" + secret, [Move("clue"), answer], [Move("give_up")])
    early, spelled, missed, clued, lost = (score(played(secret, lives, *w)).points for w in ways)
    assert early > spelled > missed > clued > lost == 0


@pytest.mark.parametrize(
    ("moves", "points", "explanation"),
    [
        (["z", "t", Move("phrase", "otter")], 65, "5 lives × 10 + 3 hidden × 5"),
        ("zxqjkoter", 10, "1 life × 10"),
        ([Move("clue"), Move("reveal", "o"), *"ter"], 20, "5 lives × 4, with the clue"),
        ("zxqjkv", 0, ""),
    ],
)
def test_the_explanation_is_the_sum(moves, points, explanation):
    earned = score(played("otter", 6, *moves))
    assert (earned.points, earned.explanation) == (points, explanation)


def test_the_clue_costs_what_it_is_said_to():
    before, after = (score(played("otter", 6, "t", *moves)) for moves in ([], [Move("clue")]))
    assert (before.clue_cost, after.clue_cost) == (before.points - after.points, 0) == (51, 0)
