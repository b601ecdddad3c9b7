"""The modes. A mode says where the words come from, who guesses, and what the rounds add up to.

The mode named `run` in MODE_NAMES is the class `Run` in run.py. Each is imported when it is first
used, because importing them all would slow the start.
"""

from importlib import import_module

from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.modes.base import Mode
from hangman_textual.play.options import MODE_NAMES, PUPIL_MODE, OptionsError

__all__ = ["MODES", "Mode", "all_modes", "kind_of", "mode_named"]

# The modes that have been imported, by name.
MODES: dict[str, type[Mode]] = {}


def mode_named(name: str) -> type[Mode]:
    """Returns the class of the mode with this name. Raises OptionsError if there is none."""
    if name not in MODES:
        if name not in MODE_NAMES:
            raise OptionsError(f"There is no mode {name!r}. Choose from {', '.join(MODE_NAMES)}.")
        MODES[name] = getattr(import_module(f"{__name__}.{name}"), name.title())
    return MODES[name]


def kind_of(name: str) -> RoundKind:
    """Returns the kind of a saved round, given its mode's name. That may be the pupil's mode."""
    return RoundKind.LESSON if name == PUPIL_MODE else mode_named(name).kind


def all_modes() -> list[type[Mode]]:
    """The modes that a player can choose, in the menu's order."""
    return [mode_named(name) for name in dict.fromkeys([*MODE_NAMES, *MODES])]
