"""The reports in the app: the list of lessons, each lesson, a class's record, and one pupil."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType

from hangman_textual.core import HangmanError
from hangman_textual.storage.store import Store
from hangman_textual.teaching import lesson_files, paper, renaming, tables, workbook
from hangman_textual.teaching.lesson_files import Document
from hangman_textual.teaching.record import Record, record_of
from hangman_textual.teaching.report import Report, report_numbered
from hangman_textual.teaching.tables import Table
from hangman_textual.tui.screens.dialog import Dialog
from hangman_textual.tui.screens.menu_list import Picker
from hangman_textual.tui.screens.names import NamesDialog
from hangman_textual.tui.screens.tabbed_tables import TablesDialog


class LessonsDialog(TablesDialog):
    """Every lesson, the latest first. A row opens its report."""

    heading = "Reports"

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self.openers["Lessons"] = partial(_lesson_dialog, store)

    def read_tables(self) -> list[Table]:
        table = tables.lesson_list(self._store).without("Words", "Players")
        return [table._replace(rows=table.rows[::-1])]


class _ReportDialog(TablesDialog):
    """Tables of marks, which can be saved as a spreadsheet."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("s", "save", "Save as spreadsheet", key_display="S")
    ]

    def __init__(self, store: Store) -> None:
        super().__init__()
        self.store = store

    def make_workbook(self) -> Document:
        """The marks that are shown, as a workbook."""
        raise NotImplementedError

    def action_save(self) -> None:
        try:
            path = lesson_files.save(self.store, self.make_workbook())
            self.show_note(f"Saved as {path}", "-valid")
        except HangmanError as error:
            self.show_error(str(error))


class LessonDialog(_ReportDialog):
    """One lesson's report. A player's row opens their words."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("p", "print", "Print", key_display="P")]

    def __init__(self, store: Store, report: Report) -> None:
        super().__init__(store)
        self._report, self.heading = report, report.heading
        self.lead = " ".join(report.result_lines) if report.is_decided else "It has not ended."
        # Called after a pupil is renamed, so that the dialog under this one can update too.
        self.after_change: Callable[[], None] = lambda: None
        titles = (f"{report.player_noun}s", "Unfinished", "Seen", "Grid")
        self.openers = dict.fromkeys(titles, self._player_dialog)

    def read_tables(self) -> list[Table]:
        return [*tables.overview(self._report), tables.grid(self._report, self._report.players)]

    def read_again(self) -> None:
        self._report = report_numbered(self.store, self._report.number)
        super().read_again()
        self.after_change()

    def make_workbook(self) -> Document:
        return workbook.lesson_workbook(self._report)

    def action_print(self) -> None:
        report = self._report
        heading = f"Print each {report.player_noun.lower()}'s words to practise"
        make = partial(paper.report_sheet, report)
        choose_sheet(self, self.store, heading, make, paper.usual_sheet(report))

    def _player_dialog(self, name: str) -> Dialog:
        report = self._report
        rename = partial(renaming.rename_in_lesson, self.store, report, name)
        return _PupilDialog(
            parent=self,
            heading=f"{name} in lesson {report.number}",
            table=tables.one_player(report, report.player(name)),
            rename=rename if report.is_served else None,
            other_names=self._names_of_the_absent(),
        )

    def _names_of_the_absent(self) -> list[str]:
        """Gives the names of the class's pupils who are missing from this lesson.

        They are offered when renaming, since one of them may have joined under another name.
        """
        if not self._report.plan.get("class"):
            return []
        pupils = record_of(self.store, self._report.plan["class"]).pupils
        return [name for name, lessons in pupils.items() if self._report.number not in lessons]


class RecordDialog(_ReportDialog):
    """A class's record. A pupil's row opens their weeks, and a lesson's row its report."""

    def __init__(self, store: Store, record: Record) -> None:
        super().__init__(store)
        self._record, self.heading = record, f"Class {record.name}"
        self.openers = {"Pupils": self._pupil_dialog, "Lessons": self._lesson_dialog}

    def read_tables(self) -> list[Table]:
        return tables.record_tables(self._record)

    def read_again(self) -> None:
        self._record = record_of(self.store, self._record.name)
        super().read_again()

    def make_workbook(self) -> Document:
        return workbook.class_workbook(self._record)

    def _lesson_dialog(self, number: str) -> Dialog:
        dialog = _lesson_dialog(self.store, number)
        dialog.after_change = self.read_again
        return dialog

    def _pupil_dialog(self, name: str) -> Dialog:
        record = self._record
        attended = record.pupils[name].keys()
        return _PupilDialog(
            parent=self,
            heading=f"{name} in {record.name}",
            table=tables.one_pupil_of_class(record, name),
            rename=partial(renaming.rename_in_class, self.store, record, name),
            other_names=[n for n, lessons in record.pupils.items() if attended.isdisjoint(lessons)],
        )


class _PupilDialog(_ReportDialog):
    """One pupil of the `parent` report, who can be renamed there.

    `rename` takes the new name, and gives a sentence that says what it did. It is None for a team.
    `other_names` are offered as the new name.
    """

    BINDINGS: ClassVar[list[BindingType]] = [Binding("r", "rename", "Rename", key_display="R")]

    def __init__(
        self,
        parent: _ReportDialog,
        heading: str,
        table: Table,
        rename: Callable[[str], str] | None,
        other_names: list[str],
    ) -> None:
        super().__init__(parent.store)
        self._opened_from, self.heading, self._pupil_table = parent, heading, table
        self._rename, self._other_names = rename, other_names

    def read_tables(self) -> list[Table]:
        return [self._pupil_table]

    def make_workbook(self) -> Document:
        return self._opened_from.make_workbook()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "rename":
            return self._rename is not None
        return super().check_action(action, parameters)

    def action_rename(self) -> None:
        placeholder = "Choose a name, or type one" if self._other_names else "Type the new name"
        heading = f"Rename {self.heading}"
        self.open(NamesDialog(heading, placeholder, self._other_names, self._take_name))

    def _take_name(self, name: str) -> None:
        assert self._rename
        news = self._rename(name)
        self._opened_from.close_dialogs_above()
        self._opened_from.read_again()
        self._opened_from.show_note(news, "-valid")


def _lesson_dialog(store: Store, number: str) -> LessonDialog:
    return LessonDialog(store, report_numbered(store, int(number)))


def choose_sheet(
    parent: Dialog, store: Store, heading: str, make: Callable[[str], Document], usual: str
) -> None:
    """Asks which kind of worksheet to `make`, saves it, and opens it in a browser.

    The `usual` kind is highlighted, and the parent's note says where the file is.
    """

    def pick(sheet: str) -> None:
        try:
            parent.show_note(paper.open_in_browser(lesson_files.save(store, make(sheet))))
        except HangmanError as error:
            parent.show_error(str(error))

    parent.open(Picker(heading, paper.SHEETS, usual, pick))
