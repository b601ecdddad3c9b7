"""What a key is called, and which of a screen's bindings are shown."""

from typing import Any

from textual import actions
from textual.binding import Binding
from textual.events import Key
from textual.keys import key_to_character
from textual.screen import Screen

_NAMES = {
    "plus": "+",
    "escape": "Esc",
    "backspace": "⌫",
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
}


def letter(event: Key) -> str | None:
    """The letter that a key press types, or None for any other key.

    It goes by the key's name, since Alt+A and Caps Lock also carry a letter as their character.
    """
    name = event.key.removeprefix("shift+")
    return name if len(name) == 1 and name.isalpha() else None


def key_name(binding: Binding) -> str:
    """The short name under which a binding's first key is shown, such as "Esc", "?" or "^Q"."""
    key = binding.key.partition(",")[0]
    if binding.key_display or key in _NAMES:
        return binding.key_display or _NAMES[key]
    if key.startswith("ctrl+"):
        return f"^{key.removeprefix('ctrl+').upper()}"
    character = key_to_character(key) or ""
    return (character.strip() or key).title()


def shown_bindings(screen: Screen[Any]) -> tuple[Binding, ...]:
    """The screen's key bindings that apply now and are meant to be shown to the player.

    Those of the screen's own class come first, then those of its bases. Textual's `active_bindings`
    is not used, since it hides a dialog's Enter behind that of the focused field.
    """
    shown: dict[str, Binding] = {}
    for kind in type(screen).__mro__:
        for binding in vars(kind).get("BINDINGS", ()):
            if isinstance(binding, Binding) and binding.show and binding.description:
                _, name, parameters = actions.parse(binding.action)
                if screen.check_action(name, parameters):
                    shown.setdefault(binding.key, binding)
    return tuple(shown.values())
