"""Everything the game asks of its saved data. No method fails: see Database."""

import json
import sqlite3
from collections.abc import Iterable
from pathlib import Path

from hangman_textual.storage.database import Database
from hangman_textual.storage.records import Result, Round, from_row, to_row


class Store:
    def __init__(self, folder: Path | None) -> None:
        """With no folder, nothing outlasts the process."""
        self._database = Database(folder)

    def close(self) -> None:
        self._database.close()

    def take_warnings(self) -> list[str]:
        warnings, self._database.warnings = self._database.warnings, []
        return warnings

    def hold(self, round_id: int) -> bool:
        """Claim a round for this copy and let go of the last; false if another copy has it."""
        return self._database.locks.hold_round(round_id)

    def let_go(self) -> None:
        self._database.locks.release_round()

    def save(self, round_: Round) -> None:
        """A round that has counted is never written again."""
        row = to_row(round_)
        self._execute(
            f"""REPLACE INTO rounds (position, {", ".join(row)})
            SELECT (SELECT coalesce(max(position), 0) + 1 FROM rounds), {", ".join("?" * len(row))}
            WHERE NOT EXISTS (
                SELECT 1 FROM rounds WHERE id = ? AND outcome != 'playing' AND source != ''
            )""",
            *row.values(),
            round_.id,
        )

    def discard(self, round_: Round) -> None:
        self._execute("DELETE FROM rounds WHERE id = ? AND outcome = 'playing'", round_.id)

    def round(self, round_id: int) -> Round | None:
        def read(connection: sqlite3.Connection) -> Round | None:
            rows = connection.execute("SELECT * FROM rounds WHERE id = ?", (round_id,)).fetchall()
            return from_row(rows[0]) if rows else None

        return self._database.run(read)

    def resume(self, mode: str | None = None) -> Round | None:
        """Hold and return the latest unfinished round that no other copy is playing."""
        query = "SELECT id, mode FROM rounds WHERE outcome = 'playing' ORDER BY position DESC"
        for round_id, its_mode in self._execute(query):
            # Read only once it is held, since its last player may have just finished it.
            if mode in (None, its_mode) and self.hold(round_id):
                round_ = self.round(round_id)
                if round_ and not round_.game.over:
                    return round_
        return None

    def discard_untouched(self) -> None:
        """Forget abandoned rounds with no move and nothing typed, so they do not pile up."""
        untouched = "FROM rounds WHERE outcome = 'playing' AND moves = '[]' AND source != ''"
        for (round_id,) in self._execute(f"SELECT id {untouched}"):
            if self.hold(round_id):
                self._execute(f"DELETE {untouched} AND id = ?", round_id)

    def last_secret(self) -> str | None:
        rows = self._execute("SELECT secret FROM rounds ORDER BY position DESC LIMIT 1")
        return rows[0]["secret"] if rows else None

    def results(self, mode: str | None = None) -> list[Result]:
        """Every finished round that counts, oldest first."""
        rows = self._execute(
            f"""SELECT {", ".join(Result._fields)} FROM rounds
            WHERE outcome != 'playing' AND source != '' AND mode = coalesce(?, mode)
            ORDER BY position""",
            mode,
        )
        return list(map(Result._make, rows))

    def drawn(self, source: str) -> set[str]:
        return {
            word for (word,) in self._execute("SELECT word FROM drawn WHERE source = ?", source)
        }

    def draw(self, source: str, word: str) -> bool:
        """Note that the word is used; false if it was already, as when another copy got there."""
        insert = "INSERT OR IGNORE INTO drawn VALUES (?, ?)"
        return self._database.run(lambda db: db.execute(insert, (source, word)).rowcount == 1)

    def put_back(self, source: str, words: Iterable[str]) -> None:
        self._execute(
            "DELETE FROM drawn WHERE source = ? AND word IN (SELECT value FROM json_each(?))",
            source,
            json.dumps(list(words)),
        )

    def settings(self) -> dict[str, str]:
        return {row["name"]: row["value"] for row in self._execute("SELECT * FROM settings")}

    def keep_setting(self, name: str, value: str) -> None:
        self._execute("REPLACE INTO settings VALUES (?, ?)", name, value)

    def _execute(self, statement: str, *values: object) -> list[sqlite3.Row]:
        return self._database.run(lambda db: db.execute(statement, values).fetchall())
