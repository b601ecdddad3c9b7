"""Hands the app its input one event at a time.

Textual gives every key of a burst to the screen that was on top when the burst arrived, so keys
typed just after one that opens or closes a dialog would be lost, or land on the wrong screen.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

from textual import events
from textual.app import App
from textual.errors import NoWidget
from textual.geometry import Offset
from textual.widget import Widget

# An event has been handled once the app is idle for this many turns of the event loop in a row.
_QUIET_TURNS = 3
# The longest wait for that. It is not in seconds, so that a slow computer loses no keys.
_MOST_TURNS = 2000
_WAIT_STEP_SECONDS = 0.005
_DOUBLE_CLICK_SECONDS = 0.35
# Keys this close together come from the terminal, since nobody types so fast.
_SAME_SEQUENCE_SECONDS = 0.02
# What may stand between the "[" of an escape sequence and its last character.
_SEQUENCE_PARAMETERS = "0123456789;:?<=>$"


class InputGate:
    """Queues keys and clicks, and delivers each only after the app has handled the last.

    `deliver` hands an event to the app. An event is held back for as long as `must_wait` is true of
    it.
    """

    def __init__(
        self,
        app: App[None],
        deliver: Callable[[events.Event], Awaitable[None]],
        must_wait: Callable[[events.Event], bool],
    ) -> None:
        self._app = app
        self._deliver = deliver
        self._must_wait = must_wait
        self._waiting: deque[events.Event] = deque()
        self._last_click: tuple[Offset, float, Widget | None] = (Offset(), 0.0, None)
        self._is_dropping_click = False
        self._sequence_start: events.Key | None = None

    def admit(self, event: events.Event) -> None:
        """Queues an input event, and starts delivering the queue if it was empty."""
        self._waiting.append(event)
        if len(self._waiting) == 1:
            self._app.run_worker(self._feed(), "input")

    async def _feed(self) -> None:
        """Delivers the queued events in order until none is left, dropping accidental ones."""
        while self._waiting:
            event = self._waiting[0]
            while self._app.screen_stack and self._must_wait(event):
                await asyncio.sleep(_WAIT_STEP_SECONDS)
            if self._app.screen_stack and not self._is_accidental(event):
                await self._deliver(event)
                if not isinstance(event, events.MouseMove):
                    await self._wait_until_handled()
            self._waiting.popleft()

    async def _wait_until_handled(self) -> None:
        """Waits until the messages that an event set off have all been handled."""
        quiet_turns = 0
        for _ in range(_MOST_TURNS):
            await asyncio.sleep(0)
            quiet_turns = 0 if self._is_busy() else quiet_turns + 1
            if quiet_turns == _QUIET_TURNS:
                return

    def _is_busy(self) -> bool:
        """Whether the app or any widget has messages waiting, or a widget is still mounting."""
        return bool(self._app.message_queue_size) or any(
            widget.message_queue_size or not widget.is_mounted
            for screen in self._app.screen_stack
            for widget in screen.walk_children(Widget, with_self=True)
        )

    def _is_accidental(self, event: events.Event) -> bool:
        """Whether to drop the event, as part of an escape sequence or a stray double click."""
        if isinstance(event, events.Key):
            # In a dialog, a quick "[" is more likely part of a pasted name, and costs no life.
            return self._is_stray_key(event) and not self._app.screen.is_modal
        return self._is_stray_second_click(event)

    def _is_stray_key(self, event: events.Key) -> bool:
        """Whether this key is really part of an escape sequence, and must not be a guess.

        Textual passes on a sequence that it cannot read as separate keys, such as "^a^b" for two
        quick Alt combinations or "[?62c" for a terminal's report. This must be called for every
        key, since it remembers the "^" or "[" that opened the sequence.
        """
        start, character = self._sequence_start, event.character or ""
        if start and event.time - start.time >= _SAME_SEQUENCE_SECONDS:
            start = None
        sequence_continues = start and start.character == "[" and character in _SEQUENCE_PARAMETERS
        if not sequence_continues:
            self._sequence_start = event if character in ("^", "[") else None
        return bool(start and character and character.isprintable())

    def _is_stray_second_click(self, event: events.Event) -> bool:
        """Whether this is the second half of a double click, and lands on a new widget.

        That happens when the first half opens or closes a dialog. This must be called for every
        mouse event, since it remembers the last click.
        """
        if isinstance(event, events.MouseDown):
            widget = None
            with suppress(NoWidget):
                widget, _ = self._app.get_widget_at(*event.screen_offset)
            offset, when, last_widget = self._last_click
            is_second = event.screen_offset == offset and event.time - when < _DOUBLE_CLICK_SECONDS
            self._is_dropping_click = is_second and widget is not last_widget
            if not self._is_dropping_click:
                self._last_click = event.screen_offset, event.time, widget
        return self._is_dropping_click and isinstance(event, events.MouseDown | events.MouseUp)
