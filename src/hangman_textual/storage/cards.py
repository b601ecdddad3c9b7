"""Cards, which are the things that a player is learning, and their rows in the `cards` table.

What a card's schedule means, and what changes it, is the business of the `learning` package.
"""

import json
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import Any, Literal, NamedTuple

from hangman_textual.storage import rows
from hangman_textual.storage.checksums import checked_json, seal
from hangman_textual.storage.errors import DamagedRowError
from hangman_textual.storage.records import Meaning, Result, State

Status = Literal[
    "met",  # It has been shown as a new word, and not yet asked.
    "learning",  # The player has answered it, rightly or not.
    "from_lesson",  # It is practised only because it was missed in a lesson.
    "set_aside",  # The player has taken it out of practice.
]


class Schedule(NamedTuple):
    """How well a card is remembered, and so when it is due."""

    # The day of the last answer that counted or, before any, the day that it was met.
    reviewed: date
    status: Status = "learning"
    # The days from `reviewed` until it is due. It is 0 until the next right answer.
    gap: int = 0
    # FSRS's two measures of a memory. They are None before the first answer.
    stability: float | None = None
    difficulty: float | None = None
    # The day of the last miss, and the number of rounds in which it was ever missed.
    missed: date | None = None
    misses: int = 0
    # On how many days it has been missed since it was last known.
    days_missed: int = 0
    # Other words that the player has said are right answers.
    accepted: tuple[str, ...] = ()


class Origin(NamedTuple):
    """A list that has a card, and what that list said of it when last read."""

    # The list's name or path, what it is called, and how its file is read.
    source: str
    title: str
    reading: State | None = None
    # The clue as `Meaning` has it, and the entry's group.
    clue: str = ""
    group: str | None = None
    # The list's number of entries, if the player chose to practise that list. Otherwise 0.
    size: int = 0
    # True if the list has since been seen to have the word only in meanings that are not this one.
    has_lost_it: bool = False


class Card(NamedTuple):
    """One thing to learn: a spelling, in a language, with one of its meanings."""

    id: int
    # As its list writes it, and with only the capitals that marking requires.
    word: str
    spelling: str
    language: str
    # At least one. The list that it was last asked from is first.
    origins: tuple[Origin, ...]
    schedule: Schedule
    # The schedule as it was before `last_round`, so that that round can be marked again.
    before: Schedule
    # The id of the last round that was applied to it.
    last_round: int = 0
    # The day on which it last came up in practice.
    practised: date | None = None
    # What it is known not to mean, because some list had those meanings beside its own.
    other_meanings: tuple[Meaning, ...] = ()

    def origin_in(self, source: str) -> Origin | None:
        """What the list with this source said of the card, if it has ever had it."""
        for origin in self.origins:
            if origin.source == source:
                return origin
        return None


# Takes a result and the cards that have its word. Gives the card that it makes or changes, if any.
ApplyResult = Callable[[Result, Sequence[Card]], Card | None]


def read_cards(connection: sqlite3.Connection, word: str | None = None) -> list[Card]:
    """Every card, or those of one word, in the order in which they were last answered."""
    if word is None:
        return _select(connection, "TRUE", [])
    return _select(connection, "word = ?", [_word_column(word)])


def add_card(connection: sqlite3.Connection, card: Card) -> None:
    """Save a card as the one that was answered last, in place of any with its id."""
    connection.execute(
        "REPLACE INTO cards (id, word, record) VALUES (?, ?, ?)",
        [card.id, _word_column(card.word), seal(_record_of(card))],
    )


def change_cards(
    connection: sqlite3.Connection, ids: Sequence[int], change: Callable[[Card], Card]
) -> None:
    """Replace each card that has one of these ids with `change(card)`, keeping their order."""
    for card in _select(connection, "id IN (SELECT value FROM json_each(?))", [json.dumps(ids)]):
        record = seal(_record_of(change(card)))
        connection.execute("UPDATE cards SET record = ? WHERE id = ?", [record, card.id])


def has_results_to_apply(connection: sqlite3.Connection) -> bool:
    """Whether any finished round has still to be applied to the cards."""
    query = "SELECT 1 FROM saved_rounds WHERE awaits_card LIMIT 1"
    return bool(connection.execute(query).fetchall())


def apply_results(connection: sqlite3.Connection, apply: ApplyResult) -> None:
    """Apply to the cards each result that has not been applied yet, oldest first."""
    query = """SELECT result FROM saved_rounds INDEXED BY rounds_awaiting_cards
        WHERE awaits_card AND result IS NOT NULL ORDER BY position"""
    by_word: dict[str, dict[int, Card]] = {}
    changed: dict[int, Card] = {}
    for result in rows.read_results(result for (result,) in connection.execute(query)):
        word = result.secret.lower()
        if word not in by_word:
            by_word[word] = {card.id: card for card in read_cards(connection, word)}
        if card := apply(result, list(by_word[word].values())):
            by_word[word][card.id] = card
            # Taken out first, so that the card that was answered last is saved last.
            changed.pop(card.id, None)
            changed[card.id] = card
    for card in changed.values():
        add_card(connection, card)
    connection.execute("UPDATE saved_rounds SET awaits_card = 0 WHERE awaits_card")


def card_from(record: dict[str, Any]) -> Card:
    """The card that a row's `record` describes, once that is unsealed."""
    fields = dict(record)
    fields["origins"] = tuple(Origin(**origin) for origin in record["origins"])
    fields["schedule"] = _schedule_from(record["schedule"])
    fields["before"] = _schedule_from(record["before"])
    if "practised" in record:
        fields["practised"] = date.fromisoformat(record["practised"])
    if "other_meanings" in record:
        fields["other_meanings"] = rows.meanings_from(record["other_meanings"])
    return Card(**fields)


def _schedule_from(record: dict[str, Any]) -> Schedule:
    """The schedule that this part of a card's record describes."""
    fields = dict(record)
    fields["reviewed"] = date.fromisoformat(record["reviewed"])
    if "missed" in record:
        fields["missed"] = date.fromisoformat(record["missed"])
    if "accepted" in record:
        fields["accepted"] = tuple(record["accepted"])
    return Schedule(**fields)


def _record_of(card: Card) -> dict[str, Any]:
    """A card as plain JSON values."""
    record = _plain_fields(card)
    record["origins"] = [_plain_fields(origin) for origin in card.origins]
    record["schedule"] = _plain_fields(card.schedule)
    record["before"] = _plain_fields(card.before)
    return record


def _plain_fields(record: NamedTuple) -> dict[str, Any]:
    """The fields of a record that lack their defaults, with each date as YYYY-MM-DD."""
    return {
        name: value.isoformat() if isinstance(value, date) else value
        for name, value in rows.stored_fields(record).items()
    }


def _word_column(word: str) -> str:
    """What the `word` column holds for this word."""
    return rows.storable(word.lower())


def _select(connection: sqlite3.Connection, condition: str, values: Iterable[object]) -> list[Card]:
    """The cards whose rows meet an SQL condition. Raises DamagedRowError if one is damaged."""
    query = f"SELECT id, word, record FROM cards WHERE {condition} ORDER BY position"
    found = connection.execute(query, list(values)).fetchall()
    # Parsing them all as one JSON array takes half the time.
    array = b"[" + b",".join(checked_json(record) for _, _, record in found) + b"]"
    cards = [card_from(record) for record in json.loads(array)]
    # These two columns have no checksum.
    for card, (card_id, word, _) in zip(cards, found, strict=True):
        if card_id != card.id or word != _word_column(card.word).encode():
            raise DamagedRowError
    return cards
