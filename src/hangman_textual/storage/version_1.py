"""A round as release 1.0 saved it. It has no checksum, so every value is checked."""

import json
import re
from collections.abc import Mapping
from datetime import UTC, date, datetime
from typing import Any

from hangman_textual.core import RULES, UNKNOWN, Alphabet, Game, Move
from hangman_textual.core.languages import LANGUAGES
from hangman_textual.storage.records import Round, State
from hangman_textual.storage.rows import DamagedRowError, SavedRound, read_text

_MODES = ("normal", "daily", "duel", "practice", "evil", "reverse")
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
# In 1.0, s and t revealed these. Written with the mark apart, they still do.
_CEDILLAS = str.maketrans({"ş": "s\u0327", "ţ": "t\u0327", "Ş": "S\u0327", "Ţ": "T\u0327"})
# For a round whose time is damaged and that follows no other.
RELEASED = datetime(2026, 12, 25, tzinfo=UTC)


def read_round(row: Mapping[str, Any], last_saved_at: datetime) -> SavedRound:
    """Raises DamagedRowError, unless the damaged value is one that a round can do without."""
    try:
        mode, source, setup = read_text(row["mode"]), _prose(row["source"]), _json(row["setup"])
        _require(type(row["id"]) is int and mode in _MODES)
        game = _game(row, setup)
        _require(mode == "reverse" or UNKNOWN not in game.secret)
        round_ = Round(
            row["id"],
            mode,
            game,
            _prose(row.get("title", row["source"])),
            source,
            _prose(row["clue"]) if isinstance(row.get("clue"), bytes) else None,
            counts=bool(source),
            state=_state(mode, row, setup),
        )
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError) as error:
        raise DamagedRowError from error
    return SavedRound(round_, _time(row.get("saved_at")) or last_saved_at, version=1)


def _game(row: Mapping[str, Any], setup: Any) -> Game:
    lives = setup["rules"]["lives"]
    _require(type(lives) is int)
    rules = RULES[setup["rules"]["name"]].with_lives(lives)
    alphabet = _alphabet(read_text(row["language"]), setup["letters"], setup["rows"])
    respell = _CEDILLAS if alphabet.language == "ro" else {}
    game = Game(read_text(row["secret"]).translate(respell), rules, alphabet)
    _require(bool(game.secret) and not _CONTROLS.search(game.secret))
    moves = (_move(game, kind, str.translate(text, respell)) for kind, text in _json(row["moves"]))
    game = game._replace(moves=tuple(moves))

    _require(len(set(game.tried)) == len(game.tried) and game.lives_left >= 0)
    # What 1.0 made of the moves shows whether they and the secret are as it saved them.
    if row.get("outcome") in (b"playing", b"won", b"lost"):
        _require(game.outcome.encode() == row["outcome"])
    if type(row.get("misses")) is int:
        _require(game.misses == row["misses"])
    return game


def _alphabet(language: str, letters: Any, rows: Any) -> Alphabet:
    _require(language in LANGUAGES and isinstance(letters, str) and isinstance(rows, list))
    keys, laid_out = set(letters), "".join(rows)
    _require(len(keys) == len(letters) and letters.isalpha())
    _require(all(rows) and 0 < len(laid_out) == len(keys.intersection(laid_out)))
    return Alphabet(language, letters, tuple(rows))


def _move(game: Game, kind: Any, value: str) -> Move:
    if kind == "phrase":
        value = _CONTROLS.sub("\ufffd", value.encode(errors="replace").decode())
        # 1.0 knew no `ss` for `ß`, and its verdict stands.
        was_right = _keys(value, game.alphabet) == _keys(game.secret, game.alphabet)
        return Move("inexact" if game.matches(value) and not was_right else "phrase", value)
    if kind in ("letter", "reveal"):
        _require(len(value) == 1 and value in game.alphabet.letters)
    else:
        _require(kind in ("clue", "give_up") and not value)
    return Move(kind, value)


def _keys(text: str, alphabet: Alphabet) -> str:
    return "".join(filter(str.isalnum, alphabet.spell(text)))


def _state(mode: str, row: Mapping[str, Any], setup: Any) -> State:
    if mode == "daily":
        # The id is the day too, so a damaged `day` costs nothing.
        return {"day": date.fromordinal(row["id"]).isoformat()}
    if mode == "duel":
        (first, second), setter = setup["score"]["points"], setup["score"]["setter"]
        _require(all(type(n) is int and n >= 0 for n in (first, second, setter)) and setter < 2)
        return {"points": [first, second], "setter": setter}
    return {}


def _time(value: object) -> datetime | None:
    try:
        time = datetime.fromisoformat(read_text(value)).replace(tzinfo=UTC)
    except (DamagedRowError, ValueError):
        return None
    # Windows cannot turn a time outside these years into a local one.
    return time if 1970 < time.year < 3000 else None


def _prose(value: Any) -> str:
    return _CONTROLS.sub("\ufffd", bytes.decode(value, errors="replace"))


def _json(value: object) -> Any:
    return json.loads(read_text(value))


def _require(condition: bool) -> None:
    if not condition:
        raise DamagedRowError
