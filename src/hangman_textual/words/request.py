"""Which list is meant, and how it is to be read."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

# The name that stands for all the English packs together.
MIXED = "mixed"


class Corrections(NamedTuple):
    """What the user says about a file's layout. Each field has the name of its flag."""

    separator: str | None = None
    word_column: str | None = None
    clue_column: str | None = None
    group_column: str | None = None
    swap: bool = False
    all_words: bool = False
    as_written: bool = False
    # The names of the sheets to read, or None to leave that to the reader. It has no flag.
    sheets: tuple[str, ...] | None = None

    def conflict(self) -> str | None:
        """Gives a message if two of these options cannot be used together, or else None."""
        has_one_column = (self.separator or "").lower() == "none"
        has_no_clue = (self.clue_column or "").lower() == "none"
        clashes = {
            "--all-words and --word-column": self.all_words and self.word_column,
            "--all-words and --clue-column": self.all_words and self.clue_column,
            "--all-words and --swap": self.all_words and self.swap,
            "--swap and --word-column": self.swap and self.word_column,
            "--swap and --clue-column none": self.swap and has_no_clue,
            "--swap and --separator none": self.swap and has_one_column,
        }
        clash = next((names for names, holds in clashes.items() if holds), None)
        return clash and f"{clash} cannot work together. Leave one of them out."

    def changed(self, name: str, value: Any) -> "Corrections":
        """Gives a copy with a new value for one field. Fields that conflict with it are reset."""
        result = Corrections(as_written=self.as_written, sheets=self.sheets)._replace(
            **{name: value}
        )
        if name == "separator" and value != self.separator:
            # Another separator makes other columns.
            return result
        # Put back each old value, unless it conflicts with the new one or names the same column.
        for other, old in self._asdict().items():
            both = result._replace(**{other: old})
            is_same_column = other.endswith("_column") and old == value and value != "none"
            if other != name and not both.conflict() and not is_same_column:
                result = both
        return result


NO_CORRECTIONS = Corrections()


class ListRequest(NamedTuple):
    """Says which list to read and how, so that the same words can be read again.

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
        """Makes a request for a built-in pack or a kept list that the player has named."""
        return cls(name, is_named=True)

    @classmethod
    def for_file(cls, path: Path | str) -> "ListRequest":
        """Makes a request for a file that the player has named, with no corrections."""
        return cls(str(path), is_named=True, is_file=True)

    def flags(self) -> dict[str, object]:
        """Maps the name of each flag that makes this request to its value: `{"pack": "space"}`."""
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
        """Converts the request to plain JSON values."""
        corrections = self.corrections._asdict()
        if sheets := corrections.pop("sheets"):
            corrections["sheets"] = list(sheets)
        return self._asdict() | {"corrections": corrections}

    @classmethod
    def from_saved(cls, saved: Mapping[str, Any]) -> "ListRequest":
        """Rebuilds a request from the result of `saved()`. A missing field takes its default."""
        corrections = Corrections(**saved.get("corrections", {}))
        if corrections.sheets:  # JSON gives a list
            corrections = corrections._replace(sheets=tuple(corrections.sheets))
        return cls(**{**saved, "corrections": corrections})
