"""The Teach dialog, in which a teacher chooses the words and the class, and starts a lesson."""

from collections.abc import Callable
from copy import copy
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widgets import Static

from hangman_textual.core import HangmanError
from hangman_textual.play.commands import ResumeMatch, StartMatch
from hangman_textual.play.lessons.teams import parse_teams
from hangman_textual.play.names import tidy_name
from hangman_textual.play.options import Options
from hangman_textual.play.wording import count
from hangman_textual.storage.records import Match, SavedLesson
from hangman_textual.teaching import paper
from hangman_textual.teaching.preparation import Preparation
from hangman_textual.teaching.record import class_names, record_of
from hangman_textual.teaching.report import CLASS, is_paused
from hangman_textual.tui.controller import Controller
from hangman_textual.tui.screens.check import CheckDialog
from hangman_textual.tui.screens.menu_list import ListDialog, MenuItem, section
from hangman_textual.tui.screens.names import NamesDialog
from hangman_textual.tui.screens.packs import GroupDialog, ListOrGroup, PackDialog, words_in_play
from hangman_textual.tui.screens.report import LessonsDialog, RecordDialog, choose_sheet
from hangman_textual.tui.screens.settings import SessionDialog
from hangman_textual.words.check.check import Check

_MODE = "lesson"
_TEAMS = ("Red", "Blue", "Green", "Gold", "Purple", "Orange")
_PROJECTOR, _DEVICES = "Play on the projector", "Play on pupils' devices"
_NETWORK_WARNING = "Opens the lesson to the network"


