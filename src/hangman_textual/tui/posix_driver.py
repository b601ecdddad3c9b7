"""Textual's driver for Linux and macOS, mended for bad bytes, a hang-up and Ctrl+Z."""

import os
import signal
import sys
import termios
from contextlib import suppress
from encodings import utf_8

from textual.drivers import linux_driver

assert sys.platform != "win32"


class PosixDriver(linux_driver.LinuxDriver):
    """Textual's terminal driver, made to survive bad bytes, a hang-up and Ctrl+Z."""

    def run_input_thread(self) -> None:
        """Reads input as Textual does, but replaces bad bytes, and exits on a hang-up."""
        # Textual has no setting for its decoder.
        linux_driver.getincrementaldecoder = lambda _: _Decoder  # type: ignore[attr-defined, assignment]
        try:
            super().run_input_thread()
        except (EOFError, OSError):
            # The terminal is gone. Each move is saved, and nothing needs restoring.
            os._exit(128 + signal.SIGHUP)

    def _sigtstp_application(self, *_: object) -> None:
        """Handles the signal of Ctrl+Z, by asking the app to suspend when it is next idle."""
        self._loop.call_soon_threadsafe(self._app.call_later, self._suspend)

    def _suspend(self) -> None:
        """Stops the whole job, as the terminal would have.

        Textual stops this process alone, and with a signal that cannot be declined. That would
        freeze the terminal under `make play`, and wherever there is no shell to go back to.
        """
        with self._app.suspend():
            numbers = (signal.SIGTSTP, signal.SIGCONT)
            handlers = [signal.signal(number, signal.SIG_DFL) for number in numbers]
            os.killpg(os.getpgrp(), signal.SIGTSTP)
            # After `bg`, this stops the job again until `fg`.
            with suppress(termios.error):
                termios.tcdrain(self.fileno)
            for number, handler in zip(numbers, handlers, strict=True):
                signal.signal(number, handler)


class _Decoder(utf_8.IncrementalDecoder):
    """A UTF-8 decoder that replaces bad bytes, and raises EOFError at the end of input.

    With its own decoder, Textual crashes on a bad byte, and loops forever at the end of input.
    """

    def __init__(self) -> None:
        super().__init__(errors="replace")

    def decode(self, input: bytes, final: bool = False) -> str:  # type: ignore[override]
        """The text of these bytes. Raises EOFError if there are none, as the input has ended."""
        if not input:
            raise EOFError
        return super().decode(input, final)
