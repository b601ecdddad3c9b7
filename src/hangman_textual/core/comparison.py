"""A typed answer compared with the word, letter by letter."""

from collections.abc import Callable
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Literal, NamedTuple

from hangman_textual.core.alphabet import tiles_of
from hangman_textual.core.spelling import (
    is_same_letter,
    may_start_in_either_case,
    normalize_spelling,
)
from hangman_textual.core.verdict import AnswerKey, Strictness, judge, tidy_answer


class ComparedLetter(NamedTuple):
    """A letter of the typed answer, paired with the letter that belongs there.

    typed: The letter that was typed, or "" if it is missing.
    right: The letter of the right answer, or "" if the typed one is extra.
    """

    typed: str
    right: str
    kind: Literal["right", "wrong", "missing", "extra"]


def compare(answer: str, key: AnswerKey, strictness: Strictness) -> tuple[ComparedLetter, ...]:
    """Pairs the answer's letters with those of the nearest right answer, to show its faults.

    Of two ways to line the letters up, the one with fewer faults is used. Punctuation that a
    spelling may omit is ignored. So are capitals, unless the entry requires them.
    """
    alphabet = key.alphabet
    meant = judge(answer, key, strictness).meant
    given = tiles_of(normalize_spelling(tidy_answer(answer), alphabet))
    wanted = tiles_of(normalize_spelling(meant, alphabet))
    case_counts = strictness == "spelling" and key.needs_capitals
    starts_right = given and wanted and is_same_letter(given[0], wanted[0], alphabet)
    if starts_right and may_start_in_either_case(meant):
        # Take the first letter as it was typed, so that its case is not shown as a fault.
        wanted[0] = given[0]

    def is_same(typed: str, right: str) -> bool:
        has_same_case = typed.isupper() == right.isupper()
        return is_same_letter(typed, right, alphabet) and (has_same_case or not case_counts)

    lowercase = [[alphabet.lower(tile) for tile in tiles] for tiles in (given, wanted)]
    matcher = SequenceMatcher(None, lowercase[0], lowercase[1], autojunk=False)
    aligned = []
    for _, start, end, word_start, word_end in matcher.get_opcodes():
        aligned += _side_by_side(given[start:end], wanted[word_start:word_end], is_same)
    # Two swapped letters read better as two wrong ones than as one extra and one missing.
    in_place = _side_by_side(given, wanted, is_same)
    return tuple(min(in_place, aligned, key=_count_faults))


def _side_by_side(
    given: list[str], wanted: list[str], is_same: Callable[[str, str], bool]
) -> list[ComparedLetter]:
    """Pairs the letters by position, and labels each pair right, wrong, missing or extra."""
    letters = []
    for typed, right in zip_longest(given, wanted, fillvalue=""):
        if not typed:
            letters.append(ComparedLetter(typed, right, "missing"))
        elif not right:
            letters.append(ComparedLetter(typed, right, "extra"))
        else:
            kind: Literal["right", "wrong"] = "right" if is_same(typed, right) else "wrong"
            letters.append(ComparedLetter(typed, right, kind))
    return letters


def _count_faults(letters: list[ComparedLetter]) -> int:
    """Gives the number of letters that are not right."""
    return sum(letter.kind != "right" for letter in letters)
