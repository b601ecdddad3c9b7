"""What a teacher last chose in the menu, which is where the next lesson starts from."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hangman_textual.play.options import Options
from hangman_textual.play.sources.lists import Selection
from hangman_textual.storage.store import Store

_SETTING = "teach"


class Preparation(NamedTuple):
    """`action` is the label of what was last done with it."""

    words: Selection
    class_: str | None = None
    teams: tuple[str, ...] = ()
    spell: bool = False
    action: str = ""

    @classmethod
    def recall(cls, store: Store, words: Selection) -> "Preparation":
        """With these words, if none was kept."""
        with suppress(KeyError, TypeError, ValueError):
            kept = json.loads(store.settings()[_SETTING])
            kept.update(words=Selection.from_saved(kept["words"]), teams=tuple(kept["teams"]))
            return cls(**kept)
        return cls(words)

    def keep(self, store: Store) -> None:
        store.keep_setting(_SETTING, json.dumps(self._asdict() | {"words": self.words.saved()}))

    @property
    def options(self) -> Options:
        """The command line that would ask for the same lesson."""
        words = self.words
        return Options(
            pack=None if words.is_file else words.source,
            words=Path(words.source) if words.is_file else None,
            group=words.group,
            lang=words.language,
            encoding=words.encoding,
            corrections=words.corrections,
            teams=self.teams or None,
            spell=self.spell,
            class_=self.class_,
        )
