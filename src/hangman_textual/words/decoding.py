"""From bytes to text, saying so whenever the encoding had to be guessed."""

import codecs
import re

from hangman_textual.words.cleaning import quoted
from hangman_textual.words.model import ListError
from hangman_textual.words.unsupported import refusal

# UTF-32 comes first, because its little-endian mark starts with that of UTF-16.
_WIDE_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Bells, backspaces and escapes are left out: they stray into text that is otherwise fine.
_BINARY_BYTES = bytes([*range(7), *range(14, 26), *range(28, 32)])
# Codecs that Python has but no editor saves in. Some take quadratic time.
_NOT_FOR_FILES = ("idna", "punycode", "raw-unicode-escape", "undefined", "unicode-escape")
_XML_ENCODING = rb"""<\?xml[^>]*encoding=["']([\w-]+)"""
_REMEDY = "If letters look wrong, save the file as UTF-8 or name its encoding with --encoding."


def check_encoding(encoding: str) -> None:
    if not _is_encoding(encoding):
        raise ListError(
            f"{quoted(encoding)} is not a known encoding. "
            "Try utf-8, utf-16, cp1252, cp1250, cp1251 or mac-roman."
        )


def decode(data: bytes, encoding: str | None, language: str | None, warnings: list[str]) -> str:
    """`encoding` has passed check_encoding. `language` helps to choose among code pages."""
    if encoding:
        return _decode_as(data, encoding, "Name another encoding, or none to have it detected.")
    for mark, wide in _WIDE_MARKS:
        if data.startswith(mark):
            return _decode_as(data, wide, "It may have been cut short; save it again.")
    if unmarked := _unmarked_wide_encoding(data[:4096]):
        warnings.append(f"The file was read as {unmarked.upper()}. {_REMEDY}")
        return data.decode(unmarked, "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        text = data.decode()
    except UnicodeDecodeError:
        _refuse_binary(data, tolerance=0.02)
        return _decode_legacy(data, language, warnings)
    _refuse_binary(data, tolerance=0.3)
    return _undo_double_encoding(text, warnings)


def _is_encoding(name: str) -> bool:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        return False
    return codecs.lookup(name).name not in _NOT_FOR_FILES


def _decode_as(data: bytes, encoding: str, remedy: str) -> str:
    try:
        return data.removeprefix(codecs.BOM_UTF8).decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        name = codecs.lookup(encoding).name
        raise ListError(f"line {line} is not valid {name} text. {remedy}") from None


def _unmarked_wide_encoding(start: bytes) -> str | None:
    """Every other byte of UTF-16 is below 5 in the scripts that we play."""
    if b"\0" not in start or len(start) < 4:
        return None
    for encoding in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"):
        text = start.decode(encoding, "replace")
        if sum(c.isspace() or " " < c < "\u0500" for c in text) > 0.8 * len(text):
            return encoding
    return None


def _refuse_binary(data: bytes, tolerance: float) -> None:
    start = data[:4096]
    if len(start) - len(start.translate(None, _BINARY_BYTES)) > max(1, tolerance * len(start)):
        raise refusal("binary data, not text", "Choose another file")


def _decode_legacy(data: bytes, language: str | None, warnings: list[str]) -> str:
    from hangman_textual.words.codepages import CODE_PAGES, guess_code_page

    declared = re.match(_XML_ENCODING, data[:200])
    if declared and _is_encoding(name := declared[1].decode()) and "utf" not in name.lower():
        return _decode_as(data, name, "Name its real encoding with --encoding.")
    # A UTF-8 file that an older program has added to, or that was cut short, is mostly sound.
    escaped = data.decode("utf-8", "surrogateescape")
    broken = len(data) - len(escaped.encode("utf-8", "ignore"))
    sound = len(data) - len(escaped)
    if sound < broken:
        page = guess_code_page(data, language)
        warnings.append(
            f"The file is not UTF-8, so {CODE_PAGES[page]} ({page}) was assumed. {_REMEDY}"
        )
        return data.decode(page, "replace")
    broken_line = re.compile("(?<![^\r\n])[^\r\n\udc80-\udcff]*[\udc80-\udcff][^\r\n]*")
    lines = "\n".join(broken_line.findall(escaped))
    page = guess_code_page(lines.encode("utf-8", "surrogateescape"), language)
    first = escaped.count("\n", 0, next(broken_line.finditer(escaped)).start()) + 1
    warnings.append(
        f"Some lines, from line {first}, are not UTF-8, so {CODE_PAGES[page]} ({page}) "
        f"was assumed for them. {_REMEDY}"
    )
    return broken_line.sub(
        lambda line: line[0].encode("utf-8", "surrogateescape").decode(page, "replace"), escaped
    )


def _undo_double_encoding(text: str, warnings: list[str]) -> str:
    """Excel opens unmarked UTF-8 as Windows-1252, and then saves "café" as "cafÃ©"."""
    if not any(lead in text for lead in ("Ã", "Ä", "Å", "Ð", "Î", "â€")):
        return text
    # Windows passes on the five bytes that its code page leaves undefined.
    table = "".join(bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256))
    try:
        repaired = codecs.charmap_encode(text, "strict", codecs.charmap_build(table))[0].decode()
    except UnicodeError:
        return text
    warnings.append(
        'Garbled letters, such as "Ã©" for "é", were repaired. --encoding utf-8 keeps them.'
    )
    return repaired
