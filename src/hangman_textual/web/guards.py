"""Decides which requests are allowed, by their join code, cookie, host and origin."""

import asyncio
import hmac
import re
import secrets
from collections import defaultdict
from dataclasses import dataclass, field

from aiohttp import web

from hangman_textual.web.limits import MOST_PUPILS

# The code is made of digits, because every child can find them on a keyboard of any alphabet.
CODE_DIGITS = 6
# A typed code is cut to this length before it is kept or put in an address.
LONGEST_TYPED_CODE = 2 * CODE_DIGITS
# This many wrong codes from one address are treated as typos. Any more are treated as guessing.
_MOST_TYPOS = 50
_WAIT_AFTER_TYPO_SECONDS = 0.2
_WAIT_AFTER_GUESS_SECONDS = 1.0
_MOST_WAITING = 2 * MOST_PUPILS
# Matches an IP address or a local network name. Other names are refused, because anyone can point
# their own domain at this server, and their page would then count as our own origin.
_LOCAL_HOST = r"\d+(\.\d+){3}|\[[0-9a-f:]+\]|[\w-]+(\.local)?"


def new_code() -> str:
    """Gives a random join code, such as "048213"."""
    return str(secrets.randbelow(10**CODE_DIGITS)).zfill(CODE_DIGITS)


def cookie_for(key: str, ticket: int) -> str:
    """Builds a pupil's cookie: their ticket, a dot, and the ticket's signature with the key.

    A ticket is the number that identifies one browser in a class.
    """
    signature = hmac.new(key.encode(), str(ticket).encode(), "sha256").hexdigest()
    return f"{ticket}.{signature}"


def ticket_in(key: str, cookie: str) -> int | None:
    """Gives the ticket number in a cookie, or None if the cookie was not signed with this key."""
    found = re.fullmatch(r"(-?[0-9]{1,20})\.[0-9a-f]{64}", cookie)
    if not found:
        return None
    ticket = int(found[1])
    return ticket if hmac.compare_digest(cookie, cookie_for(key, ticket)) else None


def is_our_host(request: web.Request, shown_host: str) -> bool:
    """Returns True if the request's Host is local, or is the one on the teacher's screen."""
    host = request.headers.get("Host", "").lower()
    allowed = rf"({_LOCAL_HOST}|{re.escape(shown_host)})(:\d+)?"
    return bool(re.fullmatch(allowed, host, re.ASCII))


def is_own_origin(request: web.Request) -> bool:
    """Returns True if the request was sent by one of this server's own pages."""
    return request.headers.get("Origin", "").lower() == f"http://{request.host}".lower()


@dataclass
class _Queue:
    """The requests from one network address that are waiting to have their code checked."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    waiting: int = 0
    wrong_codes: set[str] = field(default_factory=set)


class CodeCheck:
    """Checks join codes, one at a time for each address, with a delay after a wrong one.

    The right code waits in the same queue. Otherwise its quick answer would reveal it to someone
    who tries many at once. Nobody is locked out, since a whole class may share one address.
    """

    def __init__(self, code: str) -> None:
        self._code = code
        self._queues: defaultdict[str | None, _Queue] = defaultdict(_Queue)

    async def is_right(self, code: str, address: str | None) -> bool | None:
        """Returns True if this is the join code, or None if that address has too many waiting."""
        queue = self._queues[address]
        if queue.waiting >= _MOST_WAITING:
            return None
        queue.waiting += 1
        try:
            # aiohttp keeps running a handler after its client disconnects, so that skips no delay.
            async with queue.lock:
                if code.isascii() and hmac.compare_digest(code, self._code):
                    return True
                await _wait_after_wrong_code(code[:LONGEST_TYPED_CODE], queue.wrong_codes)
                return False
        finally:
            queue.waiting -= 1


async def _wait_after_wrong_code(code: str, earlier_codes: set[str]) -> None:
    """Records a wrong code and sleeps. The sleep is longer after many wrong codes."""
    # A repeated code gets no delay. A whole class may still have the last lesson's page open.
    if code in earlier_codes:
        return
    earlier_codes.add(code)
    is_typo = len(earlier_codes) <= _MOST_TYPOS
    await asyncio.sleep(_WAIT_AFTER_TYPO_SECONDS if is_typo else _WAIT_AFTER_GUESS_SECONDS)
