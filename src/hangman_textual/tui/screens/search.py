"""A dialog whose items are found by typing."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input, Static

from hangman_textual.tui.screens.dialog import text_field
from hangman_textual.tui.screens.menu_list import ListDialog, MenuItem, MenuList, section
from hangman_textual.words.text.cleaning import folded

# The most items in one section. A folder may have many more, which typing still finds.
_MOST_SHOWN = 500


class SearchDialog(ListDialog):
    """Typing narrows the list, while the arrows and Enter still work on it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "choose", "Choose", priority=True),
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("pageup", "move(-8)"),
        Binding("pagedown", "move(8)"),
    ]
    placeholder = "Type to search"
    typed = ""

    def sections(self) -> Mapping[str, Sequence[MenuItem]]:
        """All the items, by heading."""
        raise NotImplementedError

    def menu_items(self) -> list[MenuItem]:
        """Gives the items whose labels contain every typed word, under their headings."""
        terms = folded(self.typed).split()
        rows = []
        for heading, items in self.sections().items():
            found = [
                item._replace(is_current=item.is_current and not terms)
                for item in items
                if all(term in folded(item.label) for term in terms)
            ]
            if len(found) > _MOST_SHOWN:
                found[_MOST_SHOWN:] = [MenuItem("Type to find the others")]
            rows += section(heading, found)
        return rows

    def compose_body(self) -> ComposeResult:
        yield text_field("", self.placeholder, id="search")
        yield _SearchResults(id="found")
        yield Static(id="note")

    def on_input_changed(self, message: Input.Changed) -> None:
        if message.value != self.typed:
            self.typed = message.value
            items = self.menu_items()
            self.query_one(MenuList).show(items)
            self.show_note("" if items else "Nothing has that name.")

    def action_move(self, steps: int) -> None:
        self.query_one(MenuList).move(steps)


class _SearchResults(MenuList, can_focus=False):
    """The items that match. The focus stays in the search field."""

    def on_click(self, event: events.Click) -> None:
        # A double click on a folder must not also open whatever takes its place.
        if event.chain > 1:
            event.prevent_default()
