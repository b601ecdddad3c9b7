"""The settings at the top of a text file: our `# title:` lines, and Excel's `sep=` line."""

import re
from collections.abc import Iterable
from itertools import islice

from hangman_textual.words.reader.document import Line

_SETTING = re.compile(r"(?i)\s*# ?(title|language|separator|format) *:(.*)")
_EXCEL_SEPARATOR = re.compile(r'(?i)"?sep=(.)"?[,;\s]*')
_MOST_LINES = 100
# By the names that --separator takes.
SEPARATORS = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "pipe": "|",
    "colon": ":",
    "dash": "-",
    "equals": "=",
    "space": " ",
    "newline": "newline",
    "none": "none",
}
_ESCAPES = {"\\t": "\t", "\\n": "newline", "\n": "newline"}


def find_settings(lines: Iterable[Line]) -> tuple[dict[str, str], set[int]]:
    """The settings, and the numbers of the lines that they, or Markdown's front matter, take up."""
    settings: dict[str, str] = {}
    taken: set[int] = set()
    top = list(islice(lines, _MOST_LINES))
    for number, line in top:
        if not taken and (excel := _EXCEL_SEPARATOR.fullmatch(line)):
            settings["separator"] = excel[1]
        elif setting := _SETTING.match(line):
            settings.setdefault(setting[1].lower(), setting[2].strip())
        elif line.lstrip().startswith("#"):
            continue
        else:
            break
        taken.add(number)
    texts = [line.strip() for _, line in top]
    if texts[:1] in (["---"], ["+++"]) and texts[0] in texts[1:]:
        matter = texts[1 : texts.index(texts[0], 1)]
        if any(re.match(r"(?:title|layout|tags|date) ?[:=]", text) for text in matter):
            taken.update(number for number, _ in top[: len(matter) + 2])
    return settings, taken


def separator_named(name: str) -> str:
    """The separator itself for a name such as `tab`. `newline` and `none` stay as they are."""
    return (SEPARATORS | _ESCAPES).get(name.lower(), name)
