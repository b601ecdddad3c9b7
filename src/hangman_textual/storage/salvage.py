"""Reads the rows that are left in a corrupt file. It works on a copy of the file.

The damaged page may be one that leads to the rows. So the copy gets a new first page, which
declares every page of rows to be a table of its own. A row's real table is then recognised by its
number of columns. The file format is described at https://www.sqlite.org/fileformat.html.
"""

import shutil
import sqlite3
from collections import defaultdict
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from hangman_textual.storage.connections import connect
from hangman_textual.storage.contents import RawTables
from hangman_textual.storage.schema import Layout

_PAGE_SIZE = 4096
# Where the file's header keeps its number of pages.
_PAGE_COUNT = slice(28, 32)
_SMALLEST_ROW_BYTES = 6
_MOST_ROWS_ON_A_PAGE = _PAGE_SIZE // _SMALLEST_ROW_BYTES
# A page's first byte tells its kind. The rows of a table without a rowid are on index pages.
_TABLE_PAGE = 13
_INDEX_PAGES = (2, 10)
# Each page is declared with more columns than any table has. The columns that a row lacks then
# read as _ABSENT, which is a value that the game never stores.
_MOST_COLUMNS = 20
_ABSENT = 0.5
_UNREADABLE = (sqlite3.Error, UnicodeDecodeError, MemoryError)


class FoundRow(NamedTuple):
    """A row that was read from a page, without knowing its table."""

    # None if it was on an index page.
    rowid: int | None
    # The values as stored. SQLite stores an INTEGER PRIMARY KEY as the rowid, so here it is None.
    values: list[Any]


def salvage(path: Path) -> list[FoundRow]:
    """Gives every row that can be read. Raises OSError or sqlite3.Error if copying fails."""
    with TemporaryDirectory() as folder:
        copy = _copy_with_blank_first_page(path, Path(folder))
        kinds = dict(enumerate(copy.read_bytes()[::_PAGE_SIZE], start=1))
        pages = [page for page, kind in kinds.items() if kind in (_TABLE_PAGE, *_INDEX_PAGES)]
        with closing(_connect_to_copy(copy)) as connection:
            connection.execute("BEGIN")
            for page in pages:
                _declare_as_table(connection, page, has_rowid=kinds[page] == _TABLE_PAGE)
            connection.commit()
        # Only a new connection sees the tables that were declared.
        found = []
        with closing(_connect_to_copy(copy)) as connection:
            for page in pages:
                found += _rows_on_page(connection, page, has_rowid=kinds[page] == _TABLE_PAGE)
        return found


def sort_into_tables(found: list[FoundRow], layout: Layout) -> RawTables:
    """Works out which table each rescued row came from, by its number of columns.

    Maps each table's name to its rows, in rowid order. A row that fits no table is dropped.
    """
    tables = defaultdict(list)
    # `drawn` and `settings` both have two text columns. Only `settings` has a rowid.
    by_width = {
        len(columns): table
        for table, columns in layout.columns.items()
        if table not in ("drawn", "settings")
    }
    for rowid, values in sorted(found, key=lambda row: row.rowid or 0):
        if len(values) == 2 and all(isinstance(value, bytes) for value in values):
            tables["drawn" if rowid is None else "settings"].append(values)
        elif rowid is not None and len(values) in by_width and values[0] is None:
            tables[by_width[len(values)]].append([rowid, *values[1:]])
    return tables


def _copy_with_blank_first_page(path: Path, folder: Path) -> Path:
    """Copies a database into `folder`, with its log applied and with no table declared."""
    blank_page = _blank_first_page(folder)
    copy = Path(shutil.copyfile(path, folder / "copy"))
    _overwrite_start(copy, blank_page)
    with suppress(FileNotFoundError):
        log = Path(shutil.copyfile(f"{path}-wal", f"{copy}-wal"))
        with suppress(*_UNREADABLE), closing(_connect_to_copy(copy)) as connection:
            connection.execute("PRAGMA wal_checkpoint")
        log.unlink(missing_ok=True)
        # The log may have had a first page of its own.
        _overwrite_start(copy, blank_page)
    return copy


def _blank_first_page(folder: Path) -> bytes:
    """Creates an empty database in `folder`, and gives the bytes of its first page."""
    path = folder / "blank"
    with closing(_connect_to_copy(path)) as connection:
        connection.execute(f"PRAGMA page_size = {_PAGE_SIZE}")
        connection.execute("PRAGMA journal_mode = WAL")
        connection.executescript("CREATE TABLE t (c); DROP TABLE t; VACUUM")
    page = bytearray(path.read_bytes()[:_PAGE_SIZE])
    # With a page count of zero, SQLite goes by the file's size.
    page[_PAGE_COUNT] = bytes(4)
    return bytes(page)


def _overwrite_start(path: Path, data: bytes) -> None:
    with path.open("r+b") as file:
        file.write(data)


def _connect_to_copy(path: Path) -> sqlite3.Connection:
    """Gives a connection that may edit the list of tables, and does not wait for the disk."""
    connection = connect(path)
    connection.execute("PRAGMA writable_schema = ON")
    with suppress(*_UNREADABLE):
        connection.execute("PRAGMA synchronous = OFF")
    return connection


def _declare_as_table(connection: sqlite3.Connection, page: int, has_rowid: bool) -> None:
    """Tells SQLite that this page of the file is a whole table, with a name like `page7`."""
    name = f"page{page}"
    columns = ", ".join(f"c{n} DEFAULT {_ABSENT}" for n in range(_MOST_COLUMNS))
    if has_rowid:
        sql = f"CREATE TABLE {name} ({columns})"
    else:
        sql = f"CREATE TABLE {name} ({columns}, PRIMARY KEY (c0, c1)) WITHOUT ROWID"
    connection.execute(
        "INSERT INTO sqlite_master VALUES ('table', ?, ?, ?, ?)", (name, name, page, sql)
    )


def _rows_on_page(connection: sqlite3.Connection, page: int, has_rowid: bool) -> list[FoundRow]:
    """Gives the readable rows of a page that was declared as a table."""
    query = f"SELECT {'rowid' if has_rowid else 'NULL'}, * FROM page{page}"
    try:
        rows = connection.execute(query).fetchall()
    except _UNREADABLE:
        # One bad row stops the whole query, so ask for the rows one at a time.
        rows = []
        for offset in range(_MOST_ROWS_ON_A_PAGE):
            with suppress(*_UNREADABLE):
                rows += connection.execute(f"{query} LIMIT 1 OFFSET ?", [offset]).fetchall()
    return [
        FoundRow(rowid, [value for value in values if value != _ABSENT]) for rowid, *values in rows
    ]
