"""Rounds and matches as they are kept."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple

from hangman_textual.core import Game

# JSON values that the store keeps without knowing what they mean. Replace one, never change it.
State = Mapping[str, Any]
_EMPTY: State = {}


class Round(NamedTuple):
    """`source` names the list; a typed secret has none. `state` is the mode's own.

    `choices` are the options that the round was dealt under. A round that `counts` is in the
    player's statistics, and is never written again once it is over.
    """

    id: int
    mode: str
    game: Game
    title: str
    source: str = ""
    clue: str | None = None
    note: str | None = None
    group: str | None = None
    counts: bool = False
    match: int | None = None
    state: State = _EMPTY
    choices: State = _EMPTY


class Match(NamedTuple):
    """A setup and its rounds, in the order dealt. Score and turn are computed from those.

    `parent` is the class that a pupil's match belongs to.
    """

    id: int
    mode: str
    started: datetime
    state: State = _EMPTY
    choices: State = _EMPTY
    ended: bool = False
    parent: int | None = None
    rounds: tuple[Round, ...] = ()

    @property
    def finished_rounds(self) -> tuple[Round, ...]:
        return tuple(round_ for round_ in self.rounds if round_.game.over)

    @property
    def games(self) -> list[Game]:
        """Those of the finished rounds."""
        return [round_.game for round_ in self.finished_rounds]


class Result(NamedTuple):
    """A finished round from a list, summed up, which spares the statistics a replay.

    `hint` is "reveal", "clue" or None. `letters` and `wrong_answers` are numbers of moves.
    `version` is that of the store in which the round was finished.
    """

    id: int
    mode: str
    title: str
    source: str
    secret: str
    clue: str | None
    language: str
    outcome: str
    misses: int
    hint: str | None
    lives: int
    lives_lost: int
    letters: int
    wrong_answers: int
    gave_up: bool
    score: int
    counts: bool
    match: int | None
    state: State
    saved_at: datetime
    version: int
