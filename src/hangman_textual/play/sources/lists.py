"""The lists within a session's reach, and which words are in play.

A source names a list in a saved round: a pack's name, MIXED, or the absolute path of a file.
"""

import os
from collections.abc import Container, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from hangman_textual.core import ENGLISH, Alphabet, HangmanError
from hangman_textual.core.languages import LANGUAGES
from hangman_textual.storage.records import Listing, Round, State
from hangman_textual.words import builtin
from hangman_textual.words.library import Library
from hangman_textual.words.model import Entry, ListError, WordList
from hangman_textual.words.question import Ask, ListSource
from hangman_textual.words.request import MIXED, ListRequest

_MIXED_TITLE = "Mixed English"
# A clue that this many words share is a category, such as "animal", and they are no synonyms.
_CATEGORY = 30
# Finding a shorter word letter by letter is pure luck.
_SHORTEST_GUESSABLE = 3


class Lists:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.request = ListRequest()
        # The words in play, or None for all the English packs.
        self.chosen: WordList | None = None
        self._loaded: dict[str, WordList] = {}

    @property
    def source(self) -> str:
        return self.request.source

    @property
    def group(self) -> str | None:
        return self.request.group

    @property
    def title(self) -> str:
        title = self.chosen.title if self.chosen else _MIXED_TITLE
        return f"{title} · {self.group}" if self.group else title

    @property
    def alphabet(self) -> Alphabet:
        return next(iter(self.chosen.alphabets.values())) if self.chosen else ENGLISH

    # Each of these raises HangmanError, and changes nothing, if there are no such words.

    def choose_pack(self, name: str, group: str | None = None, is_named: bool = True) -> None:
        if name.lower() != MIXED:
            word_list = self.library.load(name)
            self._choose(word_list, ListRequest(word_list.name, group, is_named))
        elif group is None:
            self.request, self.chosen = ListRequest(), None
        else:
            raise ListError(f"{_MIXED_TITLE} has no groups. Name a list with --pack or --words.")

    def choose_file(self, how: ListRequest, ask: Ask | None = None) -> None:
        """Follows the remembered answer to the file's question, or else `ask`s it."""
        path = Path(how.source)
        word_list, how = ListSource.file(path, self.library.folder).settle(how, ask)
        # Bytes of a file name that do not decode could not be saved.
        source = os.fsencode(path.absolute()).decode(errors="replace")
        self._choose(word_list, how._replace(source=source, is_named=True, is_file=True))

    def choose(self, source: str, group: str | None) -> None:
        """A pack, a kept list, or the file that is in play."""
        if self.request.is_file and source == self.source:
            self.choose_again(self.request._replace(group=group))
        else:
            self.choose_pack(source, group)

    def choose_again(self, request: ListRequest) -> None:
        if request.is_file and request == self.request and not _can_reopen(request.source):
            return
        if not request.is_file:
            self.choose_pack(request.source, request.group, request.is_named)
        elif _can_reopen(request.source):
            file = ListSource.file(Path(request.source), self.library.folder)
            self._choose(file.read(request), request)
        else:
            raise ListError(f"The list {request.source} is no longer there.")

    def _choose(self, word_list: WordList, request: ListRequest) -> None:
        self.chosen = word_list if request.group is None else word_list.only(request.group)
        self.request = request._replace(group=request.group and self.chosen.entries[0].group)
        self._loaded[request.source] = word_list

    def sources(self) -> list[str]:
        return [self.source] if self.chosen else builtin.english_pack_names()

    def entries(self, source: str) -> tuple[Entry, ...]:
        """The words in play from one of `sources()`."""
        return (self.chosen or self.load(source)).entries

    def guessable_entries(self, source: str) -> tuple[Entry, ...]:
        """The words in play from one of `sources()` that a game of guessing letters may deal.

        A built-in pack's words of one or two letters are left to practice and lessons. The player's
        own list is played whole.
        """
        entries = self.entries(source)
        if not self.library.pack_for(source):
            return entries
        return tuple(entry for entry in entries if len(entry.word) >= _SHORTEST_GUESSABLE)

    def load(self, source: str) -> WordList:
        """The whole list, whichever group is in play."""
        if source not in self._loaded and _can_reopen(source):
            file = ListSource.file(Path(source), self.library.folder)
            self._loaded[source], _ = file.settle(ListRequest())
        elif source not in self._loaded:
            self._loaded[source] = self.library.load(source)
        return self._loaded[source]

    def listing(self, source: str, entry: Entry) -> Listing:
        entries = self.load(source).entries
        reading = self.request.reading if source == self.source else None
        return listing_of(entry, entries, entries)._replace(reading=reading)

    def as_listed_now(self, round_: Round) -> Round | None:
        """An unfinished round with its entry's present clue. None if its word was removed."""
        if self.library.pack_for(round_.source):
            return round_
        if (entries := self.entries_now(round_.source, round_.listing.reading)) is None:
            return round_
        namesakes = [each for each in entries if each.word.lower() == round_.game.secret.lower()]
        for entry in namesakes:
            if entry.group == round_.group:
                return round_._replace(clue=entry.clue, note=entry.note)
        return round_ if namesakes else None

    def entries_now(self, source: str, reading: State | None) -> tuple[Entry, ...] | None:
        """None if the list has merely moved or gone. One that was removed has no entries."""
        if word_list := self.read_afresh(source, reading):
            return word_list.entries
        return () if self.library.was_removed(source) else None

    def read_afresh(self, source: str, reading: State | None) -> WordList | None:
        """A file or a kept list as it is now. None if it is gone, or its reading is not known."""
        if source == self.source and reading == self.request.reading:
            return self.load(source)
        with suppress(HangmanError):
            if not Path(source).is_absolute():
                return self.library.load(source)
            if reading is not None and _can_reopen(source):
                asked = ListRequest.from_saved(reading)
                return ListSource.file(Path(source), self.library.folder).read(asked)
        return None

    def reload(self, source: str) -> None:
        """After a kept list was edited."""
        self._loaded.pop(source, None)
        if source == self.source:
            self.choose_pack(source, self.group, self.request.is_named)

    def find(self, source: str) -> WordList | None:
        """The list that a saved round came from, unless it is gone."""
        try:
            return self.load(source)
        except HangmanError:
            return None


