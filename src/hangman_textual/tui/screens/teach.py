"""Teach: the week's words and the class, and what to do with them."""

from collections.abc import Callable
from copy import copy
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from hangman_textual.core import HangmanError
from hangman_textual.play.options import Options
from hangman_textual.play.rounds.feedback import count
from hangman_textual.play.teams import parse_teams, tidy_name
from hangman_textual.storage.records import Match
from hangman_textual.teaching import paper
from hangman_textual.teaching.preparation import Preparation
from hangman_textual.teaching.record import class_names
from hangman_textual.teaching.report import CLASS, is_paused
from hangman_textual.tui.app import HangmanApp
from hangman_textual.tui.controller import Controller
from hangman_textual.tui.screens.choices import Choice, section
from hangman_textual.tui.screens.packs import GroupDialog, PackDialog, Words, words_in_play
from hangman_textual.tui.screens.report import choose_sheet, record_dialog, reports_dialog
from hangman_textual.tui.screens.search import SearchDialog
from hangman_textual.tui.screens.settings import SessionDialog

_MODE = "lesson"
_TEAMS = ("Red", "Blue", "Green", "Gold", "Purple", "Orange")
_PROJECTOR, _DEVICES = "Play on the projector", "Play on pupils' devices"
_OPENS = "Opens the lesson to the network"


