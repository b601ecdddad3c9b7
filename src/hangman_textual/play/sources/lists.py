"""Loads the word lists, and knows which words are in play.

A "source" identifies a list: a pack's name, MIXED, or the absolute path of a file.
"""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from hangman_textual.core import ENGLISH, Alphabet, HangmanError
from hangman_textual.core.languages import LANGUAGES
from hangman_textual.learning.meanings import clue_key, other_meanings
from hangman_textual.storage.records import Listing, Round, State
from hangman_textual.words.entry import Entry
from hangman_textual.words.library import Library
from hangman_textual.words.packs import english_pack_names, pack_names
from hangman_textual.words.request import MIXED, ListRequest
from hangman_textual.words.word_list import ListError, WordList

if TYPE_CHECKING:
    from hangman_textual.words.check.check import Check

_MIXED_TITLE = "Mixed English"
# A clue that this many words share is a category, such as "animal". They are not synonyms.
_CATEGORY_SIZE = 30
# Finding a shorter word letter by letter is pure luck.
_SHORTEST_GUESSABLE = 3


# Shows the user how a file was read, if that is needed, and returns it with their corrections.
Settle = Callable[["Check"], "Check"]


class Lists:
    """Knows which words are in play, and loads any list that a round came from."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.request = ListRequest()
        # The words in play, or None for all the English packs.
        self.chosen: WordList | None = None
        # Warnings about those words that the player has not been shown yet.
        self.notices: list[str] = []
        # The check of the file in play, if it needs one and none has been shown.
        self.unchecked: Check | None = None
        self._loaded: dict[str, WordList] = {}

    @property
    def source(self) -> str:
        """The source of the words in play."""
        return self.request.source

    @property
    def group(self) -> str | None:
        """The group in play, as its list writes it. None for the whole list."""
        return self.request.group

    @property
    def title(self) -> str:
        """What to call the words in play, such as `Spring · Week 2`."""
        title = self.chosen.title if self.chosen else _MIXED_TITLE
        return f"{title} · {self.group}" if self.group else title

    @property
    def alphabet(self) -> Alphabet:
        """The keyboard of most of the words in play."""
        return next(iter(self.chosen.alphabets.values())) if self.chosen else ENGLISH

    def is_in_play(self, saved: ListRequest) -> bool:
        """Whether a saved request is for the words in play, even if their list has a new name."""
        if not saved.is_file:
            saved = saved._replace(source=self.library.present_name(saved.source))
        return saved == self.request

    # Each of these raises HangmanError, and changes nothing, if there are no such words.

    def choose_pack(self, name: str, group: str | None = None, is_named: bool = True) -> None:
        """Puts a built-in pack, a list from the player's library or MIXED in play.

        `is_named` is True if the player asked for it just now, and False if it is only their usual
        list.
        """
        if name.lower() == MIXED:
            if group is not None:
                raise ListError(
                    f"{_MIXED_TITLE} has no groups. Name a list with --pack or --words."
                )
            self.request = ListRequest()
            self.chosen = self.unchecked = None
            self.notices = []
            return
        report = self.library.examine(self.library.present_name(name))
        self._put_in_play(report.word_list, ListRequest(report.word_list.name, group, is_named))
        if report.left_out or report.warnings or report.reading:
            # Imported here, because only a list that was edited by hand needs it.
            from hangman_textual.words.check.check import Check

            self.notices = Check.of_kept(report).notices()

    def choose_file(self, request: ListRequest, settle: Settle | None = None) -> None:
        """Reads a file and puts it in play, with any corrections that the user made before.

        `settle` may show them how it was read, and take new corrections.
        """
        check = self._open_file(request)
        self._choose_checked(settle(check) if settle else check, request)

    def _choose_checked(self, check: "Check", request: ListRequest) -> None:
        """Puts in play the words of a file that was opened for this request."""
        # Bytes of a file name that do not decode could not be saved.
        source = os.fsencode(Path(request.source).absolute()).decode(errors="replace")
        # The user's corrections are left out of the request, which is saved with each round. They
        # are looked up each time, so that they are not applied to a file whose content has changed.
        self._put_in_play(check.word_list, request._replace(source=source, group=check.group))
        self.notices = check.notices()
        self.unchecked = check if check.is_needed else None

    def choose(self, source: str, group: str | None) -> None:
        """Puts in play a pack, a kept list, or another group of the file that is in play."""
        if self.request.is_file and source == self.source:
            self.choose_again(self.request._replace(group=group))
        else:
            self.choose_pack(source, group)

    def choose_again(self, request: ListRequest) -> None:
        """Puts in play the words that a saved request names, as they are now."""
        if not request.is_file:
            self.choose_pack(request.source, request.group, request.is_named)
        elif _can_reopen(request.source):
            self._choose_checked(self._open_file(request, was_saved=True), request)
        elif request != self.request:
            raise ListError(f"The list {request.source} is no longer there.")

    def _put_in_play(self, word_list: WordList, request: ListRequest) -> None:
        """Puts a list in play, or the group of it that the request names."""
        if request.group is None:
            self.chosen = word_list
        else:
            self.chosen = word_list.only(request.group)
            request = request._replace(group=self.chosen.entries[0].group)
        self.request = request
        self.notices = []
        self.unchecked = None
        self._loaded[request.source] = word_list

    def _open_file(self, request: ListRequest, *, was_saved: bool = False) -> "Check":
        """Reads the file that a request names.

        `was_saved` is True if the request comes from a saved round, and False if it was just typed.
        """
        # Imported here, because a game with a pack checks nothing, and starts sooner without it.
        from hangman_textual.words.check.opening import open_file, reopen_file

        if was_saved:
            return reopen_file(request, self.library.folder)
        return open_file(request, self.library.folder)

    def sources_in_play(self) -> list[str]:
        """Names the lists to deal from: the chosen one, or else every English pack."""
        return [self.source] if self.chosen else english_pack_names()

    def entries(self, source: str) -> tuple[Entry, ...]:
        """Returns the entries in play from one of `sources_in_play()`."""
        return (self.chosen or self.load(source)).entries

    def guessable_entries(self, source: str) -> tuple[Entry, ...]:
        """Returns the entries in play from a list that are long enough for guessing letters.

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
            self._loaded[source] = self._open_file(ListRequest.for_file(source)).word_list
        elif source not in self._loaded:
            self._loaded[source] = self.library.load(self.library.present_name(source))
        return self._loaded[source]

    def listing(self, source: str, entry: Entry) -> Listing:
        """Gathers what the rest of its list says about an entry, such as its synonyms."""
        entries = self.load(source).entries
        reading = self.request.reading if source == self.source else None
        return listing_of(entry, entries, entries)._replace(reading=reading)

    def as_listed_now(self, round_: Round) -> Round | None:
        """Updates an unfinished round with the clue, note and group that its list has now.

        Returns None if the word has been removed from the list.
        """
        if self.library.pack_for(round_.source):
            return round_
        if (entries := self.entries_now(round_.source, round_.listing.reading)) is None:
            return round_
        same_word = [each for each in entries if each.word.lower() == round_.game.secret.lower()]
        if not same_word:
            return None
        # If the word has several entries, take the one with the same clue, or else the same group.
        entry = max(
            same_word,
            key=lambda each: (each.clue == round_.clue, each.group == round_.group),
        )
        return round_._replace(clue=entry.clue, note=entry.note, group=entry.group)

    def entries_now(self, source: str, reading: State | None) -> tuple[Entry, ...] | None:
        """Returns a list's entries as they are now, or None if the list cannot be read.

        A list that was removed on purpose has no entries.
        """
        if word_list := self.read_afresh(source, reading):
            return word_list.entries
        return () if self.library.was_removed(self.library.present_name(source)) else None

    def read_afresh(self, source: str, reading: State | None) -> WordList | None:
        """Returns a file or a library list as it is now, or None if it cannot be read.

        `reading` is the saved description of how to read a file. A file cannot be read without it.
        """
        if source == self.source and reading == self.request.reading:
            return self.load(source)
        with suppress(HangmanError):
            if not Path(source).is_absolute():
                return self.library.load(self.library.present_name(source))
            if reading is not None and _can_reopen(source):
                request = ListRequest.from_saved(reading)._replace(source=source)
                return self._open_file(request).word_list
        return None

    def reload(self, source: str) -> None:
        """Reads a list of the player's library again, after it was edited."""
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
    """Gathers what the rest of its list says about an entry: its other meanings and synonyms.

    `by_word` must include all the list's entries with the same word, and `by_clue` all those with
    the same clue. The whole list will do for both.
    """
    word = entry.word.lower()
    same_word = [each for each in by_word if each.word.lower() == word]
    return Listing(
        other_meanings=other_meanings(entry, same_word),
        also=entry.stated_also,
        synonyms=_synonyms(entry, by_clue),
        needs_capitals=entry.needs_capitals,
    )


