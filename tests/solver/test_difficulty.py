from statistics import correlation

import pytest

from hangman_textual.solver import Solver
from hangman_textual.solver.dictionary import familiar_words
from hangman_textual.solver.difficulty import Rater


@pytest.fixture(scope="module")
def solver():
    return Solver(familiar_words())


def test_rare_letters_are_harder_at_the_same_length(solver):
    rater = Rater(solver)
    assert rater.score("fuzzy") > rater.score("stare") + 5
    assert rater.score("fuzzy") == Rater(Solver(reversed(familiar_words()))).score("fuzzy")


def test_rarity_counts_only_in_english(solver):
    plain, english = Rater(solver), Rater(solver, english=True)
    assert english.score("house") == plain.score("house")
    assert english.score("zorbit") == plain.score("zorbit") + 3


def test_two_seeds_agree(solver):
    words = familiar_words()[::50]
    scores = [list(map(Rater(solver, seed=seed).score, words)) for seed in (0, 1)]
    assert 0.9 < correlation(*scores) < 1


def test_any_word_has_a_score():
    assert Rater(Solver(["кот"])).score("кот") == 0
    assert Rater(Solver([])).score("42") == 0
    assert 0 < Rater(Solver([])).score("r2-d2 rocks") <= 20
