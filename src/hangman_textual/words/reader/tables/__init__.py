"""Turns a table of cells into entries, by finding its header, its columns and its headings."""
