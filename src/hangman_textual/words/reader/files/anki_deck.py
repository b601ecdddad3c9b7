"""Anki decks (.apkg) and collections (.colpkg): a zip that holds an SQLite database."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from hangman_textual.words.reader import limits
from hangman_textual.words.reader.document import Document
from hangman_textual.words.reader.draft import Draft
from hangman_textual.words.reader.files.anki_notes import Notes
from hangman_textual.words.reader.files.archive import Archive
from hangman_textual.words.reader.refusals import damage_reported

_BETWEEN = "\x1f"
# In thousands of SQLite's steps.
_MOST_WORK = 100_000
_COMPUTED = """SELECT 1 FROM sqlite_master AS m, pragma_table_xinfo(m.name) AS c
    WHERE m.type = 'view' OR (m.type = 'table' AND c.hidden) LIMIT 1"""
# The names of the decks, and of the note types with their fields. Older decks keep them as JSON.
_DECKS = "SELECT id, replace(name, char(31), '::') FROM decks"
_FIELDS = """SELECT ntid, notetypes.name, fields.name
    FROM fields JOIN notetypes ON id = ntid ORDER BY ntid, ord"""
_OLD_DECKS = "SELECT key + 0, json_extract(value, '$.name') FROM col, json_each(decks)"
_OLD_FIELDS = """SELECT t.key + 0, json_extract(t.value, '$.name'), json_extract(f.value, '$.name')
    FROM col, json_each(models) AS t, json_each(t.value, '$.flds') AS f"""
# A note is in the deck of its first card. `odid` is a card's home while it is filtered.
_HOMES = "SELECT nid, ifnull(nullif(odid, 0), did) FROM cards ORDER BY id DESC"


def read_anki_deck(archive: Archive, part: str, draft: Draft) -> Document:
    notes = Notes(draft)
    data = archive.read(part, is_zstd=part.endswith("b"))
    # SQLite's own message cannot be decoded if it quotes a damaged name.
    with damage_reported("Anki deck", sqlite3.Error, UnicodeDecodeError), _opened(data) as database:
        is_new = database.execute("PRAGMA table_info(notetypes)").fetchall()
        decks = dict(database.execute(_DECKS if is_new else _OLD_DECKS))
        types: dict[int, tuple[str, tuple[str, ...]]] = defaultdict(lambda: ("", ()))
        for key, name, field in database.execute(_FIELDS if is_new else _OLD_FIELDS):
            names = (*types[key][1], str(field))
            limits.COLUMNS.check(len(names))
            types[key] = str(name)[:100], names
        homes = dict(database.execute(_HOMES))
        rows = database.execute("SELECT id, mid, ifnull(CAST(flds AS TEXT), '') FROM notes")
        for number, (note, type_id, fields) in enumerate(rows, 1):
            limits.COLUMNS.check(fields.count(_BETWEEN) + 1)
            deck = str(decks.get(homes.pop(note, None), ""))
            notes.add(number, fields.split(_BETWEEN), *types[type_id], deck)
        return notes.document("an Anki deck")


@contextmanager
def _opened(data: bytes) -> Iterator[sqlite3.Connection]:
    """From a file, since not every SQLite can open bytes. It is a stranger's, so it has limits."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "deck")
        path.write_bytes(data)
        with closing(sqlite3.connect(path)) as database:
            database.text_factory = lambda text: text.decode("utf-8", "replace")
            database.create_collation("unicase", lambda a, b: (a > b) - (a < b))
            database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, limits.BYTES.most)
            work = count()
            database.set_progress_handler(lambda: next(work) > _MOST_WORK, 1000)
            database.execute("PRAGMA trusted_schema = OFF")
            database.execute("PRAGMA cell_size_check = ON")
            if database.execute(_COMPUTED).fetchall():
                raise sqlite3.DatabaseError("a view or a generated column can run any query")
            yield database
