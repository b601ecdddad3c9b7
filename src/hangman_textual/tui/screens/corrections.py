"""The corrections that the preview of a list offers: the reading options, as things to pick."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from hangman_textual.core.languages import LANGUAGES
from hangman_textual.tui.screens.choices import Choice
from hangman_textual.tui.screens.search import SearchDialog
from hangman_textual.words.cleaning import capital, tidy
from hangman_textual.words.model import Corrections, Reading, WordList
from hangman_textual.words.reader.decoding import CODE_PAGES
from hangman_textual.words.reader.settings import SEPARATORS
from hangman_textual.words.request import ListRequest

# By option, in the order shown.
LABELS = {
    "word_column": "Words",
    "clue_column": "Clues",
    "group_column": "Groups",
    "separator": "Separator",
    "swap": "Swap sides",
    "all_words": "All words",
    "as_written": "As written",
    "language": "Language",
    "encoding": "Encoding",
}
SWITCHES = ("swap", "all_words", "as_written")


def value_asked(asked: ListRequest, option: str) -> object:
    return getattr(asked if option in ListRequest._fields else asked.corrections, option)


def changed(asked: ListRequest, option: str, value: Any) -> ListRequest:
    """Takes back whatever earlier correction cannot go with this one."""
    if option in ListRequest._fields:
        return asked._replace(**{option: value})
    # Another separator makes other columns.
    earlier = {} if option == "separator" else asked.corrections._asdict()
    kept = Corrections(as_written=asked.corrections.as_written)._replace(**{option: value})
    for name, old in earlier.items():
        both = kept._replace(**{name: old})
        is_same_column = name.endswith("_column") and old == value != "none"
        if name != option and not both.conflict() and not is_same_column:
            kept = both
    return asked._replace(corrections=kept, group=None if option == "group_column" else asked.group)


def values_of(option: str, word_list: WordList) -> dict[Any, str]:
    """What can be picked, each with its name. None leaves it to be detected."""
    if option in SWITCHES:
        return {False: "no", True: "yes"}
    if option == "separator":
        values = {name: name for name in SEPARATORS}
    elif option == "language":
        values = {c: LANGUAGES[c].name for c in sorted(LANGUAGES, key=lambda c: LANGUAGES[c].name)}
    elif option == "encoding":
        values = {name: name for name in ("utf-8", "utf-16", *CODE_PAGES)}
    else:
        names = enumerate((word_list.reading or Reading()).names, 1)
        values = {str(number): tidy(name) or f"column {number}" for number, name in names}
        values |= {} if option == "word_column" else {"none": "none"}
    return {None: "automatic", **values}


def value_shown(option: str, asked: ListRequest, word_list: WordList) -> str:
    """What was asked for, or else what was detected."""
    value = value_asked(asked, option)
    if value is None and (word_list.reading or option == "language"):
        value = _detected(option, word_list)
    return values_of(option, word_list).get(value, str(value))


def _detected(option: str, word_list: WordList) -> str | None:
    table = word_list.reading or Reading()
    if option == "separator":
        found = table.separator or "none"
        return next((name for name, mark in SEPARATORS.items() if mark == found), found)
    if not option.endswith("_column"):
        return word_list.language if option == "language" else None
    if option == "word_column" and table.use.all_words:
        return "every cell"
    if (index := getattr(table.use, option.removesuffix("_column"))) is None:
        return "headings" if option == "group_column" and word_list.groups else "none"
    return str(index + 1)


def in_the_app(message: str) -> str:
    """A message for the command line, with each option named as it is here."""

    def named(flag: re.Match[str]) -> str:
        option, value = flag[1].replace("-", "_"), flag[2].strip()
        option = option.replace("lang", "language")
        if option in SWITCHES:
            return f"{LABELS[option]}{flag[2]}"
        if option == "language" and value in LANGUAGES:
            return LABELS[option]
        is_value = value[:1] in '"0123456789' or value in SEPARATORS or value == "utf-8"
        return LABELS[option] + (f": {value}" if value and is_value else flag[2])

    flags = "|".join(LABELS).replace("_", "-").replace("language", "lang")
    return re.sub(rf'--({flags})\b((?: "[^"]*"| [\w][\w-]*)?)', named, message)


class ValueDialog(SearchDialog):
    def __init__(
        self,
        option: str,
        asked: ListRequest,
        word_list: WordList,
        ask: Callable[[ListRequest], None],
    ) -> None:
        super().__init__()
        self.heading = LABELS[option]
        self._option, self._asked, self._words, self._ask = option, asked, word_list, ask
        if option == "separator":
            self.placeholder = "Choose below, or type another, such as + or ::"

    def sections(self) -> dict[str, list[Choice]]:
        values, now = values_of(self._option, self._words), value_asked(self._asked, self._option)
        # Something to know a value by: a column's first cells, or whom an encoding is for.
        reading = self._words.reading or Reading()
        examples = {str(number): each for number, each in enumerate(reading.examples, 1)}
        examples |= CODE_PAGES
        if self._option == "separator" and self.typed:
            values[self.typed], examples = f'use "{self.typed}"', {}
        choices = [
            Choice(capital(name), examples.get(value, ""), partial(self._pick, value), value == now)
            for value, name in values.items()
        ]
        return {"": choices}

    def _pick(self, value: str | None) -> None:
        self.action_back()
        self._ask(changed(self._asked, self._option, value))
