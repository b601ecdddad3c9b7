"""Guesses a list's language from its spelling: which letters follow which."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from hangman_textual.core.alphabet import script_of
from hangman_textual.core.languages import LANGUAGES, main_script

# A line for each language: its code, and then the runs of letters that cost 0, 1, 2... steps.
SPELLING = Path(__file__).parents[1] / "data" / "spelling.tsv"
STEPS_IN_A_NAT = 2
# Between two values of `fit`, a smaller gap than this shows nothing.
CLEAR_GAP = 0.15

_SAMPLE = 100
_MOST_REPEATS = 3
# Costs are in nats: minus the log of a chance.
_SHORTER_RUN = 1.0
_RARE_LETTER = 8.0
_FOREIGN_LETTER = 14.0
# How much less likely a list is to be in each language than in English, before it is read.
MUCH_TAUGHT = dict.fromkeys(("es", "fr", "de", "ru"), 2.0) | {"en": 0.0, "it": 4.0, "la": 4.0}
_LESS_TAUGHT = 6.0
# English borrows freely, so it is favoured by this much a letter; by half if there are accents.
_LOAN_WORDS = 0.25
_DOUBT = 6.0
_NO_FIT = -0.5
_MOST_RIVALS = 2


class Guess(NamedTuple):
    """There is a `warning` if other languages fit nearly as well, and have other keyboards."""

    language: str
    warning: str = ""


def guess_language(words: Sequence[str]) -> Guess:
    """The likeliest language in the script of most of the words."""
    runs, spelling = _measure(tuple(words[:: len(words) // _SAMPLE | 1]))
    costs = {code: cost + MUCH_TAUGHT.get(code, _LESS_TAUGHT) for code, cost in spelling.items()}
    if not costs:
        return Guess("en")
    is_plain = all(run.replace("é", "e").isascii() for run in runs)
    if "en" in costs:
        costs["en"] -= _LOAN_WORDS * len(runs) * (1 if is_plain else 0.5)
    best, *others = sorted(costs, key=costs.__getitem__)
    if is_plain and _keys(best) == _keys("en"):
        return Guess(best)
    if is_plain and costs["en"] - costs[best] < _DOUBT / 2:
        return Guess("en")
    close = [code for code in others if costs[code] - costs[best] < _DOUBT]
    if not (rivals := [code for code in close if _keys(code) != _keys(best)][:_MOST_RIVALS]):
        return Guess(best)
    taken = f"The words were taken to be {LANGUAGES[best].name}, and get its keyboard."
    options = " or ".join(f"--lang {code} for {LANGUAGES[code].name}" for code in rivals)
    return Guess(best, f"{taken} If not, use {options}.")


def fit(words: Sequence[str], language: str) -> float:
    """How much likelier each letter is in this language than in the best of the others, in nats.

    Above 0 if the words are most like this language. Of two columns, the higher is more like it.
    Words that are nothing like it all get the same lowest value.
    """
    runs, costs = _measure(tuple(words[:: len(words) // _SAMPLE | 1]))
    code = "hr" if language == "sr" and "hr" in costs else language  # Serbian in Latin letters
    if code not in costs:
        return _NO_FIT
    others = [cost for other, cost in costs.items() if other != code]
    return max((min([_RARE_LETTER * len(runs), *others]) - costs[code]) / len(runs), _NO_FIT)


def words_in(text: str) -> list[str]:
    text = unicodedata.normalize("NFC", text.replace("İ", "i").lower())
    return re.findall(r"[^\W\d_]+", text.replace("\N{COMBINING ACUTE ACCENT}", ""))


def letter_runs(word: str) -> Iterator[str]:
    """Each letter with up to two before it. `_` stands for the word's start and its end."""
    marked = f"_{word}_"
    return (marked[max(0, end - 3) : end] for end in range(2, len(marked) + 1))


@lru_cache(maxsize=64)
def _measure(words: tuple[str, ...]) -> tuple[list[str], dict[str, float]]:
    """The runs of letters in the words' main script, and their cost in each of its languages."""
    counts = Counter(words_in(" ".join(re.sub(r" [(\[].*", "", word[:60]) for word in words)))
    kept = [word for word, count in counts.items() for _ in range(min(count, _MOST_REPEATS))]
    script = main_script("".join(kept))
    runs = [r for word in kept for r in letter_runs(word) if script_of(r.strip("_")[-1]) == script]
    codes = [code for code in LANGUAGES if script_of(_keys(code)[0][0]) == script]
    return runs, {code: sum(map(_costs()[code].__getitem__, runs)) for code in codes}


class _Costs(dict[str, float]):
    """What each run costs in one language. An unknown run costs more than its end does."""

    def __init__(self, code: str, *steps: str) -> None:
        self.letters = LANGUAGES[code].alphabet.letters + LANGUAGES[code].accents
        for step, runs in enumerate(steps):
            self.update(dict.fromkeys(runs.split(), step / STEPS_IN_A_NAT))

    def __missing__(self, run: str) -> float:
        if run[-1] not in self:
            return _RARE_LETTER if run[-1] in self.letters else _FOREIGN_LETTER
        return self.setdefault(run, self[run[1:]] + _SHORTER_RUN)


@cache
def _costs() -> dict[str, _Costs]:
    rows = (line.split("\t") for line in SPELLING.read_text(encoding="utf-8").splitlines())
    return {row[0]: _Costs(*row) for row in rows}


def _keys(language: str) -> tuple[str, ...]:
    return LANGUAGES[language].alphabet.rows
