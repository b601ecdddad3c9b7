"""Builds the View from the parts that the mode gives."""
