"""A list's own habits: how it numbers items, sets off headings and writes a word's forms."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from hangman_textual.words.detect.evidence import (
    SEVERAL,
    TOP_ROWS,
    is_capitalised,
    is_counted,
    is_listed,
    most,
    nearly_all,
    some,
)
from hangman_textual.words.detect.labels import label_of
from hangman_textual.words.document import Row
from hangman_textual.words.marks import BRACKETS, MARKER, SECTION, is_comment
from hangman_textual.words.parse.headings import (
    as_label,
    filled,
    lone_row,
    style_of,
    with_neighbours,
)
from hangman_textual.words.parse.headwords import (
    SENSE_NUMBER,
    are_forms,
    comma_parts,
    may_be_alternatives,
)
from hangman_textual.words.reading import Trimming

# These are markers only where they count up: think of "50 Cent" and "A. A. Milne".
_NUMBER = re.compile(r"\s*(\d{1,7})(?:\s*[-–—:]\s*|\s+)(?=\D)")
_LETTER = re.compile(r"\s*\(?([a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)]\s+")
_DETAILS = ("clue", "example", "note", "other")
_TIGHT_BULLET = re.compile(r"\s*[-*](?=\w)")


def find_marker(items: Sequence[str]) -> str:
    """A pattern for the numbers or bullets before the items, or "" if there are none."""
    items = [item for item in items if not is_comment(item) and not SECTION.match(item)]
    numbers = [int(found[1]) for found in map(_NUMBER.match, items) if found]
    letters = [found[1].lower() for found in map(_LETTER.match, items) if found]
    in_order = is_counted(list(map(ord, (letter[0] for letter in letters)))) and letters[0] == "a"
    for pattern, is_in_order in (
        (_NUMBER, is_counted(numbers)),
        (_LETTER, in_order or letters[:2] == ["i", "ii"]),
        (_TIGHT_BULLET, len(items) > 1 and nearly_all(map(_TIGHT_BULLET.match, items))),
    ):
        if is_in_order and most(map(pattern.match, items)):
            return f"{MARKER.pattern}|{pattern.pattern}"
    return MARKER.pattern if any(map(MARKER.match, items)) else ""


def find_heading_styles(rows: Sequence[Row], top: int, word: int, marker: str) -> tuple[str, ...]:
    """The styles that set some rows apart from the rest. `top` rows come before the first entry."""
    around = [each for each in with_neighbours(rows) if filled(each[1][1])]
    lones = [lone_row(*each, marker) for each in around if len(filled(each[1][1])) == 1]
    body = [cells for _, cells in rows[top:] if filled(cells) and not is_comment(cells[0])]
    words = [cells[word].strip() for cells in body if word < len(cells)]

    def found(style: str) -> list[str]:
        return [lone.text for lone in lones if style_of(lone, [style])]

    def is_habit(style: str) -> bool:
        """It recurs, and most rows are not like it."""
        return 2 <= len(found(style)) <= len(around) / SEVERAL

    initials = found("letter")
    has_letters = len(initials) >= SEVERAL and most(
        len(each.lstrip("# ")) == 1 for each in initials
    )
    styles = ["letter"] * has_letters + ["hashes", "underlined"]
    styles += [style for style in ("colon", "decorated") if 2 * len(found(style)) <= len(around)]
    if not nearly_all(map(SECTION.match, words)):
        styles.append("section")
    named = [
        lone for lone in lones if style_of(lone, ["comment"]) and not is_comment(lone.next_text)
    ]
    if len(named) > 1 and any(is_comment(cells[0]) for _, cells in rows[:top] if cells):
        styles.append("comment")
    has_clues = most(len(filled(cells)) > 1 for cells in body)
    # Without a heading at the very top, the first words would be under none.
    first = next((lone for lone in reversed(lones) if _is_at_top(lone.text, rows, top)), None)

    def heads_all(style: str) -> bool:
        return bool(first and style_of(first, [style])) and is_habit(style)

    if marker and is_listed(re.match(marker, word) for word in words):
        outer = [style for style in ("bullet with no clue",) if has_clues and heads_all(style)]
        return (*styles, *outer, "unmarked")
    starts = [lone for lone in lones if lone.follows_gap and not is_comment(lone.text)]
    others = set(words).difference(found("after a gap"))
    is_only_capital = not some(map(is_capitalised, others))
    starts_blocks = nearly_all(style_of(lone, [*styles, "after a gap"]) for lone in starts)
    if is_habit("after a gap") and starts_blocks and (has_clues or is_only_capital):
        styles.append("after a gap")
    styles += [style for style in ("alone",) if is_habit(style) and "after a gap" not in styles]
    for style, is_distinct in (
        ("capitals", not some(word.isupper() for word in set(words).difference(found("capitals")))),
        ("no clue", has_clues),
    ):
        if is_distinct and heads_all(style):
            styles.append(style)
    return tuple(styles)


def _is_at_top(text: str, rows: Sequence[Row], top: int) -> bool:
    return any(filled(cells) == [text] for _, cells in rows[max(top - 1, 0) : top + 1])


def find_details(words: Sequence[str]) -> frozenset[str]:
    """The labels that come again and again among the words: `Example`, `Synonyms`."""
    counts = Counter(word for word, _ in groupby(map(as_label, words)))
    # An ordinary word may come twice, but hardly once for every few entries.
    usual = (word for word, count in counts.items() if count > 1 and TOP_ROWS * count > len(words))
    return frozenset(word for word in usual if label_of(word).role in _DETAILS)


def find_trimming(words: Sequence[str]) -> Trimming:
    bare = [BRACKETS.sub("", word).strip() for word in words]
    listed = [parts for word in bare if (parts := comma_parts(word))]
    # `der Hund, -e` says nothing of whether other words follow a comma.
    listed = [parts for parts in listed if parts[1][:1].isalpha()]
    commas = most(map(are_forms, listed)) or (
        len(listed) > 1
        and nearly_all(are_forms(parts) or may_be_alternatives(parts) for parts in listed)
        and not all(is_capitalised(parts[0]) for parts in listed)  # Paris, France
    )
    numbered = Counter(
        SENSE_NUMBER.sub("", word) for word in set(bare) if SENSE_NUMBER.search(word)
    )
    # A sense number is on a few words, and a word that has one comes again.
    has_digit = (word[-1:].isdigit() for word in bare)
    senses = most(count > 1 for count in numbered.values()) and not nearly_all(has_digit)
    return Trimming(commas, senses and not any(map(SECTION.match, bare)))
