"""Opening SQLite connections, and running transactions on them."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

_Result = TypeVar("_Result")
# A function that reads or writes the tables, given a connection that is in a transaction.
Work = Callable[[sqlite3.Connection], _Result]

_PRAGMAS_FOR_SAVING = (
    # On macOS, a plain fsync leaves the data in the drive's cache, in any order.
    "fullfsync = ON",
    # With these two, a move survives a killed process without waiting for the disk.
    "journal_mode = WAL",
    "synchronous = NORMAL",
    # What is deleted is overwritten, and no copy of it goes to a temporary file.
    "secure_delete = ON",
    "temp_store = MEMORY",
)


def connect(path: Path | None = None, uri_query: str = "") -> sqlite3.Connection:
    """Opens the database at `path`, or an empty one in memory.

    `uri_query` holds SQLite's options, such as "mode=ro". The connection never waits for a lock. It
    gives text as bytes, so that one value with bad UTF-8 does not stop a whole query.
    """
    if path is None:
        target = ":memory:"
    elif uri_query:
        target = f"{path.as_uri()}?{uri_query}"
    else:
        # SQLite refuses the URI of a Windows network path, so a URI is used only when needed.
        target = str(path)
    connection = sqlite3.connect(
        target, timeout=0, isolation_level=None, check_same_thread=False, uri=bool(uri_query)
    )
    connection.text_factory = bytes
    return connection


def configure_for_saving(connection: sqlite3.Connection) -> None:
    """Sets the connection to write quickly, survive a crash, and overwrite deleted data."""
    for pragma in _PRAGMAS_FOR_SAVING:
        connection.execute(f"PRAGMA {pragma}")


def transact(connection: sqlite3.Connection, work: Work[_Result], writes: bool = True) -> _Result:
    """Calls `work` in one transaction, which is rolled back if it raises. Gives its result."""
    with connection:
        connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
        return work(connection)
