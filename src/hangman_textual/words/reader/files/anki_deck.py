"""Anki decks (.apkg) and collections (.colpkg): a zip that holds an SQLite database."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from hangman_textual.words.reader import limits
from hangman_textual.words.reader.builder import ListBuilder
from hangman_textual.words.reader.document import Document
from hangman_textual.words.reader.files.anki_notes import NoteCollector, NoteType
from hangman_textual.words.reader.files.archive import Archive
from hangman_textual.words.reader.refusals import DamagedError, LibraryError
from hangman_textual.words.word_list import ListError

_BETWEEN_FIELDS = "\x1f"
# A deck's queries are stopped after this many thousands of SQLite's steps.
_MAX_THOUSANDS_OF_STEPS = 100_000
_VIEWS_AND_GENERATED_COLUMNS = """SELECT 1 FROM sqlite_master AS m, pragma_table_xinfo(m.name) AS c
    WHERE m.type = 'view' OR (m.type = 'table' AND c.hidden) LIMIT 1"""
# The names of the decks, and of the note types with their fields. Older decks keep them as JSON.
_DECKS = "SELECT id, replace(name, char(31), '::') FROM decks"
_FIELDS = """SELECT ntid, notetypes.name, fields.name
    FROM fields JOIN notetypes ON id = ntid ORDER BY ntid, ord"""
_OLD_DECKS = "SELECT key + 0, json_extract(value, '$.name') FROM col, json_each(decks)"
_OLD_FIELDS = """SELECT t.key + 0, json_extract(t.value, '$.name'), json_extract(f.value, '$.name')
    FROM col, json_each(models) AS t, json_each(t.value, '$.flds') AS f"""
# A note is in the deck of its first card. `odid` is a card's own deck while it is filtered.
_DECK_OF_EACH_NOTE = "SELECT nid, ifnull(nullif(odid, 0), did) FROM cards ORDER BY id DESC"
_NOTES = "SELECT id, mid, ifnull(CAST(flds AS TEXT), '') FROM notes"


def read_anki_deck(archive: Archive, part: str, builder: ListBuilder) -> Document:
    """Reads the notes from the database in this part of the zip."""
    notes = NoteCollector(builder)
    data = archive.read(part, is_zstd=part.endswith(".anki21b"))
    with _sqlite_errors_reported(), _opened_database(data) as database:
        is_new_format = bool(database.execute("PRAGMA table_info(notetypes)").fetchall())
        deck_names = dict(database.execute(_DECKS if is_new_format else _OLD_DECKS))
        note_types = _note_types(database.execute(_FIELDS if is_new_format else _OLD_FIELDS))
        deck_ids = dict(database.execute(_DECK_OF_EACH_NOTE))
        for number, (note_id, type_id, fields) in enumerate(database.execute(_NOTES), 1):
            limits.COLUMNS.check(fields.count(_BETWEEN_FIELDS) + 1)
            deck = str(deck_names.get(deck_ids.pop(note_id, None), ""))
            notes.add(number, fields.split(_BETWEEN_FIELDS), note_types[type_id], deck)
    return notes.document("an Anki deck")


def _note_types(fields: sqlite3.Cursor) -> dict[int, NoteType]:
    """Maps each note type's id to the type, from rows of (type's id, type's name, field's name)."""
    note_types: dict[int, NoteType] = defaultdict(lambda: NoteType("", ()))
    for type_id, type_name, field_name in fields:
        field_names = (*(note_types[type_id].field_names or ()), str(field_name))
        limits.COLUMNS.check(len(field_names))
        note_types[type_id] = NoteType(str(type_name)[:100], field_names)
    return note_types


@contextmanager
def _sqlite_errors_reported() -> Iterator[None]:
    """Turns a failure to read the database into a ListError. Only corruption is called damage."""
    try:
        yield
    # SQLite's own message cannot be decoded if it quotes a name that is not UTF-8.
    except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
        error_name = getattr(error, "sqlite_errorname", "")
        if error_name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            raise DamagedError("Anki deck") from error
        raise LibraryError("Anki deck", error) from error


@contextmanager
def _opened_database(data: bytes) -> Iterator[sqlite3.Connection]:
    """Opens the bytes of a database, with limits on its work, since it comes from a stranger."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "deck")  # not every SQLite can open bytes in memory
        path.write_bytes(data)
        with closing(sqlite3.connect(path)) as database:
            database.text_factory = lambda text: text.decode("utf-8", "replace")
            # Anki's tables name this collation. Any order will do for reading them.
            database.create_collation("unicase", lambda a, b: (a > b) - (a < b))
            database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, limits.BYTES.most)
            steps = count()
            database.set_progress_handler(lambda: next(steps) > _MAX_THOUSANDS_OF_STEPS, 1000)
            database.execute("PRAGMA trusted_schema = OFF")
            database.execute("PRAGMA cell_size_check = ON")
            if database.execute(_VIEWS_AND_GENERATED_COLUMNS).fetchall():
                raise ListError(
                    "its database has a view or a generated column, which could run any query. "
                    "Export the deck from Anki again."
                )
            yield database
