"""Gathers lines into blocks, where an entry takes several lines.

A line's prefix is what it starts with: an indent, a bullet, hashes, or a label such as `Q:`. A new
block starts at each line with a certain prefix, or after each blank line, or on every other line.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hangman_textual.words.reader.column import Column
from hangman_textual.words.reader.document import NumberedLine
from hangman_textual.words.reader.labels import label_of
from hangman_textual.words.reader.layouts.sample import TextSample
from hangman_textual.words.reader.punctuation import (
    HORIZONTAL_RULE,
    LIST_TITLE,
    MARKER,
    SECTION_NAME,
    is_comment_or_heading,
)
from hangman_textual.words.reader.sampling import MANY, SAMPLE_ROWS, share, some

# The two ways to start a block other than by a line's prefix.
AFTER_GAP = "after a gap"
EVERY_OTHER_LINE = "every other"

_PREFIX = re.compile(rf"{MARKER.pattern}|\s*(?:#+ |>+|[:=] )?")
# Up to three words before a colon, such as `Meaning:` or `Example 2:`.
_LABEL = re.compile(r"([^\W\d_]{1,20}(?: \w+){0,2}?) ?\d*[:：]")
_MAX_LINES_IN_A_BLOCK = 50


class PrefixedLine(NamedTuple):
    """A line, divided into its prefix, such as a bullet or `Q:`, and the rest."""

    number: int
    written: str
    # Such as "-", "##" or "Q:". It is " " for an indent, "1." for any number, and "" for nothing.
    prefix: str
    # What follows the prefix.
    text: str

    @property
    def is_heading(self) -> bool:
        """True for a comment, or for a heading such as `## Pets` or `Week 1`."""
        is_markdown_quote = ">" in self.prefix
        if is_markdown_quote:
            return False
        return bool(is_comment_or_heading(self.written) or SECTION_NAME.match(self.written))


# The lines of one entry, with the word's first. A heading is a block of one line.
Block = list[PrefixedLine]


def split_prefix(number: int, written: str) -> PrefixedLine:
    """Divides a line into its prefix and the rest. `Q: Who?` has the prefix `Q:`.

    Every number counts as 1, so `12. cat` has the prefix `1.`.
    """
    found = _PREFIX.match(written)
    opening = found[0] if found else ""
    text = written[len(opening) :]
    label = _LABEL.match(text)
    if label and label_of(label[1]).role not in (None, "group"):
        return PrefixedLine(number, written, f"{label[1]}:", text[label.end() :].strip())
    prefix = re.sub(r"\d+", "1", opening.rstrip() or opening[:1])
    return PrefixedLine(number, written, prefix, text.strip())


def gather_blocks(
    lines: Iterable[NumberedLine], block_start: str, sample: TextSample
) -> Iterator[Block]:
    """Divides lines into blocks, each of which is one entry or one heading.

    `block_start` says where an entry starts: at each line with that prefix, AFTER_GAP, or on
    EVERY_OTHER_LINE.
    """
    below_title = _line_below_title(sample)
    # If words and clues alternate, a heading taken for a word would shift every clue by a line.
    title = _title_above_pairs(sample) if block_start == EVERY_OTHER_LINE else None
    has_colon_headings = block_start == EVERY_OTHER_LINE and not _do_words_end_with_colons(sample)
    block: Block = []
    # False while the block is a heading, or a line that belongs to no entry.
    is_entry = False
    for number, written in lines:
        if HORIZONTAL_RULE.fullmatch(written):
            continue
        line = split_prefix(number, written)
        follows_gap = bool(block) and number > block[-1].number + 1
        is_subheading = block_start.startswith("#") and line.prefix.startswith(block_start)
        if is_subheading and _is_related_word(line, block, block_start):
            line = line._replace(prefix=block_start)
        awaits_clue = is_entry and len(block) == 1
        is_heading = (
            number == title
            or (line.is_heading and not is_subheading)
            or _is_heading_among_labels(line, block_start, follows_gap=follows_gap)
            or (has_colon_headings and not awaits_clue and _ends_with_colon(written))
        )
        continues_entry = is_entry and not (
            is_heading
            or number == below_title
            or _starts_next_entry(line, block, block_start, follows_gap=follows_gap)
        )
        if not continues_entry:
            if block:
                yield block
            block = []
            is_entry = not is_heading and _can_start_entry(line, block_start)
        block = [*block[:_MAX_LINES_IN_A_BLOCK], line]
    if block:
        yield block


def _is_heading_among_labels(line: PrefixedLine, block_start: str, *, follows_gap: bool) -> bool:
    """Returns True if a line among labels such as `Q:` has none, and a gap or colon sets it off."""
    lacks_label = block_start.endswith(":") and not line.prefix
    return lacks_label and (follows_gap or line.text.endswith(":"))


def _starts_next_entry(
    line: PrefixedLine, entry: Block, block_start: str, *, follows_gap: bool
) -> bool:
    """Returns True if a line starts a new entry, instead of adding to the `entry` above it."""
    if block_start == AFTER_GAP:
        return follows_gap
    if block_start == EVERY_OTHER_LINE:
        return len(entry) > 1
    return line.prefix == block_start


def _can_start_entry(line: PrefixedLine, block_start: str) -> bool:
    """Returns True if entries need no prefix, or if this line has the one that they start with."""
    return block_start in (AFTER_GAP, EVERY_OTHER_LINE) or line.prefix == block_start


def _is_related_word(subheading: PrefixedLine, block: Block, block_start: str) -> bool:
    """Returns True if a subheading is a word of its own: `### eagerly` below `## eager`."""
    has_clue = block_start.startswith("##") and len(block) > 1 and not block[1].is_heading
    return has_clue and subheading.text.isalpha() and subheading.text[0].islower()


def _line_below_title(sample: TextSample) -> int | None:
    """Gives the second line's number if a gap sets the first apart as a title, or else None."""
    numbers = [
        number for number, text in sample.lines[:MANY] if not HORIZONTAL_RULE.fullmatch(text)
    ]
    if len(numbers) < 3:
        return None
    first, second, third = numbers[:3]
    return second if second > first + 1 and third == second + 1 else None


