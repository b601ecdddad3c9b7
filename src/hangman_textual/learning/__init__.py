"""What a player is learning, and when each word comes back.

A card (`storage.cards.Card`) is one meaning of one spelling in one language. The modules, from the
bottom up:

schedule: When a card is due, and what an answer does to that.
meanings: The meanings that a list gives a word.
matching: Which card belongs to which of those meanings.
deck: The player's cards, kept up to date with their rounds.
shelf: Finds each card in the word lists as they are now.
agenda: The cards and new words that practice may ask.
sitting: How many of them one sitting (one go at practice) has, and which comes next.
figures: What the statistics say about all this.
"""
