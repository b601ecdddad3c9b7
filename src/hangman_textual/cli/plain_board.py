"""`hangman serve --plain`: the teacher's board as printed lines and typed commands."""

import asyncio
import io
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from hangman_textual.cli.lines import YES, at_terminal
from hangman_textual.core import HangmanError
from hangman_textual.core.validation import printable
from hangman_textual.play.wording import count
from hangman_textual.teaching import lesson_files
from hangman_textual.teaching.classroom import Classroom

_COMMANDS = "You can type: remove NAME, lock (stop joining), unlock, pause or end (or Ctrl+C)."
_TEAM_COMMANDS = "With excuse NAME, a pupil counts for no team, until you type include NAME."
_EXCUSE_THEM = "Excuse them? Type yes or no, or press Enter to go back to the lesson."
_STILL_ANSWERING = "Anyone who comes late is told that the lesson is over. Press Enter to leave."

_WARNING_CHECK_SECONDS = 0.5


class PlainBoard:
    """Prints a line for each thing that happens in a class, and obeys what the teacher types."""

    def __init__(self, classroom: Classroom) -> None:
        self._classroom = classroom
        self._commands: asyncio.Queue[str] = asyncio.Queue()
        self._loop = asyncio.get_running_loop()
        # Printing has its own thread, so that a slow reader of the output holds up no pupil.
        self._printer = ThreadPoolExecutor(1)
        # False after a signal or the end of the input, when nobody can be asked to press Enter.
        self._is_teacher_there = at_terminal()
        # False once the input has ended, when no question could be answered.
        self._can_ask = at_terminal()

    async def run(self, addresses: list[str]) -> None:
        """Runs the board until the teacher has ended or paused the lesson, and has left."""
        self._listen_to_teacher()
        self._classroom.announce = self._say
        self._say_how_to_join(addresses)
        try:
            if await self._obey_until_stopped() == "end":
                await asyncio.to_thread(self._classroom.end)
            self._classroom.announce = lambda _: None
            for line in self._classroom.summary():
                self._say(line)
            if self._classroom.match.ended and self._is_teacher_there:
                self._say(_STILL_ANSWERING)
                await self._next_command()
        finally:
            self._classroom.announce = lambda _: None
            await asyncio.to_thread(self._printer.shutdown)

    def _listen_to_teacher(self) -> None:
        """Turns typed lines, Ctrl+C and SIGTERM into commands in the queue."""
        signal.signal(signal.SIGINT, lambda *_: self._queue_last("end"))
        signal.signal(signal.SIGTERM, lambda *_: self._queue_last("pause"))
        if sys.platform != "win32":
            # A server in the background would otherwise be stopped for reading the terminal.
            signal.signal(signal.SIGTTIN, signal.SIG_IGN)
        threading.Thread(target=self._read_commands, daemon=True).start()

    def _say_how_to_join(self, addresses: list[str]) -> None:
        classroom = self._classroom
        self._say(f"Join at {addresses[0]}")
        for address in addresses[1:]:
            self._say(f"If that does not open, try {address}")
        if not classroom.extras["lan"]:
            self._say("That address is for this computer only: a class needs --lan.")
        self._say(f"{classroom.title}: {count(classroom.total, 'word')}. {_COMMANDS}")
        if classroom.teams:
            self._say(_TEAM_COMMANDS)
        if classroom.is_reopened:
            self._say("The lesson is reopened for those who were away.")

    async def _obey_until_stopped(self) -> str:
        """Carries out commands until one is "end" or "pause", and gives that one."""
        while True:
            line = await self._next_command()
            if line.lower() == "end":
                line = await self._ask_about_leavers()
            if line.lower() in ("end", "pause"):
                return line.lower()
            try:
                await self._obey(line)
            except HangmanError as error:
                self._say(str(error))

    async def _ask_about_leavers(self) -> str:
        """Warns if pupils who left early affect who wins. At a terminal, it offers to excuse them.

        Gives "end" if the lesson is to end, and otherwise what the teacher typed instead.
        """
        leavers = self._classroom.leavers_who_change_winner()
        if leavers:
            self._say(self._classroom.describe_leavers(leavers))
        if not (leavers and self._can_ask):
            return "end"
        self._say(_EXCUSE_THEM)
        answer = await self._next_command()
        if answer.lower() in YES:
            for desk in leavers:
                self._classroom.set_excused(desk, True)
        elif answer.lower() not in ("n", "no", "end"):
            self._say("The lesson has not ended.")
            return answer
        return "end"

    async def _remove(self, name: str) -> None:
        """Removes a pupil, and names the lesson's files. At a terminal, offers to delete them."""
        files = self._classroom.remove(self._classroom.named(name))
        if files:
            self._say(lesson_files.warning_about_names(files))
        if files and self._can_ask:
            self._say(f"Delete {'it' if len(files) == 1 else 'them'} too? Type yes or no.")
            answer = await self._next_command()
            if answer.lower() in YES:
                lesson_files.delete(files)
                self._say(f"Deleted {count(len(files), 'file')}.")
            elif answer.lower() not in ("n", "no"):
                self._queue(answer)

    async def _next_command(self) -> str:
        """Waits for the teacher's next line, and prints any warnings that come meanwhile."""
        while True:
            for warning in self._classroom.take_warnings():
                self._say(f"Warning: {warning}")
            with suppress(TimeoutError):
                async with asyncio.timeout(_WARNING_CHECK_SECONDS):
                    line = await self._commands.get()
                    return line.strip()

    async def _obey(self, line: str) -> None:
        """Carries out one typed command. Raises HangmanError if it cannot be done."""
        classroom = self._classroom
        first_word, _, name = line.partition(" ")
        command = first_word.lower()
        if command in ("lock", "unlock"):
            classroom.set_open(command == "unlock")
        elif command == "remove" and name:
            await self._remove(name)
        elif command in ("excuse", "include") and name:
            classroom.set_excused(classroom.named(name), command == "excuse")
        elif command in ("allow", "refuse") and name:
            desk = classroom.named(name)
            if not desk.requesting_ticket:
                self._say(f"Nobody is asking for the place of {desk.name}.")
            classroom.answer(desk, allow=command == "allow")
        elif line:
            self._say(f"{_COMMANDS} {_TEAM_COMMANDS}" if classroom.teams else _COMMANDS)

    def _read_commands(self) -> None:
        """Queues each line of standard input until it ends. This runs in a thread of its own."""
        if sys.stdin:
            # Not through sys.stdin: Python cannot exit while a thread holds its lock.
            with suppress(OSError, RuntimeError), io.FileIO(0, closefd=False) as stream:
                for line in stream:
                    self._queue(line.decode(sys.stdin.encoding, "replace"))
        self._can_ask = False
        self._queue_last("")

    def _queue_last(self, command: str) -> None:
        """Queues a last command, and notes that the teacher can no longer be waited for."""
        self._is_teacher_there = False
        self._queue(command)

    def _queue(self, command: str) -> None:
        """Hands a command to the event loop, from any thread or a signal handler."""
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._commands.put_nowait, command)

    def _say(self, line: str) -> None:
        self._printer.submit(print, printable(line), flush=True)
