"""Finds where a reading may be wrong, from a few signs that hold for every layout."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from hangman_textual.core.languages import main_script
from hangman_textual.words.entry import Entry
from hangman_textual.words.reader.findings import Finding, LeftOutKind, Report, WrittenLines

# Nobody checks more rows than this, and the signs would slow the reading of a dictionary.
_MOST_ENTRIES = 100_000
# The values of a sign's `max_share`.
_ANY = 1.0
_SOME = 1 / 3
_FEW = 1 / 8
# In a list of at least this many rows, something that only one row has is always unusual.
_ENOUGH_TO_COMPARE = 4
_LONGEST_ABBREVIATION = 5

_SEPARATOR = re.compile(r"[|=;<>→\\\t_*]|:(?!\d)|//| [-–—] ")
_BRACKET = re.compile(r"[()\[\]{}]")
_DIGIT = re.compile(r"\d")
# An accented letter in UTF-8, after it was read as Windows 1252 and saved again.
_GARBLED = re.compile(r"[ÃÐ][¡-ª¬-º¼-¿ŸœŒ‰–]")


class _Sign(NamedTuple):
    """Something about an entry that makes it doubtful."""

    reason: str
    # A row's signs are added up, and the row with the most is shown first.
    gravity: int
    # If more than this share of the rows show the sign, it is normal for the list, and is ignored.
    max_share: float
    shows: Callable[[Entry], object]


def _word_count(entry: Entry) -> int:
    """Gives how many words the entry's word or phrase has."""
    return entry.word.count(" ") + 1


def _is_bare_word(entry: Entry) -> bool:
    """Returns True if the entry is one word of lowercase letters, with no clue."""
    return not entry.clue and entry.word.isalpha() and entry.word.islower()


def _is_long_and_uppercase(entry: Entry) -> bool:
    """Returns True if the word is in capitals, and is too long to be an abbreviation."""
    return len(entry.word) > _LONGEST_ABBREVIATION and entry.word.isupper()


# Signs that a line was not divided into its word and its clue.
# These are not looked for if the user has asked for the words as they are written.
_UNDIVIDED_SIGNS = (
    # cat = gato
    _Sign("still has a separator in it", 5, _ANY, lambda e: _SEPARATOR.search(e.word)),
    # cat (gato
    _Sign("still has a bracket in it", 4, _ANY, lambda e: _BRACKET.search(e.word)),
    # otter a playful animal that swims in rivers and eats fish
    _Sign("may have run into its clue", 3, _ANY, lambda e: not e.clue and _word_count(e) >= 10),
    # sad, unhappy
    _Sign("may be several words", 2, _SOME, lambda e: ", " in e.word and e.word[-1].isalpha()),
)
_NO_CLUE = _Sign("has no clue, unlike the others", 3, _SOME, lambda e: not e.clue)
# Signs that a row is unlike the rest, and so may be a heading or a remark.
_ODD_ROW_SIGNS = (
    # cafÃ©
    _Sign("has garbled accents", 5, _ANY, lambda e: _GARBLED.search(f"{e.word} {e.clue}")),
    _NO_CLUE,
    # Test on Friday
    _Sign(
        "is much longer than the others", 3, _FEW, lambda e: _word_count(e) >= (7 if e.clue else 3)
    ),
    # Week 3
    _Sign("has a number, unlike the others", 2, _FEW, lambda e: _DIGIT.search(e.word)),
    _Sign("has a clue, unlike the others", 2, _FEW, lambda e: e.clue),
    # ANIMALS
    _Sign("is in capitals, unlike the others", 1, _FEW, _is_long_and_uppercase),
)
# The gravity of each other kind of doubt.
_UNSURE = 4
_OTHER_SCRIPT = 4
_JOINED = 2
_TRIMMED = 1
_UNUSED_COLUMN = 9
_LEFT_OUT: dict[LeftOutKind, int] = {
    "sheet": 8,
    "guessed header": 6,
    "unplayable": 4,
    "instruction": 3,
}
# For a heading, where there are so many that they are likelier to be words.
_CROWDED_HEADING = 6


