"""A real `hangman serve` on loopback, and pupils who reach it without a browser."""

import asyncio
import json
import os
import re
import subprocess
import threading
import time
from urllib.parse import urlsplit

import aiohttp
import psutil
import pyte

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


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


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

    def family(self):
        """Every process that the server has started."""
        return list(filter(is_alive, psutil.Process(self.process.pid).children(recursive=True)))

    def games(self):
        return list(filter(_is_a_pupils, self.family()))


def _is_a_pupils(process):
    """A forked game has the server's command line, but leaves the terminal's session."""
    try:
        if os.name == "nt":
            return "hangman_textual.web.guest" in process.cmdline()
        return os.getsid(process.pid) == process.pid
    except (ProcessLookupError, psutil.NoSuchProcess):
        return False


class Pupil:
    """Does what the page does. `received` is every byte that the server sent over the socket."""

    def __init__(self, served, http, cookie=""):
        self.served, self.http, self.cookie = served, http, cookie
        self.received, self.news = b"", []

    def headers(self, **changes):
        headers = {"Origin": self.served.origin, "Cookie": self.cookie, **changes}
        return {name: value for name, value in headers.items() if value}

    async def get(self, path, **headers):
        address = self.served.origin + path
        async with self.http.get(address, headers=self.headers(**headers)) as response:
            return response.status, await response.text()

    async def join(self, name, **headers):
        async with self.http.post(
            self.served.address,
            data={"name": name},
            headers=self.headers(**headers),
            allow_redirects=False,
        ) as response:
            self.cookie = response.headers.get("Set-Cookie", self.cookie).partition(";")[0]
            return response.status, await response.text()

    async def connect(self, size=(80, 24), address=None, **headers):
        self.socket = await self.http.ws_connect(
            f"{address or self.served.address}/ws?width={size[0]}&height={size[1]}",
            headers=self.headers(**headers),
            compress=15,
        )
        self.screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self.screen)

    async def play(self, name=None):
        """Joins if given a name, and gives the word on the screen."""
        if name:
            assert (await self.join(name))[0] == 303
        await self.connect()
        return await self.until(lambda: word_on(self.text))

    async def send(self, *message):
        await self.socket.send_json(message)

    async def press(self, keys):
        await self.send("stdin", keys)

    @property
    def text(self):
        return " ".join(" ".join(self.screen.display).split())

    async def until(self, condition):
        while not (result := condition()):
            assert not self.socket.closed, (self.news, self.text)
            try:
                message = await self.socket.receive(PATIENCE)
            except TimeoutError:
                raise AssertionError("\n".join(self.screen.display)) from None
            if message.type == aiohttp.WSMsgType.BINARY:
                self.received += message.data
                self._stream.feed(message.data)
            elif message.type == aiohttp.WSMsgType.TEXT:
                self.received += message.data.encode()
                self.news.append(json.loads(message.data))
        return result

    async def expect(self, text):
        await self.until(lambda: text in self.text)

    async def farewell(self):
        await self.until(lambda: self.news and self.news[-1][0] == "farewell")
        await self.socket.close()
        return self.news.pop()[1]

    async def heard(self, text):
        """The server's line, without holding up other pupils of the same test."""
        await asyncio.to_thread(self.served.expect, text)
