from hangman_textual.core import CLASSIC, STARS, Game, Move
from hangman_textual.core.languages import LANGUAGES
from hangman_textual.solver import Solver
from hangman_textual.solver.review import ReviewedMove, Wins, review


def test_each_step_holds_what_was_known_before_it():
    moves = (
        Move("letter", "o"),
        Move("clue"),
        Move("phrase", "Bat"),
        Move("reveal", "c"),
        Move("letter", "a"),
        Move("give_up"),
    )
    result = review(Solver(["bat", "cat", "cut", "dog"]), Game("cat", STARS, moves=moves))
    assert result.steps == (
        ReviewedMove(moves[0], "___", 4, 1 / 4, False, "t", 3 / 4),
        ReviewedMove(moves[2], "___", 3, 1 / 3, False, "t", 1, had_clue=True),
        ReviewedMove(moves[3], "___", 2, None, True, "t", 1, had_clue=True),
        ReviewedMove(moves[4], "c__", 2, 1 / 2, True, "t", 1, had_clue=True),
    )
    assert result.replay[:2] == ("cat", STARS)
    assert (result.replay.tried, result.replay.outcome) == ("tac", "won")


def test_a_phrase_guess_has_no_chance_when_no_whole_entry_fits():
    game = Game("cat cut").play(Move("phrase", "cat cut"))
    (step,) = review(Solver(["cat", "cut"]), game).steps
    assert (step.candidates, step.chance, step.hit) == (2, None, True)


def test_the_replay_guesses_only_the_keys_of_the_game():
    russian = LANGUAGES["ru"].alphabet
    game = Game("Ёж", alphabet=russian).guess("ж").play(Move("give_up"))
    result = review(Solver(["ox", "ñu"]), game)
    assert result.replay.over
    assert set(result.replay.tried + result.steps[0].best) <= set(russian.letters)


def test_a_less_likely_letter_that_wins_more_is_marked():
    solver = Solver(["bed", "cup", "dig", "log", "mug"])
    start = Game("mug", CLASSIC.with_lives(2))
    (likelier,) = review(solver, start.guess("g")).steps
    assert (likelier.best, likelier.safer) == ("u", Wins(solver=4, player=3))
    assert [review(solver, start.guess(key)).steps[0].safer for key in "ub"] == [None, None]


def test_the_moves_that_mattered_most():
    solver = Solver(["bat", "cat", "hat", "mat", "rat", "dog"])
    game = Game("cat").guess("b").guess("z").guess("c").guess("x").play(Move("phrase", "CAT"))
    result = review(solver, game)
    assert [step.was_only_fit for step in result.steps] == [False, False, False, True, True]
    assert (result.costliest.move.value, result.luckiest.move.value) == ("x", "c")
    assert (result.steps[-1].hit, result.steps[-1].chance) == (True, 1)
    flawless = review(solver, Game("dog").play(Move("give_up")))
    assert (flawless.costliest, flawless.luckiest) == (None, None)


def test_an_answer_with_the_wrong_accents_rules_nothing_out():
    game = Game("café").play(Move("inexact", "cafe")).play(Move("phrase", "café"))
    steps = review(Solver(["cafe", "cake"]), game).steps
    assert [(s.candidates, s.chance, s.hit) for s in steps] == [(2, None, False), (2, 1 / 2, True)]


def test_a_free_misspelling_is_no_step():
    game = Game("cake").play(Move("misspelt", "cak")).play(Move("accepted", "gateau"))
    assert [(s.move.value, s.hit) for s in review(Solver(["cake"]), game).steps] == [
        ("gateau", True)
    ]
