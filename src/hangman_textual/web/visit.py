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

# A message is sent this often, because after a few silent seconds the page reconnects.
_TICK_SECONDS = 1


@dataclass
class Browser:
    """One pupil's browser, known by its ticket number. Only its latest tab can play."""

    ticket: int
    # The connection of the tab that plays, if one is open.
    visit: "Visit | None" = None
    allowance: limits.Allowance = field(default_factory=limits.Allowance)


@dataclass(eq=False)
class Visit:
    """One websocket connection from a pupil's page."""

    classroom: Classroom
    browser: Browser
    socket: web.WebSocketResponse
    clue_language: str

    async def run(self) -> None:
        """Plays until the connection must end, then tells the page why and closes it."""
        desk = self.classroom.by_ticket.get(self.browser.ticket)
        with suppress(ConnectionError):
            closing_notice: Notice | None
            if not self.browser.allowance.spend(limits.CONNECTION_COST):
                closing_notice = views.TOO_FAST
            elif desk is None:
                closing_notice = views.NO_PLACE
            else:
                closing_notice = await self._play_safely(desk)
            if closing_notice:
                await self.socket.send_json({"notice": closing_notice._asdict()})
        await self.socket.close()

    async def leave(self) -> None:
        """Tells the page why the server is stopping, and closes the connection."""
        with suppress(ConnectionError):
            await self._show(views.stop_notice(self.classroom))
        await self.socket.close()

    async def _show(self, notice: Notice | None) -> None:
        """Sends the notice and the pupil's view.

        A browser that is waiting for a place gets no view.
        """
        desk = self.classroom.by_ticket.get(self.browser.ticket)
        view = None
        if desk and self._owns(desk):
            view = views.page_view(desk, self.clue_language)
        await self.socket.send_json({"view": view, "notice": notice._asdict() if notice else None})

    async def _play_safely(self, desk: Desk) -> Notice | None:
        """Calls `_play`, and restarts this pupil's game if it crashes. Others are not affected."""
        self.browser.visit = self
        try:
            return await self._play(desk)
        except ConnectionError:
            return None
        except Exception as fault:
            # Report only the error's type and location, because its message could hold the word.
            frame = traceback.extract_tb(fault.__traceback__)[-1]
            where = f"{type(fault).__name__} at {Path(frame.filename).name}:{frame.lineno}"
            self.classroom.warnings.append(f"The game of {desk.name} stopped ({where}).")
            desk.restart()
            return views.CRASHED
        finally:
            if self.browser.visit is self:
                self.browser.visit = None
                self._set_connected(desk, False)

    async def _play(self, desk: Desk) -> Notice | None:
        """Runs the page's commands and sends it views. Gives the notice that ends the connection.

        Each pass of the loop checks again what the teacher and other tabs have done. Gives None if
        the page closed the connection itself.
        """
        last_shown = None
        command: WSMessage | None = None
        while self.browser.ticket in self.classroom.by_ticket:
            if self.browser.visit is not self:
                return views.ELSEWHERE
            self._set_connected(desk, True)
            notice = views.stop_notice(self.classroom)
            if not notice and not self._owns(desk):
                notice = views.ASKING
            if command and not notice and not self._run_command(desk, command):
                return views.NOT_UNDERSTOOD

            if command or last_shown != (notice, desk.team_result_lines):
                last_shown = (notice, desk.team_result_lines)
                await self._show(notice)
            else:
                # Nothing has changed, but the page must hear that the connection is alive.
                await self.socket.send_json({})

            message = await self._receive()
            if self.socket.closed:
                return None
            if message and not self.browser.allowance.spend(1):
                self.classroom.announce(f"{desk.name} sent too many keys, and must wait.")
                return views.TOO_FAST
            if message and message.type == WSMsgType.PING:
                await self.socket.pong(message.data)
            is_heartbeat = message and message.type in (WSMsgType.PING, WSMsgType.PONG)
            command = None if is_heartbeat else message
        return views.NO_PLACE

    def _owns(self, desk: Desk) -> bool:
        """Returns True if this browser plays at the desk, and is not just asking for it."""
        return self.browser.ticket == desk.ticket and desk.ticket in self.classroom.by_ticket

    def _set_connected(self, desk: Desk, is_connected: bool) -> None:
        """Tells the teacher that the pupil is connected or away, if that has changed."""
        if self._owns(desk) and desk.is_connected != is_connected:
            desk.is_connected = is_connected
            self.classroom.announce(f"{desk.name} is {'connected' if is_connected else 'away'}.")

    async def _receive(self) -> WSMessage | None:
        """Gives the page's next message, or None if none comes within _TICK_SECONDS."""
        # Let other pupils go first, or a page with many messages waiting would hold them all up.
        await asyncio.sleep(0)
        try:
            return await self.socket.receive(_TICK_SECONDS)
        except TimeoutError:
            return None

    def _run_command(self, desk: Desk, message: WSMessage) -> bool:
        """Plays the command in a message. Gives False if the message is not a valid command."""
        if message.type != WSMsgType.TEXT:
            return False
        try:
            sent = json.loads(message.data)
        except (ValueError, RecursionError):
            return False
        tally_before = desk.tally
        match sent:
            case [str(command), str(text), str(round_id), int(lives_left)]:
                desk.play(command, text[: limits.LONGEST_ANSWER], round_id, lives_left)
            case _:
                return False
        if desk.tally != tally_before:
            self._announce_progress(desk)
        return True

    def _announce_progress(self, desk: Desk) -> None:
        """Tells the teacher how many words the pupil has played, and how many were right."""
        tally, total = desk.tally, self.classroom.total
        done = "finished" if desk.is_finished else f"has played {tally.played} of {total}"
        self.classroom.announce(f"{tally.name} {done}: {desk.right} right, {tally.score} points.")
