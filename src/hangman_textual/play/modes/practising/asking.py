"""Makes the round that asks for a word in practice, or shows a new one."""

from hangman_textual.core import Game
from hangman_textual.core.languages import alphabets_for
from hangman_textual.learning.agenda import Question
from hangman_textual.learning.shelf import Location
from hangman_textual.play.modes.base import Mode
from hangman_textual.play.rounds.dictation import for_practice
from hangman_textual.play.rounds.judging import entry_of
from hangman_textual.play.sources.lists import listing_of
from hangman_textual.storage.cards import Card
from hangman_textual.storage.records import Round
from hangman_textual.words.entry import Entry


def round_showing(mode: Mode, question: Question, location: Location) -> Round:
    """Makes a round that shows a new word for copying. It does not count in the statistics."""
    return _round_on(mode, question, location)._replace(rating="met", counts=False)


def round_asking(mode: Mode, question: Question, location: Location) -> Round:
    """A round that asks for a word which has been met, or was missed in a lesson."""
    card = question.card
    round_ = for_practice(
        _round_on(mode, question, location),
        entries=location.word_list.entries if location.word_list else (),
        accepted=card.schedule.accepted if card else (),
    )
    # A word that is here only because of a lesson stays out of the player's statistics.
    counts = card is not None and card.schedule.status != "from_lesson"
    return round_._replace(counts=counts)


def _round_on(mode: Mode, question: Question, location: Location) -> Round:
    """A new round on the word, as its list has it now if that can be read."""
    if location.word_list and location.entry:
        entry, entries = location.entry, location.word_list.entries
        game = Game(entry.word, alphabet=location.word_list.alphabet_for(entry.word))
        # A question has an entry only if it is from the chosen list. Saving that list's size marks
        # it as one that the player is studying.
        state = {"list_size": len(entries)} if question.entry else {}
        round_ = mode.new_round(game, location.origin.title, location.origin.source, entry, state)
        listing = listing_of(entry, entries, entries)
    else:
        assert question.card
        round_ = _round_without_its_list(mode, question.card, location)
        listing = round_.listing
    card_id = question.card.id if question.card else None
    return round_._replace(listing=listing._replace(reading=location.origin.reading, card=card_id))


def _round_without_its_list(mode: Mode, card: Card, location: Location) -> Round:
    """Makes a round for a card whose list cannot be read.

    The word and its clue come from the card's last round or, if that is gone, from the card.
    """
    title, source = location.origin.title, location.origin.source
    last = mode.context.store.round(card.last_round)
    if last is None:
        (alphabet,) = alphabets_for([card.word], card.language).values()
        entry = Entry(card.word, location.origin.clue or None, group=location.origin.group)
        return mode.new_round(Game(card.word, alphabet=alphabet), title, source, entry)
    game = Game(last.game.secret, alphabet=last.game.alphabet)
    return mode.new_round(game, title, source, entry_of(last))._replace(listing=last.listing)
