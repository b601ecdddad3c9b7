"""Collects what is read from a file: the entries that can be won, each once, and the messages."""

import re
from array import array
from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from hangman_textual.core.alphabet import ENGLISH, SCRIPTS, script_of
from hangman_textual.core.validation import MAX_LENGTH, straighten_apostrophes
from hangman_textual.words.cleaning import has_letter, quoted, shorten, tidy
from hangman_textual.words.model import MAX_CLUE, MAX_TITLE, Entry, Heading, Skipped
from hangman_textual.words.reader import limits

# Nobody reads more notes about headings than this.
_MOST_NOTES = 10_000
_has_odd_apostrophe = re.compile("[‘’‛ʼ´`]").search


class Draft:
    """`count` is how many entries were offered, and `lines` has the line of each that was kept."""

    def __init__(self) -> None:
        self.title = self.language = ""
        # Which sheet is being read, for the end of a message.
        self.place = ""
        self.count = self.trimmed = self._characters = 0
        self.has_groups = True
        self.entries: list[Entry] = []
        self.lines = array("q")
        # The index of the entry that the last word went into; None if it was skipped.
        self.last: int | None = None
        self.skipped: list[Skipped] = []
        self.warnings: list[str] = []
        self.unplayed: dict[Skipped, Entry] = {}
        # The index of each entry, by its word in small letters and its group, if it has one.
        self.indices: dict[str | tuple[str, str], int] = {}
        self._group_names: dict[str, str] = {"": ""}
        self._said: set[str | Heading] = set()

    def add(
        self,
        line: int,
        word: str,
        clue: str = "",
        note: str = "",
        group: str = "",
        also: Sequence[str] = (),
    ) -> None:
        """A word that its group has already is merged with the first."""
        self.count += 1
        self.last = None
        if clue or note or group or also:
            clue, note = self._clue(line, clue), note and shorten(note, MAX_CLUE)
            group, also = self._group_name(group), [*map(tidy, also)]
        if not (word.isascii() and word.isalpha() and len(word) <= MAX_LENGTH):
            word = tidy(word)
            if _has_odd_apostrophe(word):
                word, note = straighten_apostrophes(word), straighten_apostrophes(note)
            if reason := fault_of(word):
                self.skip(
                    line,
                    word or clue,
                    reason,
                    Entry(word, clue or None, note or None, group or None),
                )
                return
        self._characters += len(word) + len(clue) + len(note)
        limits.CHARACTERS.check(self._characters)
        limits.ENTRIES.check(self.count)
        end = len(self.entries)
        self.last = self.indices.setdefault(_key(word, group), end)
        if self.last == end:
            entry = Entry(word, clue or None, note or None, group or None)
            self.entries.append(entry.with_also(also) if also else entry)
            self.lines.append(line)
            return
        reason = f"repeats line {self.lines[self.last]}"
        if self.amend(line, clue, note, "; "):
            self.note(line, word, f"{reason}, and was merged with it")
        else:
            self.skip(line, word, reason)

    def take_all(self, lines: dict[str, int]) -> None:
        """Empties a batch of new words of a to z, each with its line. `add` takes far longer."""
        self.count, self.last = self.count + len(lines), None
        limits.ENTRIES.check(self.count)
        self.indices.update(zip(lines, count(len(self.entries)), strict=False))
        self.entries += map(Entry, lines)
        self.lines.extend(lines.values())
        lines.clear()

    def amend(self, line: int, clue: str, note: str, between: str) -> bool:
        """Adds to the last entry's clue and note. False if it had them, or was skipped."""
        if self.last is None:
            return False
        old = self.entries[self.last]
        clue = self._clue(line, _both(old.clue, clue, between))
        note = shorten(_both(old.note, note, between), MAX_CLUE)
        self.entries[self.last] = replace(old, clue=clue or None, note=note or None)
        return (clue, note) != (old.clue or "", old.note or "")

    def regroup(self, start: int, group: str, old: str) -> None:
        """Moves the entries from this index on from one group to another."""
        group, old = self._group_name(group), self._group_name(old)
        for index, entry in enumerate(self.entries[start:], start):
            if (entry.group or "") == old:
                self.entries[index] = replace(entry, group=group or None)
                self.indices[_key(entry.word, group)] = self.indices.pop(_key(entry.word, old))

    def skip(self, line: int, text: str, reason: str, held: Entry | None = None) -> None:
        """Reports something that might have been a word. `held` is its entry, if it made one."""
        limits.ENTRIES.check(len(self.skipped))
        self._report(Skipped(line, f"{quoted(text)} {reason}"), held or Entry(text, None))

    def note(self, line: int, text: str, reason: str) -> None:
        """Reports a title, a heading or a header: once, if every sheet has it."""
        heading = Heading(line, f"{quoted(text)} {reason}")
        if heading not in self._said and len(self._said) < _MOST_NOTES:
            self._said.add(heading)
            self._report(heading, Entry(text, None))

    def warn(self, text: str) -> None:
        """Of the warnings that end alike, only the first is kept."""
        ending = text.rstrip("0123456789.")[-30:]
        if ending not in self._said:
            self._said.add(ending)
            self.warnings.append(text)

    def _report(self, skipped: Skipped, held: Entry) -> None:
        self.skipped.append(skipped._replace(reason=skipped.reason + self.place))
        if len(self.unplayed) < _MOST_NOTES:
            self.unplayed[self.skipped[-1]] = replace(held, word=shorten(held.word, MAX_CLUE))

    def _clue(self, line: int, text: str) -> str:
        clue = tidy(text)
        if len(clue) <= MAX_CLUE:
            return clue
        self.warn(f"Long clues were cut to {MAX_CLUE} characters, from line {line}.")
        return shorten(clue, MAX_CLUE)

    def _group_name(self, written: str) -> str:
        """One spelling for all that differ only in case."""
        if written not in self._group_names:
            name = shorten(written, MAX_TITLE) if self.has_groups else ""
            self._group_names[written] = self._group_names.setdefault(name.casefold(), name)
        return self._group_names[written]


def fault_of(word: str) -> str | None:
    """Why the word cannot be played, if it cannot."""
    if len(word) > MAX_LENGTH:
        return f"is over {MAX_LENGTH} characters long"
    if word.isascii() and has_letter(word):
        return None
    if "\ufffd" in word:
        return "has a letter that was lost when the file was saved"
    scripts = set(filter(None, map(script_of, word)))
    if foreign := scripts.difference(SCRIPTS):
        return f"is in {min(foreign)} script, and only Latin, Cyrillic and Greek can be played"
    if not scripts:
        return "has no letter to guess" if word else "has no word to go with it"
    return None


def _key(word: str, group: str) -> str | tuple[str, str]:
    lower = word if word.islower() else ENGLISH.lower(word)
    return (group, lower) if group else lower


def _both(first: str | None, second: str, between: str) -> str:
    if not first or not second:
        return first or second
    start = first.rstrip(between)
    is_known = f"; {second.rstrip(';')};".casefold() in f"; {start};".casefold()
    return first if is_known else start + between + second
