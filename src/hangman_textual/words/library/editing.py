"""Validates an entry that was typed, and merges two edits of one list."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from hangman_textual.words.entry import Entry
from hangman_textual.words.reader import list_of, why_unplayable
from hangman_textual.words.text.cleaning import quoted, tidy
from hangman_textual.words.word_list import ListError


def checked_entry(entry: Entry, others: Iterable[Entry], language: str) -> Entry:
    """Tidies a typed entry. Raises ListError if it cannot be played, or repeats one of `others`."""
    word = tidy(entry.word)
    if not word:
        raise ListError("Type a word.")
    if fault := why_unplayable(word):
        raise ListError(f"{quoted(word)} {fault}.")
    (entry,) = list_of([entry], "the entry", language).entries
    lowercase = entry.word.lower()
    same_word = [other for other in others if other.word.lower() == lowercase]
    # The reader decides what a repeat is, by merging it with the first.
    if len(list_of([*same_word, entry], "the entry", language).entries) <= len(same_word):
        where = "group" if entry.group else "list"
        raise ListError(f"{quoted(entry.word)} is already in the {where}.")
    return entry


def without_needs_capitals(entry: Entry) -> Entry:
    """Clears `needs_capitals`, which depends on the whole list, so entries can be compared."""
    return replace(entry, needs_capitals=False) if entry.needs_capitals else entry


def merge_edits(
    before: Sequence[Entry], mine: Sequence[Entry], theirs: Sequence[Entry]
) -> list[Entry]:
    """Merges two separate edits, `mine` and `theirs`, of a list whose entries were `before`.

    The result has whatever either edit added or changed, and lacks whatever either dropped. An
    entry that both changed is there in both forms.
    """
    old = set(map(without_needs_capitals, before))
    mine = list(map(without_needs_capitals, mine))
    theirs = list(map(without_needs_capitals, theirs))
    in_mine, in_theirs = set(mine), set(theirs)
    # Maps an entry that both edits kept to the new entries that `theirs` has just after it.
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
