"""An installed command on a real pseudo-terminal, with an emulated screen. POSIX only."""

import fcntl
import os
import pty
import select
import signal
import struct
import subprocess
import termios
import time

import psutil
import pyte

from tests.support.commands import BIN

_PATIENCE = 30


class Terminal:
    def __init__(self, *command, size=(80, 24), env=None, controlling=True, **streams):
        """Without a controlling terminal, closing it sends the command no SIGHUP."""
        self.master, self.slave = pty.openpty()
        self.modes_before = termios.tcgetattr(self.slave)
        self.output = b""
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self._emulated = 0
        self.resize(*size)
        slave = self.slave

        def take_the_terminal():
            # Tests that run as a shell's background job would pass on its deafness to Ctrl+C.
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            fcntl.ioctl(slave, termios.TIOCSCTTY, 0)

        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            [BIN / command[0], *map(str, command[1:])],
            env={**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor", **(env or {})},
            start_new_session=True,
            preexec_fn=take_the_terminal if controlling else None,
            **{"stdin": slave, "stdout": slave, "stderr": slave, **streams},
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    def hang_up(self):
        if self.master is not None:
            os.close(self.master)
            os.close(self.slave)
            self.master = None

    def send(self, keys):
        if keys == "\x03":
            self._await_sleep()
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())

    def _await_sleep(self):
        """Python misses a Ctrl+C that comes in the instant between a prompt and its read."""
        process, deadline = psutil.Process(self.process.pid), time.monotonic() + 1
        while process.status() == psutil.STATUS_RUNNING and time.monotonic() < deadline:
            time.sleep(0.005)

    def resize(self, columns, rows):
        self._emulate()
        self._screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def clear(self):
        """Blanks the emulated screen, so that what shows next must have been painted anew."""
        self._emulate()
        self._screen.reset()

    def read(self, timeout):
        """Whether anything arrived."""
        if self.master is None or not select.select([self.master], [], [], timeout)[0]:
            return False
        self.output += os.read(self.master, 1 << 16)
        return True

    def drain(self, quiet=0.05):
        while self.read(quiet):
            pass

    @property
    def lines(self):
        self._emulate()
        return self._screen.display

    @property
    def text(self):
        return " ".join(" ".join(self.lines).replace("│", " ").split())

    def expect(self, wanted, present=True):
        deadline = time.monotonic() + _PATIENCE
        while (wanted in self.text) != present:
            has_ended = self.process.poll() is not None
            has_more = self.read(0.05)
            may_come = time.monotonic() < deadline and (has_more or not has_ended)
            assert may_come, f"{wanted!r}?\n" + "\n".join(self.lines)
            self.drain(0)

    def catch_up(self):
        """Waits until the game has taken every key so far, by opening its help and closing it."""
        self.send("\x1bOP")
        self.expect("How to play")
        self.send("\x1b[27u")
        self.expect("How to play", present=False)

    def await_bytes(self, wanted, since=0):
        """As expect, without the cost of emulation. Returns the time at which they came."""
        deadline = time.monotonic() + _PATIENCE
        while wanted not in self.output[since:]:
            assert time.monotonic() < deadline, (wanted, self.output[-500:])
            self.read(0.05)
        return time.perf_counter()

    def click_code(self, label):
        """What a terminal sends for a click on the lowest place where the label shows."""
        self.expect(label.strip())
        y, line = [(y, line) for y, line in enumerate(self.lines) if label in line][-1]
        where = f"{line.index(label) + len(label) // 2 + 1};{y + 1}"
        return f"\x1b[<0;{where}M\x1b[<0;{where}m"

    def wait(self):
        deadline = time.monotonic() + _PATIENCE
        while self.process.poll() is None:
            assert time.monotonic() < deadline, "the command did not end"
            if not self.read(0.02):
                time.sleep(0.005)
        self.drain(0)
        return self.process.returncode

    def is_restored(self):
        def is_last(undo, do):
            return self.output.rfind(undo) >= self.output.rfind(do)

        switched_on = (b"1049", b"1000", b"1003", b"1006", b"1004", b"2004")
        return (
            termios.tcgetattr(self.slave) == self.modes_before
            and all(is_last(b"\x1b[?%sl" % mode, b"\x1b[?%sh" % mode) for mode in switched_on)
            and all(is_last(b"\x1b[?%sh" % mode, b"\x1b[?%sl" % mode) for mode in (b"25", b"7"))
        )

    def _emulate(self):
        fresh, self._emulated = self.output[self._emulated :], len(self.output)
        # pyte does not know the kitty keyboard protocol, and would print its codes.
        self._stream.feed(fresh.replace(b"\x1b[>25u", b"").replace(b"\x1b[<u", b""))
