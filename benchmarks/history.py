"""Whether a year of lessons slows anything: a term's history, beside ten times as much.

python -m benchmarks.history [RUNS]
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from datetime import timedelta
from pathlib import Path
from statistics import median

from hangman_textual.core import Move
from hangman_textual.play.lesson_plan import planned_word
from hangman_textual.play.modes.base import new_id
from hangman_textual.storage.records import Round
from hangman_textual.storage.store import Store, local_time
from hangman_textual.words.builtin import load_pack
from tests.support.classroom import open_class
from tests.support.commands import BIN
from tests.support.terminal import Terminal

LESSONS, PUPILS, WORDS = 20, 30, 10
PACK = "spanish"
PRACTICE = ("--mode", "practice", "--pack", PACK)
COMMANDS = {
    "`report`": ("report",),
    "`report --list`": ("report", "--list"),
    "The start of practice": ("--plain", *PRACTICE),
}


def record_lessons(folder, lessons):
    """One a day, each on ten of the pack's words. A quarter of the rounds are lost."""
    rng, entries = random.Random(0), load_pack(PACK).entries
    words = folder.with_suffix(".txt")
    for number in range(lessons):
        day = local_time() - timedelta(days=lessons - number)
        lines = (f"{entry.word}\t{entry.clue}\n" for entry in rng.sample(entries, WORDS))
        words.write_text("".join(lines), encoding="utf-8")
        with open_class(folder, lambda day=day: day, words=words, lang="es") as room:
            store = Store(folder, lambda day=day: day)
            for pupil in range(PUPILS):
                record_pupil(store, room, room.join(f"Pupil {pupil}").id, rng)
            store.close()
            room.end()


def record_pupil(store, room, pupil_id, rng):
    plan = room.match.state
    for place in range(WORDS):
        game, entry, _ = planned_word(plan, place)
        for key in rng.sample(game.alphabet.letters, 3):
            game = game.guess(key)
        game = game.play(Move("give_up") if rng.random() < 0.25 else Move("phrase", game.secret))
        about = plan["title"], plan["source"], entry.clue
        store.save(Round(new_id(), "pupil", game, *about, match=pupil_id))


def time_command(folder, arguments):
    started = time.perf_counter()
    subprocess.run(
        [BIN / "hangman", *arguments],
        input=b"/quit\n",
        capture_output=True,
        check=True,
        env={**os.environ, "HANGMAN_HOME": str(folder)},
    )
    return 1000 * (time.perf_counter() - started)


def time_keys(folder):
    """In the app: the key that ends a word, which is the slowest."""
    with Terminal("hangman", *PRACTICE, env={"HANGMAN_HOME": str(folder)}) as terminal:
        times = []
        for _ in range(5):
            terminal.expect("Show me")
            store = Store(folder)
            word = store.latest_round().game.secret
            store.close()
            terminal.send(word)
            terminal.drain(0.6)
            since, sent = len(terminal.output), time.perf_counter()
            terminal.send("\r")
            times.append(1000 * (terminal.await_bytes(b"Right!", since) - sent))
            terminal.send("\r")
            terminal.expect("Right!", present=False)
        return median(times)


def main(runs):
    samples = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch:
        term, year = Path(scratch, "term"), Path(scratch, "year")
        record_lessons(term, LESSONS)
        record_lessons(year, 10 * LESSONS)
        for _ in range(runs):
            for name, arguments in COMMANDS.items():
                samples[name].append([time_command(each, arguments) for each in (term, year)])
            samples["A key in practice"].append([time_keys(each) for each in (term, year)])
    print(f"| Measure | {LESSONS} lessons | {10 * LESSONS} lessons | Ratio |\n|---|--:|--:|--:|")
    for name, pairs in samples.items():
        small, large = (median(times) for times in zip(*pairs, strict=True))
        ratio = median(large / small for small, large in pairs)
        print(f"| {name} | {small:.0f} ms | {large:.0f} ms | {ratio:.2f}x |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 9)
