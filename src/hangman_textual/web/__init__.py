"""`hangman serve`: the app in each pupil's browser. Needs the `web` extra."""
