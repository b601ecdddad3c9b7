"""Collects what is read from a file: the entries that can be won, and all that is left out."""

import sys
from array import array
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count

from hangman_textual.core.alphabet import ENGLISH, SCRIPTS, script_of
from hangman_textual.core.validation import MAX_LENGTH, straighten_apostrophes
from hangman_textual.words.entry import Entry
from hangman_textual.words.reader import limits
from hangman_textual.words.reader.findings import (
    LeftOut,
    LeftOutKind,
    Origins,
    WrittenLines,
)
from hangman_textual.words.text.cleaning import has_letter, shorten, tidy
from hangman_textual.words.word_list import MAX_CLUE, MAX_TITLE

# No more titles, headings and comments than this are reported, and no more rejected entries kept.
_MAX_REPORTED = 10_000
# What repeats are found by: a word, or a group and a word.
_Key = str | tuple[str, str]


class ListBuilder:
    """Collects a list's entries as they are read. `finishing.build_report` completes the list."""

    def __init__(self) -> None:
        # The title and the language that the file states, or "".
        self.title = ""
        self.language = ""
        # Tidy, playable and without repeats.
        self.entries: list[Entry] = []
        self.origins = Origins()
        # The indices of the entries whose word is only a part of what was written.
        self.trimmed_entries: set[int] = set()
        # Why the reader is unsure of an entry, such as "may be several words", by its index.
        self.unsure: dict[int, str] = {}
        self.left_out: list[LeftOut] = []
        self.warnings: list[str] = []
        # How many words have been passed to `add`, whether or not they were kept.
        self.words_offered = 0
        # The text or the sheet that is being read.
        self.written_lines = WrittenLines()
        # False if the user wants no groups.
        self.has_groups = True
        # The index of the entry that the last word went into, or None if it was left out.
        self._last_index: int | None = None
        self._index_by_key: dict[_Key, int] = {}
        self._characters = 0
        self._group_names = {"": ""}
        self._warned_topics: set[str] = set()
        self._noted: set[tuple[int, str, str]] = set()

    def add(
        self,
        line: int,
        word: str,
        clue: str = "",
        note: str = "",
        group: str = "",
        also: Sequence[str] = (),
    ) -> None:
        """Tidies an entry and keeps it. An unplayable word is left out, and a repeat is merged."""
        self.words_offered += 1
        self._last_index = None
        if clue or note or group:
            clue = self._tidy_clue(line, clue)
            note = note and shorten(note, MAX_CLUE)
            if len(note) <= len("(adj.)"):
                # A million entries may have such a note, and then share one copy of it.
                note = sys.intern(note)
            group = self._group_name(group)
        is_plain = word.isascii() and word.isalpha() and len(word) <= MAX_LENGTH
        if not is_plain:
            # A secret may have no invisible character, not even the joiner of an emoji.
            word = tidy(word.replace("\N{ZERO WIDTH JOINER}", ""))
            if straighten_apostrophes(word) != word:
                word = straighten_apostrophes(word)
                note = straighten_apostrophes(note)
            if reason := why_unplayable(word):
                rejected = Entry(shorten(word, MAX_CLUE), clue or None, note or None, group or None)
                self.skip(line, word or clue, reason, rejected=rejected)
                return
        self._characters += len(word) + len(clue) + len(note)
        limits.CHARACTERS.check(self._characters)
        limits.ENTRIES.check(self.words_offered)
        self._last_index = self._index_for(word, clue, group)
        if self._last_index < len(self.entries):
            self._merge_repeat(line, word, clue, note, self.origins.lines[self._last_index])
            return
        entry = Entry(word, clue or None, note or None, group or None)
        self.entries.append(entry.with_also(map(tidy, also)) if also else entry)
        self.origins.lines.append(line)
        self.origins.written_lines.append(self.written_lines)

    def _index_for(self, word: str, clue: str, group: str) -> int:
        """Gives the index of the entry that a word repeats. A new word reserves the next index.

        Words that differ only in case, such as `Morgen` and `morgen`, are separate entries only if
        their clues differ too.
        """
        next_index = len(self.entries)
        index = self._index_by_key.setdefault(_key(word, group), next_index)
        if index == next_index:
            return index
        first = self.entries[index]
        if first.word != word and first.clue and clue and not _has_meaning(first.clue, clue):
            return self._index_by_key.setdefault(_key_with_capitals(word, group), next_index)
        return index

    def _merge_repeat(self, line: int, word: str, clue: str, note: str, first_line: int) -> None:
        """Adds a repeated word's clue and note to its first entry, and reports the repeat."""
        reason = f"repeats line {first_line}"
        if self.extend_last(line, clue, note, between="; "):
            self.skip_once("repeat", line, word, f"{reason}, and was merged with it")
        else:
            self.skip(line, word, reason, kind="repeat")

    def has_word(self, word: str) -> bool:
        """Returns True if this lowercase word is already an entry with no group."""
        return word in self._index_by_key

    def add_bare_words(self, lines_by_word: Mapping[str, int]) -> None:
        """Adds many new words of the letters a to z, far faster than `add` would."""
        self.words_offered += len(lines_by_word)
        limits.ENTRIES.check(self.words_offered)
        self._last_index = None
        self._index_by_key.update(zip(lines_by_word, count(len(self.entries)), strict=False))
        self.entries += map(Entry, lines_by_word)
        self.origins.lines.extend(lines_by_word.values())
        self.origins.written_lines += [self.written_lines] * len(lines_by_word)

    def extend_last(self, line: int, clue: str, note: str, *, between: str) -> bool:
        """Appends text to the last entry's clue and note, with `between` as the separator.

        Returns True if the entry changed.
        """
        if self._last_index is None:
            return False
        old = self.entries[self._last_index]
        clue = self._tidy_clue(line, _extended(old.clue, clue, between))
        note = shorten(_extended(old.note, note, between), MAX_CLUE)
        new = replace(old, clue=clue or None, note=note or None)
        self.entries[self._last_index] = new
        return new != old

    def mark_last_trimmed(self) -> None:
        """Records that the last word is only a part of what was written."""
        if self._last_index is not None:
            self.trimmed_entries.add(self._last_index)

    def mark_last_unsure(self, reason: str) -> None:
        """Records why the last entry may be wrong, such as "may be several words"."""
        if self._last_index is not None:
            self.unsure.setdefault(self._last_index, reason)

    def regroup(self, start: int, old_group: str, new_group: str) -> None:
        """Moves the entries of one group to another, from the index `start` on."""
        new_group = self._group_name(new_group)
        old_group = self._group_name(old_group)
        for index, entry in enumerate(self.entries[start:], start):
            if (entry.group or "") != old_group:
                continue
            self.entries[index] = replace(entry, group=new_group or None)
            for key_of in (_key, _key_with_capitals):
                if self._index_by_key.get(key_of(entry.word, old_group)) == index:
                    del self._index_by_key[key_of(entry.word, old_group)]
                    self._index_by_key[key_of(entry.word, new_group)] = index

    def stop_adding(self) -> None:
        """Frees the index that finds repeats, which in a large list takes over 100 MB."""
        self._index_by_key = {}

    def drop(self, reasons: Mapping[int, str]) -> None:
        """Leaves out the entries at these indices, each for its reason, after `stop_adding`."""
        dropped = sorted(reasons)
        for index in dropped:
            self.left_out.append(
                LeftOut(
                    kind="unplayable",
                    line=self.origins.lines[index],
                    text=self.entries[index].word,
                    reason=reasons[index],
                    entries_before=index,
                    written_lines=self.origins.written_lines[index],
                )
            )
        self.left_out = [
            each._replace(
                entries_before=each.entries_before - bisect_left(dropped, each.entries_before)
            )
            for each in self.left_out
        ]
        kept = [index for index in range(len(self.entries)) if index not in reasons]
        self.entries = [self.entries[index] for index in kept]
        self.origins.lines = array("q", (self.origins.lines[index] for index in kept))
        self.origins.written_lines = [self.origins.written_lines[index] for index in kept]
        self.trimmed_entries = {new for new, old in enumerate(kept) if old in self.trimmed_entries}
        self.unsure = {new: self.unsure[old] for new, old in enumerate(kept) if old in self.unsure}

    def skip(
        self,
        line: int,
        text: str,
        reason: str,
        *,
        kind: LeftOutKind = "unplayable",
        rejected: Entry | None = None,
        entries_before: int | None = None,
    ) -> None:
        """Records text that will not be played, so that the user can be told.

        `rejected` is the entry that was made of it, if one was. `entries_before` is its position in
        the list, which by default is after all the entries so far.
        """
        limits.ENTRIES.check(len(self.left_out))
        self.left_out.append(
            LeftOut(
                kind=kind,
                line=line,
                text=shorten(text, MAX_CLUE),
                reason=reason,
                entries_before=len(self.entries) if entries_before is None else entries_before,
                written_lines=self.written_lines,
                rejected=rejected if len(self.left_out) < _MAX_REPORTED else None,
            )
        )

    def skip_once(
        self,
        kind: LeftOutKind,
        line: int,
        text: str,
        reason: str,
        *,
        entries_before: int | None = None,
    ) -> None:
        """Records a title, a header or the like as `skip` does, but not again for each sheet."""
        key = (line, shorten(text, MAX_CLUE), reason)
        if key not in self._noted and len(self._noted) < _MAX_REPORTED:
            self._noted.add(key)
            self.skip(line, text, reason, kind=kind, entries_before=entries_before)

    def warn(self, text: str, *, topic: str = "") -> None:
        """Adds a warning, unless there is already the same one, or one on the same topic."""
        topic = topic or text
        if topic not in self._warned_topics:
            self._warned_topics.add(topic)
            self.warnings.append(text)

    def _tidy_clue(self, line: int, text: str) -> str:
        """Tidies a clue. One that is too long is cut short, and the user is warned."""
        clue = tidy(text)
        if len(clue) <= MAX_CLUE:
            return clue
        self.warn(f"Long clues were cut to {MAX_CLUE} characters, from line {line}.", topic="long")
        return shorten(clue, MAX_CLUE)

    def _group_name(self, written: str) -> str:
        """Tidies a group's name.

        Names that differ only in case all get the first one's spelling.
        """
        if written not in self._group_names:
            name = shorten(written, MAX_TITLE) if self.has_groups else ""
            self._group_names[written] = self._group_names.setdefault(name.casefold(), name)
        return self._group_names[written]


