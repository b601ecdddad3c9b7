"""The player's side of a round in which the computer guesses: saying where its letter is."""

from hangman_textual.core import UNKNOWN, Game, Move
from hangman_textual.play.view import ComputerGuess


class Placing:
    """Holds the blanks that the player has marked so far as having the computer's letter."""

    def __init__(self, game: Game, key: str, candidates: int) -> None:
        self._game = game
        self._blanks = [place for place, tile in enumerate(game.secret) if tile == UNKNOWN]
        self.guess = ComputerGuess(key, candidates, cursor=self._blanks[0])

    def move_cursor(self, step: int) -> None:
        """Moves the cursor by this many blanks, and wraps around at either end."""
        index = (self._blanks.index(self.guess.cursor) + step) % len(self._blanks)
        self.guess = self.guess._replace(cursor=self._blanks[index])

    def toggle(self, place: int) -> None:
        """Puts the letter in the blank at this index, or takes it out again."""
        if place in self._blanks:
            self.guess = self.guess._replace(cursor=place, chosen=self.guess.chosen ^ {place})

    def answered(self) -> Game:
        """The game after the guess, with the letter in the chosen blanks."""
        game, key = self._game, self.guess.key
        tiles = (key if n in self.guess.chosen else tile for n, tile in enumerate(game.secret))
        return game._replace(secret="".join(tiles), moves=(*game.moves, Move("letter", key)))
