"""Puts a review into sentences, for the app and plain mode. They call the solver "the computer"."""

from hangman_textual.core import Game
from hangman_textual.play.wording import count, misses
from hangman_textual.solver.review import Review, ReviewedMove

WHAT_THE_COMPUTER_SEES = "The computer sees only the blanks, and not the category or the clue."


def conclusion(review: Review, game: Game) -> str:
    """How the player did against the computer, and then the move that mattered most, if one did."""
    return f"{verdict(review, game)} {highlight(review, game)}".rstrip()


def verdict(review: Review, game: Game) -> str:
    """A sentence that compares the player's misses with the computer's on the same word."""
    yours, its = misses(game.misses), misses(review.par)
    computer_won = review.replay.outcome == "won"
    if game.outcome != "won":
        you = f"You {'gave up' if game.has('give_up') else 'lost'} with {yours}"
        if computer_won:
            return f"{you}; the computer would have won with {its}."
        return f"A hard one. {you}, and the computer would have lost too."
    helped = ", with a little help" if game.has("clue") or game.has("reveal") else ""
    if not computer_won:
        return f"You beat the computer{helped}: you won with {yours}, and it would have lost."
    if game.misses < review.par:
        return f"You beat the computer{helped}: you had {yours}, and it would have had {its}."
    if game.misses == review.par:
        return f"You matched the computer{helped}: {yours} {'each' if review.par else 'at all'}."
    return f"You won with {yours}; the computer would have had {review.par or 'none'}."


def highlight(review: Review, game: Game) -> str:
    """Describes the costliest miss if the computer did better, or else the boldest hit, or ""."""
    costly, lucky = review.costliest, review.luckiest
    if costly and (game.misses > review.par or game.outcome != "won"):
        best = game.alphabet.label(costly.best)
        miss = f"Your costliest miss was {guess(costly, game)}"
        return f"{miss}. The letter {best} would have been better."
    if lucky:
        return f"Your boldest hit was {guess(lucky, game)}, which few of the possible words have."
    return ""


def remark(step: ReviewedMove, game: Game) -> str:
    """Returns a comment on one reviewed move, such as a better letter. Most moves get ""."""
    played, best = guess(step, game), game.alphabet.label(step.best)
    if step.safer:
        return (
            f"The letter {best} would have been better. It is less likely than {played}, "
            "but it tells the possible words apart."
        )
    if step.move.kind == "reveal":
        return "Only one word still fitted." if step.was_only_fit else ""
    if step.move.kind == "inexact":
        return "The right word, but not the right accents."
    if not step.hit and step.was_only_fit:
        return "Only one word still fitted."
    if not step.hit and step.chance == 0 and step.candidates:
        if step.move.kind == "letter":
            return f"No word that still fitted has {played} in it."
        return "It is not among the words that still fitted."
    if step.is_costly:
        return f"The letter {best} would have been better: it was much likelier."
    if step.hit and step.move.kind == "phrase" and step.candidates > 1:
        if step.had_clue:
            return "You had the clue to go on."
        return "You saw it while the computer would still be guessing."
    return "A long shot that paid off." if step.is_lucky else ""


def chance(step: ReviewedMove) -> str:
    """The chance that the guessed letter would hit, such as "17%", or "" for any other move.

    An answer comes from the category or the clue, so the computer's odds say nothing about it.
    """
    return percent(step.chance) if step.move.kind == "letter" and step.chance is not None else ""


def lines(review: Review, game: Game) -> list[str]:
    """The whole review for reading aloud: the conclusion, each move, and the computer's round."""
    moves = [f"{number}. {_told(step, game)}" for number, step in enumerate(review.steps, 1)]
    replay, label = review.replay, game.alphabet.label
    tried = [label(key) if key in replay.keys else f"{label(key)} (miss)" for key in replay.tried]
    own_round = f"The computer's own round: {', '.join(tried)}."
    return [conclusion(review, game), *moves, own_round, WHAT_THE_COMPUTER_SEES]


def guess(step: ReviewedMove, game: Game) -> str:
    """A letter as its key shows it, or an answer in quotation marks."""
    kind, value = step.move
    return game.alphabet.label(value) if kind in ("letter", "reveal") else f"“{value}”"


def percent(share: float) -> str:
    """Such as "17%". Only what is impossible is 0%, and only what is certain is 100%."""
    if 0 < share < 1:
        share = min(max(share, 0.01), 0.99)
    return f"{share:.0%}"


def _told(step: ReviewedMove, game: Game) -> str:
    """One move of the review, in whole sentences."""
    kind, played = step.move.kind, guess(step, game)
    if kind == "reveal":
        what = f"A hint showed {played}"
    elif kind == "letter":
        what = f"{played}: a {'hit' if step.hit else 'miss'}, at {chance(step)}"
    else:
        what = f"You answered {played}: {'right' if step.hit else 'wrong'}"
    possible = count(step.candidates, "word") if step.candidates else "no known word"
    sentences = [f"{what}, with {possible} possible."]
    if kind == "letter" and step.best == step.move.value:
        sentences.append("The computer agrees.")
    elif kind == "letter" and step.chance != step.best_chance:
        best = game.alphabet.label(step.best)
        sentences.append(f"The computer would try {best}, at {percent(step.best_chance)}.")
    return " ".join([*sentences, remark(step, game)]).rstrip()
