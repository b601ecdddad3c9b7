import pytest

from hangman_textual.core import CLASSIC, Game, Move
from hangman_textual.play.rounds import review_text
from hangman_textual.solver import Solver
from hangman_textual.solver.review import review

RHYMES = Solver(["bat", "cat", "hat", "mat", "rat", "dog"])
GIVE_UP = Move("give_up")


def played(secret, *moves, lives=6):
    game = Game(secret, CLASSIC.with_lives(lives))
    for move in moves:
        if isinstance(move, str):
            move = Move("letter" if len(move) == 1 else "phrase", move)
        game = game.play(move)
    return game


def verdict(game):
    return review_text.verdict(review(RHYMES, game), game)


def remarks(game, solver=RHYMES):
    return [review_text.remark(step, game) for step in review(solver, game).steps]


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        (
            played("dog", "dog"),
            "You beat the computer: you had no misses, and it would have had 1 miss.",
        ),
        (played("dog", "x", "dog"), "You matched the computer: 1 miss each."),
        (played("dog", "x", "cat", "dog"), "You won with 2 misses; the computer would have had 1."),
        (
            played("dog", Move("reveal", "d"), "dog"),
            "You beat the computer, with a little help: "
            "you had no misses, and it would have had 1 miss.",
        ),
        (
            played("dog", "dog", lives=1),
            "You beat the computer: you won with no misses, and it would have lost.",
        ),
        (
            played("dog", GIVE_UP),
            "You gave up with no misses; the computer would have won with 1 miss.",
        ),
        (
            played("dog", "x", lives=1),
            "A hard one. You lost with 1 miss, and the computer would have lost too.",
        ),
    ],
)
def test_the_verdict_gives_both_counts_of_misses(game, expected):
    assert verdict(game) == expected


def test_the_conclusion_names_the_move_that_mattered():
    behind, ahead = played("dog", "d", "x", "z", "dog"), played("dog", "d", "dog")
    assert review_text.conclusion(review(RHYMES, behind), behind).endswith(
        "had 1. Your costliest miss was X. The letter O would have been better."
    )
    assert review_text.conclusion(review(RHYMES, ahead), ahead).endswith(
        "1 miss. Your boldest hit was D, which few of the possible words have."
    )


@pytest.mark.parametrize("moves", [["dog"], [Move("clue"), "dog"], [Move("clue"), "d", "dog"]])
def test_an_answer_or_a_letter_read_off_the_clue_is_not_called_bold(moves):
    game = played("dog", *moves)
    reviewed = review(RHYMES, game)
    assert review_text.highlight(reviewed, game) == ""
    assert review_text.chance(reviewed.steps[-1]) == ""


def test_remarks_are_for_the_moves_that_stand_out():
    assert remarks(played("cat", "z", "d", "fox", "a", "c", "b", "cat")) == [
        "No word that still fitted has Z in it.",
        "The letter A would have been better: it was much likelier.",
        "It is not among the words that still fitted.",
        "",
        "A long shot that paid off.",
        "Only one word still fitted.",
        "",
    ]
    assert (
        remarks(played("cat", "a", "cat"))[1]
        == "You saw it while the computer would still be guessing."
    )


def test_it_says_why_a_less_likely_letter_is_better():
    solver = Solver(["bed", "cup", "dig", "log", "mug"])
    assert remarks(played("mug", "g", lives=2), solver) == [
        "The letter U would have been better. It is less likely than G, "
        "but it tells the possible words apart."
    ]


def test_lines_lead_with_the_conclusion_and_include_the_closing_answer():
    game = played("dog", "a", Move("reveal", "d"), "Dog")
    assert review_text.lines(review(RHYMES, game), game) == [
        "You matched the computer, with a little help: 1 miss each.",
        "1. A: a miss, at 83%, with 6 words possible. The computer agrees.",
        "2. A hint showed D, with 1 word possible. Only one word still fitted.",
        "3. You answered “Dog”: right, with 1 word possible.",
        "The computer's own round: A (miss), O, D, G.",
        "The computer sees only the blanks, and not the category or the clue.",
    ]


def test_a_slim_chance_is_not_shown_as_none():
    assert list(map(review_text.percent, (0, 0.001, 0.5, 0.999, 1))) == (
        ["0%", "1%", "50%", "99%", "100%"]
    )


def test_wrong_accents_count_as_a_miss_and_are_named():
    game = played("dóg", Move("inexact", "dog"), "dóg")
    assert verdict(game) == "You matched the computer: 1 miss each."
    assert remarks(game)[0] == "The right word, but not the right accents."
