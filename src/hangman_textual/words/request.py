"""Which list is meant, and how it is to be read."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from hangman_textual.words.model import NO_CORRECTIONS, Corrections

# The name that stands for all the English packs together.
MIXED = "mixed"


class ListRequest(NamedTuple):
    """All that it takes to read the same words again.

    The command line, a saved round and a teacher's last lesson each hold one.
    """

    # The name of a pack or a kept list, or MIXED. With `is_file`, it is the path of a file.
    source: str = MIXED
    # Only this week, unit or topic is played.
    group: str | None = None
    # True if the player asked for this list, and False if it is only the one in their settings.
    is_named: bool = False
    is_file: bool = False
    # The rest override what the reader would guess about a file.
    language: str | None = None
    encoding: str | None = None
    corrections: Corrections = NO_CORRECTIONS

    @classmethod
    def for_pack(cls, name: str) -> "ListRequest":
        """A built-in pack or a kept list that the player has named."""
        return cls(name, is_named=True)

    @classmethod
    def for_file(cls, path: Path | str) -> "ListRequest":
        """A file that the player has named, with everything about it left to the reader."""
        return cls(str(path), is_named=True, is_file=True)

    def flags(self) -> dict[str, object]:
        """The command line that asks for this, by the flags' names: `{"pack": "space"}`."""
        values: dict[str, object] = {}
        if self.is_named:
            values["words" if self.is_file else "pack"] = self.source
        values |= {"lang": self.language, "encoding": self.encoding, "group": self.group}
        values |= self.corrections._asdict()
        return {name: value for name, value in values.items() if value not in (None, False)}

    @property
    def reading(self) -> dict[str, Any] | None:
        """How a file is read, as a round stores it. None for a pack or a kept list."""
        if not self.is_file:
            return None
        saved = self.saved()
        return {name: saved[name] for name in ("language", "encoding", "corrections")}

    def saved(self) -> dict[str, Any]:
        """The request as plain JSON."""
        corrections = self.corrections._asdict()
        if sheets := corrections.pop("sheets"):
            corrections["sheets"] = list(sheets)
        return self._asdict() | {"corrections": corrections}

    @classmethod
    def from_saved(cls, saved: Mapping[str, Any]) -> "ListRequest":
        """The request that `saved()` gave this for. Whatever is missing takes its default."""
        corrections = Corrections(**saved.get("corrections", {}))
        if corrections.sheets:  # JSON gives a list
            corrections = corrections._replace(sheets=tuple(corrections.sheets))
        return cls(**{**saved, "corrections": corrections})
