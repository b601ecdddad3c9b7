"""The web server: its few addresses, and the guards in front of them."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import parse_qs

from aiohttp import web
from aiohttp.typedefs import Handler

from hangman_textual.core import HangmanError
from hangman_textual.web import guards, limits, messages, processes, visit
from hangman_textual.web.pages import Pages
from hangman_textual.web.room import REMOVED, Farewell, Room

COOKIE = "pupil"
_COOKIE_SECONDS = 14 * 24 * 60 * 60
_HEARTBEAT_SECONDS = 15
_PAUSED = Farewell("The lesson is paused", "It goes on here when your teacher is ready.", "retry")


class Server:
    def __init__(self, room: Room, folder: Path) -> None:
        self._room, self._folder = room, folder
        self._codes = guards.CodeCheck(room.code)
        self._pages = Pages()
        self._is_stopping = False

    @asynccontextmanager
    async def running(self, listener: socket.socket) -> AsyncIterator[None]:
        """When this ends, so has every pupil's process."""
        # A stranger's bad request must not write on the teacher's board.
        for name in ("aiohttp", "textual-serve", "asyncio"):
            logging.getLogger(name).addHandler(logging.NullHandler())
        processes.preload()
        app = web.Application(middlewares=[self._guard], client_max_size=limits.MOST_MESSAGE_BYTES)
        app.on_response_prepare.append(_add_headers)
        app.add_routes(
            [
                web.get("/", self._ask_code),
                web.get("/assets/{version}/{name}", self._pages.asset),
                web.get("/{code:[^/.]+}{slash:/?}", self._page),
                web.post("/{code:[^/.]+}", self._join),
                web.get("/{code:[^/.]+}/ws", self._play),
            ]
        )
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1, keepalive_timeout=15)
        await runner.setup()
        try:
            await web.SockSite(runner, listener, backlog=512).start()
            yield
        finally:
            await self.dismiss_all(lesson_is_over=False)
            await runner.cleanup()

    async def dismiss_all(self, lesson_is_over: bool) -> None:
        self._is_stopping = True
        seats = list(self._room.seats.values())
        for seat in seats:
            pupil = seat.pupil
            result = f"You won {pupil.won} of {pupil.played} and scored {pupil.score}. "
            text = f"{result * bool(pupil.played)}Thank you for playing, {pupil.name}!"
            over = Farewell("The lesson is over", text, "stay")
            seat.dismiss(over if lesson_is_over else _PAUSED)
        for seat in seats:
            async with seat.process:
                pass
        await asyncio.sleep(0)  # For the farewells to be sent.

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not guards.is_local_host(request):
            return self._notice(403, "Use the address on your teacher's screen, with its numbers.")
        if request.match_info.handler in (self._join, self._play) and not guards.is_own_origin(
            request
        ):
            return self._notice(403, "Only the game's own page can do that.")
        code = request.match_info.get("code")
        # A pupil who has joined never queues behind someone's wrong codes.
        if code is not None and not (
            self._pupil_id(request) is not None and code == self._room.code
        ):
            is_right = await self._codes.is_right(code, request.remote)
            if is_right is None:
                return self._notice(429, "Too many wrong codes. Wait a minute, then try again.")
            if not is_right:
                return self._pages.page("code", 404, error="That is not the code. Try again.")
        return await handler(request)

    def _pupil_id(self, request: web.Request) -> int | None:
        return guards.pupil_id_in(self._room.key, request.cookies.get(COOKIE, ""))

    def _notice(self, status: int, text: str) -> web.Response:
        return self._pages.page("notice", status, error=text)

    async def _ask_code(self, request: web.Request) -> web.Response:
        if digits := "".join(c for c in request.query.get("code", "") if c in "0123456789"):
            raise web.HTTPSeeOther(f"/{digits[: 2 * guards.CODE_DIGITS]}")
        return self._pages.page("code")

    async def _page(self, request: web.Request) -> web.Response:
        pupil_id = self._pupil_id(request)
        if pupil_id is not None and (seat := self._room.seats.get(pupil_id)):
            return self._pages.page("play", room=self._room, name=seat.pupil.name)
        if self._room.refusal:
            return self._notice(403, self._room.refusal)
        return self._pages.page("name", room=self._room)

    async def _join(self, request: web.Request) -> web.Response:
        # Not request.post(), which would write the files of a multipart form to disk.
        form = parse_qs((await request.read()).decode(errors="replace"))
        typed = form.get("name", [""])[0]
        path = f"/{self._room.code}"
        response = web.Response(status=303, headers={"Location": path})
        if self._is_stopping:
            return self._notice(503, "The lesson has stopped.")
        if self._pupil_id(request) not in self._room.seats:
            try:
                pupil = self._room.join(typed)
            except HangmanError as error:
                if self._room.refusal:
                    return self._notice(403, str(error))
                return self._pages.page("name", 400, room=self._room, error=str(error), name=typed)
            cookie = guards.cookie_for(self._room.key, pupil.id)
            response.set_cookie(
                COOKIE, cookie, path=path, max_age=_COOKIE_SECONDS, httponly=True, samesite="Lax"
            )
        return response

    async def _play(self, request: web.Request) -> web.StreamResponse:
        pupil_id = self._pupil_id(request)
        if pupil_id is None:
            return self._notice(403, "Join first: open the address on your teacher's screen.")
        connection = web.WebSocketResponse(
            heartbeat=_HEARTBEAT_SECONDS, max_msg_size=limits.MOST_MESSAGE_BYTES
        )
        await connection.prepare(request)
        wanted = [request.query.get(name, "") for name in ("width", "height")]
        try:
            size = messages.size(*(int(n) if n.isdecimal() and len(n) < 9 else 0 for n in wanted))
        except messages.RefusedError as error:
            await visit.say_farewell(connection, visit.refused(error))
            return connection
        seat = self._room.seats.get(pupil_id)
        if seat and not self._is_stopping:
            await visit.Visit(self._room, seat, self._folder, connection).run(size)
        else:
            await visit.say_farewell(connection, _PAUSED if seat else REMOVED)
        return connection


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    # Safari before 15.4 does not count a websocket as 'self'. xterm.js writes its own styles.
    socket_source = f" ws://{request.host}" if guards.is_local_host(request) else ""
    response.headers["Content-Security-Policy"] = (
        f"default-src 'self'; connect-src 'self'{socket_source}; style-src 'self' 'unsafe-inline'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["Server"] = "hangman"
