"""A class of simulated pupils on loopback, beside the same app under stock textual-serve.

    python -m benchmarks.classroom                 32 pupils on both, then 100 on ours (3 minutes)
    python -m benchmarks.classroom --pupils 8 --seconds 10

All join in the same instant. Each then presses a key every two seconds: a new letter, or Enter
when the round is over. A key is answered by the first frame after it. Memory is the proportional
set size of the server and all its processes, for which this needs Linux.
"""

import argparse
import asyncio
import os
import random
import re
import shlex
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import asynccontextmanager, contextmanager, suppress
from statistics import median, quantiles

import aiohttp
import psutil

from tests.support.classroom import Served, wait_until

PACK, LETTERS, SIZE = "animals", "eaiotrnslchupmdgbkwfyvzxjq", "width=100&height=30"
KEY_SECONDS = 2
TARGETS = {"joined": 12, "p95": 60, "memory": 35}
STOCK_APP = f"""
import pathlib, tempfile, os
from hangman_textual.play.options import Options
from hangman_textual.play.setup import open_session, prepare
from hangman_textual.tui.app import HangmanApp
folder = pathlib.Path(tempfile.mkdtemp(dir=os.environ["HANGMAN_HOME"]))
HangmanApp(open_session(*prepare(Options(mode="lesson", pack="{PACK}"), folder), folder)).run()
"""
STOCK_SERVER = """
import sys
from textual_serve.server import Server
Server(sys.argv[1], "127.0.0.1", int(sys.argv[2])).serve()
"""


@contextmanager
def ours():
    with Served("--port", 0, "--pack", PACK) as served:
        yield served.process, served.origin, f"/{served.code}"


@contextmanager
def stock():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    app = "exec " + shlex.join([sys.executable, "-c", STOCK_APP])
    command = [sys.executable, "-c", STOCK_SERVER, app, str(port)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        server = psutil.Process(process.pid)
        try:
            wait_until(server.net_connections)
            yield process, f"http://127.0.0.1:{port}", ""
        finally:
            for each in [*server.children(recursive=True), server]:
                with suppress(psutil.NoSuchProcess):
                    each.kill()


class Pupil:
    def __init__(self, connection):
        self.connection, self.output, self.answers = connection, b"", []
        self.painted, self.asked = asyncio.Event(), None

    async def read(self):
        async for message in self.connection:
            # The driver's short orders to the terminal paint nothing.
            if message.type == aiohttp.WSMsgType.BINARY and len(message.data) > 20:
                if self.asked:
                    self.answers.append(time.perf_counter() - self.asked)
                    self.asked = None
                self.output += message.data
                if b"Word 1 of" in message.data:
                    self.painted.set()

    async def play(self, seconds, delay):
        await asyncio.sleep(delay)
        letters = iter(LETTERS)
        for _ in range(seconds // KEY_SECONDS):
            is_over, self.output = re.search(rb"You (win|lose)!", self.output), b""
            if is_over:
                letters = iter(LETTERS)
            # A key that is still unanswered keeps its time.
            self.asked = self.asked or time.perf_counter()
            await self.connection.send_json(["stdin", "\r" if is_over else next(letters)])
            await asyncio.sleep(KEY_SECONDS)
        if self.asked:
            self.answers.append(time.perf_counter() - self.asked)


@asynccontextmanager
async def browser(origin):
    jar = aiohttp.CookieJar(unsafe=True)
    async with aiohttp.ClientSession(origin, cookie_jar=jar, headers={"Origin": origin}) as http:
        yield http


async def attend(origin, path, number, seconds, joined, done):
    async with browser(origin) as http:
        await (await http.get(path or "/")).read()
        if path:
            await (await http.post(path, data={"name": f"Pupil {number}"})).read()
        pupil = Pupil(await http.ws_connect(f"{path}/ws?{SIZE}", compress=15))
        reading = asyncio.create_task(pupil.read())
        await asyncio.wait_for(pupil.painted.wait(), 300)
        await joined.wait()
        await pupil.play(seconds, 1 + random.Random(number).uniform(0, KEY_SECONDS))
        assert not reading.done(), "a pupil lost their connection"
        await done.wait()
        await done.wait()
        return pupil.answers


async def measure(server, pupils, seconds):
    with server() as (process, origin, path):
        joined, done = asyncio.Barrier(pupils + 1), asyncio.Barrier(pupils + 1)
        started = time.perf_counter()
        async with asyncio.TaskGroup() as group:
            tasks = [
                group.create_task(attend(origin, path, number, seconds, joined, done))
                for number in range(pupils)
            ]
            await joined.wait()
            joining = time.perf_counter() - started
            root = psutil.Process(process.pid)
            family = [root, *root.children(recursive=True)]
            cpu_to_join = cpu_seconds(family)
            await done.wait()
            memory = sum(each.memory_full_info().pss for each in family)
            cpu_to_play = cpu_seconds(family) - cpu_to_join
            await done.wait()
    answers = [1000 * answer for task in tasks for answer in task.result()]
    return {
        "joined": joining,
        "median": median(answers),
        "p95": quantiles(answers, n=20)[-1],
        "memory": memory / pupils / 1e6,
        "join CPU": cpu_to_join,
        "key CPU": 1000 * cpu_to_play / len(answers),
    }


def cpu_seconds(processes):
    return sum(sum(each.cpu_times()[:2]) for each in processes)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--pupils", type=int, help="only this many, on both servers")
    parser.add_argument("--seconds", type=int, default=40)
    parser.add_argument("--no-stock", action="store_true")
    options = parser.parse_args()
    runs = [(ours, options.pupils or 32), *[(stock, options.pupils or 32)] * (not options.no_stock)]
    runs += [(ours, 100)] * (not options.pupils)
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f} at the start\n")
    print("| Server | Pupils | All joined, s | Key, median ms | Key, 95th percentile ms "
          "| MB a pupil | CPU to join, s | CPU a key, ms |\n" + "|---" * 8 + "|")  # fmt: skip
    missed = []
    for server, pupils in runs:
        with tempfile.TemporaryDirectory() as home:
            os.environ["HANGMAN_HOME"] = home
            figures = asyncio.run(measure(server, pupils, options.seconds))
        name = "`hangman serve`" if server is ours else "stock textual-serve"
        cells = " | ".join(f"{figure:.1f}" for figure in figures.values())
        print(f"| {name} | {pupils} | {cells} |", flush=True)
        if (server, pupils) == (ours, 32):
            missed += [name for name, most in TARGETS.items() if figures[name] > most]
    if missed:
        sys.exit(f"\nOver the target for 32 pupils: {', '.join(missed)} (targets: {TARGETS})")


if __name__ == "__main__":
    main()
