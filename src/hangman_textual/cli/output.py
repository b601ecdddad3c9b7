"""JSON on standard output; warnings and errors, never read as markup, on standard error."""

import sys
import traceback

from hangman_textual.core.validation import printable
from hangman_textual.play.feedback import list_notes
from hangman_textual.words.model import Heading, WordList

_MOST_SKIPPED_SHOWN = 20


def print_json(value: object) -> None:
    """Escapes non-ASCII letters only where the output's encoding would mangle them."""
    import json

    print(json.dumps(value, ensure_ascii="utf" not in (sys.stdout.encoding or "").lower()))


def _say(label: str, style: str, text: str) -> None:
    from rich.console import Console
    from rich.text import Text

    if sys.stderr:
        line = Text.assemble((label, style), printable(text))
        # soft_wrap leaves paths and the core's messages whole.
        Console(stderr=True, soft_wrap=True).print(line)


def warn(text: str) -> None:
    _say("Warning: ", "bold yellow", text)


def error(text: str) -> None:
    _say("Error: ", "bold red", text)


def report_list(word_list: WordList) -> None:
    headings = [each for each in word_list.skipped if isinstance(each, Heading)]
    for line, reason in headings[:_MOST_SKIPPED_SHOWN]:
        _say("Note: ", "bold", f"line {line}: {reason}")
    for note in list_notes(word_list, _MOST_SKIPPED_SHOWN, headings=False):
        warn(note)


def report_crash(fault: BaseException) -> None:
    """Name the fault and its place. Its message and the variables could hold the secret."""
    frames = traceback.extract_tb(fault.__traceback__)[-8:]
    places = "".join(f"\n  {frame.filename}:{frame.lineno} in {frame.name}" for frame in frames)
    error(
        f"hangman stopped on a fault of its own ({type(fault).__name__}). Your round is kept: "
        f"run hangman to go on. Please report these lines:{places}"
    )
