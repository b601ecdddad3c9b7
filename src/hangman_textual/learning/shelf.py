"""Finds each card in the word lists as they are now.

Lists are shared, and may be edited, renamed or removed between one sitting and the next. A card
stays in practice while a list that it came from, or any list in the library, has it. It also
stays if its file cannot be read, unless the list was removed on purpose.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from hangman_textual.learning.deck import Deck
from hangman_textual.learning.matching import (
    ListedWord,
    marked_as_missing,
    match,
    updated_from_list,
)
from hangman_textual.learning.meanings import clue_key, meaning_of, meanings_of
from hangman_textual.storage.cards import Card, Origin
from hangman_textual.storage.records import Meaning, State
from hangman_textual.words.entry import Entry
from hangman_textual.words.library import Library
from hangman_textual.words.word_list import WordList

# Takes a list's source and how its file is read. Gives the list, or None if it cannot be read.
ReadList = Callable[[str, State | None], WordList | None]


class IndexedList:
    """One list, indexed by its words."""

    def __init__(self, word_list: WordList, source: str, reading: State | None) -> None:
        self.word_list = word_list
        self.origin = Origin(source, word_list.title, reading)
        self._entries_by_word: dict[str, list[Entry]] = defaultdict(list)
        for entry in word_list.entries:
            self._entries_by_word[entry.word.lower()].append(entry)

    @property
    def size(self) -> int:
        """How many different meanings the list has to learn. A repeated entry counts once."""
        repeated = [same_word for same_word in self._entries_by_word.values() if len(same_word) > 1]
        return len(self._entries_by_word) + sum(len(meanings_of(each)) - 1 for each in repeated)

    def meaning_of(self, entry: Entry) -> Meaning:
        """The meaning of one of this list's entries."""
        return meaning_of(entry, self._entries_by_word[entry.word.lower()])

    def entry_of(self, meaning: Meaning) -> Entry:
        """The first entry that has one of this list's meanings."""
        return meanings_of(self._entries_by_word[meaning.spelling.lower()])[meaning]

    def meaning_if_unchanged(self, card: Card) -> Meaning | None:
        """Returns the card's meaning if this list has its word once, just as the card last saw it.

        Returns None otherwise, and then the card must be matched in full.
        """
        same_word = self._entries_by_word.get(card.word.lower(), ())
        origin = card.origin_in(self.origin.source)
        if len(same_word) != 1 or origin is None or origin.has_lost_it:
            return None
        entry = same_word[0]
        language = self.word_list.alphabet_for(entry.word).language
        now = entry.word, entry.spelling, language, clue_key(entry.clue), entry.group
        if now != (card.word, card.spelling, card.language, origin.clue, origin.group):
            return None
        return Meaning(card.spelling, origin.clue)

    def look_up(self, word: str) -> ListedWord | None:
        """All that the list says about a word, whatever its capitals. None if it lacks the word."""
        same_word = self._entries_by_word.get(word.lower())
        if not same_word:
            return None
        language = self.word_list.alphabet_for(word).language
        return ListedWord(self.origin, language, meanings_of(same_word))


class Location(NamedTuple):
    """The list that a card's word is asked from, and its entry there."""

    origin: Origin
    # These two are None if the list cannot be read just now.
    word_list: WordList | None = None
    entry: Entry | None = None


