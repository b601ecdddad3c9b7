"""What can go wrong with the saved data. None of these errors leaves the `storage` package."""

import sqlite3


class DamagedRowError(Exception):
    """SQLite can read a value, but it is not what the game saved."""


class CorruptError(sqlite3.DatabaseError):
    """The file fails SQLite's own check, or its tables are not those of its version."""


class NewerVersionError(Exception):
    """The file was written by a later release."""


class UnavailableError(Exception):
    """The file cannot be used just now. The message is the cause."""


class LockedError(UnavailableError):
    """The file cannot be used because another program is writing to it."""


# Everything that using a damaged file can raise. A corrupt file can make SQLite ask for too much
# memory, or put bytes that are not UTF-8 in its error message.
FAULTS = (sqlite3.Error, OSError, DamagedRowError, MemoryError, UnicodeDecodeError)
