from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Static

from hangman_textual.tui.screens.dialog import Dialog

_RULES = "Find the word before your lives run out. Each miss costs a life. A repeat costs nothing."
_KEYS = (
    ("A–Z", "Guess a letter, or click it. E also finds É"),
    ("?", "Show the clue, free; or else a letter, for a life"),
    ("!", "Guess the whole phrase; if wrong, it costs a life"),
    ("Tab Space", "Pick and press a key that you lack, such as Ñ"),
    ("Enter", "Next round, once this one is over"),
    ("F2", "Review a finished round beside the solver"),
    ("Esc", "Menu: modes, your own words, settings. Or back"),
    ("Ctrl+Q", "Quit, as does Ctrl+C. The round is kept"),
)
_MODES = (
    ("Evil", "The computer changes its word to dodge you, but every answer it gave stays true"),
    ("Reverse", "Mark its letter by click, 1–9, or ← → and Space"),
)


class HelpDialog(Dialog):
    heading = "How to play"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("f1", "back")]

    def compose_body(self) -> ComposeResult:
        with VerticalScroll():
            yield Static(_RULES)
            for section in (_KEYS, _MODES):
                for number, (term, meaning) in enumerate(section):
                    with Horizontal(classes="" if number else "first"):
                        yield Static(term, classes="term")
                        yield Static(meaning, classes="meaning")
