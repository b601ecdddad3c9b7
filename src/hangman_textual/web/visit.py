"""One connection of one pupil: from their browser to their own process, and back."""

import asyncio
from contextlib import suppress
from pathlib import Path
from typing import Any

from aiohttp import WSMsgType, web

from hangman_textual.web import limits, messages
from hangman_textual.web.messages import RefusedError, Size
from hangman_textual.web.processes import GuestService
from hangman_textual.web.room import Farewell, Room, Seat

ELSEWHERE = Farewell("You are playing in another tab", "Your game is the same in both.", "ask")
TOO_FAST = Farewell("Too many keys at once", "Your game will be back in a moment.", "retry")
CRASHED = Farewell("The game stopped", "Your round is kept, and will be back in a moment.", "retry")
GONE = Farewell("Reconnecting", "Your round is kept.", "retry")
_GOODBYE_SECONDS = 2


class Visit:
    def __init__(self, room: Room, seat: Seat, folder: Path, socket: web.WebSocketResponse) -> None:
        self._room, self._seat, self._socket = room, seat, socket
        self._service = GuestService(folder, seat.pupil.id, self._show, self._hear)
        self._farewell: asyncio.Future[Farewell] = asyncio.Future()
        self._fault = ""

    async def run(self, size: Size) -> None:
        """Takes over from the pupil's last visit, and returns when its own process has ended."""
        seat, farewell = self._seat, TOO_FAST
        if seat.allowance.spend(limits.START_COST):
            was_away = seat.visit is None
            seat.dismiss(ELSEWHERE)
            seat.visit = self._farewell
            if was_away:
                self._room.announce(f"{seat.pupil.name} is connected.")
            try:
                async with seat.process:
                    farewell = await self._play(size)
            finally:
                self._leave()
        await say_farewell(self._socket, farewell)

    def _leave(self) -> None:
        seat = self._seat
        if seat.visit is self._farewell:
            seat.visit = None
            if not self._farewell.done():
                self._room.refresh(seat)
                self._room.announce(f"{seat.pupil.name} is away.")

    async def _play(self, size: Size) -> Farewell:
        if self._farewell.done():
            return self._farewell.result()
        try:
            await self._service.start(*size)
        except (OSError, EOFError) as error:
            self._fault = f"it could not start: {error}"
        else:
            listening = asyncio.create_task(self._listen())
            endings: list[asyncio.Future[Any]] = [listening, self._farewell, self._service.relaying]
            try:
                done, _ = await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
            finally:
                listening.cancel()
                await self._service.stop()
            if self._farewell.done():
                return self._farewell.result()
            if listening in done:
                return listening.result()
        cause = f" ({self._fault})" if self._fault else ""
        self._room.warn(f"The game of {self._seat.pupil.name} stopped{cause}, and restarts.")
        return CRASHED

    async def _listen(self) -> Farewell:
        async for received in self._socket:
            if received.type == WSMsgType.ERROR:
                break  # Such as a message over the limit, for which aiohttp closes with code 1009.
            try:
                message = messages.read(received.data if received.type == WSMsgType.TEXT else "")
            except RefusedError as error:
                return refused(error)
            if not self._seat.allowance.spend(messages.cost(message)):
                self._room.announce(f"{self._seat.pupil.name} sent too many keys, and must wait.")
                return TOO_FAST
            if message is None:
                await _send(self._socket, ["pong", ""])
            elif isinstance(message, Size):
                await self._service.set_terminal_size(*message)
            elif message:
                await self._service.send_bytes(message.encode())
        return GONE

    async def _show(self, output: bytes) -> None:
        with suppress(ConnectionError):
            await self._socket.send_bytes(output)

    async def _hear(self, news: dict[str, Any]) -> None:
        match news:
            case {"type": "progress", "is_saved": True}:
                self._room.refresh(self._seat)
            case {"type": "progress"}:
                self._room.warn(
                    f"Cannot save the game of {self._seat.pupil.name}. Is the disk full?"
                )
            case {"type": "fault", "where": str(where)}:
                self._fault = where
            case {"type": "page", **state}:
                await _send(self._socket, ["page", state])


def refused(error: RefusedError) -> Farewell:
    return Farewell("That did not work", str(error), "ask")


async def say_farewell(socket: web.WebSocketResponse, farewell: Farewell) -> None:
    # A tablet that has gone to sleep never answers.
    with suppress(TimeoutError):
        async with asyncio.timeout(_GOODBYE_SECONDS):
            await _send(socket, ["farewell", farewell._asdict()])
            await socket.close()


async def _send(socket: web.WebSocketResponse, message: list[Any]) -> None:
    with suppress(ConnectionError):
        await socket.send_json(message)
