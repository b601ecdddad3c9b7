"""Loads a player's cards, and connects them to the session's word lists."""

from datetime import datetime

from hangman_textual.learning.agenda import Agenda, ChosenWords
from hangman_textual.learning.deck import Deck
from hangman_textual.learning.figures import PracticeFigures, practice_figures
from hangman_textual.learning.schedule import practice_day
from hangman_textual.learning.shelf import Shelf
from hangman_textual.play.choices import has_practised
from hangman_textual.play.context import Context
from hangman_textual.play.sources.lists import Lists
from hangman_textual.storage.store import Store


def open_agenda(context: Context) -> Agenda:
    """Loads the player's cards, and works out what practice may ask from the words in play."""
    store, lists = context.store, context.lists
    deck = Deck(store, context.clock)
    shelf = Shelf(deck, lists.library, lists.read_afresh)
    if lists.chosen is None:
        return Agenda(store, deck, shelf, chosen=None)
    whole_list = shelf.open(lists.source, lists.request.reading)
    assert whole_list
    chosen = ChosenWords(whole_list, lists.chosen.entries, lists.request.is_named)
    return Agenda(store, deck, shelf, chosen)


def figures_of(store: Store, lists: Lists, now: datetime) -> PracticeFigures:
    """Loads the player's cards, and sums them up for the statistics."""
    deck = Deck(store, clock=lambda: now)
    shelf = Shelf(deck, lists.library, lists.read_afresh)
    return practice_figures(deck, shelf, practice_day(now), has_practised(store))
