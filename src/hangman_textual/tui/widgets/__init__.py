"""Widgets. They hold no rules, and see only the View."""