def find_doubts(report: Report) -> list[Finding]:
    """Lists everything that may have been read wrongly, with the most serious first."""
    doubts = list(_left_out_doubts(report))
    # Nothing is guessed about a list in our own format, which has no `reading`.
    if report.reading:
        doubts += [*_column_doubts(report), *_entry_doubts(report)]
    return sorted(doubts, key=lambda doubt: -doubt.gravity)


def _left_out_doubts(report: Report) -> Iterator[Finding]:
    """Yields a doubt for each line or sheet that was left out and may have held words.

    Titles, known headers, comments and repeats are not doubted. Headings are doubted only if there
    are so many that they are likely to be words.
    """
    gravities = dict(_LEFT_OUT)
    headings = sum(each.kind == "heading" for each in report.left_out)
    if headings >= max(_ENOUGH_TO_COMPARE, len(report.word_list.entries) / 2):
        gravities["heading"] = _CROWDED_HEADING
    for each in report.left_out:
        if each.kind in gravities:
            yield each.finding(gravities[each.kind])


def _column_doubts(report: Report) -> Iterator[Finding]:
    """Yields a doubt for each unused column of words, unless the user chose the clues' column."""
    if not report.reading or report.corrections.clue_column:
        return
    for column in report.reading.unused_columns:
        if column.has_words:
            yield Finding(
                key=("column", column.title),
                text=", ".join(column.first_cells),
                reason=f"is in {column.title}, which is not used",
                line=report.origins.lines[0],
                written_lines=WrittenLines(),
                gravity=_UNUSED_COLUMN,
            )


def _entry_doubts(report: Report) -> Iterator[Finding]:
    """Yields one doubt for each entry that looks wrong, with its most serious reason."""
    signs_by_index: dict[int, list[tuple[int, str]]] = defaultdict(list)
    for index, gravity, reason in _signs_shown(report):
        signs_by_index[index].append((gravity, reason))
    for index, signs in sorted(signs_by_index.items()):
        _, reason = max(signs, key=lambda sign: sign[0])
        yield report.finding(index, reason, gravity=sum(gravity for gravity, _ in signs))


def _signs_shown(report: Report) -> Iterator[tuple[int, int, str]]:
    """Yields (entry's index, gravity, reason) for each thing that looks wrong in any entry."""
    entries = report.word_list.entries[:_MOST_ENTRIES]
    for index, reason in report.unsure.items():
        yield index, _UNSURE, reason
    for each in report.left_out:
        if each.kind == "merged" and each.entries_before:
            yield each.entries_before - 1, _JOINED, f"has line {each.line} joined to its clue"

    corrections = report.corrections
    is_whole = corrections.as_written or corrections.separator == "none"
    # A bare word can show only one sign. Not trying the others keeps a dictionary quick to read.
    not_bare = [(index, entry) for index, entry in enumerate(entries) if not _is_bare_word(entry)]
    for sign in _ODD_ROW_SIGNS if is_whole else _UNDIVIDED_SIGNS + _ODD_ROW_SIGNS:
        candidates = enumerate(entries) if sign is _NO_CLUE else not_bare
        indices = [index for index, entry in candidates if sign.shows(entry)]
        if _are_within(len(indices), sign.max_share, len(entries)):
            yield from ((index, sign.gravity, sign.reason) for index in indices)

    if len(report.word_list.alphabets) > 1:
        scripts = [main_script(entry.word) for entry in entries]
        ((usual, _),) = Counter(scripts).most_common(1)
        for index, script in enumerate(scripts):
            if script != usual:
                yield index, _OTHER_SCRIPT, f"is in {script} script, unlike the others"

    if _are_within(len(report.trimmed), _FEW, len(report.word_list.entries)):
        for index in report.trimmed:
            entry = report.word_list.entries[index]
            # What was in brackets, or is still a right answer, is no loss.
            if not _BRACKET.search(entry.note or "") and not entry.also:
                yield index, _TRIMMED, "was trimmed; the rest is its note"


def _are_within(count: int, share: float, total: int) -> bool:
    """Returns True if `count` rows out of `total` are few enough to be unusual.

    They are if they make up at most `share` of the total, or if there is just one among several.
    """
    return count <= share * total or (count == 1 and total >= _ENOUGH_TO_COMPARE)
