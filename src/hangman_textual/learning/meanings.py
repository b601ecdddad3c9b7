"""The meanings that a list gives a word. Each of them is one thing to learn."""

from collections.abc import Sequence

from hangman_textual.storage.records import Meaning
from hangman_textual.words.entry import Entry


def clue_key(clue: str | None) -> str:
    """The clue in lowercase and without a closing full stop, for comparing. "" for no clue."""
    return clue.lower().rstrip(".") if clue else ""


def meaning_of(entry: Entry, namesakes: Sequence[Entry]) -> Meaning:
    """Which meaning an entry has, among the entries of its list that have the same word.

    An entry with no clue has the meaning of the first one with its spelling that has a clue.
    """
    clue = entry.clue
    if not clue:
        clues = (each.clue for each in namesakes if each.clue and each.spelling == entry.spelling)
        clue = next(clues, None)
    return Meaning(entry.spelling, clue_key(clue))


def meanings_of(namesakes: Sequence[Entry]) -> dict[Meaning, Entry]:
    """The meanings of a list's entries that have one word, each with its first entry."""
    meanings: dict[Meaning, Entry] = {}
    for entry in namesakes:
        meanings.setdefault(meaning_of(entry, namesakes), entry)
    return meanings


def other_meanings(entry: Entry, namesakes: Sequence[Entry]) -> tuple[Meaning, ...]:
    """The meanings, apart from this entry's, of its list's entries that have the same word."""
    own = meaning_of(entry, namesakes)
    return tuple(meaning for meaning in meanings_of(namesakes) if meaning != own)
