"""What a round is worth, and how well its word was known, from its moves alone."""

from typing import Literal, NamedTuple

from hangman_textual.core.game import Game
from hangman_textual.core.marks import was_missed
from hangman_textual.core.rules import SPELLING

# How well a word was recalled, in the terms of the practice schedule.
Recall = Literal["again", "hard", "good"]

# The points for each life left, and for each letter still hidden at a right answer.
POINTS_PER_LIFE = 10
POINTS_PER_HIDDEN_LETTER = 5
# This is under half the usual points, so the clue costs more than a miss even with two lives left.
POINTS_PER_LIFE_WITH_CLUE = 4


class Score(NamedTuple):
    """What a round's points are made from.

    lives: The lives left, or 0 for a loss.
    hidden: The tiles that were still hidden when the right answer was given.
    took_clue: Whether the player took the clue.
    """

    lives: int = 0
    hidden: int = 0
    took_clue: bool = False

    @property
    def points(self) -> int:
        """The points for the lives and hidden letters. With the clue, only lives earn any."""
        if self.took_clue:
            return self.lives * POINTS_PER_LIFE_WITH_CLUE
        return self.lives * POINTS_PER_LIFE + self.hidden * POINTS_PER_HIDDEN_LETTER

    @property
    def clue_cost(self) -> int:
        """The points that taking the clue would take off; 0 once it is taken."""
        return self.points - self._replace(took_clue=True).points

    @property
    def explanation(self) -> str:
        """The sum in one line, such as `5 lives × 10 + 2 hidden × 5`; empty for a loss."""
        lives = "1 life" if self.lives == 1 else f"{self.lives} lives"
        if not self.lives:
            return ""
        if self.took_clue:
            return f"{lives} × {POINTS_PER_LIFE_WITH_CLUE}, with the clue"
        if self.hidden:
            return (
                f"{lives} × {POINTS_PER_LIFE} + {self.hidden} hidden × {POINTS_PER_HIDDEN_LETTER}"
            )
        return f"{lives} × {POINTS_PER_LIFE}"


def score(game: Game) -> Score:
    """Gives the game's score. For an unfinished game, it is what a right answer would earn now."""
    if game.outcome == "lost":
        return Score()
    if game.rules == SPELLING:
        return Score(game.lives_left)
    hidden = game.hidden_keys
    hidden_tiles = sum(key in hidden for key in game.keys)
    return Score(lives=game.lives_left, hidden=hidden_tiles, took_clue=game.has("clue"))


def is_flawless(game: Game) -> bool:
    """Returns True if the game was won with no life lost, no wrong answer and no clue."""
    has_flaw = game.lives_lost or game.wrong_answers or game.has("clue")
    return game.outcome == "won" and not has_flaw


def recall(game: Game) -> Recall:
    """Gives how well the player remembered the word of a finished game.

    It is "again" if they missed it, "hard" if they guessed letters, and "good" if they gave the
    whole word at once.
    """
    if was_missed(game):
        return "again"
    return "hard" if game.tried else "good"
