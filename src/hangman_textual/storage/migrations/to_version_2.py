"""From version 1 (release 1.0) to version 2 (release 1.1).

Version 1 kept each round in plain columns of `rounds`. Version 2 keeps a record and a result in
`saved_rounds`, each a list of fields in a fixed order. The old columns have no checksum, so every
value is checked here.
"""

import json
import re
from datetime import UTC, date, datetime
from typing import Any

from hangman_textual.storage.contents import Contents, Fields
from hangman_textual.storage.migrations.game_of_version_1 import UNKNOWN_LETTER, OldGame

_MODES = ("normal", "daily", "duel", "practice", "evil", "reverse")
_BLANK_OF_RULES = {"classic": "_", "stars": "*"}
_MOST_LIVES = 12
_LANGUAGES = [
    "az",
    "be",
    "bg",
    "ca",
    "cs",
    "da",
    "de",
    "el",
    "en",
    "eo",
    "es",
    "et",
    "fi",
    "fr",
    "ga",
    "gl",
    "hr",
    "hu",
    "is",
    "it",
    "lt",
    "lv",
    "mk",
    "nl",
    "no",
    "pl",
    "pt",
    "ro",
    "ru",
    "sk",
    "sl",
    "sr",
    "sv",
    "tg",
    "tr",
    "uk",
]
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
# In 1.0, the keys s and t revealed these Romanian letters. They still do if the cedilla is stored
# as a separate character.
_CEDILLAS = str.maketrans({"ş": "s\u0327", "ţ": "t\u0327", "Ş": "S\u0327", "Ţ": "T\u0327"})
# The time for a first round whose own time is damaged.
_DAY_OF_RELEASE = datetime(2026, 12, 25, tzinfo=UTC)
# Everything that reading a damaged value can raise.
_DAMAGE = (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError)


def migrate(contents: Contents) -> None:
    """Moves the rounds to `saved_rounds`, and any that are damaged to `unreadable_rounds`."""
    saved_at = _DAY_OF_RELEASE
    for old_row in sorted(contents.tables.pop("rounds", []), key=_position):
        saved_at = _time(old_row["saved_at"]) or saved_at
        try:
            contents.tables["saved_rounds"].append(_new_row(old_row, saved_at))
        except _DAMAGE:
            contents.tables["unreadable_rounds"].append(old_row)
            contents.is_complete = False


def _new_row(old: Fields, saved_at: datetime) -> Fields:
    """Converts a version 1 row to a `saved_rounds` row. Raises one of _DAMAGE on a bad value."""
    _require(type(old["id"]) is int and old["mode"] in _MODES)
    setup = json.loads(old["setup"])
    game = _checked_game(old, setup)
    source = _without_controls(old["source"])
    title = _without_controls(old["title"]) if isinstance(old["title"], str) else source
    clue = _without_controls(old["clue"]) if isinstance(old["clue"], str) else None
    state = _state(old, setup)
    rules_name = setup["rules"]["name"]
    # The order of the fields is the format.
    record = {
        "saved_at": saved_at.isoformat(),
        "version": 1,
        "id": old["id"],
        "mode": old["mode"],
        "game": [
            game.secret,
            [rules_name, _BLANK_OF_RULES[rules_name], game.lives],
            [game.language, game.letters, setup["rows"]],
            _moves_with_verdicts(game),
        ],
        "title": title,
        "source": source,
        "clue": clue,
        "note": None,
        "group": None,
        "counts": bool(source),
        "match": None,
        "state": state,
        "choices": {},
    }
    is_playing = game.outcome == "playing"
    result = _result(record, game) if source and not is_playing else None
    return {"playing": is_playing, "record": list(record.values()), "result": result}


def _result(record: Fields, game: OldGame) -> list[Any]:
    """Gives the summary of a finished round, as the list of fields that version 2 stores."""
    result = {
        "id": record["id"],
        "mode": record["mode"],
        "title": record["title"],
        "source": record["source"],
        "secret": game.secret,
        "clue": record["clue"],
        "language": game.language,
        "outcome": game.outcome,
        "misses": game.misses,
        "hint": next((kind for kind in ("reveal", "clue") if game.values_of(kind)), None),
        "lives": game.lives,
        "lives_lost": game.lives_lost,
        "letters": len(game.tried),
        "wrong_answers": len(game.wrong_answers),
        "gave_up": bool(game.values_of("give_up")),
        "score": game.score,
        "counts": True,
        "match": None,
        "state": record["state"],
        "saved_at": record["saved_at"],
        "version": 1,
    }
    return list(result.values())


