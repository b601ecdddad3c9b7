"""Layouts in which an entry takes several lines.

A line's shape is what it opens with: an indent, a bullet, hashes, or a label such as `Q:`. Entries
start at each line of one shape, or after each gap, or on every other line.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from hangman_textual.words.grammar import tokens
from hangman_textual.words.reader.cells import MANY, SEVERAL, Column, is_short, most, nearly_all
from hangman_textual.words.reader.document import NumberedLine, NumberedRow, Table
from hangman_textual.words.reader.layouts.sample import Sample
from hangman_textual.words.reader.marks import (
    ANY_SEPARATOR,
    MARKER,
    RULE,
    SECTION,
    has_separator,
    is_aside,
)
from hangman_textual.words.reader.tables.header import label_of

_OPENING = re.compile(rf"{MARKER.pattern}|\s*(?:#+ |>+|[:=] )?")
_LABEL = re.compile(r"([^\W\d_]{1,20}(?: \w+){0,2}?) ?\d*[:：]")
_GAP, _EVERY_OTHER = "after a gap", "every other"
_LINES_JUDGED = 120
_MOST_LINES = 50
# More lines than this are a heading and its words, unless they use the word in examples.
_USUAL_LINES = 5


class Part(NamedTuple):
    """A line of an entry. `text` is what follows its shape."""

    number: int
    line: str
    shape: str
    text: str

    @classmethod
    def of(cls, number: int, line: str) -> "Part":
        opening = "".join(_OPENING.findall(line)[:1])
        text = line[len(opening) :]
        if (label := _LABEL.match(text)) and label_of(label[1]).role not in (None, "group"):
            return cls(number, line, f"{label[1]}:", text[label.end() :].strip())
        return cls(number, line, re.sub(r"\d+", "1", opening.rstrip() or opening[:1]), text.strip())

    @property
    def is_heading(self) -> bool:
        return bool(is_aside(self.line) or SECTION.match(self.line)) and ">" not in self.shape


Block = list[Part]


def propose(sample: Sample) -> Iterator[Table]:
    ways = dict(_ways(sample))
    pairs = {start: len(each) for start, each in ways.items() if _are_pairs(each)}
    for start, entries in ways.items():
        # Read out of step, each clue with the next word, there are fewer pairs.
        others = (count for other, count in pairs.items() if other != _EVERY_OTHER)
        if start in pairs and any(start == _EVERY_OTHER or n > len(entries) for n in others):
            continue
        proposal, is_shaped = _proposal(sample, start, entries), start not in (_GAP, _EVERY_OTHER)
        words, clues = (Column(entry[index].text for entry in entries) for index in (0, 1))
        # A heading would have a capital.
        are_small = nearly_all(word[:1].islower() and is_short(word) for word in words.cells)
        is_prose = most(part.text.count(" ") > 1 for entry in entries for part in entry[1:])
        is_quoted = most(entry[1].shape.strip() in (">", ":") for entry in entries)
        if (
            not start.endswith(":")
            and most(map(has_separator, words.cells))
            and proposal.column_names
        ):
            continue
        are_clues = are_small and (is_prose or not clues.is_playable)
        if proposal.column_names or is_quoted or (is_shaped and are_clues):
            yield proposal._replace(evidence=1 if proposal.column_names else 0.5)
            return
        if most(_is_entry(*entry[:2]) for entry in entries) or entries[0][1].is_heading:
            continue
        is_pairs = start in pairs
        are_many = is_pairs or len(entries) > SEVERAL  # too many for headings
        is_defined = clues.is_prose and are_many and (words.is_words or start != _EVERY_OTHER)
        # A few words may differ in their spelling by chance.
        fewest = 2 * SEVERAL if start == _EVERY_OTHER else SEVERAL
        if is_defined or clues.is_pronunciation or (is_shaped and is_pairs):
            yield proposal._replace(evidence=0 if start == _EVERY_OTHER else 0.2)
        elif is_pairs and start == _GAP:
            yield proposal._replace(evidence=-0.15, is_tentative=len(entries) < SEVERAL)
        elif len(entries) >= fewest and _is_even(entries) and words.differs_in_language(clues):
            yield proposal._replace(is_tentative=True)


def as_told(sample: Sample) -> Table:
    return _proposal(sample, *next(_ways(sample), (_EVERY_OTHER, [])))


def _ways(sample: Sample) -> Iterator[tuple[str, list[Block]]]:
    """Each way to start an entry that puts a few lines under nearly every word."""
    lines = sample.lines[:_LINES_JUDGED]
    texts = [text.lower() for _, text in lines]
    if not sample.marker and nearly_all(a <= b and b.isalpha() for a, b in pairwise(texts)):
        return  # a dictionary
    shapes = list(dict.fromkeys(Part.of(*line).shape for line in lines))
    shapes.sort(key=lambda shape: shape != "Q:")  # what stands above a question is a heading
    for start in (*shapes[:MANY], _GAP, _EVERY_OTHER):
        blocks = list(_blocks(lines, start, sample))
        entries = [block for block in blocks if len(block) > 1]
        found = [block for block in blocks if len(block) > 1 or not block[0].is_heading]
        # Lines that only headings divide, or that are all numbered, are a plain list.
        are_numbered = most(entry[-1].shape for entry in entries)
        is_plain = len(entries) <= len(blocks) - len(found) + 1 or are_numbered
        has_sections = any(SECTION.match(entry[0].text) for entry in entries)
        if has_sections or (is_plain and start not in shapes):
            continue
        has_examples = most(e[0].text in tokens(" ".join(p.text for p in e[1:])) for e in entries)
        is_named = start in ("-", "*") and most(entry[1].shape.endswith(":") for entry in entries)
        is_brief = has_examples or is_named or nearly_all(len(e) <= _USUAL_LINES for e in entries)
        if start.endswith(":"):
            is_habit = len(entries) > 1 or shapes == ["Q:", "A:"]
        else:
            is_habit = len(entries) > 1 and is_brief and nearly_all(len(e) > 1 for e in found[1:])
        if is_habit and 2 * len(entries) >= len(found):
            yield start, entries


def _is_entry(above: Part, part: Part) -> bool:
    """True if the line has a word and a clue of its own."""
    word, *clue = re.split(rf"{ANY_SEPARATOR.pattern}|[,;|](?=\S)", part.text, maxsplit=1)
    return bool(clue) and is_short(word) and above.text.lower() not in tokens(part.text)


def _are_pairs(entries: list[Block]) -> bool:
    return nearly_all(len(entry) == 2 for entry in entries)


def _is_even(entries: list[Block]) -> bool:
    return len(entries) >= SEVERAL and len(set(map(len, entries))) == 1


def _blocks(lines: Iterable[NumberedLine], start: str, sample: Sample) -> Iterator[Block]:
    """Each entry's lines, the word's first. A heading comes alone, as does a title above a gap."""
    top = [number for number, text in sample.lines[:MANY] if not RULE.fullmatch(text)]
    under_title = top[1] if len(top) > 2 and top[0] + 1 < top[1] == top[2] - 1 else 0
    block: Block = []
    takes_more = False
    for part in (Part.of(*line) for line in lines if not RULE.fullmatch(line[1])):
        gap = bool(block) and part.number > block[-1].number + 1
        is_unlabelled = start.endswith(":") and not part.shape and (gap or part.text.endswith(":"))
        is_deeper = start.startswith("#") and part.shape.startswith(start)
        # `### eagerly` is a word too, once `## eager` has its clue.
        has_clue = start.startswith("##") and len(block) > 1 and not block[1].is_heading
        if is_deeper and has_clue and part.text.isalpha() and part.text[0].islower():
            part = part._replace(shape=start)
        is_alone = is_unlabelled or (part.is_heading and not is_deeper)
        is_start = {_GAP: gap, _EVERY_OTHER: len(block) > 1}.get(start, part.shape == start)
        if is_start or is_alone or not takes_more or part.number == under_title:
            if block:
                yield block
            block, takes_more = [], not is_alone and start in (_GAP, _EVERY_OTHER, part.shape)
        block = [*block[:_MOST_LINES], part]
    if block:
        yield block


def _proposal(sample: Sample, start: str, entries: list[Block]) -> Table:
    """Labels name the columns. Else blocks of one height have a column for each line."""
    labels = [part.shape for entry in entries for part in entry[1:] if part.shape[:1].isalpha()]
    is_labelled = start not in (_GAP, _EVERY_OTHER) and 2 * len(labels) > len(entries)
    columns = list(dict.fromkeys([start, *labels]))
    is_wrapped = most(not is_short(e[1].text) and e[-1].text[:1].islower() for e in entries)
    height = len(entries[0]) if _is_even(entries) and not is_wrapped else 2
    may_have_headings = start == _GAP and _are_pairs(entries)

    def rows() -> Iterator[NumberedRow]:
        for block in _blocks(sample.whole(), start, sample):
            is_headed = len(block) == 3 and block[0].line[:1].isupper() and is_short(block[1].text)
            if is_headed and may_have_headings:
                heading, *block = block
                yield heading.number, [f"## {heading.line}"]
            cells, column = [""] * (len(columns) if is_labelled else height), 0
            for index, part in enumerate(block):
                if not is_labelled:
                    column = min(index, height - 1)
                elif part.shape in columns:
                    column = columns.index(part.shape)
                cells[column] += f" {part.text.rstrip(':')}"
            yield block[0].number, cells if len(block) > 1 else [block[0].line]

    layout = "words with their clues on the lines below"
    names = tuple(shape[:-1] if shape[:1].isalpha() else "Word" for shape in columns)
    return Table(rows, layout, "newline", column_names=names if is_labelled else None)
