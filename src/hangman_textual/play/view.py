"""Everything that the player may see, as one immutable value. Both interfaces show only this."""

from typing import Literal, NamedTuple

from hangman_textual.core import Board

Tone = Literal["note", "good", "bad"]
# guessing: the player guesses. marking: the computer asked about a letter. asking: something must
# be typed before the round. waiting: the computer thinks. empty: there is nothing to play.
Phase = Literal["guessing", "marking", "over", "asking", "waiting", "empty"]


class Feedback(NamedTuple):
    """A sentence about the last move, and the key that it concerned."""

    text: str = ""
    tone: Tone = "note"
    key: str = ""


class Prompt(NamedTuple):
    """What must be typed before a round."""

    kind: Literal["secret", "shape"]
    text: str


class Question(NamedTuple):
    """The computer's guess, and the tiles that the player has marked for it so far."""

    key: str
    candidates: int
    cursor: int
    marked: frozenset[int] = frozenset()


class View(NamedTuple):
    phase: Phase = "waiting"
    board: Board = Board()
    heading: str = ""
    status: str = ""
    clue: str | None = None
    feedback: Feedback = Feedback()
    prompt: Prompt | None = None
    question: Question | None = None
    result: str = ""
    closing: str = ""
    player_won: bool = False
    share: tuple[str, ...] = ()
    can_undo: bool = False
    can_review: bool = False
