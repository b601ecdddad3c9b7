"""What a format has found in a file, before any word is cleaned or checked."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from hangman_textual.words.cleaning import has_letter, quoted
from hangman_textual.words.model import MAX_ENTRIES, Heading, Skipped, TooBigError

# Plain tuples, since there may be a million of them. Each starts with its line number.
Line = tuple[int, str]
Row = tuple[int, list[str]]
Pair = tuple[int, str, str]

_T = TypeVar("_T")
_SAMPLE_SIZE = 500
_ROOM_FOR_HEADINGS = 100


class Draft:
    def __init__(self, wanted: str | None = None, *, spreadsheet: bool = False) -> None:
        # The language that the player asked for, which picks its column in a bilingual table.
        self.wanted = wanted
        # A spreadsheet's single column is likelier to have a header than a typed list.
        self.spreadsheet = spreadsheet
        self.title = ""
        self.language = ""
        self.pairs: list[Pair] = []
        self.extras: dict[int, tuple[str, str]] = {}
        self.skipped: list[Skipped] = []
        self.warnings: list[str] = []

    def skip(self, line: int, text: str, reason: str, kind: type[Skipped] = Skipped) -> None:
        self.skipped.append(kind(line, f"{quoted(text)} {reason}"))

    def skip_heading(self, line: int, text: str, *, may_be_title: bool = True) -> None:
        # A worksheet's "Name:" line is for the pupil to fill in.
        is_other = text.lstrip().lower().startswith(("#", "name:", "date:"))
        if may_be_title and not self.title and has_letter(text) and not is_other:
            self.title = text.strip().rstrip(":")
            self.skip(line, text, "was read as the title", Heading)
        else:
            self.skip(line, text, "was read as a heading", Heading)

    def skip_header(self, line: int, cells: Iterable[str]) -> None:
        self.skip(line, joined(cells), "was read as the header", Heading)


def joined(cells: Iterable[str]) -> str:
    return ", ".join(filter(None, map(str.strip, cells)))


def sample(items: Sequence[_T]) -> Sequence[_T]:
    """Enough to judge a file's layout by, taken from all through it."""
    # An odd step does not fall in with a file whose lines alternate.
    return items[:: len(items) // _SAMPLE_SIZE | 1]


def share(answers: Iterable[object]) -> float:
    """The fraction of the answers that are true; 0 if there are none."""
    truths = list(map(bool, answers))
    return sum(truths) / max(len(truths), 1)


def check_count(count: int, room: int = _ROOM_FOR_HEADINGS) -> None:
    if count > MAX_ENTRIES + room:
        raise TooBigError(f"{MAX_ENTRIES:,} entries")
