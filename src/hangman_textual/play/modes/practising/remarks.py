"""Rates a finished round of practice, and tells the player how it went."""

from datetime import date

from hangman_textual.core import Game
from hangman_textual.core.scoring import Recall, recall
from hangman_textual.learning.schedule import days_until_due
from hangman_textual.play.modes.practising.outlook import when
from hangman_textual.play.rounds import overruling
from hangman_textual.storage.cards import Card
from hangman_textual.storage.records import Round

# With more letters than this guessed first, the word was not recalled.
_MOST_LETTERS = 2


def recall_in_practice(game: Game) -> Recall:
    """Rates how well the word was remembered. Guessing more than two letters counts as a miss."""
    return "again" if len(game.tried) > _MOST_LETTERS else recall(game)


def headline_and_closing(round_: Round) -> tuple[str, str]:
    """The headline of a finished round, and a sentence about it, which may be empty."""
    game = round_.game
    if round_.rating == "met" or (game.has("show") and game.is_right(game.moves[-1])):
        return "Well copied.", ""
    if game.outcome == "lost":
        return "Not this time.", "Have a good look at it."
    if overruling.is_overruled(round_):
        return "Right!", overruling.remark(round_)
    if recall_in_practice(game) == "again":
        return "You got there.", ""
    return "Right!", "With a little help from the letters." if game.tried else ""


def comes_back(card: Card, today: date) -> str:
    """A sentence that says when a card that has just been answered is next asked."""
    if card.schedule.status == "set_aside":
        return "It is set aside, and comes back only if you miss it."
    if days := days_until_due(card.schedule, today):
        return f"It comes back {when(days)}."
    return "It comes back before you finish."


def advice_after_many_misses(card: Card, can_edit: bool) -> str:
    """Kind words about a card that is missed day after day, with what can be done about it."""
    remedy = "Edit its clue to help it stick, or set" if can_edit else "You could set"
    return (
        f"This one is tricky: it has slipped on {card.schedule.days_missed} days. "
        f"Some words do. {remedy} it aside for now."
    )
