"""Saves what the user decided in a file's check, for the next time that the file is read."""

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

# Maps each edited field of an entry to its new value. None means that the entry was dropped.
Mend = Mapping[str, Any] | None

_SAMPLE_SIZE = 200


class Settlement(NamedTuple):
    """All that was decided in the check of one file."""

    # How the file is read. Its `source` is not used.
    request: ListRequest
    # Checksums of some of the entries as they were read, to recognise the same content later.
    sample: frozenset[int]
    mends: Mapping[Key, Mend]
    # The doubtful rows that the user saw and left unchanged.
    accepted: frozenset[Key]

    def matches(self, entries: Sequence[Entry]) -> bool:
        """Returns True if these are the entries that were checked, give or take some edits.

        At least half of the sample must be among them, or half of them must be in the sample.
        """
        shared = self.sample.intersection(map(_checksum, entries))
        return bool(shared) and 2 * len(shared) >= min(len(self.sample), len(entries))


def sample_of(entries: Sequence[Entry]) -> frozenset[int]:
    """Gives checksums of up to 200 entries from all over a list, to recognise it later."""
    return frozenset(map(_checksum, entries[:: len(entries) // _SAMPLE_SIZE + 1]))


def _checksum(entry: Entry) -> int:
    """Gives a checksum of an entry's word and clue, which is the same on every run."""
    return crc32(f"{entry.word}\t{entry.clue or ''}".encode())


class SettlementFile:
    """Loads and saves the user's decisions about one list file, as JSON in `lists/checked`."""

    def __init__(self, file: Path, lists_folder: Path) -> None:
        self._file = file
        self._readings_json = lists_folder / "readings.json"
        self._real_path = os.path.normcase(os.path.realpath(file))
        name = sha256(os.fsencode(self._real_path)).hexdigest()[:24]
        self._path = lists_folder / "checked" / f"{name}.json"

    def load(self) -> Settlement | None:
        """Loads the saved decisions. Gives None if there are none, or if they are damaged."""
        with suppress(OSError, ValueError, TypeError, KeyError, AttributeError):
            kept = json.loads(self._path.read_bytes())
            return Settlement(
                request=ListRequest.from_saved(kept["request"]),
                sample=frozenset(kept["sample"]),
                mends={(first, second): mend for first, second, mend in kept["mends"]},
                accepted=frozenset((first, second) for first, second in kept["accepted"]),
            )
        return None

    def save(self, settlement: Settlement) -> bool:
        """Saves the decisions. Returns False if they could not be saved."""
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
        """Gives the reading that `readings.json` has for the file, or None.

        An example is "Spanish words, English clues". One that names columns only by number could
        fit any content, so it is ignored if the file has changed since.
        """
        with suppress(OSError, KeyError):
            description = str(self._answer()["reading"])
            # It quotes a header, or starts with the name of a language.
            names_content = re.search(r'"|^[A-Z]', description)
            if names_content or self._file.stat().st_mtime <= self._readings_json.stat().st_mtime:
                return description
        return None

    def answered_corrections(self) -> Corrections | None:
        """Gives the corrections that `readings.json` has for the file, or None."""
        with suppress(KeyError, TypeError):
            return Corrections(**self._answer()["corrections"])
        return None

    def _answer(self) -> dict[str, Any]:
        """Loads the file's record from `readings.json`, which is never written, or gives {}."""
        with suppress(OSError, ValueError, TypeError, KeyError):
            return dict(json.loads(self._readings_json.read_bytes())[self._real_path])
        return {}
