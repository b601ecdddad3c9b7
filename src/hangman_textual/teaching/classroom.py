"""A lesson that a whole class plays at once, each pupil in a match of their own within it."""

from collections import Counter
from collections.abc import Callable

from hangman_textual.core import HangmanError
from hangman_textual.play.choices import Choices
from hangman_textual.play.context import Context
from hangman_textual.play.lesson_plan import essentials, lesson_art, lesson_plan
from hangman_textual.play.modes.base import new_id
from hangman_textual.play.options import Options
from hangman_textual.play.teams import name_key, split_number, tidy_name
from hangman_textual.storage.records import Match, State
from hangman_textual.storage.store import Store
from hangman_textual.teaching.desk import Desk, pupil_match
from hangman_textual.teaching.report import CLASS, Report, report_of
from hangman_textual.words.request import ListRequest

_HARDEST_SHOWN = 5


def new_class(context: Context) -> Match:
    """For the words in play. It is not saved yet."""
    choices = context.choices
    kept = {"rules": choices.settings.rules, "lives": choices.options.lives}
    kept["art"] = lesson_art(context)
    extras = {"list": context.lists.request.saved()} if context.lists.chosen else {}
    return Match(new_id(), CLASS, context.clock(), {**lesson_plan(context), "extras": extras}, kept)


def class_on_edited_list(context: Context, old: Match) -> Match | None:
    """A new class like `old`, if its list is still there and has other words now."""
    extras = old.state.get("extras", {})
    if "list" not in extras:
        return None
    try:
        context.lists.choose_again(ListRequest.from_saved(extras["list"]))
    except HangmanError:
        return None
    plan = {**lesson_plan(context), **{key: old.state[key] for key in ("teams", "spell", "class")}}
    if essentials(plan) == essentials(old.state):
        return None
    plan["extras"] = {key: extras[key] for key in ("list", "lan", "address") if key in extras}
    return Match(new_id(), CLASS, context.clock(), plan, old.choices)


def paused_class(store: Store, number: int) -> Match:
    """The one with this lesson number, or with 0 the latest. Raises HangmanError."""
    paused = store.matches(CLASS, open_only=True)
    if not paused:
        raise HangmanError("No class is waiting to be resumed. Start one without --resume.")
    numbers = {lesson.match.id: lesson.number for lesson in store.lessons()}
    for match in reversed(paused):
        if number in (0, numbers.get(match.id)):
            if not store.claim(match.id):
                raise HangmanError("That class is still being served in another window.")
            return match
    raise HangmanError(f"Lesson {number} is no paused class. `hangman report --list` shows them.")


