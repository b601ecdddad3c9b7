"""Works out what practice may ask: the player's cards, and the chosen list's new words."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from hangman_textual.learning.deck import Deck
from hangman_textual.learning.meanings import clue_key
from hangman_textual.learning.schedule import days_until_due, urgency
from hangman_textual.learning.shelf import IndexedList, Location, Shelf
from hangman_textual.storage.cards import Card
from hangman_textual.storage.records import Meaning, Result
from hangman_textual.storage.store import Store
from hangman_textual.words.entry import Entry


class ChosenWords(NamedTuple):
    """The list that the player has chosen, which new words come from."""

    whole_list: IndexedList
    # All of its entries, or those of one group.
    entries: Sequence[Entry]
    # True if the player asked for this list by name. Practice then keeps to its words, and also
    # asks those that were missed in lessons.
    is_named: bool


class Question(NamedTuple):
    """A word to ask or to show. It has a card, or an entry in the chosen list, or both."""

    card: Card | None = None
    entry: Entry | None = None


class Agenda:
    """The words that are in practice, and the new ones that could join them."""

    def __init__(self, store: Store, deck: Deck, shelf: Shelf, chosen: ChosenWords | None) -> None:
        self.deck = deck
        self._shelf = shelf
        self._chosen = chosen
        # True if the player named the list, so that practice keeps to its words.
        self.is_limited_to_list = chosen is not None and chosen.is_named
        self._entries: dict[Meaning, Entry] = {}
        if chosen:
            for entry in chosen.entries:
                self._entries.setdefault(chosen.whole_list.meaning_of(entry), entry)
        # The chosen words that have no card and were not missed in a lesson, in the list's order.
        self.new_words = dict(self._entries)
        # Maps the id of each card that is among the chosen words to its meaning.
        self._meanings: dict[int, Meaning] = {}
        self._ids_in_practice: set[int] = set()
        for word in deck.words:
            self._find_cards_of(word)
        shelf.save_changes()
        self._missed_in_lessons = (
            self._find_missed_in_lessons(store) if self.is_limited_to_list else {}
        )
        for meaning in self._missed_in_lessons:
            self.new_words.pop(meaning, None)

    @property
    def chosen_word_count(self) -> int:
        """How many words the chosen list or group has to learn. 0 if none is chosen."""
        return len(self._entries)

    @property
    def cards(self) -> list[Card]:
        """The cards in practice. The one that was answered longest ago is first."""
        return [
            card
            for card in self._cards_with_those_set_aside()
            if card.schedule.status != "set_aside"
        ]

    def has(self, card: Card) -> bool:
        """Whether the card is in practice, or would be if it had not been set aside."""
        return card.id in self._ids_in_practice

    def due(self, today: date) -> list[Question]:
        """Returns the words that are due, the most urgent first, without those `to_ask_again`."""
        due = [card for card in self.cards if not days_until_due(card.schedule, today)]
        due.sort(key=lambda card: urgency(card.schedule, today), reverse=True)
        return self._questions_on(due, today)

    def all_reviews(self, today: date) -> list[Question]:
        """Returns every word that has been met, due or not, without those `to_ask_again`."""
        return self._questions_on(
            self._cards_with_those_set_aside() if self.is_limited_to_list else self.cards, today
        )

    def to_ask_again(self, today: date) -> list[Question]:
        """Returns the words that were new or missed in today's practice, and are not yet right."""
        return [self._question(card) for card in self.cards if _is_to_ask_again(card, today)]

    def locate(self, question: Question) -> Location:
        """Finds the list that a word is to be asked from, and its entry there."""
        if self._chosen and question.entry:
            whole_list = self._chosen.whole_list
            return Location(whole_list.origin, whole_list.word_list, question.entry)
        assert question.card
        return self._shelf.locate(question.card)

    def catch_up(self, word: str, round_id: int) -> None:
        """Updates the agenda after a round on this word has ended, or has been marked again."""
        self.deck.catch_up(word)
        self._find_cards_of(word)
        self._shelf.save_changes()
        for card in self.deck.cards_of(word):
            if card.last_round == round_id and card.id in self._meanings:
                self._missed_in_lessons.pop(self._meanings[card.id], None)

    def _cards_with_those_set_aside(self) -> list[Card]:
        """The cards in practice, and those that would be if they had not been set aside."""
        return [card for card in self.deck.cards if self.has(card)]

    def _question(self, card: Card) -> Question:
        """Makes the question that asks for a card.

        If practice is limited to one list, the question has the card's entry in that list.
        Otherwise it has no entry, and `locate` later finds a list that has the word.
        """
        if not self.is_limited_to_list:
            return Question(card)
        meaning = self._meanings[card.id]
        return Question(card, self._entries[meaning])

    def _questions_on(self, cards: Sequence[Card], today: date) -> list[Question]:
        """Makes a question for each word missed in a lesson, and then for each of these cards.

        No word comes twice, and those `to_ask_again` are left out.
        """
        missed = self._missed_in_lessons
        questions = [
            Question(self.deck.card(card_id), self._entries[meaning])
            for meaning, card_id in missed.items()
        ]
        ids_of_missed = set(missed.values())
        questions += [self._question(card) for card in cards if card.id not in ids_of_missed]
        return [
            each for each in questions if not (each.card and _is_to_ask_again(each.card, today))
        ]

    def _find_cards_of(self, word: str) -> None:
        """Notes which of a word's cards are among the chosen words, and which are in practice."""
        if self._chosen:
            for meaning, card in self._shelf.cards_in(self._chosen.whole_list, word).items():
                if meaning in self._entries:
                    self._meanings[card.id] = meaning
                    self.new_words.pop(meaning, None)
        for card in self.deck.cards_of(word):
            is_chosen = card.id in self._meanings
            if self.is_limited_to_list:
                is_in_practice = is_chosen
            else:
                # A word that only a lesson missed is asked only when its list is named.
                is_own = card.schedule.status != "from_lesson"
                is_in_practice = is_own and (is_chosen or self._shelf.has(card))
            if is_in_practice:
                self._ids_in_practice.add(card.id)

    def _find_missed_in_lessons(self, store: Store) -> dict[Meaning, int | None]:
        """Finds the chosen words that were missed in a lesson since they were last practised.

        Maps each one's Meaning (its spelling and clue) to its card's id, or to None if it has none.
        """
        # These two map each meaning to the id of a round.
        last_miss: dict[Meaning, int] = {}
        last_answer: dict[Meaning, int] = {}
        for result in store.missed_in_lessons():
            meaning = self._meaning_of_lesson_word(result)
            if meaning is not None and meaning in self._entries:
                last_miss[meaning] = result.id
        card_ids = {meaning: card_id for card_id, meaning in self._meanings.items()}
        for meaning in last_miss:
            if card := self.deck.card(card_ids.get(meaning)):
                last_answer[meaning] = card.last_round

        # Maps each round's id to a number that is higher if the round was saved later.
        order = store.save_order([*last_miss.values(), *last_answer.values()])
        still_missed = {}
        for meaning, missed_round in last_miss.items():
            missed_at = order.get(missed_round, 0)
            answered_at = order.get(last_answer[meaning], 0) if meaning in last_answer else 0
            if missed_at > answered_at:
                still_missed[meaning] = card_ids.get(meaning)
        return still_missed

    def _meaning_of_lesson_word(self, result: Result) -> Meaning | None:
        """Finds which meaning in the chosen list a lesson's round was about, if any."""
        assert self._chosen
        listed = self._chosen.whole_list.look_up(result.secret)
        if listed is None or listed.language != result.language:
            return None
        if len(listed.meanings) == 1:
            return next(iter(listed.meanings))
        for meaning, entry in listed.meanings.items():
            if entry.word == result.secret and meaning.clue == clue_key(result.clue):
                return meaning
        return None


def _is_to_ask_again(card: Card, today: date) -> bool:
    """Whether the card came up in practice today, and still needs a right answer."""
    # The days between a card's reviews are 0 while it is new or has just been missed.
    needs_right_answer = card.schedule.gap == 0 and card.schedule.status != "set_aside"
    return needs_right_answer and card.practised == today
