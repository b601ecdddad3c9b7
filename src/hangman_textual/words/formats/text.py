"""Plain text: reads the settings at its top, and then its lines."""

import re

from hangman_textual.words.draft import Draft, Line, check_count
from hangman_textual.words.formats.settings import take_settings
from hangman_textual.words.model import MAX_ENTRIES, TooBigError
from hangman_textual.words.saved import FORMAT_NAME, read_saved

_MAX_LINES = 3 * MAX_ENTRIES


def read_plain_text(text: str, draft: Draft) -> None:
    # A list copied from a chat or a web page may bring its code fence along.
    lines = _filled_lines(re.sub(r"(?m)^```\w* *$", "", text) if "```" in text else text)
    settings = take_settings(lines)
    draft.title = settings.get("title", "")
    draft.language = settings.get("language", "").strip(",; \t")
    if settings.get("format", "").startswith(FORMAT_NAME):
        read_saved(lines, settings["format"], draft)
    else:
        # Packs and added lists state their format, which keeps all this out of the game's start.
        from hangman_textual.words.formats.layout import read_any_layout

        read_any_layout(text, lines, settings, draft)


def _filled_lines(text: str) -> list[Line]:
    if text.count("\n") > _MAX_LINES:
        raise TooBigError(f"{MAX_ENTRIES:,} entries in {_MAX_LINES:,} lines")
    lines = text.split("\n")
    check_count(sum(map(bool, map(str.strip, lines))))
    return [line for line in enumerate(lines, 1) if line[1].strip()]
