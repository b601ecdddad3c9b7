"""A sitting is one go at practice. This plans how many words it has, and which comes next."""

from datetime import date
from typing import Literal, NamedTuple

from hangman_textual.learning.agenda import Agenda, Question

MOST_REVIEWS = 40
# A missed word comes back once this many others have been answered.
_WORDS_BEFORE_A_RETRY = 3
# New words are shown in batches of up to this many, so that none is asked right after it is shown.
_MOST_TO_ASK_AGAIN = 4

# Why a word comes up: it is "new" and is shown, it is up for "review", or it was shown or missed
# earlier today and is asked "again".
Reason = Literal["new", "review", "again"]


class Sitting(NamedTuple):
    """How far one go at practice has got. It is saved with each round, as JSON."""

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
        """Returns the sitting with its counts updated for the word that was just answered."""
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
    # The words that were new or missed today. The one that has waited longest is first.
    to_ask_again: list[Question]
    # How many new words are still to be shown.
    new: int

    @property
    def total(self) -> int:
        """How many different words are left."""
        return len(self.reviews) + len(self.to_ask_again) + self.new


def usual_sitting(agenda: Agenda, today: date, new: int = 0) -> Sitting:
    """Plans a go at practice: the most urgent words that are due, then up to `new` new ones."""
    reviews = min(MOST_REVIEWS, len(agenda.due(today)))
    return Sitting(today.isoformat(), reviews, new, begun=len(agenda.to_ask_again(today)))


def sitting_of_all(agenda: Agenda, today: date) -> Sitting:
    """Plans a go at practice with every word of the named list, or else with every card."""
    return Sitting(
        day=today.isoformat(),
        reviews=len(agenda.all_reviews(today)),
        new=len(agenda.new_words) if agenda.is_limited_to_list else 0,
        begun=len(agenda.to_ask_again(today)),
        takes_all=True,
    )


def words_left(sitting: Sitting, agenda: Agenda) -> WordsLeft:
    """Lists the words that this go at practice has left, including any that is in play."""
    day = date.fromisoformat(sitting.day)
    # An answered card goes to the end of `all_reviews`, so the first ones are those not yet asked.
    reviews = agenda.all_reviews(day) if sitting.takes_all else agenda.due(day)
    return WordsLeft(
        reviews=reviews[: sitting.reviews],
        to_ask_again=agenda.to_ask_again(day),
        new=min(sitting.new, len(agenda.new_words)),
    )


def next_question(left: WordsLeft, agenda: Agenda) -> tuple[Reason, Question] | None:
    """Picks the next word to practise, with the reason. Returns None if none is left.

    A missed word comes first, once a few others have been answered. Then come the reviews, then new
    words, and last the words that still need a right answer.
    """
    just_answered = agenda.cards[-_WORDS_BEFORE_A_RETRY:]
    for question in left.to_ask_again:
        card = question.card
        if card and card.schedule.status != "met" and card not in just_answered:
            return "again", question
    if left.reviews:
        return "review", left.reviews[0]
    if left.new and len(left.to_ask_again) < _MOST_TO_ASK_AGAIN:
        return "new", Question(entry=next(iter(agenda.new_words.values())))
    if left.to_ask_again:
        return "again", left.to_ask_again[0]
    return None
