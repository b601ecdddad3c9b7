"""The SQL that writes rounds and matches. Each function is called within a transaction."""

import sqlite3

from hangman_textual.storage.rows import Row

_OPTIONAL_COLUMNS = (
    "outcome",
    "result",
    "record",
    "lesson_word",
    "hard_on",
    "awaits_card",
    "parent",
    "place",
)


def save_round(connection: sqlite3.Connection, row: Row) -> None:
    """Insert or replace a round's row, as the latest one.

    Does nothing if the round is in the statistics already, or if its match was deleted.
    """
    # Most saves add a move to the latest round. Updating that row alone touches no index.
    update_latest = """UPDATE saved_rounds SET record = :record
        WHERE position = (SELECT max(position) FROM saved_rounds)
        AND id = :id AND playing AND mode = :mode AND match IS :match"""
    if row["playing"] and connection.execute(update_latest, row).rowcount:
        return
    connection.execute(
        """REPLACE INTO saved_rounds (
            id, mode, playing, match, outcome, result, record, lesson_word, hard_on, awaits_card,
            parent, place
        )
        SELECT :id, :mode, :playing, :match, :outcome, :result, :record, :lesson_word, :hard_on,
            :awaits_card,
            coalesce(:parent, (SELECT parent FROM matches WHERE id = :match)),
            coalesce(
                :place,
                (SELECT place FROM saved_rounds WHERE id = :id AND match = :match),
                (SELECT max(place) + 1 FROM saved_rounds WHERE match = :match),
                1
            )
        WHERE NOT EXISTS (SELECT 1 FROM saved_rounds WHERE id = :id AND outcome IS NOT NULL)
        AND NOT EXISTS (SELECT 1 FROM deleted_matches WHERE id = :match)""",
        dict.fromkeys(_OPTIONAL_COLUMNS) | row,
    )


def save_match(connection: sqlite3.Connection, row: Row) -> None:
    """Insert or update a match's row. Does nothing if the match or its class was deleted."""
    connection.execute(
        """INSERT INTO matches (id, mode, ended, parent, record)
        SELECT :id, :mode, :ended, :parent, :record
        WHERE NOT EXISTS (SELECT 1 FROM deleted_matches WHERE id IN (:id, :parent))
        ON CONFLICT (id) DO UPDATE SET ended = :ended, record = :record WHERE record IS NOT :record
        """,
        row,
    )
    if row["parent"] is not None:
        # Rounds that were saved before their match do not know its class yet.
        # A `+` before a column keeps SQLite from choosing that column's index, which is slower.
        connection.execute(
            "UPDATE saved_rounds SET parent = :parent WHERE match = :id AND +parent IS NULL", row
        )


def number_lessons(connection: sqlite3.Connection, only: int | None = None) -> None:
    """Give the next number to each lesson that has none, once it has something to report.

    That is a pupil, a finished word, or a word that was in play when the lesson was ended.
    `only` is the id of the one match to consider.
    """
    connection.execute(
        f"""INSERT OR IGNORE INTO lessons (id)
        SELECT id FROM matches AS lesson
        WHERE +parent IS NULL {"" if only is None else "AND id = :id"}
        AND (
            EXISTS (SELECT 1 FROM matches WHERE parent = lesson.id)
            OR EXISTS (SELECT 1 FROM saved_rounds WHERE match = lesson.id AND lesson_word NOT NULL)
            OR ended AND EXISTS (SELECT 1 FROM saved_rounds WHERE match = lesson.id AND playing)
        )
        ORDER BY position""",
        {"id": only},
    )


def delete_match(connection: sqlite3.Connection, match_id: int) -> None:
    """Delete a match, the pupils' matches within it, and the rounds of them all.

    Their ids are remembered, so that a game that is still running cannot save them again.
    """
    for statement in (
        "REPLACE INTO deleted_matches SELECT id FROM matches WHERE id = :id OR parent = :id",
        "DELETE FROM saved_rounds WHERE match = :id OR parent = :id",
        "DELETE FROM matches WHERE id = :id OR parent = :id",
    ):
        connection.execute(statement, {"id": match_id})
