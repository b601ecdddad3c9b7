"""Layouts in which a word has its clue on the lines below it. `blocks.py` gathers those lines."""

import re
from collections.abc import Iterator
from itertools import pairwise

from hangman_textual.words.reader import weights
from hangman_textual.words.reader.cells import is_short
from hangman_textual.words.reader.column import Column
from hangman_textual.words.reader.document import NumberedRow, Table
from hangman_textual.words.reader.layouts.blocks import (
    AFTER_GAP,
    EVERY_OTHER_LINE,
    Block,
    gather_blocks,
    split_prefix,
)
from hangman_textual.words.reader.layouts.sample import TextSample
from hangman_textual.words.reader.punctuation import ANY_SEPARATOR, SECTION_NAME, has_separator
from hangman_textual.words.reader.sampling import MANY, SEVERAL, most, nearly_all
from hangman_textual.words.text.grammar import tokens

_LINES_JUDGED = 120
# More lines than this are a heading and its words, unless they use the word in examples.
_USUAL_LINES_IN_AN_ENTRY = 5


def propose(sample: TextSample) -> Iterator[Table]:
    """Yields a table for each plausible way to read the text as words with clues below them."""
    entries_by_start = dict(_ways_to_gather(sample))
    for block_start, entries in entries_by_start.items():
        if _has_better_pairing(block_start, entries_by_start):
            continue
        table = _table(sample, block_start, entries)
        words = Column(entry[0].text for entry in entries)
        if table.column_names:
            # In `cat - a pet` above `Example: ...`, the clue is already on the word's line.
            if not block_start.endswith(":") and most(has_separator(word) for word in words.sample):
                continue
            yield table._replace(evidence=weights.LABELLED_LINES)
            return
        if _has_marked_clues(block_start, entries):
            yield table._replace(evidence=weights.MARKED_CLUE_BELOW)
            return
        if weighed := _with_evidence_if_clues(table, block_start, entries):
            yield weighed


def likeliest_table(sample: TextSample) -> Table:
    """Reads the text as words with their clues below them, because the user has said it is so."""
    block_start, entries = next(_ways_to_gather(sample), (EVERY_OTHER_LINE, []))
    return _table(sample, block_start, entries)


def _ways_to_gather(sample: TextSample) -> Iterator[tuple[str, list[Block]]]:
    """Yields each rule for starting an entry that fits the sample, with the entries it gives.

    A rule is a line's prefix, AFTER_GAP or EVERY_OTHER_LINE. It fits if nearly every word then has
    lines below it.
    """
    lines = sample.lines[:_LINES_JUDGED]
    texts = [text.lower() for _, text in lines]
    is_dictionary = nearly_all(one <= after and after.isalpha() for one, after in pairwise(texts))
    if is_dictionary and not sample.marker_pattern:  # sorted single words have no clues among them
        return
    prefixes = list(dict.fromkeys(split_prefix(number, text).prefix for number, text in lines))
    # `Q:` is tried first, since what stands above a question is a heading.
    prefixes.sort(key=lambda prefix: prefix != "Q:")
    for block_start in (*prefixes[:MANY], AFTER_GAP, EVERY_OTHER_LINE):
        blocks = list(gather_blocks(lines, block_start, sample))
        if _are_entries(blocks, block_start, prefixes):
            yield block_start, [block for block in blocks if len(block) > 1]


def _are_entries(blocks: list[Block], block_start: str, prefixes: list[str]) -> bool:
    """Returns True if these blocks of lines look like words with their clues below them.

    `block_start` is the rule that started each block. `prefixes` has every prefix in the sample,
    such as `-` or `Q:`.
    """
    entries = [block for block in blocks if len(block) > 1]
    not_headings = [block for block in blocks if len(block) > 1 or not block[0].is_heading]
    if len(entries) < len(not_headings) / 2 or any(
        SECTION_NAME.match(each[0].text) for each in entries
    ):
        return False
    if block_start in (AFTER_GAP, EVERY_OTHER_LINE):
        # Lines that only headings divide, or that are all numbered, are a plain list of words.
        heading_count = len(blocks) - len(not_headings)
        if len(entries) <= heading_count + 1 or most(entry[-1].prefix for entry in entries):
            return False
    if block_start.endswith(":"):  # a label such as `Word:` is evidence enough
        return len(entries) > 1 or prefixes == ["Q:", "A:"]
    if len(entries) < 2 or not nearly_all(len(block) > 1 for block in not_headings[1:]):
        return False
    has_examples = most(
        word.text in tokens(" ".join(line.text for line in below)) for word, *below in entries
    )
    has_labels = block_start in ("-", "*") and most(
        entry[1].prefix.endswith(":") for entry in entries
    )
    are_brief = nearly_all(len(entry) <= _USUAL_LINES_IN_AN_ENTRY for entry in entries)
    return has_examples or has_labels or are_brief


def _has_better_pairing(block_start: str, entries_by_start: dict[str, list[Block]]) -> bool:
    """Returns True if this rule gives pairs of lines, but another rule gives better pairs.

    A rule that starts at the clues gives one pair fewer than one that starts at the words. Taking
    every other line is worse than any rule that follows a visible sign.
    """
    entries = entries_by_start[block_start]
    if not _are_pairs(entries):
        return False
    return any(
        block_start == EVERY_OTHER_LINE or len(other_entries) > len(entries)
        for other_start, other_entries in entries_by_start.items()
        if other_start != EVERY_OTHER_LINE and _are_pairs(other_entries)
    )


