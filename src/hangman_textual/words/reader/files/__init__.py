"""Turns other programs' files into cells or text. Nothing here guesses which column is what."""
