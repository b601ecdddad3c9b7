"""What the saved rounds add up to: statistics, streaks, runs and the days of the daily."""
