"""The sets of rules that a game can be played by."""

from typing import NamedTuple

# The number of misses that loses a classic game.
LOSING_MISTAKE = 6
MAX_LIVES = 12


class Rules(NamedTuple):
    """What a game is played by.

    name: The name by which the player chooses these rules.
    blank: The character that is printed for a hidden letter.
    lives: The number of misses that loses the game.
    """

    name: str
    blank: str
    lives: int

    def with_lives(self, lives: int | None) -> "Rules":
        """Gives these rules with another number of lives, or unchanged if `lives` is None.

        Raises ValueError unless the number is from 1 to MAX_LIVES.
        """
        if lives is None:
            return self
        if not 1 <= lives <= MAX_LIVES:
            raise ValueError(f"lives must be from 1 to {MAX_LIVES}, not {lives}")
        return self._replace(lives=lives)


CLASSIC = Rules("classic", "_", LOSING_MISTAKE)
STARS = Rules("stars", "*", 7)
# One try at the whole word. Only a spelling test has it, so it is not among the RULES to choose.
SPELLING = Rules("spelling", "_", 1)
RULES = {rules.name: rules for rules in (CLASSIC, STARS)}
