"""A player's cards, and what each finished round does to them.

An ordinary round only saves its result, so that it never waits for the schedule. The results are
applied to the cards, each one once, when the deck is next opened.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from functools import partial

from hangman_textual.learning.matching import ListedWord, match, updated_from_list
from hangman_textual.learning.meanings import clue_key
from hangman_textual.learning.schedule import (
    after_answer,
    as_if_reviewed_earlier,
    days_until_due,
    has_a_future_date,
    practice_day,
)
from hangman_textual.storage.cards import Card, Origin, Schedule
from hangman_textual.storage.records import Meaning, Result
from hangman_textual.storage.store import Clock, Store
from hangman_textual.words.entry import Entry

# The name of the practice mode. A round of any other mode changes a card only if the word was
# missed, or was due.
_PRACTICE = "practice"


class Deck:
    """All of one player's cards, whether or not any list still has them."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._by_id: dict[int, Card] = {}
        self._ids_by_word: dict[str, list[int]] = defaultdict(list)
        self._apply_new_results()
        for card in store.cards():
            self._keep_in_memory(card)

    @property
    def cards(self) -> Iterable[Card]:
        """Every card. The one that was answered longest ago is first."""
        return self._by_id.values()

    @property
    def words(self) -> list[str]:
        """The words that have a card, in lowercase."""
        return list(self._ids_by_word)

    def card(self, card_id: int | None) -> Card | None:
        """The card with this id, if there is one."""
        return None if card_id is None else self._by_id.get(card_id)

    def cards_of(self, word: str) -> list[Card]:
        """The cards of this word, in any language and with any capitals."""
        return [self._by_id[card_id] for card_id in self._ids_by_word.get(word.lower(), ())]

    def catch_up(self, word: str) -> None:
        """Applies any newly saved results to the cards, and reads this word's cards again."""
        self._apply_new_results()
        for card in self._store.cards(word):
            held = self._by_id.get(card.id)
            if held and held.last_round != card.last_round:
                # It was answered last, so it goes to the end.
                del self._by_id[card.id]
            self._keep_in_memory(card)

    def take_back(self, word: str, round_id: int) -> None:
        """Undoes what a round did to its word's card, after its last move was taken back."""

        def undo(card: Card) -> Card:
            return card._replace(schedule=card.before) if card.last_round == round_id else card

        self._store.change_cards([card.id for card in self.cards_of(word)], undo)
        self.catch_up(word)

    def save_list_details(self, updated: Sequence[Card]) -> None:
        """Saves these cards' spellings, clues and lists, but leaves their saved schedules alone."""
        by_id = {card.id: card for card in updated}

        def with_saved_schedule(saved: Card) -> Card:
            # Another window may have reviewed the card since this deck read it.
            return by_id[saved.id]._replace(
                schedule=saved.schedule,
                before=saved.before,
                last_round=saved.last_round,
                practised=saved.practised,
            )

        if by_id:
            self._store.change_cards(list(by_id), with_saved_schedule)
            self._by_id.update(by_id)

    def _apply_new_results(self) -> None:
        """Applies to the saved cards the rounds that have ended since this was last done."""
        today = practice_day(self._clock())
        self._store.apply_results_to_cards(partial(card_after, today=today))

    def _keep_in_memory(self, card: Card) -> None:
        """Keeps the card in memory, in place of any with its id."""
        self._by_id[card.id] = card
        ids = self._ids_by_word[card.word.lower()]
        if card.id not in ids:
            ids.append(card.id)


def card_after(result: Result, cards: Sequence[Card], today: date) -> Card | None:
    """The card that a finished round makes or changes, or None if it leaves them all as they are.

    `cards` are those that have the round's word, in any language and with any capitals.
    """
    day = practice_day(result.saved_at)
    meaning, listed = _word_of_result(result)
    if result.card is None:
        card = match(listed, cards).get(meaning)
    else:
        card = next((each for each in cards if each.id == result.card), None)
    is_practice = result.mode == _PRACTICE
    was_missed = result.rating == "again"
    was_due = card is not None and _is_due(card, day)
    if not (is_practice or was_missed or was_due):
        return None
    card = card or _new_card(result, listed.origin, day)
    before = _schedule_before(result, card, day, today)
    card = updated_from_list(card, meaning, listed)
    this_list_first = sorted(card.origins, key=lambda origin: origin.source != result.source)
    return card._replace(
        origins=tuple(this_list_first),
        schedule=_schedule_after(result, before, day),
        before=before,
        last_round=result.id,
        practised=day if is_practice else card.practised,
    )


def _word_of_result(result: Result) -> tuple[Meaning, ListedWord]:
    """Returns the meaning that a round asked for, and what its list then said of the word."""
    entry = Entry(result.secret, group=result.group, needs_capitals=result.needs_capitals)
    meaning = Meaning(entry.spelling, clue_key(result.clue))
    others = {other: Entry(other.spelling) for other in result.other_meanings}
    origin = Origin(
        source=result.source,
        title=result.title,
        reading=result.reading,
        size=result.state.get("list_size", 0),
    )
    return meaning, ListedWord(origin, result.language, others | {meaning: entry})


def _is_due(card: Card, day: date) -> bool:
    """Whether the card has been answered by the player before, and is due on that day."""
    return card.schedule.status == "learning" and not days_until_due(card.schedule, day)


def _new_card(result: Result, origin: Origin, day: date) -> Card:
    """Makes a card for the word of a round, with the schedule that it had before that round."""
    schedule = Schedule(day, status="met")
    # A word is asked outside the player's statistics only if it comes from a lesson.
    if not result.counts and result.rating != "met":
        schedule = Schedule(day, status="from_lesson")
        if result.mode == _PRACTICE:
            # Practice asks for such a word because it was missed in a lesson.
            schedule = after_answer(schedule, "again", day)
    return Card(
        id=result.id if result.card is None else result.card,
        word=result.secret,
        spelling=result.secret,
        language=result.language,
        origins=(origin,),
        schedule=schedule,
        before=schedule,
    )


def _schedule_before(result: Result, card: Card, day: date, today: date) -> Schedule:
    """Returns the schedule to which a round's answer should be applied.

    That is usually the card's current one. It is the one from before the card's last answer if that
    was this same round, now marked again, or if it has a date in the future.
    """
    schedule = card.schedule
    if card.last_round == result.id or has_a_future_date(schedule, today):
        schedule = card.before
    if has_a_future_date(schedule, today):
        # The answer before it has a future date too. Neither true date is known, so the card is
        # due.
        schedule = schedule._replace(reviewed=day, gap=0)
    return schedule


def _schedule_after(result: Result, schedule: Schedule, day: date) -> Schedule:
    """Returns a card's schedule after a round on it, which ended on that day.

    Copying a new word ("met") changes nothing. A card that is set aside comes back only if it is
    missed.
    """
    if result.rating == "met":
        return schedule
    if result.rating == "dropped":
        return Schedule(day, status="set_aside")
    if schedule.status == "set_aside" and result.rating != "again":
        return schedule
    if result.counts and schedule.status != "learning":
        # This is the player's own first answer, so the schedule starts afresh, without any misses
        # from a lesson.
        schedule = Schedule(day, status="learning", accepted=schedule.accepted)
    if accepted := result.state.get("accepted"):
        schedule = schedule._replace(accepted=(*schedule.accepted, accepted))
    if result.rating == "again" and result.state.get("goes_through_all"):
        # Going through a whole list often comes straight after the day's reviews.
        schedule = as_if_reviewed_earlier(schedule, day)
    return after_answer(schedule, result.rating, day)
