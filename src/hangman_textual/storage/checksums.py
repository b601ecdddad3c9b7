"""Adds a checksum to stored JSON, so that damage is always noticed. This is called sealing.

A sealed value is eight hexadecimal digits of CRC-32, followed by the JSON. The CRC starts from a
number that differs with each version, so a sealed value also shows which version wrote it.
"""

import json
from collections.abc import Iterable
from typing import Any
from zlib import crc32

from hangman_textual.storage.errors import DamagedRowError
from hangman_textual.storage.schema import LAYOUT

_CHECKSUM_LENGTH = 8
_to_json = json.JSONEncoder(separators=(",", ":"), default=dict).encode


def seal(fields: dict[str, Any]) -> str:
    """Gives the text to store for these fields: a checksum, followed by their JSON."""
    text = _to_json(fields)
    return f"{crc32(text.encode(), LAYOUT.checksum_start):08x}{text}"


def unseal(sealed: object, checksum_start: int = LAYOUT.checksum_start) -> Any:
    """Checks a stored value's checksum and parses its JSON.

    Raises DamagedRowError if it is wrong.
    """
    return json.loads(checked_json(sealed, checksum_start).decode())


def unseal_all(sealed_values: Iterable[object]) -> list[Any]:
    """Checks and parses many stored values. Raises DamagedRowError if any checksum is wrong."""
    # Parsing them all as one JSON array takes half the time.
    array = b"[" + b",".join(map(checked_json, sealed_values)) + b"]"
    values: list[Any] = json.loads(array)
    return values


def checked_json(sealed: object, checksum_start: int = LAYOUT.checksum_start) -> bytes:
    """Checks a stored value's checksum, and gives its unparsed JSON. Raises DamagedRowError."""
    if isinstance(sealed, bytes):
        text = sealed[_CHECKSUM_LENGTH:]
        if text and sealed.startswith(b"%08x" % crc32(text, checksum_start)):
            return text
    raise DamagedRowError
