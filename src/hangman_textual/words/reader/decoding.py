"""Turns a file's bytes into text."""

import codecs

from hangman_textual.words.text.cleaning import quoted
from hangman_textual.words.word_list import ListError

# The older encodings that may be guessed, each with the name that people know it by.
CODE_PAGES = {
    "cp1252": "Western European",
    "cp1251": "Cyrillic",
    "cp1250": "Central European",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "mac-roman": "Mac Roman",
    "iso8859-1": "Western European",
    "iso8859-2": "Central European",
    "cp1257": "Baltic",
    "iso8859-15": "Western European",
    "cp850": "MS-DOS Western European",
    "koi8-r": "Cyrillic",
    "cp866": "MS-DOS Cyrillic",
}
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
_UNICODE_32 = ("utf-32", "utf-32-le", "utf-32-be")
# A terminal's colour codes and DOS's end mark stray into text, and make chardet call it binary.
_STRAY_CONTROLS_AS_SPACES = bytes.maketrans(b"\a\b\x1a\x1b", b"    ")
# Codecs that Python has but no editor saves in. Some take quadratic time.
_NOT_FOR_FILES = ("idna", "punycode", "raw-unicode-escape", "undefined", "unicode-escape")
_REMEDY = "Save the file as UTF-8, or name its encoding with --encoding."


def decode(data: bytes, encoding: str | None, warnings: list[str]) -> str:
    """Gives the text of a file, in the given encoding or else in the detected one.

    If a code page had to be guessed, a sentence that names it is added to `warnings`.
    """
    if encoding is None:
        encoding = _detect_encoding(data)
        if encoding in CODE_PAGES:
            warnings.append(
                f"The file is not UTF-8, so {CODE_PAGES[encoding]} ({encoding}) was assumed. "
                "If letters look wrong, save the file as UTF-8 or name its encoding with "
                "--encoding."
            )
    try:
        encoding = codecs.lookup(encoding).name
        if encoding in _NOT_FOR_FILES:
            raise LookupError(encoding)
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise ListError(
            f"it cannot be decoded, since line {line} is not valid {encoding} text. {_REMEDY}"
        ) from None
    except (LookupError, ValueError):
        known = "utf-8, utf-16, cp1252, cp1250, cp1251 or mac-roman"
        raise ListError(f"{quoted(encoding)} is not a known encoding. Try {known}.") from None


def _detect_encoding(data: bytes) -> str:
    """Gives Python's name for the likeliest encoding. Raises ListError for binary data."""
    # Imported here, because it takes 50 ms and the built-in packs do not need it.
    import chardet

    encoding = chardet.detect(
        data.translate(_STRAY_CONTROLS_AS_SPACES),
        include_encodings=[*_UNICODE, *_UNICODE_32, *CODE_PAGES],
        max_bytes=max(len(data), 1),
        compat_names=False,
    )["encoding"]
    if encoding is None:
        raise ListError(
            "it cannot be decoded, since it looks like binary data and not text. Choose another "
            "file, or, if it is text, name its encoding with --encoding."
        )
    return encoding
