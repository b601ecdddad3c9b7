"""The `hangman` command."""

import gc
import io
import os
import sys


def main() -> int:
    """Run the command and return its exit status. No fault ends in Python's own traceback."""
    # Windows gives a pipe its old code page, though programs now write UTF-8 to one.
    encoding = "utf-8" if os.name == "nt" and not os.environ.get("PYTHONIOENCODING") else None
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")
    try:
        status = _run(sys.argv[1:])
        # Left to the exit, a failure would be Python's to report.
        if sys.stdout:
            sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from hangman_textual.cli.faults import report_fault

        return report_fault(error)


def _run(arguments: list[str]) -> int:
    if arguments:
        from hangman_textual.cli.command import run

        return run(arguments)
    # With nothing to parse, the first frame need not wait for click, nor for the collector.
    gc.disable()
    from hangman_textual.cli.launch import launch
    from hangman_textual.play.options import Options

    return launch(Options())
