"""Recognises a long file with no words, such as a table of numbers, from a sample of its rows.

Reading such a file through, and reporting each row, would take far longer than a dictionary does.
"""

import re

from hangman_textual.core.alphabet import SCRIPTS, script_of
from hangman_textual.words.reader.builder import why_unplayable
from hangman_textual.words.reader.document import LineSource, NumberedLine, Table
from hangman_textual.words.reader.sampling import SAMPLE_CHARACTERS, SAMPLE_ROWS, TOP_ROWS
from hangman_textual.words.text.cleaning import quoted
from hangman_textual.words.word_list import ListError

# A shorter file is quick to read in the usual way.
_LONG_FILE_ROWS = 2000
_LONG_FILE_CHARACTERS = 100_000
# After the first rows, one in this many is looked at. A prime does not fall in step with a pattern.
_STEP = 97
# The letters that programs write among numbers: `1.5e-3`, `2024-02-29T12:00Z`, `NaN`, `#N/A`.
_NOT_WORDS = re.compile(r"(?i)(?<=\d)[etz](?![a-z])|\b(?:nan?|n/a|inf|null|none|true|false)\b")
_NUMBER = re.compile(r"\d+(?:\.\d+)?")


def refuse_if_wordless(content: Table | LineSource) -> None:
    """Raises ListError if a table or a text is long, and a sample of its rows has no words."""
    example = wordless_example(content)
    if example is None:
        return
    number, text = example
    reason = why_unplayable(_NOT_WORDS.sub("", text)[:100]) or "has no letter to guess"
    raise ListError(
        "it holds no words that can be played, judging by rows from all through it. "
        f"On line {number}, {quoted(text)} {reason}. Choose a file of words."
    )


def wordless_example(content: Table | LineSource) -> NumberedLine | None:
    """Gives a typical row if a long table or text seems to have no words at all, or else None.

    It judges by a sample of the rows. The first rows do not count, since a table of numbers may
    have a title and a header.
    """
    lines = content.lines(", ") if isinstance(content, Table) else content()
    example = None
    top_rows_with_words = 0
    row_count = 0
    characters = 0
    for row_count, (number, text) in enumerate(lines, 1):
        characters += len(text)
        if row_count <= TOP_ROWS:
            top_rows_with_words += _has_word(text)
        elif row_count <= SAMPLE_ROWS or row_count % _STEP == 0:
            if _has_word(text):
                return None
            example = example or (number, text)
    if example is None or (row_count < _LONG_FILE_ROWS and characters < _LONG_FILE_CHARACTERS):
        return None
    # A short list may stand above thousands of rows that were numbered and never filled in.
    is_only_numbered = len(_NUMBER.findall(example[1])) == 1
    return None if is_only_numbered and top_rows_with_words > 1 else example


def _has_word(text: str) -> bool:
    """Returns True if a line has a playable letter, other than in a number, a date or `NaN`."""
    characters = set(_NOT_WORDS.sub("", text[:SAMPLE_CHARACTERS]))
    return any(script_of(character) in SCRIPTS for character in characters)