def _has_marked_clues(block_start: str, entries: list[Block]) -> bool:
    """Returns True if the lines below the words are surely clues.

    They are if they start with `>` or `:`. They also are if they are prose, and the words are in
    lowercase and are set off by a bullet or an indent.
    """
    if most(entry[1].prefix.strip() in (">", ":") for entry in entries):
        return True
    if block_start in (AFTER_GAP, EVERY_OTHER_LINE):
        return False
    words = Column(entry[0].text for entry in entries)
    # With capitals, they might be headings.
    if not nearly_all(word[:1].islower() and is_short(word) for word in words.sample):
        return False
    is_prose = most(line.text.count(" ") > 1 for entry in entries for line in entry[1:])
    return is_prose or not Column(entry[1].text for entry in entries).is_playable


def _with_evidence_if_clues(table: Table, block_start: str, entries: list[Block]) -> Table | None:
    """Gives the table with its `evidence` set, or None if its entries are not words and clues.

    It is for clues that have no mark of their own, so it judges by their length and language.
    """
    if entries[0][1].is_heading or most(_has_entry_below(entry) for entry in entries):
        return None
    words = Column(entry[0].text for entry in entries)
    clues = Column(entry[1].text for entry in entries)
    are_pairs = _are_pairs(entries)
    has_alternating_lines = block_start == EVERY_OTHER_LINE
    are_too_many_for_headings = are_pairs or len(entries) > SEVERAL
    are_definitions = (
        clues.is_prose
        and are_too_many_for_headings
        and (words.is_single_words or not has_alternating_lines)
    )
    are_marked_pairs = are_pairs and block_start not in (AFTER_GAP, EVERY_OTHER_LINE)
    if are_definitions or clues.is_pronunciation or are_marked_pairs:
        return table if has_alternating_lines else table._replace(evidence=weights.DEFINITION_BELOW)
    if are_pairs and block_start == AFTER_GAP:
        are_few = len(entries) < SEVERAL
        return table._replace(evidence=weights.PAIRS_BETWEEN_GAPS, needs_two_languages=are_few)
    # A few words may differ in their spelling by chance.
    are_enough = len(entries) >= (2 * SEVERAL if has_alternating_lines else SEVERAL)
    if are_enough and _are_even(entries) and words.differs_in_language(clues):
        return table._replace(needs_two_languages=True)
    return None


def _has_entry_below(block: Block) -> bool:
    """Returns True if a block's second line is a whole entry, such as `cat - a pet`."""
    first, second = block[:2]
    parts = re.split(rf"{ANY_SEPARATOR.pattern}|[,;|](?=\S)", second.text, maxsplit=1)
    is_example = first.text.lower() in tokens(second.text)
    return len(parts) > 1 and is_short(parts[0]) and not is_example


def _are_pairs(entries: list[Block]) -> bool:
    """Returns True if nearly every entry has two lines."""
    return nearly_all(len(entry) == 2 for entry in entries)


def _are_even(entries: list[Block]) -> bool:
    """Returns True if there are several entries, and all have the same number of lines."""
    return len(entries) >= SEVERAL and len({len(entry) for entry in entries}) == 1


def _table(sample: TextSample, block_start: str, entries: list[Block]) -> Table:
    """Makes a table with a row for each block of lines. `entries` are the blocks in the sample.

    If the lines have labels such as `Meaning:`, each label is a column. Otherwise, if all blocks
    have as many lines, each line is a column. Any other block is a word and one clue.
    """
    labels = [line.prefix for entry in entries for line in entry[1:] if line.prefix[:1].isalpha()]
    is_labelled = (
        block_start not in (AFTER_GAP, EVERY_OTHER_LINE) and len(labels) > len(entries) / 2
    )
    column_prefixes = list(dict.fromkeys([block_start, *labels]))
    do_clues_wrap = most(
        not is_short(entry[1].text) and entry[-1].text[:1].islower() for entry in entries
    )
    width = len(entries[0]) if _are_even(entries) and not do_clues_wrap else 2
    are_pairs_between_gaps = block_start == AFTER_GAP and _are_pairs(entries)

    def rows() -> Iterator[NumberedRow]:
        """Yields a row for each block of the whole text. A heading is a row of one cell."""
        for block in gather_blocks(sample.all_lines(), block_start, sample):
            if are_pairs_between_gaps and _is_heading_and_pair(block):
                heading, *block = block
                yield heading.number, [f"## {heading.written}"]
            if len(block) == 1:
                yield block[0].number, [block[0].written]
            elif is_labelled:
                yield block[0].number, _cells_by_label(block, column_prefixes)
            else:
                yield block[0].number, _cells_by_line(block, width)

    names = tuple(prefix[:-1] if prefix[:1].isalpha() else "Word" for prefix in column_prefixes)
    return Table(
        rows=rows,
        layout="words with their clues on the lines below",
        separator="newline",
        column_names=names if is_labelled else None,
    )


def _is_heading_and_pair(block: Block) -> bool:
    """Returns True for three lines such as `Pets`, `cat` and `a furry friend`."""
    return len(block) == 3 and block[0].written[:1].isupper() and is_short(block[1].text)


def _cells_by_label(block: Block, column_prefixes: list[str]) -> list[str]:
    """Makes a row of a block, with a cell for each label.

    An unlabelled line joins the one above.
    """
    cells = [""] * len(column_prefixes)
    column = 0
    for line in block:
        if line.prefix in column_prefixes:
            column = column_prefixes.index(line.prefix)
        cells[column] += " " + line.text.rstrip(":")
    return cells


def _cells_by_line(block: Block, width: int) -> list[str]:
    """Makes a row of `width` cells, one for each line. Any further lines join the last cell."""
    cells = [""] * width
    for index, line in enumerate(block):
        cells[min(index, width - 1)] += " " + line.text.rstrip(":")
    return cells
