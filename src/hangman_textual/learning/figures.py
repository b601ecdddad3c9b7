"""What the statistics say about the words that a player is learning."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from hangman_textual.learning.deck import Deck
from hangman_textual.learning.schedule import days_until_due, is_known, urgency
from hangman_textual.learning.shelf import Shelf
from hangman_textual.storage.cards import Card, Origin

_MOST_HARDEST = 10


class ListProgress(NamedTuple):
    """How many of a list's words the player knows."""

    title: str
    known: int
    total: int

    def __str__(self) -> str:
        return f"{self.known:,} of {self.total:,} known"


class PracticeFigures(NamedTuple):
    """The player's words in practice. Each is `learning` or `known`, and either kind may be due."""

    learning: int
    known: int
    # The most urgent is first.
    due_words: tuple[str, ...]
    # The lists that the player has set out to learn.
    lists: tuple[ListProgress, ...]
    # The words not yet known that were missed most, each with the number of its misses.
    hardest: tuple[tuple[str, int], ...]
    # Whether the player has ever opened practice. If not, they are not told that words are due.
    has_practised: bool

    @property
    def due(self) -> int:
        """How many words are due."""
        return len(self.due_words)


def practice_figures(deck: Deck, shelf: Shelf, today: date, has_practised: bool) -> PracticeFigures:
    """The figures for the cards that the player has answered, and that some list still has."""
    ids = {card.id for card in deck.cards if card.schedule.status == "learning" and shelf.has(card)}
    shelf.save_changes()
    cards = [card for card in deck.cards if card.id in ids]
    known = [card for card in cards if is_known(card.schedule)]
    due = [card for card in cards if not days_until_due(card.schedule, today)]
    due.sort(key=lambda card: urgency(card.schedule, today), reverse=True)
    hard = [card for card in cards if card.schedule.misses and not is_known(card.schedule)]
    hard.sort(key=lambda card: (-card.schedule.misses, card.schedule.gap))
    lists = [_progress(origin, known, shelf) for origin in _studied_lists(cards, shelf)]
    return PracticeFigures(
        learning=len(cards) - len(known),
        known=len(known),
        due_words=tuple(card.word for card in due),
        # A list whose name was changed only in its capitals is found under both names.
        lists=tuple(dict.fromkeys(lists)),
        hardest=tuple((card.word, card.schedule.misses) for card in hard[:_MOST_HARDEST]),
        has_practised=has_practised,
    )


def _studied_lists(cards: Sequence[Card], shelf: Shelf) -> list[Origin]:
    """Returns the lists that the player chose to practise these cards from, unless removed."""
    studied = {origin.source: origin for card in cards for origin in card.origins if origin.size}
    return [origin for origin in studied.values() if not shelf.was_removed(origin)]


def _progress(origin: Origin, known: Sequence[Card], shelf: Shelf) -> ListProgress:
    """Counts the known cards of a list. If it cannot be read, its last known size is used."""
    indexed = shelf.open(origin.source, origin.reading)
    if indexed is None:
        from_it = [card for card in known if card.origin_in(origin.source)]
        return ListProgress(origin.title, min(len(from_it), origin.size), origin.size)
    in_it = [card for card in known if shelf.meaning_in(indexed, card)]
    return ListProgress(indexed.origin.title, len(in_it), indexed.size)
