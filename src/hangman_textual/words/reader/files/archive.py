"""A zip file, unpacked part by part and never past the size limit."""

import re
import sys
import zipfile
import zlib
from typing import BinaryIO

from hangman_textual.words.model import MAX_BYTES, ListError
from hangman_textual.words.reader import limits
from hangman_textual.words.reader.refusals import PASSWORD, UnsupportedError, damage_reported

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_KIND = "zip file, workbook, document or deck"
# zipfile lets the last four through from a bad offset, name or version.
_ERRORS = (
    zipfile.BadZipFile, zlib.error, zstd.ZstdError, EOFError,
    OSError, OverflowError, ValueError, NotImplementedError,
)  # fmt: skip


class Archive:
    """Only the parts that are read count towards the limit, so pictures and sound do not."""

    def __init__(self, stream: BinaryIO) -> None:
        file = _ShortIndex(stream)
        with damage_reported(_KIND, *_ERRORS):
            self._zip = zipfile.ZipFile(file)
        file.has_index = True
        # Office ignores case in the names of parts, and some programs write backslashes.
        self.parts = {
            part.filename.replace("\\", "/").lower(): part for part in self._zip.infolist()
        }
        self._unpacked = 0

    def find(self, *patterns: str) -> str | None:
        """The name of a part that fits the earliest pattern."""
        found = (name for each in patterns for name in self.parts if re.fullmatch(each, name))
        return next(found, None)

    def read(self, name: str, *, is_zstd: bool = False) -> bytes:
        """Empty if there is no such part."""
        part = self.parts.get(name.lower())
        if not part:
            return b""
        if part.flag_bits & 1:
            raise UnsupportedError(PASSWORD)
        # zipfile unpacks the other methods all at once, however little is asked for.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ListError("it is packed in an unusual way. Open it and save it again.")
        with damage_reported(_KIND, *_ERRORS), self._zip.open(part) as stream:
            data = (zstd.ZstdFile(stream) if is_zstd else stream).read(MAX_BYTES + 1)
        self._unpacked += len(data)
        limits.UNPACKED.check(self._unpacked)
        return data


class _ShortIndex:
    """zipfile reads its whole index at once, and then needs ten times that much memory."""

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream
        self.seek, self.tell, self.seekable = stream.seek, stream.tell, stream.seekable
        self.has_index = False

    def read(self, size: int = -1, /) -> bytes:
        limits.ZIP_INDEX.check(0 if self.has_index else size)
        return self._stream.read(size)
