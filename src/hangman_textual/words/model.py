"""An entry and a list of them, which are all that most of the program needs of `words`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from hangman_textual.core.alphabet import Alphabet
from hangman_textual.core.languages import main_script
from hangman_textual.core.validation import HangmanError
from hangman_textual.words.cleaning import quoted, tidy

MAX_BYTES = 50_000_000
MAX_ENTRIES = 1_000_000
MAX_CELLS = 20_000_000
# In characters.
MAX_CLUE = 300
MAX_TITLE = 60
# On one keyboard.
MAX_KEYS = 56
_MOST_GROUPS_NAMED = 100
# What a note may put inside or after its word: an|rufen, colo(u)r, bank².
_MARKS_IN_A_WORD = r"[|·/()¹²³⁴]|[_\d]+\b"


class ListError(HangmanError):
    """A list that cannot be read, kept or found. The message names the cause and the remedy."""


class TooBigError(ListError):
    """A file that is over one of the limits. Its message is the end of a sentence about it."""

    def __init__(self, limit: str = f"{MAX_BYTES // 1_000_000} MB") -> None:
        super().__init__(f"it is over the limit of {limit}. Split it into smaller lists.")


@dataclass(frozen=True, slots=True)
class Entry:
    """One word or phrase of a list, with all that the list says about it.

    It unpacks as `word, clue`. Use `dataclasses.replace` to make a changed copy.
    """

    word: str
    clue: str | None = None
    # What the list wrote around the word, such as the plural `-e` of `der Hund`. It is not guessed.
    note: str | None = None
    # The part of the list that the entry is in, such as `Week 2`.
    group: str | None = None
    # Other right answers that cannot be worked out from the note: `large` for `big, large`.
    stated_also: tuple[str, ...] = ()
    # Whether a spelling must have the word's capitals. The rest of its list decides that.
    needs_capitals: bool = False

    def __iter__(self) -> Iterator[str | None]:
        return iter((self.word, self.clue))

    @property
    def spelling(self) -> str:
        """The word with only the capitals that marking requires: `February`, but `apple`."""
        return self.word if self.needs_capitals else self.word.lower()

    @property
    def also(self) -> tuple[str, ...]:
        """The other right answers: `el carro` for `el coche / el carro`."""
        if self.stated_also or not self.note:
            return self.stated_also
        # Imported here, because loading the grammar tables would slow the start.
        from hangman_textual.words.alternatives import alternatives

        return alternatives(self.word, self.note)

    def with_also(self, answers: Iterable[str]) -> "Entry":
        """A copy with these other right answers, stated only if the note does not give them."""
        answers = tuple(answers)
        unstated = replace(self, stated_also=())
        return unstated if unstated.also == answers else replace(self, stated_also=answers)

    @property
    def in_full(self) -> str:
        """The word with its note, as shown when a round ends: `der Hund, -e`, `l'école (f)`.

        A note such as `la abeja` or `an|rufen`, which has the word in it, stands alone.
        """
        word, note = self.word, self.note
        if not note:
            return word
        words_of_note = re.findall(r"[\w-]+", f"{note} {re.sub(_MARKS_IN_A_WORD, '', note)}")
        if set(re.findall(r"[\w-]+", word)).issubset(words_of_note):
            return note
        return f"{word} {note}" if note[0] in "([{" else f"{word}, {note}"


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
        """The keyboard of the word's script, which is the same for every word of that script."""
        first = next(iter(self.alphabets.values()))
        if len(self.alphabets) == 1:
            return first
        return self.alphabets.get(main_script(word) or "", first)

    @property
    def groups(self) -> list[str]:
        """The names of its groups, in the order of the list."""
        return list(dict.fromkeys(entry.group for entry in self.entries if entry.group))

    def only(self, group: str) -> "WordList":
        """One group, on the whole list's keyboards. Raises ListError if there is no such group.

        Whole words of a name will do if only one group has them: `unit 3` for `Unit 3: Food`.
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
    """The name that was typed, in any case, or else all that have it in them as whole words."""
    wanted = tidy(typed).casefold()
    exact = [name for name in names if name.casefold() == wanted]
    if exact or not wanted:
        return exact
    # `unit 3` is not in `Unit 3.1`.
    whole_words = re.compile(rf"(?<![\w.]){re.escape(wanted)}(?!\.?\w)")
    return [name for name in names if whole_words.search(name.casefold())]
