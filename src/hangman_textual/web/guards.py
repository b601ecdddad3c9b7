"""Who may come in: the join code, the cookie that joining gives, and the page's origin."""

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
# The first wrong codes from one address are taken for a class's slips, and the rest for guesses.
_MOST_SLIPS = 50
_WAIT_AFTER_SLIP_SECONDS = 0.2
_WAIT_AFTER_GUESS_SECONDS = 1.0
_MOST_WAITING = 2 * MOST_PUPILS
# An IP address, or a name that only the local network can give. Anyone can point any other name
# at this server, and their page would then count as our own origin.
_LOCAL_HOST = r"\d+(\.\d+){3}|\[[0-9a-f:]+\]|[\w-]+(\.local)?"


def new_code() -> str:
    """A random join code, such as "048213"."""
    return str(secrets.randbelow(10**CODE_DIGITS)).zfill(CODE_DIGITS)


def cookie_for(key: str, ticket: int) -> str:
    """A pupil's cookie: the number of their ticket, a dot, and its signature with the key."""
    signature = hmac.new(key.encode(), str(ticket).encode(), "sha256").hexdigest()
    return f"{ticket}.{signature}"


def ticket_in(key: str, cookie: str) -> int | None:
    """The ticket that a cookie holds, or None unless `cookie_for` made it with this key."""
    found = re.fullmatch(r"(-?[0-9]{1,20})\.[0-9a-f]{64}", cookie)
    if not found:
        return None
    ticket = int(found[1])
    return ticket if hmac.compare_digest(cookie, cookie_for(key, ticket)) else None


def is_our_host(request: web.Request, shown_host: str) -> bool:
    """Whether the request is addressed to a local host, or to the one shown on the board."""
    host = request.headers.get("Host", "").lower()
    allowed = rf"({_LOCAL_HOST}|{re.escape(shown_host)})(:\d+)?"
    return bool(re.fullmatch(allowed, host, re.ASCII))


def is_own_origin(request: web.Request) -> bool:
    """Whether the request was sent by one of this server's own pages."""
    return request.headers.get("Origin", "").lower() == f"http://{request.host}".lower()


@dataclass
class _Queue:
    """The requests from one network address that are waiting to have their code checked."""

    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    waiting: int = 0
    wrong_codes: set[str] = field(default_factory=set)


class CodeCheck:
    """Checks one code at a time for each address, and makes the next wait after a wrong one.

    The right code waits in the same queue, or its quick answer would give it away to someone who
    tries many at once. Nobody is locked out, since a whole class may share one address.
    """

    def __init__(self, code: str) -> None:
        self._code = code
        self._queues: defaultdict[str | None, _Queue] = defaultdict(_Queue)

    async def is_right(self, code: str, address: str | None) -> bool | None:
        """Whether this is the join code. None if too many from that address are waiting."""
        queue = self._queues[address]
        if queue.waiting >= _MOST_WAITING:
            return None
        queue.waiting += 1
        try:
            # aiohttp lets a handler run on when its client has gone, so hanging up saves no time.
            async with queue.turn:
                if code.isascii() and hmac.compare_digest(code, self._code):
                    return True
                await _wait_after_wrong_code(code[:LONGEST_TYPED_CODE], queue.wrong_codes)
                return False
        finally:
            queue.waiting -= 1


async def _wait_after_wrong_code(code: str, earlier_codes: set[str]) -> None:
    """Add the code to the earlier wrong ones, and sleep, for longer once there are many."""
    # A repeat is no new guess: it may come from a whole class's tabs of the last lesson.
    if code in earlier_codes:
        return
    earlier_codes.add(code)
    is_slip = len(earlier_codes) <= _MOST_SLIPS
    await asyncio.sleep(_WAIT_AFTER_SLIP_SECONDS if is_slip else _WAIT_AFTER_GUESS_SECONDS)
