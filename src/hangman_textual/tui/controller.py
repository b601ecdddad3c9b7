"""The one path from a key or a click to the session, and from the session to the screen."""

import asyncio
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import TypeVar

from textual.app import App

from hangman_textual.core import HangmanError
from hangman_textual.play.commands import (
    Command,
)
from hangman_textual.play.session import Session
from hangman_textual.play.view import View

_WARNING_SECONDS = 12
_QUICK_SECONDS = 0.15
_PAINT_SECONDS = 0.5
_Result = TypeVar("_Result")


async def in_background(work: Callable[[], _Result]) -> _Result:
    return await asyncio.wrap_future(start_thread(work))


def start_thread(work: Callable[[], _Result]) -> Future[_Result]:
    """It is a daemon, so that quitting never waits for it."""
    future: Future[_Result] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


class Controller:
    """Gives the session its commands in order, and publishes its view.

    While the computer thinks, in a thread, later commands wait their turn.
    """

    def __init__(self, session: Session, app: App[None], publish: Callable[[View], None]) -> None:
        self.session = session
        self._app = app
        self._publish = publish
        self._steps: deque[Command | Callable[[], object]] = deque()
        self._chores: deque[Callable[[], None]] = deque()
        self.is_thinking = False

    def do(self, *steps: Command | Callable[[], object]) -> None:
        """A step is a command, or a function that must run in its turn among the commands."""
        self._steps.extend(steps)
        if self.is_thinking:
            return
        while self._steps and not self.session.pending_work:
            step = self._steps.popleft()
            try:
                if callable(step):
                    step()
                else:
                    self.session.do(step)
            except HangmanError as error:
                self.session.warnings.append(str(error))
        view = self.session.view
        if not self.session.pending_work or view.phase == "guessing":
            self._publish(view)
        for warning in self.session.take_warnings():
            self._app.notify(warning, severity="warning", timeout=_WARNING_SECONDS, markup=False)
        if self.session.pending_work:
            self.is_thinking = True
            self._app.run_worker(self._think(view), "thinking")
        elif chores := self.session.take_background_work():
            if not self._chores:
                self._app.run_worker(self._do_chores(), "chores")
            self._chores.extend(chores)

    async def _do_chores(self) -> None:
        """Work that no move waits for, such as the par. It starts once the frame is painted."""
        painted = asyncio.Event()
        self._app.call_after_refresh(painted.set)
        # The call waits on the top screen, and is lost if that is a dialog which closes first.
        with suppress(TimeoutError):
            await asyncio.wait_for(painted.wait(), _PAINT_SECONDS)
        while self._chores:
            await in_background(self._chores[0])
            self.do()
            self._chores.popleft()

    async def _think(self, meanwhile: View) -> None:
        """The card is not shown for quick work, as it would only flicker."""
        work = asyncio.ensure_future(in_background(self.session.think))
        await asyncio.wait([work], timeout=_QUICK_SECONDS)
        if not work.done():
            self._publish(meanwhile)
        await work
        self.is_thinking = False
        self.do()
