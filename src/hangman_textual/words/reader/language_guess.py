"""Guesses a list's language from its spelling: which letters follow which.

A "run" is a sequence of up to three letters. Each run has a cost in each language, which is higher
the rarer it is there: minus the natural log of its probability, in units called nats. The language
in which the words' runs cost least fits best.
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
# A run that is not in the table costs this much more than it would without its first letter.
_UNKNOWN_RUN_COST = 1.0
# The costs of a letter that the language seldom uses, and of one that it does not have.
_RARE_LETTER_COST = 8.0
_FOREIGN_LETTER_COST = 14.0
# A starting cost for each language, which is lower the more often it is taught.
MUCH_TAUGHT = {"en": 0.0, "es": 2.0, "fr": 2.0, "de": 2.0, "ru": 2.0, "it": 4.0, "la": 4.0}
_LESS_TAUGHT_COST = 6.0
# English borrows freely, so it is favoured by this much a letter; by half if there are accents.
_LOAN_WORD_ALLOWANCE = 0.25
# German nouns always have capitals, so it is favoured for a list such as `Apfel`, `Banane`.
_GERMAN_CAPITALS_ALLOWANCE = 6.0
# The user is warned of other languages whose costs are within this of the best.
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
    """Guesses the language of some words from their spelling. It falls back on English.

    The guess has a warning if a language with a different keyboard fits nearly as well.
    """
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
    # A wrong guess matters only if it changes the keyboard. In a close case, English is safest.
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
    """Measures how well the words' spelling fits a language, compared with the best other one.

    The result is the difference in cost for each letter. It is above 0 if this language fits best,
    and is never below `_WORST_FIT`.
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
    """Splits a text into its words, in lowercase and without stress marks."""
    text = unicodedata.normalize("NFC", text.replace("İ", "i").lower())
    return re.findall(r"[^\W\d_]+", text.replace("\N{COMBINING ACUTE ACCENT}", ""))


def letter_runs(word: str) -> Iterator[str]:
    """Yields each letter with up to two before it: `ox` gives `_o`, `_ox` and `ox_`.

    `_` stands for the start or the end of the word.
    """
    marked = f"_{word}_"
    return (marked[max(0, end - 3) : end] for end in range(2, len(marked) + 1))


@lru_cache(maxsize=64)
def _measure(entries: tuple[str, ...]) -> _Spelling:
    """Finds the entries' letter sequences, and totals their cost in each possible language."""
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
    """Maps any sequence of up to three letters to its cost in one language. Rare ones cost more."""

    def __init__(self, code: str, runs_by_step: Sequence[str]) -> None:
        """`runs_by_step[n]` has the runs that cost n steps, with spaces between them."""
        self._letters = LANGUAGES[code].alphabet.letters + LANGUAGES[code].accents
        for step, runs in enumerate(runs_by_step):
            self.update(dict.fromkeys(runs.split(), step / STEPS_IN_A_NAT))

    def __missing__(self, run: str) -> float:
        """Estimates the cost of a sequence that the table lacks, from its last letters."""
        letter = run[-1]
        if letter not in self:
            return _RARE_LETTER_COST if letter in self._letters else _FOREIGN_LETTER_COST
        self[run] = self[run[1:]] + _UNKNOWN_RUN_COST
        return self[run]


@cache
def _costs_by_language() -> dict[str, _RunCosts]:
    """Loads each language's table of letter sequences from the data file, once."""
    rows = (line.split("\t") for line in SPELLING.read_text(encoding="utf-8").splitlines())
    runs_by_code = {code: runs_by_step for code, *runs_by_step in rows}
    return {code: _RunCosts(code, runs_by_code[code]) for code in LANGUAGES}


def _key_rows(language: str) -> tuple[str, ...]:
    """Gives the rows of letters on a language's keyboard."""
    return LANGUAGES[language].alphabet.rows
