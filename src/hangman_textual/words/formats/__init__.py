"""One module for each shape of file. Each fills in a `Draft`, and reports what it leaves out."""
