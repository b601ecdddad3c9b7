"""Checks an entry that was typed, and joins the changes that two people made to one list."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from hangman_textual.words.entry import Entry
from hangman_textual.words.reader import list_of, why_unplayable
from hangman_textual.words.text.cleaning import quoted, tidy
from hangman_textual.words.word_list import ListError


def checked_entry(entry: Entry, others: Iterable[Entry], language: str) -> Entry:
    """A typed entry as a list would keep it. Raises ListError if it cannot join the others."""
    word = tidy(entry.word)
    if not word:
        raise ListError("Type a word.")
    if fault := why_unplayable(word):
        raise ListError(f"{quoted(word)} {fault}.")
    (entry,) = list_of([entry], "the entry", language).entries
    lowercase = entry.word.lower()
    namesakes = [other for other in others if other.word.lower() == lowercase]
    # The reader decides what a repeat is, by merging it with the first.
    if len(list_of([*namesakes, entry], "the entry", language).entries) <= len(namesakes):
        where = "group" if entry.group else "list"
        raise ListError(f"{quoted(entry.word)} is already in the {where}.")
    return entry


def as_written(entry: Entry) -> Entry:
    """The entry without what the rest of its list decides about it."""
    return replace(entry, needs_capitals=False) if entry.needs_capitals else entry


def joined(before: Sequence[Entry], mine: Sequence[Entry], theirs: Sequence[Entry]) -> list[Entry]:
    """The entries of a list that was `before`, with the changes that made `mine` and `theirs`.

    What either has added or changed is there, and what either has dropped is not. An entry that
    both have changed is there in both forms.
    """
    old = set(map(as_written, before))
    mine = list(map(as_written, mine))
    theirs = list(map(as_written, theirs))
    in_mine, in_theirs = set(mine), set(theirs)
    # Their new entries, by the last entry before them that both still have.
    new_after: dict[Entry | None, list[Entry]] = {}
    previous = None
    for entry in theirs:
        if entry in in_mine:
            previous = entry
        elif entry not in old:
            new_after.setdefault(previous, []).append(entry)
    entries = new_after.get(None, [])
    for entry in mine:
        if entry in in_theirs or entry not in old:
            entries.append(entry)
        entries += new_after.get(entry, [])
    return entries
