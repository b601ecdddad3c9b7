"""The tables. `PRAGMA user_version` counts the migrations that a store has been through."""

import sqlite3

# Never edit a released step: add one.
MIGRATIONS = (
    (
        """CREATE TABLE rounds (
            id INTEGER PRIMARY KEY,
            position INTEGER NOT NULL,
            saved_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
            mode TEXT NOT NULL,
            source TEXT NOT NULL,
            title TEXT NOT NULL,
            secret TEXT NOT NULL,
            clue TEXT,
            day TEXT,
            language TEXT NOT NULL,
            outcome TEXT NOT NULL,
            misses INTEGER NOT NULL,
            hint TEXT,
            setup TEXT NOT NULL,
            moves TEXT NOT NULL
        )""",
        "CREATE INDEX rounds_in_order ON rounds (position)",
        "CREATE INDEX open_rounds ON rounds (position) WHERE outcome = 'playing'",
        """CREATE TABLE drawn (
            source TEXT NOT NULL,
            word TEXT NOT NULL,
            PRIMARY KEY (source, word)
        ) WITHOUT ROWID""",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
    (
        *(f"ALTER TABLE rounds ADD {name} TEXT" for name in ("note", "group_name")),
        *(f"ALTER TABLE rounds ADD {name} TEXT DEFAULT '{{}}'" for name in ("state", "choices")),
        "ALTER TABLE rounds ADD match INTEGER",
        "ALTER TABLE rounds ADD version INTEGER DEFAULT 1",
        *(
            f"ALTER TABLE rounds ADD {name} INTEGER DEFAULT 0"
            for name in (
                *("counts", "lives", "lives_lost", "letters", "wrong_answers", "gave_up", "score"),
            )
        ),
        "CREATE INDEX rounds_of_match ON rounds (match) WHERE match IS NOT NULL",
        """CREATE TABLE matches (
            position INTEGER PRIMARY KEY,
            id INTEGER NOT NULL UNIQUE,
            mode TEXT NOT NULL,
            started TEXT NOT NULL,
            state TEXT NOT NULL,
            choices TEXT NOT NULL,
            ended INTEGER NOT NULL,
            parent INTEGER
        )""",
    ),
)
VERSION = len(MIGRATIONS)


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection) -> None:
    """Bring a store that is not newer than VERSION up to it, wholly or not at all."""
    if version_of(connection) == VERSION:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for migration in MIGRATIONS[version_of(connection) :]:
            for statement in migration:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {VERSION}")