def _ends_with_colon(text: str) -> bool:
    """Returns True for a line such as `Pets:`."""
    return text.rstrip().endswith((":", "："))


def _do_words_end_with_colons(sample: TextSample) -> bool:
    """Returns True if so many lines end with a colon that they must be words, and not headings."""
    return share(_ends_with_colon(text) for _, text in sample.lines) > 1 / 3


def _title_above_pairs(sample: TextSample) -> int | None:
    """Gives the first line's number if it is a title above alternating words and clues."""
    run = _first_run_of_lines(sample)
    # With a title the count is odd, though the end of a long list is not in the sample.
    has_one_over = len(run) % 2 == 1 or len(run) >= SAMPLE_ROWS
    if len(run) < 3 or not has_one_over or not run[0].text[:1].isupper():
        return None
    first = run[0].text
    # These would be the other words, if the first line were one.
    others = [line.text for line in run[2::2]]
    is_title = (
        LIST_TITLE.search(first)
        or label_of(first).role
        or not some(other[:1].isupper() for other in others)
        or (" " in first and not some(" " in other for other in others))
        or (Column(others).is_prose and not Column(line.text for line in run[1::2]).is_prose)
    )
    return run[0].number if is_title else None


def _first_run_of_lines(sample: TextSample) -> list[PrefixedLine]:
    """Gives the text's first lines, up to the first gap or heading."""
    run: list[PrefixedLine] = []
    for number, text in sample.lines:
        line = split_prefix(number, text)
        follows_gap = bool(run) and number > run[-1].number + 1
        if (
            follows_gap
            or line.is_heading
            or _ends_with_colon(text)
            or HORIZONTAL_RULE.fullmatch(text)
        ):
            break
        run.append(line)
    return run
