"""A finished round, move by move, beside what the solver would have done."""

from typing import NamedTuple

from hangman_textual.core import Game, Move
from hangman_textual.solver.search import words_won
from hangman_textual.solver.strategy import Solver, letters_and_digits

# A miss is worth pointing out if the solver's letter was likelier by this much.
_COSTLY_SHORTFALL = 0.25
# A hit is worth pointing out if its chance was no more than this.
_LUCKY_CHANCE = 0.2


class Wins(NamedTuple):
    """How many of the possible words a good player would win on, after each of two letters.

    solver: The number after the letter that the solver would have chosen.
    player: The number after the letter that the player chose.
    """

    solver: int
    player: int


class ReviewedMove(NamedTuple):
    """One of the player's moves, beside what the solver knew just before it.

    pattern: What showed of the secret before the move.
    candidates: How many known words fitted that pattern.
    chance: The move's chance of being right. It is None for a reveal, for an answer with the wrong
        accents, and for any answer while the solver goes word by word.
    hit: Whether the move was right. A reveal counts as right.
    best: The letter that the solver would have tried.
    best_chance: That letter's chance of a hit.
    was_only_fit: Whether the secret was the only known word to fit.
    had_clue: Whether the player had taken the clue by then.
    safer: Set if the solver's letter was less likely to hit than the player's, yet wins more words.
    """

    move: Move
    pattern: str
    candidates: int
    chance: float | None
    hit: bool
    best: str
    best_chance: float
    was_only_fit: bool = False
    had_clue: bool = False
    safer: Wins | None = None

    @property
    def shortfall(self) -> float:
        """How much likelier to hit the solver's letter was."""
        return 0 if self.chance is None else self.best_chance - self.chance

    @property
    def is_costly(self) -> bool:
        """Whether the move missed, when the solver's letter was much likelier to hit."""
        return not self.hit and self.shortfall >= _COSTLY_SHORTFALL

    @property
    def is_lucky(self) -> bool:
        """Whether the move was a letter that hit against long odds.

        It is not luck if the player had the clue, or if the solver saw no chance at all, since the
        player then knew more than the solver.
        """
        if self.move.kind != "letter" or self.had_clue:
            return False
        return self.hit and self.candidates > 0 and 0 < (self.chance or 0) <= _LUCKY_CHANCE


class Review(NamedTuple):
    """A finished round, compared with the solver's play.

    steps: The player's moves, each beside the solver's choice.
    replay: The solver's own finished game on the same secret, rules and alphabet.
    """

    steps: tuple[ReviewedMove, ...]
    replay: Game

    @property
    def par(self) -> int:
        """The number of misses that the solver made on the same secret."""
        return self.replay.misses

    @property
    def costliest(self) -> ReviewedMove | None:
        """The miss that was easiest to avoid, or None if no miss was costly."""
        costly = (step for step in self.steps if step.is_costly)
        return max(costly, key=lambda step: step.shortfall, default=None)

    @property
    def luckiest(self) -> ReviewedMove | None:
        """The hit that was against the longest odds, or None if no hit was lucky."""
        lucky = (step for step in self.steps if step.is_lucky)
        return min(lucky, key=lambda step: step.chance or 0, default=None)


def review(solver: Solver, game: Game) -> Review:
    """Compares each guess of a finished game with what the solver would have played."""
    solver = solver.with_letters(game.alphabet.letters)
    steps = tuple(
        _review_move(solver, game._replace(moves=game.moves[:number]), move)
        for number, move in enumerate(game.moves)
        if move.kind not in ("clue", "give_up", "misspelt")
    )
    return Review(steps, replay(solver, game))


def replay(solver: Solver, game: Game) -> Game:
    """Has the solver play the same secret, rules and alphabet, and gives its finished game."""
    solver = solver.with_letters(game.alphabet.letters)
    game = game._replace(moves=())
    while not game.over:
        letter = solver.best_letter(game.pattern, game.missed, game.lives_left)
        game = game.play(Move("letter", letter))
    return game


def _review_move(solver: Solver, before: Game, move: Move) -> ReviewedMove:
    """Compares one move with the solver's choice, given the game just before the move."""
    pattern, missed, spell = before.pattern, before.missed, before.alphabet.spell
    wrong = [spell(earlier.value) for earlier in before.moves if earlier.kind == "phrase"]
    words = solver.words_that_fit(pattern, missed, wrong)
    # For an unlisted phrase, `words` fit only parts of it, and none is a whole answer.
    whole_answers = words if words and len(words[0]) == len(pattern) else []
    odds = solver.odds(pattern, missed, wrong)
    best = solver.best_letter(pattern, missed, before.lives_left, wrong)
    hit = move.kind == "reveal" or not before.costs_a_life(move)
    chance = safer = None
    if move.kind == "letter":
        chance = odds[move.value]
        if chance > odds[best]:
            # The player's letter was likelier to hit. Check whether the solver's wins more often.
            untried = "".join(key for key in solver.letters if key in odds)
            wins = Wins(
                solver=words_won(whole_answers, untried, before.lives_left, best),
                player=words_won(whole_answers, untried, before.lives_left, move.value),
            )
            safer = wins if wins.solver > wins.player else None
    elif move.kind == "phrase" and whole_answers:
        # A right answer may be spelled another way, as "strasse" is for "straße".
        answer = letters_and_digits(spell(before.secret if hit else move.value))
        matching = sum(letters_and_digits(word) == answer for word in whole_answers)
        chance = matching / len(whole_answers)
    return ReviewedMove(
        move=move,
        pattern=pattern,
        candidates=len(words),
        chance=chance,
        hit=hit,
        best=best,
        best_chance=odds[best],
        was_only_fit=whole_answers == [spell(before.secret)],
        had_clue=before.has("clue"),
        safer=safer,
    )
