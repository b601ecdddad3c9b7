"""One error for the many ways in which a damaged file can fail."""

from collections.abc import Iterator
from contextlib import contextmanager

from hangman_textual.words.model import ListError


@contextmanager
def damage_reported(kind: str) -> Iterator[None]:
    """zipfile, zlib, expat, xlrd and SQLite raise dozens of kinds of error between them."""
    try:
        yield
    except (ListError, MemoryError, ImportError):
        raise
    except Exception as error:
        raise ListError(
            f"it is a damaged or cut-off {kind}. Get a new copy, or open it in the program that "
            "made it and save it again."
        ) from error
