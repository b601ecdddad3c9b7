"""How to read one table, whichever format it came from."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from hangman_textual.words.cleaning import quoted, shorten
from hangman_textual.words.detect.columns import Columns
from hangman_textual.words.detect.evidence import (
    SAMPLE_CHARACTERS,
    SAMPLE_COLUMNS,
    SAMPLE_ROWS,
    SEVERAL,
    Column,
    is_capitalised,
    is_short,
    most,
    nearly_all,
)
from hangman_textual.words.detect.habits import (
    find_details,
    find_heading_styles,
    find_marker,
    find_trimming,
)
from hangman_textual.words.detect.labels import SIDES
from hangman_textual.words.detect.top import count_titles, find_header, is_lone_header
from hangman_textual.words.document import Row, Table
from hangman_textual.words.marks import SECTION, is_comment
from hangman_textual.words.model import MAX_TITLE, Corrections
from hangman_textual.words.parse.headings import filled
from hangman_textual.words.parse.rows import packed
from hangman_textual.words.reading import Choice, Layout, TableReading


def sample_rows(rows: Iterator[Row]) -> list[Row]:
    return [
        (line, [cell[:SAMPLE_CHARACTERS] for cell in cells[:SAMPLE_COLUMNS]])
        for line, cells in islice(rows, SAMPLE_ROWS)
    ]


def detect_table(
    table: Table,
    layout: Layout | None,
    fixes: Corrections,
    language: str | None,
    *,
    is_spreadsheet: bool,
) -> tuple[TableReading, str, list[str]]:
    """The reading, the language that the header gives the words, and any doubts."""
    if table.has_gaps:  # a cloze has no other side, and nothing to trim
        fixes, language = fixes._replace(swap=False, as_written=True), None
    rows = sample_rows(table.rows())
    header = None
    if table.names is None and not table.columns:
        named = [name.strip().casefold() for name in fixes[1:4] if isinstance(name, str)]
        named = [name for name in named if not name.isdecimal() and name != "none"]
        header = find_header(rows, named, is_spreadsheet=is_spreadsheet)
    names = table.names or (rows[header][1] if header is not None else ())
    is_packed = bool(layout) and not names and _is_lined_up(rows, layout)
    if is_packed:
        rows = list(packed(iter(rows)))
    first_marker = find_marker([_first(cells) for _, cells in rows])
    top = 0 if header is None else header + 1
    if table.names is None and header is None and not table.columns:
        top = count_titles(rows, first_marker)
    body = _entries([_unmarked(cells, first_marker) for _, cells in rows[top:] if cells != names])
    columns = Columns(table, names[:SAMPLE_COLUMNS], body)
    if layout and not names and (width := _width_of_typed_rows(body, layout, fixes)):
        columns = Columns(table, (), [cells[:width] for cells in body])
    choice = columns.choose(fixes, language)
    choice = choice._replace(clue_goes_on=_rest_of_clue(choice, columns, layout, fixes))
    words = [cells[choice.word] for _, cells in rows[top:] if choice.word < len(cells)]
    marker = "" if table.columns else find_marker(words)
    has_short_words = nearly_all(map(is_short, columns.cells[choice.word].cells))
    has_clues = choice.clue is not None and most(len(filled(cells)) > 1 for cells in body)
    is_loose = has_short_words and not fixes.as_written and not table.columns
    if choice.all_words or choice.has_lists:
        words = []
    used = (choice.word, choice.clue, choice.group, *choice.notes, *sum(choice.beside, ()))
    reading = TableReading(
        top=top,
        header=header,
        names=columns.names,
        examples=tuple(shorten(", ".join(each.all[:SEVERAL]), MAX_TITLE) for each in columns.cells),
        choice=choice,
        unused=tuple(
            index
            for index in columns.free
            if index not in used and not columns.cells[index].is_numbering
            if not choice.all_words and not (choice.clue_goes_on and index > (choice.clue or 0))
        ),
        is_packed=is_packed,
        marker=marker,
        headings=() if table.columns else find_heading_styles(rows, top, choice.word, marker),
        details=find_details(words) if layout and layout.kind == "typed" else frozenset(),
        joins_lines=is_loose and has_clues and layout is not None,
        skips_sentences=is_loose,
        trimming=None if fixes.as_written else find_trimming(words),
    )
    doubts = columns.doubts
    if layout and layout.kind != "delimited" and layout.separator not in ("  ", "spaces"):
        # nobody types a grid with dashes or colons
        doubts = [doubt for doubt in doubts if "--all-words" not in doubt]
    if fixes == Corrections(as_written=fixes.as_written):
        doubts += _other_doubts(reading, columns)
    stated = columns.labels[choice.word].language or ""
    return reading, "" if stated in SIDES else stated, doubts


def _first(cells: Sequence[str]) -> str:
    return next(iter(filled(cells)), "")


def _unmarked(cells: Sequence[str], pattern: str) -> Sequence[str]:
    marker = re.match(pattern, cells[0]) if cells and pattern else None
    return [cells[0][marker.end() :] or cells[0], *cells[1:]] if marker else cells


def _entries(rows: list[Sequence[str]]) -> list[Sequence[str]]:
    """The rows by which to judge the columns: those that are surely not headings."""
    rows = [cells for cells in rows if filled(cells) and not is_comment(_first(cells))]
    plain = [cells for cells in rows if not SECTION.match(_first(cells))]
    full = [cells for cells in rows if len(filled(cells)) > 1]
    if 2 * len(plain) > len(rows) and not all(len(cells) > 1 and not cells[0] for cells in plain):
        rows, full = plain, [cells for cells in plain if len(filled(cells)) > 1]
    is_indented = most(not cells[0].strip() for cells in rows)
    return full if 2 * len(full) >= len(rows) and not is_indented else rows


def _is_lined_up(rows: list[Row], layout: Layout | None) -> bool:
    """People line up their clues with as many tabs as it takes."""
    if not layout or layout.separator != "\t":
        return False
    places = [tuple(i for i, cell in enumerate(cells) if cell.strip()) for _, cells in rows]
    pairs = {each for each in places if len(each) == 2}
    return len(pairs) > 1 and nearly_all(len(each) <= 2 for each in places)


def _width_of_typed_rows(rows: list[Sequence[str]], layout: Layout, fixes: Corrections) -> int:
    """A typed clue may hold the delimiter without quotes: `cat,a small, furry pet`."""
    if layout.kind != "delimited" or layout.separator not in ",;" or any(fixes[1:4]):
        return 0
    widths = sorted(len(cells) for cells in rows if len(cells) > 1)
    return widths[0] if widths and not fixes.all_words else 0


def _rest_of_clue(
    choice: Choice, columns: Columns, layout: Layout | None, fixes: Corrections
) -> str:
    """The separator, if the cells after the clue's are more of the clue."""
    if not layout or choice.clue is None or layout.separator == "\t" or fixes.all_words:
        return ""
    later = range(choice.clue + 1, len(columns.names))
    if any(index in (choice.word, choice.group, *choice.notes) for index in later):
        return ""
    if layout.kind not in ("typed", "delimited") or any(columns.names[index] for index in later):
        return ""
    is_spaced = most(
        cells[index][:1] == " " for cells in columns.rows for index in later if index < len(cells)
    )
    is_typed = (layout.kind == "typed" or is_spaced) and not fixes.clue_column
    if later and not is_typed:
        return ""
    columns.doubts[:] = [doubt for doubt in columns.doubts if "--clue-column" not in doubt]
    return layout.separator if layout.kind == "delimited" else f" {layout.separator.strip()} "


def _other_doubts(reading: TableReading, columns: Columns) -> list[str]:
    choice = reading.choice
    words = columns.cells[choice.word]
    if not words or any(reading.names):
        return []
    first = words.all[0]
    if choice.clue is None and len(words) > 1 and is_lone_header(first):
        return [
            f"{quoted(first)} is played as a word. If it is a header, use --word-column {first}."
        ]
    clues = Column([]) if choice.clue is None else columns.cells[choice.clue]
    has_many = most(cell.count(",") > 1 for cell in clues.cells)
    if (
        has_many
        and clues.is_lists
        and choice.group is None
        and all(map(is_capitalised, words.cells))
    ):
        return [
            f"What follows {quoted(first)} was read as its clue. "
            f"If those are the words, use --group-column {choice.word + 1}."
        ]
    return []
