"""The base class of the modes whose rounds add up to a match."""

from abc import abstractmethod
from typing import ClassVar

from hangman_textual.core import score
from hangman_textual.play.commands import Action
from hangman_textual.play.context import Context
from hangman_textual.play.modes.base import Mode, new_id
from hangman_textual.play.saved_choices import choices_to_save
from hangman_textual.play.view import Panel, Points
from hangman_textual.storage.records import Match, Round, State
from hangman_textual.words.request import ListRequest


class MatchMode(Mode):
    """A mode that lasts several rounds, with a score and an end.

    The session keeps `begun_match` up to date. A subclass computes everything else from it.
    """

    # What its buttons call it, as in "End the run".
    noun: ClassVar[str] = "match"
    # Whether another match follows its closing panel. If not, the default mode does.
    can_play_again: ClassVar[bool] = True
    # True if a match that is begun again has the same id as before, as a day of the daily does.
    reuses_match_ids: ClassVar[bool] = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        # None until a match is begun or resumed. Unlike `match`, reading it never begins one.
        self.begun_match: Match | None = None

    @property
    def match(self) -> Match:
        """The match in play. If there is none yet, this begins one, which its first round saves."""
        return self.begun_match or self.begin(self.initial_state())

    @property
    def is_finished(self) -> bool:
        return bool(self.begun_match and self.begun_match.ended)

    @property
    def total_points(self) -> int:
        """The points of the match's finished rounds."""
        return sum(score(game).points for game in self.match.games)

    def initial_state(self) -> State:
        """The `state` of a new match. Raises NothingToPlayError if there can be none."""
        return {}

    @abstractmethod
    def is_over(self, match: Match) -> bool:
        """Whether the match's last round has been played."""

    def begin(self, state: State) -> Match:
        """Puts a new match with this state in play."""
        context = self.context
        self.begun_match = Match(
            new_id(), self.name, context.clock(), state, choices_to_save(context)
        )
        return self.begun_match

    def can_resume_match(self, match: Match) -> bool:
        """Whether switching to this mode may resume that unfinished match."""
        return True

    def should_resume(self, round_: Round) -> bool:
        """Whether the command line asks to resume the match of that saved round.

        It does if it has only `--mode`, or has the same choices that began the match. With
        `--seed`, a new match always begins.
        """
        options = self.context.choices.options
        if set(options.given_flags) <= {"mode", "art"}:
            return True
        before = {**round_.choices, "art": None, "list": None}
        now = {**choices_to_save(self.context), "art": None, "list": None}
        is_same_list = self.context.lists.is_in_play(ListRequest.from_saved(round_.choices["list"]))
        return is_same_list and before == now and options.seed is None

    def actions(self, round_: Round | None) -> dict[Action, str]:
        """Offers the usual buttons, with one to end the match and none to skip a word."""
        if self.is_finished:
            return {Action.PROCEED: "See the result" if round_ else f"New {self.noun}"}
        actions = super().actions(round_)
        # No word of a match can be skipped.
        actions.pop(Action.NEW_ROUND, None)
        if round_ and round_.game.over:
            actions[Action.PROCEED] = "Next word"
        if self.begun_match and self.begun_match.rounds:
            actions[Action.END_MATCH] = f"End the {self.noun}"
        return actions

    def points(self, round_: Round, usual: Points) -> Points | None:
        return usual._replace(total=self.total_points)

    def closing_panel(self) -> Panel:
        """What is said once the match is over."""
        return Panel(f"The {self.noun} is over.", (f"{self.total_points:,} points.",))

    def share(self) -> tuple[str, ...]:
        """Lines about the finished match to send to a friend, if the mode has any."""
        return ()
