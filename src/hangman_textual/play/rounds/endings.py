"""Describes how a round ended, in the way that most modes do."""

from hangman_textual.core import Game, text
from hangman_textual.core.comparison import compare
from hangman_textual.core.rules import SPELLING
from hangman_textual.core.scoring import is_flawless
from hangman_textual.core.verdict import ACCENT_SLIPS, is_another_word, judge
from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.rounds import judging
from hangman_textual.play.rounds.challenge import challenge_from
from hangman_textual.play.rounds.feedback import why_wrong
from hangman_textual.play.view import Ending
from hangman_textual.play.wording import count
from hangman_textual.storage.records import Round


def usual_ending(kind: RoundKind, round_: Round) -> Ending:
    """The ending of a finished round in which the player guessed."""
    game = round_.game
    challenge = ""
    if not kind.is_for_learning:
        challenge = challenge_from(round_, with_clue=kind is not RoundKind.CHANGING_WORD).command
    ending = Ending(
        result=text.result_line(game),
        player_won=game.outcome == "won",
        closing=_closing(game),
        challenge=challenge,
        can_review=not kind.is_for_learning,
    )
    return _with_last_answer_marked(ending, kind, round_)


def _with_last_answer_marked(ending: Ending, kind: RoundKind, round_: Round) -> Ending:
    """Adds to an ending what was wrong with the player's answer, if that is worth showing.

    After a loss, it compares the last wrong answer with the word. After a win it does so only for a
    misspelling in practice or a test. It also mentions a wrong accent that was forgiven.
    """
    game, key = round_.game, judging.answer_key(round_)
    strictness = judging.strictness(kind, game)
    answer = game.wrong_answers[-1] if game.wrong_answers else ""
    if answer and game.outcome == "lost":
        slip = why_wrong(judge(answer, key, strictness), round_, strictness)
        return ending._replace(slip=slip, comparison=compare(answer, key, strictness))
    if answer and strictness == "spelling" and not is_another_word(answer, key):
        ending = ending._replace(comparison=compare(answer, key, strictness))
    if game.moves and game.is_right(game.moves[-1]):
        verdict = judge(game.moves[-1].value, key, strictness)
        if verdict.reasons and verdict.reasons <= ACCENT_SLIPS:
            return ending._replace(slip=f"Only an accent was wrong: {verdict.meant}.")
    return ending


def _closing(game: Game) -> str:
    """Returns a sentence about how a finished game went, such as "Found with 2 misses.", or ""."""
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
