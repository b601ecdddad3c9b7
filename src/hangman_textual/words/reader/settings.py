"""The settings at the top of a text file: our `# title:` lines, and Excel's `sep=` line."""

import re
from collections.abc import Iterable
from itertools import islice

from hangman_textual.words.reader.document import NumberedLine

_SETTING = re.compile(r"(?i)\s*# ?(title|language|separator|format) *:(.*)")
_EXCEL_SEPARATOR = re.compile(r'(?i)"?sep=(.)"?[,;\s]*')
_FRONT_MATTER_FIELD = re.compile(r"(?:title|layout|tags|date) ?[:=]")
_LINES_SEARCHED = 100
# Maps each name that --separator takes to the separator.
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
    """Reads the settings at the top of a text, such as {"title": "Pets"}.

    It also gives the numbers of the lines to skip: the settings, and a Markdown page's front
    matter.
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
    """Gives the line numbers of a Markdown page's opening block between `---` or `+++`, if any."""
    texts = [line.strip() for _, line in top]
    if not texts or texts[0] not in ("---", "+++") or texts[0] not in texts[1:]:
        return set()
    closing = texts.index(texts[0], 1)
    if not any(_FRONT_MATTER_FIELD.match(text) for text in texts[1:closing]):
        return set()
    return {number for number, _ in top[: closing + 1]}


def separator_named(name: str) -> str:
    """Turns a name such as `tab` into its separator. Any other text is given back unchanged."""
    return (SEPARATORS | _OTHER_SPELLINGS).get(name.lower(), name)
