"""An immutable game: a setup and its moves. Everything else is computed from those."""

from functools import lru_cache
from typing import Literal, NamedTuple

from hangman_textual.core import answers
from hangman_textual.core.alphabet import ENGLISH, Alphabet, tiles_of
from hangman_textual.core.board import Board, Outcome, Tile
from hangman_textual.core.rules import CLASSIC, Rules

# While the computer guesses the player's word, the secret has this for each letter not yet known.
UNKNOWN = "\ue000"
_ANSWERS = ("phrase", "accepted", "inexact", "misspelt")
_HINTS = ("clue", "reveal")


class Move(NamedTuple):
    """One thing that the player did. `value` is the key or the typed answer, if it has one.

    The kinds are:
    letter: A guess at one key.
    phrase: A whole answer, which is right if it matches the secret.
    accepted: A whole answer that was judged right, although it does not match.
    inexact: A whole answer that was judged wrong, although it matches.
    misspelt: A whole answer that was judged wrong, and costs no life.
    clue: The player took the clue.
    reveal: The player paid a life to have one key revealed.
    show: The word was shown for copying. The right answer then ends the game as lost.
    seen: The player could not hear a spoken word, and was shown it to cover and write.
    give_up: The player gave up.

    The kind of an answer records how it was judged, so a saved round always replays the same way.
    """

    kind: Literal[
        "letter",
        "phrase",
        "accepted",
        "inexact",
        "misspelt",
        "clue",
        "reveal",
        "show",
        "seen",
        "give_up",
    ]
    value: str = ""


# The move of taking the clue, in a mode where that costs a life as well as points.
PAID_CLUE = Move("clue", "paid")


