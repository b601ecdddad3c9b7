"""Rewrites all the tables: to upgrade a file, to drop damaged values, or to rescue its rows.

Each function runs within the caller's transaction, so it happens wholly or not at all.
"""

import sqlite3
from pathlib import Path

from hangman_textual.storage import cards, changes, migrations, rows, schema
from hangman_textual.storage.checksums import seal
from hangman_textual.storage.contents import SEALED_COLUMNS, Contents, Fields, decode
from hangman_textual.storage.errors import CorruptError
from hangman_textual.storage.salvage import salvage, sort_into_tables


def upgrade(connection: sqlite3.Connection) -> bool:
    """Migrates an older file to this version. Gives False if a damaged row was left out.

    Raises CorruptError if the file is not a valid file of an older version.
    """
    layout = migrations.layout_of_file(connection)
    contents = _take_contents(connection, layout)
    migrations.migrate(contents, layout.version)
    migrations.keep_unreadable_rounds(contents, connection)
    return _write_contents(connection, contents)


def mend(connection: sqlite3.Connection) -> bool:
    """Rewrites each row from its undamaged values. Gives False if a row had to be left out.

    Raises CorruptError if the damage is in the file's structure, and not just in its values.
    """
    if not schema.is_current(connection):
        raise CorruptError
    return _write_contents(connection, _take_contents(connection, schema.LAYOUT))


def rescue(corrupt_file: Path, connection: sqlite3.Connection) -> None:
    """Fills an empty database with the rows that can still be read in a file of any version."""
    found = salvage(corrupt_file)
    layout = migrations.layout_of_values([value for row in found for value in row.values])
    contents = decode(sort_into_tables(found, layout), layout)
    migrations.migrate(contents, layout.version)
    _write_contents(connection, contents)


def _take_contents(connection: sqlite3.Connection, layout: schema.Layout) -> Contents:
    """Reads the layout's tables, and drops them. Raises CorruptError if SQLite's check fails."""
    if connection.execute("PRAGMA integrity_check(1)").fetchall() != [(b"ok",)]:
        raise CorruptError
    raw_tables = {}
    for table in layout.columns:
        raw_tables[table] = connection.execute(f"SELECT * FROM {table} ORDER BY 1").fetchall()
        connection.execute(f"DROP TABLE {table}")
    return decode(raw_tables, layout)


def _write_contents(connection: sqlite3.Connection, contents: Contents) -> bool:
    """Creates this version's tables and fills them. Gives False if any row was lost to damage."""
    schema.create(connection)
    for table in schema.TABLES.keys() - {"cards", "matches", "saved_rounds"}:
        for row in contents.tables[table]:
            if not _insert(connection, table, row):
                contents.is_complete = False
    for record in contents.matches():
        changes.save_match(connection, rows.match_row(rows.match_from(record)))
    for row in contents.tables["cards"]:
        cards.add_card(connection, cards.card_from(row["record"]))
    card_ids = {row["record"]["id"] for row in contents.tables["cards"]}
    for row in contents.tables["saved_rounds"]:
        awaits_card = _awaits_card(row, card_ids)
        changes.save_round(connection, _round_row(row) | {"awaits_card": awaits_card})
    # A lesson whose number was lost gets a new one.
    changes.number_lessons(connection)
    return contents.is_complete


def _insert(connection: sqlite3.Connection, table: str, row: Fields) -> bool:
    """Adds a row to a table. Gives False if a constraint refuses it.

    A damaged value is None by now, so a NOT NULL constraint refuses its row.
    """
    values = [
        seal(row[column]) if column in SEALED_COLUMNS else row.get(column)
        for column in schema.TABLES[table]
    ]
    statement = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(values))})"
    return connection.execute(statement, values).rowcount == 1


def _awaits_card(old_row: Fields, card_ids: set[int]) -> bool:
    """Returns True if a round's result still has to be used to update the cards.

    `card_ids` are the cards that exist. If the round's card is missing, the round is used again,
    which recreates the card.
    """
    card_id = (old_row["result"] or {}).get("card")
    return old_row.get("awaits_card") == 1 or (card_id is not None and card_id not in card_ids)


def _round_row(old_row: Fields) -> rows.RowValues:
    """Rebuilds a round's row from whichever of its record and its result are undamaged."""
    result = rows.result_from(old_row["result"]) if old_row["result"] else None
    if old_row["record"]:
        row = rows.round_row(rows.round_from(old_row["record"]), result)
    else:
        assert result
        row = rows.result_row(result)
    # These two columns are not in the record. If one is damaged, `save_round` works it out again.
    for column in ("parent", "place"):
        if isinstance(old_row.get(column), int):
            row[column] = old_row[column]
    return row
