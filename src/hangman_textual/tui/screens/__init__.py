"""The game screen and its dialogs."""
