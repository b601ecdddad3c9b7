"""The player's "I was right": overruling the mark on their last answer, and taking that back."""

from hangman_textual.core import Move
from hangman_textual.core.rules import SPELLING
from hangman_textual.core.verdict import is_another_word
from hangman_textual.play.rounds.judging import answer_key
from hangman_textual.storage.records import Round

# Keys of a round's state: the moves that it had before, and the answer to accept from now on.
_MOVES_BEFORE = "moves_before_overruling"
ACCEPTED = "accepted"


def can_overrule(round_: Round) -> bool:
    """Whether the round's last answer was wrong, and its clue could have another right one.

    With no clue, the word was heard or seen, so nothing else can be right.
    """
    game = round_.game
    has_clue = bool(round_.clue) and game.rules != SPELLING
    return has_clue and bool(game.wrong_answers) and not is_overruled(round_)


def is_overruled(round_: Round) -> bool:
    """Whether the player has said "I was right" in this round, and not taken it back."""
    return _MOVES_BEFORE in round_.state


def overruled(round_: Round) -> Round:
    """The round, won by its last wrong answer. Pre: `can_overrule`.

    The answer is to be accepted in later rounds only if it is another word, and not a slip.
    """
    game = round_.game
    answer = game.wrong_answers[-1]
    place = max(n for n, move in enumerate(game.moves) if move.value == answer)
    state = {**round_.state, _MOVES_BEFORE: [list(move) for move in game.moves]}
    if is_another_word(answer, answer_key(round_)):
        state[ACCEPTED] = answer
    moves = (*game.moves[:place], Move("accepted", answer))
    return round_._replace(game=game._replace(moves=moves), state=state)


def taken_back(round_: Round) -> Round:
    """The round as it was before it was overruled. Pre: `is_overruled`."""
    state = dict(round_.state)
    moves = tuple(Move(kind, value) for kind, value in state.pop(_MOVES_BEFORE))
    state.pop(ACCEPTED, None)
    return round_._replace(game=round_.game._replace(moves=moves), state=state)


def remark(round_: Round) -> str:
    """Says for how long the answer of an overruled round counts."""
    answer = round_.game.moves[-1].value
    if ACCEPTED in round_.state:
        return f"“{answer}” counts from now on."
    return f"“{answer}” counts this time only."
