"""The kinds of round, which decide how a mode's rounds are shown, scored and remembered."""

from enum import Enum, auto


class RoundKind(Enum):
    """What the rounds of a mode are for."""

    # A word from a list, played for points.
    GAME = auto()
    # A game in which the computer changes its word. There is no clue or par, and a miss says
    # nothing about what the player knows.
    CHANGING_WORD = auto()
    # A game on a word that a player types or thinks of, and not on one from a list.
    OWN_WORD = auto()
    # A word that is being taught. Whoever answers may not be the player.
    LESSON = auto()
    # A review of a word that the player is learning. It earns no points.
    PRACTICE = auto()

    @property
    def is_in_statistics(self) -> bool:
        return self not in (RoundKind.OWN_WORD, RoundKind.LESSON)

    @property
    def is_for_learning(self) -> bool:
        """Whether this is a lesson or practice.

        Such a round shows its clue from the start, and has no review or challenge.
        """
        return self in (RoundKind.LESSON, RoundKind.PRACTICE)
