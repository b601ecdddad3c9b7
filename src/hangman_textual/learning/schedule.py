"""When each word is due for practice, scheduled by FSRS from the saved rounds."""

from collections.abc import Iterable, Mapping
from datetime import UTC, date, datetime, timedelta
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from hangman_textual.core.scoring import Recall
from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.modes import kind_of
from hangman_textual.storage.records import Result

if TYPE_CHECKING:
    from fsrs import Scheduler

KNOWN_GAP = 7
_DAY_TURNS_AT = timedelta(hours=4)


class Key(NamedTuple):
    """One thing to learn. The spelling is in lowercase."""

    spelling: str
    language: str
    sense: str


class Memory(NamedTuple):
    """What FSRS knows of a word, and the days that it gives until the next review."""

    stability: float
    difficulty: float
    days: int


class Word(NamedTuple):
    """`gap` is in days, and 0 while the word is to be asked again.

    `memory` is from its last success, and `lapse_gaps` has the days before each lapse since then.
    Only lessons met a word that is not `counted`. `sources` has the latest round from each list
    that it came from, and `accepted` the answers that the learner says are right.
    """

    key: Key
    latest: Result
    sources: Mapping[str, Result]
    reviewed: date
    memory: Memory | None = None
    lapse_gaps: tuple[int, ...] = ()
    gap: int = 0
    lapses: int = 0
    counted: bool = False
    accepted: tuple[str, ...] = ()

    @property
    def is_known(self) -> bool:
        return self.gap >= KNOWN_GAP

    def days_until_due(self, today: date) -> int:
        return max(0, self.gap - (today - self.reviewed).days) if self.gap else 0


def practice_day(time: datetime) -> date:
    """It turns in the small hours, so that a late sitting stays within one day."""
    return (time - _DAY_TURNS_AT).date()


def key_of(result: Result) -> Key:
    return Key(result.secret.lower(), result.language, result.sense)


class Schedule:
    """`words` has each word that has entered, the latest played last."""

    def __init__(self) -> None:
        self.words: dict[Key, Word] = {}
        self.dropped: set[Key] = set()
        self.last_id: int | None = None
        self._seen: set[int] = set()

    def update(self, results: Iterable[Result], today: date) -> "Schedule":
        """Takes results oldest first, and passes over those that it has had."""
        for result in results:
            self.last_id = result.id
            if result.affects_practice and result.id not in self._seen:
                self._seen.add(result.id)
                self._add(result, today)
        return self

    def _add(self, result: Result, today: date) -> None:
        kind, key = kind_of(result.mode), key_of(result)
        is_practice = kind is RoundKind.PRACTICE
        word = self.words.get(key)
        if kind is RoundKind.SHIFTING or not (word or is_practice or result.rating == "again"):
            return
        day = practice_day(result.saved_at)
        # A flight west puts a round a day ahead. Any further, and the clock was wrong.
        is_clock_right = (day - today).days <= 1
        is_due = not (word and word.days_until_due(day))
        if result.rating == "dropped":
            self.words.pop(key, None)
            self.dropped.add(key)
        elif result.rating == "met":
            met = Word(key, result, {result.source: result}, day, counted=True)
            self.words.setdefault(key, met)
        elif result.rating == "again":
            self._review(key, result, "again", day, today)
        # A win is no review before the word is due, or if someone in a class made it.
        elif is_due and is_clock_right and (is_practice or result.counts):
            self._review(key, result, result.rating, day, today)

    def _review(self, key: Key, result: Result, recall: Recall, day: date, today: date) -> None:
        word = self.words.pop(key, None) or Word(key, result, {}, day)
        if (word.reviewed - today).days > 1:
            word = word._replace(reviewed=day)  # That date came from a clock that was fast.
        day = max(day, word.reviewed)
        days_since = (day - word.reviewed).days
        memory, lapse_gaps, gap = word.memory, word.lapse_gaps, 0
        if recall != "again":
            # FSRS is slow, and only a success needs it, so lapses wait for one.
            for days in lapse_gaps:
                memory = _remembered(memory, days, "again")
            memory = _remembered(memory, days_since, recall)
            lapse_gaps, gap = (), memory.days
        elif days_since or not lapse_gaps:
            # A whole class may lose a word in one lesson. That is one lapse of memory, not thirty.
            lapse_gaps = (*lapse_gaps, days_since)
        accepted = result.state.get("accepted")
        self.words[key] = Word(
            key,
            result,
            {**word.sources, result.source: result},
            day,
            memory,
            lapse_gaps,
            gap,
            lapses=word.lapses + 1 if recall == "again" else word.lapses,
            counted=result.counts or word.counted,
            accepted=(*word.accepted, accepted) if accepted else word.accepted,
        )


@lru_cache(maxsize=4096)
def _remembered(before: Memory | None, days_since: int, recall: Recall) -> Memory:
    """Whole days, so that a gap does not depend on the hour. Many words share a history."""
    from fsrs import Card, Rating, State

    now = datetime(2000, 1, 1, tzinfo=UTC)
    card = Card(card_id=0, due=now)
    if before:
        card.state, card.step, card.last_review = State.Review, None, now - timedelta(days_since)
        card.stability, card.difficulty = before.stability, before.difficulty
    card, _ = _scheduler().review_card(card, Rating[recall.title()], now)
    assert card.stability and card.difficulty
    return Memory(card.stability, card.difficulty, (card.due - now).days)


@cache
def _scheduler() -> "Scheduler":
    from fsrs import Scheduler

    # With no steps of minutes, every gap is whole days. Fuzzing would make the dates unrepeatable.
    return Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
