"""The check of a new list, in which the user reviews how it was read and corrects any mistakes.

What they decide is called the file's settlement, and is saved. `opening.open_file` reads a file by
its saved settlement, and gives a `check.Check`.
"""
