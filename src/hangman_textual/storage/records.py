"""A round as it is kept: its setup and its moves."""

import json
import sqlite3
from typing import NamedTuple

from hangman_textual.core import Alphabet, Game, Move, Rules
from hangman_textual.storage.database import DamagedRowError


class Score(NamedTuple):
    """A duel before its current round. `setter` is 0 or 1."""

    points: tuple[int, int] = (0, 0)
    setter: int = 0


class Round(NamedTuple):
    """`source` names the list. A typed secret has none, and so counts in no statistics."""

    id: int
    mode: str
    game: Game
    title: str
    source: str = ""
    clue: str | None = None
    day: str | None = None
    score: Score = Score()


class Result(NamedTuple):
    """A finished round that counts, without its moves."""

    id: int
    mode: str
    title: str
    secret: str
    clue: str | None
    day: str | None
    language: str
    outcome: str
    misses: int
    hint: str | None


def to_row(round_: Round) -> dict[str, object]:
    game = round_.game
    setup = {
        "rules": game.rules._asdict(),
        "letters": game.alphabet.letters,
        "rows": game.alphabet.rows,
        "score": round_.score._asdict(),
    }
    return {
        "id": round_.id,
        "mode": round_.mode,
        "source": round_.source,
        "title": round_.title,
        "secret": game.secret,
        "clue": round_.clue,
        "day": round_.day,
        "language": game.alphabet.language,
        # These three follow from the moves. They spare the statistics a replay of every round.
        "outcome": game.outcome,
        "misses": game.misses,
        "hint": next((kind for kind in ("reveal", "clue") if game.has(kind)), None),
        "setup": json.dumps(setup, ensure_ascii=False),
        "moves": json.dumps(game.moves, ensure_ascii=False),
    }


def from_row(row: sqlite3.Row) -> Round:
    try:
        setup = json.loads(row["setup"])
        game = Game(
            row["secret"],
            Rules(**setup["rules"]).with_lives(setup["rules"]["lives"]),
            Alphabet(row["language"], setup["letters"], tuple(setup["rows"])),
            tuple(Move(*move) for move in json.loads(row["moves"])),
        )
        score = Score(tuple(setup["score"]["points"]), setup["score"]["setter"])
        if game.outcome != row["outcome"]:
            raise ValueError("the moves do not lead to the outcome")
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise DamagedRowError("a saved round cannot be read") from error
    return Round(
        row["id"], row["mode"], game, row["title"], row["source"], row["clue"], row["day"], score
    )