class TeachDialog(SessionDialog):
    """Where a teacher chooses a lesson, and plays it, prints it or reads its reports.

    It works on a copy of the session's lists, so the game keeps its words until a lesson starts.
    """

    heading = "Teach"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("n", "next", "Next week", key_display="N")]

    class Serve(Message):
        """Asks the app to end, so that a new class is served, or the one with this number."""

        def __init__(self, options: Options, resume: int | None) -> None:
            super().__init__()
            self.options, self.resume = options, resume

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._store, self._lists = self.session.store, copy(self.session.lists)
        options = self.session.context.choices.options
        self._preparation = Preparation.recall(self._store, self._lists.request, options)
        self._paused = self._paused_items()
        self._ended = self._ended_items()
        # Why the list that was chosen last time cannot be read, if it cannot.
        self._list_error = ""
        try:
            self._lists.choose_again(self._preparation.words)
        except HangmanError as error:
            self._list_error = str(error)
            self._preparation = self._preparation._replace(words=self._lists.request, action="List")

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        yield Static(id="note")

    def on_mount(self) -> None:
        """Shows the check first, if the file chosen last time has changed or has new doubts."""
        if check := self._lists.unchecked:
            self.call_later(self.open, CheckDialog(check, self._take_checked_file, "Go on"))

    def _take_checked_file(self, _check: Check) -> None:
        self._take_words(words_in_play(self._lists))

    def lay_out(self) -> None:
        self.refresh_items(self._preparation.action)
        self.show_note(self._list_error, "-error")

    def menu_items(self) -> list[MenuItem]:
        chosen, lists = self._preparation, self._lists
        title = lists.chosen.title if lists.chosen else lists.title
        size = count(words_in_play(lists).size, "word")
        words = [MenuItem("List", f"{title}, {size}", self._pick_list)]
        if self._weeks:
            week = MenuItem("Week", f"{lists.group or 'All of them'}, {size}", self._pick_week)
            words = [words[0]._replace(detail=title), week]
        game = "Spelling test" if chosen.spell else "Hangman"
        settings = [
            MenuItem("Class", chosen.class_ or "None", self._pick_class),
            MenuItem("Teams", ", ".join(chosen.teams) or "None", self._pick_teams),
            MenuItem("Game", game, partial(self._change, "Game", spell=not chosen.spell)),
        ]
        actions = [
            MenuItem(_PROJECTOR, "", self._play_on_projector),
            MenuItem(_DEVICES, "" if self.is_narrow else _NETWORK_WARNING, self._serve_new),
            *([MenuItem(f" {_NETWORK_WARNING}")] if self.is_narrow else []),
            MenuItem("Print", "A worksheet", self._print),
            MenuItem("Reports", "Who missed what", self._show_reports),
        ]
        if chosen.class_:
            actions.append(MenuItem("Class record", "Week by week", self._show_record))
        if self._ended:
            actions.append(MenuItem("Reopen", "A lesson, for those who were away", self._reopen))
        return [*words, *settings, *section("", actions), *section("Paused", self._paused)]

    def _paused_items(self) -> list[MenuItem]:
        """An item for each paused lesson, served or on the projector, the latest first."""
        store, found = self._store, []
        for lesson in store.lessons():
            if lesson.match.mode == CLASS and is_paused(store, lesson.match):
                found.append((lesson.match.started, self._class_item(lesson)))
        for match in store.matches(_MODE, open_only=True):
            if any(round_.game.moves for round_ in match.rounds):
                where = f"{len(match.games)} of {count(len(match.state['words']), 'word')} played"
                item = _lesson_item(match, where, partial(self._resume, match))
                found.append((match.started, item))
        found.sort(key=lambda each: each[0], reverse=True)
        return [item for _, item in found]

    def _ended_items(self) -> list[MenuItem]:
        """An item for each served lesson that has ended, the latest first."""
        return [
            self._class_item(lesson)
            for lesson in reversed(self._store.lessons())
            if lesson.match.mode == CLASS and lesson.match.ended
        ]

    def _class_item(self, lesson: SavedLesson) -> MenuItem:
        """The item that serves this lesson again."""
        detail = count(lesson.pupils, "pupil")
        if lesson.match.state.get("extras", {}).get("lan"):
            detail += ", on the network"
        return _lesson_item(lesson.match, detail, partial(self._serve, Options(), lesson.number))

    # What is chosen

    def _change(self, label: str = "", **values: object) -> None:
        """Saves new values for these fields of the Preparation, and returns to the updated list.

        It highlights the item with this label, or else the action that was last used.
        """
        self._preparation = self._preparation._replace(words=self._lists.request, **values)  # type: ignore[arg-type]
        self._preparation.keep(self._store)
        self._list_error = ""
        self.close_dialogs_above()
        self.refresh_items(label or self._preparation.action or _PROJECTOR)
        self.show_note("")
        self.refresh_bindings()

    @property
    def _weeks(self) -> list[str]:
        """The groups of the chosen list, or none if it has fewer than two."""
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

    def _take_words(self, words: ListOrGroup) -> None:
        try:
            self._lists.choose(words.source, words.group)
            self._change()
        except HangmanError as error:
            self.close_dialogs_above()
            self.show_error(str(error))

    def _pick_class(self) -> None:
        def take(name: str) -> None:
            self._change(class_=tidy_name(name) if name else None)

        current = self._preparation.class_ or ""
        ready = ["", *class_names(self._store), current]
        self.open(NamesDialog("Class", "Choose, or type another: 3B", ready, take, current))

    def _pick_teams(self) -> None:
        def take(names: str) -> None:
            self._change(teams=parse_teams(names) if names else ())

        ready = [", ".join(_TEAMS[:number]) for number in range(2, len(_TEAMS) + 1)]
        current = ", ".join(self._preparation.teams)
        placeholder = "Choose, or type another: Lions, Tigers"
        self.open(NamesDialog("Teams", placeholder, ["", *ready, current], take, current))

    # What is done

    def _play_on_projector(self) -> None:
        self._change(action=_PROJECTOR)
        chosen = self._preparation
        options = {"class_": chosen.class_, "teams": chosen.teams, "spell": chosen.spell}
        self.play(StartMatch(_MODE, chosen.words, options))

    def _resume(self, match: Match) -> None:
        self.play(ResumeMatch(match))

    def _serve_new(self) -> None:
        self._change(action=_DEVICES)
        self._serve(self._preparation.options, None)

    def _serve(self, options: Options, resume: int | None) -> None:
        self.post_message(self.Serve(options, resume))

    def _print(self) -> None:
        self._change(action="Print")
        usual = "spelling" if self._preparation.spell else ""
        choose_sheet(self, self._store, "Print", partial(paper.list_sheet, self._lists), usual)

    def _reopen(self) -> None:
        self.open(ReopenDialog(self._ended))

    def _show_reports(self) -> None:
        if self._store.lessons():
            self.open(LessonsDialog(self._store))
        else:
            self.show_note("Each lesson that you play will have a report here.")

    def _show_record(self) -> None:
        name = self._preparation.class_ or ""
        try:
            self.open(RecordDialog(self._store, record_of(self._store, name)))
        except HangmanError:
            self.show_note(f"{name} has had no lesson yet.")


def _lesson_item(match: Match, detail: str, go_on: Callable[[], None]) -> MenuItem:
    """An item that is labelled with the lesson's class and title, and gives its day."""
    label = ", ".join(filter(None, (match.state["class"], match.state["title"])))
    return MenuItem(label, f"{match.started.day} {match.started:%b}, {detail}", go_on)


class ReopenDialog(ListDialog):
    """The served lessons that have ended, of which one can be reopened."""

    heading = "Reopen a lesson"

    def __init__(self, lessons: list[MenuItem]) -> None:
        super().__init__()
        self._lessons = lessons

    def compose_body(self) -> ComposeResult:
        text = "Those who were away add their marks to it. The winner stays as it was."
        yield Static(text, classes="intro")
        yield from super().compose_body()

    def menu_items(self) -> list[MenuItem]:
        return self._lessons
