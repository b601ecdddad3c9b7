"""Tells the user why a command stopped: bad input, the system, or a bug in hangman."""

import errno
import traceback
from contextlib import suppress

from hangman_textual.classic.streams import CLOSED_PIPE_STATUS, discard_output, is_closed_pipe
from hangman_textual.cli import output
from hangman_textual.core import HangmanError

# A game adds this to its exception as a note, if its round was saved.
ROUND_IS_KEPT = "Your round is kept: run hangman to go on."
_FRAMES_SHOWN = 8
_NO_ROOM = (errno.ENOSPC, errno.EFBIG, getattr(errno, "EDQUOT", errno.ENOSPC))


def report_fault(fault: Exception) -> int:
    """Prints a message for the exception that stopped the command, and gives the exit status.

    A closed pipe gets no message. A bug gets the places in the code, and none of the values.
    """
    kept = f" {ROUND_IS_KEPT}" if ROUND_IS_KEPT in getattr(fault, "__notes__", ()) else ""
    if isinstance(fault, HangmanError):
        text = str(fault)
    elif isinstance(fault, OSError) and fault.errno:
        discard_output()
        if is_closed_pipe(fault):
            return CLOSED_PIPE_STATUS
        what = f"use {fault.filename}" if fault.filename else "write the output"
        if fault.errno in _NO_ROOM:
            text = f"Cannot {what}: the disk is full. Make room, or send it elsewhere.{kept}"
        else:
            text = f"The system stopped hangman: {fault}.{kept}"
    elif isinstance(fault, MemoryError):
        # Dropping the traceback frees the objects that filled the memory.
        fault.__traceback__ = None
        text = f"The computer ran out of memory. Close a program, or use a smaller list.{kept}"
    else:
        # The message and the variables are left out, since they could hold the secret word.
        frames = traceback.extract_tb(fault.__traceback__)[-_FRAMES_SHOWN:]
        places = "".join(f"\n  {frame.filename}:{frame.lineno} in {frame.name}" for frame in frames)
        text = (
            f"hangman stopped on a fault of its own ({type(fault).__name__}).{kept} "
            f"Please report these lines:{places}"
        )
    with suppress(OSError):
        output.error(text)
    return 1
