"""Whether a long history slows anything: a year of lessons or of practice, beside a tenth of it.

python -m benchmarks.history [RUNS] [lessons | practice]
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from datetime import timedelta
from functools import partial
from pathlib import Path
from statistics import median

from hangman_textual.core import Move
from hangman_textual.play.commands import Action
from hangman_textual.play.lessons.plan import planned_word
from hangman_textual.play.modes.base import new_id
from hangman_textual.storage.records import Round
from hangman_textual.storage.store import Store, local_time
from hangman_textual.words.packs import load_pack
from tests.support.classroom import open_class
from tests.support.commands import BIN
from tests.support.games import close_sessions, start
from tests.support.practice import answer, forget, made_up_list
from tests.support.terminal import Terminal

LESSONS, PUPILS, WORDS = 20, 30, 10
PACK = "spanish"
KEYS = 3
DAYS, NEW_A_DAY = 36, 5
PRACTICE = ("--mode", "practice")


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


def record_practice(folder, days):
    """Five new words a day from a kept list, and every review. A tenth of the reviews are missed.

    The last sitting was three days ago, so that some words are due.
    """
    rng = random.Random(0)
    words = folder.with_suffix(".txt")
    words.write_text(f"# language: en\n{made_up_list(days * NEW_A_DAY)}", encoding="utf-8")
    run_hangman(folder, ("words", "add", words, "--name", "Mine"))
    for days_ago in range(days + 2, 2, -1):
        day = local_time().date() - timedelta(days_ago)
        session = start(folder, today=day, mode="practice", pack="Mine", new=NEW_A_DAY)
        while session.game:
            is_missed = session.round.rating != "met" and rng.random() < 0.1
            (forget if is_missed else answer)(session)
            if not session.game and Action.PROCEED not in session.view.actions:
                session.do(Action.TAKE_OFFER)
    close_sessions()


def run_hangman(folder, arguments):
    """Runs the command, and gives the milliseconds that it took."""
    started = time.perf_counter()
    subprocess.run(
        [BIN / "hangman", *arguments],
        input=b"/quit\n",
        capture_output=True,
        check=True,
        env={**os.environ, "HANGMAN_HOME": str(folder)},
    )
    return 1000 * (time.perf_counter() - started)


def time_keys(folder, arguments):
    """In the app: the key that ends a word, which is the slowest."""
    with Terminal("hangman", *arguments, env={"HANGMAN_HOME": str(folder)}) as terminal:
        times = []
        for _ in range(KEYS):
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


def compare(small, large, measures, runs):
    """Prints a row for each measure: its median in each folder, and the median of their ratios."""
    for name, measure in measures.items():
        pairs = [(measure(small), measure(large)) for _ in range(runs)]
        short, long = (median(times) for times in zip(*pairs, strict=True))
        ratio = median(long / short for short, long in pairs)
        print(f"| {name} | {short:.0f} ms | {long:.0f} ms | {ratio:.2f}x |", flush=True)


def command(*arguments):
    return partial(run_hangman, arguments=arguments)


def compare_lessons(scratch, runs):
    small, large = scratch / "few lessons", scratch / "many lessons"
    record_lessons(small, LESSONS)
    record_lessons(large, 10 * LESSONS)
    of_the_pack = (*PRACTICE, "--pack", PACK)
    measures = {
        "`report`": command("report"),
        "`report --list`": command("report", "--list"),
        "The start of practice": command("--plain", *of_the_pack),
        "A key in practice": partial(time_keys, arguments=of_the_pack),
    }
    print(f"| Measure | {LESSONS} lessons | {10 * LESSONS} lessons | Ratio |\n|---|--:|--:|--:|")
    compare(small, large, measures, runs)


def compare_practice(scratch, runs):
    small, large = scratch / "month", scratch / "year"
    record_practice(small, DAYS)
    record_practice(large, 10 * DAYS)
    measures = {
        "The start of practice": command("--plain", *PRACTICE),
        "The same, with the list named": command("--plain", *PRACTICE, "--pack", "Mine"),
        "`stats`": command("stats"),
        "A key in practice": partial(time_keys, arguments=(*PRACTICE, "--pack", "Mine", "--all")),
    }
    print(f"| Measure | {DAYS} days | {10 * DAYS} days | Ratio |\n|---|--:|--:|--:|")
    compare(small, large, measures, runs)


def main(runs="9", only=None):
    with tempfile.TemporaryDirectory() as scratch:
        for name, part in (("lessons", compare_lessons), ("practice", compare_practice)):
            if only in (None, name):
                part(Path(scratch), int(runs))


if __name__ == "__main__":
    main(*sys.argv[1:])
