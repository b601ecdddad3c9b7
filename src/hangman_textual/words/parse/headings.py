"""The ways in which a list sets a heading apart from its words."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from hangman_textual.words.cleaning import has_letter
from hangman_textual.words.document import Row
from hangman_textual.words.marks import ANY_SEPARATOR, RULE, SECTION, is_comment

_DECORATED = re.compile(r"[-=*~#_]{2,} ?[^\W_].*?[-=*~#_]{2,}|\[[^\[\]]+\]|【.+】|= .+ =")
_COMMENT_STYLES = ("letter", "hashes", "decorated", "comment")
_MOST_WORDS = 8
_MOST_LETTERS = 3


class Lone(NamedTuple):
    """A row with one filled cell, and what is around it."""

    text: str
    is_marked: bool
    follows_gap: bool
    precedes_gap: bool
    next_text: str
    next_is_marked: bool


def _is_name(lone: Lone) -> bool:
    """Short, with no small first letter, and with something under it."""
    words = lone.text.split(maxsplit=_MOST_WORDS)
    is_plain = not lone.text[0].islower() and not lone.text.endswith((".", "!", "?"))
    return is_plain and len(words) <= _MOST_WORDS and bool(lone.next_text) and not lone.is_marked


def _is_named_bullet(lone: Lone) -> bool:
    name = lone.text[2:].lstrip()
    is_bullet = lone.text.startswith(("- ", "* ")) and bool(name)
    return is_bullet and _is_name(lone._replace(text=name, is_marked=False))


def _is_named_comment(lone: Lone) -> bool:
    name = lone.text.lstrip("#/% ")
    is_entry = ANY_SEPARATOR.search(name) and not SECTION.match(name)
    is_short = len(name.split(maxsplit=_MOST_WORDS)) <= _MOST_WORDS
    stands_out = lone.follows_gap or name[:1].isupper()
    return lone.text.startswith(("# ", "// ", "% ")) and is_short and stands_out and not is_entry


def _is_letter(lone: Lone) -> bool:
    """In a list in alphabetical order: `B`, or Hungarian `Cs`."""
    name = lone.text.lstrip("# ")
    is_initial = lone.next_text.lstrip("-*• ").lower().startswith(name.lower())
    return len(name) <= _MOST_LETTERS and name.istitle() and is_initial and not lone.is_marked


STYLES: dict[str, Callable[[Lone], object]] = {
    "letter": _is_letter,
    "hashes": lambda lone: lone.text.startswith("##"),
    "section": lambda lone: SECTION.match(lone.text),
    "colon": lambda lone: lone.text.endswith((":", "：")),
    "decorated": lambda lone: _DECORATED.fullmatch(lone.text),
    "underlined": lambda lone: RULE.fullmatch(lone.next_text) and not lone.precedes_gap,
    "comment": _is_named_comment,
    "unmarked": lambda lone: lone.follows_gap and lone.next_is_marked and not lone.is_marked,
    "alone": lambda lone: lone.follows_gap and lone.precedes_gap and _is_name(lone),
    "after a gap": lambda lone: lone.follows_gap and _is_name(lone),
    "capitals": lambda lone: lone.text.isupper() and _is_name(lone),
    "no clue": _is_name,
    "bullet with no clue": _is_named_bullet,
}


def style_of(lone: Lone, styles: Iterable[str]) -> str | None:
    if not has_letter(lone.text):
        return None
    if lone.text.startswith("#") or is_comment(lone.text):
        styles = [style for style in styles if style in _COMMENT_STYLES]
    return next((style for style in styles if STYLES[style](lone)), None)


def group_name(heading: str) -> str:
    """`Unit 3: Food` is a name, but only the start of `Week 1 - test on Friday` is."""
    name = re.sub(r"^[\[【](.*)[]】]$", r"\1", heading.strip("-=*~#_/%>:： \t"))
    name = name.partition(" | ")[0]
    if section := SECTION.match(name):
        rest = name[section.end() :].lstrip(" -–—:.,(")
        return section[0] if rest[:1].islower() and " " in rest else name
    return name


def as_label(text: str) -> str:
    return text.strip("-*•>: \t").replace(".", "").lower()


def with_neighbours(rows: Iterable[Row]) -> Iterator[tuple[int, Row, Row]]:
    """Each row, after the number of the row above and before the row below."""
    above = -1
    end: Row = (0, ())
    for row, below in pairwise(chain(rows, [end])):
        yield above, row, below
        above = row[0]


def filled(cells: Sequence[str]) -> list[str]:
    return list(filter(None, map(str.strip, cells)))


def lone_row(above: int, row: Row, below: Row, marker: str) -> Lone:
    text, next_text = " - ".join(filled(row[1])), next(iter(filled(below[1])), "")
    return Lone(
        text,
        is_marked=bool(marker and re.match(marker, text)),
        follows_gap=row[0] > above + 1,
        precedes_gap=below[0] > row[0] + 1,
        next_text=next_text,
        next_is_marked=bool(marker and re.match(marker, next_text)),
    )
