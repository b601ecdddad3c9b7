"""What a player may see of a game."""

from typing import Literal, NamedTuple

from hangman_textual.core.alphabet import ENGLISH, Alphabet
from hangman_textual.core.rules import CLASSIC, Rules

Outcome = Literal["playing", "won", "lost"]


class Tile(NamedTuple):
    """One character of the secret, as the player sees it.

    text: The character, or "" while it is hidden.
    state: `given` shows from the start, like a space or a hyphen. `hidden` is still to be guessed,
        and `found` has been. `unfound` was never guessed, and shows because the game is lost.
    """

    text: str
    state: Literal["given", "hidden", "found", "unfound"]


class Board(NamedTuple):
    """Everything that the player may see of a game. It never holds a hidden letter.

    hits: The tried keys that are in the secret, in the order played.
    missed: The tried keys that are not in the secret, in alphabetical order.
    lives_lost: All of the lives once the game is lost, even if the player gave up.
    """

    tiles: tuple[Tile, ...] = ()
    hits: str = ""
    missed: str = ""
    lives_lost: int = 0
    outcome: Outcome = "playing"
    rules: Rules = CLASSIC
    alphabet: Alphabet = ENGLISH

    @property
    def lives_left(self) -> int:
        """The number of lives that the player still has."""
        return self.rules.lives - self.lives_lost

    @property
    def letter_places(self) -> dict[int, int]:
        """Maps each letter's number to the index of its tile.

        Letters are numbered from 1. Spaces and punctuation have tiles, but no numbers.
        """
        indexes = [index for index, tile in enumerate(self.tiles) if tile.state != "given"]
        return dict(enumerate(indexes, start=1))

    @property
    def masked(self) -> str:
        """The secret as text, with the rules' blank (`_` or `*`) for each letter not found."""
        return "".join(
            self.rules.blank if tile.state in ("hidden", "unfound") else tile.text
            for tile in self.tiles
        )
