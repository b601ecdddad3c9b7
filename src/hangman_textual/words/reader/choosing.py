"""Chooses the best way to read each table or text of a document, and then reads it."""

import re

from hangman_textual.core.languages import LANGUAGES
from hangman_textual.words.reader.builder import ListBuilder
from hangman_textual.words.reader.contest import Contest, named_separator
from hangman_textual.words.reader.describe import describe_reading
from hangman_textual.words.reader.document import Document, Table
from hangman_textual.words.reader.findings import OtherReading, Reading, Sheet, WrittenLines
from hangman_textual.words.reader.layouts.markdown import has_markdown_tables, markdown_tables
from hangman_textual.words.reader.rivals import find_rivals
from hangman_textual.words.reader.sheets import choose_sheets
from hangman_textual.words.reader.tables.headings import group_name
from hangman_textual.words.reader.tables.row_reader import RowReader
from hangman_textual.words.reader.wrong_file import refuse_if_wordless
from hangman_textual.words.request import Corrections
from hangman_textual.words.text.cleaning import quoted, tidy
from hangman_textual.words.word_list import ListError

# The name that a spreadsheet gives a new sheet, which is no name for a group.
_DEFAULT_SHEET_NAME = re.compile(
    r"(?i)(?:sheet|tabelle|feuil+e?|hoja|foglio|planilha|blad|лист) ?\d*"
)


def read_document(
    document: Document, corrections: Corrections, language: str | None, builder: ListBuilder
) -> tuple[Reading | None, tuple[OtherReading, ...]]:
    """Adds a document's entries to the builder.

    Gives a record of how it was read, and the other readings that scored nearly as well. Raises
    ListError if one of the user's corrections cannot be followed.
    """
    separator = named_separator(document, corrections)
    if document.lines:
        builder.written_lines = WrittenLines("", document.lines)
    if document.lines and separator in ("", "|") and has_markdown_tables(document.lines):
        tables = markdown_tables(document.lines(), builder)
        document = document._replace(kind=document.kind or "Markdown tables", tables=tables)
    contests, sheets = _hold_contests(document, corrections, language, builder)
    if not contests:
        return None, ()
    _refuse_unusable_options(contests, document, corrections)
    _name_groups(contests)
    for contest in contests:
        if isinstance(contest.content, Table) and not document.lines:
            builder.written_lines = _written_rows(contest.content, is_named=len(contests) > 1)
        reader = RowReader(contest.sampled, contest.use, corrections, builder)
        reader.read(contest.sampled.table.rows(), default_group=contest.group)
    # The language that a file states is that of its words, and so not of its clues.
    stated_language = "" if corrections.swap else builder.language
    builder.language = _language_in_headers(contests) or stated_language
    _warn_of_unused_separator(document, separator, builder)
    _warn_of_unformatted_cells(document, builder)
    return describe_reading(document.kind, contests, sheets, builder), find_rivals(contests)


def _hold_contests(
    document: Document, corrections: Corrections, language: str | None, builder: ListBuilder
) -> tuple[list[Contest], tuple[Sheet, ...]]:
    """Scores the ways to read a document's text, or each of its tables that is a word list.

    Gives a Contest for each of those. If there are several tables, it also gives a Sheet for every
    one, which says whether it is used.
    """
    if len(document.tables) > 1:
        return choose_sheets(document, corrections, language, builder)
    content = document.tables[0] if document.tables else document.lines
    if content is None:
        return [], ()
    refuse_if_wordless(content)
    return [Contest(content, document, corrections, language)], ()


def _refuse_unusable_options(
    contests: list[Contest], document: Document, corrections: Corrections
) -> None:
    """Raises ListError if --swap or --separator was given for a file on which it has no effect."""
    if corrections.swap and all(each.sampled.table.has_clozes for each in contests):
        raise ListError("its clozes have no other side to play. Leave out --swap.")
    if corrections.swap and all(each.use.clue is None for each in contests):
        raise ListError(
            "it has no clues for --swap to play. Leave that out, or name a --separator."
        )
    has_text_to_divide = (
        document.lines
        or "Anki" in document.kind
        or any(each.sampled.table.layout for each in contests)
    )
    if corrections.separator and not has_text_to_divide:
        raise ListError(f"it is {document.kind} with its own columns. Leave out --separator.")


def _name_groups(contests: list[Contest]) -> None:
    """Makes each table's name the group of its words, unless every table has the same name."""
    names = [
        "" if _DEFAULT_SHEET_NAME.fullmatch(each.name) else group_name(each.name)
        for each in contests
    ]
    if len(set(names)) > 1:
        for contest, name in zip(contests, names, strict=True):
            contest.group = name


def _written_rows(table: Table, *, is_named: bool) -> WrittenLines:
    """Gives a table's rows as lines to show the user. With `is_named`, messages name the table."""
    return WrittenLines(tidy(table.name) if is_named else "", lambda: table.lines(" | "))


def _language_in_headers(contests: list[Contest]) -> str:
    """Gives the code of the language that the words' header names, such as `French`, or else "".

    The first table whose header names a language that we have a keyboard for decides it.
    """
    for contest in contests:
        language = contest.sampled.labels[contest.use.word].language
        if language and language in LANGUAGES:
            return language
    return ""


def _warn_of_unused_separator(document: Document, separator: str, builder: ListBuilder) -> None:
    """Warns if a single character was named as the separator, and no line of the text has it."""
    if len(separator) != 1 or not document.lines:
        return
    if not any(separator in text for _, text in document.lines()):
        builder.warn(f"The separator {quoted(separator)} is on no line. Check --separator.")


def _warn_of_unformatted_cells(document: Document, builder: ListBuilder) -> None:
    """Warns if an entry has a date or a fraction, which a workbook may display differently."""
    if not document.unformatted:
        return
    texts = (
        text
        for entry in builder.entries
        for text in (entry.word, entry.clue, entry.note, entry.group)
    )
    if played := document.unformatted.intersection(texts):
        builder.warn(
            f"A date or fraction, such as {quoted(min(played))}, may look otherwise in its cell. "
            "To keep its look, type it as text or save the sheet as CSV."
        )
