"""A review in sentences, for the app and plain mode alike."""

from hangman_textual.core import Game
from hangman_textual.play.rounds.feedback import count
from hangman_textual.solver.review import Review, ReviewedMove


def conclusion(review: Review, game: Game) -> str:
    """How the player did against the solver, and then the move that mattered most, if one did."""
    return f"{verdict(review, game)} {highlight(review, game)}".rstrip()


def verdict(review: Review, game: Game) -> str:
    """Its two counts are those of "You 2, par 3"."""
    yours, its = _misses(game.misses), _misses(review.par)
    solver_won = review.replay.outcome == "won"
    if game.outcome != "won":
        you = f"You {'gave up' if game.has('give_up') else 'lost'} with {yours}"
        if solver_won:
            return f"{you}; the solver would have won with {its}."
        return f"A hard one. {you}, and the solver would have lost with {its}."
    helped = ", with a little help" if game.has("clue") or game.has("reveal") else ""
    if not solver_won:
        return f"You beat the solver{helped}: you won with {yours}, and it loses with {its}."
    if game.misses < review.par:
        return f"You beat the solver{helped}: {yours} to its {review.par}."
    if game.misses == review.par:
        return f"You matched the solver{helped}: {yours} {'each' if review.par else 'at all'}."
    return f"You won with {yours}; the solver would have had {review.par or 'none'}."


def highlight(review: Review, game: Game) -> str:
    """The costliest miss if the solver did better, else the boldest hit; "" if there is neither."""
    costly, lucky = review.costliest, review.luckiest
    if costly and (game.misses > review.par or game.outcome != "won"):
        best = f"{game.alphabet.label(costly.best)} had {percent(costly.best_chance)}"
        return f"Your costliest miss was {guess(costly, game)}, {_odds(costly)}, when {best}."
    if lucky:
        return f"Your boldest hit was {guess(lucky, game)}, {_odds(lucky)}."
    return ""


def remark(step: ReviewedMove, game: Game) -> str:
    """What is worth saying of a move besides its figures. For most moves that is nothing."""
    played, best = guess(step, game), game.alphabet.label(step.best)
    if step.safer:
        return (
            f"The solver's {best} is less likely than your {played}, but tells the words apart: "
            f"it goes on to win {step.safer.solver:,} of them, {played} only {step.safer.player:,}."
        )
    if step.move.kind == "reveal":
        return "Only one word still fitted." if step.settled else ""
    if step.move.kind == "inexact":
        return "The right word, but not the right accents."
    if not step.hit and step.settled:
        return "Only one word still fitted."
    if not step.hit and step.chance == 0 and step.candidates:
        if step.move.kind == "letter":
            return f"No word that still fitted has {played} in it."
        return "It is not among the words that still fitted."
    if step.is_costly:
        return f"The letter {best} was much likelier."
    if step.hit and step.move.kind == "phrase" and step.chance and step.candidates > 1:
        return f"You picked it from {step.candidates:,} words that fitted."
    return "A long shot that paid off." if step.is_lucky else ""


def lines(review: Review, game: Game) -> list[str]:
    """The whole review for reading aloud: the conclusion, each move, and the solver's round."""
    moves = [f"{number}. {_told(step, game)}" for number, step in enumerate(review.steps, 1)]
    replay, label = review.replay, game.alphabet.label
    tried = (label(key) + ("" if key in replay.keys else " (miss)") for key in replay.tried)
    return [conclusion(review, game), *moves, f"The solver's own round: {', '.join(tried)}."]


def guess(step: ReviewedMove, game: Game) -> str:
    """A letter as its key shows it, or an answer in quotation marks."""
    kind, value = step.move
    return game.alphabet.label(value) if kind in ("letter", "reveal") else f"“{value}”"


def percent(chance: float) -> str:
    """Only what is impossible is 0%, and only what is certain is 100%."""
    return f"{chance if chance in (0, 1) else min(max(chance, 0.01), 0.99):.0%}"


def _told(step: ReviewedMove, game: Game) -> str:
    kind, played = step.move.kind, guess(step, game)
    if kind == "reveal":
        what = f"A hint showed {played}"
    elif kind == "letter":
        what = f"{played}: a {'hit' if step.hit else 'miss'}"
    else:
        what = f"You answered {played}: {'right' if step.hit else 'wrong'}"
    if step.chance is not None:
        what += f", {_odds(step)}"
    possible = count(step.candidates, "word") if step.candidates else "no known word"
    sentences = [f"{what}, with {possible} possible."]
    if kind == "letter" and step.best == step.move.value:
        sentences.append("The solver agrees.")
    elif kind == "letter" and step.chance != step.best_chance:
        best = game.alphabet.label(step.best)
        sentences.append(f"The solver would try {best}, at {percent(step.best_chance)}.")
    return " ".join([*sentences, remark(step, game)]).rstrip()


def _odds(step: ReviewedMove) -> str:
    return f"at {percent(step.chance or 0)}"


def _misses(number: int) -> str:
    return count(number, "miss", "misses") if number else "no misses"
