"""Practice follows its lists: a word stays for as long as a list that it came from has it."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from hangman_textual.learning.schedule import Key, Schedule, Word
from hangman_textual.play.sources.lists import Lists, sense_of
from hangman_textual.storage.records import Result
from hangman_textual.words.model import Entry

# The entries of a list, by their spelling in lowercase.
Index = dict[str, list[Entry]]


class Place(NamedTuple):
    """The latest round of a word from some list, and its entry there, if the list is at hand."""

    result: Result
    entry: Entry | None = None
    entries: tuple[Entry, ...] = ()


def index_of(entries: Iterable[Entry]) -> Index:
    index: Index = defaultdict(list)
    for entry in entries:
        index[entry.word.lower()].append(entry)
    return dict(index)


class Following:
    """Reads each list once, when it is first needed."""

    def __init__(self, lists: Lists, schedule: Schedule) -> None:
        self._lists, self._schedule = lists, schedule
        self._read: dict[str, tuple[tuple[Entry, ...], Index] | None] = {}
        self._is_pack: dict[str, bool] = {}

    def words(self) -> list[Word]:
        """Those that are still in practice. Nothing is ever removed from a pack."""
        words = self._schedule.words.values()
        return [
            word for word in words if any(map(self._from_pack, word.sources)) or self.place(word)
        ]

    def place(self, word: Word) -> Place | None:
        """None if the word was removed from every list that it came from."""
        for result in sorted(word.sources.values(), key=lambda each: each is not word.latest):
            if (found := self._list_of(result)) is None:
                return Place(result)
            entries, index = found
            namesakes = index.get(word.key.spelling, [])
            for entry in namesakes:
                if self.sense(entry, namesakes, word.key.language) == word.key.sense:
                    return Place(result, entry, entries)
            if self._from_pack(result.source):
                return Place(result)
        return None

    def sense(self, entry: Entry, namesakes: list[Entry], language: str) -> str:
        words, spelling = self._schedule.words, entry.word.lower()
        groups = (each.group for each in namesakes if each.group)
        known = [group for group in groups if Key(spelling, language, group) in words]
        return sense_of(entry, namesakes, known)

    def _from_pack(self, source: str) -> bool:
        if source not in self._is_pack:
            self._is_pack[source] = self._lists.library.pack_for(source) is not None
        return self._is_pack[source]

    def _list_of(self, result: Result) -> tuple[tuple[Entry, ...], Index] | None:
        name = f"{result.source} {result.reading}"
        if name not in self._read:
            entries = self._lists.entries_now(result.source, result.reading)
            self._read[name] = None if entries is None else (entries, index_of(entries))
        return self._read[name]
