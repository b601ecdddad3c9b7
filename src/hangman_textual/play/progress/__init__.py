"""What all of a player's saved rounds add up to: the totals and the statistics."""
