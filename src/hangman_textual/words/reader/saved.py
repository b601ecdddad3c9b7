"""The format of the packs and the player's lists. Nothing in it is guessed.

Version 2 has `word<TAB>clue<TAB>note` on each line, and `## Name` before each group. In version 3,
other right answers may follow the note, each after a tab. Version 1 has `word - clue`. In a word, a
backslash makes the next character literal.
"""

import re
from collections.abc import Iterable, Iterator, Mapping

from hangman_textual.words.model import ColumnUse, ListError, WordList
from hangman_textual.words.reader.document import LineSource, NumberedLine, NumberedRow, Table
from hangman_textual.words.reader.draft import Draft

FORMAT_NAME = "hangman-list"
_ADVICE = (
    "# Each line is a word, a clue and a note, with tabs between. ## starts a group. "
    "Start a word with \\ to keep a leading #."
)
# Version 1 never wrote a tab or a long dash, but someone who edits the file may well use one.
_DASH = re.compile(r"\t| [-–—](?: |$)")


def saved_lines(word_list: WordList) -> Iterator[str]:
    # Older releases can open a list that has no need of version 3.
    has_also = any(entry.stated_also for entry in word_list.entries)
    yield f"# title: {word_list.title}"
    yield f"# language: {word_list.language}"
    yield f"# format: {FORMAT_NAME} {3 if has_also else 2}"
    yield _ADVICE
    group = None
    for entry in word_list.entries:
        if entry.group != group:
            group = entry.group
            yield f"## {group or ''}".rstrip()
        word = entry.word
        if not word.isalpha():
            word = re.sub(r"\\|^#|(?<= )[-–—]", r"\\\g<0>", word)
        yield "\t".join((word, entry.clue or "", entry.note or "", *entry.stated_also)).rstrip("\t")


def is_saved(settings: Mapping[str, str]) -> bool:
    return settings.get("format", "").startswith(FORMAT_NAME)


def read_saved(lines: Iterable[NumberedLine], settings: Mapping[str, str], draft: Draft) -> None:
    for number, (word, clue, note, group, *also) in _rows(lines, settings, draft):
        draft.add(number, word, clue, note, group, also)


def saved_table(lines: LineSource, settings: Mapping[str, str]) -> Table:
    """For someone who wants the list read another way, such as with its sides swapped."""
    names = ("Word", "Clue", "Note", "Group")
    table = Table(lambda: ((n, row[:4]) for n, row in _rows(lines(), settings, Draft())))
    return table._replace(
        column_names=names, stated_use=ColumnUse(0, 1, notes=(2,)), group_column=3
    )


def _rows(
    lines: Iterable[NumberedLine], settings: Mapping[str, str], draft: Draft
) -> Iterator[NumberedRow]:
    version = settings["format"].removeprefix(FORMAT_NAME).strip()
    if version not in ("1", "2", "3"):
        raise ListError("it was saved by a newer version of the game. Upgrade to read it.")
    group = ""
    for number, line in lines:
        if not line.startswith("#"):
            if version == "1" or "\t" not in line:
                cells = _DASH.split(line.strip(), maxsplit=1)
            else:
                cells = line.split("\t", 2 if version == "2" else -1)
            word, clue, note, *also = *cells, "", ""
            if "\\" in word:
                word = re.sub(r"\\(.)", r"\1", word)
            yield number, (word, clue, note, group, *filter(str.strip, also))
        elif version != "1" and line.split(maxsplit=1)[0] == "##":
            group = line[2:].strip()
        elif not line.startswith("# "):
            draft.skip(number, line, "starts with #, so it was read as a comment")
