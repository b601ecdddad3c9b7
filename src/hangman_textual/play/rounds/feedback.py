"""What the player is told after each move."""

from typing import NamedTuple

from hangman_textual.core import Game, Move, answers
from hangman_textual.core.articles import noun_of, split_article
from hangman_textual.core.game import PAID_CLUE
from hangman_textual.core.rules import SPELLING
from hangman_textual.core.verdict import Reason, Strictness, Verdict
from hangman_textual.play.view import Feedback
from hangman_textual.play.wording import count, listed
from hangman_textual.storage.records import Round


class _NearMiss(NamedTuple):
    """What to say about one way in which an answer can be nearly right."""

    # The whole sentence, if nothing else is wrong.
    sentence: str
    # What the player is told to mind, if several things are wrong.
    to_mind: str


_TRY_AGAIN: dict[Reason, str] = {
    "synonym": "That is right too, but I am thinking of another.",
    "unlisted_article": "The list gives no article for this one, so type it without.",
}
_NEAR_MISSES: dict[Reason, _NearMiss] = {
    "wrong_article": _NearMiss("Only the article is wrong.", "the article"),
    "no_article": _NearMiss("Only the article is missing.", "the article"),
    "accent": _NearMiss("Only the accent is wrong.", "the accents"),
    "written_out": _NearMiss("A special letter is written another way.", "the special letters"),
    "no_capital": _NearMiss("A capital letter is needed.", "the capitals"),
    "extra_capital": _NearMiss("It has a capital letter that is not needed.", "the capitals"),
    "signs": _NearMiss(
        "The letters are right: mind the apostrophes, hyphens and spaces.",
        "the apostrophes, hyphens and spaces",
    ),
}


def unfinished(empty_blanks: int) -> Feedback:
    """Tells the player that their answer leaves some blanks empty."""
    text = f"{count(empty_blanks, 'blank is', 'blanks are')} still empty."
    return Feedback(text, keeps_answer=True)


def played(round_: Round, move: Move) -> Feedback:
    """Describes any move except a whole answer. `round_` is the round after the move."""
    game = round_.game
    if move == PAID_CLUE:
        return Feedback("The clue cost a life. Another ? shows a letter, for one more.")
    if move.kind == "clue":
        return Feedback("Another ? shows a letter, for a life.")
    if move.kind == "show":
        return Feedback("Here it is. Type it once, and it will come back soon.")
    if move.kind == "seen":
        return Feedback()
    if move.kind == "give_up":
        return Feedback("You gave up.", "bad")
    label, times = game.alphabet.label(move.value), game.keys.count(move.value)
    if move.kind == "reveal":
        return Feedback(f"{label} is revealed, for one life.", "note", move.value)
    if not times:
        return Feedback(f"No, there is no {label}.", "bad", move.value)
    often = {1: "once", 2: "twice"}.get(times, f"{times} times")
    return Feedback(f"Yes, the letter {label} appears {often}.", "good", move.value)


def refused(game: Game, move: Move) -> Feedback:
    """Tells the player why the game does not allow this move."""
    if move.kind in ("clue", "reveal"):
        last = "life" if game.lives_left == 1 else "letter"
        return Feedback(f"A hint never takes the last {last}.")
    if move.kind in ("phrase", "inexact", "misspelt"):
        has_letters = any(map(game.alphabet.key_for, move.value))
        text = "You already tried that." if has_letters else "That has no letter in it."
        return Feedback(text, keeps_answer=move.kind == "misspelt")
    if not move.value:
        return Feedback("That is not a letter of this alphabet.")
    return Feedback(f"You already tried {game.alphabet.label(move.value)}.", "note", move.value)


def answered(round_: Round, move: Move, verdict: Verdict, strictness: Strictness) -> Feedback:
    """Tells the player whether their whole answer was right, and what it cost if not."""
    game = round_.game
    if verdict.is_right:
        return Feedback("Yes, that is it!", "good")
    reason = why_wrong(verdict, round_, strictness)
    if move.kind == "misspelt":
        typed = count(answers.length(move.value, game.alphabet), "letter")
        needed = answers.length(game.secret, game.alphabet)
        reason = reason or f"That has {typed}, and the answer has {needed}."
        # It says "no life", not "nothing", because the word does come back sooner in practice.
        return Feedback(f"{reason} It cost no life.", keeps_answer=True)
    reason = reason or "No, that is not it."
    return Feedback(reason if game.rules == SPELLING else f"{reason} It cost a life.", "bad")


def try_again(verdict: Verdict) -> Feedback:
    """Asks for another answer, after one that is neither right nor wrong, such as a synonym."""
    (reason,) = verdict.reasons
    return Feedback(_TRY_AGAIN[reason])


def why_wrong(verdict: Verdict, round_: Round, strictness: Strictness) -> str:
    """Explains an answer that was wrong only in its article, accents, capitals or signs.

    Returns "" for any other answer.
    """
    reasons = [reason for reason in _NEAR_MISSES if reason in verdict.reasons]
    if not reasons:
        return ""
    if len(reasons) > 1:
        to_mind = dict.fromkeys(_NEAR_MISSES[reason].to_mind for reason in reasons)
        return f"Nearly: mind {listed(list(to_mind))}."
    if reasons == ["accent"] and strictness == "game":
        # In a game, this is a letter with a key of its own, such as ñ.
        return "Nearly: mind the accents."
    word, language = round_.game.secret, round_.game.alphabet.language
    if reasons == ["wrong_article"] and not split_article(word, language)[0]:
        gender = noun_of(word, round_.note or "", language).gender_name
        if gender:
            return f"Only the article is wrong: {word} is {gender}."
    return _NEAR_MISSES[reasons[0]].sentence
