"""A computer that plays hangman. It uses only the standard library, and reads no file on import.

Words are spelled in keys, as `Alphabet.spell` gives them. A pattern is a word with `_`, a blank,
for each hidden letter. A family is the words that a guess would leave with the same pattern. A
bitset is a set of words held as an integer, with one bit for each word.
"""

from hangman_textual.solver.strategy import Solver

__all__ = ["Solver"]
