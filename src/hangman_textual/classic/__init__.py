"""The two line games, `hangman-classic` and `hangman-random`."""
