"""Reverse mode: what knowing names wins and costs, and the wait for the first unknown word.

    python benchmarks/reverse.py [FOLDER]

FOLDER holds the data of Debian's `miscfiles`, whose names and cities are not taken from SCOWL.
Every time is CPU time, of all threads together.
"""

import argparse
import gzip
import re
import resource
from collections.abc import Callable
from pathlib import Path
from random import Random
from threading import Thread
from time import process_time

from hangman_textual.core import ENGLISH, Game
from hangman_textual.play.sources.lists import Lists
from hangman_textual.play.sources.solvers import Solvers
from hangman_textual.solver import Solver
from hangman_textual.solver.dictionary import english_words
from hangman_textual.solver.review import replay
from hangman_textual.words.library import Library
from hangman_textual.words.packs import simple_words
from hangman_textual.words.request import MIXED

NAMES, CITIES = "dict/propernames.gz", "misc/cities.dat.gz"
# Positions: an opening, which is the slowest kind of move, and one that no listed word fits.
KNOWN, UNKNOWN = ("______", "", 6), ("_o_z__x", "ae", 4)


def new_solvers() -> Solvers:
    return Solvers(Lists(Library(Path("no lists of the player's"))))


def seconds(work: Callable[..., object], *arguments: object) -> float:
    start = process_time()
    work(*arguments)
    return process_time() - start


def megabytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


def print_waits() -> None:
    cold = new_solvers().guesser(MIXED, ENGLISH)
    cold.best_letter("_ardens", "", 6)
    alone, before = seconds(cold.best_letter, *KNOWN), megabytes()
    unprepared = seconds(cold.best_letter, *UNKNOWN)
    grown = megabytes() - before

    solvers = new_solvers()
    guesser = solvers.guesser(MIXED, ENGLISH)
    guesser.best_letter("_ardens", "", 6)
    warming = Thread(target=solvers.warm_up, args=(MIXED, ENGLISH))
    warming.start()
    beside, was_warming = seconds(guesser.best_letter, *KNOWN), warming.is_alive()
    warming.join()
    prepared = seconds(guesser.best_letter, *UNKNOWN)

    print(f"The first unknown word: {unprepared:.2f} s and {grown} MB without a warm-up,", end=" ")
    print(f"{prepared:.2f} s after it ({prepared / unprepared:.2f}x)")
    print(f"An opening: {alone:.2f} s alone, {beside:.2f} s beside the warm-up", end=" ")
    print(f"({beside / alone:.1f}x), which had {'not ' if was_warming else ''}ended by then")


def samples(folder: Path) -> dict[str, list[str]]:
    def read(name: str) -> str:
        return gzip.decompress((folder / name).read_bytes()).decode("latin-1").lower()

    cities = sorted(set(re.findall(r"(?m)^name +: ([a-z]+(?: [a-z]+)*) *$", read(CITIES))))
    return {
        "first names": Random(0).sample(read(NAMES).split(), 500),
        "cities of one word": [city for city in cities if " " not in city],
        "cities of several words": [city for city in cities if " " in city],
        "words of the English packs": simple_words(),
        "dictionary words": Random(0).sample(english_words(), 3000),
    }


def won(solver: Solver, secrets: list[str]) -> float:
    games = (replay(solver, Game(secret)) for secret in sorted(secrets, key=len))
    return sum(game.outcome == "won" for game in games) / len(secrets)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure reverse mode's guesser.")
    parser.add_argument("folder", nargs="?", type=Path, default=Path("/usr/share"))
    folder = parser.parse_args().folder
    if not (folder / NAMES).is_file():
        parser.error(f"{folder / NAMES} is missing; install Debian's miscfiles or name its folder")
    print_waits()
    solvers = new_solvers()
    players = solvers.solver(MIXED, ENGLISH), solvers.guesser(MIXED, ENGLISH)
    print(f"{'Rounds won with 6 lives':36} {'words':>7} {'+ names':>7}")
    for title, secrets in samples(folder).items():
        rates = (f"{won(player, secrets):7.1%}" for player in players)
        print(f"{f'{title} ({len(secrets):,})':36}", *rates, flush=True)


if __name__ == "__main__":
    main()
