"""How hard a word is, from simulated play. The simulation was not compared with people."""

from random import Random

from hangman_textual.solver.dictionary import commonness
from hangman_textual.solver.index import BLANK
from hangman_textual.solver.strategy import Solver

RUNS = 32
# The misses added for the rarest English words, and in proportion for those between.
RARITY_MISSES = 3.0


class Rater:
    """Scores a word by the misses of a simulated player, who knows the solver's words."""

    def __init__(self, solver: Solver, english: bool = False, seed: int = 0) -> None:
        self._solver = solver
        self._english = english
        self._seed = seed

    def score(self, word: str) -> float:
        """Higher is harder. Scores compare only among words rated against the same list."""
        rarity = RARITY_MISSES * (1 - commonness(word)) if self._english else 0
        return self.mean_misses(word) + rarity

    def mean_misses(self, word: str, runs: int = RUNS) -> float:
        dice = Random(f"{self._seed} {word}")
        fits: dict[frozenset[str], list[str]] = {}
        return sum(self._misses(word, dice, fits) for _ in range(runs)) / runs

    def _misses(self, word: str, dice: Random, fits: dict[frozenset[str], list[str]]) -> int:
        """One round with no limit of lives.

        The player tries common letters in a loose order. The more of the word shows, the likelier
        they are to think of a word that fits instead, and to try one of its letters.
        """
        counts = self._solver.letter_counts
        habit = sorted(counts, key=lambda c: dice.expovariate((counts[c] + 1) ** 3))
        keys = [character for character in word if character in counts]
        hidden, missed = set(keys), set[str]()
        shown = 0
        while hidden:
            letter = habit[0]
            if dice.random() < shown / len(keys):
                found = frozenset(keys) - hidden
                if found not in fits:
                    pattern = "".join(BLANK if c in hidden else c for c in word)
                    fits[found] = self._solver.entries.matching(pattern, found)
                recalled = dice.choice([w for w in fits[found] if missed.isdisjoint(w)] or [word])
                letter = next(c for c in habit if c in recalled)
            habit.remove(letter)
            if letter in hidden:
                hidden.remove(letter)
                shown += keys.count(letter)
            else:
                missed.add(letter)
        return len(missed)
