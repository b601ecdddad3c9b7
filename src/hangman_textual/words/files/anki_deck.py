"""Anki decks (.apkg) and collections (.colpkg): a zip that holds an SQLite database."""

import json
import sqlite3
import sys
from contextlib import closing
from itertools import count

from hangman_textual.words.document import Document
from hangman_textual.words.files.anki_notes import Notes, NoteType
from hangman_textual.words.files.archive import Archive
from hangman_textual.words.files.damage import damage_reported
from hangman_textual.words.files.json_lists import check_values
from hangman_textual.words.files.rows import check_width
from hangman_textual.words.model import MAX_BYTES

_BETWEEN = "\x1f"
# In thousands of SQLite's steps.
_MOST_WORK = 100_000
_COMPUTED = """SELECT 1 FROM sqlite_master AS m, pragma_table_xinfo(m.name) AS c
    WHERE m.type = 'view' OR (m.type = 'table' AND c.hidden) LIMIT 1"""

# By id: each deck's name, and each note type.
_Names = tuple[dict[int, str], dict[int, NoteType]]


def read_anki_deck(archive: Archive, part: str) -> Document:
    notes = Notes()
    with damage_reported("Anki deck"), closing(sqlite3.connect(":memory:")) as database:
        _load(database, _unpacked(archive, part))
        is_new = database.execute("PRAGMA table_info(notetypes)").fetchall()
        decks, types = _names(database) if is_new else _old_names(database)
        # A note is in the deck of its first card. `odid` is a card's home while it is filtered.
        homes: dict[int, str] = {}
        for note, deck, home in database.execute("SELECT nid, did, odid FROM cards"):
            homes.setdefault(note, decks.get(home or deck, ""))
        rows = database.execute("SELECT id, mid, flds FROM notes")
        for number, (note, type_id, fields) in enumerate(rows, 1):
            check_width(fields.count(_BETWEEN) + 1)
            note_type = types.get(type_id, NoteType("", ()))
            notes.add(number, fields.split(_BETWEEN), note_type, homes.pop(note, ""))
        return notes.document("an Anki deck")


def _unpacked(archive: Archive, part: str) -> bytes:
    if not part.endswith("b"):
        return archive.read(part)
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd

    with archive.open(part) as packed, zstd.ZstdFile(packed) as stream:
        return archive.drain(stream)


def _load(database: sqlite3.Connection, data: bytes) -> None:
    """The database is a stranger's, so it may do only so much."""
    if not data.startswith(b"SQLite format 3\0"):
        raise ValueError("not a database")
    # Bytes 18 and 19 may ask for a write-ahead log, which a database in memory cannot have.
    database.deserialize(b"".join((data[:18], b"\1\1", memoryview(data)[20:])))
    database.text_factory = lambda text: text.decode("utf-8", "replace")
    database.create_collation("unicase", lambda left, right: (left > right) - (left < right))
    database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_BYTES)
    work = count()
    database.set_progress_handler(lambda: next(work) > _MOST_WORK, 1000)
    database.execute("PRAGMA trusted_schema = OFF")
    database.execute("PRAGMA cell_size_check = ON")
    if database.execute(_COMPUTED).fetchall():
        raise ValueError("a view or a generated column can run any query")


def _names(database: sqlite3.Connection) -> _Names:
    fields: dict[int, list[str]] = {}
    for key, name in database.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
        fields.setdefault(key, []).append(str(name))
    decks = database.execute("SELECT id, name FROM decks")
    types = database.execute("SELECT id, name FROM notetypes")
    return (
        {key: name.replace(_BETWEEN, "::") for key, name in decks},
        {key: _note_type(name, fields.get(key, [])) for key, name in types},
    )


def _old_names(database: sqlite3.Connection) -> _Names:
    decks, types = database.execute("SELECT decks, models FROM col").fetchone()
    check_values(decks + types)
    return (
        {int(key): str(deck["name"]) for key, deck in json.loads(decks).items()},
        {
            int(key): _note_type(each["name"], [str(field["name"]) for field in each["flds"]])
            for key, each in json.loads(types).items()
        },
    )


def _note_type(name: str, fields: list[str]) -> NoteType:
    check_width(len(fields))
    return NoteType(name[:100], tuple(fields))
