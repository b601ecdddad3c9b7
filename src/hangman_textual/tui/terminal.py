"""Runs an app on a real terminal, and handles the signals and crashes that Textual does not."""

import asyncio
import signal
import sys
from functools import partial

from hangman_textual.tui.app import BaseApp
from hangman_textual.tui.key_codes import mend_parser


def run_to_end(app: BaseApp) -> int:
    """Runs the app on the terminal until it exits, and gives the exit status."""
    return asyncio.run(run_on_terminal(app))


async def run_on_terminal(app: BaseApp) -> int:
    """Runs the app with our mended driver and signal handlers, and gives the exit status.

    If the app crashed, its exception is raised once the terminal has been restored.
    """
    mend_parser()
    if sys.platform != "win32":
        # Imported here, because it needs modules that Windows lacks.
        from hangman_textual.tui.posix_driver import PosixDriver

        if app.driver_class is PosixDriver.__base__:
            app.driver_class = PosixDriver
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            # Through the app's queue, so that an early signal waits until the app has started.
            leave = partial(app.exit, return_code=128 + number)
            asyncio.get_running_loop().add_signal_handler(number, app.call_later, leave)
    await app.run_async()
    if app.crash:
        raise app.crash
    return app.return_code or 0
