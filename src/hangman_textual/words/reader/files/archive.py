"""A zip file, unpacked part by part and never past the size limit."""

import re
import sys
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

from hangman_textual.words.reader import limits
from hangman_textual.words.reader.refusals import (
    PASSWORD,
    DamagedError,
    LibraryError,
    UnsupportedError,
)
from hangman_textual.words.word_list import MAX_BYTES, ListError

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_KIND = "zip file, workbook, document or deck"
_ENCRYPTED_FLAG = 1


class Archive:
    """A zip file. Only the parts that are read count towards the limit, so pictures do not."""

    def __init__(self, stream: BinaryIO) -> None:
        file = _IndexLimiter(stream)
        with _zip_errors_reported():
            self._zip = zipfile.ZipFile(file)
        file.is_index_read = True
        # Office ignores case in the names of parts, and some programs write backslashes.
        self.parts = {
            part.filename.replace("\\", "/").lower(): part for part in self._zip.infolist()
        }
        self._bytes_unpacked = 0

    def find(self, *patterns: str) -> str | None:
        """Gives the name of a part that matches a pattern, trying the patterns in order."""
        for pattern in patterns:
            for name in self.parts:
                if re.fullmatch(pattern, name):
                    return name
        return None

    def read(self, name: str, *, is_zstd: bool = False) -> bytes:
        """Gives the unpacked content of a part, or b"" if there is no such part.

        `is_zstd` says that the part is itself compressed with Zstandard, as Anki's are.
        """
        part = self.parts.get(name.lower())
        if not part:
            return b""
        if part.flag_bits & _ENCRYPTED_FLAG:
            raise UnsupportedError(PASSWORD)
        # zipfile unpacks the other methods all at once, however little is asked for.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ListError("it is packed in an unusual way. Open it and save it again.")
        with _zip_errors_reported(), self._zip.open(part) as stream:
            content = zstd.ZstdFile(stream) if is_zstd else stream
            data = content.read(MAX_BYTES + 1)
        self._bytes_unpacked += len(data)
        limits.UNPACKED.check(self._bytes_unpacked)
        return data


@contextmanager
def _zip_errors_reported() -> Iterator[None]:
    """Turns the errors of unpacking into ListErrors. Only bad or missing data is called damage."""
    try:
        yield
    except ListError:
        raise
    except (zipfile.BadZipFile, zlib.error, zstd.ZstdError, EOFError) as error:
        raise DamagedError(_KIND) from error
    except (OSError, OverflowError, ValueError, NotImplementedError) as error:
        raise LibraryError(_KIND, error) from error


class _IndexLimiter:
    """A stream that refuses an oversized zip index.

    zipfile reads the whole index in one call, and then needs ten times that much memory.
    """

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream
        self.seek = stream.seek
        self.tell = stream.tell
        self.seekable = stream.seekable
        self.is_index_read = False

    def read(self, size: int = -1, /) -> bytes:
        """Reads from the stream. Until the index has been read, a huge `size` is refused."""
        if not self.is_index_read:
            limits.ZIP_INDEX.check(size)
        return self._stream.read(size)
