"""What is said of a finished round, unless its mode says otherwise."""

from hangman_textual.core import Game, text
from hangman_textual.core.comparison import ComparedLetter, compare
from hangman_textual.core.rules import SPELLING
from hangman_textual.core.scoring import is_flawless
from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.rounds import judging
from hangman_textual.play.rounds.challenge import challenge_from
from hangman_textual.play.rounds.feedback import count
from hangman_textual.play.view import Ending
from hangman_textual.storage.records import Round


def usual_ending(kind: RoundKind, round_: Round) -> Ending:
    """The ending of a finished round in which the player guessed."""
    game = round_.game
    challenge = ""
    if not kind.is_for_learning:
        challenge = challenge_from(round_, with_clue=kind is not RoundKind.SHIFTING).command
    return Ending(
        result=text.result_line(game),
        player_won=game.outcome == "won",
        closing=_closing(game),
        comparison=_comparison(round_),
        challenge=challenge,
        can_review=not kind.is_for_learning,
    )


def slip(round_: Round) -> str:
    """A sentence if the last answer was wrong only in its article, an accent or a sign."""
    if accent_slip := judging.accent_slip(round_):
        return accent_slip
    typed = _answer_to_look_at(round_.game)
    return judging.near_miss(round_, typed) if typed else ""


def _comparison(round_: Round) -> tuple[ComparedLetter, ...]:
    typed = _answer_to_look_at(round_.game)
    if not typed:
        return ()
    return compare(typed, judging.nearest(round_, typed), round_.game.alphabet)


def _answer_to_look_at(game: Game) -> str:
    return game.wrong_answers[-1] if game.wrong_answers else ""


def _closing(game: Game) -> str:
    if game.rules == SPELLING:
        return "" if game.outcome == "won" else "Have a good look at it."
    if game.outcome == "lost":
        return f"{count(len(game.hidden_keys), 'letter')} short."
    if game.misses:
        return f"Found with {count(game.misses, 'miss', 'misses')}."
    if is_flawless(game):
        return "Flawless!"
    if game.wrong_answers:
        return "Found after a wrong answer."
    return "Found with a hint." if game.has("reveal") else "Found with the clue."
