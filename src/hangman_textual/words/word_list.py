"""A list of entries that can be played, the limits on one, and the errors about one."""

import re
from typing import NamedTuple

from hangman_textual.core.alphabet import Alphabet
from hangman_textual.core.languages import main_script
from hangman_textual.core.validation import HangmanError
from hangman_textual.words.entry import Entry
from hangman_textual.words.text.cleaning import quoted, tidy

MAX_BYTES = 50_000_000
MAX_ENTRIES = 1_000_000
MAX_CELLS = 20_000_000
# In characters.
MAX_CLUE = 300
MAX_TITLE = 60
# On one keyboard.
MAX_KEYS = 56
_MOST_GROUPS_NAMED = 100


class ListError(HangmanError):
    """A list that cannot be read, kept or found. The message names the cause and the remedy."""


class TooBigError(ListError):
    """A file that is over one of the limits. Its message is the end of a sentence about it."""

    def __init__(self, limit: str = f"{MAX_BYTES // 1_000_000} MB") -> None:
        super().__init__(f"it is over the limit of {limit}. Split it into smaller lists.")


class WordList(NamedTuple):
    """A list that can be played. It has at least one entry, and each can be won."""

    # What --pack takes, or the name of its file.
    name: str
    # What a round shows.
    title: str
    # The code of its words' language, such as `es`.
    language: str
    entries: tuple[Entry, ...]
    # A keyboard for each script that its words are in, the most used first.
    alphabets: dict[str, Alphabet]

    def alphabet_for(self, word: str) -> Alphabet:
        """Gives the keyboard for a word. All the list's words in one script share a keyboard."""
        first = next(iter(self.alphabets.values()))
        if len(self.alphabets) == 1:
            return first
        return self.alphabets.get(main_script(word) or "", first)

    @property
    def groups(self) -> list[str]:
        """The names of its groups, in the order of the list."""
        return list(dict.fromkeys(entry.group for entry in self.entries if entry.group))

    def only(self, group: str) -> "WordList":
        """Gives a list of just one group's entries, which keeps the whole list's keyboards.

        Part of a name will do if only one group has it: `unit 3` for `Unit 3: Food`. Raises
        ListError if there is no such group.
        """
        names = self.groups
        found = _names_like(group, names)
        if len(found) == 1:
            entries = tuple(entry for entry in self.entries if entry.group == found[0])
            return self._replace(entries=entries)
        known = ", ".join(f'"{name}"' for name in names[:_MOST_GROUPS_NAMED])
        if len(names) > _MOST_GROUPS_NAMED:
            known += f" and {len(names) - _MOST_GROUPS_NAMED:,} more"
        remedy = f"Its groups are {known}." if known else "It has no groups."
        raise ListError(f"{quoted(self.title)} has no group {quoted(group)}. {remedy}")


def _names_like(typed: str, names: list[str]) -> list[str]:
    """Finds the names that equal `typed`, ignoring case, or else that contain it as whole words."""
    wanted = tidy(typed).casefold()
    exact = [name for name in names if name.casefold() == wanted]
    if exact or not wanted:
        return exact
    # `unit 3` is not in `Unit 3.1`.
    whole_words = re.compile(rf"(?<![\w.]){re.escape(wanted)}(?!\.?\w)")
    return [name for name in names if whole_words.search(name.casefold())]