def _synonyms(entry: Entry, entries: Sequence[Entry]) -> tuple[str, ...]:
    """Returns the answers of the other entries that have this entry's clue."""
    clue = clue_key(entry.clue)
    if not clue:
        return ()
    matches = (each for each in entries if clue_key(each.clue) == clue)
    same_clue = list(islice(matches, _CATEGORY_SIZE))
    if len(same_clue) == _CATEGORY_SIZE:
        return ()
    others = (each for each in same_clue if each.word != entry.word)
    return tuple(dict.fromkeys(answer for each in others for answer in (each.word, *each.also)))


def special_letters_of(entries: Sequence[Entry]) -> str:
    """The letters of these entries' words that are not in a to z, in lowercase and in order."""
    used = set("".join(entry.word for entry in entries).lower())
    return "".join(sorted(letter for letter in used if letter.isalpha() and not letter.isascii()))


def _can_reopen(source: str) -> bool:
    """Whether the source is the path of an ordinary file that still exists."""
    # A pipe that was played once must not be opened again. Path.is_file raises on a long name.
    return Path(source).is_absolute() and os.path.isfile(source)  # noqa: PTH113


def pack_for_language(code: str) -> str | None:
    """Names the built-in pack for a language code, or returns None if there is none."""
    name = LANGUAGES[code].name.lower()
    if code == "en":
        return MIXED
    return Library.builtin_name(name) if name in pack_names() else None
