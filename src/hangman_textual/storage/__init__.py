"""The player's saved data: one SQLite file in the user data folder."""
