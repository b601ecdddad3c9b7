"""Everything that the game asks of a player's saved data."""

import json
import sqlite3
import threading
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from pathlib import Path

from hangman_textual.storage import cards, changes, rows
from hangman_textual.storage.cards import ApplyResult, Card
from hangman_textual.storage.checksums import unseal
from hangman_textual.storage.database import Database
from hangman_textual.storage.errors import DamagedRowError
from hangman_textual.storage.locks import Claim
from hangman_textual.storage.records import Match, Result, Round, SavedLesson, ShortResult

Clock = Callable[[], datetime]


def local_time() -> datetime:
    """The present time, in the computer's time zone."""
    return datetime.now().astimezone()


class Store:
    """One player's rounds, matches, cards, dealt words and settings.

    No method fails: a fault becomes a warning, and play goes on in memory. With no folder, nothing
    outlasts the process. Any number of sessions and threads may share one store.
    """

    def __init__(self, folder: Path | None, clock: Clock = local_time) -> None:
        self.folder = folder.absolute() if folder else None
        self._clock = clock
        self._database = Database(self.folder)
        self._claim = Claim(self.folder)
        self._claim_mutex = threading.Lock()
        self._last_encoded: tuple[Match, rows.Row] | None = None

    def close(self) -> None:
        """Finish saving, and release the claim. The warnings then say if anything was lost."""
        self._database.close()
        self.release()

    @property
    def is_saving(self) -> bool:
        """False while what is played would be lost on quitting."""
        return self._database.is_saving

    def take_warnings(self) -> list[str]:
        """What the player should be told about their saved data. Each sentence is given once."""
        return self._database.take_warnings()

    def files_set_aside(self) -> list[Path]:
        """The corrupt files that were renamed, which may still hold pupils' names."""
        return sorted(self.folder.glob("hangman-damaged-*")) if self.folder else []

    # Claims

    def claim(self, id_: int) -> bool:
        """Make this the one round or match that this store plays. False if another store has it."""
        with self._claim_mutex:
            return self._claim.take(id_)

    def is_claimed(self, id_: int) -> bool:
        """Whether any store, this one included, is playing this round or match."""
        trial = Claim(self.folder)
        is_free = trial.take(id_)
        trial.release()
        return not is_free

    def release(self) -> None:
        """Let other stores play the round or match that this one had claimed."""
        with self._claim_mutex:
            self._claim.release()

    # Rounds

    def save(self, round_: Round, match: Match | None = None, overrules: bool = False) -> None:
        """Save a round and, if one is given, its match: both or neither.

        A round that is in the statistics already is left as it is, unless this one `overrules` it.
        """
        now = self._clock()
        round_row = rows.round_row(rows.SavedRound(round_, now if now.tzinfo else now.astimezone()))
        match_row = self._match_row(match) if match else None

        def save(connection: sqlite3.Connection) -> None:
            if match_row:
                changes.save_match(connection, match_row)
            if overrules:
                connection.execute(
                    "UPDATE saved_rounds SET outcome = NULL WHERE id = ?", [round_.id]
                )
            changes.save_round(connection, round_row)
            if "lesson_word" in round_row:
                changes.number_lessons(connection, only=round_.match)

        self._database.write(save, key=round_.id)

    def discard(self, round_: Round) -> None:
        """Forget a round, unless it is over."""
        self._write("DELETE FROM saved_rounds WHERE id = ? AND playing", round_.id)

    def round(self, round_id: int) -> Round | None:
        """The round with this id, as it was last saved."""
        found = self._rounds("id = ?", [round_id], lambda round_: round_.id == round_id)
        return found[0] if found else None

    def open_rounds(self) -> list[Round]:
        """The player's own unfinished rounds, not the pupils', the latest first."""
        condition = """playing AND parent IS NULL
            AND NOT EXISTS (SELECT 1 FROM matches WHERE id = saved_rounds.match AND ended)
            ORDER BY position DESC"""
        return self._rounds(condition, [], lambda round_: not round_.game.over)

    def latest_round(self) -> Round | None:
        """The player's own round that was saved last, finished or not."""
        found = self._rounds("parent IS NULL ORDER BY position DESC LIMIT 1", [], lambda _: True)
        return found[0] if found else None

    def results(self, mode: str | None = None) -> list[Result]:
        """The results of the rounds that count, in one mode or in all, oldest first."""
        query = """SELECT result FROM saved_rounds INDEXED BY outcomes
            WHERE outcome IS NOT NULL AND mode = coalesce(?, mode) ORDER BY position"""
        return self._results(query, mode)

    def scored_results(self) -> list[Result]:
        """The results of the rounds that count and earn points, oldest first."""
        # Testing the text in the index spares reading a year's rounds of practice.
        query = """SELECT result FROM saved_rounds INDEXED BY outcomes
            WHERE outcome IS NOT NULL AND NOT instr(outcome, '"is_scored":false')
            ORDER BY position"""
        return self._results(query)

    def latest_results(self, most: int) -> list[Result]:
        """The results of the last rounds that count, the latest first."""
        query = """SELECT result FROM saved_rounds INDEXED BY outcomes
            WHERE outcome IS NOT NULL ORDER BY position DESC LIMIT ?"""
        return self._results(query, most)

    def missed_in_lessons(self) -> list[Result]:
        """The results of the words missed in lessons, oldest first: one for each word and day."""
        query = """SELECT result FROM saved_rounds WHERE position IN (
            SELECT max(position) FROM saved_rounds INDEXED BY hard_words
            WHERE hard_on IS NOT NULL GROUP BY hard_on, lesson_word
        ) ORDER BY position"""
        return self._results(query)

    def order_saved(self, round_ids: Sequence[int]) -> dict[int, int]:
        """By the id of each of these rounds that exists, a number that is higher if saved later."""
        query = "SELECT id, position FROM saved_rounds WHERE id IN (SELECT value FROM json_each(?))"
        ids = json.dumps(round_ids)
        return self._database.read(lambda connection: dict(connection.execute(query, [ids])))

    def outcomes(self) -> list[ShortResult]:
        """The outcome of each round that counts, oldest first. Much quicker than `results`."""
        query = """SELECT group_concat(outcome, char(10)) FROM saved_rounds INDEXED BY outcomes
            WHERE outcome IS NOT NULL"""

        def read(connection: sqlite3.Connection) -> list[ShortResult]:
            (lines,) = connection.execute(query).fetchone()
            return rows.read_outcomes(lines or b"")

        return self._database.read(read)

    # Cards

    def cards(self, word: str | None = None) -> list[Card]:
        """Every card, or those of one word. The one that was answered longest ago is first."""
        return self._database.read(lambda connection: cards.read_cards(connection, word))

    def apply_results_to_cards(self, apply: ApplyResult) -> None:
        """Pass to `apply` each of the player's own results that it has not had, oldest first.

        The cards that it gives are saved in the same step, so no result is applied twice, unless
        its round is saved again.
        """
        if self._database.read(cards.has_results_to_apply):
            self._database.write(lambda connection: cards.apply_results(connection, apply))

    def change_cards(self, card_ids: Sequence[int], change: Callable[[Card], Card]) -> None:
        """Replace each of these cards, as it is saved now, with what `change` makes of it."""
        self._database.write(lambda connection: cards.change_cards(connection, card_ids, change))

    # Matches

    def save_match(self, match: Match) -> None:
        """Save a match without its rounds, which are saved as they are played."""
        row = self._match_row(match)

        def save(connection: sqlite3.Connection) -> None:
            changes.save_match(connection, row)
            changes.number_lessons(connection, only=match.parent or match.id)

        self._database.write(save)

    def match(self, match_id: int) -> Match | None:
        """The match with this id, with its rounds."""
        found = self._matches("id = ?", [match_id], lambda match: match.id == match_id)
        return found[0] if found else None

    def matches(self, *modes: str, open_only: bool = False) -> list[Match]:
        """The player's own matches in these modes, oldest first. `open_only` omits ended ones."""
        return self._matches(
            f"parent IS NULL AND mode IN ({', '.join('?' * len(modes))}) AND NOT (? AND ended)",
            [*modes, open_only],
            lambda match: match.mode in modes and not (open_only and match.ended),
        )

    def matches_within(self, parent: int) -> list[Match]:
        """The pupils' matches in the class with this id, in the order in which they joined."""
        return self._matches("parent = ?", [parent], lambda match: match.parent == parent)

    def order_of_rounds(self, lesson_id: int) -> dict[int, int]:
        """By the id of each round of a lesson or class, a number that is higher if saved later."""
        query = "SELECT id, position FROM saved_rounds WHERE parent = :id OR match = :id"
        return self._database.read(lambda db: dict(db.execute(query, {"id": lesson_id})))

    def lessons(self, match_id: int | None = None) -> list[SavedLesson]:
        """Every lesson and class that has a round or a pupil, by number; or just the one given."""
        query = """SELECT number, record,
            (SELECT count(DISTINCT lesson_word) FROM saved_rounds
                WHERE coalesce(parent, match) = +lesson.id AND lesson_word IS NOT NULL) AS words,
            (SELECT count(*) FROM matches WHERE parent = lesson.id) AS pupils
            FROM lessons CROSS JOIN matches AS lesson USING (id)
            WHERE id = coalesce(?, id)
                AND (words OR pupils OR EXISTS (SELECT 1 FROM saved_rounds WHERE match = lesson.id))
            ORDER BY number"""

        def read(connection: sqlite3.Connection) -> list[SavedLesson]:
            return [
                SavedLesson(number, rows.match_from(unseal(record)), words, pupils)
                for number, record, words, pupils in connection.execute(query, [match_id])
            ]

        return self._database.read(read)

    def delete_match(self, match_id: int) -> None:
        """Delete a match with its rounds and its pupils. After `close`, no trace of it is left."""
        find_pupils = "SELECT 1 FROM matches WHERE parent = :id OR id = :id AND parent IS NOT NULL"

        def delete(connection: sqlite3.Connection) -> bool:
            had_pupils = bool(connection.execute(find_pupils, {"id": match_id}).fetchall())
            changes.delete_match(connection, match_id)
            return had_pupils

        had_pupils = self._database.write_for_result(delete)
        self._database.erase_traces(of_names=had_pupils)

    # Words that were dealt

    def dealt(self, source: str) -> set[str]:
        """The words that have been dealt from a list, and not put back."""

        def read(connection: sqlite3.Connection) -> set[str]:
            query = "SELECT word FROM drawn WHERE source = ?"
            found = connection.execute(query, [rows.storable(source)])
            return {rows.read_text(word) for (word,) in found}

        return self._database.read(read)

    def mark_dealt(self, source: str, word: str) -> bool:
        """Note that a word of a list was dealt. False if it was already, maybe by another copy."""

        def insert(connection: sqlite3.Connection) -> bool:
            statement = "INSERT OR IGNORE INTO drawn VALUES (?, ?)"
            values = rows.storable(source), rows.storable(word)
            return connection.execute(statement, values).rowcount == 1

        return self._database.write_for_result(insert)

    def put_back(self, source: str, words: Iterable[str]) -> None:
        """Let these words of a list be dealt again."""
        statement = "DELETE FROM drawn WHERE source = ? AND word = ?"
        values = [(rows.storable(source), rows.storable(word)) for word in words]
        self._database.write(lambda connection: connection.executemany(statement, values).rowcount)

    # Settings

    def settings(self) -> dict[str, str]:
        """The value of each setting that has been kept, by its name."""

        def read(connection: sqlite3.Connection) -> dict[str, str]:
            found = connection.execute("SELECT name, value FROM settings")
            return {rows.read_text(name): rows.read_text(value) for name, value in found}

        return self._database.read(read)

    def keep_setting(self, name: str, value: str) -> None:
        """Save a setting, in place of any earlier value."""
        statement = "REPLACE INTO settings VALUES (?, ?)"
        self._write(statement, rows.storable(name), rows.storable(value))

    def _match_row(self, match: Match) -> rows.Row:
        """The match's row, which is reused if the match is unchanged since the last call.

        A lesson's state holds all its words, which are too many to encode at every move.
        """
        match = match._replace(rounds=())
        last = self._last_encoded
        if last and all(new is old for new, old in zip(match, last[0], strict=True)):
            return last[1]
        row = rows.match_row(match)
        self._last_encoded = match, row
        return row

    def _results(self, query: str, *values: object) -> list[Result]:
        """The results that an SQL query selects."""

        def read(connection: sqlite3.Connection) -> list[Result]:
            return rows.read_results(result for (result,) in connection.execute(query, values))

        return self._database.read(read)

    def _rounds(
        self, condition: str, values: list[object], confirms: Callable[[Round], bool]
    ) -> list[Round]:
        """The rounds whose rows meet an SQL condition, each checked by `confirms`."""
        return self._database.read(
            lambda connection: _read_rounds(connection, condition, values, confirms)
        )

    def _matches(
        self, condition: str, values: list[object], confirms: Callable[[Match], bool]
    ) -> list[Match]:
        """The matches whose rows meet an SQL condition, each checked by `confirms`."""
        return self._database.read(
            lambda connection: _read_matches(connection, condition, values, confirms)
        )

    def _write(self, statement: str, *values: object) -> None:
        """Run one SQL statement that changes the tables."""
        self._database.write(lambda connection: connection.execute(statement, values).rowcount)