class TeachDialog(SessionDialog):
    """The game's own words stay as they are until a lesson starts."""

    heading = "Teach"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("n", "next", "Next week", key_display="N")]

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._store, self._lists = self.session.store, copy(self.session.lists)
        self._chosen = Preparation.recall(self._store, self._lists.request)
        self._paused = self._paused_choices()
        self._trouble = ""
        try:
            self._lists.choose_again(self._chosen.words)
        except HangmanError as error:
            self._trouble = str(error)
            self._chosen = self._chosen._replace(words=self._lists.request, action="List")

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        yield Static(id="note")

    def lay_out(self) -> None:
        self.relist(self._chosen.action)
        self.show_note(self._trouble, "-error")

    def choices(self) -> list[Choice]:
        chosen, lists = self._chosen, self._lists
        title = lists.chosen.title if lists.chosen else lists.title
        size = count(words_in_play(lists).size, "word")
        words = [Choice("List", f"{title}, {size}", self._pick_list)]
        if self._weeks:
            week = Choice("Week", f"{lists.group or 'All of them'}, {size}", self._pick_week)
            words = [words[0]._replace(detail=title), week]
        game = "Spelling test" if chosen.spell else "Hangman"
        settings = [
            Choice("Class", chosen.class_ or "None", self._pick_class),
            Choice("Teams", ", ".join(chosen.teams) or "None", self._pick_teams),
            Choice("Game", game, partial(self._change, "Game", spell=not chosen.spell)),
        ]
        actions = [
            Choice(_PROJECTOR, "", self._project),
            Choice(_DEVICES, "" if self.is_narrow else _OPENS, self._serve_new),
            *([Choice(f" {_OPENS}")] if self.is_narrow else []),
            Choice("Print", "A worksheet", self._print),
            Choice("Reports", "Who missed what", self._show_reports),
        ]
        if chosen.class_:
            actions.append(Choice("Class record", "Week by week", self._show_record))
        return [*words, *settings, *section("", actions), *section("Paused", self._paused)]

    def _paused_choices(self) -> list[Choice]:
        """The latest first."""
        store, found = self._store, []
        for number, match, _, pupils in store.lessons():
            if match.mode == CLASS and is_paused(store, match):
                is_open = match.state.get("extras", {}).get("lan")
                who = count(pupils, "pupil") + (", on the network" if is_open else "")
                found.append((match, who, partial(self._serve, Options(), number)))
        for match in store.matches(_MODE, open_only=True):
            if any(round_.game.moves for round_ in match.rounds):
                where = f"{len(match.games)} of {count(len(match.state['words']), 'word')} played"
                found.append((match, where, partial(self._resume, match)))
        found.sort(key=lambda each: each[0].started, reverse=True)
        return [_paused(*each) for each in found]

    # What is chosen

    def _change(self, label: str = "", **values: object) -> None:
        """The highlight goes to that label, or else to what was done last time."""
        self._chosen = self._chosen._replace(words=self._lists.request, **values)  # type: ignore[arg-type]
        self._chosen.keep(self._store)
        self._trouble = ""
        self.come_back()
        self.relist(label or self._chosen.action or _PROJECTOR)
        self.show_note("")
        self.refresh_bindings()

    @property
    def _weeks(self) -> list[str]:
        lists = self._lists
        groups = list(lists.load(lists.source).groups) if lists.chosen else []
        return groups if len(groups) > 1 else []

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "next" or self._lists.group in self._weeks[:-1]

    def action_next(self) -> None:
        following = self._weeks[self._weeks.index(self._lists.group or "") + 1]
        self._take_words(words_in_play(self._lists)._replace(group=following))

    def _pick_list(self) -> None:
        self.open(PackDialog(self._lists, self._take_words))

    def _pick_week(self) -> None:
        lists, current = self._lists, words_in_play(self._lists)
        self.open(GroupDialog(lists.source, lists.load(lists.source), self._take_words, current))

    def _take_words(self, words: Words) -> None:
        try:
            self._lists.choose(words.source, words.group)
            self._change()
        except HangmanError as error:
            self.come_back()
            self.show_note(str(error), "-error")

    def _pick_class(self) -> None:
        def take(name: str) -> None:
            self._change(class_=tidy_name(name) if name else None)

        ready = class_names(self._store)
        self.open(NamesDialog("Class", "3B", ready, self._chosen.class_ or "", take))

    def _pick_teams(self) -> None:
        def take(names: str) -> None:
            self._change(teams=parse_teams(names) if names else ())

        ready = [", ".join(_TEAMS[:number]) for number in range(2, len(_TEAMS) + 1)]
        current = ", ".join(self._chosen.teams)
        self.open(NamesDialog("Teams", "Lions, Tigers", ready, current, take))

    # What is done

    def _project(self) -> None:
        self._change(action=_PROJECTOR)
        words, class_, teams, spell, _ = self._chosen
        how = {"class_": class_, "teams": teams, "spell": spell}
        self.play(partial(self.session.start_match, _MODE, words, **how))

    def _resume(self, match: Match) -> None:
        self.play(partial(self.session.resume_match, match))

    def _serve_new(self) -> None:
        self._change(action=_DEVICES)
        self._serve(self._chosen.options, None)

    def _serve(self, options: Options, resume: int | None) -> None:
        assert isinstance(self.app, HangmanApp)
        self.app.to_serve = options, resume
        self.app.exit()

    def _print(self) -> None:
        self._change(action="Print")
        choose_sheet(self, "Print", partial(paper.list_sheet, self._lists))

    def _show_reports(self) -> None:
        if self.session.has_reports:
            self.open(reports_dialog(self._store))
        else:
            self.show_note("Each lesson that you play will have a report here.")

    def _show_record(self) -> None:
        name = self._chosen.class_ or ""
        try:
            self.open(record_dialog(self._store, name))
        except HangmanError:
            self.show_note(f"{name} has had no lesson yet.")


def _paused(match: Match, detail: str, go_on: Callable[[], None]) -> Choice:
    label = ", ".join(filter(None, (match.state.get("class"), match.state["title"])))
    return Choice(label, f"{match.started.day} {match.started:%b}, {detail}", go_on)


class NamesDialog(SearchDialog):
    """None, a ready name, or one that is typed. `take` raises HangmanError if that will not do."""

    def __init__(
        self,
        heading: str,
        example: str,
        ready: list[str],
        current: str,
        take: Callable[[str], None],
    ) -> None:
        super().__init__()
        self.heading, self.placeholder = heading, f"Choose, or type another: {example}"
        self._ready, self._current, self._take = ready, current, take

    def sections(self) -> dict[str, list[Choice]]:
        names = dict.fromkeys([self.typed.strip(), *self._ready, self._current])
        choices = [
            Choice(n or "None", "", partial(self._try, n), n == self._current) for n in names
        ]
        return {"": choices}

    def _try(self, name: str) -> None:
        try:
            self._take(name)
        except HangmanError as error:
            self.show_note(str(error), "-error")
