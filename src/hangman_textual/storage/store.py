"""The Store, through which the rest of the game saves and loads a player's data."""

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
    """Gives the present time, in the computer's time zone."""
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
        self._last_encoded: tuple[Match, rows.RowValues] | None = None

    def close(self) -> None:
        """Finishes saving, and releases the claim.

        Call `take_warnings` to learn if anything was lost.
        """
        self._database.close()
        self.release()

    @property
    def is_saving(self) -> bool:
        """Whether changes are reaching the disk. If not, they would be lost on quitting."""
        return self._database.is_saving

    def take_warnings(self) -> list[str]:
        """Gives the warnings about saved data to show to the player, and forgets them."""
        return self._database.take_warnings()

    def files_set_aside(self) -> list[Path]:
        """Gives the corrupt files that were renamed, which may still hold pupils' names."""
        return sorted(self.folder.glob("hangman-damaged-*")) if self.folder else []

    # Claims

    def claim(self, id_: int) -> bool:
        """Marks this round or match as the one that this store is playing.

        Gives False if another store, such as another running game's, has claimed it.
        """
        with self._claim_mutex:
            return self._claim.take(id_)

    def is_claimed(self, id_: int) -> bool:
        """Returns True if any store, this one included, is playing this round or match."""
        trial = Claim(self.folder)
        is_free = trial.take(id_)
        trial.release()
        return not is_free

    def release(self) -> None:
        """Lets other stores play the round or match that this one had claimed."""
        with self._claim_mutex:
            self._claim.release()

    # Rounds

    def save(self, round_: Round, match: Match | None = None, overrules: bool = False) -> None:
        """Saves a round, together with its match if one is given, in one transaction.

        A round that is already in the statistics is not changed, unless `overrules` is True.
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
        """Deletes an unfinished round. A finished round is kept."""
        self._write("DELETE FROM saved_rounds WHERE id = ? AND playing", round_.id)

    def round(self, round_id: int) -> Round | None:
        """Gives the round with this id, as it was last saved."""
        found = self._rounds("id = ?", [round_id], lambda round_: round_.id == round_id)
        return found[0] if found else None

    def open_rounds(self) -> list[Round]:
        """Gives the player's unfinished rounds, latest first. Pupils' rounds are left out."""
        condition = """playing AND parent IS NULL
            AND NOT EXISTS (SELECT 1 FROM matches WHERE id = saved_rounds.match AND ended)
            ORDER BY position DESC"""
        return self._rounds(condition, [], lambda round_: not round_.game.over)

    def latest_round(self) -> Round | None:
        """Gives the player's own round that was saved last, finished or not."""
        found = self._rounds("parent IS NULL ORDER BY position DESC LIMIT 1", [], lambda _: True)
        return found[0] if found else None

    def results(self, mode: str | None = None) -> list[Result]:
        """Gives the results that are in the statistics, for one mode or all, oldest first."""
        query = """SELECT result FROM saved_rounds INDEXED BY outcomes
            WHERE outcome IS NOT NULL AND mode = coalesce(?, mode) ORDER BY position"""
        return self._results(query, mode)

    def scored_results(self) -> list[Result]:
        """Gives the results that are in the statistics and earn points, oldest first."""
        # Searching the JSON text in the index avoids reading the many unscored practice rounds.
        query = """SELECT result FROM saved_rounds INDEXED BY outcomes
            WHERE outcome IS NOT NULL AND NOT instr(outcome, '"is_scored":false')
            ORDER BY position"""
        return self._results(query)

    def latest_results(self, most: int) -> list[Result]:
        """Gives up to `most` of the results that are in the statistics, latest first."""
        query = """SELECT result FROM saved_rounds INDEXED BY outcomes
            WHERE outcome IS NOT NULL ORDER BY position DESC LIMIT ?"""
        return self._results(query, most)

    def missed_in_lessons(self) -> list[Result]:
        """Gives the results of words missed in lessons, one a word and day, oldest first."""
        query = """SELECT result FROM saved_rounds WHERE position IN (
            SELECT max(position) FROM saved_rounds INDEXED BY hard_words
            WHERE hard_on IS NOT NULL GROUP BY hard_on, lesson_word
        ) ORDER BY position"""
        return self._results(query)

    def save_order(self, round_ids: Sequence[int]) -> dict[int, int]:
        """Maps each round's id to a number, which is higher for a round that was saved later.

        An id that belongs to no saved round is left out.
        """
        query = "SELECT id, position FROM saved_rounds WHERE id IN (SELECT value FROM json_each(?))"
        ids = json.dumps(round_ids)
        return self._database.read(lambda connection: dict(connection.execute(query, [ids])))

    def outcomes(self) -> list[ShortResult]:
        """Gives a short result for each round in the statistics, oldest first.

        This is much quicker than `results`.
        """
        query = """SELECT group_concat(outcome, char(10)) FROM saved_rounds INDEXED BY outcomes
            WHERE outcome IS NOT NULL"""

        def read(connection: sqlite3.Connection) -> list[ShortResult]:
            (lines,) = connection.execute(query).fetchone()
            return rows.read_outcomes(lines or b"")

        return self._database.read(read)

    # Cards

    def cards(self, word: str | None = None) -> list[Card]:
        """Gives every card, or the cards of one word. The one answered longest ago is first."""
        return self._database.read(lambda connection: cards.read_cards(connection, word))

    def apply_results_to_cards(self, apply: ApplyResult) -> None:
        """Updates the cards by calling `apply` on each new result of the player's, oldest first.

        The cards that it gives are saved in the same transaction. So no result is applied twice,
        unless its round is saved again.
        """
        if self._database.read(cards.has_results_to_apply):
            self._database.write(lambda connection: cards.apply_results(connection, apply))

    def change_cards(self, card_ids: Sequence[int], change: Callable[[Card], Card]) -> None:
        """Reads each of these cards, and saves `change(card)` in its place."""
        self._database.write(lambda connection: cards.change_cards(connection, card_ids, change))

    # Matches

    def save_match(self, match: Match) -> None:
        """Saves a match without its rounds, which are saved as they are played."""
        row = self._match_row(match)

        def save(connection: sqlite3.Connection) -> None:
            changes.save_match(connection, row)
            changes.number_lessons(connection, only=match.parent or match.id)

        self._database.write(save)

    def match(self, match_id: int) -> Match | None:
        """Gives the match with this id, with its rounds."""
        found = self._matches("id = ?", [match_id], lambda match: match.id == match_id)
        return found[0] if found else None

    def matches(self, *modes: str, open_only: bool = False) -> list[Match]:
        """Gives the player's matches in these modes, oldest first. `open_only` omits ended ones."""
        return self._matches(
            f"parent IS NULL AND mode IN ({', '.join('?' * len(modes))}) AND NOT (? AND ended)",
            [*modes, open_only],
            lambda match: match.mode in modes and not (open_only and match.ended),
        )

    def matches_within(self, parent: int) -> list[Match]:
        """Gives the pupils' matches in the class with this id, in the order of joining."""
        return self._matches("parent = ?", [parent], lambda match: match.parent == parent)

    def save_order_in_lesson(self, lesson_id: int) -> dict[int, int]:
        """Maps the id of each round in a lesson or class to a number that orders them.

        The number is higher for a round that was saved later.
        """
        query = "SELECT id, position FROM saved_rounds WHERE parent = :id OR match = :id"
        return self._database.read(lambda db: dict(db.execute(query, {"id": lesson_id})))

    def lessons(self, match_id: int | None = None) -> list[SavedLesson]:
        """Gives the lessons and classes that have a round or a pupil, in order of their numbers.

        With a `match_id`, gives only that one.
        """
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
        """Deletes a match with its rounds and pupils.

        After `close`, the file has no trace of it.
        """
        find_pupils = "SELECT 1 FROM matches WHERE parent = :id OR id = :id AND parent IS NOT NULL"

        def delete(connection: sqlite3.Connection) -> bool:
            had_pupils = bool(connection.execute(find_pupils, {"id": match_id}).fetchall())
            changes.delete_match(connection, match_id)
            return had_pupils

        had_pupils = self._database.write_for_result(delete)
        self._database.erase_traces(had_names=had_pupils)

    # Words that were dealt

    def dealt(self, source: str) -> set[str]:
        """Gives the words that have been dealt from a list, and not put back."""

        def read(connection: sqlite3.Connection) -> set[str]:
            query = "SELECT word FROM drawn WHERE source = ?"
            found = connection.execute(query, [rows.storable(source)])
            return {rows.read_text(word) for (word,) in found}

        return self._database.read(read)

    def mark_dealt(self, source: str, word: str) -> bool:
        """Records that a word of a list was dealt.

        Gives False if it was already recorded, perhaps by another running game.
        """

        def insert(connection: sqlite3.Connection) -> bool:
            statement = "INSERT OR IGNORE INTO drawn VALUES (?, ?)"
            values = rows.storable(source), rows.storable(word)
            return connection.execute(statement, values).rowcount == 1

        return self._database.write_for_result(insert)

    def put_back(self, source: str, words: Iterable[str]) -> None:
        """Lets these words of a list be dealt again."""
        statement = "DELETE FROM drawn WHERE source = ? AND word = ?"
        values = [(rows.storable(source), rows.storable(word)) for word in words]
        self._database.write(lambda connection: connection.executemany(statement, values).rowcount)

    # Settings

    def settings(self) -> dict[str, str]:
        """Maps the name of each saved setting to its value."""

        def read(connection: sqlite3.Connection) -> dict[str, str]:
            found = connection.execute("SELECT name, value FROM settings")
            return {rows.read_text(name): rows.read_text(value) for name, value in found}

        return self._database.read(read)

    def keep_setting(self, name: str, value: str) -> None:
        """Saves a setting, in place of any earlier value."""
        statement = "REPLACE INTO settings VALUES (?, ?)"
        self._write(statement, rows.storable(name), rows.storable(value))

    def _match_row(self, match: Match) -> rows.RowValues:
        """Builds the match's row, or reuses the last one if the match has not changed.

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
        """Gives the results that an SQL query selects."""

        def read(connection: sqlite3.Connection) -> list[Result]:
            return rows.read_results(result for (result,) in connection.execute(query, values))

        return self._database.read(read)

    def _rounds(
        self, where: str, values: list[object], double_check: Callable[[Round], bool]
    ) -> list[Round]:
        """Gives the rounds that the SQL condition `where` selects, with `values` for its `?`s.

        `double_check` is the same condition in Python. If one of them fails it, its row is damaged.
        """
        return self._database.read(
            lambda connection: _read_rounds(connection, where, values, double_check)
        )

    def _matches(
        self, where: str, values: list[object], double_check: Callable[[Match], bool]
    ) -> list[Match]:
        """Gives the matches that the SQL condition `where` selects, with `values` for its `?`s.

        `double_check` is the same condition in Python. If one of them fails it, its row is damaged.
        """
        return self._database.read(
            lambda connection: _read_matches(connection, where, values, double_check)
        )

    def _write(self, statement: str, *values: object) -> None:
        """Runs one SQL statement that changes the tables."""
        self._database.write(lambda connection: connection.execute(statement, values).rowcount)


def _read_rounds(
    connection: sqlite3.Connection,
    where: str,
    values: list[object],
    double_check: Callable[[Round], bool],
) -> list[Round]:
    """Gives the rounds whose rows meet an SQL condition, which has a `?` for each of `values`.

    The columns in the condition have no checksum and could be damaged. So `double_check` repeats
    the test on each decoded round, and DamagedRowError is raised if it fails.
    """
    query = f"SELECT record FROM saved_rounds WHERE record IS NOT NULL AND {where}"
    found = connection.execute(query, values)
    rounds = [rows.round_from(unseal(record)).round for (record,) in found]
    if not all(map(double_check, rounds)):
        raise DamagedRowError
    return rounds


def _read_matches(
    connection: sqlite3.Connection,
    where: str,
    values: list[object],
    double_check: Callable[[Match], bool],
) -> list[Match]:
    """Gives the matches whose rows meet an SQL condition, with their rounds, oldest first.

    The columns in the condition have no checksum and could be damaged. So `double_check` repeats
    the test on each decoded match, and DamagedRowError is raised if it fails.
    """
    query = f"SELECT record FROM matches WHERE {where} ORDER BY position"
    matches = [rows.match_from(unseal(record)) for (record,) in connection.execute(query, values)]
    if not all(map(double_check, matches)):
        raise DamagedRowError
    return [_with_rounds(connection, match) for match in matches]


def _with_rounds(connection: sqlite3.Connection, match: Match) -> Match:
    """Gives the match with its saved rounds, in the order in which they were dealt."""
    rounds = _read_rounds(
        connection, "match = ? ORDER BY place", [match.id], lambda round_: round_.match == match.id
    )
    return match._replace(rounds=tuple(rounds))
