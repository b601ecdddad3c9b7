"""A real `hangman serve` on loopback, and pupils who reach it without a browser."""

import asyncio
import json
import re
import subprocess
import threading
import time
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

from hangman_textual.play.options import Options
from hangman_textual.play.players import Household
from hangman_textual.play.setup import open_context, prepare
from hangman_textual.storage.store import local_time
from hangman_textual.teaching.class_setup import new_class
from hangman_textual.teaching.classroom import Classroom
from tests.support.commands import BIN

PATIENCE = 60
# No clue shares a run of letters with a word, and each word is known by its clue.
WORDS = {"jackdaw": "A small crow", "quiz": "Some questions", "vortex": "Whirling water"}


def write_words(folder, words=WORDS):
    path = folder / "Week 3.tsv"
    path.write_text("".join(f"{word}\t{clue}\n" for word, clue in words.items()), encoding="utf-8")
    return path


def word_on(text, words=WORDS):
    return next((word for word, clue in words.items() if clue in text), None)


def wait_until(condition, describe=lambda: "it never happened"):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, describe()
        time.sleep(0.02)
    return result


@contextmanager
def open_class(folder, clock=local_time, **options):
    """A class with no server."""
    options, lists = prepare(Options.from_flags(mode="lesson", **options), folder)
    context, _ = open_context(options, lists, Household(folder).first, clock)
    with closing(context.store):
        yield Classroom(context, new_class(context))


def do(desk, command, text=""):
    """As the pupil's page would, and gives the new view."""
    view = desk.view
    desk.play(command, text, str(view.round_id), view.board.lives_left)
    return desk.view


def secret_of(desk):
    return desk._get_session().game.secret


class Served:
    def __init__(self, *arguments, program=(BIN / "hangman",), **options):
        self.process = subprocess.Popen(
            [*program, "serve", "--plain", *map(str, arguments)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            **options,
        )
        self.output = ""
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        self.expect("Join at ")
        self.address = re.search(r"Join at (\S+)", self.output)[1]
        self.origin, _, self.code = self.address.rpartition("/")
        self.port = urlsplit(self.address).port

    def _read(self):
        with self.process.stdout as lines:
            for line in lines:
                self.output += line

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.wait()

    def expect(self, text):
        wait_until(lambda: text in self.output or not self._reader.is_alive(), lambda: self.output)
        assert text in self.output, self.output

    def type(self, command):
        print(command, file=self.process.stdin, flush=True)

    def wait(self):
        self.process.wait(PATIENCE)
        self._reader.join(PATIENCE)
        self.process.stdin.close()
        return self.process.returncode


class Pupil:
    """Does what the page does. `received` is all that the server sent over the socket."""

    def __init__(self, served, http, cookie=""):
        self.served, self.http, self.cookie = served, http, cookie
        self.received, self.view, self.notice = "", None, None

    def headers(self, **changes):
        headers = {"Origin": self.served.origin, "Cookie": self.cookie, **changes}
        return {name: value for name, value in headers.items() if value}

    async def get(self, path, **headers):
        address = self.served.origin + path
        async with self.http.get(address, headers=self.headers(**headers)) as response:
            return response.status, await response.text()

    async def join(self, name, field="name", **headers):
        async with self.http.post(
            self.served.address,
            data={field: name},
            headers=self.headers(**headers),
            allow_redirects=False,
        ) as response:
            self.cookie = response.headers.get("Set-Cookie", self.cookie).partition(";")[0]
            return response.status, await response.text()

    async def connect(self, address=None, **headers):
        address = f"{address or self.served.address}/ws"
        self.socket = await self.http.ws_connect(address, headers=self.headers(**headers))
        await self.hear()

    async def play(self, name=None):
        """Joins if given a name, and gives the word that the clue is for."""
        if name:
            assert (await self.join(name))[0] == 303
        await self.connect()
        return word_on(self.view["clue"])

    async def hear(self):
        """Waits for the next view or notice."""
        news = {}
        while not news:
            text = await self.socket.receive_str(timeout=PATIENCE)
            self.received += text
            news = json.loads(text)
        self.view, self.notice = news.get("view") or self.view, news["notice"]

    def command(self, name, text=""):
        return [name, text, self.view["round"], self.view["lives_left"]]

    async def send(self, message):
        await self.socket.send_json(message)
        await self.hear()
        return self.view

    async def do(self, name, text=""):
        return await self.send(self.command(name, text))

    async def told(self):
        while not self.notice:
            await self.hear()
        return self.notice

    async def heard(self, text):
        """The server's line, without holding up other pupils of the same test."""
        await asyncio.to_thread(self.served.expect, text)
