"""The settings at the top of a text file: our `# title:` lines, and Excel's `sep=` line."""

import re
from collections.abc import Iterable
from itertools import islice

from hangman_textual.words.reader.document import NumberedLine

_SETTING = re.compile(r"(?i)\s*# ?(title|language|separator|format) *:(.*)")
_EXCEL_SEPARATOR = re.compile(r'(?i)"?sep=(.)"?[,;\s]*')
_FRONT_MATTER_FIELD = re.compile(r"(?:title|layout|tags|date) ?[:=]")
_LINES_SEARCHED = 100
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
_OTHER_SPELLINGS = {"\\t": "\t", "\\n": "newline", "\n": "newline"}


def find_settings(lines: Iterable[NumberedLine]) -> tuple[dict[str, str], set[int]]:
    """The settings at the top of a text, such as {"title": "Pets"}, and their lines' numbers.

    The numbers include those of a Markdown page's front matter, which holds no words either.
    """
    top = list(islice(lines, _LINES_SEARCHED))
    settings: dict[str, str] = {}
    numbers: set[int] = set()
    for number, line in top:
        if not numbers and (excel := _EXCEL_SEPARATOR.fullmatch(line)):
            settings["separator"] = excel[1]
            numbers.add(number)
        elif setting := _SETTING.match(line):
            settings.setdefault(setting[1].lower(), setting[2].strip())
            numbers.add(number)
        elif not line.lstrip().startswith("#"):
            break
    return settings, numbers | _front_matter_lines(top)


def _front_matter_lines(top: list[NumberedLine]) -> set[int]:
    """The line numbers of a block between `---` or `+++` that opens a Markdown page, if any."""
    texts = [line.strip() for _, line in top]
    if not texts or texts[0] not in ("---", "+++") or texts[0] not in texts[1:]:
        return set()
    closing = texts.index(texts[0], 1)
    if not any(_FRONT_MATTER_FIELD.match(text) for text in texts[1:closing]):
        return set()
    return {number for number, _ in top[: closing + 1]}


def separator_named(name: str) -> str:
    """The separator for a name such as `tab`. Any other text, such as `none`, is given back."""
    return (SEPARATORS | _OTHER_SPELLINGS).get(name.lower(), name)
