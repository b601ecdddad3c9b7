"""Whether a typed answer is right and, if it is not, how near it came."""

import re
import unicodedata
from difflib import SequenceMatcher

from hangman_textual.core import Alphabet, Move, answers
from hangman_textual.core.articles import knows_articles, noun_of, split_article
from hangman_textual.core.validation import straighten_apostrophes
from hangman_textual.storage.records import Round
from hangman_textual.words.cleaning import folded
from hangman_textual.words.model import Entry


def entry_of(round_: Round) -> Entry:
    return Entry(round_.game.secret, round_.clue, round_.note, round_.group, round_.listing.also)


def tidy_answer(typed: str) -> str:
    return " ".join(straighten_apostrophes(unicodedata.normalize("NFC", typed)).split())


def judged(round_: Round, typed: str, needs_accents: bool, needs_signs: bool) -> Move:
    """The move that the answer makes, with its verdict in it.

    With `needs_signs`, apostrophes, hyphens and spaces are part of the spelling.
    """
    game, typed = round_.game, without_article(round_, typed)
    spellings = [each for each in _right_answers(round_) if _matches(typed, each, game.alphabet)]
    if needs_accents:
        spellings = [each for each in spellings if _has_accents_of(typed, each, game.alphabet)]
    if needs_signs:
        spellings = [each for each in spellings if _has_signs_of(typed, each, game.alphabet)]
    if game.matches(typed):
        return Move("phrase" if spellings else "inexact", typed)
    return Move("accepted" if spellings else "phrase", typed)


def is_a_right_answer(round_: Round, typed: str) -> bool:
    """Accents and signs aside."""
    typed, alphabet = without_article(round_, typed), round_.game.alphabet
    return any(_matches(typed, each, alphabet) for each in _right_answers(round_))


def without_article(round_: Round, typed: str) -> str:
    """`abeja` for `la abeja`, if the entry's note shows that this is its article."""
    game, note = round_.game, round_.note or ""
    if game.matches(typed) or not note:
        return typed
    # The note may put other words first, as in `to run` and `sich freuen`.
    if answers.matches(typed, note.partition(",")[0], game.alphabet):
        tails = (typed[gap.end() :] for gap in re.finditer(r"[ ']", typed))
        return next(filter(game.matches, tails), typed)
    article, rest = split_article(typed, game.alphabet.language)
    noun = noun_of(game.secret, note, game.alphabet.language)
    is_own = article and noun.takes(article) and not _starts_with_article(round_)
    return rest if is_own else typed


def set_aside(round_: Round, typed: str) -> str:
    """Why an answer is neither right nor wrong, and is no move. Empty if it is either."""
    game, language = round_.game, round_.game.alphabet.language
    if is_a_right_answer(round_, typed):
        return ""
    article, rest = split_article(typed, language)
    if any(_matches(t, s, game.alphabet) for s in round_.listing.synonyms for t in (typed, rest)):
        return "That is right too, but I am thinking of another."
    is_known = noun_of(game.secret, round_.note or "", language).genders
    if article and knows_articles(language) and not is_known and is_a_right_answer(round_, rest):
        return "The list gives no article for this one, so type it without."
    return ""


def nearest(round_: Round, typed: str) -> str:
    """The right answer that was most likely meant: `el carro` for `el caro`."""
    bare = _bare(typed)
    return max(_right_answers(round_), key=lambda a: SequenceMatcher(None, bare, _bare(a)).ratio())


def accent_slip(round_: Round) -> str:
    """A sentence if the round was won by an answer that lacks an accent, or has a wrong one."""
    game = round_.game
    if not game.moves or not game.is_right(last := game.moves[-1]):
        return ""
    spellings = [
        each for each in _right_answers(round_) if _matches(last.value, each, game.alphabet)
    ]
    if not spellings or any(_has_accents_of(last.value, s, game.alphabet) for s in spellings):
        return ""
    return f"Only an accent was wrong: {spellings[0]}."


def near_miss(round_: Round, typed: str) -> str:
    """A sentence if only the article, an accent or a sign is wrong. Pre: the answer is wrong."""
    game, alphabet, meant = round_.game, round_.game.alphabet, nearest(round_, typed)
    if _matches(typed, meant, alphabet) and not _has_signs_of(typed, meant, alphabet):
        return "The letters are right: mind the apostrophes, hyphens and spaces."
    if _bare(typed) == _bare(meant):
        return "Nearly: mind the accents."
    article, rest = split_article(typed, alphabet.language)
    own_article, noun = split_article(meant, alphabet.language)
    if not _matches(rest, noun, alphabet):
        return ""
    if own_article:
        return "Only the article is wrong." if article else "Only the article is missing."
    gender = noun_of(game.secret, round_.note or "", alphabet.language).gender_name
    return f"Only the article is wrong: {rest} is {gender}." if gender else ""


def _right_answers(round_: Round) -> tuple[str, ...]:
    return (round_.game.secret, *entry_of(round_).also)


def _starts_with_article(round_: Round) -> bool:
    return split_article(round_.game.secret, round_.game.alphabet.language)[0] is not None


def _matches(typed: str, word: str, alphabet: Alphabet) -> bool:
    return answers.matches(_plain(typed), _plain(word), alphabet)


def _has_accents_of(typed: str, word: str, alphabet: Alphabet) -> bool:
    return answers.is_exact(_plain(typed), _plain(word), alphabet)


def _has_signs_of(typed: str, word: str, alphabet: Alphabet) -> bool:
    """Pre: they have the same letters."""
    given, wanted = _parts(typed), _parts(word)
    return given[1::2] == wanted[1::2] and all(
        _matches(*pair, alphabet) for pair in zip(given[::2], wanted[::2], strict=True)
    )


def _parts(text: str) -> list[str]:
    """Runs of letters, with the apostrophe, hyphen or space that stands between each two."""
    text = re.sub(r"[^\w\s'\u0300-\u036f-]", "", _plain(text))
    text = re.sub(r" ?(['-]) ?", r"\1", " ".join(text.split()))
    return re.split(r"([' -])", text)


def _plain(text: str) -> str:
    """Russian is mostly written with е for ё, and with no mark of stress."""
    text = re.sub("(?<=[А-ї])\u0301", "", straighten_apostrophes(text))
    return text.replace("ё", "е").replace("Ё", "Е")


def _bare(text: str) -> str:
    return "".join(filter(str.isalnum, folded(text)))
