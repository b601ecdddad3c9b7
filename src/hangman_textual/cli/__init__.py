"""The `hangman` command."""

import io
import os
import sys


def main() -> int:
    """Run the command and return its exit status. No fault ends in Python's own traceback."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        from hangman_textual.cli.command import run

        return run(sys.argv[1:])
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python flushes again on exit, and would report the same fault with a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        return 141
    except Exception as error:
        from hangman_textual.cli.output import report_crash

        report_crash(error)
        return 1
