"""The teacher's live board for `hangman serve`. It is never given a word, so it can show none."""
