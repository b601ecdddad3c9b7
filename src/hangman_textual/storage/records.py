"""The rounds, matches and results that the store saves and gives back."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, Literal, NamedTuple

from hangman_textual.core import Game
from hangman_textual.core.scoring import Recall

# JSON values that the store keeps without knowing what they mean. Replace one, never change it.
State = Mapping[str, Any]
_EMPTY: State = {}
# For the practice schedule: a Recall, or that the word was just met, or was dropped from practice.
Rating = Recall | Literal["met", "dropped"]


class Meaning(NamedTuple):
    """One of the things that a list uses a word for. `learning.meanings` works them out."""

    # The word, with only the capitals that marking requires.
    spelling: str
    # The clue in lowercase and without a closing full stop, or "" if there is none.
    clue: str


class Listing(NamedTuple):
    """Which entry of its list a round is about, and what else the list says of it."""

    # The id of the card that a round of practice asks for. None if the word has no card yet, and
    # in other modes, whose rounds are matched to a card by their word and clue.
    card: int | None = None
    # What else the list uses the word for, with these or other capitals.
    other_meanings: tuple[Meaning, ...] = ()
    # How to read the list's file again. None if the list is not a file.
    reading: State | None = None
    # The other right answers.
    also: tuple[str, ...] = ()
    # The other words of the list that have the same clue.
    synonyms: tuple[str, ...] = ()
    # Whether a spelling of the word must have its capitals.
    needs_capitals: bool = False
    # Whether the word cannot be told from another by hearing it.
    sounds_like_another: bool = False
    # The list's letters that are not in a to z, for typing a spelling.
    special_letters: str = ""


class Round(NamedTuple):
    """One word being guessed: its game, and all that is needed to resume it without its list."""

    id: int
    mode: str
    game: Game
    # What the player is told that the word comes from, such as "Animals".
    title: str
    # The name or the path of the word's list. Empty for a secret that was typed.
    source: str = ""
    clue: str | None = None
    note: str | None = None
    group: str | None = None
    # Whether it is in the player's statistics.
    counts: bool = False
    # The id of the match that it belongs to.
    match: int | None = None
    # Whatever its mode needs to remember.
    state: State = _EMPTY
    # The options that it was dealt under.
    choices: State = _EMPTY
    listing: Listing = Listing()
    # False if it adds no points, and is no part of a streak.
    is_scored: bool = True
    # None if it is to be rated by its moves, with `recall`.
    rating: Rating | None = None
    # False if how it goes says nothing about what the player knows.
    affects_practice: bool = True


class Match(NamedTuple):
    """Several rounds that are played as one, such as a run, a duel or a lesson."""

    id: int
    mode: str
    started: datetime
    # Its setup, and whatever else its mode needs to remember.
    state: State = _EMPTY
    # The options that it was started under.
    choices: State = _EMPTY
    ended: bool = False
    # For a pupil's match, the id of the class's match.
    parent: int | None = None
    # In the order in which they were dealt.
    rounds: tuple[Round, ...] = ()

    @property
    def finished_rounds(self) -> tuple[Round, ...]:
        """The rounds that are over. Only the last round can be unfinished."""
        if self.rounds and self.rounds[-1].game.over:
            return self.rounds
        return self.rounds[:-1]

    @property
    def games(self) -> list[Game]:
        """The games of the finished rounds."""
        return [round_.game for round_ in self.finished_rounds]


class SavedLesson(NamedTuple):
    """A lesson or a served class, as the list of lessons shows it."""

    number: int
    # Without its rounds.
    match: Match
    # How many different words were finished.
    words: int
    # How many pupils joined.
    pupils: int


class Result(NamedTuple):
    """A summary of a finished round from a list, so that the statistics need not replay it.

    A field that a Round or its Listing also has means the same here.
    """

    id: int
    mode: str
    title: str
    source: str
    secret: str
    language: str
    # "won" or "lost".
    outcome: str
    rating: Rating
    saved_at: datetime
    # The lives that the round began with.
    lives: int
    misses: int = 0
    score: int = 0
    # The strongest hint that was taken: "reveal", "clue" or None.
    hint: str | None = None
    gave_up: bool = False
    clue: str | None = None
    group: str | None = None
    card: int | None = None
    other_meanings: tuple[Meaning, ...] = ()
    needs_capitals: bool = False
    reading: State | None = None
    counts: bool = True
    is_scored: bool = True
    match: int | None = None
    state: State = _EMPTY
    affects_practice: bool = True


class ShortResult(NamedTuple):
    """The part of a Result that the running totals need. It is much quicker to read."""

    mode: str
    won: bool
    score: int
    title: str
    is_scored: bool = True
    is_in_match: bool = False
