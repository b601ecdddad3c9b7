"""Bringing an older release's saved data up to date. Only this package knows of older releases.

There is one migration for each version, and they run in order. Each changes `Contents`, which is
plain JSON, from the format before it to its own. None imports the game's rules or records, so a
migration gives the same result however those change. Never edit one that has been released.
"""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from hangman_textual.storage import schema
from hangman_textual.storage.checksums import checked_json
from hangman_textual.storage.contents import Contents
from hangman_textual.storage.errors import CorruptError, DamagedRowError
from hangman_textual.storage.migrations import to_version_2, to_version_3, to_version_4
from hangman_textual.storage.migrations.layouts import OLD_LAYOUTS

# Each migration, by the version that it leads to.
_MIGRATIONS = {2: to_version_2.migrate, 3: to_version_3.migrate, 4: to_version_4.migrate}


def migrate(contents: Contents, version: int) -> None:
    """Changes contents that were read from a file of this version to the present format."""
    for next_version in range(version + 1, schema.VERSION + 1):
        _MIGRATIONS[next_version](contents)


def layout_of_file(connection: sqlite3.Connection) -> schema.Layout:
    """Gives the layout of an older file. Raises CorruptError unless its tables fit its version."""
    layout = OLD_LAYOUTS.get(schema.version_of(connection))
    if layout is None:
        raise CorruptError
    found = {}
    for table, expected in layout.columns.items():
        query = "SELECT name, type, pk FROM pragma_table_info(?)"
        columns = connection.execute(query, [table]).fetchall()
        # Only a file that was once version 1 has this table.
        if table == "rounds" and layout.version > 1 and not columns:
            continue
        if [name for name, _, _ in columns] != [name.encode() for name in expected]:
            raise CorruptError
        # If the definition of the first column is damaged, SQLite gives NULL for its values.
        _, kind, is_key = columns[0]
        if not is_key or kind not in (b"INTEGER", b"TEXT"):
            raise CorruptError
        found[table] = expected
    _refuse_tables_of_later_versions(connection, layout)
    return layout._replace(columns=found)


def _refuse_tables_of_later_versions(connection: sqlite3.Connection, layout: schema.Layout) -> None:
    """Raises CorruptError if the file has a table that was added after its version.

    That shows that the file's version number is damaged.
    """
    for table in schema.TABLES.keys() - layout.columns.keys():
        if connection.execute("SELECT 1 FROM pragma_table_info(?)", [table]).fetchall():
            raise CorruptError


def layout_of_values(values: Sequence[object]) -> schema.Layout:
    """Works out a corrupt file's version from the checksums in it, and gives its layout."""
    for layout in (schema.LAYOUT, OLD_LAYOUTS[3], OLD_LAYOUTS[2]):
        for value in values:
            with suppress(DamagedRowError):
                checked_json(value, layout.checksum_start)
                return layout
    # Version 1 had no checksums.
    return OLD_LAYOUTS[1]


def keep_unreadable_rounds(contents: Contents, connection: sqlite3.Connection) -> None:
    """Stores, as text, the rounds of version 1 that could not be migrated.

    They have no checksum to prove that they are damaged, so they are kept for a person to inspect.
    """
    for row in contents.tables["unreadable_rounds"]:
        connection.execute("CREATE TABLE IF NOT EXISTS unreadable_rounds (row TEXT)")
        connection.execute("INSERT INTO unreadable_rounds VALUES (?)", [ascii(row)])


def remove_obsolete_files(folder: Path, version: int) -> None:
    """Deletes the files that this older version kept, and that are no longer used."""
    if version == 3:
        # The last worksheet that was printed, which may have the names of pupils who were removed.
        with suppress(OSError):
            (folder / "sheet.html").unlink()
