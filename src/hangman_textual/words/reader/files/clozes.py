"""Anki's cloze deletions. Each is a word, and its sentence with a gap is the clue."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_GAP = "___"
_TOKEN = re.compile(r"\{\{c(\d[\d,]{0,40})::|\}\}")
_CARD_GAP = re.compile(r"\[([^\[\]]*+)\]")
_LAST = re.compile(r"\n|  ")
# How much of a long text is kept on each side of the gap, and how many other gaps may be in it.
_REACH = 140
_NEIGHBOURS = 12
_DEEPEST = 10


class _Cloze(NamedTuple):
    start: int
    end: int
    cards: frozenset[str]
    hint: str


def clozes_in_note(field: str) -> Iterator[tuple[str, str]]:
    """As on Anki's cards, a clue hides the deletions of its own number and shows the others."""
    pieces: list[str] = []
    clozes: list[_Cloze] = []
    opened: list[tuple[int, str]] = []
    position = length = 0
    for token in _TOKEN.finditer(field):
        if len(opened) >= _DEEPEST if token[1] else not opened:
            continue
        piece, hint = field[position : token.start()], ""
        if not token[1]:
            piece, _, hint = piece.partition("::")
        pieces.append(piece)
        position, length = token.end(), length + len(piece)
        if token[1]:
            opened.append((length, token[1]))
        else:
            start, cards = opened.pop()
            clozes.append(_Cloze(start, length, frozenset(cards.strip(",").split(",")), hint))
    clozes.sort(key=lambda cloze: (cloze.start, -cloze.end))
    yield from _entries("".join(pieces) + field[position:], clozes)


def clozes_in_card(front: str, back: str, *, is_marked: bool) -> Iterator[tuple[str, str]]:
    """An exported card has `[...]` or `[a hint]` on its front, where its back has the answer."""
    parts = _CARD_GAP.split(front, maxsplit=_NEIGHBOURS)
    if not back.startswith(parts[0]) or not (is_marked or "".join(parts[::2]).strip()):
        return
    clozes = []
    start = len(parts[0])
    for hint, after in zip(parts[1::2], parts[2::2], strict=True):
        # The back's extra text follows a line break, or two spaces where HTML was left out.
        end = back.find(after, start + 1) if after else start + len(_LAST.split(back[start:], 1)[0])
        # "bank [n]" beside "bank of a river" is no cloze.
        is_sure = hint == "..." or is_marked or after.strip() or parts[0].count(" ") > 2
        if end <= start or back[start] == "[" or not is_sure:
            return
        clozes.append(_Cloze(start, end, frozenset("1"), "" if hint == "..." else hint))
        start = end + len(after)
    yield from _entries(back[:start], clozes)


def _entries(text: str, clozes: list[_Cloze]) -> Iterator[tuple[str, str]]:
    for index, cloze in enumerate(clozes):
        first, last = max(0, cloze.start - _REACH), cloze.end + _REACH
        clue, position = "…" * (first > 0), first
        for other in clozes[max(0, index - _NEIGHBOURS) : index + _NEIGHBOURS]:
            is_around = other is not cloze and other.start <= cloze.start < cloze.end <= other.end
            is_in_view = position < other.end and other.start < last
            if is_in_view and not is_around and other.cards & cloze.cards:
                clue += text[position : other.start] + _GAP
                clue += f" ({other.hint[:_REACH]})" if other.hint else ""
                position = other.end
        clue += text[position:last] + "…" * (last < len(text))
        yield text[cloze.start : cloze.end].strip(), clue.replace("\n", " ")
