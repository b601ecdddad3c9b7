"""From a table of cells to entries: its header, its columns, its headings and its rows."""
