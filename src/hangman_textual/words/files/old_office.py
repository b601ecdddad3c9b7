"""The container of Office's files from before 2007, which is a small file system."""

import io
import struct
from typing import Any

from xlrd.compdoc import CompDoc

from hangman_textual.words.unsupported import refusal, refuse_known_old_office


def workbook_stream(data: bytes) -> bytes:
    """Raises ListError for another kind of Office file, and other errors for a damaged one."""
    try:
        container = _Container(data, logfile=io.StringIO())
    except Exception:
        refuse_known_old_office(data)
        raise
    names = [container.dirlist[child].name.lower() for child in container.dirlist[0].children]
    for name in ("workbook", "book"):
        if name in names:
            stream, start, length = container.locate_named_stream(name)
            return bytes((stream or b"")[start : start + length])
    refuse_known_old_office(data)
    raise refusal("an old Office file that holds no workbook", "Copy the words into a text file")


class _Container(CompDoc):
    """xlrd would follow a loop among the sectors, or in the directory, until memory ran out."""

    def _get_stream(self, mem: bytes, base: int, sat: list[int], *rest: Any, **named: Any) -> bytes:
        stream: bytes = super()._get_stream(mem, base, _Once(sat), *rest, **named)  # type: ignore[misc]
        if named.get("name") == "directory":
            entries = struct.iter_unpack("<68x3i48x", stream)
            links = [link for entry in entries for link in entry if link > 0]
            if len(links) > len(set(links)):
                raise ValueError("the directory is not a tree")
        return stream


class _Once(list[int]):
    """Each sector's successor, which can be asked for only once."""

    def __getitem__(self, sector: Any) -> Any:
        successor = super().__getitem__(sector)
        self[sector] = len(self)
        return successor
