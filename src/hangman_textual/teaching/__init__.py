"""Lessons: their words, teams, classes and reports."""
