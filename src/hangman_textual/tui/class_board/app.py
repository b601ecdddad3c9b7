"""The board's app: the address, the roster and the teacher's keys."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from pathlib import Path
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Static

from hangman_textual.art.capitals import capitals
from hangman_textual.core import HangmanError
from hangman_textual.play.wording import count
from hangman_textual.teaching import lesson_files
from hangman_textual.teaching.classroom import Classroom
from hangman_textual.teaching.desk import Desk
from hangman_textual.tui.app import BaseApp
from hangman_textual.tui.class_board.dialogs import (
    Answers,
    BoardDialog,
    ClosingDialog,
    EndLessonDialog,
)
from hangman_textual.tui.class_board.qr import QrCode
from hangman_textual.tui.class_board.roster import LEAST_WIDTH, Roster
from hangman_textual.tui.screens.confirm import ConfirmDialog
from hangman_textual.tui.screens.report import LessonDialog
from hangman_textual.tui.stylesheets import stylesheet
from hangman_textual.tui.themes import THEMES
from hangman_textual.tui.widgets.actions import ActionBar

_REFRESH_SECONDS, _PAGE_SECONDS = 0.5, 8
# The rows that the title, the address and the buttons take.
_FRAME_ROWS = 3
_NOT_SAVING = "Results cannot be saved. Is the disk full? They are kept until there is room."
# The most rows that margins and the line of trouble take from the body.
_MARGIN_ROWS = 3
# The columns that are kept for the gaps on each side of the code and the roster.
_MARGIN_COLUMNS = 8
# The address is shown in large figures only if the roster keeps this many rows.
_LEAST_ROSTER_ROWS = 18
# A window up to this many columns wide has no gap beside the code.
_NARROW = 90


class BoardScreen(Screen[None]):
    """Shows how to join and how each pupil is getting on, and takes the teacher's keys."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("a", "answer", "Answer", key_display="A"),
        Binding("r,delete", "remove", "Remove a pupil", key_display="R"),
        Binding("x", "excuse", "Excuse", key_display="X"),
        Binding("pagedown,n", "turn(1)", "Next page", key_display="N"),
        Binding("pageup", "turn(-1)"),
        Binding("j", "joining(False)", "Stop joining", key_display="J"),
        Binding("j", "joining(True)", "Allow joining", key_display="J"),
        Binding("t", "theme", "Theme", key_display="T"),
        Binding("e,ctrl+c,ctrl+q", "end", "End", key_display="E"),
        Binding("up", "move(-1, 0)"),
        Binding("down", "move(1, 0)"),
        Binding("left", "move(0, -1)"),
        Binding("right", "move(0, 1)"),
        Binding("escape", "unselect"),
    ]

    def __init__(self, classroom: Classroom, addresses: list[str], qr: QrCode) -> None:
        super().__init__()
        self._classroom, self._addresses = classroom, addresses
        self._qr, self._roster = qr, Roster(classroom)
        # The values that the layout depends on, as they were when it was last worked out.
        self._arranged_for: object = None

    def compose(self) -> ComposeResult:
        with Horizontal(id="top"):
            names = filter(None, (self._classroom.match.state["class"], self._classroom.title))
            yield Static(Content(" · ".join(names)), id="title")
            yield Static(id="counts")
        yield Static(id="large")
        yield Static(id="address")
        with Horizontal(id="body"):
            yield self._qr
            yield self._roster
        yield Static(id="trouble")
        yield ActionBar(id="footer")

    def on_mount(self) -> None:
        self.set_interval(_REFRESH_SECONDS, self.update_board)
        self.set_interval(_PAGE_SECONDS, self._roster.turn)

    def on_resize(self) -> None:
        self.update_board()

    def update_board(self) -> None:
        """Shows the lesson as it is now. Only what has changed is painted."""
        classroom = self._classroom
        for warning in classroom.take_warnings():
            self.notify(warning, severity="warning", timeout=10, markup=False)
        self._set_text("#counts", self._counts())
        trouble = self._trouble()
        self._set_text("#trouble", trouble)
        self._roster.repaint()
        layout_inputs = (self.size, classroom.is_open, len(classroom.desks), trouble)
        if layout_inputs != self._arranged_for:
            self._arranged_for = layout_inputs
            self.query_one("#trouble").display = bool(trouble)
            self._arrange()

    def _counts(self) -> str:
        """Gives the top line's figures, such as "6 words · 28 pupils · 1 away · 3 finished"."""
        desks = self._classroom.desks
        counts = [count(self._classroom.total, "word"), count(len(desks), "pupil")]
        if self._classroom.is_reopened:
            counts[0] = "Reopened"
        if away := sum(not (desk.is_finished or desk.is_connected) for desk in desks):
            counts.append(f"{away} away")
        if finished := sum(desk.is_finished for desk in desks):
            counts.append(f"{finished} finished")
        return " · ".join(counts)

    def _trouble(self) -> str:
        """Gives a sentence about anything that needs the teacher's attention, or else ""."""
        for desk in self._classroom.desks:
            if desk.requesting_ticket:
                return f"{desk.request} Press A."
        return "" if self._classroom.store.is_saving else _NOT_SAVING

    def _set_text(self, selector: str, text: str) -> None:
        """Changes a label's text, and repaints it only if it is new."""
        label = self.query_one(selector, Static)
        if str(label.content) != text:
            label.update(Content(text), layout=False)

    def _arrange(self) -> None:
        """Makes the QR code as large as it can be while the roster still fits beside it.

        Any rows left over are used to show the address in large figures, and then for margins.
        """
        width, height = self.size
        rows, side = height - _FRAME_ROWS, self._qr.side
        roster_columns = ceil(max(1, len(self._roster.lines())) / max(1, rows - _MARGIN_ROWS))
        room_across = width - roster_columns * LEAST_WIDTH - _MARGIN_COLUMNS
        # A row of text holds two rows of the code.
        room_down = 2 * (rows - _MARGIN_ROWS)
        scale = max(1, min(room_across, room_down) // side)
        self._qr.display = 2 * rows >= side and width > side + LEAST_WIDTH
        self._qr.styles.width = side * scale + (5 if width > _NARROW else 1)
        spare_rows = rows - max(ceil(side * scale / 2), _LEAST_ROSTER_ROWS)
        large = self._large_address(width, spare_rows)
        label = self.query_one("#large", Static)
        label.display = bool(large)
        label.update(Content("\n".join(large)))
        self.set_class(spare_rows - len(large) >= 2, "-roomy")
        self._set_text("#address", self._address_line())
        self.call_after_refresh(self.refresh_bindings)

    def _large_address(self, width: int, height: int) -> Sequence[str]:
        """The rows of the address in the largest figures that fit, or none if no size does."""
        for size in (2, 1):
            rows = capitals(self._addresses[0].removeprefix("http://"), size)
            if len(rows) <= height and len(rows[0]) <= width:
                return rows
        return ()

    def _address_line(self) -> str:
        """Gives the line that tells pupils where to join, or why they cannot."""
        first, *others = self._addresses
        if not self._classroom.is_open:
            return f"Nobody else can join. To come back: {first}"
        if not self._classroom.extras["lan"]:
            return f"{first} is for this computer only: a class needs --lan"
        return f"Join at {first}" + (f" (or {others[0]})" if others else "")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        applies = {
            "joining": parameters != (self._classroom.is_open,),
            "answer": any(desk.requesting_ticket for desk in self._classroom.desks),
            "remove": bool(self._classroom.desks),
            "excuse": bool(self._classroom.desks and self._classroom.teams),
            "turn": self._roster.pages > 1,
        }
        return applies.get(action, True)

    def action_turn(self, pages: int) -> None:
        self._roster.selected = None
        self._roster.turn(pages, by_hand=True)

    def action_move(self, down: int, across: int) -> None:
        self._roster.move(down + across * self._roster.column_length)

    def action_unselect(self) -> None:
        self._roster.selected = None

    def action_joining(self, is_open: bool) -> None:
        self._classroom.set_open(is_open)
        self.update_board()

    def action_theme(self) -> None:
        """Changes to the next theme."""
        names = [theme.name for theme in THEMES]
        self.app.theme = names[(names.index(self.app.theme) + 1) % len(names)]

    def action_answer(self) -> None:
        """Asks whether to give a pupil's place to the browser that is asking for it."""
        desk = next(desk for desk in self._classroom.desks if desk.requesting_ticket)
        answer = partial(self._classroom.answer, desk)
        text = f"{desk.request} Check who is asking: their device gets the place, with its results."
        answers = {"Yes, let them in": partial(answer, True), "No": partial(answer, False)}
        self.app.push_screen(BoardDialog(f"Is that {desk.name}?", text, answers))

    def _take_selected(self) -> Desk | None:
        """Unselects the selected pupil and gives them, or says how to select one."""
        desk = self._roster.selected
        self._roster.selected = None
        if not desk:
            self.notify("First choose a pupil, with a click or the arrow keys.")
        return desk

    def action_remove(self) -> None:
        if desk := self._take_selected():
            text = "Their name and results are deleted. They can rejoin until you stop joining."
            remove = partial(self._remove, desk)
            self.app.push_screen(ConfirmDialog(f"Remove {desk.name}", text, remove, "Keep them"))

    def _remove(self, desk: Desk) -> None:
        """Removes the pupil, and offers to delete the files that were saved from the lesson."""
        if files := self._classroom.remove(desk):
            what = "the file" if len(files) == 1 else "the files"
            text, delete = lesson_files.warning_about_names(files), partial(self._delete, files)
            self.app.push_screen(ConfirmDialog(f"Delete {what} too", text, delete, f"Keep {what}"))

    def _delete(self, files: Sequence[Path]) -> None:
        try:
            lesson_files.delete(files)
        except HangmanError as error:
            self.notify(str(error), severity="error", timeout=10, markup=False)

    def action_excuse(self) -> None:
        """Excuses the selected pupil, or lets one who is excused count for their team again."""
        if desk := self._take_selected():
            self._classroom.set_excused(desk, not desk.is_excused)
            if desk.is_excused:
                self.notify(f"{desk.name} keeps their marks, and counts for no team.", markup=False)
            self.update_board()

    def action_end(self) -> None:
        text = "Ending shows the hardest words. A pause keeps everything for later."
        if playing := sum(not desk.is_finished for desk in self._classroom.desks):
            text = f"{count(playing, 'pupil has', 'pupils have')} not finished. {text}"
        answers = {"End the lesson": self._ask_about_leavers_and_end, "Pause it": self._pause}
        self.app.push_screen(EndLessonDialog("End the lesson?", text, answers))

    def _ask_about_leavers_and_end(self) -> None:
        """Ends the lesson.

        If pupils who left early affect who wins, it first offers to excuse them.
        """
        leavers = self._classroom.leavers_who_change_winner()
        if not leavers:
            self._end()
            return
        text = f"{self._classroom.describe_leavers(leavers)} They keep their marks either way."
        answers: Answers = {
            "Excuse them, and end": partial(self._excuse_and_end, leavers),
            "Count them, and end": self._end,
        }
        self.app.push_screen(BoardDialog("Excuse those who have left?", text, answers))

    def _excuse_and_end(self, leavers: Sequence[Desk]) -> None:
        for desk in leavers:
            self._classroom.set_excused(desk, True)
        self._end()

    def _pause(self) -> None:
        self._classroom.is_paused = True
        answers = {"Close the board": self.app.exit, "Go on now": self._go_on}
        self.app.push_screen(ClosingDialog("Paused", "\n".join(self._classroom.summary()), answers))

    def _go_on(self) -> None:
        self._classroom.is_paused = False
        self.app.pop_screen()

    @work
    async def _end(self) -> None:
        """Ends the lesson, and shows the winner and the hardest words."""
        report = await asyncio.to_thread(self._classroom.end)
        answers: dict[str, Callable[[], object]] = {"Close the board": self.app.exit}
        if report.number:
            show = "Show the whole report, with names"
            answers[show] = lambda: self.app.push_screen(
                LessonDialog(self._classroom.store, report)
            )
        text = "\n".join(self._classroom.summary())
        self.app.push_screen(
            ClosingDialog("The lesson is over", text, answers).add_class("-opaque")
        )


class ClassBoard(BaseApp, inherit_bindings=False):
    """The teacher's board as an app.

    The game's keys to quit and suspend are left out, since they would stop the whole class without
    asking.
    """

    def __init__(
        self, classroom: Classroom, addresses: list[str], modules: Sequence[Sequence[int]]
    ) -> None:
        super().__init__(THEMES[0].name)
        self.css_path.append(stylesheet("class_board.tcss"))
        self._board = BoardScreen(classroom, addresses, QrCode(modules))

    def get_default_screen(self) -> BoardScreen:
        return self._board
