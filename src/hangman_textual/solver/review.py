"""A finished round, move by move, beside what the solver would have done."""

from typing import NamedTuple

from hangman_textual.core import Game, Move
from hangman_textual.solver.strategy import Solver, essence


class Step(NamedTuple):
    """A move, and what held before it.

    `chance` is None for a reveal, and for a phrase guess while the solver goes word by
    word. A reveal counts as a hit.
    """

    move: Move
    pattern: str
    candidates: int
    chance: float | None
    hit: bool
    best: str
    best_chance: float


class Review(NamedTuple):
    """`replay` is the solver's own finished game on the same secret, rules and alphabet."""

    steps: tuple[Step, ...]
    replay: Game


def review(solver: Solver, game: Game) -> Review:
    solver = solver.with_letters(game.alphabet.letters)
    steps = tuple(
        _step(solver, game._replace(moves=game.moves[:number]), move)
        for number, move in enumerate(game.moves)
        if move.kind in ("letter", "phrase", "reveal")
    )
    replay = game._replace(moves=())
    while not replay.over:
        letter = solver.best_letter(replay.pattern, replay.missed, replay.lives_left)
        replay = replay.play(Move("letter", letter))
    return Review(steps, replay)


def _step(solver: Solver, before: Game, move: Move) -> Step:
    pattern, missed, spell = before.pattern, before.missed, before.alphabet.spell
    wrong = [spell(earlier.value) for earlier in before.moves if earlier.kind == "phrase"]
    words = solver.words_that_fit(pattern, missed, wrong)
    odds = solver.odds(pattern, missed, wrong)
    best = solver.best_letter(pattern, missed, before.lives_left, wrong)
    chance = None
    if move.kind == "letter":
        chance = odds[move.value]
    elif move.kind == "phrase" and words and len(words[0]) == len(pattern):
        chance = list(map(essence, words)).count(essence(spell(move.value))) / len(words)
    hit = move.kind == "reveal" or not before.costs_a_life(move)
    return Step(move, pattern, len(words), chance, hit, best, odds[best])
