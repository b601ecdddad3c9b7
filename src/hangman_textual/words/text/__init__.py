"""What is known about the text of an entry: how to tidy it, its grammar and its other answers."""