def listing_of(entry: Entry, by_word: Sequence[Entry], by_clue: Sequence[Entry]) -> Listing:
    """Each is the entry's whole list, or a part that has all the entries of its word or clue."""
    word, clue = entry.word.lower(), clue_key(entry)
    namesakes = [each for each in by_word if each.word.lower() == word] if entry.group else []
    alike = (
        list(islice((each for each in by_clue if clue_key(each) == clue), _CATEGORY))
        if clue
        else []
    )
    answers = [
        text for each in alike for text in (each.word, *each.also) if each.word != entry.word
    ]
    synonyms = tuple(dict.fromkeys(answers)) if len(alike) < _CATEGORY else ()
    return Listing(
        sense=sense_of(entry, namesakes),
        also=entry.stated_also,
        synonyms=synonyms,
        needs_capitals=entry.needs_capitals,
    )


def special_letters_of(entries: Sequence[Entry]) -> str:
    """The letters of these entries' words that are not in a to z, in lowercase and in order."""
    used = set("".join(entry.word for entry in entries).lower())
    return "".join(sorted(letter for letter in used if letter.isalpha() and not letter.isascii()))


def sense_of(entry: Entry, namesakes: Sequence[Entry], known: Container[str] = ()) -> str:
    """Tells apart the entries of one list that have one spelling and different clues.

    It is empty for the first, and the group for each later one. One that is `known` by its group
    stays so, even if the first has since been removed or moved.
    """
    clue = clue_key(entry)
    first = next((each for each in namesakes if not clue or clue_key(each) in (clue, "")), None)
    nameless = next((each for each in namesakes if each.group not in known), None)
    if first is None or not first.group or first is nameless:
        return ""
    return first.group


def clue_key(entry: Entry) -> str:
    """The same for clues that differ only in capitals or a full stop."""
    return entry.clue.lower().rstrip(".") if entry.clue else ""


def _can_reopen(source: str) -> bool:
    # A pipe that was played once must not be opened again. Path.is_file raises on a long name.
    return Path(source).is_absolute() and os.path.isfile(source)  # noqa: PTH113


def pack_for_language(code: str) -> str | None:
    name = LANGUAGES[code].name.lower()
    if code == "en":
        return MIXED
    return Library.builtin_name(name) if name in builtin.pack_names() else None
