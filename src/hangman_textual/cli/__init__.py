"""The `hangman` command."""

import gc
import io
import os
import sys

# The exit status that shells use for a command stopped by Ctrl+C.
INTERRUPTED_STATUS = 130


def main() -> int:
    """Runs the command and gives its exit status. Errors get a message, never a traceback."""
    # Windows gives a pipe its old code page, though programs now write UTF-8 to one.
    encoding = "utf-8" if os.name == "nt" and not os.environ.get("PYTHONIOENCODING") else None
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")
    try:
        status = _run(sys.argv[1:])
        # Flushed here, because a failure during Python's exit would print a traceback.
        if sys.stdout:
            sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return INTERRUPTED_STATUS
    except Exception as error:
        from hangman_textual.cli.faults import report_fault

        return report_fault(error)


def _run(arguments: list[str]) -> int:
    """Runs the command with these arguments.

    With none, it starts the game without loading click.
    """
    if arguments:
        from hangman_textual.cli.command import run

        return run(arguments)
    # The garbage collector would slow the start. The first frame turns it back on.
    gc.disable()
    from hangman_textual.cli.launch import launch
    from hangman_textual.play.options import Options

    return launch(Options())
