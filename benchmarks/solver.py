"""The solver's win rates and speed, beside a player who tries the commonest letter.

    python benchmarks/solver.py [--seed N] [WORD_FILE]

Every figure comes from `best_letter`, and every time is CPU time.
"""

import argparse
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import accumulate
from pathlib import Path
from random import Random
from time import process_time
from typing import NamedTuple

from hangman_textual.solver import Solver

WAMERICAN = Path("/usr/share/dict/american-english")
LIVES = 6
# What a family shares: the word without these, stripped again and again.
INFLECTIONS = "s|e|y|i|ed|er|est|ing|ly"
DERIVATIONS = "ness|ment|ful|less|able|ible|abl|ion|at|iv|al|ic|it|ism|ist|iz|ous|ish"

Player = Callable[[str, str, int], str]


class Turn(NamedTuple):
    """A position of the decision tree, the rounds that pass through it, and those it loses."""

    seconds: float
    rounds: int
    lost: int


def read_words(path: Path) -> list[str]:
    return re.findall("^[a-z]{4,}$", path.read_text(encoding="utf-8"), re.MULTILINE)


def commonest_letter(words: list[str]) -> Player:
    """The letter in most of the words that fit; when none fits, a fixed order."""
    solver = Solver(words)

    def play(pattern: str, missed: str, lives: int) -> str:
        counts = Counter(c for word in solver.words_that_fit(pattern, missed) for c in set(word))
        untried = (c for c in solver.letters if c not in pattern + missed)
        return max(untried, key=counts.__getitem__)

    return play


def walk(
    player: Player, secrets: list[str], pattern: str, missed: str, lives: int
) -> Iterator[Turn]:
    """Play all the secrets at once, asking each position only once."""
    start = process_time()
    letter = player(pattern, missed, lives)
    seconds = process_time() - start
    families = defaultdict(list)
    for secret in secrets:
        shown = (c if c == letter else old for c, old in zip(secret, pattern, strict=True))
        families["".join(shown)].append(secret)
    missing = families.pop(pattern, [])
    yield Turn(seconds, len(secrets), len(missing) if lives == 1 else 0)
    if missing and lives > 1:
        yield from walk(player, missing, pattern, missed + letter, lives - 1)
    for after, family in families.items():
        if "_" in after:
            yield from walk(player, family, after, missed, lives)


def play_all(player: Player, secrets: list[str], lives: int = LIVES) -> list[Turn]:
    by_length = defaultdict(list)
    for secret in secrets:
        by_length[len(secret)].append(secret)
    return [t for n, group in by_length.items() for t in walk(player, group, "_" * n, "", lives)]


def stem(word: str, suffixes: str = INFLECTIONS) -> str:
    """Strips greedily, so a family errs on the side of being too large."""
    shorter = re.sub(r"(?<=..)(.)\1$", r"\1", re.sub(f"(?<=...)({suffixes})$", "", word))
    return word if shorter == word else stem(shorter, suffixes)


def root(word: str) -> str:
    return stem(word, f"{INFLECTIONS}|{DERIVATIONS}")


def hold_out(words: list[str], family: Callable[[str], str], seed: int) -> tuple[list[str], ...]:
    """The known words, and the words of a tenth of the families."""
    families = sorted(set(map(family, words)))
    chosen = set(Random(seed).sample(families, len(families) // 10))
    return [w for w in words if family(w) not in chosen], [w for w in words if family(w) in chosen]


def measure(make: Callable[[list[str]], Player], known: list[str], secrets: list[str]) -> str:
    start = process_time()
    turns = sorted(play_all(make(known), secrets))
    total = process_time() - start
    won = 1 - sum(turn.lost for turn in turns) / len(secrets)
    p99 = turns[len(turns) * 99 // 100].seconds
    # As if no answer were remembered: each position counts once for every round that reaches it.
    moves = list(accumulate(turn.rounds for turn in turns))
    quick = max(n for n, turn in zip(moves, turns, strict=True) if turn.seconds <= 0.05) / moves[-1]
    return f"{won:8.2%} {total:7.1f} s {p99 * 1e3:7.1f} ms {turns[-1].seconds:7.2f} s {quick:9.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the solver's win rates and speed.")
    parser.add_argument("words", nargs="?", type=Path, default=WAMERICAN)
    parser.add_argument("--seed", type=int, default=0, help="chooses the held-out words")
    options = parser.parse_args()
    if not options.words.is_file():
        parser.error(f"{options.words} is missing; install Debian's wamerican or name a list")
    words = read_words(options.words)
    trials = {
        "every word": (words, words),
        "a random tenth held out": hold_out(words, str, options.seed),
        "a tenth of the stem families held out": hold_out(words, stem, options.seed),
        "the same, with derivations in the family": hold_out(words, root, options.seed),
    }
    players = {"commonest letter": commonest_letter, "solver": lambda w: Solver(w).best_letter}
    print(f"{len(words):,} words, {LIVES} lives")
    print(f"{'':18} {'won':>8} {'walk':>9} {'99% move':>10} {'slowest':>9} {'<=50 ms*':>9}")
    for title, (known, secrets) in trials.items():
        print(f"{title} ({len(secrets):,} secrets)")
        for name, make in players.items():
            print(f"  {name:16} {measure(make, known, secrets)}", flush=True)
    print("* of the moves of all rounds, if no answer were remembered from an earlier round")


if __name__ == "__main__":
    main()
