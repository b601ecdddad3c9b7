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
from hangman_textual.play.commands import Command
from hangman_textual.play.context import SlowWork
from hangman_textual.play.session import Session
from hangman_textual.play.view import View

_WARNING_SECONDS = 12
# Work that is done within this time shows no "Thinking…", which would only flicker.
_QUICK_SECONDS = 0.15
# The longest that background work waits for the screen to be painted.
_PAINT_SECONDS = 0.5
_Result = TypeVar("_Result")


async def in_background(work: Callable[[], _Result]) -> _Result:
    """Does the work in a thread, and gives its result or raises its error."""
    return await asyncio.wrap_future(start_thread(work))


def start_thread(work: Callable[[], _Result]) -> Future[_Result]:
    """Starts the work in a daemon thread, so that quitting never waits for it."""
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
        self._background: deque[SlowWork] = deque()
        self.is_thinking = False

    def do(self, *steps: Command | Callable[[], object]) -> None:
        """Runs the steps in order, publishes the new view, and starts any slow work.

        A step is a command for the session, or a function to call. While the computer is thinking,
        the steps are only queued. With no steps, this just brings the screen up to date.
        """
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
        # A "Thinking…" view may last only a moment, so `_think` decides whether to show it.
        if not self.session.pending_work or view.phase == "guessing":
            self._publish(view)
        for warning in self.session.take_warnings():
            self._app.notify(warning, severity="warning", timeout=_WARNING_SECONDS, markup=False)
        if self.session.pending_work:
            self.is_thinking = True
            self._app.run_worker(self._think(view), "thinking")
        elif work := self.session.take_background_work():
            if not self._background:
                self._app.run_worker(self._do_background_work(), "background")
            self._background.extend(work)

    async def _do_background_work(self) -> None:
        """Runs the queued work that no move waits for, such as finding the computer's result.

        It starts once the screen is painted, and publishes the view after each piece of work.
        """
        painted = asyncio.Event()
        self._app.call_after_refresh(painted.set)
        # If a dialog is open and closes first, Textual never makes that call. Hence the timeout.
        with suppress(TimeoutError):
            await asyncio.wait_for(painted.wait(), _PAINT_SECONDS)
        while self._background:
            await in_background(self._background[0])
            self.do()
            self._background.popleft()

    async def _think(self, meanwhile: View) -> None:
        """Does the session's pending work in a thread, and then runs the queued steps.

        If the work takes a while, the view `meanwhile` is shown until it is done.
        """
        work = asyncio.ensure_future(in_background(self.session.think))
        await asyncio.wait([work], timeout=_QUICK_SECONDS)
        if not work.done():
            self._publish(meanwhile)
        await work
        self.is_thinking = False
        self.do()
