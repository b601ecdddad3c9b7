"""Picks the next word of those in play. None repeats until all are used up."""

import random
from collections.abc import Callable

from hangman_textual.play.sources.lists import Lists
from hangman_textual.storage.store import Store
from hangman_textual.words.entry import Entry

# Says whether a word will do, such as for its level. It takes a source and one of its words.
Wanted = Callable[[str, str], bool]


class Dealer:
    """Deals words at random, and has the store remember which have been dealt."""

    def __init__(self, lists: Lists, store: Store, seed: int | None) -> None:
        self.random = random.Random(seed)
        self._lists = lists
        # A seed gives the same words whatever was played before.
        self._history = store if seed is None else Store(None)

    def deal(self, wanted: Wanted) -> tuple[str, Entry]:
        """A source and an entry, which is a wanted one if the list has any."""
        sources = self._lists.sources()
        self.random.shuffle(sources)
        if dealt := self._unused(sources, wanted):
            return dealt
        for source in sources:
            self._put_back(source, wanted)
        latest = self._history.latest_round()
        last_word = latest.game.secret if latest else None

        def is_wanted_and_not_last(source: str, word: str) -> bool:
            return word != last_word and wanted(source, word)

        if dealt := self._unused(sources, is_wanted_and_not_last) or self._unused(sources, wanted):
            return dealt
        # A list of one or two words may have none of the wanted level.
        return sources[0], self.random.choice(self._lists.guessable_entries(sources[0]))

    def _put_back(self, source: str, wanted: Wanted) -> None:
        """Lets a source's wanted words be dealt again, and forgets those that it no longer has."""
        in_play = {entry.word for entry in self._lists.guessable_entries(source)}
        listed = {entry.word for entry in self._lists.load(source).entries}
        words = (
            word
            for word in self._history.dealt(source)
            if word not in listed or (word in in_play and wanted(source, word))
        )
        self._history.put_back(source, words)

    def _unused(self, sources: list[str], wanted: Wanted) -> tuple[str, Entry] | None:
        """Deals a wanted word that has not been dealt, from the first source that has one."""
        for source in sources:
            used = self._history.dealt(source)
            entries = self._lists.guessable_entries(source)
            unused = [entry for entry in entries if entry.word not in used]
            while unused:
                entry = unused.pop(self.random.randrange(len(unused)))
                if wanted(source, entry.word) and self._history.mark_dealt(source, entry.word):
                    return source, entry
        return None