def why_unplayable(word: str) -> str | None:
    """Says why a word cannot be played, such as "has no letter to guess". None if it can be."""
    if len(word) > MAX_LENGTH:
        return f"is over {MAX_LENGTH} characters long"
    if word.isascii() and has_letter(word):
        return None
    if "\ufffd" in word:
        return "has a letter that was lost when the file was saved"
    scripts = {script for character in word if (script := script_of(character))}
    if unplayable := scripts.difference(SCRIPTS):
        return f"is in {min(unplayable)} script, and only Latin, Cyrillic and Greek can be played"
    if not scripts:
        return "has no letter to guess" if word else "has no word to go with it"
    return None


def _key(word: str, group: str) -> _Key:
    """Gives the key that a word shares with its repeats: its lowercase form, and any group."""
    lower = word if word.islower() else ENGLISH.lower(word)
    return (group, lower) if group else lower


def _key_with_capitals(word: str, group: str) -> _Key:
    """Gives a key that keeps the word's case, for `morgen` where `Morgen` is another entry.

    The line break, which no word can have, makes it differ from every result of `_key`.
    """
    return (group, f"\n{word}")


def _has_meaning(clue: str, meaning: str) -> bool:
    """Returns True if `meaning` is one of the clue's parts between semicolons, ignoring case."""
    return f"; {meaning.rstrip(';')};".casefold() in f"; {clue};".casefold()


def _extended(old: str | None, more: str, between: str) -> str:
    """Appends `between` and `more` to a clue or a note, unless it already has that text."""
    if not old or not more:
        return old or more
    start = old.rstrip(between)
    return old if _has_meaning(start, more) else start + between + more
