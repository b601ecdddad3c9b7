"""How hard a word is, from simulated play. The simulation was not compared with people."""

from random import Random

from hangman_textual.solver.dictionary import commonness
from hangman_textual.solver.index import BLANK
from hangman_textual.solver.strategy import Solver

# The rounds that are simulated for each word.
RUNS = 32
# The higher this is, the more strictly the simulated player tries common letters first.
_COMMON_LETTER_BIAS = 3
# The misses added to the score of the rarest English words. Commoner words get a share of this.
RARITY_MISSES = 3.0


class Rater:
    """Scores a word by the misses of a simulated player, who knows the solver's words."""

    def __init__(self, solver: Solver, english: bool = False, seed: int = 0) -> None:
        self._solver = solver
        self._english = english
        self._seed = seed

    def score(self, word: str) -> float:
        """Gives how hard the word is: the simulated player's mean misses, plus more if it is rare.

        Scores can be compared only among words that were rated against the same list.
        """
        rarity = RARITY_MISSES * (1 - commonness(word)) if self._english else 0
        return self.mean_misses(word) + rarity

    def mean_misses(self, word: str, runs: int = RUNS) -> float:
        """Gives the simulated player's mean misses on the word over `runs` seeded rounds."""
        random = Random(f"{self._seed} {word}")
        fitting_words: dict[frozenset[str], list[str]] = {}
        return sum(self._misses(word, random, fitting_words) for _ in range(runs)) / runs

    def _misses(
        self, word: str, random: Random, fitting_words: dict[frozenset[str], list[str]]
    ) -> int:
        """Simulates one round on the word, with no limit of lives, and gives its misses.

        The player tries letters roughly from commonest to rarest. As more of the word shows, they
        more often think of a word that fits, and try one of its letters instead. `fitting_words` is
        a cache, shared between rounds, of the words that fit each set of found letters.
        """
        counts = self._solver.letter_counts
        # A shuffle in which commoner letters tend to come first.
        letter_order = sorted(
            counts, key=lambda key: random.expovariate((counts[key] + 1) ** _COMMON_LETTER_BIAS)
        )
        keys = [character for character in word if character in counts]
        hidden, missed = set(keys), set[str]()
        shown = 0
        while hidden:
            letter = letter_order[0]
            if random.random() < shown / len(keys):
                found = frozenset(keys) - hidden
                if found not in fitting_words:
                    pattern = "".join(BLANK if c in hidden else c for c in word)
                    fitting_words[found] = self._solver.entries.matching(pattern, found)
                possible = [fit for fit in fitting_words[found] if missed.isdisjoint(fit)]
                recalled = random.choice(possible or [word])
                letter = next(key for key in letter_order if key in recalled)
            letter_order.remove(letter)
            if letter in hidden:
                hidden.remove(letter)
                shown += keys.count(letter)
            else:
                missed.add(letter)
        return len(missed)
