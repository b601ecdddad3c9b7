"""Samples the start of a text, so that each kind of layout can judge whether it fits."""

import re
from itertools import islice

from hangman_textual.words.reader.document import LineSource, NumberedLine
from hangman_textual.words.reader.punctuation import (
    MARKER,
    SECTION_NAME,
    has_separator,
    is_comment,
    is_comment_or_heading,
    is_indented,
    without_marker,
)
from hangman_textual.words.reader.sampling import (
    SAMPLE_CHARACTERS,
    SAMPLE_ROWS,
    SEVERAL,
    counts_up,
    evenly_spaced,
    most,
    nearly_all,
)
from hangman_textual.words.text.cleaning import has_letter

# These are markers only where they count up: think of "50 Cent" and "A. A. Milne".
_BARE_NUMBER = re.compile(r"\s*(\d{1,7})(?:\s*[-–—:]\s*|\s+)(?=\D)")
_LETTER = re.compile(r"\s*\(?([a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)]\s+")
# This is a marker only where nearly every item has it, since `-ing` may be a word.
_BULLET_WITHOUT_SPACE = re.compile(r"\s*[-*](?=\w)")


class TextSample:
    """The first lines of a text, with how they are numbered and some typical entries."""

    def __init__(self, all_lines: LineSource) -> None:
        self.all_lines = all_lines
        first_lines = islice(all_lines(), SAMPLE_ROWS)
        self.lines = [(number, text[:SAMPLE_CHARACTERS]) for number, text in first_lines]
        # The same lines, without any that look like headings or comments.
        self.content = _without_headings(self.lines)
        texts = [text for _, text in self.content]
        # The pattern of the numbers or bullets before the entries, or "".
        self.marker_pattern = find_marker_pattern(texts)
        unindented = [text for text in texts if not is_indented(text)]
        indented = [text for text in texts if is_indented(text)]
        # True if indented bullets say more of the entry above. Under headings, they are entries.
        self.has_sub_items = most(map(MARKER.match, indented)) and most(
            map(has_separator, unindented)
        )
        if unindented and (len(unindented) > len(texts) / 2 or has_separator(texts[0])):
            texts = unindented
        marked = [
            text for text in texts if self.marker_pattern and re.match(self.marker_pattern, text)
        ]
        if marked == texts or len(marked) > max(1, len(texts) / SEVERAL):
            texts = [without_marker(text, self.marker_pattern) for text in marked]
        # Some typical entries, without their markers.
        self.items = [text.lstrip(" ") for text in evenly_spaced(texts)]


def _without_headings(lines: list[NumberedLine]) -> list[NumberedLine]:
    """Drops the comments, and lines such as `Week 1` or `Pets:` unless most lines are like that."""
    written = [
        (number, text)
        for number, text in lines
        if has_letter(text) and not is_comment_or_heading(text)
    ]
    entries = [
        (number, text)
        for number, text in written
        if not SECTION_NAME.match(text) and not text.rstrip().endswith(":")
    ]
    return entries if len(entries) >= len(written) / 2 else written


def find_marker_pattern(items: list[str]) -> str:
    """Gives a pattern for the numbers or bullets before these items, or "" if they have none."""
    items = [item for item in items if not is_comment(item) and not SECTION_NAME.match(item)]
    numbers = [int(found[1]) for item in items if (found := _BARE_NUMBER.match(item))]
    letters = [found[1].lower() for item in items if (found := _LETTER.match(item))]
    is_alphabet = letters[:1] == ["a"] and counts_up([ord(letter[0]) for letter in letters])
    is_roman = letters[:2] == ["i", "ii"]
    if counts_up(numbers) and len(numbers) >= len(items) / 2:
        return f"{MARKER.pattern}|{_BARE_NUMBER.pattern}"
    if (is_alphabet or is_roman) and len(letters) >= len(items) / 2:
        return f"{MARKER.pattern}|{_LETTER.pattern}"
    if len(items) > 1 and nearly_all(_BULLET_WITHOUT_SPACE.match(item) for item in items):
        return f"{MARKER.pattern}|{_BULLET_WITHOUT_SPACE.pattern}"
    return MARKER.pattern if any(MARKER.match(item) for item in items) else ""
