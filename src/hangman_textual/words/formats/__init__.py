"""The files that we write ourselves: our own text format, and tables for other programs."""
