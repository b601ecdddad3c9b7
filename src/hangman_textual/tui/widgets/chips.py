"""Small buttons that flow from left to right, and on to the next line."""

from collections.abc import Sequence
from typing import ClassVar, Literal, NamedTuple

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.style import Style
from textual.widget import Widget

from hangman_textual.tui.wrapping import clip


class Chip(NamedTuple):
    """A button that shows its key. Without an `action`, it is only a label."""

    label: str
    key: str = ""
    # The screen's action that a click runs.
    action: str = ""
    look: Literal["button", "on", "off"] = "button"


class Chips(Widget):
    """Shows rows of chips. A click on one runs its action on the screen."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {
        f"chip--{part}" for part in ("label", "button", "key", "on", "off", "hover")
    }

    _rows: Sequence[Sequence[Chip]] = ()
    # The action of the chip that is under the mouse.
    _hovered = ""

    def show(self, rows: Sequence[Sequence[Chip]]) -> None:
        """Replaces the chips. Each row of them starts on a new line."""
        self._rows = rows
        self.refresh(layout=True)

    def get_content_height(self, container: object, viewport: object, width: int) -> int:
        return self.height_at(width)

    def height_at(self, width: int) -> int:
        """How many lines the chips take in this width."""
        return len(self._lines(width))

    def render(self) -> Content:
        lines = self._lines(self.size.width)
        return Content("\n").join(Content(" ").join(line) for line in lines)

    def on_click(self, event: events.Click) -> None:
        if action := event.style.meta.get("chip"):
            self.screen.call_later(self.screen.run_action, action)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._hover(event.style.meta.get("chip", ""))

    def on_leave(self) -> None:
        self._hover("")

    def _hover(self, action: str) -> None:
        if action != self._hovered:
            self._hovered = action
            self.refresh()

    def _lines(self, width: int) -> list[list[Content]]:
        """The chips as they are drawn, with as many on each line as fit."""
        lines: list[list[Content]] = []
        for row in self._rows:
            room = 0
            for chip in row:
                content = self._content(chip, width)
                if content.cell_length > room:
                    lines.append([])
                    room = width
                lines[-1].append(content)
                room -= content.cell_length + 1
        return lines

    def _content(self, chip: Chip, width: int) -> Content:
        """One chip, cut short if it is wider than a line."""
        if not chip.action:
            label = (clip(chip.label, width), self.get_visual_style("chip--label"))
            hint = (f"  {chip.key}" if chip.key else "", self.get_visual_style("chip--key"))
            return Content.assemble(label, hint)
        key = f" {chip.key}" if chip.key else ""
        text = f" {clip(chip.label, max(1, width - cell_len(key) - 2))} "
        look = key_look = self.get_visual_style(f"chip--{chip.look}")
        if chip.action == self._hovered and chip.look != "on":
            look = key_look = self.get_visual_style("chip--hover")
        elif chip.look != "on":
            key_look = self.get_visual_style("chip--key")
        content = Content.assemble((key, key_look), (text, look))
        return content.stylize(Style.from_meta({"chip": chip.action}))
