"""A list as it was read, with its doubtful rows and what the user has decided about them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from hangman_textual.words.check.settlement import Mend, Settlement, SettlementFile, sample_of
from hangman_textual.words.entry import Entry
from hangman_textual.words.library.editing import checked_entry
from hangman_textual.words.reader import (
    Finding,
    Key,
    OtherReading,
    Reading,
    Report,
    examine,
    find_doubts,
    key_of,
    list_of,
)
from hangman_textual.words.request import ListRequest
from hangman_textual.words.text.cleaning import join_first_few, tidy
from hangman_textual.words.word_list import ListError, WordList

Role = Literal["word", "clue", "group"]
Verdict = Literal["open", "accepted", "mended", "dropped"]

_FIELDS = ("word", "clue", "note", "group", "stated_also")
_MOST_NOTICES = 20
_NOT_KEPT = "What you settled could not be saved, so this list will be checked again."
# What the user is told each kind of line is, where that is not the reader's name for it.
_KIND_NAMES = {"guessed header": "header", "merged": "joined line", "unplayable": "line"}


@dataclass(frozen=True)
class Check:
    """One file or text, as it will be played. Each change gives a new Check.

    A change that cannot be made raises ListError.
    """

    # A file's path, or what was pasted or piped in.
    content: Path | bytes | str
    # How it was read. A `group` is the user's choice of one sheet.
    request: ListRequest
    report: Report
    # The plausible ways to read it, the likeliest first. Empty if there is only one.
    readings: tuple[OtherReading, ...] = ()
    # The group that this one command asks for, which is never remembered.
    group_asked: str | None = None
    # The user's changes to each row that they edited or dropped.
    mends: Mapping[Key, Mend] = field(default_factory=dict)
    # The doubtful rows that the user saw and left unchanged.
    accepted: frozenset[Key] = frozenset()
    # False once the user has accepted this way of reading this content.
    is_new: bool = True
    # None where nothing can be remembered, as for pasted text.
    settlement_file: SettlementFile | None = None
    failed_to_remember: bool = False

    @classmethod
    def of(
        cls,
        content: Path | bytes | str,
        name: str,
        request: ListRequest,
        settlement_file: SettlementFile | None = None,
    ) -> "Check":
        """Reads a list and gives it this name. The user has not decided anything about it yet."""
        report = _examine(content, name, request)
        return cls(
            content,
            request._replace(group=None),
            report,
            fair_readings(report, request.group),
            group_asked=request.group,
            settlement_file=settlement_file,
        )

    @classmethod
    def of_kept(cls, report: Report, group: str | None = None) -> "Check":
        """Wraps the report on a pack or a list in the library, which cannot be read another way."""
        return cls(b"", ListRequest(), report, group_asked=group, is_new=False)

    # The list

    @cached_property
    def word_list(self) -> WordList:
        """The whole list, with the rows that were mended and without those that were dropped."""
        as_read = self.report.word_list
        if not self.mends:
            return as_read
        entries = [entry for _, entry in self.rows() if entry]
        if not entries:
            raise ListError("A list needs at least one word.")
        return list_of(entries, as_read.name, as_read.language)._replace(title=as_read.title)

    @property
    def group(self) -> str | None:
        """The group to play: the one asked for, or else the sheet that was chosen in the check."""
        return self.request.group if self.group_asked is None else self.group_asked

    def chosen_words(self) -> WordList:
        """Gives the list, or its chosen group. Raises ListError if it has no such group."""
        return self.word_list if self.group is None else self.word_list.only(self.group)

    def rows(self) -> Iterator[tuple[int | Finding, Entry | None]]:
        """Yields each row with its entry after the user's edits, or with None if it was dropped.

        A row is the index of an entry as it was read from the file. For a line that was left out
        and then corrected by the user, it is that line's Finding.
        """
        rescued: dict[int, list[Finding]] = defaultdict(list)
        if self.mends:
            for each in self.report.left_out:
                if self.mends.get(each.key):
                    rescued[each.entries_before].append(each.finding())
        entries = self.report.word_list.entries
        for index in range(len(entries) + 1):
            for finding in rescued.get(index, ()):
                entry = self.entry_of(finding)
                # A line that was left out has no group, so it takes that of the row above.
                group = entries[max(index - 1, 0)].group
                yield finding, entry and replace(entry, group=entry.group or group)
            if index < len(entries):
                yield index, self._mended(key_of(entries[index]), entries[index])

    def entry_of(self, finding: Finding) -> Entry | None:
        """Gives a finding's entry with the user's edits.

        A dropped entry is given as it was read.
        """
        if finding.entry is None:
            return None
        return self._mended(finding.key, finding.entry) or finding.entry

    def _mended(self, key: Key, entry: Entry) -> Entry | None:
        """Applies the user's edits to an entry. Gives None if they dropped it."""
        if key not in self.mends:
            return entry
        if (changes := self.mends[key]) is None:
            return None
        also = tuple(changes.get("stated_also", entry.stated_also))
        return replace(entry, **{**changes, "stated_also": also})

    # What there is to say about it

    @cached_property
    def doubts(self) -> list[Finding]:
        """The doubtful rows that the user has not yet decided about, the most serious first."""
        return [each for each in find_doubts(self.report) if self.verdict(each) == "open"]

    @property
    def other_readings(self) -> tuple[OtherReading, ...]:
        """The other plausible ways to read the file. Empty once the user has chosen one."""
        return self.readings[1:] if self.is_new else ()

    @property
    def is_needed(self) -> bool:
        """True if there is anything to show the user before the list is played."""
        return bool(self.other_readings or self.doubts)

    @property
    def reading(self) -> Reading:
        """How the columns and sheets were read. It is blank for a list in our own format."""
        return self.report.reading or Reading()

    @property
    def warnings(self) -> list[str]:
        """What is said about the file as a whole, which includes its likeliest other reading."""
        rivals = [other.warning for other in self.other_readings[:1]]
        return [*rivals, *self.report.warnings, *([_NOT_KEPT] if self.failed_to_remember else [])]

    def notices(self) -> list[str]:
        """Lists the warnings and the most serious doubts, for a user who is not shown the check."""
        notices = self.warnings + [doubt.message for doubt in self.doubts[:_MOST_NOTICES]]
        if (more := len(self.doubts) - _MOST_NOTICES) > 0:
            notices.append(f"and {more:,} more: `hangman words show FILE --json` lists them all.")
        return notices

    def verdict(self, finding: Finding) -> Verdict:
        """Says what the user has decided about a row. It is "open" if they have not decided."""
        if finding.key in self.mends:
            return "mended" if self.mends[finding.key] else "dropped"
        return "accepted" if finding.key in self.accepted else "open"

    def skipped(self) -> list[Finding]:
        """Lists every line that is not played, whether the program or the user left it out."""
        left_out = [each.finding() for each in self.report.left_out if not self.mends.get(each.key)]
        if None not in self.mends.values():
            return left_out
        dropped = (row for row, entry in self.rows() if entry is None and isinstance(row, int))
        return left_out + [self.report.finding(row, "was dropped in the check") for row in dropped]

    def left_out_summary(self) -> str:
        """Summarises what is not played, such as "1 title and 2 repeats", or gives ""."""
        counts = Counter(
            _KIND_NAMES.get(each.kind, each.kind)
            for each in self.report.left_out
            if not self.mends.get(each.key)
        )
        counts["column"] = len(self.reading.unused_columns)
        counts["dropped row"] = sum(mend is None for mend in self.mends.values())
        parts = [f"{n:,} {name}{'s' if n > 1 else ''}" for name, n in counts.items() if n]
        return join_first_few(parts) if parts else ""

    @property
    def filled_columns(self) -> list[int]:
        """The indices of the columns that have anything in them."""
        return [index for index, cells in enumerate(self.reading.examples) if cells]

    def column_name(self, index: int | None) -> str:
        """Gives a column's header, or else its number from 1. An index of None gives `none`."""
        if index is None:
            return "none"
        return tidy(self.reading.names[index]) or str(index + 1)

    @property
    def reading_in_use(self) -> int | None:
        """The index in `readings` of the current reading, or None if it is none of them."""
        positions = range(len(self.readings))
        asked_for = [
            position for position in positions if self._request_for(position) == self.request
        ]
        # Naming the columns one by one may come to the same thing.
        entries = self.report.word_list.entries
        alike = [
            position
            for position, reading in enumerate(self.readings)
            if all(key_of(a) == key_of(b) for a, b in zip(reading.rows, entries, strict=False))
        ]
        return next(iter(asked_for + alike), None)

    def _request_for(self, position: int) -> ListRequest:
        """Makes the request that reads the file as `readings[position]` does.

        It keeps the user's choice of groups, sheets and trimming, unless the readings differ in
        that.
        """
        reading = self.readings[position]
        corrections = reading.corrections
        for name in ("group_column", "sheets", "as_written"):
            values = {getattr(each.corrections, name) for each in self.readings}
            if len(values) == 1:
                corrections = corrections._replace(
                    **{name: getattr(self.request.corrections, name)}
                )
        return self.request._replace(corrections=corrections, group=reading.group)

    # Changing how it is read

    def read_again(self, request: ListRequest) -> "Check":
        """Reads the same content another way.

        Rows that come out as before keep the user's edits.
        """
        report = _examine(self.content, self.report.word_list.name, request)
        readings = self.readings or fair_readings(report)
        return replace(self, request=request, report=report, readings=readings)

    def with_reading(self, position: int) -> "Check":
        """Reads the content again in the way that `readings[position]` describes."""
        return self.read_again(self._request_for(position))

    def with_option(self, name: str, value: Any) -> "Check":
        """Reads the content again with a new `language`, `encoding` or field of Corrections."""
        if name == "encoding":
            return self.read_again(self.request._replace(encoding=value))
        if name == "language":
            return self._with_words_from(self.reading.use.word, language=value)
        corrections = self.request.corrections.changed(name, value)
        return self.read_again(self.request._replace(corrections=corrections, group=None))

    def swapped(self) -> "Check":
        """Reads the content again with the clues as the words, and the words as their clues."""
        corrections, use = self.request.corrections, self.reading.use
        if corrections.word_column and use.clue is not None:
            return self.with_column("word", use.clue)
        if self.request.language and use.clue is not None:
            return self._with_words_from(use.clue, language=None)
        return self._with_swap_toggled()

    def _with_swap_toggled(self) -> "Check":
        """Reads the content again with the --swap option turned on if it was off, or else off."""
        corrections = self.request.corrections
        corrections = corrections.changed("swap", not corrections.swap)
        return self.read_again(self.request._replace(corrections=corrections))

    def _with_words_from(self, index: int, language: str | None) -> "Check":
        """Reads the content again in this language, keeping column `index` as the words.

        A language can make the reader choose the other column, so this swaps them back if it does.
        """
        check = self.read_again(self.request._replace(language=language))
        return check._with_swap_toggled() if check.reading.use.clue == index else check

    def with_column(self, role: Role, index: int | None) -> "Check":
        """Reads the content again, taking the words, the clues or the groups from column `index`.

        An index of None means no clues or no groups. If the clues' column is chosen for the words,
        the two change places.
        """
        use = self.reading.use
        word, clue = use.word, use.clue
        corrections = self.request.corrections._replace(swap=False, all_words=False)
        if role == "group":
            return self.with_option("group_column", _as_option(index))
        if role == "clue":
            clue = index
        elif index is not None:
            if index == clue:
                clue = word
            word = index
        if use.group is not None and use.group in (word, clue):
            corrections = corrections._replace(group_column="none")
        corrections = corrections._replace(
            word_column=_as_option(word), clue_column=_as_option(clue)
        )
        # The language that was named is that of the old words.
        language = self.request.language if word == use.word else None
        return self.read_again(self.request._replace(corrections=corrections, language=language))

    def with_next_column(self, role: Role) -> "Check":
        """Moves the words, the clues or the groups to the next column that can hold them.

        After the last column comes no column at all, or for the words, the first.
        """
        use = self.reading.use
        taken = {"word": (), "clue": (use.word,), "group": (use.word, use.clue)}[role]
        columns: list[int | None] = [index for index in self.filled_columns if index not in taken]
        if role != "word":
            columns.append(None)
        current = getattr(use, role)
        position = columns.index(current) if current in columns else -1
        for index in columns[position + 1 :] + columns[: max(position, 0)]:
            try:
                return self.with_column(role, index)
            except ListError:
                continue
        raise ListError(f"No other column can give the {role}s.")

    def with_sheet_toggled(self, name: str) -> "Check":
        """Reads the content again, leaving this sheet out if it was used, or else using it."""
        used = []
        for sheet in self.reading.sheets:
            is_used = not sheet.is_used if sheet.name == name else sheet.is_used
            if is_used:
                used.append(sheet.name)
        if not used:
            raise ListError("At least one sheet must be used.")
        check = self.with_option("sheets", tuple(used))
        # The user has now chosen the sheets, so those that are left out are no longer doubts.
        sheets = {each.key for each in check.report.left_out if each.kind == "sheet"}
        return replace(check, accepted=check.accepted | sheets)

    # Settling the rows

    def validated_entry(self, finding: Finding, entry: Entry) -> Entry:
        """Tidies an entry that the user typed to replace a finding's row.

        Raises ListError if it cannot be played, or repeats another row.
        """
        as_read = self.report.word_list.entries
        others = (
            other
            for row, other in self.rows()
            if other and finding.key != (key_of(as_read[row]) if isinstance(row, int) else row.key)
        )
        return checked_entry(entry, others, self.report.word_list.language)

    def with_mend(self, finding: Finding, entry: Entry) -> "Check":
        """Gives a Check in which the finding's row is replaced by the user's corrected entry.

        The entry must come from `validated_entry`. Only the fields that differ are recorded, or all
        of them if the row is a line that was left out of the list.
        """
        was_left_out = not finding.is_played
        before = None if was_left_out else finding.entry
        changes = {
            name: getattr(entry, name)
            for name in _FIELDS
            if before is None or getattr(entry, name) != getattr(before, name)
        }
        if not changes:
            return self.with_accepted(finding)
        return replace(self, mends={**self.mends, finding.key: changes})

    def with_dropped(self, finding: Finding) -> "Check":
        """Drops a finding's row from the list. Raises ListError if it is the last one."""
        if not finding.is_played:
            return self.with_accepted(finding)
        check = replace(self, mends={**self.mends, finding.key: None})
        if not any(entry for _, entry in check.rows()):
            raise ListError("A list needs at least one word.")
        return check

    def with_accepted(self, finding: Finding) -> "Check":
        """Gives a Check in which the finding's row is accepted as it was read from the file.

        `mends` holds the user's edits and drops, so any that it has for this row is removed.
        """
        other_mends = {key: mend for key, mend in self.mends.items() if key != finding.key}
        return replace(self, mends=other_mends, accepted=self.accepted | {finding.key})

    def settled(self) -> "Check":
        """Accepts the list with all its remaining doubts, and saves the user's decisions."""
        accepted = self.accepted.union(doubt.key for doubt in self.doubts)
        check = replace(self, accepted=accepted, is_new=False)
        check.chosen_words()  # raises ListError if the chosen group has no words left
        if self.settlement_file and not self.settlement_file.save(check.settlement()):
            return replace(check, failed_to_remember=True)
        return check

    def settlement(self) -> Settlement:
        """Gathers the user's decisions into the record that is saved."""
        sample = sample_of(self.report.word_list.entries)
        return Settlement(self.request, sample, self.mends, self.accepted)


def fair_readings(report: Report, group: str | None = None) -> tuple[OtherReading, ...]:
    """Gives the reading that was used, followed by the other plausible ones. Empty if none is.

    If the user named a `group`, the readings that would choose a sheet are left out.
    """
    others = [each for each in report.other_readings if not (group and each.group)]
    return (others[0].used, *others) if others and others[0].used else ()


def _examine(content: Path | bytes | str, name: str, request: ListRequest) -> Report:
    """Reads the content as the request says."""
    return examine(
        content,
        name,
        language=request.language,
        encoding=request.encoding,
        corrections=request.corrections,
    )


def _as_option(index: int | None) -> str:
    """Writes a column's index as an option's value: its number from 1, or `none`."""
    return "none" if index is None else str(index + 1)
