"""Score every entry of every built-in pack, for the levels.

python scripts/rate_words.py            write words/data/difficulty.tsv
python scripts/rate_words.py --measure  print how repeatable the English scores are
"""

import argparse
from functools import cache
from pathlib import Path
from statistics import correlation

from hangman_textual.core import ENGLISH
from hangman_textual.solver import Solver
from hangman_textual.solver.dictionary import english_words
from hangman_textual.solver.difficulty import RUNS, Rater
from hangman_textual.words.builtin import english_pack_names, load_pack, pack_names, simple_words

SCORES = Path(__file__).parents[1] / "src/hangman_textual/words/data/difficulty.tsv"
HEADER = "# Written by scripts/rate_words.py. Pack, word and score; higher is harder.\n"


def spellings(name: str) -> dict[str, str]:
    pack = load_pack(name)
    return {word: pack.alphabet_for(word).spell(word) for word, _ in pack.entries}


@cache
def english_solver() -> Solver:
    # Only the dictionary, so that editing one pack leaves every other score as it was.
    return Solver(english_words(), ENGLISH.letters)


def write_scores() -> None:
    lines = []
    for name in pack_names():
        words, english = spellings(name), name in english_pack_names()
        rater = Rater(english_solver() if english else Solver(words.values()), english)
        lines += [f"{name}\t{word}\t{rater.score(keys):.2f}\n" for word, keys in words.items()]
    SCORES.parent.mkdir(exist_ok=True)
    SCORES.write_text(HEADER + "".join(lines), encoding="utf-8", newline="\n")
    print(f"{len(lines):,} entries rated")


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
    parser = argparse.ArgumentParser(description="Score the built-in packs' words.")
    parser.add_argument("--measure", action="store_true", help="print correlations instead")
    if parser.parse_args().measure:
        measure()
    else:
        write_scores()
