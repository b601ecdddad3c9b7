"""Saves and loads cards. A card is one word, in one meaning, that a player is learning.

The `learning` package decides what a card's schedule means and how it changes.
"""

import json
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import Any, Literal, NamedTuple

from hangman_textual.storage import rows
from hangman_textual.storage.checksums import seal, unseal_all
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

    # The day of the last answer that counted. Before any answer, the day the word was first shown.
    reviewed: date
    status: Status = "learning"
    # The number of days from `reviewed` until the card is due. It is 0 for a new or missed card.
    gap: int = 0
    # The two measures of memory that the FSRS scheduler uses. Both are None before any answer.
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
    """A word list that contains a card's word, and what it said about the word when last read."""

    # The list's name or path.
    source: str
    # The list's name as the player sees it.
    title: str
    # The options for reading the list's file, such as its encoding.
    reading: State | None = None
    # The entry's clue, in lowercase and without a closing full stop.
    clue: str = ""
    # The part of the list that has the entry, such as "Week 3".
    group: str | None = None
    # The list's number of entries, if the player chose to practise that list. Otherwise 0.
    size: int = 0
    # True if the list was edited, and now has the word only with other meanings than the card's.
    has_lost_it: bool = False


class Card(NamedTuple):
    """One thing to learn: a spelling, in a language, with one of its meanings."""

    id: int
    # The word as its list writes it.
    word: str
    # The word with only the capitals that marking requires.
    spelling: str
    language: str
    # The lists that have the word; at least one. The list that it was last asked from is first.
    origins: tuple[Origin, ...]
    schedule: Schedule
    # The schedule as it was before `last_round`, in case that round's mark is changed.
    before: Schedule
    # The id of the last round that was applied to it.
    last_round: int = 0
    # The day on which it last came up in practice.
    practised: date | None = None
    # Meanings that belong to other cards, because a list had them as separate entries of the word.
    other_meanings: tuple[Meaning, ...] = ()

    def origin_in(self, source: str) -> Origin | None:
        """Gives the card's origin in the list with this name or path, or None if it has none."""
        for origin in self.origins:
            if origin.source == source:
                return origin
        return None


# A function that takes a finished round's result and the cards that have its word. It gives the
# card that the result creates or changes, if any.
ApplyResult = Callable[[Result, Sequence[Card]], Card | None]


def read_cards(connection: sqlite3.Connection, word: str | None = None) -> list[Card]:
    """Gives every card, or the cards of one word. The one answered longest ago is first."""
    if word is None:
        return _select(connection, "TRUE", [])
    return _select(connection, "word = ?", [_word_column(word)])


def add_card(connection: sqlite3.Connection, card: Card) -> None:
    """Saves a card as the most recently answered one, replacing any card with its id."""
    connection.execute(
        "REPLACE INTO cards (id, word, record) VALUES (?, ?, ?)",
        [card.id, _word_column(card.word), seal(_record_of(card))],
    )


def change_cards(
    connection: sqlite3.Connection, ids: Sequence[int], change: Callable[[Card], Card]
) -> None:
    """Replaces each card that has one of these ids with `change(card)`, keeping their order."""
    for card in _select(connection, "id IN (SELECT value FROM json_each(?))", [json.dumps(ids)]):
        record = seal(_record_of(change(card)))
        connection.execute("UPDATE cards SET record = ? WHERE id = ?", [record, card.id])


def has_results_to_apply(connection: sqlite3.Connection) -> bool:
    """Returns True if a finished round has not yet been used to update the cards."""
    query = "SELECT 1 FROM saved_rounds WHERE awaits_card LIMIT 1"
    return bool(connection.execute(query).fetchall())


def apply_results(connection: sqlite3.Connection, apply: ApplyResult) -> None:
    """Updates the cards from each finished round that has not been used yet, oldest first."""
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
            # Move the card to the end of the dict, so that cards are saved in the order answered.
            changed.pop(card.id, None)
            changed[card.id] = card
    for card in changed.values():
        add_card(connection, card)
    connection.execute("UPDATE saved_rounds SET awaits_card = 0 WHERE awaits_card")


def card_from(record: dict[str, Any]) -> Card:
    """Builds a Card from the parsed JSON of its row's `record` column."""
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
    """Builds a Schedule from its part of a card's parsed JSON."""
    fields = dict(record)
    fields["reviewed"] = date.fromisoformat(record["reviewed"])
    if "missed" in record:
        fields["missed"] = date.fromisoformat(record["missed"])
    if "accepted" in record:
        fields["accepted"] = tuple(record["accepted"])
    return Schedule(**fields)


def _record_of(card: Card) -> dict[str, Any]:
    """Converts a card to plain JSON values."""
    record = _plain_fields(card)
    record["origins"] = [_plain_fields(origin) for origin in card.origins]
    record["schedule"] = _plain_fields(card.schedule)
    record["before"] = _plain_fields(card.before)
    return record


def _plain_fields(record: NamedTuple) -> dict[str, Any]:
    """Gives the record's fields that differ from their defaults, with dates as YYYY-MM-DD."""
    return {
        name: value.isoformat() if isinstance(value, date) else value
        for name, value in rows.stored_fields(record).items()
    }


def _word_column(word: str) -> str:
    """Gives the value to store in the `word` column, by which a word's cards are found."""
    return rows.storable(word.lower())


def _select(connection: sqlite3.Connection, condition: str, values: Iterable[object]) -> list[Card]:
    """Gives the cards whose rows meet an SQL condition. Raises DamagedRowError on damage."""
    query = f"SELECT id, word, record FROM cards WHERE {condition} ORDER BY position"
    found = connection.execute(query, list(values)).fetchall()
    records = unseal_all(record for _, _, record in found)
    cards = [card_from(record) for record in records]
    # The `id` and `word` columns have no checksum, so compare them with the record, which has.
    for card, (card_id, word, _) in zip(cards, found, strict=True):
        if card_id != card.id or word != _word_column(card.word).encode():
            raise DamagedRowError
    return cards
