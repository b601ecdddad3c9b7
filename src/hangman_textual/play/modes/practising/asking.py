"""Makes the round that asks for a word in practice, or shows a new one."""

from hangman_textual.core import Game
from hangman_textual.core.languages import alphabets_for
from hangman_textual.learning.agenda import Question
from hangman_textual.learning.shelf import Place
from hangman_textual.play.modes.base import Mode
from hangman_textual.play.rounds.dictation import for_practice
from hangman_textual.play.rounds.judging import entry_of
from hangman_textual.play.sources.lists import listing_of
from hangman_textual.storage.cards import Card
from hangman_textual.storage.records import Round
from hangman_textual.words.entry import Entry


def round_showing(mode: Mode, question: Question, place: Place) -> Round:
    """A round that shows a new word, to be copied. It is in no statistics."""
    return _round_on(mode, question, place)._replace(rating="met", counts=False)


def round_asking(mode: Mode, question: Question, place: Place) -> Round:
    """A round that asks for a word which has been met, or was missed in a lesson."""
    card = question.card
    round_ = for_practice(
        _round_on(mode, question, place),
        entries=place.word_list.entries if place.word_list else (),
        accepted=card.schedule.accepted if card else (),
    )
    # A word that only a lesson brought here says nothing about this player.
    counts = card is not None and card.schedule.status != "from_lesson"
    return round_._replace(counts=counts)


def _round_on(mode: Mode, question: Question, place: Place) -> Round:
    """A new round on the word, as its list has it now if that can be read."""
    if place.word_list and place.entry:
        entry, entries = place.entry, place.word_list.entries
        game = Game(entry.word, alphabet=place.word_list.alphabet_for(entry.word))
        # Only a word from the chosen list comes with its entry.
        state = {"list_size": len(entries)} if question.entry else {}
        round_ = mode.new_round(game, place.origin.title, place.origin.source, entry, state)
        listing = listing_of(entry, entries, entries)
    else:
        assert question.card
        round_ = _round_without_its_list(mode, question.card, place)
        listing = round_.listing
    card_id = question.card.id if question.card else None
    return round_._replace(listing=listing._replace(reading=place.origin.reading, card=card_id))


def _round_without_its_list(mode: Mode, card: Card, place: Place) -> Round:
    """A new round on a card whose list has gone, copied from its last round if that is saved."""
    title, source = place.origin.title, place.origin.source
    last = mode.context.store.round(card.last_round)
    if last is None:
        (alphabet,) = alphabets_for([card.word], card.language).values()
        entry = Entry(card.word, place.origin.clue or None, group=place.origin.group)
        return mode.new_round(Game(card.word, alphabet=alphabet), title, source, entry)
    game = Game(last.game.secret, alphabet=last.game.alphabet)
    return mode.new_round(game, title, source, entry_of(last))._replace(listing=last.listing)
