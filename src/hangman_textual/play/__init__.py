"""A round from start to finish: choose the word, apply a move, save it, describe the result."""
