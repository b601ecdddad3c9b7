"""Works out when a card is due, and how an answer changes that.

A card's `gap` is the number of days from its last review to its next. It is 0 while the card is new
or has just been missed. The FSRS library chooses the gaps.
"""

import math
from datetime import UTC, date, datetime, timedelta
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from hangman_textual.core.scoring import Recall
from hangman_textual.storage.cards import Schedule

if TYPE_CHECKING:
    from fsrs import Scheduler

# A card counts as known once its reviews are this many days apart.
_DAYS_BETWEEN_REVIEWS_WHEN_KNOWN = 7
# A card that is missed on this many days without becoming known needs other help.
_MANY_DAYS_MISSED = 4
_DAY_STARTS_AT = timedelta(hours=4)


class _FsrsResult(NamedTuple):
    """FSRS's two measures of a memory after a review, and the days until the next review."""

    stability: float
    difficulty: float
    gap: int


def practice_day(time: datetime) -> date:
    """Returns the day that a time counts for. Practice before 4 a.m. counts for the day before."""
    return (time - _DAY_STARTS_AT).date()


def is_known(schedule: Schedule) -> bool:
    """Whether the card's reviews are now at least a week apart."""
    return schedule.gap >= _DAYS_BETWEEN_REVIEWS_WHEN_KNOWN


def is_missed_often(schedule: Schedule) -> bool:
    """Whether the card has been missed on so many days that asking again is unlikely to help."""
    return schedule.days_missed >= _MANY_DAYS_MISSED


def has_a_future_date(schedule: Schedule, today: date) -> bool:
    """Whether the card's last review is dated after tomorrow, so the clock was wrong.

    A date of tomorrow is allowed, because a change of time zone can cause it.
    """
    return (schedule.reviewed - today).days > 1


def days_until_due(schedule: Schedule, today: date) -> int:
    """Returns the days until the card is to be asked again, or 0 if it is due now.

    A card with no gap between reviews is new or was just missed, so it is due now.
    """
    if not schedule.gap or has_a_future_date(schedule, today):
        return 0
    return max(0, schedule.gap - (today - schedule.reviewed).days)


def urgency(schedule: Schedule, today: date) -> float:
    """Returns the days since the last review, divided by the days planned between reviews.

    The higher it is, the likelier the card is to be forgotten. It is infinite for a card that has
    had no right answer since it was new or was missed.
    """
    if not schedule.gap:
        return math.inf
    return (today - schedule.reviewed).days / schedule.gap


def after_answer(schedule: Schedule, recall: Recall, day: date) -> Schedule:
    """Returns a card's schedule after an answer on that day.

    A miss (a `recall` of "again") makes the card due at once. A right answer changes the schedule
    only if the card was due.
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
    """Moves a known card's last review back to the day before, if it was on this day.

    FSRS treats a miss on the day of a review as a small slip, and still puts the next review weeks
    away. With the earlier date, it treats the word as forgotten.
    """
    if not is_known(schedule):
        return schedule
    return schedule._replace(reviewed=min(schedule.reviewed, day - timedelta(days=1)))


def _after_miss(schedule: Schedule, day: date) -> Schedule:
    """Returns a card's schedule after a miss on that day, which makes it due at once.

    FSRS is told of only the first of several misses in a row on one day.
    """
    is_first_of_the_day = schedule.missed != day
    was_right_last_time = schedule.gap > 0
    if is_first_of_the_day or was_right_last_time:
        schedule = _reviewed(schedule, "again", day)
    return schedule._replace(
        gap=0,
        missed=day,
        misses=schedule.misses + 1,
        days_missed=schedule.days_missed + (1 if is_first_of_the_day else 0),
    )


def _reviewed(schedule: Schedule, recall: Recall, day: date) -> Schedule:
    """Returns the schedule updated by FSRS for a review on that day."""
    days_since = (day - schedule.reviewed).days
    result = _ask_fsrs(schedule.stability, schedule.difficulty, days_since, recall)
    return schedule._replace(
        reviewed=day, gap=result.gap, stability=result.stability, difficulty=result.difficulty
    )


# Cached because FSRS is slow, and many cards have the same history.
@lru_cache(maxsize=4096)
def _ask_fsrs(
    stability: float | None, difficulty: float | None, days_since: int, recall: Recall
) -> _FsrsResult:
    """Runs FSRS on one review, `days_since` whole days after the one before.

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
    return _FsrsResult(card.stability, card.difficulty, gap=(card.due - now).days)


@cache
def _scheduler() -> "Scheduler":
    """FSRS with its default parameters, set to give whole days and the same gap every time."""
    from fsrs import Scheduler

    return Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
