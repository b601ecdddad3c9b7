"""Remembers what a teacher last chose in the Teach menu, as the defaults for the next lesson."""

import json
from contextlib import suppress
from typing import NamedTuple

from hangman_textual.play.options import Options
from hangman_textual.storage.store import Store
from hangman_textual.words.request import ListRequest

_SETTING = "teach"


class Preparation(NamedTuple):
    """The words, the class, the teams and the game that are chosen in Teach."""

    words: ListRequest
    class_: str | None = None
    teams: tuple[str, ...] = ()
    # True for a spelling test.
    spell: bool = False
    # The label of the menu action that was used last. The menu opens with it highlighted.
    action: str = ""

    @classmethod
    def recall(cls, store: Store, words: ListRequest, options: Options) -> "Preparation":
        """Loads the saved choices. If there are none, makes them from these words and options."""
        with suppress(KeyError, TypeError, ValueError):
            kept = json.loads(store.settings()[_SETTING])
            kept.update(words=ListRequest.from_saved(kept["words"]), teams=tuple(kept["teams"]))
            return cls(**kept)
        return cls(words, options.class_, options.teams or (), options.spell)

    def keep(self, store: Store) -> None:
        """Saves these choices, for `recall` to load."""
        store.keep_setting(_SETTING, json.dumps(self._asdict() | {"words": self.words.saved()}))

    @property
    def options(self) -> Options:
        """The command line that would ask for the same lesson."""
        return Options(
            words=self.words._replace(is_named=True),
            lang=self.words.language,
            teams=self.teams or None,
            spell=self.spell,
            class_=self.class_,
        )
