"""Handles "I was right", by which a player has a wrong answer counted as right, and its undoing."""

from hangman_textual.core import Move
from hangman_textual.core.rules import SPELLING
from hangman_textual.core.verdict import is_another_word
from hangman_textual.play.rounds.judging import answer_key
from hangman_textual.storage.records import Round

# Keys of a round's state: the moves that it had before, and the answer to accept from now on.
_MOVES_BEFORE = "moves_before_overruling"
ACCEPTED = "accepted"


def can_overrule(round_: Round) -> bool:
    """Whether the player may say "I was right" about a wrong answer in this round.

    Only a clue can have another right answer. A word that was dictated or shown cannot.
    """
    game = round_.game
    has_clue = bool(round_.clue) and game.rules != SPELLING
    return has_clue and bool(game.wrong_answers) and not is_overruled(round_)


def is_overruled(round_: Round) -> bool:
    """Whether the player has said "I was right" in this round, and not taken it back."""
    return _MOVES_BEFORE in round_.state


def overruled(round_: Round) -> Round:
    """Returns the round as if its last wrong answer had won it. Pre: `can_overrule`.

    If that answer is a different word, and not a misspelling, later rounds will accept it too.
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
    """Says whether the answer that the player overruled counts from now on, or only this time."""
    answer = round_.game.moves[-1].value
    if ACCEPTED in round_.state:
        return f"“{answer}” counts from now on."
    return f"“{answer}” counts this time only."
