"""Rounds and matches from start to finish: deal a word, apply a move, save it, describe it."""
