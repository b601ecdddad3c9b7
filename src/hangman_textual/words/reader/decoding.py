"""From bytes to text, saying so whenever the encoding had to be guessed."""

import codecs
import re
from itertools import islice

from hangman_textual.core.languages import LANGUAGES
from hangman_textual.words.cleaning import quoted
from hangman_textual.words.model import ListError
from hangman_textual.words.reader.refusals import BINARY, UnsupportedError

# The likeliest first.
CODE_PAGES = {
    "cp1252": "Western European",
    "cp1251": "Cyrillic",
    "cp1250": "Central European",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "mac-roman": "Mac Roman",
    "iso-8859-2": "Central European",
    "cp1257": "Baltic",
    "iso-8859-15": "Western European",
    "cp850": "MS-DOS Western European",
    "koi8-r": "Cyrillic",
    "cp866": "MS-DOS Cyrillic",
}
_WIDE = ["utf-16", "utf-32", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
# Bells, backspaces, escapes and DOS's end mark stray into text that is otherwise fine.
_STRAY_BYTES = b"\a\b\x1a\x1b"
# Codecs that Python has but no editor saves in. Some take quadratic time.
_NOT_FOR_FILES = ("idna", "punycode", "raw-unicode-escape", "undefined", "unicode-escape")
_BROKEN_LINE = re.compile("(?<![^\r\n])[^\r\n\udc80-\udcff]*[\udc80-\udcff][^\r\n]*")
_REMEDY = "If letters look wrong, save the file as UTF-8 or name its encoding with --encoding."


def decode(data: bytes, encoding: str | None, language: str | None, warnings: list[str]) -> str:
    """`language` narrows the choice of code pages."""
    data = data.removeprefix(codecs.BOM_UTF8)
    if encoding is not None:
        return _decode_as(data, encoding, "Name another encoding, or none to have it detected.")
    if b"\0" in data[:4096] or data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        wide = _detect(data, _WIDE, None)
        if wide in ("utf-16", "utf-32"):  # it has a byte-order mark
            return _decode_as(data, wide, "It may have been cut short; save it again.")
        if wide:
            warnings.append(f"The file was read as {wide.upper()}. {_REMEDY}")
            return data.decode(wide, "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return _decode_legacy(data, language, warnings)


def _decode_as(data: bytes, encoding: str, remedy: str) -> str:
    try:
        if (name := codecs.lookup(encoding).name) in _NOT_FOR_FILES:
            raise LookupError
        return data.decode(name)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(name, "replace").count("\n") + 1
        raise ListError(f"line {line} is not valid {name} text. {remedy}") from None
    except (LookupError, ValueError):
        known = "utf-8, utf-16, cp1252, cp1250, cp1251 or mac-roman"
        raise ListError(f"{quoted(encoding)} is not a known encoding. Try {known}.") from None


def _decode_legacy(data: bytes, language: str | None, warnings: list[str]) -> str:
    if declared := re.match(rb"""\s*<\?xml[^>]*encoding=["'](?![Uu])([\w-]+)""", data[:200]):
        return _decode_as(data, declared[1].decode(), "Name its real encoding with --encoding.")
    # A UTF-8 file that an older program has added to, or that was cut short, is mostly sound.
    text = data.decode("utf-8", "surrogateescape")
    broken_bytes = len(data) - len(text.encode("utf-8", "ignore"))
    is_mixed = len(data) - len(text) >= broken_bytes
    broken = _BROKEN_LINE if is_mixed else re.compile("(?s).+")
    parts = list(islice(broken.finditer(text), 1000))
    page = _code_page(b"\n".join(map(_as_bytes, parts)), language)
    first = text.count("\n", 0, parts[0].start()) + 1
    subject = f"Some lines, from line {first}, are" if is_mixed else "The file is"
    warnings.append(f"{subject} not UTF-8, so {CODE_PAGES[page]} ({page}) was assumed. {_REMEDY}")
    return broken.sub(lambda part: _as_bytes(part).decode(page, "replace"), text)


def _as_bytes(part: re.Match[str]) -> bytes:
    return part[0].encode("utf-8", "surrogateescape")


def _code_page(data: bytes, language: str | None) -> str:
    pages = list(CODE_PAGES)
    if language:
        letters = LANGUAGES[language].alphabet.letters
        pages = [page for page in pages if b"?" not in letters.encode(page, "replace")] or pages
    found = _detect(data.translate(None, _STRAY_BYTES).rstrip(b"\0"), pages, pages[0])
    if not found:
        raise UnsupportedError(BINARY)
    # Of the code pages that give the same text, the likeliest is the one to name.
    text = data.decode(found, "replace")
    return next(page for page in pages if data.decode(page, "replace") == text)


def _detect(data: bytes, encodings: list[str], default: str | None) -> str | None:
    """None for binary data."""
    import chardet  # takes 40 ms, which a UTF-8 list is spared

    return chardet.detect(
        data, include_encodings=encodings, no_match_encoding=default, compat_names=False
    )["encoding"]
