"""Decides which card belongs to which meaning of a word, however its list has been edited.

Mostly a word has one meaning and one card, and they belong together whatever the clue now says.
Where there are several, each card goes to the meaning that is most like it.
"""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hangman_textual.storage.cards import Card, Origin
from hangman_textual.storage.records import Meaning
from hangman_textual.words.entry import Entry

# Shorter words, and "the", are in too many clues to show that two clues mean the same.
_KEYWORD = re.compile(r"\b(?!the\b)\w{3,}")


class ListedWord(NamedTuple):
    """All that one list says about one word, whatever its capitals."""

    # Says which list this is.
    origin: Origin
    language: str
    # Each meaning that the list gives the word, with its first entry.
    meanings: Mapping[Meaning, Entry]


class _Likeness(NamedTuple):
    """How alike a card and a meaning are. Each field counts for more than those after it."""

    same_language: bool
    same_clue: bool
    same_spelling: bool
    words_in_both_clues: int
    same_group: bool


class _Pair(NamedTuple):
    """A card and a meaning that could belong together."""

    likeness: _Likeness
    card: Card
    meaning: Meaning


def match(listed: ListedWord, cards: Sequence[Card]) -> dict[Meaning, Card]:
    """Maps each meaning of a listed word to its card, if one of these cards fits it.

    The most alike card and meaning are paired first. A card that is equally like two meanings gets
    neither, since calling a word known is worse than teaching it again.
    """
    pairs = [
        _Pair(likeness, card, meaning)
        for card in cards
        for meaning in listed.meanings
        if (likeness := _likeness(card, meaning, listed))
    ]
    pairs.sort(key=lambda pair: pair.likeness, reverse=True)
    matched: dict[Meaning, Card] = {}
    while pairs:
        best, *others = pairs
        is_tied = any(pair.card is best.card and pair.likeness == best.likeness for pair in others)
        pairs = [pair for pair in others if pair.card is not best.card]
        if not is_tied:
            matched[best.meaning] = best.card
            pairs = [pair for pair in pairs if pair.meaning != best.meaning]
    return matched


def _likeness(card: Card, meaning: Meaning, listed: ListedWord) -> _Likeness | None:
    """Measures how alike a card and a meaning in a list are. None if they cannot be the same."""
    if meaning in card.other_meanings:
        return None
    entry = listed.meanings[meaning]
    in_this_list = card.origin_in(listed.origin.source)
    last_seen = in_this_list or card.origins[0]
    if last_seen.has_lost_it:
        in_this_list = None
    likeness = _Likeness(
        same_language=card.language == listed.language,
        same_clue=bool(meaning.clue) and last_seen.clue == meaning.clue,
        same_spelling=card.spelling == meaning.spelling or card.word == entry.word,
        words_in_both_clues=len(_keywords(last_seen.clue) & _keywords(meaning.clue)),
        same_group=in_this_list is not None and last_seen.group == entry.group,
    )
    if not likeness.same_language:
        # It is still the same card if just the list's language was changed. The list is then read
        # in the same way, and has the same clue.
        is_read_as_before = in_this_list is not None and last_seen.reading == listed.origin.reading
        return likeness if is_read_as_before and last_seen.clue == meaning.clue else None
    if in_this_list or likeness.same_clue:
        return likeness
    # The card comes from another list, with another clue. If this list gives the word several
    # meanings, their clues must share a keyword.
    could_be_this_meaning = (
        len(listed.meanings) == 1 or not meaning.clue or likeness.words_in_both_clues
    )
    return likeness if likeness.same_spelling and could_be_this_meaning else None


def _keywords(clue: str) -> set[str]:
    """Returns the words of a clue that have three letters or more, except "the"."""
    return set(_KEYWORD.findall(clue))


def marked_as_missing(card: Card, listed: ListedWord) -> Card:
    """Returns the card with a note that this list has its word, but no longer its meaning.

    Without the note, a meaning that is added to the list later could be mistaken for the card's own
    with a reworded clue.
    """
    if card.language != listed.language:
        return card
    origins = (
        origin._replace(has_lost_it=True) if origin.source == listed.origin.source else origin
        for origin in card.origins
    )
    return card._replace(origins=tuple(origins))


def updated_from_list(card: Card, meaning: Meaning, listed: ListedWord) -> Card:
    """Returns the card with the spelling, language, clue and group that a list now gives it.

    `meaning` is the card's meaning in that list. The word's other meanings there are recorded as
    not being the card's.
    """
    entry = listed.meanings[meaning]
    origin = listed.origin._replace(clue=meaning.clue, group=entry.group)
    if last_seen := card.origin_in(origin.source):
        origin = origin._replace(size=origin.size or last_seen.size)
        origins = tuple(origin if each is last_seen else each for each in card.origins)
    else:
        origins = (*card.origins, origin)
    others = (each for each in listed.meanings if each != meaning)
    return card._replace(
        word=entry.word,
        spelling=meaning.spelling,
        language=listed.language,
        origins=origins,
        other_meanings=tuple(dict.fromkeys((*card.other_meanings, *others))),
    )
