"""When a card is due, and how an answer changes that. The gaps come from the FSRS library."""

import math
from datetime import UTC, date, datetime, timedelta
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from hangman_textual.core.scoring import Recall
from hangman_textual.storage.cards import Schedule

if TYPE_CHECKING:
    from fsrs import Scheduler

# A card is known once the gap between its reviews is this many days.
_KNOWN_GAP = 7
# A card is stubborn once it has been missed on this many days without becoming known.
_STUBBORN_DAYS = 4
_DAY_TURNS_AT = timedelta(hours=4)


class _Memory(NamedTuple):
    """What FSRS makes of a review: its two measures, and the days until the next one."""

    stability: float
    difficulty: float
    gap: int


def practice_day(time: datetime) -> date:
    """The day that a time belongs to. It turns at 4 a.m., so a late sitting stays in one day."""
    return (time - _DAY_TURNS_AT).date()


def is_known(schedule: Schedule) -> bool:
    """Whether the gap between the card's reviews has reached a week."""
    return schedule.gap >= _KNOWN_GAP


def is_stubborn(schedule: Schedule) -> bool:
    """Whether the card has been missed on so many days that asking again is unlikely to help."""
    return schedule.days_missed >= _STUBBORN_DAYS


def is_from_the_future(schedule: Schedule, today: date) -> bool:
    """Whether the last review was dated by a fast clock. A flight west explains only one day."""
    return (schedule.reviewed - today).days > 1


def days_until_due(schedule: Schedule, today: date) -> int:
    """The days until the card is to be asked again, or 0 if it is due now."""
    if not schedule.gap or is_from_the_future(schedule, today):
        return 0
    return max(0, schedule.gap - (today - schedule.reviewed).days)


def urgency(schedule: Schedule, today: date) -> float:
    """How many of its own gaps a card has waited. The higher, the likelier it is to be forgotten.

    A card that was missed, and has not been answered rightly since, is the most urgent of all.
    """
    if not schedule.gap:
        return math.inf
    return (today - schedule.reviewed).days / schedule.gap


def after_answer(schedule: Schedule, recall: Recall, day: date) -> Schedule:
    """The schedule after an answer on that day.

    A miss always counts, and makes the card due at once. A right answer counts only if it was due.
    """
    # A clock that was put back must not give a review before the last one.
    day = max(day, schedule.reviewed)
    if recall != "again" and days_until_due(schedule, day):
        return schedule
    if recall == "again":
        return _after_miss(schedule, day)
    schedule = _reviewed(schedule, recall, day)
    return schedule._replace(days_missed=0) if is_known(schedule) else schedule


def as_if_reviewed_earlier(schedule: Schedule, day: date) -> Schedule:
    """A known card's schedule, with its last review no later than the day before this one.

    FSRS takes a miss on the day of a review for a small slip, and leaves the card a gap of weeks.
    With this schedule, it takes the word to be forgotten.
    """
    if not is_known(schedule):
        return schedule
    return schedule._replace(reviewed=min(schedule.reviewed, day - timedelta(days=1)))


def _after_miss(schedule: Schedule, day: date) -> Schedule:
    """The schedule after a miss on that day. Misses in a row on one day are one lapse of memory."""
    is_first_of_the_day = schedule.missed != day
    if is_first_of_the_day or schedule.gap:
        schedule = _reviewed(schedule, "again", day)
    return schedule._replace(
        gap=0,
        missed=day,
        misses=schedule.misses + 1,
        days_missed=schedule.days_missed + (1 if is_first_of_the_day else 0),
    )


def _reviewed(schedule: Schedule, recall: Recall, day: date) -> Schedule:
    """The schedule with the measures and the gap that FSRS gives for a review on that day."""
    days_since = (day - schedule.reviewed).days
    memory = _ask_fsrs(schedule.stability, schedule.difficulty, days_since, recall)
    return schedule._replace(
        reviewed=day, gap=memory.gap, stability=memory.stability, difficulty=memory.difficulty
    )


# Cached because FSRS is slow, and many cards have the same history.
@lru_cache(maxsize=4096)
def _ask_fsrs(
    stability: float | None, difficulty: float | None, days_since: int, recall: Recall
) -> _Memory:
    """What FSRS makes of one review, `days_since` whole days after the one before.

    The stability and difficulty are those from before this review, or None for a first review.
    """
    # Imported here, because only a card that is being reviewed needs the library.
    from fsrs import Card, Rating, State

    # Only the time between reviews matters, so any date will do.
    now = datetime(2000, 1, 1, tzinfo=UTC)
    card = Card(card_id=0, due=now)
    if stability is not None:
        card.state = State.Review
        card.step = None
        card.last_review = now - timedelta(days=days_since)
        card.stability = stability
        card.difficulty = difficulty
    card, _ = _scheduler().review_card(card, Rating[recall.title()], now)
    assert card.stability
    assert card.difficulty
    return _Memory(card.stability, card.difficulty, gap=(card.due - now).days)


@cache
def _scheduler() -> "Scheduler":
    """FSRS with its default parameters, set to give whole days and the same gap every time."""
    from fsrs import Scheduler

    return Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
