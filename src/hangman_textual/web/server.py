"""The web server: its few addresses, and the guards in front of them."""

import asyncio
import logging
import secrets
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from urllib.parse import parse_qsl

from aiohttp import web
from aiohttp.typedefs import Handler

from hangman_textual.core import HangmanError
from hangman_textual.play.rounds.feedback import count
from hangman_textual.play.teams import split_number
from hangman_textual.teaching.classroom import Classroom
from hangman_textual.web import guards, limits, network, pages, views
from hangman_textual.web.visit import Browser, Visit

COOKIE = "pupil"
_COOKIE_SECONDS = 14 * 24 * 60 * 60
_HEARTBEAT_SECONDS = 10
# Long enough for every open page to be told why the server is stopping.
_GOODBYE_SECONDS = 3


class Server:
    def __init__(self, classroom: Classroom, hosts: list[str], port: int) -> None:
        fresh = {"code": guards.new_code(), "key": secrets.token_hex(32)}
        classroom.keep(**{**fresh, **classroom.extras, "port": port})
        self._classroom, self._host = classroom, hosts[0]
        self._code, self._key = classroom.extras["code"], classroom.extras["key"]
        self._codes = guards.CodeCheck(self._code)
        self._clue_language = views.language_of([w["clue"] for w in classroom.match.state["words"]])
        self._browsers: dict[int, Browser] = {}
        self.addresses = [f"http://{host}:{port}/{self._code}" for host in hosts]

    @asynccontextmanager
    async def running(self, listener: socket.socket) -> AsyncIterator[None]:
        # A stranger's bad request must not write on the teacher's board.
        for name in ("aiohttp", "asyncio"):
            logging.getLogger(name).addHandler(logging.NullHandler())
        app = web.Application(middlewares=[self._guard], client_max_size=limits.MOST_MESSAGE_BYTES)
        app.on_response_prepare.append(self._add_headers)
        app.router.add_get("/", self._ask_code)
        app.router.add_get("/assets/{version}/{name}", pages.asset)
        app.router.add_get("/{code:[^/.]+}{slash:/?}", self._page)
        app.router.add_post("/{code:[^/.]+}", self._join)
        app.router.add_get("/{code:[^/.]+}/ws", self._play)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1, keepalive_timeout=15)
        await runner.setup()
        try:
            await web.SockSite(runner, listener, backlog=network.BACKLOG).start()
            yield
        finally:
            self._classroom.is_paused = True
            goodbyes = [each.visit.leave() for each in self._browsers.values() if each.visit]
            with suppress(TimeoutError):
                await asyncio.wait_for(asyncio.gather(*goodbyes), _GOODBYE_SECONDS)
            await runner.cleanup()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not guards.is_our_host(request, self._host):
            return _refusal(403, "Use the address on your teacher's screen, with its numbers.")
        is_a_move = request.match_info.handler in (self._join, self._play)
        if is_a_move and not guards.is_own_origin(request):
            return _refusal(403, "Only the game's own page can do that.")
        code = request.match_info.get("code")
        # A pupil who has joined never queues behind someone's wrong codes.
        if code is not None and not (self._ticket(request) and code == self._code):
            is_right = await self._codes.is_right(code, request.remote)
            if is_right is None:
                return _refusal(429, "Too many wrong codes. Wait a minute, then try again.")
            if not is_right:
                return pages.door("code", 404, error="That is not the code. Try again.")
        return await handler(request)

    def _ticket(self, request: web.Request) -> int:
        return guards.ticket_in(self._key, request.cookies.get(COOKIE, "")) or 0

    async def _ask_code(self, request: web.Request) -> web.Response:
        if digits := "".join(c for c in request.query.get("code", "") if c in "0123456789"):
            raise web.HTTPSeeOther(f"/{digits[: 2 * guards.CODE_DIGITS]}")
        return self._too_late() or pages.door("code", error="")

    async def _page(self, request: web.Request) -> web.Response:
        ticket = self._ticket(request)
        desk = self._classroom.by_ticket.get(ticket)
        if desk and not (desk.asker == ticket and "again" in request.query):
            return pages.page(pages.part("play", code=self._code, name=desk.name))
        return self._too_late() or self._ask_name()

    def _too_late(self) -> web.Response | None:
        notice = views.stoppage(self._classroom)
        return pages.door("notice", title=notice.title, text=notice.text) if notice else None

    @property
    def _why_closed(self) -> str:
        if len(self._classroom.desks) >= limits.MOST_PUPILS:
            return f"This game is full: it has {limits.MOST_PUPILS} players."
        return "" if self._classroom.is_open else "Your teacher has stopped new players joining."

    def _ask_name(self, name: str = "", error: str = "") -> web.Response:
        status, button = (400 if error else 200), "Play"
        about = f"{self._classroom.title} · {count(self._classroom.total, 'word')}"
        if self._why_closed:
            status, button = 403, "Find my place"
            about = f"{self._why_closed} If you were playing, you can ask for your place back."
        values = {"about": about, "name": name, "error": error, "button": button}
        return pages.door("name", status, code=self._code, **values)

    async def _join(self, request: web.Request) -> web.Response:
        """`name` joins, and `place` asks for an old one. `check` lets a namesake choose."""
        # Not request.post(), which would write the files of a multipart form to disk.
        form = dict(parse_qsl((await request.read()).decode(errors="replace")))
        classroom, ticket, path = self._classroom, self._ticket(request), f"/{self._code}"
        response = web.Response(status=303, headers={"Location": path})
        desk = classroom.by_ticket.get(ticket)
        if (desk and desk.ticket == ticket) or views.stoppage(classroom):
            return response
        if desk:
            classroom.answer(desk, allow=False)
        name = form.get("name", form.get("place", ""))
        try:
            if "check" in form and (namesakes := classroom.namesakes(name)):
                places = "".join(pages.part("place", name=each) for each in namesakes)
                own, new = split_number(namesakes[0])[0], "hidden" if self._why_closed else ""
                return pages.door("namesake", 200, places, code=self._code, name=own, new=new)
            if "place" in form:
                ticket = classroom.ask_for(name)
            elif self._why_closed:
                raise HangmanError("Ask your teacher to let you in.")
            else:
                ticket = classroom.join(name).ticket
        except HangmanError as error:
            return self._ask_name(name, str(error))
        cookie = guards.cookie_for(self._key, ticket)
        response.set_cookie(
            COOKIE, cookie, path=path, max_age=_COOKIE_SECONDS, httponly=True, samesite="Lax"
        )
        return response

    async def _play(self, request: web.Request) -> web.StreamResponse:
        ticket = self._ticket(request)
        if not ticket:
            return _refusal(403, "Join first: open the address on your teacher's screen.")
        connection = web.WebSocketResponse(
            timeout=1,
            heartbeat=_HEARTBEAT_SECONDS,
            # Pings would otherwise be answered without counting against the pupil's allowance.
            autoping=False,
            compress=False,
            max_msg_size=limits.MOST_MESSAGE_BYTES,
        )
        await connection.prepare(request)
        browser = self._browsers.setdefault(ticket, Browser(ticket))
        await Visit(self._classroom, browser, connection, self._clue_language).run()
        return connection

    async def _add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        # Safari before 15.4 does not count a websocket as 'self'.
        sockets = f"ws://{request.host}" if guards.is_our_host(request, self._host) else "'none'"
        response.headers["Content-Security-Policy"] = (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
            f"connect-src {sockets}; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
        )
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "same-origin"
        response.headers["Server"] = "hangman"


def _refusal(status: int, text: str) -> web.Response:
    return pages.door("notice", status, title="That did not work", text=text)
