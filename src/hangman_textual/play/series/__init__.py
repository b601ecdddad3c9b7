"""What a series of rounds adds up to: a streak, a run, or the days of the daily."""
