"""The check of a new list: what the user is shown, what they settle, and how that is remembered.

`opening.open_file` reads a file as it was last settled, and gives a `check.Check`.
"""
