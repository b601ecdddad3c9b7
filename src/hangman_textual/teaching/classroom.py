"""A lesson that a whole class plays at once, each pupil in a match of their own within it."""

from collections import Counter
from collections.abc import Callable, Collection
from pathlib import Path

from hangman_textual.core import HangmanError
from hangman_textual.play.choices import Choices
from hangman_textual.play.context import Context
from hangman_textual.play.lessons import tallies
from hangman_textual.play.lessons.tallies import Tally
from hangman_textual.play.modes.base import new_id
from hangman_textual.play.names import name_key, split_number, tidy_name
from hangman_textual.play.options import Options
from hangman_textual.play.wording import count, listed
from hangman_textual.storage.records import Match, State
from hangman_textual.storage.store import Store
from hangman_textual.teaching import lesson_files
from hangman_textual.teaching.desk import Desk, pupil_match
from hangman_textual.teaching.report import Report, report_of

_HARDEST_SHOWN = 5
_MOST_LEAVERS_NAMED = 8


class Classroom:
    """The teacher's side of a served lesson. The whole class saves through the teacher's store."""

    def __init__(self, teacher: Context, match: Match) -> None:
        """Starts or resumes the class, or reopens it if it has ended.

        Raises HangmanError if it could not be saved. No other window may be serving it.
        """
        self.store = store = teacher.store
        store.claim(match.id)
        self.match = match._replace(ended=False)
        extras = {"is_open": True, "tickets": {}, **self.extras}
        if match.ended:
            extras |= {"is_open": True, "was_reopened": True}
        self.keep(**extras)
        if not store.is_saving:
            cause = " ".join(store.take_warnings())
            raise HangmanError(f"A class needs a data folder that can be saved to. {cause}")
        self.title: str = match.state["title"]
        # The number of words.
        self.total = len(match.state["words"])
        # The teams that can still earn points. A reopened lesson has none: its winner is decided.
        self.teams: tuple[str, ...] = () if self.is_reopened else tuple(match.state["teams"])
        self.is_paused = False
        # None until the lesson ends.
        self.report: Report | None = None
        self.warnings: list[str] = []
        # Called with a sentence about each event. No sentence reveals a word of the lesson.
        self.announce: Callable[[str], object] = lambda _: None
        # The teacher's own settings are not the pupils'.
        choices = Choices(Options(**match.choices), None)
        self._context = Context(choices, teacher.lists, store, teacher.clock)
        self._unsaved_context = Context(choices, teacher.lists, Store(None), teacher.clock)
        self.desks: list[Desk] = []
        # A ticket is the number that identifies a browser. This also has the tickets of browsers
        # that are asking to take over a desk.
        self.by_ticket: dict[int, Desk] = {}
        self._by_name: dict[str, Desk] = {}
        for pupil in store.matches_within(match.id):
            self._add_desk(pupil)

    @property
    def extras(self) -> State:
        """The saved facts about how the class is served, such as its join code and port."""
        extras: State = self.match.state.get("extras", {})
        return extras

    def keep(self, **extras: object) -> None:
        """Adds these to `extras`, and saves them."""
        state = {**self.match.state, "extras": {**self.extras, **extras}}
        self.match = self.match._replace(state=state)
        self.store.save_match(self.match)

    @property
    def is_reopened(self) -> bool:
        """Whether the lesson has ended once, and is now served for those who were away."""
        return bool(self.extras.get("was_reopened"))

    def take_warnings(self) -> list[str]:
        """Gives the warnings that have not been shown yet, and forgets them."""
        warnings = self.warnings + self.store.take_warnings()
        self.warnings = []
        return warnings

    # Joining

    @property
    def is_open(self) -> bool:
        """Whether new pupils may join."""
        return bool(self.extras["is_open"])

    def set_open(self, is_open: bool) -> None:
        self.keep(is_open=is_open)
        self.announce("Pupils can join." if is_open else "Nobody else can join.")

    def named(self, name: str) -> Desk:
        """Gives the desk of the pupil with this name. Raises HangmanError if there is none."""
        if desk := self._by_name.get(name_key(name)):
            return desk
        raise HangmanError(f"Nobody is called {name}.")

    def namesakes(self, typed: str) -> list[str]:
        """Gives the names of the pupils with this name, such as `Sam` and `Sam (2)` for `sam`.

        Raises HangmanError if the text is not a valid name.
        """
        wanted = name_key(tidy_name(typed))
        desks = self._by_name.items()
        return [desk.name for key, desk in desks if wanted in (key, split_number(key)[0])]

    def join(self, typed: str) -> Desk:
        """Adds a new pupil to the smallest team. A name that is taken gets a number.

        Raises HangmanError if the text is not a valid name.
        """
        name = wanted = tidy_name(typed)
        number = 1
        while name_key(name) in self._by_name:
            number += 1
            name = f"{wanted} ({number})"
        sizes = Counter(desk.team for desk in self.desks)
        team = min(self.teams, key=lambda team: sizes[team], default=None)
        match = pupil_match(self._context, {"name": name, "team": team}, self.match.id)
        self.store.save_match(match)
        self.announce(f"{name} joined {team}." if team else f"{name} joined.")
        return self._add_desk(match)

    def _add_desk(self, pupil: Match) -> Desk:
        """Creates the desk for a pupil's match, and indexes it by its ticket and by name."""
        desk = Desk(pupil, self.match.state, self._context, self._unsaved_context)
        desk.ticket = self.extras["tickets"].get(str(desk.id), desk.id)
        self.desks.append(desk)
        self.by_ticket[desk.ticket] = desk
        self._by_name[name_key(desk.name)] = desk
        return desk

    def ask_for(self, name: str) -> int:
        """Records that a new browser wants to take over this pupil's game, and gives it a ticket.

        The ticket cannot play until the teacher allows it. Raises HangmanError.
        """
        desk = self.named(name)
        # One at a time, so that the teacher knows whom they are answering.
        if desk.requesting_ticket:
            raise HangmanError("Someone has asked for that place already. Tell your teacher.")
        desk.requesting_ticket = new_id()
        self.by_ticket[desk.requesting_ticket] = desk
        self.announce(f"{desk.request} Type: allow {desk.name}, or refuse {desk.name}")
        return desk.requesting_ticket

    def answer(self, desk: Desk, allow: bool) -> None:
        """Allows or refuses the request from another browser to take over this pupil's game."""
        if not desk.requesting_ticket:
            return
        del self.by_ticket[desk.ticket if allow else desk.requesting_ticket]
        if allow:
            desk.ticket = desk.requesting_ticket
            self.keep(tickets={**self.extras["tickets"], str(desk.id): desk.ticket})
        desk.requesting_ticket = None
        self.announce(f"{desk.name} is back." if allow else f"{desk.name}'s place is kept.")

    def remove(self, desk: Desk) -> list[Path]:
        """Deletes a pupil's name and results.

        Gives the files that were saved from the lesson, since they may still have the name.
        """
        self.desks.remove(desk)
        self.by_ticket = {key: each for key, each in self.by_ticket.items() if each is not desk}
        del self._by_name[name_key(desk.name)]
        self.store.delete_match(desk.id)
        self.announce(f"{desk.name} was removed.")
        return lesson_files.saved_from(self.store, self.match.id)

    # Teams

    def team_tallies(self, without: Collection[Desk] = ()) -> list[Tally]:
        """Gives each team's present figures, leaving out the pupils in `without`."""
        counted = [desk for desk in self.desks if desk not in without]
        return [
            tallies.team_of_pupils(team, [desk.tally for desk in counted if desk.team == team])
            for team in self.teams
        ]

    def set_excused(self, desk: Desk, is_excused: bool) -> None:
        """Excuses a pupil, or stops excusing them. An excused pupil counts for no team.

        They keep their own marks. Raises HangmanError if the lesson has no teams to count for.
        """
        if not self.teams:
            cause = "has been reopened" if self.is_reopened else "has no teams"
            raise HangmanError(f"This lesson {cause}, so nobody counts for a team.")
        desk.set_excused(is_excused)
        if is_excused:
            self.announce(f"{desk.name} is excused: their marks are kept, and count for no team.")
        else:
            self.announce(f"{desk.name} counts for {desk.team}.")

    def leavers_who_change_winner(self) -> list[Desk]:
        """Gives the pupils who left or never played, if excusing them all changes the winner.

        Gives an empty list if the winner would be the same.
        """
        leavers = [desk for desk in self.desks if desk.team and desk.has_left]
        winners_without = tallies.winners(self.team_tallies(without=leavers))
        is_changed = winners_without and winners_without != tallies.winners(self.team_tallies())
        return leavers if is_changed else []

    def describe_leavers(self, leavers: Collection[Desk]) -> str:
        """Gives sentences that name these pupils, and say who wins with them and without them."""
        names = sorted(desk.name for desk in leavers)
        who = listed(names) if len(names) <= _MOST_LEAVERS_NAMED else count(len(names), "pupil")
        counted = tallies.verdict(self.team_tallies()).removesuffix("!")
        excused = tallies.verdict(self.team_tallies(without=leavers)).removesuffix("!")
        return (
            f"{who} left early or never played, and that changes the winner. "
            f"If they count, {counted}. If they are excused, {excused}."
        )

    # Ending

    def end(self) -> Report:
        """Ends the lesson, and gives its report.

        It is slow, and may be called in another thread.
        """
        # A lesson that was reopened keeps the figures that it ended with the first time.
        announced = [team._asdict() for team in self.team_tallies()]
        state = {"announced": announced, **self.match.state}
        self.match = self.match._replace(state=state, ended=True)
        self.store.save_match(self.match)
        report = report_of(self.store, self.match.id)
        for desk in self.desks:
            desk.team_result_lines = report.result_lines
        self.report = report
        return report

    def summary(self) -> list[str]:
        """Gives the lines to show after the lesson is paused or ended.

        They may be shown on the projector, so they name no pupil.
        """
        report = self.report
        if not report:
            number = "".join(f" {each.number}" for each in self.store.lessons(self.match.id))
            return ["The lesson is paused.", f"To go on: hangman serve --resume{number}"]
        if not report.number:
            return ["No pupil is in the class, so there is no report."]
        lines = list(report.result_lines)
        if missed := [tally for tally in report.words if tally.right < tally.played]:
            lines.append("Hardest first:")
        for tally in missed[:_HARDEST_SHOWN]:
            shaky = f", {tally.shaky} shaky" if tally.shaky else ""
            lines.append(f"  {tally.word}: {tally.right} of {tally.played} right{shaky}")
        return [*lines, f"The whole report: hangman report {report.number}"]
