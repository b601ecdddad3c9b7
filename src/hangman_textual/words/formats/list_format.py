"""Our own text format, in which the packs and the player's lists are kept. Nothing is guessed.

Each line is `word<TAB>clue<TAB>note`, and any other right answers follow, each after a tab.
`## Name` starts a group, and `# ` a comment. In a word, a backslash makes the next character
literal. Version 2 of the format has no other answers, and version 1 has only `word - clue`.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from hangman_textual.words.word_list import ListError, WordList

_FORMAT_NAME = "hangman-list"
_VERSIONS = ("1", "2", "3")
_ADVICE = (
    "# Each line is a word, a clue and a note, with tabs between. ## starts a group. "
    "Start a word with \\ to keep a leading #."
)
# The lines at the top of a file that are ours, and are written afresh at each save.
_OUR_LINE = re.compile(r"(?i)# ?(title|language|format) *:|# Each line is a word")
# Someone who edits a file by hand may put a dash where a tab belongs.
_TAB_OR_DASH = re.compile(r"\t| [-–—](?: |$)")
_NEEDS_A_BACKSLASH = re.compile(r"\\|^#|(?<= )[-–—]")
# A group's name and a word in it. The word is empty for the line that starts the group.
_Place = tuple[str, str]


class Fields(NamedTuple):
    """The parts of one entry's line, as they are written. A missing part is empty."""

    word: str
    clue: str
    note: str
    group: str
    also: list[str]


# A line's number, its text and its fields. It has no fields if it may be a comment.
SavedLine = tuple[int, str, Fields | None]


def is_our_format(settings: Mapping[str, str]) -> bool:
    """Returns True if the settings at the top of a file, such as `# format:`, name this format."""
    return settings.get("format", "").startswith(_FORMAT_NAME)


def read_lines(
    lines: Iterable[tuple[int, str]], settings: Mapping[str, str]
) -> Iterator[SavedLine]:
    """Yields the number, the text and the fields of each entry's line in a file of our format.

    A line such as `#cat` may be a comment or a word, and is yielded with None for its fields.
    Raises ListError if the format's version is not known.
    """
    version = settings["format"].removeprefix(_FORMAT_NAME).strip()
    if version not in _VERSIONS:
        raise ListError("it was saved by a newer version of the game. Upgrade to read it.")
    group = ""
    for number, line in lines:
        if not line.startswith("#"):
            yield number, line, _fields_of(line, group, version)
        elif version != "1" and _starts_a_group(line):
            group = line[2:].strip()
        elif line.rstrip() != "#" and not line.startswith("# "):
            yield number, line, None


def lines_of(word_list: WordList) -> Iterator[str]:
    """Yields the lines of the list's file, without their line ends."""
    yield f"# title: {word_list.title}"
    yield f"# language: {word_list.language}"
    yield f"# format: {_FORMAT_NAME} {_VERSIONS[-1]}"
    yield _ADVICE
    group = None
    for entry in word_list.entries:
        if entry.group != group:
            group = entry.group
            yield f"## {group or ''}".rstrip()
        word = entry.word
        if not word.isalpha():
            word = _NEEDS_A_BACKSLASH.sub(r"\\\g<0>", word)
        yield "\t".join((word, entry.clue or "", entry.note or "", *entry.stated_also)).rstrip("\t")


def with_comments(lines: Iterable[str], old_lines: Iterable[str]) -> Iterator[str]:
    """Yields a list's new lines, with the user's comments from its old lines put back in.

    A comment stays above the word or group that it was above. If that has gone, the comment goes
    above the next one that is left, or else at the end.
    """
    old_lines = list(old_lines)
    if not any(map(_is_comment, _below_our_lines(old_lines))):
        yield from lines
        return
    new_lines = list(_with_places(lines))
    places_left = {place for place, _ in new_lines if place}
    above: dict[_Place | None, list[str]] = {}
    waiting: list[str] = []
    for place, line in _with_places(_below_our_lines(old_lines)):
        if _is_comment(line):
            waiting.append(line)
        elif waiting and place in places_left:
            above.setdefault(place, []).extend(waiting)
            waiting = []
    for place, line in new_lines:
        yield from above.pop(place, ())
        yield line
    yield from waiting


def _fields_of(line: str, group: str, version: str) -> Fields:
    """Splits an entry's line into its fields, as that version of the format defines them."""
    if version == "1" or "\t" not in line:
        cells = _TAB_OR_DASH.split(line.strip(), maxsplit=1)
    elif version == "2":
        cells = line.split("\t", 2)
    else:
        cells = line.split("\t")
    word, clue, note, *also = *cells, "", ""
    if "\\" in word:
        word = re.sub(r"\\(.)", r"\1", word)
    return Fields(word, clue, note, group, [answer for answer in also if answer.strip()])


def _starts_a_group(line: str) -> bool:
    """Returns True for `## Name`, or for a bare `##`, which ends the group before it."""
    return line.startswith("##") and not line[2:3].strip()


def _is_comment(line: str) -> bool:
    """Returns True if a line is a comment. Below our own top lines, only a user writes those."""
    return line.startswith("#") and not _starts_a_group(line)


def _below_our_lines(lines: Iterable[str]) -> Iterator[str]:
    """Yields a file's lines, without the settings and the advice that we write at its top."""
    is_top = True
    for line in lines:
        is_top = is_top and (line.startswith("#") or not line.strip())
        if not (is_top and _OUR_LINE.match(line)):
            yield line


def _with_places(lines: Iterable[str]) -> Iterator[tuple[_Place | None, str]]:
    """Pairs each line with its group and word, which identify it from one save to the next.

    A comment or a blank line is paired with None.
    """
    group = ""
    for line in lines:
        if _starts_a_group(line):
            group = line[2:].strip()
            yield (group, ""), line
        elif line.startswith("#") or not line.strip():
            yield None, line
        else:
            yield (group, _TAB_OR_DASH.split(line.strip(), maxsplit=1)[0]), line
