"""The word lists as they are now, and which of them has each card.

Lists are shared, and may be edited, renamed or removed between one sitting and the next. A card
stays in practice while a list that it came from, or any kept list, has it. It also stays if its
file has merely moved or gone.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from hangman_textual.learning.deck import Deck
from hangman_textual.learning.matching import ListedWord, as_listed, as_lost, match
from hangman_textual.learning.meanings import clue_key, meaning_of, meanings_of
from hangman_textual.storage.cards import Card, Origin
from hangman_textual.storage.records import Meaning, State
from hangman_textual.words.entry import Entry
from hangman_textual.words.library import Library
from hangman_textual.words.word_list import WordList

# Takes a list's source and how its file is read. Gives the list, or None if it cannot be read.
ReadList = Callable[[str, State | None], WordList | None]


class OpenList:
    """One list, indexed by its words."""

    def __init__(self, word_list: WordList, source: str, reading: State | None) -> None:
        self.word_list = word_list
        self.origin = Origin(source, word_list.title, reading)
        self._namesakes: dict[str, list[Entry]] = defaultdict(list)
        for entry in word_list.entries:
            self._namesakes[entry.word.lower()].append(entry)

    @property
    def size(self) -> int:
        """How many things it has to learn. A word that a later week repeats counts once."""
        repeated = [namesakes for namesakes in self._namesakes.values() if len(namesakes) > 1]
        return len(self._namesakes) + sum(len(meanings_of(each)) - 1 for each in repeated)

    def meaning_of(self, entry: Entry) -> Meaning:
        """The meaning of one of this list's entries."""
        return meaning_of(entry, self._namesakes[entry.word.lower()])

    def entry_of(self, meaning: Meaning) -> Entry:
        """The first entry that has one of this list's meanings."""
        return meanings_of(self._namesakes[meaning.spelling.lower()])[meaning]

    def meaning_if_unchanged(self, card: Card) -> Meaning | None:
        """The card's meaning, if its word has just one entry here, which is as it was last seen."""
        namesakes = self._namesakes.get(card.word.lower(), ())
        origin = card.origin_in(self.origin.source)
        if len(namesakes) != 1 or origin is None or origin.has_lost_it:
            return None
        entry = namesakes[0]
        language = self.word_list.alphabet_for(entry.word).language
        now = entry.word, entry.spelling, language, clue_key(entry.clue), entry.group
        if now != (card.word, card.spelling, card.language, origin.clue, origin.group):
            return None
        return Meaning(card.spelling, origin.clue)

    def look_up(self, word: str) -> ListedWord | None:
        """All that the list says about a word, whatever its capitals. None if it lacks the word."""
        namesakes = self._namesakes.get(word.lower())
        if not namesakes:
            return None
        language = self.word_list.alphabet_for(word).language
        return ListedWord(self.origin, language, meanings_of(namesakes))


