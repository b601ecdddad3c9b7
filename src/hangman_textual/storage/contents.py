"""Holds a whole database as plain Python values, for migrations and repairs to work on."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from hangman_textual.storage.checksums import unseal
from hangman_textual.storage.errors import DamagedRowError
from hangman_textual.storage.rows import read_text
from hangman_textual.storage.schema import Layout

# Values by name: the columns of a row, or the fields of a record.
Fields = dict[str, Any]
# Maps each table's name to its rows, as SQLite gives them.
RawTables = Mapping[str, Sequence[Sequence[object]]]

# The columns, in any table, that hold JSON with a checksum.
SEALED_COLUMNS = ("record", "result")


@dataclass
class Contents:
    """The rows of each table, in the order in which they were saved.

    Text is decoded, and the JSON columns are parsed. A damaged value is None, so a round may lack
    its `record` or its `result`, though never both. A record leaves out each field that has its
    default value.
    """

    tables: defaultdict[str, list[Fields]] = field(default_factory=lambda: defaultdict(list))
    # False once a row has been lost to damage.
    is_complete: bool = True

    def rounds(self, *modes: str) -> list[Fields]:
        """Gives the record of each round in these modes, or of every round if none is named."""
        return self._records("saved_rounds", "record", modes)

    def results(self, *modes: str) -> list[Fields]:
        """Gives the result of each finished round in these modes, or in all if none is named."""
        return self._records("saved_rounds", "result", modes)

    def matches(self, *modes: str) -> list[Fields]:
        """Gives the record of each match in these modes, or of every match if none is named."""
        return self._records("matches", "record", modes)

    def settings(self) -> dict[str, str]:
        """Maps the name of each undamaged setting to its value."""
        rows = self.tables["settings"]
        return {row["name"]: row["value"] for row in rows if isinstance(row["value"], str)}

    def _records(self, table: str, column: str, modes: tuple[str, ...]) -> list[Fields]:
        """Gives the undamaged values of a JSON column. If `modes` are named, gives only theirs."""
        records = [row[column] for row in self.tables[table] if row[column]]
        return [record for record in records if not modes or record["mode"] in modes]


def decode(raw_tables: RawTables, layout: Layout) -> Contents:
    """Turns SQLite's rows into Contents. A row is dropped if all its JSON columns are damaged."""
    contents = Contents()
    for table, raw_rows in raw_tables.items():
        columns = layout.columns[table]
        sealed_columns = [column for column in columns if column in SEALED_COLUMNS]
        for raw_row in raw_rows:
            row = {
                column: _decode_value(column, value, layout)
                for column, value in zip(columns, raw_row, strict=True)
            }
            if sealed_columns and not any(row[column] for column in sealed_columns):
                contents.is_complete = False
            else:
                contents.tables[table].append(row)
    return contents


def _decode_value(column: str, value: object, layout: Layout) -> Any:
    """Decodes one value from SQLite: JSON is parsed, and bytes become text. None if damaged."""
    try:
        if column in SEALED_COLUMNS:
            return unseal(value, layout.checksum_start)
        return read_text(value) if isinstance(value, bytes) else value
    except DamagedRowError:
        return None
