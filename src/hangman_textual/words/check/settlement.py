"""What the user settled about a file, which is kept for the next time that it is read."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from hangman_textual.words.entry import Entry
from hangman_textual.words.library.files import write_lines
from hangman_textual.words.reader import Key
from hangman_textual.words.request import Corrections, ListRequest

# The new values of those of an entry's fields that were changed, or None if it was dropped.
Mend = Mapping[str, Any] | None

_SAMPLE_SIZE = 200


class Settlement(NamedTuple):
    """All that was decided in the check of one file."""

    # How the file is read. Its `source` is not used.
    request: ListRequest
    # Checksums of some of the entries as they were read, by which the content is known again.
    sample: frozenset[int]
    mends: Mapping[Key, Mend]
    # The doubts that were seen and let stand.
    accepted: frozenset[Key]

    def is_about(self, entries: Sequence[Entry]) -> bool:
        """True if these are the entries that were checked, allowing for additions and edits.

        At least half of the sample must be among them, or half of them in the sample.
        """
        shared = self.sample.intersection(map(_checksum, entries))
        return bool(shared) and 2 * len(shared) >= min(len(self.sample), len(entries))


def sample_of(entries: Sequence[Entry]) -> frozenset[int]:
    """The checksums of entries from all over a list, for a Settlement."""
    return frozenset(map(_checksum, entries[:: len(entries) // _SAMPLE_SIZE + 1]))


def _checksum(entry: Entry) -> int:
    return crc32(f"{entry.word}\t{entry.clue or ''}".encode())


class Memory:
    """Where the settlement of one file is kept: a small file of its own, in `lists/checked`."""

    def __init__(self, file: Path, lists_folder: Path) -> None:
        self._file = file
        self._answers = lists_folder / "readings.json"
        self._real_path = os.path.normcase(os.path.realpath(file))
        name = sha256(os.fsencode(self._real_path)).hexdigest()[:24]
        self._path = lists_folder / "checked" / f"{name}.json"

    def recall(self) -> Settlement | None:
        """None if the file was never checked, or if what was kept is damaged."""
        with suppress(OSError, ValueError, TypeError, KeyError, AttributeError):
            kept = json.loads(self._path.read_bytes())
            return Settlement(
                request=ListRequest.from_saved(kept["request"]),
                sample=frozenset(kept["sample"]),
                mends={(first, second): mend for first, second, mend in kept["mends"]},
                accepted=frozenset((first, second) for first, second in kept["accepted"]),
            )
        return None

    def keep(self, settlement: Settlement) -> bool:
        """Gives False if the settlement could not be saved."""
        kept = {
            "file": self._real_path,
            "request": settlement.request._replace(source="").saved(),
            "sample": sorted(settlement.sample),
            "mends": [[*key, mend] for key, mend in settlement.mends.items()],
            "accepted": sorted(settlement.accepted),
        }
        try:
            return write_lines(self._path, [json.dumps(kept)], replace=True)
        except OSError:
            return False

    def described_answer(self) -> str | None:
        """The file's reading in `readings.json`, such as "Spanish words, English clues".

        Such an answer has no sample. If it names columns only by number, it says nothing of the
        content, and so it lapses when the file changes.
        """
        with suppress(OSError, KeyError):
            description = str(self._answer()["reading"])
            names_content = re.search(r'"|^[A-Z]', description)
            if names_content or self._file.stat().st_mtime <= self._answers.stat().st_mtime:
                return description
        return None

    def answered_corrections(self) -> Corrections | None:
        """The corrections that give the file's reading in `readings.json`, if it has one."""
        with suppress(KeyError, TypeError):
            return Corrections(**self._answer()["corrections"])
        return None

    def _answer(self) -> dict[str, Any]:
        """What `readings.json` has for the file. It is only read, and never written."""
        with suppress(OSError, ValueError, TypeError, KeyError):
            return dict(json.loads(self._answers.read_bytes())[self._real_path])
        return {}
