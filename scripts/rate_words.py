"""Work out the difficulty and the par of every built-in word, into words/data/.

python scripts/rate_words.py            every pack
python scripts/rate_words.py PACK...    after editing only these
python scripts/rate_words.py --measure  print how repeatable the English scores are
"""

import argparse
from functools import cache
from pathlib import Path
from statistics import correlation
from string import ascii_lowercase, digits

from hangman_textual.core import CLASSIC, ENGLISH, MAX_LIVES, Game
from hangman_textual.play.modes import daily, run
from hangman_textual.play.sources.lists import Lists
from hangman_textual.play.sources.solvers import Solvers
from hangman_textual.solver import Solver
from hangman_textual.solver.dictionary import english_words
from hangman_textual.solver.difficulty import RUNS, Rater
from hangman_textual.words.library import Library
from hangman_textual.words.packs import (
    english_pack_names,
    load_pack,
    pack_names,
    ratings,
    simple_words,
)

# In a run or a daily, the hearts that are left are the lives.
MOST_LIVES = max(MAX_LIVES, run.HEARTS, daily.HEARTS)
LEGENDS = {
    ratings.DIFFICULTY: "Pack, word and score; higher is harder.",
    ratings.PAR: f"Pack, word, and misses with 1 to {MOST_LIVES} lives, a base-36 digit each.",
}

# For each pack, each word's value as the table writes it.
Table = dict[str, dict[str, str]]


@cache
def english_solver() -> Solver:
    # Only the dictionary, so that editing one pack leaves every other score as it was.
    return Solver(english_words(), ENGLISH.letters)


def scores(name: str) -> dict[str, str]:
    pack, english = load_pack(name), name in english_pack_names()
    words = {entry.word: pack.alphabet_for(entry.word).spell(entry.word) for entry in pack.entries}
    rater = Rater(english_solver() if english else Solver(words.values()), english)
    return {word: f"{rater.score(keys):.2f}" for word, keys in words.items()}


def pars(names: list[str]) -> Table:
    """With the solver that the game's review uses, so that the two agree."""
    solvers = Solvers(Lists(Library(Path("no lists of the player's"))))
    table = {name: {entry.word: "" for entry in load_pack(name).entries} for name in names}
    rounds = [(name, word) for name in names for word in table[name]]
    # Words of one length go together, while the solver still remembers their positions.
    rounds.sort(key=lambda pair: len(pair[1]))
    for lives in range(1, MOST_LIVES + 1):
        for name, word in rounds:
            game = Game(word, CLASSIC._replace(lives=lives), load_pack(name).alphabet_for(word))
            par = solvers.par(Library.builtin_name(name), game)
            table[name][word] += (digits + ascii_lowercase)[par]
    return table


def write(path: Path, fresh: Table) -> None:
    """The other packs keep their lines."""
    lines = [f"# Written by scripts/rate_words.py. {LEGENDS[path]}\n"]
    for name in pack_names():
        values = fresh[name] if name in fresh else ratings.rows(path, name)
        lines += [f"{name}\t{word}\t{value}\n" for word, value in values.items()]
    path.write_text("".join(lines), encoding="utf-8", newline="\n")
    print(f"{path.name}: {sum(map(len, fresh.values())):,} entries rated")


def rate(names: list[str]) -> None:
    write(ratings.DIFFICULTY, {name: scores(name) for name in names})
    # The English packs share one solver, so a word in any of them can move the par of all.
    if set(names) & set(english_pack_names()):
        names = sorted({*names, *english_pack_names()})
    write(ratings.PAR, pars(names))


def measure() -> None:
    words = simple_words()
    raters = [Rater(english_solver(), english=True, seed=seed) for seed in (0, 1)]
    print(f"Correlations over the {len(words):,} single words of the English packs")
    for runs in (1, 8, RUNS):
        misses = [[rater.mean_misses(word, runs) for word in words] for rater in raters]
        print(f"  two seeds, misses in {runs} runs: {correlation(*misses):.2f}")
    scores = [list(map(rater.score, words)) for rater in raters]
    print(f"  two seeds, scores: {correlation(*scores):.2f}")
    print(f"  score and length: {correlation(scores[0], list(map(len, words))):.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Rate the built-in packs' words.")
    parser.add_argument("packs", nargs="*", metavar="PACK", help="by default, all of them")
    parser.add_argument("--measure", action="store_true", help="print correlations instead")
    options = parser.parse_args()
    if unknown := sorted(set(options.packs) - set(pack_names())):
        parser.error(f"there is no pack {unknown[0]}; choose from {', '.join(pack_names())}")
    if options.measure:
        measure()
    else:
        rate(options.packs or pack_names())
