"""What the player chose: on the command line (Options), and for good (Settings)."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from hangman_textual.core import RULES, HangmanError
from hangman_textual.words.library import MIXED
from hangman_textual.words.model import NO_CORRECTIONS, Corrections

# The two registries. A name here is that of a file in art/ or play/modes/.
ARTS = ("gallows", "snowman", "balloons")
MODE_NAMES = ("normal", "run", "daily", "practice", "lesson", "duel", "evil", "reverse")

LEVELS = ("easy", "medium", "hard")

# The first value of each is its default.
SETTING_VALUES = {
    "theme": ("dark", "light", "contrast"),
    "art": ARTS,
    "rules": tuple(RULES),
    "layout": ("customary", "alphabetical"),
    "clue": ("on request", "always"),
    "motion": ("full", "reduced"),
    "accents": ("optional", "needed"),
    "sound": ("on", "off"),
}


class OptionsError(HangmanError):
    """Options that cannot work together."""


class Options(NamedTuple):
    """The command line. Each field, and each of the corrections, has the name of its flag."""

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
    challenge: str | None = None
    group: str | None = None
    teams: tuple[str, ...] | None = None
    new: int | None = None
    corrections: Corrections = NO_CORRECTIONS
    spell: bool = False
    class_: str | None = None

    @property
    def asks_for_a_new_round(self) -> bool:
        return self._replace(art=None) != Options()

    @property
    def given(self) -> list[str]:
        """The names of the options that are set."""
        values = self._asdict() | self.corrections._asdict()
        del values["corrections"]
        return [name for name, value in values.items() if value is not None and value is not False]


class Settings(NamedTuple):
    theme: str
    art: str
    rules: str
    layout: str
    clue: str
    motion: str
    pack: str
    accents: str = "optional"
    group: str = ""
    sound: str = "on"

    @classmethod
    def from_stored(cls, stored: Mapping[str, str], options: Options) -> "Settings":
        """Options override what is stored, and a value that we do not know gives the default."""
        wanted = {**stored, **{name: value for name, value in options._asdict().items() if value}}
        chosen = {
            name: wanted[name] if wanted.get(name) in values else values[0]
            for name, values in SETTING_VALUES.items()
        }
        return cls(**chosen, pack=wanted.get("pack", MIXED), group=wanted.get("group", ""))