class Place(NamedTuple):
    """Where a card's word is asked from."""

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
        self._open: dict[str, OpenList | None] = {}
        self._is_pack: dict[str, bool] = {}
        self._was_removed: dict[str, bool] = {}
        # The cards whose lists say something new of them, by id, until `save_changes`.
        self._changed: dict[int, Card] = {}
        self._follow_renamed_lists()

    def open(self, source: str, reading: State | None) -> OpenList | None:
        """A list as it is now, or None if it cannot be read."""
        key = f"{source} {reading}"
        if key not in self._open:
            word_list = self._read(source, reading)
            self._open[key] = OpenList(word_list, source, reading) if word_list else None
        return self._open[key]

    def cards_in(self, open_list: OpenList, word: str) -> dict[Meaning, Card]:
        """The card of each meaning that a list gives this word, where there is one."""
        cards = self._deck.cards_of(word)
        # The usual case, which is told apart because matching a year's cards slows the start.
        if len(cards) == 1 and (unchanged := open_list.meaning_if_unchanged(cards[0])):
            return {unchanged: cards[0]}
        listed = open_list.look_up(word)
        if listed is None:
            return {}
        matched = match(listed, cards)
        meanings = {card.id: meaning for meaning, card in matched.items()}
        for card in cards:
            before = self._changed.get(card.id, card)
            if card.id in meanings:
                after = as_listed(before, meanings[card.id], listed)
            else:
                after = as_lost(before, listed)
            if after != before:
                self._changed[card.id] = after
        return matched

    def meaning_in(self, open_list: OpenList, card: Card) -> Meaning | None:
        """The card's meaning in a list, or None if the list does not have the card."""
        for meaning, found in self.cards_in(open_list, card.word).items():
            if found.id == card.id:
                return meaning
        return None

    def has(self, card: Card) -> bool:
        """Whether any list still has the card."""
        # Nothing is removed from a built-in pack, so there is no need to read one.
        if any(map(self._is_a_pack, card.origins)) or self._find(card):
            return True
        return any(map(self._is_out_of_reach, card.origins))

    def place_of(self, card: Card) -> Place:
        """The list to ask a card from, with its entry there if it can be read. Pre: `has(card)`."""
        if found := self._find(card):
            open_list, meaning = found
            return Place(open_list.origin, open_list.word_list, open_list.entry_of(meaning))
        return Place(next(filter(self._is_out_of_reach, card.origins), card.origins[0]))

    def was_removed(self, origin: Origin) -> bool:
        """Whether someone removed this kept list on purpose."""
        if origin.source not in self._was_removed:
            self._was_removed[origin.source] = self._library.was_removed(origin.source)
        return self._was_removed[origin.source]

    def save_changes(self) -> None:
        """Has the cards remember what the lists that were searched now say of them."""
        self._deck.describe(list(self._changed.values()))
        self._changed = {}

    def _find(self, card: Card) -> tuple[OpenList, Meaning] | None:
        """The first list that can be read and has the card, and the card's meaning in it."""
        for open_list in self._lists_to_search(card):
            if meaning := self.meaning_in(open_list, card):
                if not card.origin_in(open_list.origin.source):
                    self._hand_over(card, open_list)
                return open_list, meaning
        return None

    def _hand_over(self, card: Card, open_list: OpenList) -> None:
        """Marks a card's new list as one that is being studied, if a list that lost it was."""
        if any(origin.size for origin in card.origins):
            source, size = open_list.origin.source, len(open_list.word_list.entries)
            changed = self._changed.get(card.id, card)
            origins = (
                origin._replace(size=size) if origin.source == source else origin
                for origin in changed.origins
            )
            self._changed[card.id] = changed._replace(origins=tuple(origins))

    def _lists_to_search(self, card: Card) -> Iterator[OpenList]:
        """The lists that a card came from, the latest first, and then all the kept lists."""
        for origin in card.origins:
            if open_list := self.open(origin.source, origin.reading):
                yield open_list
        yield from self._kept_lists

    @cached_property
    def _kept_lists(self) -> list[OpenList]:
        opened = (self.open(name, None) for name in self._library.own_names())
        return [open_list for open_list in opened if open_list]

    def _is_a_pack(self, origin: Origin) -> bool:
        if origin.source not in self._is_pack:
            self._is_pack[origin.source] = self._library.pack_for(origin.source) is not None
        return self._is_pack[origin.source]

    def _is_out_of_reach(self, origin: Origin) -> bool:
        """Whether a list cannot be read just now, though nobody asked for it to be removed."""
        return self.open(origin.source, origin.reading) is None and not self.was_removed(origin)

    def _follow_renamed_lists(self) -> None:
        """Gives the present name of each kept list to the cards that know it by an earlier one."""
        origins = (origin for card in self._deck.cards for origin in card.origins)
        names = {origin.source for origin in origins if origin.reading is None}
        for old in names:
            new = self._library.present_name(old)
            if new != old:
                self._deck.describe(_renamed(self._deck.cards, old, new))


def _renamed(cards: Iterable[Card], old: str, new: str) -> list[Card]:
    """Those of the cards that came from the list named `old`, changed to come from `new`."""
    changed = []
    for card in cards:
        if before := card.origin_in(old):
            origin = card.origin_in(new) or before._replace(source=new, title=new)
            others = (each for each in card.origins if each.source not in (old, new))
            changed.append(card._replace(origins=(origin, *others)))
    return changed
