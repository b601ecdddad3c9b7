"""The comments and settings at the top of a text file."""

import re
from itertools import islice

from hangman_textual.words.draft import Line

_COMMENT = re.compile(r"\s*#+(?: *$| +(?![ |,;\t]))")
_SETTING = re.compile(r"# ?([A-Za-z ]{1,20}):(.*)")
_EXCEL_SEPARATOR = re.compile(r'"?sep=(.)"?[,;\s]*', re.IGNORECASE)
_ANKI_SETTINGS = ("html", "columns", "deck", "notetype", "tags", "if matches")


def is_comment(line: str) -> bool:
    """True of `# a note`, but not of a header row such as `#,Word,Clue`."""
    return "#" in line and _COMMENT.match(line) is not None


def is_anki_setting(key: str) -> bool:
    return key in _ANKI_SETTINGS or key.endswith(" column")


def take_settings(lines: list[Line]) -> dict[str, str]:
    """Removes our `# title:` lines, Anki's `#separator:` lines and Excel's `sep=` line."""
    settings: dict[str, str] = {}
    others = []
    count = 0
    for number, line in islice(lines, 100):
        if not count and (excel := _EXCEL_SEPARATOR.fullmatch(line)):
            settings["separator"] = excel[1]
        elif setting := _SETTING.match(line.strip()):
            key = setting[1].strip().lower()
            settings.setdefault(key, setting[2].strip())
            if key not in ("title", "language", "separator") and not is_anki_setting(key):
                others.append((number, line))
        elif not is_comment(line) or ("format" in settings and line.startswith("##")):
            break
        count += 1
    lines[:count] = others
    return settings
