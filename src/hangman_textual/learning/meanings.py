"""The meanings that a list gives a word. Each of them is one thing to learn."""

from collections.abc import Sequence

from hangman_textual.storage.records import Meaning
from hangman_textual.words.entry import Entry


def clue_key(clue: str | None) -> str:
    """The clue in lowercase and without a closing full stop, for comparing. "" for no clue."""
    return clue.lower().rstrip(".") if clue else ""


def meaning_of(entry: Entry, same_word: Sequence[Entry]) -> Meaning:
    """Returns an entry's meaning, which is its spelling and its clue.

    `same_word` has all the entries of its list with that word. An entry with no clue takes the
    first clue that they give for its spelling.
    """
    clue = entry.clue
    if not clue:
        clues = (each.clue for each in same_word if each.clue and each.spelling == entry.spelling)
        clue = next(clues, None)
    return Meaning(entry.spelling, clue_key(clue))


def meanings_of(same_word: Sequence[Entry]) -> dict[Meaning, Entry]:
    """Maps each meaning among some entries of one word to the first entry that has it."""
    meanings: dict[Meaning, Entry] = {}
    for entry in same_word:
        meanings.setdefault(meaning_of(entry, same_word), entry)
    return meanings


def other_meanings(entry: Entry, same_word: Sequence[Entry]) -> tuple[Meaning, ...]:
    """Returns the meanings in `same_word`, a list's entries of one word, except this entry's."""
    own = meaning_of(entry, same_word)
    return tuple(meaning for meaning in meanings_of(same_word) if meaning != own)
