"""The one mark that a player gets for a word, which every card, report and worksheet shows."""

from typing import Literal

from hangman_textual.core.game import Game

Mark = Literal["right", "shaky", "wrong", "unfinished", "not_reached"]


def mark_of(game: Game) -> Mark:
    """The game's mark. A shaky word was won but missed, and one with no move was not reached."""
    if game.outcome == "won":
        return "shaky" if was_missed(game) else "right"
    if game.outcome == "lost":
        return "wrong"
    return "unfinished" if game.moves else "not_reached"


def was_missed(game: Game) -> bool:
    """Whether the game shows that the player did not know the word. It need not be over.

    They lost, gave a wrong answer, had a letter revealed, spent half their lives, or saw a word
    that they should have heard.
    """
    if game.outcome == "lost" or game.wrong_answers or game.has("reveal") or game.has("seen"):
        return True
    return 2 * game.lives_lost >= game.rules.lives
