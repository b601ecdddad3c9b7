"""Judges whether a typed answer is right, and why not. Every mode and interface uses `judge`."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

from hangman_textual.core import answers
from hangman_textual.core.alphabet import ENGLISH, Alphabet
from hangman_textual.core.articles import knows_articles, noun_of, split_article
from hangman_textual.core.spelling import Slip, bare_letters, slips, without_stress
from hangman_textual.core.validation import straighten_apostrophes

# "game" ignores capitals, punctuation, and accents that have no key of their own. "spelling"
# requires the answer to be written as the list writes it.
Strictness = Literal["game", "spelling"]
# Besides the slips of spelling, an answer may have other `letters`, a `wrong_article` or
# `no_article`. It may also be a `synonym`, or have an `unlisted_article`, which cannot be checked.
Reason = Slip | Literal["letters", "wrong_article", "no_article", "synonym", "unlisted_article"]
ACCENT_SLIPS: frozenset[Reason] = frozenset({"accent", "written_out"})
# An answer counts as a misspelling, and not as another word, if at most this share of the letters
# is wrong. The share is high, because another word can be saved as an accepted answer.
_MISSPELLING_SHARE = 0.5
# A misspelling adds at most this many letters, so `ventanilla` is not a misspelling of `ventana`.
_MOST_EXTRA_LETTERS = 2
_WITHOUT_YO = str.maketrans("ёЁ", "еЕ")


class AnswerKey(NamedTuple):
    """All that an entry and its list say about which answers are right."""

    word: str
    alphabet: Alphabet = ENGLISH
    # Other right answers: `el carro` for `el coche`.
    also: tuple[str, ...] = ()
    # What the list wrote around the word. It may give a noun's article or gender.
    note: str = ""
    # The word with its note, such as `warten auf + Akk`, which is right too.
    in_full: str = ""
    # The list's other words that have the same clue.
    synonyms: tuple[str, ...] = ()
    needs_capitals: bool = False


class Verdict(NamedTuple):
    """What `judge` makes of an answer."""

    # With "try_again", the answer is neither right nor wrong, and does not count as a move.
    result: Literal["right", "wrong", "try_again"]
    # How the answer differs from `meant`. A right answer has only the slips that were forgiven.
    reasons: frozenset[Reason]
    # The right answer that the player most likely meant.
    meant: str

    @property
    def is_right(self) -> bool:
        """Whether the result is "right"."""
        return self.result == "right"


def judge(
    answer: str, key: AnswerKey, strictness: Strictness, forgives_accents: bool = False
) -> Verdict:
    """Judges whether the answer is right, and gives the reasons if it is not.

    The answer is compared with every right answer, and the most favourable verdict is used. `papa`
    for `papá` is right in a game, and wrong as a spelling unless `forgives_accents`. The reason is
    "accent" either way.
    """
    answer = tidy_answer(answer)
    right_answers = _right_answers(answer, key)
    if strictness == "game":
        verdicts = [_judge_as_game(answer, right, key) for right in right_answers]
    else:
        verdicts = [
            _judge_as_spelling(answer, right, key, forgives_accents) for right in right_answers
        ]
    best = min(verdicts, key=lambda verdict: _verdict_rank(answer, verdict, key.alphabet))
    if best.is_right:
        return best
    has_right_letters = _matches(answer, best.meant, key.alphabet)
    if not has_right_letters and (reason := _why_try_again(answer, key)):
        return Verdict("try_again", frozenset({reason}), best.meant)
    if "letters" in best.reasons:
        # If the letters differ only because of the article, give that as the reason.
        return best._replace(reasons=_article_faults(answer, key, strictness) or best.reasons)
    return best


def tidy_answer(typed: str) -> str:
    """Gives the typed text in NFC, with straight apostrophes and single spaces."""
    return " ".join(straighten_apostrophes(unicodedata.normalize("NFC", typed)).split())


def is_another_word(answer: str, key: AnswerKey) -> bool:
    """Returns True if a wrong answer is a different word, and not a misspelling.

    For `necessary`, `needed` is a different word, and `neccesary` is a misspelling.
    """
    verdict = judge(answer, key, "spelling")
    if "letters" not in verdict.reasons:
        return False
    language = key.alphabet.language
    given, wanted = (
        bare_letters(split_article(text, language)[1], key.alphabet)
        for text in (tidy_answer(answer), verdict.meant)
    )
    if len(given) > len(wanted) + _MOST_EXTRA_LETTERS:
        return True
    most_edits = max(1, round(len(wanted) * _MISSPELLING_SHARE))
    return _edit_distance(given, wanted) > most_edits


def _right_answers(answer: str, key: AnswerKey) -> list[str]:
    """Gives the right answers to compare this answer with.

    They are the word and its alternatives, and any longer forms that apply: the word with its
    article, or with its note.
    """
    language = key.alphabet.language
    listed = [key.word, *key.also]
    longer = []
    # The note may put other words first, as in `la abeja`, `to run` and `sich freuen`.
    start_of_note = key.note.partition(",")[0]
    own_words = _words(key.word, key.alphabet)
    if _words(start_of_note, key.alphabet)[-len(own_words) :] == own_words:
        longer.append(start_of_note)
    # Whole words are compared, so that `das Kinder` is not taken for `das Kind, -er`.
    if key.in_full and _words(answer, key.alphabet) == _words(key.in_full, key.alphabet):
        longer.append(key.in_full)
    # The answer may put a right article before a noun that is listed without one.
    article, rest = split_article(answer, language)
    has_own_article = split_article(key.word, language)[0] is not None
    if article and not has_own_article and noun_of(key.word, key.note, language).takes(article):
        longer += [answer.removesuffix(rest) + each for each in listed]
    return [tidy_answer(each) for each in listed + longer]


def _judge_as_game(answer: str, right: str, key: AnswerKey) -> Verdict:
    """Judges an answer against one right answer, ignoring capitals and punctuation.

    Accents that have no key of their own are forgiven too, but are still given as a reason.
    """
    found = slips(answer, right, key.alphabet, needs_capitals=False)
    reasons: frozenset[Reason] = frozenset({"accent"} if found and "accent" in found else ())
    if _matches(answer, right, key.alphabet):
        return Verdict("right", reasons, right)
    return Verdict("wrong", reasons or frozenset({"letters"}), right)


def _judge_as_spelling(answer: str, right: str, key: AnswerKey, forgives_accents: bool) -> Verdict:
    """Judges an answer against one right answer, which it must spell exactly."""
    found = slips(answer, right, key.alphabet, key.needs_capitals)
    if found is None:
        return Verdict("wrong", frozenset({"letters"}), right)
    is_right = not found or (forgives_accents and found <= ACCENT_SLIPS)
    return Verdict("right" if is_right else "wrong", frozenset(found), right)


def _verdict_rank(
    answer: str, verdict: Verdict, alphabet: Alphabet
) -> tuple[bool, bool, int, float]:
    """Gives a sort key that puts the most favourable verdict on an answer first.

    Right verdicts come first, then those with the right letters, then those with the fewest faults,
    and then those whose word is most like the answer.
    """
    given, wanted = bare_letters(answer, alphabet), bare_letters(verdict.meant, alphabet)
    likeness = SequenceMatcher(None, given, wanted).ratio()
    return not verdict.is_right, "letters" in verdict.reasons, len(verdict.reasons), -likeness


def _why_try_again(answer: str, key: AnswerKey) -> Reason | None:
    """Gives the reason to let the player try again without penalty, or None if none applies.

    The answer may be another listed word with the same clue. Or it may be the right noun with an
    article that cannot be checked, because the list gives no gender.
    """
    alphabet, language = key.alphabet, key.alphabet.language
    article, rest = split_article(answer, language)
    if _matches_any(answer, key.synonyms, alphabet) or _matches_any(rest, key.synonyms, alphabet):
        return "synonym"
    is_gender_unknown = (
        knows_articles(language) and not noun_of(key.word, key.note, language).genders
    )
    if article and is_gender_unknown and _matches_any(rest, (key.word, *key.also), alphabet):
        return "unlisted_article"
    return None


def _article_faults(answer: str, key: AnswerKey, strictness: Strictness) -> frozenset[Reason]:
    """Gives the faults of an answer that has the right noun, but a wrong or missing article.

    In a spelling, the noun's own small errors are included. The set is empty if the noun is wrong.
    """
    alphabet, language = key.alphabet, key.alphabet.language
    given_article, given_noun = split_article(answer, language)
    has_gender = bool(noun_of(key.word, key.note, language).genders)
    for right in (key.word, *key.also):
        article, noun = split_article(right, language)
        if (article or has_gender) and _matches(given_noun, noun, alphabet):
            reasons: set[Reason] = {"wrong_article" if given_article else "no_article"}
            if strictness == "spelling":
                reasons.update(slips(given_noun, noun, alphabet, key.needs_capitals) or ())
            return frozenset(reasons)
    return frozenset()


def _matches(answer: str, right: str, alphabet: Alphabet) -> bool:
    """Returns True if a game accepts the answer for `right`.

    Stress marks are ignored, and е counts as ё, since Russian is mostly written that way.
    """
    first, second = (without_stress(text).translate(_WITHOUT_YO) for text in (answer, right))
    return answers.matches(first, second, alphabet)


def _matches_any(answer: str, others: Sequence[str], alphabet: Alphabet) -> bool:
    """Returns True if a game accepts the answer for any of the others."""
    return any(_matches(answer, other, alphabet) for other in others)


def _words(text: str, alphabet: Alphabet) -> list[str]:
    """Gives the words of the text, in lowercase and without accents."""
    return [bare_letters(word, alphabet) for word in re.findall(r"[\w\u0300-\u036f]+", text)]


def _edit_distance(first: str, second: str) -> int:
    """Counts the fewest edits that turn one text into the other.

    An edit adds, drops or changes a letter, or swaps two neighbouring letters.
    """
    # costs[i][j] is the distance between the first i letters of one and the first j of the other.
    costs = [[max(i, j) for j in range(len(second) + 1)] for i in range(len(first) + 1)]
    for i, letter in enumerate(first, 1):
        for j, other in enumerate(second, 1):
            changed = costs[i - 1][j - 1] + (letter != other)
            costs[i][j] = min(changed, costs[i - 1][j] + 1, costs[i][j - 1] + 1)
            is_swap = i > 1 and j > 1 and first[i - 2] == other and second[j - 2] == letter
            if is_swap:
                costs[i][j] = min(costs[i][j], costs[i - 2][j - 2] + 1)
    return costs[-1][-1]
