"""The SQL that writes rounds and matches. Each function is called within a transaction."""

import sqlite3

from hangman_textual.storage.rows import RowValues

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


def save_round(connection: sqlite3.Connection, row: RowValues) -> None:
    """Inserts or replaces a round's row, and makes it the most recently saved round.

    Does nothing if the round is already in the statistics, or if its match was deleted. A round in
    a match keeps its `place` there, or gets the next one.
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


def save_match(connection: sqlite3.Connection, row: RowValues) -> None:
    """Inserts or updates a match's row. Does nothing if the match or its parent was deleted.

    Only a pupil's match has a `parent`, which is the id of the whole class's lesson.
    """
    connection.execute(
        """INSERT INTO matches (id, mode, ended, parent, record)
        SELECT :id, :mode, :ended, :parent, :record
        WHERE NOT EXISTS (SELECT 1 FROM deleted_matches WHERE id IN (:id, :parent))
        ON CONFLICT (id) DO UPDATE SET ended = :ended, record = :record WHERE record IS NOT :record
        """,
        row,
    )
    if row["parent"] is not None:
        # A round copies `parent` from its match's row, so it lacks one if it was saved before that
        # row existed. Fill it in now.
        # A `+` before a column keeps SQLite from choosing that column's index, which is slower.
        connection.execute(
            "UPDATE saved_rounds SET parent = :parent WHERE match = :id AND +parent IS NULL", row
        )


def number_lessons(connection: sqlite3.Connection, only: int | None = None) -> None:
    """Gives the next free number to each unnumbered lesson that has something to report.

    A lesson has something to report once a pupil has joined, a word is finished, or it was ended
    during a word. Pass a match's id as `only` to consider just that match.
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
    """Deletes a match, the pupils' matches within it, and the rounds of them all.

    Their ids are remembered, so that a game that is still running cannot save them again.
    """
    for statement in (
        "REPLACE INTO deleted_matches SELECT id FROM matches WHERE id = :id OR parent = :id",
        "DELETE FROM saved_rounds WHERE match = :id OR parent = :id",
        "DELETE FROM matches WHERE id = :id OR parent = :id",
    ):
        connection.execute(statement, {"id": match_id})