def _read_rounds(
    connection: sqlite3.Connection,
    condition: str,
    values: list[object],
    confirms: Callable[[Round], bool],
) -> list[Round]:
    """The rounds whose rows meet an SQL condition, which has a `?` for each of `values`.

    The columns in the condition have no checksum, so `confirms` tests the same thing in each round
    itself. Raises DamagedRowError if the two disagree.
    """
    query = f"SELECT record FROM saved_rounds WHERE record IS NOT NULL AND {condition}"
    found = connection.execute(query, values)
    rounds = [rows.round_from(unseal(record)).round for (record,) in found]
    if not all(map(confirms, rounds)):
        raise DamagedRowError
    return rounds


def _read_matches(
    connection: sqlite3.Connection,
    condition: str,
    values: list[object],
    confirms: Callable[[Match], bool],
) -> list[Match]:
    """The matches, with their rounds, whose rows meet an SQL condition. The oldest is first.

    The columns in the condition have no checksum, so `confirms` tests the same thing in each match
    itself. Raises DamagedRowError if the two disagree.
    """
    query = f"SELECT record FROM matches WHERE {condition} ORDER BY position"
    matches = [rows.match_from(unseal(record)) for (record,) in connection.execute(query, values)]
    if not all(map(confirms, matches)):
        raise DamagedRowError
    return [_with_rounds(connection, match) for match in matches]


def _with_rounds(connection: sqlite3.Connection, match: Match) -> Match:
    """The match with its saved rounds, in the order in which they were dealt."""
    rounds = _read_rounds(
        connection, "match = ? ORDER BY place", [match.id], lambda round_: round_.match == match.id
    )
    return match._replace(rounds=tuple(rounds))
