"""What a lesson came to, whether it was played on one screen or by a class."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from hangman_textual.core import HangmanError
from hangman_textual.play import tallies
from hangman_textual.play.rounds.feedback import listed
from hangman_textual.play.tallies import PlayerTally, WordTally
from hangman_textual.play.teams import name_key
from hangman_textual.storage.records import Match, Round, SavedLesson, State
from hangman_textual.storage.store import Store

# The mode of a match that holds the matches of its pupils.
CLASS = "class"
NONE_YET = "No lesson has been played yet. Start one with: hangman --mode lesson --pack NAME"


class Report(NamedTuple):
    """`words` are those that were finished, the hardest first.

    `players` are the pupils of a class, the teams of a lesson, or everyone as one. `teams` are a
    class's teams. `rivals` are the teams of either kind, once the lesson has ended.
    """

    number: int
    id: int
    title: str
    started: datetime
    is_ended: bool
    words: tuple[WordTally, ...]
    players: tuple[PlayerTally, ...]
    teams: tuple[PlayerTally, ...]
    rivals: tuple[PlayerTally, ...]
    player_noun: str
    plan: State

    @property
    def when(self) -> str:
        return f"{self.started:%Y-%m-%d %H:%M}"

    @property
    def heading(self) -> str:
        parts = (self.title, self.plan.get("class"), self.when)
        return f"Lesson {self.number}: {', '.join(filter(None, parts))}"

    @property
    def verdict(self) -> str:
        return tallies.verdict(self.rivals) if self.rivals else ""

    @property
    def reason(self) -> str:
        return tallies.reason(self.rivals)

    def player(self, name: str) -> PlayerTally:
        """Raises HangmanError."""
        for player in self.players:
            if name_key(player.name) == name_key(name):
                return player
        names = listed(sorted(player.name for player in self.players))
        raise HangmanError(f"Nobody in lesson {self.number} is called {name}. It has {names}.")


def lesson_numbered(store: Store, number: int | None) -> SavedLesson:
    """With None, the latest. Raises HangmanError."""
    if not (lessons := store.lessons()):
        raise HangmanError(NONE_YET)
    for lesson in reversed(lessons):
        if number in (None, lesson.number):
            return lesson
    raise HangmanError(f"There is no lesson {number}. `hangman report --list` shows them all.")


def is_paused(store: Store, match: Match) -> bool:
    return not match.ended and not store.is_claimed(match.id)


def report_of(store: Store, match_id: int) -> Report:
    """Its number is 0 if nobody has played it. Raises HangmanError if it is not there."""
    match = store.match(match_id)
    if match is None:
        raise HangmanError("That lesson has been deleted.")
    number = next((lesson.number for lesson in store.lessons(match_id)), 0)
    names, teams = match.state["teams"], []
    if match.mode == CLASS:
        pupils = store.matches_within(match.id)
        games = [game for pupil in pupils for game in pupil.games]
        players = [_player(each.state["name"], each.rounds, each.state["team"]) for each in pupils]
        players.sort(key=lambda player: -player.score)
        rivals = teams = [_served_team(name, players, match) for name in names]
    else:
        games, turns = match.games, len(names) or 1
        names = names or ["Everyone"]
        players = [_player(name, match.rounds[turn::turns]) for turn, name in enumerate(names)]
        rivals = players if turns > 1 else []
    return Report(
        *(number, match.id, match.state["title"], match.started, match.ended),
        *(tallies.by_word(games), tuple(players), tuple(teams)),
        rivals=tuple(rivals) if match.ended else (),
        player_noun="Pupil" if match.mode == CLASS else "Team",
        plan=match.state,
    )


def _player(name: str, rounds: Sequence[Round], team: str | None = None) -> PlayerTally:
    tally = tallies.player_tally(name, [each.game for each in rounds if each.game.over], team)
    return tally._replace(rounds=tuple(each for each in rounds if each.game.moves))


def _served_team(name: str, pupils: Sequence[PlayerTally], match: Match) -> PlayerTally:
    members = [pupil for pupil in pupils if pupil.team == name]
    team = _player(name, [round_ for pupil in members for round_ in pupil.rounds])
    # A class that release 1.1 ended was told its winner by points a word.
    if match.ended and not match.state.get("extras", {}).get("ranks_by_pupil"):
        return team
    return team._replace(pupils=len(members))
