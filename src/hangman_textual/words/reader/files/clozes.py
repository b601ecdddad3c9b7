"""Reads Anki's cloze deletions, which are gaps in a sentence. The sentence is the gap's clue."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_GAP = "___"
# `{{c1::` with its card numbers as the group, or `}}`.
_OPENING_OR_CLOSING = re.compile(r"\{\{c(\d[\d,]{0,40})::|\}\}")
_GAP_ON_A_CARD = re.compile(r"\[([^\[\]]*+)\]")
# A card's extra text follows a line break, or two spaces where HTML was left out.
_BEFORE_EXTRA_TEXT = re.compile(r"\n|  ")
# A clue keeps this many characters, and this many other gaps, on each side of its own gap.
_CONTEXT_CHARACTERS = 140
_CONTEXT_GAPS = 12
_MAX_NESTING = 10


class _Cloze(NamedTuple):
    """A deletion in a text."""

    # Where its answer is, in the text that has every answer filled in.
    start: int
    end: int
    # The numbers of the cards that hide it.
    cards: frozenset[str]
    hint: str


def clozes_in_note(field: str) -> Iterator[tuple[str, str]]:
    """Yields the word and the clue for each cloze in a note's field.

    `An {{c1::owl}} hoots` gives `owl` and `An ___ hoots`. As on Anki's cards, a clue hides the
    clozes with its own number and shows the others.
    """
    pieces: list[str] = []
    text_length = 0
    clozes: list[_Cloze] = []
    # The start and the card numbers of each deletion that has been opened and not yet closed.
    unclosed: list[tuple[int, str]] = []
    position = 0
    for mark in _OPENING_OR_CLOSING.finditer(field):
        card_numbers = mark[1]
        piece = field[position : mark.start()]
        if card_numbers and len(unclosed) < _MAX_NESTING:
            unclosed.append((text_length + len(piece), card_numbers))
        elif not card_numbers and unclosed:
            piece, _, hint = piece.partition("::")
            start, card_numbers = unclosed.pop()
            cards = frozenset(card_numbers.strip(",").split(","))
            clozes.append(_Cloze(start, text_length + len(piece), cards, hint))
        else:
            continue
        pieces.append(piece)
        text_length += len(piece)
        position = mark.end()
    clozes.sort(key=lambda cloze: (cloze.start, -cloze.end))
    return _words_and_clues("".join(pieces) + field[position:], clozes)


def clozes_in_card(front: str, back: str, *, is_marked: bool) -> Iterator[tuple[str, str]]:
    """Yields the word and the clue for each gap on an exported card, if the card is a cloze.

    Its front is like `An [...] hoots` or `An [a hint] hoots`, and its back like `An owl hoots`.
    `is_marked` says that the card's HTML calls it a cloze.
    """
    parts = _GAP_ON_A_CARD.split(front, maxsplit=_CONTEXT_GAPS)
    opening, hints, texts_after = parts[0], parts[1::2], parts[2::2]
    has_sentence = any(text.strip() for text in (opening, *texts_after))
    if not back.startswith(opening) or not (is_marked or has_sentence):
        return
    clozes = []
    start = len(opening)
    for hint, text_after in zip(hints, texts_after, strict=True):
        if text_after:
            end = back.find(text_after, start + 1)
        else:
            end = start + len(_BEFORE_EXTRA_TEXT.split(back[start:], 1)[0])
        # "bank [n]" beside "bank of a river" is no cloze.
        is_cloze = hint == "..." or is_marked or text_after.strip() or opening.count(" ") > 2
        if end <= start or back[start] == "[" or not is_cloze:
            return
        clozes.append(_Cloze(start, end, frozenset("1"), "" if hint == "..." else hint))
        start = end + len(text_after)
    yield from _words_and_clues(back[:start], clozes)


def _words_and_clues(text: str, clozes: list[_Cloze]) -> Iterator[tuple[str, str]]:
    """Yields the answer and the clue for each cloze. `text` has every answer filled in."""
    for index, cloze in enumerate(clozes):
        nearby = clozes[max(0, index - _CONTEXT_GAPS) : index + _CONTEXT_GAPS]
        yield text[cloze.start : cloze.end].strip(), _clue_for(cloze, text, nearby)


def _clue_for(cloze: _Cloze, text: str, nearby: list[_Cloze]) -> str:
    """Gives the text around a cloze, with gaps for it and for nearby clozes on the same card."""
    position = max(0, cloze.start - _CONTEXT_CHARACTERS)
    end = cloze.end + _CONTEXT_CHARACTERS
    clue = "…" if position > 0 else ""
    for other in nearby:
        encloses_it = other is not cloze and other.start <= cloze.start < cloze.end <= other.end
        is_in_view = position < other.end and other.start < end
        if is_in_view and not encloses_it and other.cards & cloze.cards:
            clue += text[position : other.start] + _GAP
            if other.hint:
                clue += f" ({other.hint[:_CONTEXT_CHARACTERS]})"
            position = other.end
    clue += text[position:end]
    if end < len(text):
        clue += "…"
    return clue.replace("\n", " ")
