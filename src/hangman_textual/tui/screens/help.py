"""The help: the rules, the points and the keys."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from hangman_textual.core.scoring import (
    POINTS_PER_HIDDEN_LETTER,
    POINTS_PER_LIFE,
    POINTS_PER_LIFE_WITH_CLUE,
)
from hangman_textual.tui.keymap import key_name
from hangman_textual.tui.screens.dialog import Dialog

_RULES = "Find the word before your lives run out. Each miss costs one."
_SCORE = (
    f"{POINTS_PER_LIFE} for each life left, "
    f"and {POINTS_PER_HIDDEN_LETTER} for each letter still hidden when you answer. "
    f"After the clue, just {POINTS_PER_LIFE_WITH_CLUE} a life; "
    "in a run or the daily it costs a heart too"
)
_LETTERS = "Guess a letter, or click it. E also finds É"
_HOW_TO_LEARN = "Type the whole word, and press Enter."
_LEARNING_KEYS = (
    ("?", "Hear the word or, with no voice, look at it again"),
    ("→ ←", "Give the last letter an accent: e, é, è and so on"),
    ("F3 F4", "For a spoken word: I can't hear it, and I don't know"),
    ("F2", "In practice: show a word that you have forgotten"),
    ("!", "In practice: guess letters instead"),
    ("F3", "In practice: I was right. Backspace takes that back"),
    ("F4 F5", "In practice: edit the entry, or set the word aside"),
    ("Esc", "The menu. Its Settings turn the sound off"),
)


def _in_full(key: str) -> str:
    """A key's name spelt out, such as "Ctrl+Q" for "^Q"."""
    return key.replace("^", "Ctrl+").replace("⌫", "Backspace")


class HelpDialog(Dialog):
    """Lists those of the bindings that have a tooltip, or else the keys for learning words."""

    heading = "How to play"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("f1", "back")]

    def __init__(self, bindings: Sequence[Binding], is_learning: bool) -> None:
        super().__init__()
        keys = [(_in_full(key_name(each)), each.tooltip) for each in bindings if each.tooltip]
        of_a_game = [[("Points", _SCORE)], [("A–Z", _LETTERS), *keys]]
        self._lead = _HOW_TO_LEARN if is_learning else _RULES
        self._sections = [list(_LEARNING_KEYS)] if is_learning else of_a_game

    def compose_body(self) -> ComposeResult:
        with VerticalScroll(id="page"):
            yield Static(self._lead, classes="lead")
            for rows in self._sections:
                for number, (term, meaning) in enumerate(rows):
                    with Horizontal(classes="" if number else "first"):
                        yield Static(Content(term), classes="term")
                        yield Static(Content(meaning), classes="meaning")
