"""An immutable game: a setup and its moves. Everything else is computed from those."""

from functools import lru_cache
from typing import Literal, NamedTuple

from hangman_textual.core.alphabet import ENGLISH, Alphabet, tiles_of
from hangman_textual.core.board import Board, Outcome, Tile
from hangman_textual.core.rules import CLASSIC, Rules

# Stands in a secret for a letter that only the player knows, while the computer guesses.
UNKNOWN = "\ue000"


class Move(NamedTuple):
    """`value` is the key of a letter or a reveal, or the answer of a phrase."""

    kind: Literal["letter", "phrase", "clue", "reveal", "give_up"]
    value: str = ""


class Game(NamedTuple):
    """Characters that no key of the alphabet reveals show from the start."""

    secret: str
    rules: Rules = CLASSIC
    alphabet: Alphabet = ENGLISH
    moves: tuple[Move, ...] = ()

    @property
    def keys(self) -> tuple[str | None, ...]:
        """Pre: none. Post: per tile, the key that reveals it, or None if it always shows."""
        return _keys(self.secret, self.alphabet)

    @property
    def tried(self) -> str:
        """Pre: none. Post: the keys guessed or revealed, in the order played."""
        return "".join(move.value for move in self.moves if move.kind in ("letter", "reveal"))

    @property
    def missed(self) -> str:
        """Pre: none. Post: the tried keys that the secret lacks, in alphabetical order."""
        wrong = set(self.tried).difference(self.keys)
        return "".join(key for key in self.alphabet.letters if key in wrong)

    @property
    def hidden_keys(self) -> set[str]:
        """Pre: none. Post: the keys that the secret needs and that were not tried."""
        return set(filter(None, self.keys)).difference(self.tried)

    @property
    def pattern(self) -> str:
        """Pre: none. Post: the secret spelled in keys, with `_` for each one not tried."""
        hidden = self.hidden_keys
        return "".join("_" if key in hidden else key for key in self.alphabet.spell(self.secret))

    @property
    def lives_lost(self) -> int:
        """Pre: none. Post: one for each miss, wrong phrase and reveal."""
        return sum(map(self.costs_a_life, self.moves))

    @property
    def misses(self) -> int:
        """Pre: none. Post: the number of wrong letters and wrong phrases."""
        return sum(self.costs_a_life(move) for move in self.moves if move.kind != "reveal")

    @property
    def lives_left(self) -> int:
        """Pre: none. Post: from 0 to the rules' lives."""
        return self.rules.lives - self.lives_lost

    @property
    def outcome(self) -> Outcome:
        """Pre: none. Post: "won" or "lost" once the game is over; no letters is a win."""
        last = self.moves[-1] if self.moves else None
        if not self.hidden_keys or (last and last.kind == "phrase" and self.matches(last.value)):
            return "won"
        return "lost" if self.lives_left <= 0 or self.has("give_up") else "playing"

    @property
    def over(self) -> bool:
        """Pre: none. Post: true once won or lost."""
        return self.outcome != "playing"

    @property
    def board(self) -> Board:
        """Pre: none. Post: holds no hidden letter while the game is on."""
        outcome, hidden = self.outcome, self.hidden_keys

        def tile(text: str, key: str | None) -> Tile:
            if key is None:
                return Tile(text, "given")
            if key not in hidden or outcome == "won":
                return Tile(text, "found")
            if outcome == "lost" and key != UNKNOWN:
                return Tile(text, "unfound")
            return Tile("", "hidden")

        tiles = tuple(map(tile, tiles_of(self.secret), self.keys))
        hits = "".join(key for key in self.tried if key in self.keys)
        lost = self.rules.lives if outcome == "lost" else self.lives_lost
        return Board(tiles, hits, self.missed, lost, outcome, self.rules, self.alphabet)

    def has(self, kind: str) -> bool:
        """Pre: none. Post: whether a move of this kind was played."""
        return any(move.kind == kind for move in self.moves)

    def matches(self, answer: str) -> bool:
        """Pre: none. Post: whether answer spells the secret, case, accents and signs aside."""
        return self._essence(answer) == self._essence(self.secret)

    def costs_a_life(self, move: Move) -> bool:
        """Pre: none. Post: true for a miss, a wrong phrase and a reveal."""
        if move.kind == "letter":
            return move.value not in self.keys
        return move.kind == "reveal" or (move.kind == "phrase" and not self.matches(move.value))

    def allows(self, move: Move) -> bool:
        """Pre: none. Post: false after the end, for a repeat, and for what is no move at all."""
        if self.over or move in self.moves:
            return False
        if move.kind == "letter":
            return move.value in set(self.alphabet.letters).difference(self.tried)
        if move.kind == "phrase":
            earlier = {self._essence(old.value) for old in self.moves if old.kind == "phrase"}
            answer = self._essence(move.value)
            return any(map(str.isalpha, answer)) and answer not in earlier
        if move.kind == "reveal":
            hidden = self.hidden_keys
            return move.value in hidden and len(hidden) > 1 and self.lives_left > 1
        return True

    def play(self, move: Move) -> "Game":
        """Pre: none. Post: the game after the move, or this same game if it is not allowed."""
        return self._replace(moves=(*self.moves, move)) if self.allows(move) else self

    def guess(self, character: str) -> "Game":
        """Pre: at most one character, marks aside. Post: as play, for the key that reveals it."""
        return self.play(Move("letter", self.alphabet.key_for(character) or ""))

    def reveal_move(self) -> Move:
        """Pre: the game is on. Post: a reveal of the first hidden letter, allowed or not."""
        hidden = self.hidden_keys
        return Move("reveal", next(key for key in self.keys if key in hidden))

    def _essence(self, text: str) -> str:
        """Pre: none. Post: the keys and digits of text."""
        return "".join(filter(str.isalnum, self.alphabet.spell(text)))


@lru_cache(maxsize=64)
def _keys(secret: str, alphabet: Alphabet) -> tuple[str | None, ...]:
    """Pre and post: as Game.keys."""
    return tuple(tile if tile == UNKNOWN else alphabet.key_for(tile) for tile in tiles_of(secret))
