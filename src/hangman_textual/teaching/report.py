"""The results of one lesson, whether it was played on the projector or served to a class."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from hangman_textual.core import Game, HangmanError
from hangman_textual.play.lessons import tallies
from hangman_textual.play.lessons.marked_words import Marks, mark_words
from hangman_textual.play.lessons.tallies import Tally, WordTally
from hangman_textual.play.names import name_key
from hangman_textual.play.wording import listed
from hangman_textual.storage.records import Match, Round, State
from hangman_textual.storage.store import Store

# The mode of a match that holds the matches of its pupils.
CLASS = "class"
NONE_YET = "No lesson has been played yet. Start one with: hangman --mode lesson --pack NAME"


class Player(NamedTuple):
    """A pupil of a served class. In a lesson on the projector, it is a team or the whole class."""

    # The id of the match that holds the player's rounds.
    match_id: int
    name: str
    marks: Marks
    tally: Tally
    # The games with a move in them, in the order played.
    games: tuple[Game, ...]
    # The team that a pupil counts for. An excused pupil counts for none.
    team: str | None = None
    is_excused: bool = False


class Report(NamedTuple):
    """Everything that is known about one lesson."""

    # The lesson's number, or 0 if nobody has played it.
    number: int
    id: int
    started: datetime
    is_ended: bool
    # True if the pupils played on their own devices, and False for the projector.
    is_served: bool
    plan: State
    # The words that someone finished, the hardest first.
    words: tuple[WordTally, ...]
    players: tuple[Player, ...]
    teams: tuple[Tally, ...]
    # Whether the teams have been told who won. It stays true if the lesson is reopened.
    is_decided: bool

    @property
    def title(self) -> str:
        return str(self.plan["title"])

    @property
    def when(self) -> str:
        return f"{self.started:%Y-%m-%d %H:%M}"

    @property
    def heading(self) -> str:
        parts = (self.title, self.plan["class"], self.when)
        return f"Lesson {self.number}: {', '.join(filter(None, parts))}"

    @property
    def player_noun(self) -> str:
        return "Pupil" if self.is_served else "Team"

    @property
    def winners(self) -> list[str]:
        return tallies.winners(self.teams) if self.is_decided else []

    @property
    def result_lines(self) -> list[str]:
        """The sentences that say which team won, and why. There are none until that is decided."""
        if not (self.is_decided and self.teams):
            return []
        return [line for line in (tallies.verdict(self.teams), tallies.reason(self.teams)) if line]

    def player(self, name: str) -> Player:
        """Gives the player with this name, ignoring case. Raises HangmanError if there is none."""
        for player in self.players:
            if name_key(player.name) == name_key(name):
                return player
        names = listed(sorted(player.name for player in self.players))
        raise HangmanError(f"Nobody in lesson {self.number} is called {name}. It has {names}.")


def report_numbered(store: Store, number: int | None) -> Report:
    """Gives the report on the lesson with this number, or on the latest if it is None.

    Raises HangmanError if there is no such lesson.
    """
    lessons = store.lessons()
    if not lessons:
        raise HangmanError(NONE_YET)
    for lesson in reversed(lessons):
        if number in (None, lesson.number):
            return report_of(store, lesson.match.id)
    raise HangmanError(f"There is no lesson {number}. `hangman report --list` shows them all.")


def report_of(store: Store, match_id: int) -> Report:
    """Builds the report on the lesson with this id. Raises HangmanError if it was deleted."""
    match = store.match(match_id)
    if match is None:
        raise HangmanError("That lesson has been deleted.")
    if match.mode == CLASS:
        pupils = store.matches_within(match.id)
        games = [game for pupil in pupils for game in pupil.games]
        players = [_pupil(match.state, pupil) for pupil in pupils]
        players.sort(key=lambda player: -player.tally.score)
        teams = _served_teams(match, players)
    else:
        games = match.games
        players = _players_on_the_projector(match)
        teams = [player.tally for player in players] if match.state["teams"] else []
    return Report(
        number=next((lesson.number for lesson in store.lessons(match_id)), 0),
        id=match.id,
        started=match.started,
        is_ended=match.ended,
        is_served=match.mode == CLASS,
        plan=match.state,
        words=tallies.word_tallies(games),
        players=tuple(players),
        teams=tuple(teams),
        is_decided=match.ended or "announced" in match.state,
    )


def is_paused(store: Store, lesson: Match) -> bool:
    """Returns True if the lesson has not ended, and no window is playing or serving it."""
    return not lesson.ended and not store.is_claimed(lesson.id)


def team_of(pupil: Match) -> str | None:
    """Gives the team that a pupil counts for, or None if they have none or are excused."""
    team: str | None = pupil.state["team"]
    return None if pupil.state.get("is_excused") else team


def _pupil(plan: State, pupil: Match) -> Player:
    """Builds the Player for one pupil's match in a served class."""
    player = _player(pupil.id, pupil.state["name"], pupil.rounds, mark_words(plan, pupil.rounds))
    return player._replace(team=team_of(pupil), is_excused=bool(pupil.state.get("is_excused")))


def _players_on_the_projector(lesson: Match) -> list[Player]:
    """Builds a Player for each team, from the words that were its turn.

    A lesson without teams has one player, called Everyone.
    """
    names = lesson.state["teams"] or ["Everyone"]
    players = []
    for turn, name in enumerate(names):
        rounds = lesson.rounds[turn :: len(names)]
        places = range(turn, len(lesson.state["words"]), len(names))
        players.append(_player(lesson.id, name, rounds, mark_words(lesson.state, rounds, places)))
    return players


def _player(match_id: int, name: str, rounds: Sequence[Round], marks: Marks) -> Player:
    """Builds a Player from their rounds. Only finished games count in the tally."""
    games = [round_.game for round_ in rounds]
    return Player(
        match_id=match_id,
        name=name,
        marks=marks,
        tally=tallies.tally_of(name, [game for game in games if game.over]),
        games=tuple(game for game in games if game.moves),
    )


def _served_teams(lesson: Match, pupils: Sequence[Player]) -> list[Tally]:
    """Gives the teams' figures as announced when the lesson ended, or else the present ones."""
    if "announced" in lesson.state:
        return [Tally(**team) for team in lesson.state["announced"]]
    return [
        tallies.team_of_pupils(name, [pupil.tally for pupil in pupils if pupil.team == name])
        for name in lesson.state["teams"]
    ]