class Classroom:
    """The teacher's side. The whole class saves through the teacher's store."""

    def __init__(self, teacher: Context, match: Match) -> None:
        """Raises HangmanError if it could not be saved. Pre: no other window is serving it."""
        self._store = store = teacher.store
        store.claim(match.id)
        self.match = match
        self.keep(**{"is_open": True, "tickets": {}, "ranks_by_pupil": True, **self.extras})
        if not store.is_saving:
            cause = " ".join(store.take_warnings())
            raise HangmanError(f"A class needs a data folder that can be saved to. {cause}")
        self.title: str = match.state["title"]
        self.total = len(match.state["words"])
        self.teams: tuple[str, ...] = tuple(match.state["teams"])
        self.is_paused = False
        self.report: Report | None = None
        self.warnings: list[str] = []
        # Takes a sentence for each thing that happens. None of them holds a word of the lesson.
        self.announce: Callable[[str], object] = lambda _: None
        # The teacher's own settings are not the pupils'.
        choices = Choices(Options(**match.choices), None)
        self._context = Context(choices, teacher.lists, store, teacher.clock)
        self._unsaved = Context(choices, teacher.lists, Store(None), teacher.clock)
        self.desks: list[Desk] = []
        self.by_ticket: dict[int, Desk] = {}
        self._by_name: dict[str, Desk] = {}
        self._team_sizes: Counter[str | None] = Counter()
        for pupil in store.matches_within(match.id):
            self._seat(pupil)

    @property
    def extras(self) -> State:
        """What is kept about the serving of the class, such as its code."""
        extras: State = self.match.state.get("extras", {})
        return extras

    def keep(self, **extras: object) -> None:
        state = {**self.match.state, "extras": {**self.extras, **extras}}
        self.match = self.match._replace(state=state)
        self._store.save_match(self.match)

    @property
    def is_saving(self) -> bool:
        return self._store.is_saving

    @property
    def is_open(self) -> bool:
        return bool(self.extras["is_open"])

    def set_open(self, is_open: bool) -> None:
        self.keep(is_open=is_open)
        self.announce("Pupils can join." if is_open else "Nobody else can join.")

    def named(self, name: str) -> Desk:
        """Raises HangmanError if there is no such pupil."""
        if desk := self._by_name.get(name_key(name)):
            return desk
        raise HangmanError(f"Nobody is called {name}.")

    def namesakes(self, typed: str) -> list[str]:
        """`Sam` and `Sam (2)` for `sam`. Raises HangmanError if it is no name."""
        wanted, desks = name_key(tidy_name(typed)), self._by_name.items()
        return [desk.name for key, desk in desks if wanted in (key, split_number(key)[0])]

    def join(self, typed: str) -> Desk:
        """Into the smallest team. Raises HangmanError if it is no name."""
        name = wanted = tidy_name(typed)
        number = 1
        while name_key(name) in self._by_name:
            number += 1
            name = f"{wanted} ({number})"
        team = min(self.teams, key=self._team_sizes.__getitem__, default=None)
        state = {"name": name, "team": team}
        match = pupil_match(self._context, state, self.match.id)
        self._store.save_match(match)
        self.announce(f"{name} joined {team}." if team else f"{name} joined.")
        return self._seat(match)

    def _seat(self, match: Match) -> Desk:
        desk = Desk(match, self.match.state, self._context, self._unsaved)
        desk.ticket = self.extras["tickets"].get(str(desk.id), desk.id)
        self.desks.append(desk)
        self.by_ticket[desk.ticket] = self._by_name[name_key(desk.name)] = desk
        self._team_sizes[desk.team] += 1
        return desk

    def ask_for(self, name: str) -> int:
        """Gives a ticket that plays nothing until the teacher allows it. Raises HangmanError."""
        desk = self.named(name)
        # One at a time, so that the teacher knows whom they are answering.
        if desk.asker:
            raise HangmanError("Someone has asked for that place already. Tell your teacher.")
        desk.asker = ticket = new_id()
        self.by_ticket[ticket] = desk
        self.announce(f"{desk.request} Type: allow {desk.name}, or refuse {desk.name}")
        return ticket

    def answer(self, desk: Desk, allow: bool) -> None:
        """Of the browser that had the place and the one that asks for it, only one keeps it."""
        if desk.asker:
            del self.by_ticket[desk.ticket if allow else desk.asker]
            if allow:
                desk.ticket = desk.asker
                self.keep(tickets={**self.extras["tickets"], str(desk.id): desk.ticket})
            desk.asker = None
            self.announce(f"{desk.name} is back." if allow else f"{desk.name}'s place is kept.")

    def remove(self, desk: Desk) -> None:
        """With their name and their results."""
        self.desks.remove(desk)
        self.by_ticket = {key: each for key, each in self.by_ticket.items() if each is not desk}
        self._by_name = {name_key(each.name): each for each in self.desks}
        self._team_sizes[desk.team] -= 1
        self._store.delete_match(desk.id)
        self.announce(f"{desk.name} was removed.")

    def end(self) -> Report:
        """Slow for a large class, and safe in another thread."""
        self.match = self.match._replace(ended=True)
        self._store.save_match(self.match)
        report = report_of(self._store, self.match.id)
        for desk in self.desks:
            desk.last_lines = list(filter(None, [report.verdict, report.reason]))
        self.report = report
        return report

    def summary(self) -> list[str]:
        """How things stand once it has stopped. It is for the projector, so it names no pupil."""
        report = self.report
        if not report:
            number = "".join(f" {each.number}" for each in self._store.lessons(self.match.id))
            return ["The lesson is paused.", f"To go on: hangman serve --resume{number}"]
        if not report.number:
            return ["No pupil is in the class, so there is no report."]
        hard = [each for each in report.words if each.lives_lost or each.wrong_answers]
        hardest = [f"  {each.word}: {each.outcome}" for each in hard[:_HARDEST_SHOWN]]
        return [
            *filter(None, [report.verdict, report.reason]),
            *(["Hardest first:", *hardest] if hardest else []),
            f"The whole report: hangman report {report.number}",
        ]

    def take_warnings(self) -> list[str]:
        warnings, self.warnings = self.warnings + self._store.take_warnings(), []
        return warnings
