"""All the ways to correct how a list is read, which the check offers under Options."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from hangman_textual.core.languages import LANGUAGES
from hangman_textual.tui.screens.menu_list import ListDialog, MenuItem, section
from hangman_textual.tui.screens.search import SearchDialog
from hangman_textual.words.check.check import Check, Role
from hangman_textual.words.reader import CODE_PAGES, SEPARATORS
from hangman_textual.words.text.cleaning import capital

# Takes a function that changes the check.
Apply = Callable[[Callable[[Check], Check]], None]

ROLE_LABELS: dict[Role, str] = {"word": "Words", "clue": "Clues", "group": "Groups"}
# What the app calls each flag.
_LABELS = {
    "word-column": "Words",
    "clue-column": "Clues",
    "group-column": "Groups",
    "swap": "Swap",
    "separator": "Separator",
    "all-words": "All words",
    "as-written": "As written",
    "lang": "Language",
    "encoding": "Encoding",
}
_SWITCHES = ("swap", "all-words", "as-written")
# A flag, and whatever follows it that may be its value.
_FLAG = re.compile(rf'--({"|".join(_LABELS)})\b( "[^"]*"| \w[\w-]*|)')


def with_app_labels(message: str) -> str:
    """Replaces each command-line flag in the message with the app's label for it.

    For example, "--word-column 2" becomes "Words: 2".
    """

    def named(found: re.Match[str]) -> str:
        flag, following = found.groups()
        value = following.strip()
        if flag == "lang" and value in LANGUAGES:
            return _LABELS[flag]
        is_value = re.match(r'["\d]', value) or value in (*SEPARATORS, "utf-8")
        if is_value and flag not in _SWITCHES:
            return f"{_LABELS[flag]}: {value}"
        return _LABELS[flag] + following

    return _FLAG.sub(named, message)


class CorrectionsDialog(ListDialog):
    """Lists the corrections, each with its present value. Choosing one goes back to the check."""

    heading = "How it is read"

    def __init__(self, check: Check, apply: Apply) -> None:
        super().__init__()
        self._check = check
        self._apply = apply

    def menu_items(self) -> list[MenuItem]:
        check = self._check
        found = check.reading.separator or "none"
        separator = next((name for name, mark in SEPARATORS.items() if mark == found), found)
        language = LANGUAGES[check.word_list.language].name
        items = [
            *self._column_items(),
            MenuItem("Language", language, partial(self._pick, "language")),
            MenuItem("Separator", separator, partial(self._pick, "separator")),
            self._switch("All words", "all_words", "every cell is a word"),
            self._switch("As written", "as_written", "no word is trimmed"),
        ]
        if not isinstance(check.content, str):
            encoding = check.request.encoding or "automatic"
            items.append(MenuItem("Encoding", encoding, partial(self._pick, "encoding")))
        sheets = [
            MenuItem(
                sheet.name,
                "used" if sheet.is_used else "left out",
                partial(self._finish, partial(Check.with_sheet_toggled, name=sheet.name)),
            )
            for sheet in check.reading.sheets
        ]
        return items + section("Sheets", sheets)

    def _column_items(self) -> list[MenuItem]:
        """Gives items that repeat the check's column buttons, which a small window hides."""
        check = self._check
        if len(check.reading.names) < 2:
            return []
        items = [
            MenuItem(
                label,
                check.column_name(getattr(check.reading.use, role)),
                partial(self._finish, partial(Check.with_next_column, role=role)),
            )
            for role, label in ROLE_LABELS.items()
        ]
        return [*items, MenuItem("Swap", "words and clues", partial(self._finish, Check.swapped))]

    def _switch(self, label: str, option: str, meaning: str) -> MenuItem:
        """The item that turns a correction on or off."""
        is_on = getattr(self._check.request.corrections, option)
        detail = f"on: {meaning}" if is_on else "off"
        return MenuItem(label, detail, partial(self._set, option, not is_on))

    def _pick(self, option: str) -> None:
        self.open(ValueDialog(option, partial(self._set, option)))

    def _set(self, option: str, value: Any) -> None:
        self._finish(lambda check: check.with_option(option, value))

    def _finish(self, change: Callable[[Check], Check]) -> None:
        self.close_dialogs_above()
        self.dismiss()
        self._apply(change)


class ValueDialog(SearchDialog):
    """Picks a language, a separator or an encoding. None leaves it to be detected."""

    def __init__(self, option: str, pick: Callable[[str | None], None]) -> None:
        super().__init__()
        self.heading = capital(option)
        self._option = option
        self._pick = pick
        if option == "separator":
            self.placeholder = "Choose below, or type another, such as + or ::"

    def sections(self) -> dict[str, list[MenuItem]]:
        if self._option == "language":
            codes = sorted(LANGUAGES, key=lambda code: LANGUAGES[code].name)
            items = [self._item(LANGUAGES[code].name, code) for code in codes]
        elif self._option == "encoding":
            names = {"utf-8": "", "utf-16": "", **CODE_PAGES}
            items = [self._item(name, name, detail) for name, detail in names.items()]
        else:
            items = [self._item(capital(name), name) for name in SEPARATORS]
            if self.typed:
                items.append(self._item(f'Use "{self.typed}"', self.typed))
        return {"": [self._item("Automatic", None), *items]}

    def _item(self, label: str, value: str | None, detail: str = "") -> MenuItem:
        return MenuItem(label, detail, partial(self._pick, value))
