"""How hard a word is, from simulated play. The simulation was not compared with people."""

from random import Random

from hangman_textual.solver.dictionary import commonness
from hangman_textual.solver.index import BLANK
from hangman_textual.solver.strategy import Solver

# The rounds that are simulated for each word.
RUNS = 32
# The higher this is, the more strictly the simulated player tries common letters first.
_HABIT_STRENGTH = 3
# The misses added for the rarest English words, and in proportion for those between.
RARITY_MISSES = 3.0


class Rater:
    """Scores a word by the misses of a simulated player, who knows the solver's words."""

    def __init__(self, solver: Solver, english: bool = False, seed: int = 0) -> None:
        self._solver = solver
        self._english = english
        self._seed = seed

    def score(self, word: str) -> float:
        """How hard the word is: the simulated player's mean misses, plus more if it is rare.

        Scores can be compared only among words that were rated against the same list.
        """
        rarity = RARITY_MISSES * (1 - commonness(word)) if self._english else 0
        return self.mean_misses(word) + rarity

    def mean_misses(self, word: str, runs: int = RUNS) -> float:
        """The simulated player's mean misses on the word over `runs` rounds. It is repeatable."""
        dice = Random(f"{self._seed} {word}")
        fits: dict[frozenset[str], list[str]] = {}
        return sum(self._misses(word, dice, fits) for _ in range(runs)) / runs

    def _misses(self, word: str, dice: Random, fits: dict[frozenset[str], list[str]]) -> int:
        """Simulates one round on the word, with no limit of lives, and gives its misses.

        The player tries common letters in a loose order. The more of the word shows, the likelier
        they are to think of a word that fits instead, and to try one of its letters. `fits` caches
        the words that fit each set of found letters, between rounds.
        """
        counts = self._solver.letter_counts
        # A shuffle in which commoner letters tend to come first.
        habit = sorted(
            counts, key=lambda key: dice.expovariate((counts[key] + 1) ** _HABIT_STRENGTH)
        )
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
                possible = [fit for fit in fits[found] if missed.isdisjoint(fit)]
                recalled = dice.choice(possible or [word])
                letter = next(key for key in habit if key in recalled)
            habit.remove(letter)
            if letter in hidden:
                hidden.remove(letter)
                shown += keys.count(letter)
            else:
                missed.add(letter)
        return len(missed)
