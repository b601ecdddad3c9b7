"""A class that is served, and the reports, workbooks and worksheets of lessons."""
