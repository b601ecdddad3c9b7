"""The rounds, matches and results that the store saves and gives back."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, Literal, NamedTuple

from hangman_textual.core import Game
from hangman_textual.core.scoring import Recall

# JSON values that the store saves without interpreting them. Never change one in place: copy it.
State = Mapping[str, Any]
_EMPTY: State = {}
# What a round tells the practice schedule: how well the word was recalled, or that it was only
# shown as a new word ("met"), or that the player took it out of practice ("dropped").
Rating = Recall | Literal["met", "dropped"]


class Meaning(NamedTuple):
    """One meaning of a word in a list: a spelling with its clue. See `learning.meanings`."""

    # The word, with only the capitals that marking requires.
    spelling: str
    # The clue in lowercase and without a closing full stop, or "" if there is none.
    clue: str


class Listing(NamedTuple):
    """What a round needs to know from its word's list, besides the word and its clue."""

    # The id of the card that a round of practice asks for. None if the word has no card yet, and
    # in other modes, whose rounds are matched to a card by their word and clue.
    card: int | None = None
    # The list's other entries for the same word, including those that differ only in capitals.
    other_meanings: tuple[Meaning, ...] = ()
    # The options for reading the list's file again. None if the list is not a file.
    reading: State | None = None
    # The other right answers.
    also: tuple[str, ...] = ()
    # The other words of the list that have the same clue.
    synonyms: tuple[str, ...] = ()
    # Whether a spelling of the word must have its capitals.
    needs_capitals: bool = False
    # Whether another word sounds the same, as "their" and "there" do.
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
    # A rating that the mode has set. If it is None, `recall` rates the round from its moves.
    rating: Rating | None = None
    # False if the round must not change the practice schedule, as in evil mode.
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
    # The lesson's match, without its rounds.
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