class Shelf:
    """Finds a deck's cards in the lists. Each list is read once, when it is first needed."""

    def __init__(self, deck: Deck, library: Library, read: ReadList) -> None:
        self._deck = deck
        self._library = library
        self._read = read
        self._open: dict[str, IndexedList | None] = {}
        self._is_pack: dict[str, bool] = {}
        self._was_removed: dict[str, bool] = {}
        # By id, the cards whose details have changed in a list. `save_changes` saves them.
        self._changed: dict[int, Card] = {}
        self._follow_renamed_lists()

    def open(self, source: str, reading: State | None) -> IndexedList | None:
        """A list as it is now, or None if it cannot be read."""
        key = f"{source} {reading}"
        if key not in self._open:
            word_list = self._read(source, reading)
            self._open[key] = IndexedList(word_list, source, reading) if word_list else None
        return self._open[key]

    def cards_in(self, indexed: IndexedList, word: str) -> dict[Meaning, Card]:
        """Maps each meaning that a list gives this word to its card, if it has one.

        It also notes any change in what the list says of those cards, for `save_changes`.
        """
        cards = self._deck.cards_of(word)
        # A shortcut for the usual case, because matching a year of cards in full slows the start.
        if len(cards) == 1 and (unchanged := indexed.meaning_if_unchanged(cards[0])):
            return {unchanged: cards[0]}
        listed = indexed.look_up(word)
        if listed is None:
            return {}
        matched = match(listed, cards)
        meanings = {card.id: meaning for meaning, card in matched.items()}
        for card in cards:
            before = self._changed.get(card.id, card)
            if card.id in meanings:
                after = updated_from_list(before, meanings[card.id], listed)
            else:
                after = marked_as_missing(before, listed)
            if after != before:
                self._changed[card.id] = after
        return matched

    def meaning_in(self, indexed: IndexedList, card: Card) -> Meaning | None:
        """The card's meaning in a list, or None if the list does not have the card."""
        for meaning, found in self.cards_in(indexed, card.word).items():
            if found.id == card.id:
                return meaning
        return None

    def has(self, card: Card) -> bool:
        """Whether the card's word is still in a list, or in one that just cannot be read now."""
        # Nothing is removed from a built-in pack, so there is no need to read one.
        if any(map(self._is_a_pack, card.origins)) or self._find(card):
            return True
        return any(map(self._is_unreadable, card.origins))

    def locate(self, card: Card) -> Location:
        """The list to ask a card from, with its entry there if it can be read. Pre: `has(card)`."""
        if found := self._find(card):
            indexed, meaning = found
            return Location(indexed.origin, indexed.word_list, indexed.entry_of(meaning))
        return Location(next(filter(self._is_unreadable, card.origins), card.origins[0]))

    def was_removed(self, origin: Origin) -> bool:
        """Whether someone removed this list from the library on purpose."""
        if origin.source not in self._was_removed:
            self._was_removed[origin.source] = self._library.was_removed(origin.source)
        return self._was_removed[origin.source]

    def save_changes(self) -> None:
        """Saves in the cards any changes that were found in their lists, such as a new clue."""
        self._deck.save_list_details(list(self._changed.values()))
        self._changed = {}

    def _find(self, card: Card) -> tuple[IndexedList, Meaning] | None:
        """The first list that can be read and has the card, and the card's meaning in it."""
        for indexed in self._lists_to_search(card):
            if meaning := self.meaning_in(indexed, card):
                if not card.origin_in(indexed.origin.source):
                    self._mark_new_list_as_studied(card, indexed)
                return indexed, meaning
        return None

    def _mark_new_list_as_studied(self, card: Card, indexed: IndexedList) -> None:
        """Marks the list that a card has moved to as being studied, if its old list was.

        An origin has a `size` only if the player chose to practise that list.
        """
        if any(origin.size for origin in card.origins):
            source, size = indexed.origin.source, len(indexed.word_list.entries)
            changed = self._changed.get(card.id, card)
            origins = (
                origin._replace(size=size) if origin.source == source else origin
                for origin in changed.origins
            )
            self._changed[card.id] = changed._replace(origins=tuple(origins))

    def _lists_to_search(self, card: Card) -> Iterator[IndexedList]:
        """Yields the lists that a card came from, the latest first, and then all in the library."""
        for origin in card.origins:
            if indexed := self.open(origin.source, origin.reading):
                yield indexed
        yield from self._library_lists

    @cached_property
    def _library_lists(self) -> list[IndexedList]:
        opened = (self.open(name, None) for name in self._library.own_names())
        return [indexed for indexed in opened if indexed]

    def _is_a_pack(self, origin: Origin) -> bool:
        if origin.source not in self._is_pack:
            self._is_pack[origin.source] = self._library.pack_for(origin.source) is not None
        return self._is_pack[origin.source]

    def _is_unreadable(self, origin: Origin) -> bool:
        """Whether a list cannot be read just now, though nobody asked for it to be removed."""
        return self.open(origin.source, origin.reading) is None and not self.was_removed(origin)

    def _follow_renamed_lists(self) -> None:
        """Updates the cards that come from a list that has since been renamed."""
        origins = (origin for card in self._deck.cards for origin in card.origins)
        names = {origin.source for origin in origins if origin.reading is None}
        for old in names:
            new = self._library.present_name(old)
            if new != old:
                self._deck.save_list_details(_renamed(self._deck.cards, old, new))


def _renamed(cards: Iterable[Card], old: str, new: str) -> list[Card]:
    """Returns the cards that came from the list named `old`, changed to come from `new`."""
    changed = []
    for card in cards:
        if before := card.origin_in(old):
            origin = card.origin_in(new) or before._replace(source=new, title=new)
            others = (each for each in card.origins if each.source not in (old, new))
            changed.append(card._replace(origins=(origin, *others)))
    return changed
