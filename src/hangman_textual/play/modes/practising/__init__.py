"""The parts of the practice mode: loading the player's cards, making rounds, and what is said."""
