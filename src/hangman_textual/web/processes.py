"""Starts a process for each pupil, and relays what it shows. No shell is involved."""

import asyncio
import json
import multiprocessing
import os
import socket
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any, cast

from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

from hangman_textual.web import guest

# A fork of a process that has the app loaded starts in a fraction of the time, and shares its
# memory. Elsewhere each pupil's process starts afresh.
CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()


def preload() -> None:
    """Begin loading the app, so that the first pupil need not wait for it."""
    # Or a `random.py` in the teacher's folder would be imported in place of Python's.
    os.environ["PYTHONSAFEPATH"] = "1"
    if sys.platform != "win32" and CAN_FORK:
        from multiprocessing import forkserver

        forkserver.set_forkserver_preload(["hangman_textual.web.preloaded"])
        forkserver.ensure_running()


class GuestService(AppService):
    """textual-serve's link to one app, which here can neither open an address nor send a file."""

    def __init__(
        self,
        folder: Path,
        pupil_id: int,
        show: Callable[[bytes], Awaitable[None]],
        tell: Callable[[dict[str, Any]], Awaitable[None]],
    ) -> None:
        super().__init__(
            "", write_bytes=show, write_str=_drop, close=_drop, download_manager=DownloadManager()
        )
        self._arguments = (str(folder), str(pupil_id))
        self._tell = tell

    async def _open_app_process(
        self, width: int = 80, height: int = 24
    ) -> asyncio.subprocess.Process:
        arguments = (*self._arguments, str(width), str(height))
        if CAN_FORK:
            process = cast(asyncio.subprocess.Process, await _Fork.start(arguments))
        else:
            pipe = asyncio.subprocess.PIPE
            process = await asyncio.create_subprocess_exec(
                sys.executable, "-m", guest.__name__, *arguments,
                stdin=pipe, stdout=pipe, stderr=pipe,
            )  # fmt: skip
        self._process, self._stdin = process, process.stdin
        return process

    async def on_meta(self, data: bytes) -> None:
        await self._tell(json.loads(data))

    async def on_packed(self, payload: bytes) -> None:
        pass

    @property
    def relaying(self) -> asyncio.Task[None]:
        """Done when the process has ended. Needs `start`."""
        assert self._task
        return self._task

    async def stop(self) -> None:
        """At once, even if the app hangs: every move that it showed is saved already."""
        if self._process and self._task:
            self._task.cancel()
            self.stdin.close()
            with suppress(ProcessLookupError):
                self._process.kill()
            await asyncio.gather(self._task, return_exceptions=True)
            await self._process.communicate()


async def _drop(*_: object) -> None:
    pass


class _Fork:
    """As much of asyncio's Process as the service uses."""

    def __init__(
        self, process: BaseProcess, stdout: asyncio.StreamReader, stdin: asyncio.StreamWriter
    ) -> None:
        self._process, self.stdout, self.stdin = process, stdout, stdin
        self.stderr = asyncio.StreamReader()
        self.stderr.feed_eof()

    @classmethod
    async def start(cls, arguments: tuple[str, ...]) -> "_Fork":
        ours, theirs = socket.socketpair()
        context: Any = multiprocessing.get_context("forkserver")
        process = context.Process(target=guest.run_forked, args=(theirs, *arguments), daemon=True)
        with theirs:
            await asyncio.to_thread(process.start)
        return cls(process, *await asyncio.open_connection(sock=ours))

    def kill(self) -> None:
        if self._process.is_alive():
            self._process.kill()

    async def communicate(self) -> None:
        await asyncio.to_thread(self._process.join)
