"""The QR code of the address at which pupils join."""

from collections.abc import Sequence

import segno


def qr_modules(address: str) -> Sequence[Sequence[int]]:
    """Gives the code's rows of squares, with 1 for a dark square and 0 for a light one."""
    # Encoding "http://" separately needs fewer squares in all, so each can be drawn larger.
    scheme, slashes, rest = address.partition("//")
    return segno.make_qr([scheme + slashes, rest], error="L").matrix  # type: ignore[arg-type]
