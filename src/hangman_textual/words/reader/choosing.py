"""Lets the readings of a file compete, and reads it by the best."""

import re
from functools import partial

from hangman_textual.core.languages import LANGUAGES
from hangman_textual.words.cleaning import quoted, tidy
from hangman_textual.words.model import ListError
from hangman_textual.words.reader import cells
from hangman_textual.words.reader.cells import most
from hangman_textual.words.reader.contest import Contest
from hangman_textual.words.reader.describe import reading_of
from hangman_textual.words.reader.document import Document, LineSource, Table
from hangman_textual.words.reader.draft import Draft
from hangman_textual.words.reader.findings import OtherReading, Reading, Sheet, WrittenLines
from hangman_textual.words.reader.layouts.markdown import has_tables, markdown_tables
from hangman_textual.words.reader.rivals import find_rivals
from hangman_textual.words.reader.settings import separator_named
from hangman_textual.words.reader.tables.columns import NoSuchColumnError
from hangman_textual.words.reader.tables.headings import group_name
from hangman_textual.words.reader.tables.rows import RowReader
from hangman_textual.words.request import Corrections

_UNNAMED_SHEET = re.compile(r"(?i)(?:sheet|tabelle|feuil+e?|hoja|foglio|planilha|blad|лист) ?\d*")
_NOTES_SHEET = re.compile(r"(?i)notes?|instructions?|read ?me|about|credits|info|help|contents")


def read_document(
    document: Document, fixes: Corrections, language: str | None, draft: Draft
) -> tuple[Reading | None, tuple[OtherReading, ...]]:
    """Fills the draft. Raises ListError if a correction cannot be followed."""
    separator = separator_named(fixes.separator or document.settings.get("separator", ""))
    kind, parts, lines = document.kind, list[Table | LineSource](document.tables), document.lines
    if lines and separator in ("", "|") and has_tables(lines):
        kind, parts = kind or "Markdown tables", [*markdown_tables(lines(), draft)]
    contests, errors = list[Contest](), list[ListError]()
    names = [tidy(getattr(part, "name", "")) or f"Table {n}" for n, part in enumerate(parts, 1)]
    for name, part in zip(names or [""], parts or filter(None, [lines]), strict=False):
        if fixes.sheets and len(parts) > 1 and name not in fixes.sheets:
            draft.note("sheet", 1, name, "was left out, as it was not chosen")
            continue
        try:
            contest = Contest(part, document, fixes, language)
        except NoSuchColumnError as error:
            errors.append(error)
            draft.note(
                "sheet", 1, getattr(part, "name", ""), "was left out, as it lacks that column"
            )
            continue
        if len(parts) > 1 and not fixes.sheets and _is_notes(contest):
            draft.note(
                "sheet", 1, contest.name, "was left out, as it looks like notes and not words"
            )
        else:
            contests.append(contest)
    if errors and not contests:
        raise errors[0]
    if not contests:
        return None, ()
    _check_options(contests, document, fixes)
    groups = ["" if _UNNAMED_SHEET.fullmatch(c.name) else group_name(c.name) for c in contests]
    for contest, group in zip(contests, groups, strict=True):
        contest.group = group if len(set(groups)) > 1 else ""  # one name for everything is no group
        is_sheet = len(contests) > 1 and contest.name and not lines
        written = lines or partial(contest.part.lines, " | ")  # type: ignore[union-attr]
        draft.written_lines = WrittenLines(tidy(contest.name) if is_sheet else "", written)
        reader = RowReader(contest.grid, contest.choice, fixes, draft)
        reader.read(contest.grid.table.rows(), contest.group)
    stated = (each.grid.labels[each.choice.word].language for each in contests)
    named = next((code for code in stated if code and code in LANGUAGES), "")
    draft.language = named or ("" if fixes.swap else draft.language)
    others = find_rivals(contests)
    if len(separator) == 1 and lines and not any(separator in text for _, text in lines()):
        draft.warn(f"The separator {quoted(separator)} is on no line. Check --separator.")
    fields = (text for each in draft.entries for text in (*each, each.note, each.group))
    if document.unformatted and (played := document.unformatted.intersection(fields)):
        draft.warn(
            f"A date or fraction, such as {quoted(min(played))}, may look otherwise in its cell. "
            "To keep its look, type it as text or save the sheet as CSV."
        )
    used = [id(each.part) for each in contests]
    sheets = [Sheet(name, id(part) in used) for name, part in zip(names, parts, strict=True)]
    return reading_of(kind, contests, draft)._replace(
        sheets=tuple(sheets if sheets[1:] else ())
    ), others


def _check_options(contests: list[Contest], document: Document, fixes: Corrections) -> None:
    kind = document.kind
    if fixes.swap and all(each.grid.table.has_clozes for each in contests):
        raise ListError("its clozes have no other side to play. Leave out --swap.")
    if fixes.swap and all(each.choice.clue is None for each in contests):
        raise ListError(
            "it has no clues for --swap to play. Leave that out, or name a --separator."
        )
    is_divided = document.lines or "Anki" in kind or any(c.grid.table.layout for c in contests)
    if fixes.separator and not is_divided:
        raise ListError(f"it is {kind} with its own columns. Leave out --separator.")


def _is_notes(contest: Contest) -> bool:
    """True of a sheet of instructions."""
    grid = contest.grid
    if any(grid.names):
        return False
    is_prose = most(cells.is_sentence(" ".join(row)) for _, row in grid.sample)
    has_paragraphs = most("\n\n" in cells.cell_at(row, 0) for _, row in grid.sample)
    is_named = bool(_NOTES_SHEET.fullmatch(contest.name))
    is_named = is_named or grid.columns[contest.choice.word].is_codes
    return is_named or has_paragraphs or (is_prose and contest.choice.clue is None)
