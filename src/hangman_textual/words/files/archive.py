"""A zip file, unpacked part by part and never past the size limit."""

import re
import zipfile
from io import BufferedIOBase
from typing import IO, BinaryIO

from hangman_textual.words.files.rows import too_big_unpacked
from hangman_textual.words.model import MAX_BYTES, ListError, TooBigError
from hangman_textual.words.unsupported import password_refusal

_PIECE = 1 << 20
# Room for the names of some 300,000 pictures and sounds.
_LONGEST_INDEX = 16_000_000


class Archive:
    """Only the parts that are read count towards the limit, so pictures and sound do not."""

    def __init__(self, stream: BinaryIO) -> None:
        self._zip = zipfile.ZipFile(_ShortReads(stream))
        # Office ignores case in the names of parts, and some programs write backslashes.
        self._parts = {
            part.filename.replace("\\", "/").lower(): part for part in self._zip.infolist()
        }
        self._room = MAX_BYTES

    @property
    def names(self) -> list[str]:
        return list(self._parts)

    def find(self, *patterns: str) -> str | None:
        """The name of a part that fits the earliest pattern."""
        found = (
            name for each in patterns for name in filter(re.compile(each).fullmatch, self._parts)
        )
        return next(found, None)

    def read(self, name: str) -> bytes:
        """Empty if there is no such part."""
        if name.lower() not in self._parts:
            return b""
        if self._parts[name.lower()].file_size > self._room:
            raise too_big_unpacked()
        with self.open(name) as stream:
            return self.drain(stream)

    def open(self, name: str) -> IO[bytes]:
        part = self._parts[name.lower()]
        if part.flag_bits & 1:
            raise password_refusal()
        # zipfile unpacks the other methods all at once, however little is asked for.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ListError("it is packed in an unusual way. Open it and save it again.")
        return self._zip.open(part)

    def drain(self, stream: IO[bytes] | BufferedIOBase) -> bytes:
        pieces = []
        while piece := stream.read(_PIECE):
            self._room -= len(piece)
            if self._room < 0:
                raise too_big_unpacked()
            pieces.append(piece)
        return b"".join(pieces)


class _ShortReads:
    """zipfile reads its whole index at once, and then needs ten times that much memory."""

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream
        self.seek, self.tell, self.seekable = stream.seek, stream.tell, stream.seekable

    def read(self, size: int = -1, /) -> bytes:
        data = self._stream.read(size if 0 <= size <= _LONGEST_INDEX else _LONGEST_INDEX + 1)
        if len(data) > _LONGEST_INDEX:
            raise TooBigError(f"{_LONGEST_INDEX // 1_000_000} MB of file names in a zip")
        return data
