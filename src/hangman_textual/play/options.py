"""What the player chose: on the command line (Options), and in the saved settings (Settings)."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from hangman_textual.core import RULES, HangmanError
from hangman_textual.words.request import MIXED, NO_CORRECTIONS, Corrections, ListRequest

# Each drawing is a file of this name in art/, and each mode a file in play/modes/.
ARTS = ("gallows", "snowman", "balloons")
MODE_NAMES = ("normal", "run", "daily", "practice", "lesson", "duel", "evil", "reverse")
DEFAULT_MODE = MODE_NAMES[0]
# The mode of a pupil in a served class. Nobody can choose it.
PUPIL_MODE = "pupil"

LEVELS = ("easy", "medium", "hard")

# The first value of each is its default.
SETTING_VALUES = {
    "theme": ("dark", "light", "contrast"),
    "art": ARTS,
    "rules": tuple(RULES),
    "layout": ("customary", "alphabetical"),
    "clue": ("on request", "always"),
    "motion": ("full", "reduced"),
    "accents": ("needed", "optional"),
    "sound": ("on", "off"),
}


class OptionsError(HangmanError):
    """Options that cannot work together."""


class Options(NamedTuple):
    """The command line. Each field has the name of its flag."""

    secret: str | None = None
    # What --pack, --words, --group and the flags for reading a file ask for.
    words: ListRequest = ListRequest()
    mode: str | None = None
    level: str | None = None
    rules: str | None = None
    lives: int | None = None
    art: str | None = None
    seed: int | None = None
    # The keyboard for a word that is typed in, as well as the language of a file.
    lang: str | None = None
    challenge: str | None = None
    teams: tuple[str, ...] | None = None
    # For practice: how many new words to show, and whether to go through every word.
    new: int | None = None
    all: bool = False
    spell: bool = False
    class_: str | None = None
    day: date | None = None

    @classmethod
    def from_flags(
        cls,
        *,
        pack: str | None = None,
        words: Path | None = None,
        group: str | None = None,
        encoding: str | None = None,
        corrections: Corrections = NO_CORRECTIONS,
        **others: Any,
    ) -> "Options":
        """Makes the options from flags. Those that name a list become one request, `words`."""
        if pack is not None and words is not None:
            raise OptionsError("--pack and --words cannot be used together. Choose one.")
        request = ListRequest()
        if pack is not None:
            request = ListRequest.for_pack(pack)
        elif words is not None:
            request = ListRequest.for_file(words)
        request = request._replace(group=group, encoding=encoding, corrections=corrections)
        return cls(words=request, **others)

    @property
    def asks_for_a_new_round(self) -> bool:
        """True if any flag but --art was given."""
        return self._replace(art=None) != Options()

    @property
    def given_flags(self) -> list[str]:
        """The names of the flags that were given."""
        values = self._asdict() | {"words": None} | self.words.flags()
        return [name for name, value in values.items() if value is not None and value is not False]


class Settings(NamedTuple):
    """The player's saved preferences. `SETTING_VALUES` has the values that most can take."""

    theme: str
    art: str
    rules: str
    # The order of the keys on the keyboard.
    layout: str
    # When a game shows its clue.
    clue: str
    motion: str
    # Whether an answer in practice needs its accents.
    accents: str
    sound: str
    # The list that the game opens on, and its group. The group is "" for the whole list.
    pack: str
    group: str

    @classmethod
    def from_stored(cls, stored: Mapping[str, str], options: Options) -> "Settings":
        """Makes the settings from the stored ones, which any option of the same name overrides.

        A setting that is missing, or has an unknown value, gets its default.
        """
        flags: dict[str, Any] = options._asdict() | options.words.flags()
        wanted = {**stored, **{name: value for name, value in flags.items() if value}}
        chosen = {
            name: wanted[name] if wanted.get(name) in values else values[0]
            for name, values in SETTING_VALUES.items()
        }
        return cls(**chosen, pack=wanted.get("pack", MIXED), group=wanted.get("group", ""))
