"""The tables of the present version, which docs/saved-data.md describes."""

import sqlite3
from collections.abc import Mapping
from typing import NamedTuple

from hangman_textual.storage.errors import NewerVersionError

# A file keeps its version in `PRAGMA user_version`.
VERSION = 4

# Each table's columns. A `record` is the whole round, match or card as JSON. The other columns
# are for finding rows, and for quick totals. `position` is the order in which rows were saved.
# A new table starts with an INTEGER PRIMARY KEY, and has a number of columns that no other table
# has: that is how `salvage` recognises its rows.
TABLES = {
    "saved_rounds": {
        "position": "INTEGER PRIMARY KEY",
        "id": "INTEGER UNIQUE",
        "mode": "TEXT",
        "playing": "INTEGER",
        "match": "INTEGER",
        "parent": "INTEGER",  # For a pupil's round, the id of the class's match.
        "place": "INTEGER",  # The round's number within its match.
        "outcome": "TEXT",  # A ShortResult, if the round is in the statistics.
        "result": "TEXT",  # A Result, once the round is over.
        "record": "TEXT",
        "lesson_word": "TEXT",  # The word, if this is a finished round of a lesson.
        "hard_on": "TEXT",  # The day, if that word was missed.
        "awaits_card": "INTEGER",  # 1 until the result has been used to update the cards.
    },
    "cards": {
        "position": "INTEGER PRIMARY KEY",
        "id": "INTEGER UNIQUE",
        "word": "TEXT",
        "record": "TEXT",
    },
    "matches": {
        "position": "INTEGER PRIMARY KEY",
        "id": "INTEGER UNIQUE",
        "mode": "TEXT",
        "ended": "INTEGER",
        "parent": "INTEGER",
        "record": "TEXT",
    },
    # A row is kept when its lesson is deleted, so that no number is used twice.
    "lessons": {"number": "INTEGER PRIMARY KEY", "id": "INTEGER NOT NULL UNIQUE"},
    "deleted_matches": {"id": "INTEGER PRIMARY KEY"},
    # The words that have been dealt from each list.
    "drawn": {"source": "TEXT NOT NULL", "word": "TEXT NOT NULL"},
    "settings": {"name": "TEXT NOT NULL PRIMARY KEY", "value": "TEXT NOT NULL"},
}
# The tables that have no rowid, with the columns of their keys.
_KEYS_WITHOUT_ROWID = {"drawn": "source, word"}
_INDEXES = (
    "CREATE INDEX rounds_by_parent ON saved_rounds (parent)",
    "CREATE INDEX rounds_in_play ON saved_rounds (parent) WHERE playing",
    "CREATE INDEX rounds_by_match ON saved_rounds (match, place) WHERE match IS NOT NULL",
    "CREATE INDEX outcomes ON saved_rounds (position, outcome) WHERE outcome IS NOT NULL",
    """CREATE INDEX lesson_words ON saved_rounds (coalesce(parent, match), lesson_word)
        WHERE lesson_word IS NOT NULL""",
    "CREATE INDEX hard_words ON saved_rounds (hard_on, lesson_word) WHERE hard_on IS NOT NULL",
    "CREATE INDEX rounds_awaiting_cards ON saved_rounds (position) WHERE awaits_card",
    "CREATE INDEX cards_by_word ON cards (word)",
    "CREATE INDEX matches_by_parent ON matches (parent)",
)


class Layout(NamedTuple):
    """How one version arranges its file."""

    version: int
    # The names of each table's columns, in order.
    columns: Mapping[str, tuple[str, ...]]
    # The number from which the checksums of its sealed values start.
    checksum_start: int = 0


LAYOUT = Layout(
    VERSION, {table: tuple(columns) for table, columns in TABLES.items()}, checksum_start=VERSION
)


def version_of(connection: sqlite3.Connection) -> int:
    """Gives the file's version, or 0 if it is new. Raises NewerVersionError for a later one."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise NewerVersionError
    return version


def is_empty(connection: sqlite3.Connection) -> bool:
    """Returns True if the file is new: it has no version and no table."""
    has_tables = bool(connection.execute("SELECT 1 FROM sqlite_master").fetchall())
    return version_of(connection) == 0 and not has_tables


def is_current(connection: sqlite3.Connection) -> bool:
    """Returns True if the file has this version, and exactly these tables and indexes."""
    if version_of(connection) != VERSION:
        return False
    found = {sql for (sql,) in connection.execute("SELECT sql FROM sqlite_master")}
    return all(statement.encode() in found for statement in _definitions())


def create(connection: sqlite3.Connection) -> None:
    """Creates the empty tables and their indexes, and sets the file's version."""
    for statement in _definitions():
        connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {VERSION}")


def _definitions() -> list[str]:
    """Gives the SQL that creates each table and index."""
    statements = []
    for table, columns in TABLES.items():
        declared = ", ".join(f"{name} {kind}" for name, kind in columns.items())
        if key := _KEYS_WITHOUT_ROWID.get(table):
            statements.append(
                f"CREATE TABLE {table} ({declared}, PRIMARY KEY ({key})) WITHOUT ROWID"
            )
        else:
            statements.append(f"CREATE TABLE {table} ({declared})")
    return [*statements, *_INDEXES]
