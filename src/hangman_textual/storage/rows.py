"""Turning records into rows of the tables, and back.

A record's fields are stored by name, and one that has its default is left out. So a field with a
default can be added without a migration, but a default must never change.
"""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, NamedTuple

from hangman_textual.core import Alphabet, Game, Move, Rules, score
from hangman_textual.core.scoring import recall
from hangman_textual.storage.checksums import seal, unseal, unseal_all
from hangman_textual.storage.errors import DamagedRowError
from hangman_textual.storage.records import Listing, Match, Meaning, Result, Round, ShortResult

# A row to be written. It maps each column's name to its value.
RowValues = dict[str, object]


class SavedRound(NamedTuple):
    """A round, and when it was last saved."""

    round: Round
    saved_at: datetime


def round_row(saved: SavedRound, result: Result | None = None) -> RowValues:
    """Builds a round's row for the `saved_rounds` table.

    A finished round from a list also gets a result. If it was saved with one before, pass that as
    `result`, so that its outcome and score are not worked out again.
    """
    round_ = saved.round
    is_over = result is not None or round_.game.over
    if is_over and result is None and (round_.source or round_.counts):
        result = _result_of(saved)
    fields = stored_fields(round_)
    fields["saved_at"] = saved.saved_at.isoformat()
    fields["listing"] = stored_fields(round_.listing)
    fields["game"] = {
        "secret": round_.game.secret,
        "rules": stored_fields(round_.game.rules),
        "alphabet": stored_fields(round_.game.alphabet),
        "moves": [stored_fields(move) for move in round_.game.moves],
    }
    row: RowValues = {
        "id": round_.id,
        "mode": round_.mode,
        "match": round_.match,
        "playing": not is_over,
    }
    if result:
        row |= result_row(result)
    row["record"] = seal(fields)
    return row


def round_from(record: dict[str, Any]) -> SavedRound:
    """Builds a round from the parsed JSON of its row's `record` column."""
    fields = dict(record)
    saved_at = datetime.fromisoformat(fields.pop("saved_at"))
    game = record["game"]
    fields["game"] = Game(
        secret=game["secret"],
        rules=Rules(**game["rules"]),
        alphabet=Alphabet(**_lists_as_tuples(game["alphabet"])),
        moves=tuple(Move(**move) for move in game["moves"]),
    )
    listing = Listing(**_lists_as_tuples(record["listing"]))
    fields["listing"] = listing._replace(other_meanings=meanings_from(listing.other_meanings))
    return SavedRound(Round(**fields), saved_at)


def result_row(result: Result) -> RowValues:
    """Builds the columns of a finished round's row that are derived from its result.

    `schema.TABLES` says what each column is for.
    """
    row: RowValues = {"id": result.id, "mode": result.mode, "match": result.match, "playing": False}
    row["result"] = seal(stored_fields(result) | {"saved_at": result.saved_at.isoformat()})
    if result.counts:
        outcome = ShortResult(
            mode=result.mode,
            won=result.outcome == "won",
            score=result.score,
            title=result.title,
            is_scored=result.is_scored,
            is_in_match=result.match is not None,
        )
        row["outcome"] = seal(stored_fields(outcome))
    elif result.match is not None:
        # A round that is in a match but not in the statistics is a word of a lesson.
        row["lesson_word"] = storable(result.secret)
        if result.rating == "again":
            row["hard_on"] = result.saved_at.date().isoformat()
    row["awaits_card"] = result.affects_practice and "lesson_word" not in row
    return row


def result_from(record: dict[str, Any]) -> Result:
    """Builds a Result from the parsed JSON of a row's `result` column."""
    fields = {**record, "saved_at": datetime.fromisoformat(record["saved_at"])}
    if "other_meanings" in record:
        fields["other_meanings"] = meanings_from(record["other_meanings"])
    return Result(**fields)


def meanings_from(pairs: Iterable[Iterable[str]]) -> tuple[Meaning, ...]:
    """Builds Meanings from the [spelling, clue] pairs that are stored in JSON."""
    return tuple(Meaning(*pair) for pair in pairs)


def read_results(sealed_results: Iterable[object]) -> list[Result]:
    """Parses the values of a `result` column. Raises DamagedRowError if one is damaged."""
    return [result_from(record) for record in unseal_all(sealed_results)]


def read_outcomes(lines: bytes) -> list[ShortResult]:
    """Parses the values of an `outcome` column, one on each line. Raises DamagedRowError."""
    sealed_outcomes = lines.splitlines()
    # Few of them differ, so each distinct one is parsed once.
    parsed = {sealed: ShortResult(**unseal(sealed)) for sealed in set(sealed_outcomes)}
    return [parsed[sealed] for sealed in sealed_outcomes]


def match_row(match: Match) -> RowValues:
    """Builds a match's row for the `matches` table. Its rounds have rows of their own."""
    fields = stored_fields(match._replace(rounds=()))
    fields["started"] = match.started.isoformat()
    return {
        "id": match.id,
        "mode": match.mode,
        "ended": match.ended,
        "parent": match.parent,
        "record": seal(fields),
    }


def match_from(record: dict[str, Any]) -> Match:
    """Builds a match, without its rounds, from the parsed JSON of its row's `record` column."""
    return Match(**{**record, "started": datetime.fromisoformat(record["started"])})


def storable(text: str) -> str:
    """Replaces NUL and lone surrogates, which a text column cannot hold but a file's name may."""
    return text.encode(errors="backslashreplace").decode().replace("\0", "\ufffd")


def read_text(value: object) -> str:
    """Decodes a text column's value. Raises DamagedRowError unless it is UTF-8 without a NUL."""
    if not isinstance(value, bytes) or b"\0" in value:
        raise DamagedRowError
    try:
        return value.decode()
    except UnicodeDecodeError as error:
        raise DamagedRowError from error


def _result_of(saved: SavedRound) -> Result:
    """Builds the Result that summarizes a finished round."""
    round_, game = saved.round, saved.round.game
    return Result(
        id=round_.id,
        mode=round_.mode,
        title=round_.title,
        source=round_.source,
        secret=game.secret,
        language=game.alphabet.language,
        outcome=game.outcome,
        rating=round_.rating or recall(game),
        saved_at=saved.saved_at,
        lives=game.rules.lives,
        misses=game.misses,
        score=score(game).points if round_.is_scored else 0,
        hint=next((kind for kind in ("reveal", "clue") if game.has(kind)), None),
        gave_up=game.has("give_up"),
        clue=round_.clue,
        group=round_.group,
        card=round_.listing.card,
        other_meanings=round_.listing.other_meanings,
        needs_capitals=round_.listing.needs_capitals,
        reading=round_.listing.reading,
        counts=round_.counts,
        is_scored=round_.is_scored,
        match=round_.match,
        state=round_.state,
        affects_practice=round_.affects_practice,
    )


def stored_fields(record: NamedTuple) -> dict[str, Any]:
    """Gives a record's fields by name, leaving out those that have their defaults."""
    defaults = record._field_defaults
    return {
        name: value
        for name, value in zip(record._fields, record, strict=True)
        if name not in defaults or value != defaults[name]
    }


def _lists_as_tuples(fields: dict[str, Any]) -> dict[str, Any]:
    """Turns each list among the fields back into a tuple, since JSON has only lists."""
    return {
        name: tuple(value) if isinstance(value, list) else value for name, value in fields.items()
    }
