"""Records as rows of the tables, and back.

A record is stored as a checksum and JSON, so it comes back exactly as it was saved or not at all.
"""

import json
from collections.abc import Iterable
from datetime import datetime
from typing import Any, NamedTuple
from zlib import crc32

from hangman_textual.core import Alphabet, Game, Move, Rules, score
from hangman_textual.storage.records import Match, Result, Round

Row = dict[str, object]
_CHECKSUM_LENGTH = 8
_SAVED_AT = Result._fields.index("saved_at")
_to_json = json.JSONEncoder(separators=(",", ":"), default=dict).encode


class DamagedRowError(Exception):
    """SQLite can read the value, but the game did not write it."""


class SavedRound(NamedTuple):
    round: Round
    saved_at: datetime
    version: int


def round_row(saved: SavedRound) -> Row:
    round_ = saved.round
    playing = not round_.game.over
    row: Row = {"id": round_.id, "mode": round_.mode, "match": round_.match}
    row |= {"playing": playing, "outcome": None, "result": None}
    if not playing and (round_.source or round_.counts):
        row |= result_row(_result_of(saved))
    return row | {"record": _seal([saved.saved_at.isoformat(), saved.version, *round_])}


def read_round(record: object) -> SavedRound:
    saved_at, version, id_, mode, (secret, rules, alphabet, moves), *rest = _unseal(record)
    language, letters, rows = alphabet
    game = Game(
        secret,
        Rules(*rules),
        Alphabet(language, letters, tuple(rows)),
        tuple(map(Move._make, moves)),
    )
    return SavedRound(Round(id_, mode, game, *rest), datetime.fromisoformat(saved_at), version)


def result_row(result: Result) -> Row:
    """The row of a finished round, but for the round's own record."""
    outcome = [result.mode, result.outcome == "won", result.score]
    return {
        "id": result.id,
        "mode": result.mode,
        "match": result.match,
        "playing": False,
        "outcome": _seal(outcome) if result.counts else None,
        "result": _seal([*result[:_SAVED_AT], result.saved_at.isoformat(), result.version]),
        "record": None,
    }


def read_results(records: Iterable[object]) -> list[Result]:
    # One call of the JSON parser for all of them takes half the time.
    results = json.loads(b"[%b]" % b",".join(map(_checked, records)))
    for index, fields in enumerate(results):
        fields[_SAVED_AT] = datetime.fromisoformat(fields[_SAVED_AT])
        results[index] = tuple.__new__(Result, fields)
    return list(results)


def read_outcomes(lines: bytes) -> list[tuple[str, bool, int]]:
    """`lines` has an outcome on each line. Few differ, so each is parsed once."""
    records = lines.splitlines()
    parsed = {record: tuple(_unseal(record)) for record in set(records)}
    return list(map(parsed.__getitem__, records))


def match_row(match: Match) -> Row:
    fields = [match.started.isoformat(), match.id, match.mode, match.state, match.choices]
    return {
        "id": match.id,
        "mode": match.mode,
        "ended": match.ended,
        "parent": match.parent,
        "record": _seal([*fields, match.ended, match.parent]),
    }


def read_match(record: object) -> Match:
    """Without its rounds."""
    started, id_, mode, *rest = _unseal(record)
    return Match(id_, mode, datetime.fromisoformat(started), *rest)


def storable(text: str) -> str:
    """Text for a column with no checksum. A file's name may hold what UTF-8 cannot."""
    return text.encode(errors="backslashreplace").decode().replace("\0", "\ufffd")


def read_text(value: object) -> str:
    if not isinstance(value, bytes) or b"\0" in value:
        raise DamagedRowError
    try:
        return value.decode()
    except UnicodeDecodeError as error:
        raise DamagedRowError from error


def _result_of(saved: SavedRound) -> Result:
    round_, game = saved.round, saved.round.game
    return Result(
        id=round_.id,
        mode=round_.mode,
        title=round_.title,
        source=round_.source,
        secret=game.secret,
        clue=round_.clue,
        language=game.alphabet.language,
        outcome=game.outcome,
        misses=game.misses,
        hint=next((kind for kind in ("reveal", "clue") if game.has(kind)), None),
        lives=game.rules.lives,
        lives_lost=game.lives_lost,
        letters=len(game.tried),
        wrong_answers=len(game.wrong_answers),
        gave_up=game.has("give_up"),
        score=score(game).points,
        counts=round_.counts,
        match=round_.match,
        state=round_.state,
        saved_at=saved.saved_at,
        version=saved.version,
    )


def _seal(value: object) -> str:
    text = _to_json(value)
    return f"{crc32(text.encode()):08x}{text}"


def _checked(record: object) -> bytes:
    if isinstance(record, bytes):
        text = record[_CHECKSUM_LENGTH:]
        if text and record.startswith(b"%08x" % crc32(text)):
            return text
    raise DamagedRowError


def _unseal(record: object) -> Any:
    return json.loads(_checked(record).decode())
