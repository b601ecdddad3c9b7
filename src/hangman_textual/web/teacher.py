"""The teacher's side: the live board, or plain lines."""

import asyncio
import gc
import io
import signal
import socket
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import segno

from hangman_textual.core import HangmanError
from hangman_textual.core.validation import printable
from hangman_textual.play.rounds.feedback import count
from hangman_textual.teaching.classroom import Classroom
from hangman_textual.web.server import Server

_COMMANDS = "You can type: remove NAME, lock (stop joining), unlock, pause or end (or Ctrl+C)."
_WARNING_SECONDS = 0.5


async def teach(
    classroom: Classroom, hosts: list[str], listener: socket.socket, plain: bool
) -> int:
    """Serves until the teacher stops, or gives the status of a signal that closed the board.

    The lesson is paused unless they have ended it.
    """
    # At the usual 700, full collections come often, and each keeps the whole class waiting.
    gc.set_threshold(50_000)
    server = Server(classroom, hosts, listener.getsockname()[1])
    async with server.running(listener):
        if plain:
            await _Lines(classroom).run(server.addresses)
            return 0
        # Textual would slow plain mode's start.
        from hangman_textual.tui.class_board.app import ClassBoard
        from hangman_textual.tui.terminal import run_on_terminal

        modules = qr_modules(server.addresses[0])
        return await run_on_terminal(ClassBoard(classroom, server.addresses, modules))


def qr_modules(address: str) -> Sequence[Sequence[int]]:
    # Apart from the scheme, an address packs more tightly, and so its squares can be larger.
    scheme, slashes, rest = address.partition("//")
    return segno.make_qr([scheme + slashes, rest], error="L").matrix  # type: ignore[arg-type]


class _Lines:
    def __init__(self, classroom: Classroom) -> None:
        self._classroom = classroom
        self._commands: asyncio.Queue[str] = asyncio.Queue()
        self._loop = asyncio.get_running_loop()
        # So that a reader who is slow, or gone, does not hold up the class.
        self._printer = ThreadPoolExecutor(1)

    async def run(self, addresses: list[str]) -> None:
        classroom, (first, *others) = self._classroom, addresses
        signal.signal(signal.SIGINT, lambda *_: self._post("end"))
        signal.signal(signal.SIGTERM, lambda *_: self._post("pause"))
        if sys.platform != "win32":
            # A server in the background would otherwise be stopped for reading the terminal.
            signal.signal(signal.SIGTTIN, signal.SIG_IGN)
        classroom.announce = self._say
        self._say(f"Join at {first}")
        for address in others:
            self._say(f"If that does not open, try {address}")
        if not classroom.extras["lan"]:
            self._say("That address is for this computer only: a class needs --lan.")
        self._say(f"{classroom.title}: {count(classroom.total, 'word')}. {_COMMANDS}")
        threading.Thread(target=self._read_commands, daemon=True).start()
        try:
            while (line := await self._next_command()).lower() not in ("end", "pause"):
                try:
                    self._obey(line)
                except HangmanError as error:
                    self._say(str(error))
            if line.lower() == "end":
                await asyncio.to_thread(classroom.end)
        finally:
            classroom.announce = lambda _: None
            await asyncio.to_thread(self._printer.shutdown)

    async def _next_command(self) -> str:
        while True:
            for warning in self._classroom.take_warnings():
                self._say(f"Warning: {warning}")
            with suppress(TimeoutError):
                async with asyncio.timeout(_WARNING_SECONDS):
                    return (await self._commands.get()).strip()

    def _obey(self, line: str) -> None:
        classroom, (first, _, name) = self._classroom, line.partition(" ")
        command = first.lower()
        if command in ("lock", "unlock"):
            classroom.set_open(command == "unlock")
        elif command == "remove" and name:
            classroom.remove(classroom.named(name))
        elif command in ("allow", "refuse") and name:
            if not (desk := classroom.named(name)).asker:
                self._say(f"Nobody is asking for the place of {desk.name}.")
            classroom.answer(desk, allow=command == "allow")
        elif line:
            self._say(_COMMANDS)

    def _read_commands(self) -> None:
        """Unbuffered, since Python cannot exit while a thread holds the lock of sys.stdin."""
        if sys.stdin:
            with suppress(OSError, RuntimeError), io.FileIO(0, closefd=False) as stream:
                for line in stream:
                    self._post(line.decode(sys.stdin.encoding, "replace"))

    def _post(self, command: str) -> None:
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._commands.put_nowait, command)

    def _say(self, line: str) -> None:
        self._printer.submit(print, printable(line), flush=True)
