"""Everything the game asks of its saved data. No method fails: see Database."""

import json
import sqlite3
from collections.abc import Callable, Iterable
from datetime import datetime
from pathlib import Path

from hangman_textual.storage import rows, schema
from hangman_textual.storage.database import Database
from hangman_textual.storage.records import Match, Result, Round

Clock = Callable[[], datetime]


def local_time() -> datetime:
    return datetime.now().astimezone()


class Store:
    def __init__(
        self, folder: Path | None, clock: Clock = local_time, patient: bool = False
    ) -> None:
        """With no folder, nothing outlasts the process.

        A `patient` store waits its turn to write, so that a move is on disk before it shows even
        while a whole class is saving. Any other never holds up a key.
        """
        self._database = Database(folder)
        self._clock = clock

    def close(self) -> None:
        self._database.close()

    @property
    def is_saving(self) -> bool:
        """False while what is played would be lost on quitting."""
        return self._database._path is not None

    def take_warnings(self) -> list[str]:
        warnings, self._database.warnings = self._database.warnings, []
        return warnings

    # Locks

    def claim(self, id_: int) -> bool:
        """Make this the one round or match that this store plays; false if another has it."""
        return self._database.locks.hold_round(id_)

    def release(self) -> None:
        self._database.locks.release_round()

    # Rounds

    def save(self, round_: Round, match: Match | None = None) -> None:
        """Saves the match's own row with it, both or neither."""
        if match:
            self.save_match(match)
        row = rows.round_row(round_)
        row |= {"saved_at": self._clock().isoformat(), "version": schema.VERSION}
        self._execute(
            f"""REPLACE INTO rounds (position, {", ".join(row)})
            SELECT (SELECT coalesce(max(position), 0) + 1 FROM rounds), {", ".join("?" * len(row))}
            WHERE NOT EXISTS (
                SELECT 1 FROM rounds WHERE id = ? AND outcome != 'playing' AND counts
            )""",
            *row.values(),
            round_.id,
        )

    def discard(self, round_: Round) -> None:
        """Forget a round that is not over."""
        self._execute("DELETE FROM rounds WHERE id = ? AND outcome = 'playing'", round_.id)

    def round(self, round_id: int) -> Round | None:
        return next(iter(self._rounds("WHERE id = ?", round_id)), None)

    def open_rounds(self) -> list[Round]:
        """The player's own unfinished rounds, the latest first."""
        return self._rounds(f"WHERE outcome = 'playing' AND {_OWN} ORDER BY position DESC")

    def latest_round(self) -> Round | None:
        """The player's own round that was saved last, finished or not."""
        return next(iter(self._rounds(f"WHERE {_OWN} ORDER BY position DESC LIMIT 1")), None)

    def results(self, mode: str | None = None, uncounted: bool = False) -> list[Result]:
        """Every finished round that counts, oldest first; `uncounted` adds the others of a list."""
        found = self._execute(
            f"""SELECT {", ".join(Result._fields)} FROM rounds
            WHERE outcome != 'playing' AND source != '' AND mode = coalesce(?, mode)
            AND (counts OR ?) ORDER BY position""",
            mode,
            uncounted,
        )
        return list(map(rows.read_result, found))

    def outcomes(self) -> list[tuple[str, bool, int]]:
        """The mode, whether it was won, and the score of each of `results()`, but quickly."""
        query = """SELECT mode, outcome = 'won', score FROM rounds
            WHERE outcome != 'playing' AND counts ORDER BY position"""
        return [(mode, bool(won), points) for mode, won, points in self._execute(query)]

    # Matches

    def save_match(self, match: Match) -> None:
        """Without its rounds, which are saved as they are played."""
        row = rows.match_row(match)
        self._execute(
            f"""INSERT INTO matches ({", ".join(row)}) VALUES ({", ".join("?" * len(row))})
            ON CONFLICT (id) DO UPDATE
            SET state = excluded.state, choices = excluded.choices, ended = excluded.ended""",
            *row.values(),
        )

    def match(self, match_id: int) -> Match | None:
        return next(iter(self._matches("id = ?", match_id)), None)

    def matches(self, *modes: str, open_only: bool = False) -> list[Match]:
        """Oldest first."""
        wanted = "mode IN (SELECT value FROM json_each(?)) AND NOT (? AND ended)"
        return self._matches(wanted, json.dumps(modes), open_only)

    def matches_within(self, parent: int) -> list[Match]:
        return self._matches("parent = ?", parent)

    def delete_match(self, match_id: int) -> None:
        """With its rounds and the matches within it, leaving no trace in the files."""
        family = "SELECT id FROM matches WHERE ?1 IN (id, parent)"
        self._execute(f"DELETE FROM rounds WHERE match IN ({family})", match_id)
        self._execute(f"DELETE FROM matches WHERE id IN ({family})", match_id)

    # Words that were dealt

    def dealt(self, source: str) -> set[str]:
        return {
            word for (word,) in self._execute("SELECT word FROM drawn WHERE source = ?", source)
        }

    def mark_dealt(self, source: str, word: str) -> bool:
        """False if it was dealt already, as when another copy got there first."""
        insert = "INSERT OR IGNORE INTO drawn VALUES (?, ?)"
        return self._database.run(lambda db: db.execute(insert, (source, word)).rowcount == 1)

    def put_back(self, source: str, words: Iterable[str]) -> None:
        self._execute(
            "DELETE FROM drawn WHERE source = ? AND word IN (SELECT value FROM json_each(?))",
            source,
            json.dumps(list(words)),
        )

    # Settings

    def settings(self) -> dict[str, str]:
        return {row["name"]: row["value"] for row in self._execute("SELECT * FROM settings")}

    def keep_setting(self, name: str, value: str) -> None:
        self._execute("REPLACE INTO settings VALUES (?, ?)", name, value)

    def _rounds(self, which: str, *values: object) -> list[Round]:
        return list(map(rows.read_round, self._execute(f"SELECT * FROM rounds {which}", *values)))

    def _matches(self, which: str, *values: object) -> list[Match]:
        return [
            rows.read_match(row, tuple(self._rounds("WHERE match = ? ORDER BY position", row["id"])))
            for row in self._execute(
                f"SELECT * FROM matches WHERE {which} ORDER BY position", *values
            )
        ]

    def _execute(self, statement: str, *values: object) -> list[sqlite3.Row]:
        return self._database.run(lambda db: db.execute(statement, values).fetchall())


# A pupil's rounds are not the player's own.
_OWN = "NOT EXISTS (SELECT 1 FROM matches WHERE id = rounds.match AND parent IS NOT NULL)"
