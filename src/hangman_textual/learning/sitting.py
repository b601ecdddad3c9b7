"""One sitting of practice: how many words it takes, and which of them comes next."""

from datetime import date
from typing import Literal, NamedTuple

from hangman_textual.learning.agenda import Agenda, Question

MOST_REVIEWS = 40
# A missed word comes back once this many others have been answered.
_WORDS_BEFORE_A_RETRY = 3
# New words are shown until this many wait to be asked, so that each is asked after some others.
_MOST_WAITING = 4

# Why a word comes up: it is "new" and is shown, it is up for "review", or it was shown or missed
# earlier today and is asked "again".
Reason = Literal["new", "review", "again"]


class Sitting(NamedTuple):
    """How far a sitting has got. Each round saves it, so it holds only what JSON can."""

    # The day that it was planned for, as YYYY-MM-DD.
    day: str
    # How many more words it is to review, and how many more new ones it is to show.
    reviews: int = 0
    new: int = 0
    # How many different words have come up in it.
    begun: int = 0
    # True if it goes through every word, due or not.
    takes_all: bool = False
    # Why the word that is now in play came up. None once that word is answered.
    reason: Reason | None = None

    def answered(self) -> "Sitting":
        """The sitting once the word that is in play has been answered."""
        sitting = self._replace(reason=None)
        if self.reason == "new":
            return sitting._replace(new=max(0, self.new - 1), begun=self.begun + 1)
        if self.reason == "review":
            return sitting._replace(reviews=max(0, self.reviews - 1), begun=self.begun + 1)
        return sitting


class WordsLeft(NamedTuple):
    """What a sitting has still to do."""

    # In the order in which they are to be asked.
    reviews: list[Question]
    # The words that were shown or missed today. The one that has waited longest is first.
    waiting: list[Question]
    # How many new words are still to be shown.
    new: int

    @property
    def total(self) -> int:
        """How many different words are left."""
        return len(self.reviews) + len(self.waiting) + self.new


def usual_sitting(agenda: Agenda, today: date, new: int = 0) -> Sitting:
    """A sitting of the most urgent words that are due, and then up to this many new ones."""
    reviews = min(MOST_REVIEWS, len(agenda.due(today)))
    return Sitting(today.isoformat(), reviews, new, begun=len(agenda.waiting(today)))


def sitting_of_all(agenda: Agenda, today: date) -> Sitting:
    """A sitting that goes once through every word of the named list, or else of all practice."""
    return Sitting(
        day=today.isoformat(),
        reviews=len(agenda.everything(today)),
        new=len(agenda.unmet) if agenda.is_named else 0,
        begun=len(agenda.waiting(today)),
        takes_all=True,
    )


def words_left(sitting: Sitting, agenda: Agenda) -> WordsLeft:
    """What the sitting has still to do, including any word that is in play."""
    day = date.fromisoformat(sitting.day)
    # An answered card goes to the end of `everything`, so the first ones are those not yet asked.
    reviews = agenda.everything(day) if sitting.takes_all else agenda.due(day)
    return WordsLeft(
        reviews=reviews[: sitting.reviews],
        waiting=agenda.waiting(day),
        new=min(sitting.new, len(agenda.unmet)),
    )


def next_question(left: WordsLeft, agenda: Agenda) -> tuple[Reason, Question] | None:
    """The word that comes next and why, or None if the sitting is over."""
    just_answered = agenda.cards[-_WORDS_BEFORE_A_RETRY:]
    for question in left.waiting:
        card = question.card
        if card and card.schedule.status != "met" and card not in just_answered:
            return "again", question
    if left.reviews:
        return "review", left.reviews[0]
    if left.new and len(left.waiting) < _MOST_WAITING:
        return "new", Question(entry=next(iter(agenda.unmet.values())))
    if left.waiting:
        return "again", left.waiting[0]
    return None