def _checked_game(old: Fields, setup: Fields) -> OldGame:
    """Reads the game in a version 1 row. Raises one of _DAMAGE if 1.0 could not have saved it."""
    lives, letters, language = setup["rules"]["lives"], setup["letters"], old["language"]
    _require(type(lives) is int and 1 <= lives <= _MOST_LIVES and language in _LANGUAGES)
    _check_keyboard(letters, setup["rows"])
    respell = _CEDILLAS if language == "ro" else {}
    secret = old["secret"].translate(respell)
    _require(bool(secret) and not _CONTROLS.search(secret))
    _require(old["mode"] == "reverse" or UNKNOWN_LETTER not in secret)
    moves = [
        _checked_move(kind, value.translate(respell), letters)
        for kind, value in json.loads(old["moves"])
    ]
    game = OldGame(secret, lives, language, letters, moves)
    _require(len(set(game.tried)) == len(game.tried) and game.lives_lost <= lives)
    # If the replayed game disagrees with the stored outcome or misses, the row is damaged.
    if old["outcome"] in ("playing", "won", "lost"):
        _require(game.outcome == old["outcome"])
    if type(old["misses"]) is int:
        _require(game.misses == old["misses"])
    return game


def _check_keyboard(letters: Any, rows: Any) -> None:
    """Raises ValueError unless the keyboard is valid.

    `letters` must be distinct letters. `rows` must hold some of them, and none twice.
    """
    _require(isinstance(letters, str) and isinstance(rows, list))
    keys, laid_out = set(letters), "".join(rows)
    _require(len(keys) == len(letters) and letters.isalpha())
    _require(all(rows) and 0 < len(laid_out) == len(keys.intersection(laid_out)))


def _checked_move(kind: Any, value: str, letters: str) -> tuple[str, str]:
    """Gives a move's kind and value. Raises ValueError if release 1.0 had no such move."""
    if kind == "phrase":
        return kind, _without_controls(value.encode(errors="replace").decode())
    if kind in ("letter", "reveal"):
        _require(len(value) == 1 and value in letters)
    else:
        _require(kind in ("clue", "give_up") and not value)
    return kind, value


def _moves_with_verdicts(game: OldGame) -> list[tuple[str, str]]:
    """Gives the moves, marking as "inexact" each wrong answer that is accepted today.

    This keeps the answer wrong when the round is replayed.
    """
    return [
        ("inexact", value)
        if kind == "phrase" and game.is_right_only_later(value)
        else (kind, value)
        for kind, value in game.moves
    ]


def _state(old: Fields, setup: Fields) -> Fields:
    """Gives what the round's mode remembers: a daily's day, or a duel's score before this round."""
    if old["mode"] == "daily":
        # The id is the day too, so nothing is lost if the column `day` is damaged.
        return {"day": date.fromordinal(old["id"]).isoformat()}
    if old["mode"] == "duel":
        first, second = setup["score"]["points"]
        setter = setup["score"]["setter"]
        _require(all(type(n) is int and n >= 0 for n in (first, second, setter)) and setter < 2)
        return {"points": [first, second], "setter": setter}
    return {}


def _position(old: Fields) -> int:
    """Gives the row's place in the order of saving, or 0 if that is damaged."""
    return old["position"] if isinstance(old["position"], int) else 0


def _time(value: Any) -> datetime | None:
    """Gives the time in an old row's `saved_at`, which is in UTC. None if it is damaged."""
    try:
        time = datetime.fromisoformat(value).replace(tzinfo=UTC)
    except (TypeError, ValueError):
        return None
    # Windows cannot turn a time outside these years into a local one.
    return time if 1970 < time.year < 3000 else None


def _without_controls(text: str) -> str:
    """Gives the text with a replacement character in place of each control character."""
    return _CONTROLS.sub("\ufffd", text)


def _require(condition: bool) -> None:
    """Raises ValueError, which marks the round as damaged, unless the condition holds."""
    if not condition:
        raise ValueError("not as release 1.0 saved it")
