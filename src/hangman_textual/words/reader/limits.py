"""How large a list may be. Within these limits, reading one takes well under 1 GB."""

from typing import BinaryIO, NamedTuple

from hangman_textual.words.word_list import MAX_BYTES, MAX_CELLS, MAX_ENTRIES, TooBigError


class Limit(NamedTuple):
    """The most that a file may have of something."""

    most: int
    # How a refusal states the limit, such as "50 MB".
    name: str

    def check(self, count: int) -> None:
        """Raises TooBigError if the count is over the limit."""
        if count > self.most:
            raise TooBigError(self.name)


BYTES = Limit(MAX_BYTES, "50 MB")
UNPACKED = Limit(MAX_BYTES, "50 MB once it is unpacked")
CHARACTERS = Limit(2 * MAX_BYTES, "100,000,000 characters in its entries")
ENTRIES = Limit(MAX_ENTRIES, "1,000,000 entries")
LINES = Limit(3 * MAX_ENTRIES, "1,000,000 entries in 3,000,000 lines")
LINE = Limit(20_000_000, "20 MB on one line")
TABLES = Limit(10_000, "10,000 sheets or tables")
# Each table may have a title and a header above its entries.
ROWS = Limit(MAX_ENTRIES + 2 * TABLES.most, ENTRIES.name)
COLUMNS = Limit(16_384, "16,384 columns")
CELLS = Limit(MAX_CELLS, "20,000,000 cells")
JSON_VALUES = Limit(5_000_000, "5,000,000 JSON values")
XML_PART = Limit(10_000_000, "10 MB in one row, entry or paragraph")
XML_NAMES = Limit(10_000, "10,000 kinds of XML tag")
ANKI_NOTE = Limit(5_000_000, "5 MB in one note")
# Room for the names of some 300,000 pictures and sounds.
ZIP_INDEX = Limit(16_000_000, "16 MB of file names in a zip")


def drain(stream: BinaryIO) -> bytes:
    """Reads a stream to its end, but stops once it is over the size limit."""
    data = bytearray()
    # At a terminal, read() swallows the first Ctrl+D and would wait for a second.
    read = getattr(stream, "read1", stream.read)
    while len(data) <= MAX_BYTES and (chunk := read(1 << 20)):
        data += chunk
    return bytes(data)
