"""A computer that plays hangman. Standard library only; no file is read on import.

Words are in key space (`Alphabet.spell`), and `_` is a blank.
"""

from hangman_textual.solver.strategy import Solver

__all__ = ["Solver"]
