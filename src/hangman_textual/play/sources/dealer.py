"""Picks the next word of those in play. None repeats until all are used up."""

import random
from collections.abc import Callable

from hangman_textual.play.sources.lists import Lists
from hangman_textual.storage.store import Store
from hangman_textual.words.model import Entry

# Takes a source and one of its words.
Wanted = Callable[[str, str], bool]


class Dealer:
    def __init__(self, lists: Lists, store: Store, seed: int | None) -> None:
        self.random = random.Random(seed)
        self._lists = lists
        # A seed gives the same words whatever was played before.
        self._history = store if seed is None else Store(None)

    def deal(self, wanted: Wanted) -> tuple[str, Entry]:
        """A source and an entry, which is a wanted one if the list has any."""
        lists, sources = self._lists, self._lists.sources()
        self.random.shuffle(sources)
        if dealt := self._unused(sources, wanted):
            return dealt
        for source in sources:
            in_play = {entry.word for entry in lists.guessable_entries(source)}
            listed = {entry.word for entry in lists.load(source).entries}
            used = self._history.dealt(source)
            back = (w for w in used if w not in listed or (w in in_play and wanted(source, w)))
            self._history.put_back(source, back)
        latest = self._history.latest_round()
        last = latest and latest.game.secret
        return (
            self._unused(sources, lambda source, word: word != last and wanted(source, word))
            or self._unused(sources, wanted)
            # A list of one or two words has not every level.
            or (sources[0], self.random.choice(lists.guessable_entries(sources[0])))
        )

    def _unused(self, sources: list[str], wanted: Wanted) -> tuple[str, Entry] | None:
        for source in sources:
            used = self._history.dealt(source)
            entries = self._lists.guessable_entries(source)
            unused = [entry for entry in entries if entry.word not in used]
            while unused:
                entry = unused.pop(self.random.randrange(len(unused)))
                if wanted(source, entry.word) and self._history.mark_dealt(source, entry.word):
                    return source, entry
        return None
