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
_TELLING_WORD = re.compile(r"\b(?!the\b)\w{3,}")


class ListedWord(NamedTuple):
    """All that one list says about one word, whatever its capitals."""

    # The list.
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


def match(listed: ListedWord, cards: Sequence[Card]) -> dict[Meaning, Card]:
    """The card of each meaning that has one, chosen from the cards that have the same word.

    A card that is equally like two meanings gets neither, since calling a word known is worse
    than teaching it again.
    """
    pairs = [
        (likeness, card, meaning)
        for card in cards
        for meaning in listed.meanings
        if (likeness := _likeness(card, meaning, listed))
    ]
    pairs.sort(key=lambda pair: pair[0], reverse=True)
    matched: dict[Meaning, Card] = {}
    while pairs:
        best, card, meaning = pairs[0]
        equals = [pair for pair in pairs if pair[0] == best and pair[1] is card]
        pairs = [pair for pair in pairs if pair[1] is not card]
        if len(equals) == 1:
            matched[meaning] = card
            pairs = [pair for pair in pairs if pair[2] != meaning]
    return matched


def _likeness(card: Card, meaning: Meaning, listed: ListedWord) -> _Likeness | None:
    """How alike a card and one meaning of a listed word are. None if they cannot be the same."""
    if meaning in card.other_meanings:
        return None
    entry = listed.meanings[meaning]
    in_this_list = card.origin_in(listed.origin.source)
    before = in_this_list or card.origins[0]
    if before.has_lost_it:
        in_this_list = None
    likeness = _Likeness(
        same_language=card.language == listed.language,
        same_clue=bool(meaning.clue) and before.clue == meaning.clue,
        same_spelling=card.spelling == meaning.spelling or card.word == entry.word,
        words_in_both_clues=len(_telling_words(before.clue) & _telling_words(meaning.clue)),
        same_group=in_this_list is not None and before.group == entry.group,
    )
    if not likeness.same_language:
        # Only the list's language has changed, if it is read as before and has the same clue.
        is_read_as_before = in_this_list is not None and before.reading == listed.origin.reading
        return likeness if is_read_as_before and before.clue == meaning.clue else None
    if in_this_list or likeness.same_clue:
        return likeness
    # This is another list, with another clue. If it has several meanings, one must resemble it.
    is_plain = len(listed.meanings) == 1 or not meaning.clue or likeness.words_in_both_clues
    return likeness if likeness.same_spelling and is_plain else None


def _telling_words(clue: str) -> set[str]:
    """The words of a clue that say something about its meaning."""
    return set(_TELLING_WORD.findall(clue))


def as_lost(card: Card, listed: ListedWord) -> Card:
    """The card with a note that a list which once had it now has only other meanings of its word.

    Without that, a meaning that was added to the list later would pass for its reworded clue.
    """
    if card.language != listed.language:
        return card
    origins = (
        origin._replace(has_lost_it=True) if origin.source == listed.origin.source else origin
        for origin in card.origins
    )
    return card._replace(origins=tuple(origins))


def as_listed(card: Card, meaning: Meaning, listed: ListedWord) -> Card:
    """The card with what a list now says of it. `meaning` is the card's own in that list."""
    entry = listed.meanings[meaning]
    origin = listed.origin._replace(clue=meaning.clue, group=entry.group)
    if before := card.origin_in(origin.source):
        origin = origin._replace(size=origin.size or before.size)
        origins = tuple(origin if each is before else each for each in card.origins)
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
