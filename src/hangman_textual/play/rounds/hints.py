"""Which clue shows, when it shows, and what it costs."""

from hangman_textual.core import Move, score
from hangman_textual.core.game import PAID_CLUE
from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.options import Settings
from hangman_textual.play.rounds.challenge import score_to_beat
from hangman_textual.storage.records import Round


def clue_move(round_: Round) -> Move:
    """The move that takes the clue. In some rounds it costs a life as well as points."""
    return PAID_CLUE if round_.state.get("paid_clue") else Move("clue")


def with_automatic_clue(kind: RoundKind, settings: Settings, round_: Round) -> Round:
    """Returns the round with its clue taken, if the Clue setting is "always".

    The setting does not apply where the clue costs a life, or where there is a friend's score to
    beat, because the clue costs points.
    """
    has_stakes = clue_move(round_) == PAID_CLUE or score_to_beat(round_) is not None
    if settings.clue == "always" and not has_stakes and has_clue_to_take(kind, round_):
        return round_._replace(game=round_.game.play(clue_move(round_)))
    return round_


def has_clue_to_take(kind: RoundKind, round_: Round) -> bool:
    """Whether the round has a clue that shows only on request, and has not been asked for.

    It is true even on the last life, where a clue that costs a life is refused.
    """
    if not _has_clue(kind, round_) or kind.is_for_learning:
        return False
    return not round_.game.over and not round_.game.has("clue")


def clue_cost(kind: RoundKind, round_: Round) -> int:
    """Returns the points that taking the clue would cost, or 0 if there is no clue to take."""
    if not has_clue_to_take(kind, round_):
        return 0
    return score(round_.game).points - score(round_.game.play(clue_move(round_))).points


def shown_clue(kind: RoundKind, round_: Round) -> str | None:
    """The clue that shows while the round is on, with the word hidden in it, or None."""
    if not round_.clue or not _has_clue(kind, round_) or has_clue_to_take(kind, round_):
        return None
    # Imported here, because loading its lexicon would slow the start.
    from hangman_textual.words.text.masking import visible_clue

    return visible_clue(round_.clue, round_.game, round_.listing.also)


def _has_clue(kind: RoundKind, round_: Round) -> bool:
    """Whether the round has a clue to show. It has none while the computer may swap its word."""
    return bool(round_.clue) and kind is not RoundKind.CHANGING_WORD
