"""Runs the app on a real terminal, and sees to the faults that Textual leaves to us."""

import asyncio
import codecs
import os
import select
import signal
import sys
import threading
from functools import partial

from hangman_textual.play.session import Session
from hangman_textual.tui.app import HangmanApp


def run_app(session: Session) -> int:
    """Returns the exit status, or raises what crashed the app once the terminal is restored."""
    app = HangmanApp(session)
    asyncio.run(_run(app))
    if app.crash:
        raise app.crash
    return app.return_code or 0


async def _run(app: HangmanApp) -> None:
    if sys.platform != "win32":
        _tolerate_bad_bytes()
        threading.Thread(target=_exit_on_hang_up, daemon=True).start()
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            # Through the app's queue, so that an early signal waits until the app has started.
            leave = partial(app.exit, return_code=128 + number)
            asyncio.get_running_loop().add_signal_handler(number, app.call_later, leave)
    await app.run_async()


def _tolerate_bad_bytes() -> None:
    """Textual's input thread dies on a byte that is not UTF-8, and has no setting for it."""
    from textual.drivers import linux_driver

    lenient = partial(codecs.getincrementaldecoder("utf-8"), errors="replace")
    linux_driver.getincrementaldecoder = lambda _: lenient  # type: ignore[attr-defined]


def _exit_on_hang_up() -> None:
    """With the terminal gone, Textual spins. Each move is saved, and nothing needs restoring."""
    if sys.platform != "win32":
        watcher = select.poll()
        watcher.register(0, 0)
        if any(event & (select.POLLHUP | select.POLLERR) for _, event in watcher.poll()):
            os._exit(128 + signal.SIGHUP)
