"""What the player chose: for this run (Options), and for good (Settings)."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from hangman_textual.core import RULES
from hangman_textual.words.library import MIXED

ARTS = ("gallows", "snowman", "balloons")
LEVELS = ("easy", "medium", "hard")
MODE_NAMES = ("normal", "daily", "duel", "practice", "evil", "reverse")

# The first value of each is its default.
SETTING_VALUES = {
    "theme": ("dark", "light", "contrast"),
    "art": ARTS,
    "rules": tuple(RULES),
    "layout": ("customary", "alphabetical"),
    "clue": ("on request", "always"),
    "motion": ("full", "reduced"),
}


class Options(NamedTuple):
    """The command line. Each field has the name of its flag."""

    secret: str | None = None
    pack: str | None = None
    words: Path | None = None
    mode: str | None = None
    level: str | None = None
    rules: str | None = None
    lives: int | None = None
    art: str | None = None
    seed: int | None = None
    lang: str | None = None
    encoding: str | None = None

    @property
    def asks_for_a_new_round(self) -> bool:
        return self._replace(art=None) != Options()


class Settings(NamedTuple):
    theme: str
    art: str
    rules: str
    layout: str
    clue: str
    motion: str
    pack: str

    @classmethod
    def from_stored(cls, stored: Mapping[str, str], options: Options) -> "Settings":
        """Options override what is stored, and a value that we do not know gives the default."""
        wanted = {**stored, **{name: value for name, value in options._asdict().items() if value}}
        chosen = {
            name: wanted[name] if wanted.get(name) in values else values[0]
            for name, values in SETTING_VALUES.items()
        }
        return cls(**chosen, pack=wanted.get("pack", MIXED))
