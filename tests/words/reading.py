"""Reads a list for a test, and puts the list and what the reader says of it in one place."""

from pathlib import Path

from hangman_textual.words.reader import examine, find_doubts


class Read:
    """Has the attributes of the list and of its report. `warnings` are those that a pipe gets."""

    def __init__(self, report):
        self.report = report
        self.skipped = tuple((each.line, each.message) for each in report.left_out)
        self.faults = [each.message for each in report.left_out if each.is_fault]
        self.description = report.reading.description if report.reading else ""
        self.doubts = find_doubts(report)
        rivals = [other.warning for other in report.other_readings[:1]]
        self.warnings = (*report.warnings, *rivals)

    def __getattr__(self, name):
        word_list = self.report.word_list
        return getattr(word_list if hasattr(word_list, name) else self.report, name)


def read_list(content, name=None, **options):
    """`content` is a path, a file's bytes or a text."""
    name = content.stem if isinstance(content, Path) else name or "test"
    return Read(examine(content, name, **options))
