"""The mark that a player gets for a word. Every screen, report and worksheet uses this one."""

from typing import Literal

from hangman_textual.core.game import Game

Mark = Literal["right", "shaky", "wrong", "unfinished", "not_reached"]


def mark_of(game: Game) -> Mark:
    """Gives the mark for a game, which need not be over.

    The mark is "shaky" if the player won but showed that they did not know the word. It is
    "not_reached" if they made no move.
    """
    if game.outcome == "won":
        return "shaky" if was_missed(game) else "right"
    if game.outcome == "lost":
        return "wrong"
    return "unfinished" if game.moves else "not_reached"


def was_missed(game: Game) -> bool:
    """Returns True if the game shows that the player did not know the word.

    That is so if they lost, gave a wrong answer, had a letter revealed, spent half their lives, or
    were shown a word that was meant to be spoken. The game need not be over.
    """
    if game.outcome == "lost" or game.wrong_answers or game.has("reveal") or game.has("seen"):
        return True
    return 2 * game.lives_lost >= game.rules.lives
