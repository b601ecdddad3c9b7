"""Records as rows of the tables, and back."""

import json
import sqlite3
from datetime import datetime

from hangman_textual.core import Alphabet, Game, Move, Rules, score
from hangman_textual.storage.records import Match, Result, Round


def round_row(round_: Round) -> dict[str, object]:
    game = round_.game
    setup = {
        "rules": game.rules._asdict(),
        "letters": game.alphabet.letters,
        "rows": game.alphabet.rows,
    }
    return {
        "id": round_.id,
        "mode": round_.mode,
        "source": round_.source,
        "title": round_.title,
        "secret": game.secret,
        "clue": round_.clue,
        "note": round_.note,
        "group_name": round_.group,
        "counts": round_.counts,
        "match": round_.match,
        "language": game.alphabet.language,
        "setup": _json(setup),
        "moves": _json(game.moves),
        "state": _json(round_.state),
        "choices": _json(round_.choices),
        # The rest follows from the moves.
        "outcome": game.outcome,
        "misses": game.misses,
        "hint": next((kind for kind in ("reveal", "clue") if game.has(kind)), None),
        "lives": game.rules.lives,
        "lives_lost": game.lives_lost,
        "letters": len(game.tried),
        "wrong_answers": len(game.wrong_answers),
        "gave_up": game.has("give_up"),
        "score": score(game).points if game.over else 0,
    }


def read_round(row: sqlite3.Row) -> Round:
    setup = json.loads(row["setup"])
    game = Game(
        row["secret"],
        Rules(**setup["rules"]),
        Alphabet(row["language"], setup["letters"], tuple(setup["rows"])),
        tuple(Move(*move) for move in json.loads(row["moves"])),
    )
    return Round(
        *(row["id"], row["mode"], game, row["title"], row["source"], row["clue"], row["note"]),
        *(row["group_name"], bool(row["counts"]), row["match"]),
        *(json.loads(row["state"]), json.loads(row["choices"])),
    )


def read_result(row: sqlite3.Row) -> Result:
    result = Result._make(row)
    return result._replace(
        state=json.loads(row["state"]), saved_at=datetime.fromisoformat(row["saved_at"])
    )


def match_row(match: Match) -> dict[str, object]:
    return {
        "id": match.id,
        "mode": match.mode,
        "started": match.started.isoformat(),
        "state": _json(match.state),
        "choices": _json(match.choices),
        "ended": match.ended,
        "parent": match.parent,
    }


def read_match(row: sqlite3.Row, rounds: tuple[Round, ...]) -> Match:
    return Match(
        *(row["id"], row["mode"], datetime.fromisoformat(row["started"])),
        *(json.loads(row["state"]), json.loads(row["choices"])),
        *(bool(row["ended"]), row["parent"], rounds),
    )


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
