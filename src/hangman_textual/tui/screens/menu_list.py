"""A list of menu items, and the dialogs that consist mainly of one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from rich.cells import cell_len, set_cell_size
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from hangman_textual.tui.screens.dialog import Dialog, one_line
from hangman_textual.tui.wrapping import clip

# The greatest width of the column of labels, when items have details beside them.
_WIDEST, _WIDEST_IF_NARROW = 30, 24


class MenuItem(NamedTuple):
    """One line of a menu."""

    label: str = ""
    detail: str = ""
    # What choosing it does. An item with no `run` is a heading, or a gap if it has no label.
    run: Callable[[], object] | None = None
    # True if it is the current value of a setting. It is marked with a dot.
    is_current: bool = False


GAP = MenuItem()


def section(heading: str, items: Sequence[MenuItem]) -> list[MenuItem]:
    """The items after a gap and under their heading, or nothing if there are none."""
    if not items:
        return []
    return [GAP, MenuItem(heading), *items] if heading else [GAP, *items]


class MenuList(OptionList):
    """Shows items under their headings, and runs the one that is chosen."""

    items: Sequence[MenuItem] = ()

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(compact=True, id=id)

    @property
    def highlighted_item(self) -> MenuItem:
        """The item that is highlighted, or GAP if there is none."""
        return GAP if self.highlighted is None else self.items[self.highlighted]

    def show(self, items: Sequence[MenuItem], label: str = "") -> None:
        """Shows the items.

        It highlights the one with this label, or the current one, or the first.
        """
        dialog = self.query_ancestor(Dialog)
        # A low window has no room for gaps, and no list begins with one.
        self.items = [
            item for n, item in enumerate(items) if item != GAP or (n > 0 and not dialog.is_low)
        ]
        selectable = {n: item for n, item in enumerate(self.items) if item.run}
        named = [n for n, item in selectable.items() if item.label == label]
        current = [n for n, item in selectable.items() if item.is_current]
        widths = [cell_len(item.label) for item in selectable.values() if item.detail]
        column = min(max(widths, default=0), _WIDEST_IF_NARROW if dialog.is_narrow else _WIDEST)
        self.set_options(
            Option(_line(item, column, bool(current)))
            if item.run
            else Option(Content(one_line(item.label)), disabled=True)
            for item in self.items
        )
        self.highlighted = next(iter([*named, *current, *selectable]), None)
        self.call_after_refresh(self.scroll_to_highlight)

    def move(self, steps: int) -> None:
        """Moves the highlight by this many items, but no further than the first or the last."""
        places = [n for n, item in enumerate(self.items) if item.run]
        if self.highlighted in places:
            wanted = places.index(self.highlighted) + steps
            self.highlighted = places[min(max(wanted, 0), len(places) - 1)]

    def watch_highlighted(self, highlighted: int | None) -> None:
        super().watch_highlighted(highlighted)
        # On the first item, scroll to the top, so that its heading shows too.
        if highlighted is not None and not any(c.run for c in self.items[:highlighted]):
            self.scroll_home(animate=False)

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        message.stop()
        is_still_shown = self.screen.is_active and message.option in self.options
        if is_still_shown and (run := self.items[message.option_index].run):
            run()


def _line(item: MenuItem, column: int, has_dots: bool) -> Content:
    """An item's line: its dot if the list has any, its label `column` wide, and its detail."""
    label = one_line(item.label)
    if item.detail:
        label = set_cell_size(clip(label, column), column + 2)
    if has_dots:
        label = f"● {label}" if item.is_current else f"  {label}"
    return Content.assemble(label, (one_line(item.detail), "dim"))


class ListDialog(Dialog):
    """A dialog whose body is one list. A subclass gives `menu_items`."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "choose", "Choose")]

    def menu_items(self) -> Sequence[MenuItem]:
        raise NotImplementedError

    def compose_body(self) -> ComposeResult:
        yield MenuList()

    def lay_out(self) -> None:
        self.refresh_items()

    def refresh_items(self, label: str = "") -> None:
        """Rebuilds the list.

        It highlights the item with this label, or keeps the highlight as is.
        """
        for options in self.query(MenuList):
            options.show(self.menu_items(), label or options.highlighted_item.label)

    def action_choose(self) -> None:
        focused = self.focused
        (focused if isinstance(focused, MenuList) else self.query_one(MenuList)).action_select()


class Picker(ListDialog):
    """Lets the user pick one of a few values. `values` maps each to its description."""

    def __init__(
        self, heading: str, values: dict[str, str], current: str, pick: Callable[[str], object]
    ) -> None:
        super().__init__()
        self.heading = heading
        self._values, self._current, self._pick = values, current, pick

    def menu_items(self) -> list[MenuItem]:
        return [
            MenuItem(
                value.capitalize(), detail, partial(self._picked, value), value == self._current
            )
            for value, detail in self._values.items()
        ]

    def _picked(self, value: str) -> None:
        self.action_back()
        self._pick(value)
