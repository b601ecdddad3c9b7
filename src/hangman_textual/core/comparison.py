"""A typed answer compared with the word, letter by letter."""

from collections.abc import Callable
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Literal, NamedTuple

from hangman_textual.core.alphabet import tiles_of
from hangman_textual.core.spelling import as_spelt, is_same_letter, may_start_in_either_case
from hangman_textual.core.verdict import AnswerKey, Strictness, judge, tidy_answer


class ComparedLetter(NamedTuple):
    """One place of the comparison. A missing letter has no `typed`, and an extra one no `right`."""

    typed: str
    right: str
    kind: Literal["right", "wrong", "missing", "extra"]


def compare(answer: str, key: AnswerKey, strictness: Strictness) -> tuple[ComparedLetter, ...]:
    """The answer's letters beside those of the right answer that was meant, with fewest faults.

    What a spelling may leave out is no fault, and nor is a capital unless the entry needs it.
    """
    alphabet = key.alphabet
    meant = judge(answer, key, strictness).meant
    given = tiles_of(as_spelt(tidy_answer(answer), alphabet))
    wanted = tiles_of(as_spelt(meant, alphabet))
    case_counts = strictness == "spelling" and key.needs_capitals
    if given and wanted and may_start_in_either_case(meant):
        wanted[0] = given[0] if is_same_letter(given[0], wanted[0], alphabet) else wanted[0]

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
    """Compares the first letter of each list with the other's first, and so on to the end."""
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
    """The number of letters that are not right."""
    return sum(letter.kind != "right" for letter in letters)
