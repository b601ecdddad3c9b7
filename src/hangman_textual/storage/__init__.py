"""Saved data: one SQLite file for each player, in the data folder.

The rest of the program uses `store.Store`, the `records` that it saves, and `folder`.
Below the store, `database` keeps play going while the `file` cannot be written.
"""