class Game(NamedTuple):
    """One game of hangman. It never changes: `play` and `guess` give a new game.

    secret: The word or phrase. A character that no key reveals shows from the start.
    moves: The moves so far, oldest first.
    """

    secret: str
    rules: Rules = CLASSIC
    alphabet: Alphabet = ENGLISH
    moves: tuple[Move, ...] = ()

    @property
    def keys(self) -> tuple[str | None, ...]:
        """For each tile of the secret, the key that reveals it, or None if it always shows."""
        return _keys(self.secret, self.alphabet)

    @property
    def tried(self) -> str:
        """The keys guessed or revealed, in the order played."""
        return "".join(move.value for move in self.moves if move.kind in ("letter", "reveal"))

    @property
    def missed(self) -> str:
        """The tried keys that the secret lacks, in alphabetical order."""
        wrong = set(self.tried).difference(self.keys)
        return "".join(key for key in self.alphabet.letters if key in wrong)

    @property
    def hidden_keys(self) -> set[str]:
        """The keys that the secret needs and that were not tried."""
        return set(filter(None, self.keys)).difference(self.tried)

    @property
    def pattern(self) -> str:
        """The secret spelled in keys, with `_` for each one not tried."""
        hidden = self.hidden_keys
        return "".join("_" if key in hidden else key for key in self.alphabet.spell(self.secret))

    @property
    def lives_lost(self) -> int:
        """The number of moves so far that cost a life."""
        return sum(map(self.costs_a_life, self.moves))

    @property
    def misses(self) -> int:
        """The number of wrong letters and wrong phrases."""
        return sum(self.costs_a_life(move) for move in self.moves if move.kind not in _HINTS)

    @property
    def wrong_answers(self) -> tuple[str, ...]:
        """The whole answers that were wrong, as they were typed."""
        typed = (move for move in self.moves if move.kind in _ANSWERS)
        return tuple(move.value for move in typed if not self.is_right(move))

    @property
    def lives_left(self) -> int:
        """The rules' lives, less those that moves have cost."""
        return self.rules.lives - self.lives_lost

    @property
    def outcome(self) -> Outcome:
        """Whether the game is won, lost or still playing. A secret with no letters is won."""
        is_answered = bool(self.moves) and self.is_right(self.moves[-1])
        if is_answered or not self.hidden_keys:
            return "lost" if self.has("show") else "won"
        if self.lives_left <= 0 or self.has("give_up"):
            return "lost"
        return "playing"

    @property
    def over(self) -> bool:
        """Whether the game is won or lost."""
        return self.outcome != "playing"

    @property
    def board(self) -> Board:
        """What the player may see of the game. It holds no hidden letter while the game is on."""
        outcome, hidden = self.outcome, self.hidden_keys

        def tile(text: str, key: str | None) -> Tile:
            """Gives the tile that the player sees for this character, which `key` reveals."""
            if key is None:
                return Tile(text, "given")
            if key not in hidden or outcome == "won":
                return Tile(text, "found")
            if outcome == "lost" and key != UNKNOWN:
                return Tile(text, "unfound")
            return Tile("", "hidden")

        tiles = tuple(map(tile, tiles_of(self.secret), self.keys))
        hits = "".join(key for key in self.tried if key in self.keys)
        return Board(
            tiles=tiles,
            hits=hits,
            missed=self.missed,
            lives_lost=self.rules.lives if outcome == "lost" else self.lives_lost,
            outcome=outcome,
            rules=self.rules,
            alphabet=self.alphabet,
        )

    @property
    def open_board(self) -> Board:
        """A board that shows the whole secret, and no guesses."""
        places = zip(tiles_of(self.secret), self.keys, strict=True)
        tiles = tuple(Tile(text, "found" if key else "given") for text, key in places)
        return Board(tiles, rules=self.rules, alphabet=self.alphabet)

    def has(self, kind: str) -> bool:
        """Returns True if a move of this kind was played."""
        return any(move.kind == kind for move in self.moves)

    def matches(self, answer: str) -> bool:
        """Returns True if the answer spells the secret, ignoring case, punctuation and accents.

        An accent does count if its letter has a key of its own, like Spanish `ñ`.
        """
        return answers.matches(answer, self.secret, self.alphabet)

    def fits(self, answer: str) -> bool:
        """Returns True if the answer has as many letters as the secret. `ss` may count as `ß`."""
        return self.matches(answer) or answers.fits(answer, self.secret, self.alphabet)

    def is_right(self, move: Move) -> bool:
        """Returns True if the move is a right answer."""
        return move.kind == "accepted" or (move.kind == "phrase" and self.matches(move.value))

    def costs_a_life(self, move: Move) -> bool:
        """Returns True for a wrong letter, a revealed letter, a paid clue or a wrong answer.

        A wrong answer of the kind "misspelt" is the exception, and costs nothing.
        """
        if move.kind == "letter":
            return move.value not in self.keys
        if move.kind == "phrase":
            return not self.matches(move.value)
        return move.kind in ("reveal", "inexact") or move == PAID_CLUE

    def allows(self, move: Move) -> bool:
        """Returns True if the move may be played now.

        It may not if the game is over, if it repeats an earlier move, if it names no key or has no
        letters, or if it is a hint that would cost the last life or reveal the last key.
        """
        if self.over or move in self.moves:
            return False
        if move.kind == "letter":
            return move.value in set(self.alphabet.letters).difference(self.tried)
        if move.kind in ("phrase", "misspelt"):
            earlier = (old.value for old in self.moves if old.kind == move.kind)
            is_repeat = any(answers.matches(move.value, old, self.alphabet) for old in earlier)
            has_letters = any(key.isalpha() for key in self.alphabet.spell(move.value))
            return has_letters and not is_repeat
        if move.kind in _HINTS and self.costs_a_life(move) and self.lives_left == 1:
            return False
        if move.kind == "reveal":
            hidden = self.hidden_keys
            return move.value in hidden and len(hidden) > 1
        return True

    def play(self, move: Move) -> "Game":
        """Gives the game after the move, or this same game if it is not allowed."""
        return self._replace(moves=(*self.moves, move)) if self.allows(move) else self

    def guess(self, character: str) -> "Game":
        """Gives the game after guessing the character's key, or this game if that is not allowed.

        The argument must be at most one character, not counting its combining marks.
        """
        return self.play(Move("letter", self.alphabet.key_for(character) or ""))

    def reveal_move(self) -> Move:
        """Gives the move that would reveal the first hidden letter. The game must not be over."""
        hidden = self.hidden_keys
        return Move("reveal", next(key for key in self.keys if key in hidden))


@lru_cache(maxsize=64)
def _keys(secret: str, alphabet: Alphabet) -> tuple[str | None, ...]:
    """Gives the key that reveals each tile of the secret, or None for a tile that always shows."""
    return tuple(tile if tile == UNKNOWN else alphabet.key_for(tile) for tile in tiles_of(secret))
