"""Picks the next word from those in play. No word repeats until all have been dealt."""

import random
from collections.abc import Callable

from hangman_textual.play.sources.lists import Lists
from hangman_textual.storage.store import Store
from hangman_textual.words.entry import Entry

# Takes the source of a list and one of its words. Returns True if that word may be dealt, for
# example because it is of the chosen level.
WordFilter = Callable[[str, str], bool]


class Dealer:
    """Deals words at random, and has the store remember which have been dealt."""

    def __init__(self, lists: Lists, store: Store, seed: int | None) -> None:
        self.random = random.Random(seed)
        self._lists = lists
        # A seed gives the same words whatever was played before.
        self._history = store if seed is None else Store(None)

    def deal(self, wanted: WordFilter) -> tuple[str, Entry]:
        """Picks an entry that `wanted` accepts, and returns it after its list's source.

        Once every such word has been dealt, they can all be dealt again, but not the same word
        twice in a row. If `wanted` accepts none, any word is picked.
        """
        sources = self._lists.sources_in_play()
        self.random.shuffle(sources)
        if dealt := self._deal_unused(sources, wanted):
            return dealt
        for source in sources:
            self._put_back(source, wanted)
        latest = self._history.latest_round()
        last_word = latest.game.secret if latest else None

        def is_wanted_and_not_last(source: str, word: str) -> bool:
            return word != last_word and wanted(source, word)

        if dealt := self._deal_unused(sources, is_wanted_and_not_last) or self._deal_unused(
            sources, wanted
        ):
            return dealt
        # A list of one or two words may have none of the wanted level.
        return sources[0], self.random.choice(self._lists.guessable_entries(sources[0]))

    def _put_back(self, source: str, wanted: WordFilter) -> None:
        """Lets a list's wanted words be dealt again, and forgets words that it no longer has."""
        in_play = {entry.word for entry in self._lists.guessable_entries(source)}
        listed = {entry.word for entry in self._lists.load(source).entries}
        words = (
            word
            for word in self._history.dealt(source)
            if word not in listed or (word in in_play and wanted(source, word))
        )
        self._history.put_back(source, words)

    def _deal_unused(self, sources: list[str], wanted: WordFilter) -> tuple[str, Entry] | None:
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
