"""Sealed values: JSON with a checksum, which comes back exactly as it was saved or not at all.

A sealed value is eight hexadecimal digits of CRC-32, followed by the JSON. The CRC starts from a
number that differs with each version, so a sealed value also shows which version wrote it.
"""

import json
from typing import Any
from zlib import crc32

from hangman_textual.storage.errors import DamagedRowError
from hangman_textual.storage.schema import LAYOUT

_CHECKSUM_LENGTH = 8
_to_json = json.JSONEncoder(separators=(",", ":"), default=dict).encode


def seal(fields: dict[str, Any]) -> str:
    """The fields as JSON, after their checksum."""
    text = _to_json(fields)
    return f"{crc32(text.encode(), LAYOUT.checksum_start):08x}{text}"


def unseal(sealed: object, checksum_start: int = LAYOUT.checksum_start) -> Any:
    """The value that was sealed. Raises DamagedRowError if its checksum is wrong."""
    return json.loads(checked_json(sealed, checksum_start).decode())


def checked_json(sealed: object, checksum_start: int = LAYOUT.checksum_start) -> bytes:
    """The JSON of a sealed value, unparsed. Raises DamagedRowError if its checksum is wrong."""
    if isinstance(sealed, bytes):
        text = sealed[_CHECKSUM_LENGTH:]
        if text and sealed.startswith(b"%08x" % crc32(text, checksum_start)):
            return text
    raise DamagedRowError
