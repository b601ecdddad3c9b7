"""Guesses a list's language from its spelling: which letters follow which.

A run is a letter with up to two before it. Each language has a cost for each run, which is minus
the natural log of its chance, in units called nats. The language with the lowest total fits best.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from hangman_textual.core.alphabet import script_of
from hangman_textual.core.languages import LANGUAGES, main_script
from hangman_textual.words.reader.sampling import evenly_spaced

# A line for each language: its code, and then the runs of letters that cost 0, 1, 2... steps.
SPELLING = Path(__file__).parents[1] / "data" / "spelling.tsv"
STEPS_IN_A_NAT = 2
# Between two values of `fit`, a smaller gap than this shows nothing.
CLEAR_GAP = 0.15

_WORDS_SAMPLED = 100
# A word such as `der` may be in every entry, and counts no more often than this.
_MAX_REPEATS = 3
# What an unknown run costs more than its last two letters do.
_UNKNOWN_RUN_COST = 1.0
# What a letter costs that the language has but seldom uses, and one that it does not have.
_RARE_LETTER_COST = 8.0
_FOREIGN_LETTER_COST = 14.0
# How much less likely a list is to be in each language than in English, before it is read.
MUCH_TAUGHT = {"en": 0.0, "es": 2.0, "fr": 2.0, "de": 2.0, "ru": 2.0, "it": 4.0, "la": 4.0}
_LESS_TAUGHT_COST = 6.0
# English borrows freely, so it is favoured by this much a letter; by half if there are accents.
_LOAN_WORD_ALLOWANCE = 0.25
# German nouns always have capitals, so it is favoured for a list such as `Apfel`, `Banane`.
_GERMAN_CAPITALS_ALLOWANCE = 6.0
# Another language that costs less than this more than the best is a rival.
_RIVAL_MARGIN = 6.0
_MAX_RIVALS = 2
_WORST_FIT = -0.5


class Guess(NamedTuple):
    """The language that some words seem to be in."""

    language: str
    # A sentence for the user if other languages, with other keyboards, fit nearly as well.
    warning: str = ""


class _Spelling(NamedTuple):
    """How well the spelling of some words fits each language of their script."""

    runs: list[str]
    # The total cost of those runs, by the language's code.
    costs: dict[str, float]


def guess_language(words: Sequence[str]) -> Guess:
    """The likeliest language in the script of most of the words, or English if none is likely."""
    runs, spelling_costs = _measure(tuple(evenly_spaced(words, _WORDS_SAMPLED)))
    if not spelling_costs:
        return Guess("en")
    costs = {
        code: cost + MUCH_TAUGHT.get(code, _LESS_TAUGHT_COST)
        for code, cost in spelling_costs.items()
    }
    could_be_english = all(run.replace("é", "e").isascii() for run in runs)
    if "en" in costs:
        costs["en"] -= _LOAN_WORD_ALLOWANCE * len(runs) * (1 if could_be_english else 0.5)
    if "de" in costs and all(word.istitle() for word in words):
        costs["de"] -= _GERMAN_CAPITALS_ALLOWANCE
    best, *others = sorted(costs, key=lambda code: costs[code])
    if could_be_english and _key_rows(best) == _key_rows("en"):
        return Guess(best)
    if could_be_english and costs["en"] - costs[best] < _RIVAL_MARGIN / 2:
        return Guess("en")
    rivals = [
        code
        for code in others
        if costs[code] - costs[best] < _RIVAL_MARGIN and _key_rows(code) != _key_rows(best)
    ]
    if not rivals:
        return Guess(best)
    taken = f"The words were taken to be {LANGUAGES[best].name}, and get its keyboard."
    options = [f"--lang {code} for {LANGUAGES[code].name}" for code in rivals[:_MAX_RIVALS]]
    return Guess(best, f"{taken} If not, use {' or '.join(options)}.")


def fit(words: Sequence[str], language: str) -> float:
    """How much likelier each letter is in this language than in the best of the others, in nats.

    It is above 0 if the words are most like this language. Words that are nothing like it all get
    the same lowest value.
    """
    runs, costs = _measure(tuple(evenly_spaced(words, _WORDS_SAMPLED)))
    if language == "sr" and "hr" in costs:  # Serbian in Latin letters is spelt as Croatian is
        language = "hr"
    if language not in costs:
        return _WORST_FIT
    other_costs = [cost for code, cost in costs.items() if code != language]
    # Greek has its script to itself, so it is compared with a text of rare letters.
    best_other = min([_RARE_LETTER_COST * len(runs), *other_costs])
    return max((best_other - costs[language]) / len(runs), _WORST_FIT)


def lowercase_words(text: str) -> list[str]:
    """Each run of letters in a text, in small letters and without marks of stress."""
    text = unicodedata.normalize("NFC", text.replace("İ", "i").lower())
    return re.findall(r"[^\W\d_]+", text.replace("\N{COMBINING ACUTE ACCENT}", ""))


def letter_runs(word: str) -> Iterator[str]:
    """Each letter with up to two before it, and `_` for the ends: `ox` gives `_o`, `_ox`, `ox_`."""
    marked = f"_{word}_"
    return (marked[max(0, end - 3) : end] for end in range(2, len(marked) + 1))


@lru_cache(maxsize=64)
def _measure(entries: tuple[str, ...]) -> _Spelling:
    """The runs of letters in the entries' main script, and their cost in each of its languages."""
    before_brackets = [re.sub(r" [(\[].*", "", entry[:60]) for entry in entries]
    counts = Counter(lowercase_words(" ".join(before_brackets)))
    words = [word for word, count in counts.items() for _ in range(min(count, _MAX_REPEATS))]
    script = main_script("".join(words))
    runs = [
        run
        for word in words
        for run in letter_runs(word)
        if script_of(run.strip("_")[-1]) == script
    ]
    costs = {
        code: sum(map(run_costs.__getitem__, runs))
        for code, run_costs in _costs_by_language().items()
        if script_of(_key_rows(code)[0][0]) == script
    }
    return _Spelling(runs, costs)


class _RunCosts(dict[str, float]):
    """What each run of letters costs in one language. Any run can be looked up."""

    def __init__(self, code: str, runs_by_step: Sequence[str]) -> None:
        """`runs_by_step[n]` has the runs that cost n steps, with spaces between them."""
        self._letters = LANGUAGES[code].alphabet.letters + LANGUAGES[code].accents
        for step, runs in enumerate(runs_by_step):
            self.update(dict.fromkeys(runs.split(), step / STEPS_IN_A_NAT))

    def __missing__(self, run: str) -> float:
        """The cost of a run that the table lacks: a little more than without its first letter."""
        letter = run[-1]
        if letter not in self:
            return _RARE_LETTER_COST if letter in self._letters else _FOREIGN_LETTER_COST
        self[run] = self[run[1:]] + _UNKNOWN_RUN_COST
        return self[run]


@cache
def _costs_by_language() -> dict[str, _RunCosts]:
    """The cost of each run of letters in each language, read from the data file once."""
    rows = (line.split("\t") for line in SPELLING.read_text(encoding="utf-8").splitlines())
    runs_by_code = {code: runs_by_step for code, *runs_by_step in rows}
    return {code: _RunCosts(code, runs_by_code[code]) for code in LANGUAGES}


def _key_rows(language: str) -> tuple[str, ...]:
    """The rows of letters on a language's keyboard."""
    return LANGUAGES[language].alphabet.rows
