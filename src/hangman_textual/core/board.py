"""What a player may see of a game."""

from typing import Literal, NamedTuple

from hangman_textual.core.alphabet import ENGLISH, Alphabet
from hangman_textual.core.rules import CLASSIC, Rules

Outcome = Literal["playing", "won", "lost"]


class Tile(NamedTuple):
    """One place in the phrase. A hidden tile has no text, and `unfound` follows a loss only."""

    text: str
    state: Literal["given", "hidden", "found", "unfound"]


class Board(NamedTuple):
    """A game without its secret. `missed` is in alphabetical order. Giving up costs every life."""

    tiles: tuple[Tile, ...] = ()
    hits: str = ""
    missed: str = ""
    lives_lost: int = 0
    outcome: Outcome = "playing"
    rules: Rules = CLASSIC
    alphabet: Alphabet = ENGLISH

    @property
    def lives_left(self) -> int:
        """From 0 to the rules' lives."""
        return self.rules.lives - self.lives_lost

    @property
    def letter_places(self) -> dict[int, int]:
        """From each letter's position, counted from 1, to its tile's index."""
        return dict(enumerate((i for i, tile in enumerate(self.tiles) if tile.state != "given"), 1))

    @property
    def masked(self) -> str:
        """The phrase with the rules' blank for each letter not found."""
        return "".join(
            self.rules.blank if tile.state in ("hidden", "unfound") else tile.text
            for tile in self.tiles
        )
