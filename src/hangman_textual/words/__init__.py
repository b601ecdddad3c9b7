"""Word lists: the reader, the built-in packs and the player's own lists."""
