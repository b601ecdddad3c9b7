"""Short phrases that all the interfaces share, such as a count of things or a list of names."""

from collections.abc import Sequence

from hangman_textual.core.comparison import ComparedLetter
from hangman_textual.core.languages import LANGUAGES
from hangman_textual.play.view import Par
from hangman_textual.words.word_list import WordList

_SIGNS = {
    " ": "space",
    "-": "hyphen",
    "'": "apostrophe",
    ",": "comma",
    ".": "full stop",
    "!": "exclamation mark",
    "?": "question mark",
}


def count(number: int, one: str, many: str = "") -> str:
    """Writes a number with its noun, such as "1 word" or "1,200 words".

    `many` is the plural, if adding an s does not make it.
    """
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def misses(number: int) -> str:
    """Writes a number of misses, such as "no misses" or "1 miss"."""
    return count(number, "miss", "misses") if number else "no misses"


def listed(names: Sequence[str]) -> str:
    """Joins names as in a sentence, such as "Red, Blue and Green"."""
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} and {names[-1]}"


def list_summary(word_list: WordList) -> str:
    """Describes a list, as in "40 words, 38 with a clue, Spanish keyboard, 4 groups"."""
    clues = sum(entry.clue is not None for entry in word_list.entries)
    groups = len(word_list.groups)
    summary = (
        f"{count(len(word_list.entries), 'word')}, {clues:,} with a clue, "
        f"{LANGUAGES[word_list.language].name} keyboard"
    )
    return f"{summary}, {groups:,} groups" if groups > 1 else summary


def par_sentence(par: Par) -> str:
    """How the computer would have done on the same word."""
    if par.is_lost:
        return "The computer would have lost."
    return f"The computer would have had {misses(par.misses)}."


def considering(candidates: int) -> str:
    """What the computer says of the number of words that it still thinks possible."""
    if not candidates:
        return "I know no word like it, so I go by spelling."
    return f"I am considering {count(candidates, 'word')}."


def faults(letters: Sequence[ComparedLetter]) -> str:
    """Describes the wrong letters of an answer, as in "i for e, e for i, missing r".

    Returns "" if every letter is right.
    """
    wording = {"wrong": "{} for {}", "missing": "missing {1}", "extra": "extra {0}"}
    return ", ".join(
        wording[kind].format(sign_name(typed), sign_name(right))
        for typed, right, kind in letters
        if kind != "right"
    )


def sign_name(text: str) -> str:
    """Returns the name of a sign, such as "hyphen" for "-". Other text is returned as it is."""
    return _SIGNS.get(text, text)
