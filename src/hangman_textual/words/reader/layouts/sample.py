"""The start of a text, by which each kind of layout judges it."""

import re
from itertools import islice

from hangman_textual.words.cleaning import has_letter
from hangman_textual.words.reader import cells
from hangman_textual.words.reader.document import LineSource
from hangman_textual.words.reader.marks import MARKER, SECTION, has_separator, is_aside, is_comment

# These are markers only where they count up: think of "50 Cent" and "A. A. Milne".
_NUMBER = re.compile(r"\s*(\d{1,7})(?:\s*[-–—:]\s*|\s+)(?=\D)")
_LETTER = re.compile(r"\s*\(?([a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)]\s+")
_TIGHT_BULLET = re.compile(r"\s*[-*](?=\w)")


class Sample:
    """`content` is the lines that are no headings, and `items` their text without its markers."""

    def __init__(self, lines: LineSource) -> None:
        self.whole = lines
        top = islice(lines(), cells.SAMPLE_ROWS)
        self.lines = [(number, text[: cells.SAMPLE_CHARACTERS]) for number, text in top]
        written = [(n, t) for n, t in self.lines if has_letter(t) and not is_aside(t)]
        plain = [(n, t) for n, t in written if not SECTION.match(t) and t.rstrip()[-1] != ":"]
        self.content = plain if 2 * len(plain) >= len(written) else written
        texts = [text for _, text in self.content]
        self.marker = find_marker(texts)
        outer = [text for text in texts if not text.startswith(("  ", "\t"))]
        inner = [text for text in texts if text.startswith(("  ", "\t"))]
        # An indented bullet is more of the entry above, unless the outer lines are headings.
        are_bulleted = cells.most(map(MARKER.match, inner))
        self.has_sub_items = are_bulleted and cells.most(map(has_separator, outer))
        if outer and (2 * len(outer) > len(texts) or has_separator(texts[0])):
            texts = outer
        marked = [text for text in texts if self.marker and re.match(self.marker, text)]
        if len(marked) > max(1, len(texts) / cells.SEVERAL) or marked == texts:
            texts = [re.sub(f"^(?:{self.marker})", "", text) for text in marked]
        self.items = [text.lstrip(" ") for text in cells.spread(texts)]


def find_marker(items: list[str]) -> str:
    """A pattern for the numbers or bullets before the items, or "" if there are none."""
    items = [item for item in items if not is_comment(item) and not SECTION.match(item)]
    numbers = [int(found[1]) for found in map(_NUMBER.match, items) if found]
    letters = [found[1].lower() for found in map(_LETTER.match, items) if found]
    in_order = letters[:1] == ["a"] and cells.is_counted([ord(letter[0]) for letter in letters])
    for pattern, is_in_order in (
        (_NUMBER, cells.is_counted(numbers)),
        (_LETTER, in_order or letters[:2] == ["i", "ii"]),
        (_TIGHT_BULLET, len(items) > 1 and cells.nearly_all(map(_TIGHT_BULLET.match, items))),
    ):
        if is_in_order and cells.most(map(pattern.match, items)):
            return f"{MARKER.pattern}|{pattern.pattern}"
    return MARKER.pattern if any(map(MARKER.match, items)) else ""
