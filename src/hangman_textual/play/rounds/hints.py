"""Which clue shows, and when."""

from hangman_textual.core import Move, score
from hangman_textual.core.game import PAID_CLUE
from hangman_textual.play.modes import Mode
from hangman_textual.play.rounds.challenge import score_to_beat
from hangman_textual.storage.records import Round


def clue_move(round_: Round) -> Move:
    return PAID_CLUE if round_.state.get("paid_clue") else Move("clue")


def with_standing_clue(mode: Mode, round_: Round) -> Round:
    """The setting that always shows the clue counts as taking it.

    It does not apply where that would cost a life, or put a friend's score out of reach.
    """
    is_standing = mode.context.choices.settings.clue == "always"
    has_stakes = clue_move(round_) == PAID_CLUE or score_to_beat(round_) is not None
    if is_standing and not has_stakes and has_clue_to_take(mode, round_):
        return round_._replace(game=round_.game.play(clue_move(round_)))
    return round_


def has_clue_to_take(mode: Mode, round_: Round) -> bool:
    """True even on the last life, where a paid one is refused."""
    has_clue, game = bool(round_.clue) and mode.word_is_fixed, round_.game
    return has_clue and not (mode.clue_shows or game.over or game.has("clue"))


def clue_cost(mode: Mode, round_: Round) -> int:
    """In points, with those of any life that it costs. 0 if it cannot be taken."""
    if not has_clue_to_take(mode, round_):
        return 0
    return score(round_.game).points - score(round_.game.play(clue_move(round_))).points


def shown_clue(mode: Mode, round_: Round) -> str | None:
    game = round_.game
    if game.over:
        return round_.clue
    if not round_.clue or not mode.word_is_fixed or has_clue_to_take(mode, round_):
        return None
    # Imported here, because loading the lexicon would slow the start.
    from hangman_textual.words.masking import visible_clue

    return visible_clue(round_.clue, game, round_.listing.also)
