"""What a mode needs to start a round: the choices in force, the lists, and a fair draw."""

import random
from collections.abc import Callable
from datetime import date

from hangman_textual.core import RULES, Game, HangmanError, Rules
from hangman_textual.play.brains import Brains
from hangman_textual.play.levels import level_finder
from hangman_textual.play.options import Options, Settings
from hangman_textual.play.shelf import Shelf
from hangman_textual.storage.records import Round
from hangman_textual.storage.store import Store
from hangman_textual.words.model import Entry


class NothingToPlayError(HangmanError):
    """A mode has no round to offer just now. The message says why, and what to do."""


class Dealer:
    def __init__(
        self, options: Options, store: Store, shelf: Shelf, today: Callable[[], date]
    ) -> None:
        self.options = options
        self.store = store
        self.shelf = shelf
        self.today = today
        self.settings = Settings.from_stored(store.settings(), options)
        self.brains = Brains(shelf)
        self.random = random.Random(options.seed)
        # A seed gives the same words whatever was played before.
        self._history = store if options.seed is None else Store(None)
        self._level_finders: dict[str, Callable[[str, str], str]] = {}

    @property
    def rules(self) -> Rules:
        return RULES[self.settings.rules].with_lives(self.options.lives)

    def forget_lists(self) -> None:
        """Drop what was worked out from the lists, since one may have been replaced."""
        self.brains, self._level_finders = Brains(self.shelf), {}

    def new_round(
        self, mode: str, game: Game, title: str, source: str = "", clue: str | None = None
    ) -> Round:
        return Round(random.SystemRandom().getrandbits(62), mode, game, title, source, clue)

    def round_of(self, mode: str, source: str, entry: Entry) -> Round:
        word_list = self.shelf.load(source)
        game = Game(entry.word, self.rules, word_list.alphabet_for(entry.word))
        return self.new_round(mode, game, word_list.title, source, entry.clue)

    def draw(self) -> tuple[str, Entry]:
        """A source and an entry at the chosen level. None repeats until all are used up."""
        sources = self.shelf.sources()
        self.random.shuffle(sources)
        if drawn := self._draw_unused(sources, self._is_at_level):
            return drawn
        for source in sources:
            listed = {entry.word for entry in self.shelf.load(source).entries}
            used = self._history.drawn(source)
            back = (word for word in used if word not in listed or self._is_at_level(source, word))
            self._history.put_back(source, back)
        last = self.store.last_secret() if self.options.seed is None else None
        return (
            self._draw_unused(sources, lambda s, word: word != last and self._is_at_level(s, word))
            or self._draw_unused(sources, self._is_at_level)
            # A list of one or two words has not every level.
            or (sources[0], self.random.choice(self.shelf.load(sources[0]).entries))
        )

    def _draw_unused(
        self, sources: list[str], wanted: Callable[[str, str], bool]
    ) -> tuple[str, Entry] | None:
        for source in sources:
            used = self._history.drawn(source)
            unused = [entry for entry in self.shelf.load(source).entries if entry.word not in used]
            while unused:
                entry = unused.pop(self.random.randrange(len(unused)))
                if wanted(source, entry.word) and self._history.draw(source, entry.word):
                    return source, entry
        return None

    def _is_at_level(self, source: str, word: str) -> bool:
        if self.options.level is None:
            return True
        if self.shelf.source not in self._level_finders:
            self._level_finders[self.shelf.source] = level_finder(self.shelf, self.brains)
        return self._level_finders[self.shelf.source](source, word) == self.options.level
