"""The web server of a class: its few addresses, and the guards in front of them."""

import asyncio
import gc
import logging
import secrets
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from aiohttp import web
from aiohttp.typedefs import Handler

from hangman_textual.teaching.classroom import Classroom
from hangman_textual.web import guards, limits, network, pages, views
from hangman_textual.web.joining import Joining
from hangman_textual.web.visit import Browser, Visit

COOKIE = "pupil"
_COOKIE_SECONDS = 14 * 24 * 60 * 60
_HEARTBEAT_SECONDS = 10
# Long enough for every open page to be told why the server is stopping.
_GOODBYE_SECONDS = 3
# With Python's default of 700, full garbage collections are frequent, and each delays the class.
_GARBAGE_THRESHOLD = 50_000


class Server:
    """Serves one class to its pupils' browsers. `addresses` are the URLs to join at, best first."""

    def __init__(self, classroom: Classroom, hosts: list[str], port: int) -> None:
        # A resumed class keeps its code, and the key that signed its pupils' cookies.
        self._code: str = classroom.extras.get("code") or guards.new_code()
        self._key: str = classroom.extras.get("key") or secrets.token_hex(32)
        classroom.keep(code=self._code, key=self._key, port=port)
        self.addresses = [f"http://{host}:{port}/{self._code}" for host in hosts]
        self._classroom = classroom
        self._shown_host = hosts[0]
        self._code_check = guards.CodeCheck(self._code)
        self._joining = Joining(classroom, self._code)
        clues = [word["clue"] for word in classroom.match.state["words"]]
        self._clue_language = views.language_of(clues)
        self._browsers: dict[int, Browser] = {}

    @asynccontextmanager
    async def running(self, listener: socket.socket) -> AsyncIterator[None]:
        """Serves on the socket during the `async with` block.

        Leaving the block pauses the class.
        """
        gc.set_threshold(_GARBAGE_THRESHOLD)
        # Silence these logs, or a bad request would print over the teacher's screen.
        for name in ("aiohttp", "asyncio"):
            logging.getLogger(name).addHandler(logging.NullHandler())
        runner = web.AppRunner(
            self._application(), access_log=None, shutdown_timeout=1, keepalive_timeout=15
        )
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

    def _application(self) -> web.Application:
        """Builds the aiohttp application, with a handler for each path."""
        app = web.Application(middlewares=[self._guard], client_max_size=limits.MOST_MESSAGE_BYTES)
        app.on_response_prepare.append(self._add_headers)
        app.router.add_get("/", self._code_page)
        app.router.add_get("/assets/{version}/{name}", pages.asset)
        app.router.add_get("/{code:[0-9]+}", self._class_page)
        app.router.add_post("/{code:[0-9]+}", self._join)
        app.router.add_get("/{code:[0-9]+}/ws", self._play)
        app.router.add_get("/{typed:.+}", self._mistyped_address)
        return app

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Passes a request on only if its host, its origin and the code in its path are right."""
        if not guards.is_our_host(request, self._shown_host):
            return _refusal(403, "Use the address on your teacher's screen, with its numbers.")
        changes_something = request.match_info.handler in (self._join, self._play)
        if changes_something and not guards.is_own_origin(request):
            return _refusal(403, "Only the game's own page can do that.")
        code = request.match_info.get("code")
        # A pupil who has joined never queues behind someone's wrong codes.
        has_joined = self._ticket(request) is not None and code == self._code
        if code is not None and not has_joined:
            is_right = await self._code_check.is_right(code, request.remote)
            if is_right is None:
                return _refusal(429, "Too many wrong codes. Wait a minute, then try again.")
            if not is_right:
                return pages.entrance_page("code", 404, error="That is not the code. Try again.")
        return await handler(request)

    def _ticket(self, request: web.Request) -> int | None:
        """Gives the browser's ticket number from its cookie, or None if we did not sign one."""
        return guards.ticket_in(self._key, request.cookies.get(COOKIE, ""))

    async def _code_page(self, request: web.Request) -> web.Response:
        """Asks for the join code, or redirects to the code that was typed into that form."""
        if "code" in request.query:
            return _go_to_code(request.query["code"])
        return self._stopped_page() or pages.entrance_page("code", error="")

    async def _mistyped_address(self, request: web.Request) -> web.Response:
        """Redirects any unknown path, such as "/123456.", to the code that its digits make."""
        if request.path.startswith("/assets/"):
            raise web.HTTPNotFound
        return _go_to_code(request.match_info["typed"])

    async def _class_page(self, request: web.Request) -> web.Response:
        """Gives the game's page if the browser has joined, and otherwise the form for a name."""
        ticket = self._ticket(request)
        desk = self._classroom.by_ticket.get(ticket) if ticket else None
        # "?again" comes from a browser that asked for a place, and then said "That is not me".
        if desk and not (desk.requesting_ticket == ticket and "again" in request.query):
            return pages.page(pages.fill("play", code=self._code, name=desk.name))
        return self._stopped_page() or self._joining.name_form()

    def _stopped_page(self) -> web.Response | None:
        """Gives a page that says that the lesson is over or paused, or None if it is running."""
        notice = views.stop_notice(self._classroom)
        return (
            pages.entrance_page("notice", title=notice.title, text=notice.text) if notice else None
        )

    async def _join(self, request: web.Request) -> web.Response:
        """Handles the form with a pupil's name. Sets their cookie, and redirects to the game."""
        # Not request.post(), which would write the files of a multipart form to disk.
        form = await request.read()
        path = f"/{self._code}"
        redirect = web.Response(status=303, headers={"Location": path})
        if views.stop_notice(self._classroom):
            return redirect
        ticket_or_page = self._joining.submit(form, self._ticket(request))
        if isinstance(ticket_or_page, web.Response):
            return ticket_or_page
        cookie = guards.cookie_for(self._key, ticket_or_page)
        redirect.set_cookie(
            COOKIE, cookie, path=path, max_age=_COOKIE_SECONDS, httponly=True, samesite="Lax"
        )
        return redirect

    async def _play(self, request: web.Request) -> web.StreamResponse:
        """Opens the websocket of a pupil's page, and plays over it until it closes."""
        ticket = self._ticket(request)
        if ticket is None:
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
        """Tells the browser to load nothing from, and send nothing to, any other host."""
        # Safari before 15.4 does not count a websocket as 'self'.
        is_our_host = guards.is_our_host(request, self._shown_host)
        sockets = f"ws://{request.host}" if is_our_host else "'none'"
        response.headers["Content-Security-Policy"] = (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
            f"connect-src {sockets}; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
        )
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "same-origin"
        response.headers["Server"] = "hangman"


def _go_to_code(typed: str) -> web.Response:
    """Redirects to the code that the text's digits make. With no digits, asks for the code."""
    digits = "".join(str(int(character)) for character in typed if character.isdecimal())
    if not digits:
        error = f"The code is {guards.CODE_DIGITS} numbers, with no letters. Try again."
        return pages.entrance_page("code", 404, error=error)
    return web.Response(status=303, headers={"Location": f"/{digits[: guards.LONGEST_TYPED_CODE]}"})


def _refusal(status: int, text: str) -> web.Response:
    """Gives a page that says why a request was refused."""
    return pages.entrance_page("notice", status, title="That did not work", text=text)
