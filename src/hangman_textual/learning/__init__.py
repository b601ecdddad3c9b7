"""What a player is learning, and when each word comes back."""
