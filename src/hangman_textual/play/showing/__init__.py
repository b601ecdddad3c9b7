"""Putting together the View, from what the mode says of each of its parts."""
