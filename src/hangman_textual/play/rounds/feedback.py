"""The sentences that every interface says."""

from collections.abc import Sequence

from hangman_textual.core import Game, Move, answers
from hangman_textual.core.comparison import ComparedLetter
from hangman_textual.core.game import PAID_CLUE
from hangman_textual.core.languages import LANGUAGES
from hangman_textual.core.rules import SPELLING
from hangman_textual.play.rounds import judging
from hangman_textual.play.view import Feedback
from hangman_textual.storage.records import Round
from hangman_textual.words.model import Heading, WordList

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
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def played(round_: Round, move: Move) -> Feedback:
    """`round_` is the round after the move."""
    game = round_.game
    if move == PAID_CLUE:
        return Feedback("The clue cost a life. Another ? shows a letter, for one more.")
    if move.kind == "clue":
        return Feedback("Another ? shows a letter, for a life.")
    if move.kind == "show":
        return Feedback("Here it is. Type it once, and it will come back soon.")
    if move.kind == "give_up":
        return Feedback("You gave up.", "bad")
    if game.is_right(move):
        return Feedback("Yes, that is it!", "good")
    if move.kind == "misspelt":
        return Feedback(f"{misfit(round_, move.value)} It cost nothing.", keeps_answer=True)
    if move.kind in ("phrase", "inexact"):
        verdict = judging.near_miss(round_, move.value) or "No, that is not it."
        return Feedback(verdict if game.rules == SPELLING else f"{verdict} It cost a life.", "bad")
    label, times = game.alphabet.label(move.value), game.keys.count(move.value)
    if move.kind == "reveal":
        return Feedback(f"{label} is revealed, for one life.", "note", move.value)
    if not times:
        return Feedback(f"No, there is no {label}.", "bad", move.value)
    often = {1: "once", 2: "twice"}.get(times, f"{times} times")
    return Feedback(f"Yes, the letter {label} appears {often}.", "good", move.value)


def refused(game: Game, move: Move) -> Feedback:
    """Why a move that the game does not allow cost nothing."""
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


def misfit(round_: Round, answer: str) -> str:
    """Why an answer of this length cannot be right, or nothing if it can, or has no blanks."""
    game, answer = round_.game, judging.without_article(round_, answer)
    if game.rules == SPELLING or game.fits(answer) or judging.is_a_right_answer(round_, answer):
        return ""
    if near_miss := judging.near_miss(round_, answer):
        return near_miss
    typed, needed = (answers.length(text, game.alphabet) for text in (answer, game.secret))
    return f"That has {count(typed, 'letter')}, and the answer has {needed}."


def faults(letters: Sequence[ComparedLetter]) -> str:
    """Such as "i for e, e for i, missing r". Empty if there is none."""
    wording = {"wrong": "{} for {}", "missing": "missing {1}", "extra": "extra {0}"}
    return ", ".join(
        wording[kind].format(sign_name(typed), sign_name(right))
        for typed, right, kind in letters
        if kind != "right"
    )


def sign_name(text: str) -> str:
    """What a sign is called. Any other text is given back."""
    return _SIGNS.get(text, text)


def listed(names: Sequence[str]) -> str:
    """Such as "Red, Blue and Green"."""
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def considering(candidates: int) -> str:
    if not candidates:
        return "I know no word like it, so I go by spelling."
    return f"I am considering {count(candidates, 'word')}."


def list_notes(word_list: WordList, most: int, headings: bool = True) -> list[str]:
    """Every warning about a list, and the first of its skipped lines."""
    skipped = [each for each in word_list.skipped if headings or not isinstance(each, Heading)]
    notes = [f"line {line} skipped: {reason}" for line, reason in skipped[:most]]
    if (more := len(skipped) - most) > 0:
        notes.append(f"and {more:,} more: `hangman words show FILE --json` lists them all.")
    return [*word_list.warnings, *notes]


def list_summary(word_list: WordList) -> str:
    clues = sum(entry.clue is not None for entry in word_list.entries)
    groups = len(word_list.groups)
    return (
        f"{count(len(word_list.entries), 'word')}, {clues:,} with a clue, "
        f"{LANGUAGES[word_list.language].name} keyboard"
    ) + (f", {groups:,} groups" if groups > 1 else "")
