"""Builds words/data/spelling.tsv: how likely each letter is after two others, in each language.

    python scripts/build_spelling.py CLDR/common/annotations

The words counted are CLDR's names and keywords for emoji, which are everyday vocabulary. Debian
has them in unicode-cldr-core. CLDR has none for Latin or Esperanto, whose words in
scripts/languages/ are model-written.
"""

import math
import sys
import unicodedata
from collections import Counter, defaultdict
from pathlib import Path
from xml.etree import ElementTree

from hangman_textual.core.languages import LANGUAGES
from hangman_textual.words.reader.language_guess import (
    SPELLING,
    STEPS_IN_A_NAT,
    letter_runs,
    lowercase_words,
)

MOST_TRIPLES = 1500
# What stands before a word in a vocabulary list, and seldom in the name of an emoji.
LEADING_WORDS = {
    "ca": "el la els les l un una",
    "da": "en et at",
    "de": "der die das ein eine sich",
    "en": "to the a an",
    "es": "el la los las un una",
    "fr": "le la les l un une des se",
    "gl": "o a os as un unha",
    "it": "il lo la l i gli le un una",
    "nl": "de het een",
    "no": "en ei et å",
    "pt": "o a os as um uma",
    "sv": "en ett att",
}
LEADING_SHARE = 0.01


def vocabulary(code: str, annotations: Path) -> dict[str, float]:
    """Each word with its weight. A word that names many emoji counts for only a little more."""
    own = Path(__file__).with_name("languages") / f"{code}.txt"
    if own.exists():
        text = own.read_text(encoding="utf-8")
    else:
        text = " ".join(ElementTree.parse(annotations / f"{code}.xml").getroot().itertext())
    if code == "la":  # as often written without its macrons
        text += unicodedata.normalize("NFD", text).replace("\N{COMBINING MACRON}", "")
    written = set(LANGUAGES[code].alphabet.letters + LANGUAGES[code].accents)
    counts = Counter(word for word in lowercase_words(text) if written.issuperset(word))
    weights = {word: math.sqrt(count) for word, count in counts.items()}
    leading = LEADING_SHARE * sum(weights.values())
    return weights | dict.fromkeys(LEADING_WORDS.get(code, "").split(), leading)


def costs(weights: dict[str, float]) -> dict[str, int]:
    """Minus the log of the chance of a run's last letter, with Witten-Bell smoothing."""
    counts: dict[str, float] = defaultdict(float)
    for word, weight in weights.items():
        for run in letter_runs(word):
            for start in range(len(run)):
                counts[run[start:]] += weight
    totals: dict[str, float] = defaultdict(float)
    for run, count in counts.items():
        totals[run[:-1]] += count
    # Weights overstate how often a run was seen, so the unseen are given more room than usual.
    room = {before: 4 * kinds for before, kinds in Counter(run[:-1] for run in counts).items()}

    def chance(run: str) -> float:
        if len(run) == 1:
            return counts[run] / totals[""]
        before = run[:-1]
        return (counts[run] + room[before] * chance(run[1:])) / (totals[before] + room[before])

    triples = sorted((run for run in counts if len(run) == 3), key=lambda run: (-counts[run], run))
    kept = [run for run in counts if len(run) < 3] + triples[:MOST_TRIPLES]
    return {run: round(-math.log(chance(run)) * STEPS_IN_A_NAT) for run in kept}


def main(annotations: Path) -> None:
    lines = []
    for code in LANGUAGES:
        table = costs(vocabulary(code, annotations))
        levels = range(max(table.values()) + 1)
        runs = (" ".join(sorted(run for run in table if table[run] == cost)) for cost in levels)
        lines.append("\t".join([code, *runs]) + "\n")
    SPELLING.write_text("".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
