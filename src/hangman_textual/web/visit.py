"""One connection of one pupil: commands come in, and views and notices go out."""

import asyncio
import json
import traceback
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from aiohttp import WSMessage, WSMsgType, web

from hangman_textual.teaching.classroom import Classroom
from hangman_textual.teaching.desk import Desk
from hangman_textual.web import limits, views
from hangman_textual.web.views import Notice

# The page takes a few silent seconds for a dropped connection.
_TICK_SECONDS = 1


@dataclass
class Browser:
    """Whoever holds a ticket. Of their tabs, only the one with the latest visit plays."""

    ticket: int
    visit: "Visit | None" = None
    allowance: limits.Allowance = field(default_factory=limits.Allowance)


@dataclass(eq=False)
class Visit:
    classroom: Classroom
    browser: Browser
    socket: web.WebSocketResponse
    clue_language: str

    async def run(self) -> None:
        with suppress(ConnectionError):
            farewell: Notice | None = views.TOO_FAST
            if self.browser.allowance.spend(limits.START_COST):
                desk = self.classroom.by_ticket.get(self.browser.ticket)
                farewell = await self._sit(desk) if desk else views.NO_PLACE
            if farewell:
                await self.socket.send_json({"notice": farewell._asdict()})
        await self.socket.close()

    async def leave(self) -> None:
        """Tells the page why the server is stopping."""
        with suppress(ConnectionError):
            await self._show(views.stoppage(self.classroom))
        await self.socket.close()

    async def _show(self, notice: Notice | None) -> None:
        desk = self.classroom.by_ticket.get(self.browser.ticket)
        is_theirs = desk and desk.ticket == self.browser.ticket
        view = views.page_view(desk, self.clue_language) if desk and is_theirs else None
        await self.socket.send_json({"view": view, "notice": notice and notice._asdict()})

    async def _sit(self, desk: Desk) -> Notice | None:
        self.browser.visit = self
        try:
            return await self._play(desk)
        except ConnectionError:
            return None
        except Exception as fault:
            # Only its kind and place: its message could hold the word.
            frame = traceback.extract_tb(fault.__traceback__)[-1]
            where = f"{type(fault).__name__} at {Path(frame.filename).name}:{frame.lineno}"
            self.classroom.warnings.append(f"The game of {desk.name} stopped ({where}).")
            desk.restart()
            return views.CRASHED
        finally:
            if self.browser.visit is self:
                self.browser.visit = None
                self._mark(desk, is_connected=False)

    async def _play(self, desk: Desk) -> Notice | None:
        """Each turn of the loop looks afresh at what the teacher and other tabs have done."""
        shown: object = "nothing"
        message: WSMessage | None = None
        while self.browser.ticket in self.classroom.by_ticket:
            if self.browser.visit is not self:
                return views.ELSEWHERE
            self._mark(desk, is_connected=True)
            notice = views.stoppage(self.classroom)
            if self.browser.ticket != desk.ticket:
                notice = notice or views.ASKING
            if message and not notice and not self._obey(desk, message):
                return views.NOT_UNDERSTOOD
            if message or shown != (notice, desk.last_lines):
                shown = (notice, desk.last_lines)
                await self._show(notice)
            else:
                await self.socket.send_json({})
            message = await self._receive()
            if self.socket.closed:
                return None
            if message and not self.browser.allowance.spend(1):
                self.classroom.announce(f"{desk.name} sent too many keys, and must wait.")
                return views.TOO_FAST
            if message and message.type in (WSMsgType.PING, WSMsgType.PONG):
                if message.type == WSMsgType.PING:
                    await self.socket.pong(message.data)
                message = None
        return views.NO_PLACE

    def _mark(self, desk: Desk, is_connected: bool) -> None:
        is_theirs = self.browser.ticket == desk.ticket and desk.ticket in self.classroom.by_ticket
        if is_theirs and desk.is_connected != is_connected:
            desk.is_connected = is_connected
            self.classroom.announce(f"{desk.name} is {'connected' if is_connected else 'away'}.")

    async def _receive(self) -> WSMessage | None:
        # Messages that have arrived already would otherwise keep the other pupils waiting.
        await asyncio.sleep(0)
        try:
            return await self.socket.receive(_TICK_SECONDS)
        except TimeoutError:
            return None

    def _obey(self, desk: Desk, message: WSMessage) -> bool:
        """False for what the page never sends."""
        sent, before = None, desk.tally
        with suppress(ValueError, RecursionError):
            sent = json.loads(message.data) if message.type == WSMsgType.TEXT else None
        match sent:
            case [str(command), str(text), str(round_id), int(lives_left)]:
                desk.play(command, text[: limits.LONGEST_ANSWER], round_id, lives_left)
            case _:
                return False
        if (now := desk.tally) != before:
            total = self.classroom.total
            done = "finished:" if desk.is_finished else f"has played {now.played} of {total}:"
            self.classroom.announce(f"{now.name} {done} {now.won} won, {now.score} points.")
        return True
