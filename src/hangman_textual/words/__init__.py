"""Word lists. Most of the program needs only the first five of these.

- `entry`: one word, with its clue, note and group.
- `word_list`: a list of entries that can be played.
- `packs`: the lists that ship with the game.
- `library`: finds a list by its name, and keeps the player's own.
- `request`: which list is meant, and how it is to be read.
- `reader`: reads other people's files, and does all the guessing about their layout.
- `check`: shows the user where that guessing may be wrong, and remembers what they decide.
- `formats`: the files that we write ourselves, in which nothing is guessed.
- `text` and `capitals`: tidying, grammar, what may be shown of a clue, and which capitals count.
"""
