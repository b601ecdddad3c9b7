"""Builds the HTML pages from the templates in `page/`, and serves the files that they load."""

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
_CONTENT_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
# The files' address changes whenever they do, so a browser can keep them for good.
_FINGERPRINT = hashlib.sha256(repr((__version__, _FILES)).encode()).hexdigest()[:8]
_ASSETS_PATH = f"/assets/{_FINGERPRINT}"
# The name of a drawing, such as "balloons-2-6-playing-day.svg".
_PICTURE_NAME = re.compile(
    rf"(?P<art>{'|'.join(ARTS)})-(?P<lost>[0-9]{{1,2}})-(?P<lives>[1-9][0-9]?)"
    r"-(?P<outcome>playing|won|lost)-(?P<sky>day|night)\.svg"
)
# Every pupil asks for the same few drawings.
_cached_picture = lru_cache(maxsize=256)(svg_picture)


def fill(template: str, body: str = "", /, **values: object) -> str:
    """Fills in the named HTML template. The values are escaped, but `body` is HTML and is not."""
    texts = {name: html.escape(str(value)) for name, value in values.items()}
    return Template(_FILES[f"{template}.html"]).substitute(texts, body=body, assets=_ASSETS_PATH)


def page(body: str, status: int = 200) -> web.Response:
    """Wraps the body in a whole HTML page, and gives it as a response that is never cached."""
    return web.Response(
        text=fill("frame", body),
        status=status,
        content_type="text/html",
        headers={"Cache-Control": "no-store"},
    )


def entrance_page(
    template: str, status: int = 200, body: str = "", /, **values: object
) -> web.Response:
    """Gives a page that comes before the game: the filled template, under the logo."""
    return page(fill("door", fill(template, body, **values)), status)


async def asset(request: web.Request) -> web.Response:
    """Answers a request for a script, a stylesheet, an icon or a drawing."""
    name = request.match_info["name"]
    content_type = _CONTENT_TYPES.get(PurePath(name).suffix)
    text = _picture(name) or _FILES.get(name)
    if not text or not content_type:
        raise web.HTTPNotFound
    headers = {"Cache-Control": "max-age=31536000, immutable"}
    return web.Response(text=text, content_type=content_type, headers=headers)


def _picture(name: str) -> str | None:
    """Gives the SVG of the drawing with this file name, or None if there is no such drawing."""
    found = _PICTURE_NAME.fullmatch(name)
    if not found:
        return None
    lost, lives = int(found["lost"]), int(found["lives"])
    if lost > lives:
        return None
    scene = Scene(lost, lives, found["outcome"] == "won", found["sky"] == "night")
    return _cached_picture(found["art"], scene)
