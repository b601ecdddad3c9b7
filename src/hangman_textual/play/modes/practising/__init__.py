"""The parts of the practice mode: opening the player's cards, making rounds, and what is said."""
