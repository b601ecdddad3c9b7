"""Drives the installed commands on a pseudo-terminal, by turns with their baselines.

python -m benchmarks.speed [RUNS]. Linux only: memory and idle time come from /proc.
"""

import compileall
import os
import random
import re
import shutil
import string
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles

import hangman_textual
from hangman_textual.core import Game
from hangman_textual.storage.records import Round
from hangman_textual.storage.store import Store
from hangman_textual.words.packs import english_pack_names, load_pack
from tests.support.terminal import Terminal

BASELINE = ("python", Path(__file__).with_name("static_app.py"))
BSD_HANGMAN = shutil.which("hangman", path="/usr/games")
FIRST_FRAME = b"lives left"
SECRET, GUESSES = "constellation", "eqtzaxoipnrl"
samples = defaultdict(list)


def peak_megabytes(terminal):
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


def cpu_ms(terminal):
    threads = Path(f"/proc/{terminal.process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


def time_start(name, terminal, first_frame=FIRST_FRAME):
    samples[name].append(1000 * (terminal.await_bytes(first_frame) - terminal.started))
    samples[f"{name} cpu"].append(cpu_ms(terminal))


def time_key(name, terminal, key, answer):
    """Until the answer arrives. A guess comes while the tiles of the last one are still turning."""
    since, used, sent = len(terminal.output), cpu_ms(terminal), time.perf_counter()
    terminal.send(key)
    samples[name].append(1000 * (terminal.await_bytes(answer, since) - sent))
    samples[f"{name} cpu"].append(cpu_ms(terminal) - used)
    terminal.drain(0.1)


def time_idle(name, terminal):
    terminal.drain(2)
    written, used = len(terminal.output), cpu_ms(terminal)
    terminal.drain(1)
    samples[f"{name} idle bytes"].append(len(terminal.output) - written)
    samples[f"{name} idle cpu"].append(cpu_ms(terminal) - used)


def time_starts(empty_home, full_home, dictionary):
    """Back to back, so that each meets the machine at the same speed as its baseline."""
    starts = {
        "static start": (BASELINE, empty_home),
        "start": (["hangman"], empty_home),
        "full start": (["hangman"], full_home),
        "dictionary start": (["hangman", "--words", dictionary], empty_home),
    }
    for name, (command, home) in starts.items():
        with Terminal(*command, env={"HANGMAN_HOME": home}) as terminal:
            time_start(name, terminal)


def await_start(terminal):
    terminal.await_bytes(FIRST_FRAME)
    terminal.drain(0.2)


def time_apps(home):
    with Terminal(*BASELINE) as terminal:
        await_start(terminal)
        for key in GUESSES:
            time_key("static key", terminal, key, f"letter {key.upper()} ".encode())
        samples["static memory"].append(peak_megabytes(terminal))
        time_idle("static", terminal)
    with Terminal("hangman", env={"HANGMAN_HOME": home}) as terminal:
        await_start(terminal)
        for key in GUESSES[:5]:
            terminal.send(key)
            terminal.drain(0.1)
        samples["memory"].append(peak_megabytes(terminal))
    with Terminal("hangman", "--secret", SECRET, env={"HANGMAN_HOME": home}) as terminal:
        await_start(terminal)
        for key in GUESSES:
            time_key("key", terminal, key, f"{key.upper()}{'✓' if key in SECRET else '×'}".encode())
        time_idle("hangman", terminal)


def time_statistics(full_home):
    with Terminal("hangman", env={"HANGMAN_HOME": full_home}) as terminal:
        await_start(terminal)
        terminal.send("\x1b[27u")
        click = terminal.click_code("Statistics")
        terminal.drain(0.2)
        time_key("statistics", terminal, click, b"Played")


def time_whole(name, command, keys=""):
    with Terminal(*command) as terminal:
        terminal.send(keys)
        # The whole game's output fits in the terminal's buffer.
        terminal.process.wait()
        samples[name].append(1000 * (time.perf_counter() - terminal.started))


def time_bsd():
    with Terminal(BSD_HANGMAN) as terminal:
        time_start("bsd start", terminal, b"Guess:")
        terminal.drain(0.2)
        for key in GUESSES[:5]:
            time_key("bsd key", terminal, key, key.encode())
        samples["bsd memory"].append(peak_megabytes(terminal))


def record_rounds(folder, count):
    rng, store = random.Random(0), Store(folder)
    packs = [load_pack(name) for name in english_pack_names()]
    for number in range(count):
        pack = rng.choice(packs)
        word, clue = rng.choice(pack.entries)
        game = Game(word)
        while not game.over:
            game = game.guess(rng.choice(word + "etaoin"))
        store.save(Round(10**6 + number, "normal", game, pack.title, pack.name, clue, counts=True))
    store.close()


def report(runs):
    def ratio(name, base):
        # A shared machine's speed drifts, so each sample is divided by its own baseline.
        pairs = [(a, b) for a, b in zip(samples[name], samples[base], strict=True) if b]
        return f"{median(a / b for a, b in pairs):.2f}x" if pairs else ""

    def row(label, name, base, unit, target):
        figures = (f"{median(samples[each]):.1f} {unit}" for each in (name, base))
        ratios = ratio(name, base), ratio(f"{name} cpu", f"{base} cpu")
        print(f"| {' | '.join((label, *figures, *ratios, target))} |")

    print(f"Medians of {runs} runs, Python {sys.version.split()[0]}, {os.cpu_count()} cores\n")
    print("| Measure | hangman | Baseline | Ratio | In CPU time | Target |")
    print("|---|--:|--:|--:|--:|--:|")
    row("Start to the first frame", "start", "static start", "ms", "1.3x")
    row("Key to repaint, saving included", "key", "static key", "ms", "3.15x")
    row("Peak memory in a round", "memory", "static memory", "MB", "1.3x")
    row("A whole `hangman-classic` game", "classic", "python", "ms", "2.4x")
    row("Start with 10,000 rounds", "full start", "start", "ms", "1.1x")
    row("Start with 100,000 words", "dictionary start", "start", "ms", "1 s more")
    slow = {name: quantiles(samples[name], n=20)[-1] for name in ("key", "static key")}
    print(f"\n95th percentile of keys: {slow['key']:.1f} ms (baseline {slow['static key']:.1f})")
    print(f"Statistics of 10,000 rounds open in {median(samples['statistics']):.0f} ms")
    for name in ("hangman", "static"):
        written, used = max(samples[f"{name} idle bytes"]), median(samples[f"{name} idle cpu"])
        print(f"An idle second of {name}: {written} bytes, {used:.1f} ms of CPU")
    if BSD_HANGMAN:
        start, key, memory = (median(samples[f"bsd {what}"]) for what in ("start", "key", "memory"))
        print(f"bsdgames hangman: start {start:.1f} ms, key {key:.2f} ms, {memory:.1f} MB")


def main(runs=15):
    # As an installer does.
    compileall.compile_dir(Path(hangman_textual.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        record_rounds(Path(scratch, "full"), 10_000)
        rng, dictionary = random.Random(0), Path(scratch, "dictionary.txt")
        words = ("".join(rng.choices(string.ascii_lowercase, k=9)) for _ in range(100_000))
        dictionary.write_text("\n".join(words))
        for run in range(int(runs)):
            time_apps(f"{scratch}/empty-{run}")
            time_statistics(f"{scratch}/full")
            for turn in range(3):
                time_starts(f"{scratch}/empty-{run}-{turn}", f"{scratch}/full", dictionary)
            for _ in range(5):
                time_whole("python", ("python", "-c", "pass"))
                time_whole(
                    "classic", ("hangman-classic", "empty-handed"), "\n".join("ezqmptyhand\n")
                )
            if BSD_HANGMAN:
                time_bsd()
    report(runs)


if __name__ == "__main__":
    main(*sys.argv[1:])
