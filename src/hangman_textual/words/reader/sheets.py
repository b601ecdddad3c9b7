"""Decides which of a file's several sheets or tables are word lists."""

import re

from hangman_textual.words.reader.builder import ListBuilder
from hangman_textual.words.reader.cells import cell_at, filled, is_long_sentence
from hangman_textual.words.reader.contest import Contest
from hangman_textual.words.reader.document import Document
from hangman_textual.words.reader.findings import Sheet
from hangman_textual.words.reader.punctuation import SECTION_NAME
from hangman_textual.words.reader.sampling import most, nearly_all
from hangman_textual.words.reader.tables.column_uses import NoSuchColumnError
from hangman_textual.words.reader.wrong_file import wordless_example
from hangman_textual.words.request import Corrections
from hangman_textual.words.text.cleaning import tidy

_NAME_OF_NOTES = re.compile(r"(?i)notes?|instructions?|read ?me|about|credits|info|help|contents")
_NAME_OF_A_CLASS_LIST = re.compile(r"(?i)(?:my )?(?:class ?lists?|pupils|students|register|roster)")
_HEADER_OF_PEOPLE = re.compile(
    r"(?i)(?:(?:pupil|student|child)(?:'?s)? ?)?(?:first|last|full|sur|fore)? ?names?"
    r"|(?:pupil|student)s?|(?:vor|nach)name|schüler"
    r"|nom|prénom|élèves?|nombre|apellidos?|alumn[oa]s?"
)


def choose_sheets(
    document: Document, corrections: Corrections, language: str | None, builder: ListBuilder
) -> tuple[list[Contest], tuple[Sheet, ...]]:
    """Decides which of a document's tables to read.

    Gives a Contest for each table that will be read, and a Sheet for every table. Each table that
    is left out is reported to the builder. Raises NoSuchColumnError if no table has a column that
    the user named.
    """
    names = [tidy(each.name) or f"Table {number}" for number, each in enumerate(document.tables, 1)]
    # Each table is in one of these two, under its index.
    contests: dict[int, Contest] = {}
    reasons: dict[int, str] = {}
    column_errors = []
    for index, table in enumerate(document.tables):
        if corrections.sheets and names[index] not in corrections.sheets:
            reasons[index] = "it was not chosen"
        elif wordless_example(table):
            reasons[index] = "it holds no words"
        else:
            try:
                contests[index] = Contest(table, document, corrections, language)
            except NoSuchColumnError as error:
                column_errors.append(error)
                reasons[index] = "it lacks that column"
    if not corrections.sheets:
        reasons |= _find_other_content(contests)
    used = [contest for index, contest in contests.items() if index not in reasons]
    if column_errors and not used:
        raise column_errors[0]
    for index in sorted(reasons):
        builder.skip_once("sheet", 1, names[index], f"was left out, as {reasons[index]}")
    return used, tuple(Sheet(name, index not in reasons) for index, name in enumerate(names))


def _find_other_content(contests: dict[int, Contest]) -> dict[int, str]:
    """Finds the tables that hold notes or pupils' names, and maps each one's key to the reason.

    A table of names is left out only if another table is clearly headed as a word list.
    """
    headed_lists = [
        contest
        for contest in contests.values()
        if contest.sampled.body
        and _is_headed_as_words(contest)
        and not _is_labelled_as_people(contest)
    ]
    # If a real word list in this file is made of names, then other tables of names may be too.
    are_names_taught = any(_looks_like_names(contest) for contest in headed_lists)
    reasons = {}
    for key, contest in contests.items():
        has_unexpected_names = not are_names_taught and _has_unexplained_names(contest)
        if _is_notes(contest):
            reasons[key] = "it looks like notes and not words"
        elif headed_lists and (_is_labelled_as_people(contest) or has_unexpected_names):
            reasons[key] = "it looks like names and not words"
    return reasons


def _has_unexplained_names(contest: Contest) -> bool:
    """Returns True if a table's words look like names, and nothing marks it as a word list."""
    is_marked_as_word_list = (
        _is_headed_as_words(contest)
        or contest.sampled.table.stated_use  # the file's format says which column has the words
        or SECTION_NAME.match(contest.name)  # `Week 3` may have the days or the months
    )
    return _looks_like_names(contest) and not is_marked_as_word_list


def _is_headed_as_words(contest: Contest) -> bool:
    """Returns True if a table's words or clues have a header such as `Word`, `French` or `Clue`."""
    labels = contest.sampled.labels
    has_headed_clues = contest.use.clue is not None and labels[contest.use.clue].role == "clue"
    return has_headed_clues or labels[contest.use.word].role in ("word", "language")


def _is_labelled_as_people(contest: Contest) -> bool:
    """Returns True if a table is called `Class list` or headed `Name`, and has no clues' header."""
    sampled = contest.sampled
    if any(label.role == "clue" for label in sampled.labels) or SECTION_NAME.match(contest.name):
        return False
    # `Name, Target` is often not recognised as a header, and is then the first row of the body.
    first_row = sampled.body[0] if sampled.body else ()
    header = filled(sampled.headers) or filled(first_row)
    is_headed_so = any(cell[0].isupper() and _HEADER_OF_PEOPLE.fullmatch(cell) for cell in header)
    return is_headed_so or _NAME_OF_A_CLASS_LIST.fullmatch(contest.name) is not None


def _looks_like_names(contest: Contest) -> bool:
    """Returns True if a table's words look like `Ann` or `Ann Lee`, and have no definitions."""
    columns = contest.sampled.columns
    has_definitions = contest.use.clue is not None and columns[contest.use.clue].is_prose
    words = columns[contest.use.word].sample
    return not has_definitions and nearly_all(word.istitle() and len(word) > 1 for word in words)


def _is_notes(contest: Contest) -> bool:
    """Returns True for a table with no header that holds instructions or codes, and not words."""
    sampled = contest.sampled
    if any(sampled.headers):
        return False
    if (
        _NAME_OF_NOTES.fullmatch(contest.name)
        or sampled.columns[contest.use.word].is_numbers_or_ids
    ):
        return True
    has_paragraphs = most("\n\n" in cell_at(cells, 0) for _, cells in sampled.rows)
    has_sentences = most(is_long_sentence(" ".join(cells)) for _, cells in sampled.rows)
    return has_paragraphs or (has_sentences and contest.use.clue is None)
