"""The pages and the files that they load, all from this server."""

import hashlib
import html
import re
from functools import lru_cache
from importlib.resources import files
from pathlib import PurePath
from string import Template

from aiohttp import web

from hangman_textual import __version__
from hangman_textual.art import Scene
from hangman_textual.art.svg import svg_picture
from hangman_textual.play.options import ARTS

_FILES = {path.name: path.read_text("utf-8") for path in (files(__package__) / "page").iterdir()}
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
# The version is in each file's address, so that a browser can keep the file for good.
_ASSETS = "/assets/" + hashlib.sha256(repr((__version__, _FILES)).encode()).hexdigest()[:8]
_PICTURE = re.compile(
    rf"({'|'.join(ARTS)})-([0-9]{{1,2}})-([1-9][0-9]?)-(playing|won|lost)-(day|night)\.svg"
)
# Every pupil asks for the same few.
_drawn = lru_cache(maxsize=256)(svg_picture)


def part(template: str, body: str = "", /, **values: object) -> str:
    """`body` is HTML that `part` made. Every other value is text."""
    texts = {name: html.escape(str(value)) for name, value in values.items()}
    return Template(_FILES[f"{template}.html"]).substitute(texts, body=body, assets=_ASSETS)


def page(body: str, status: int = 200) -> web.Response:
    text, headers = part("frame", body), {"Cache-Control": "no-store"}
    return web.Response(text=text, status=status, content_type="text/html", headers=headers)


def door(template: str, status: int = 200, body: str = "", /, **values: object) -> web.Response:
    """One of the pages that come before the game."""
    return page(part("door", part(template, body, **values)), status)


async def asset(request: web.Request) -> web.Response:
    name = request.match_info["name"]
    content_type = _TYPES.get(PurePath(name).suffix)
    if (found := _PICTURE.fullmatch(name)) and int(found[2]) <= int(found[3]):
        art, lost, lives, outcome, sky = found.groups()
        text = _drawn(art, Scene(int(lost), int(lives), outcome == "won", sky == "night"))
    elif name in _FILES and content_type:
        text = _FILES[name]
    else:
        raise web.HTTPNotFound
    headers = {"Cache-Control": "max-age=31536000, immutable"}
    return web.Response(text=text, content_type=content_type, headers=headers)
