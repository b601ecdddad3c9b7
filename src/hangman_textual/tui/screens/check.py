"""The check of a new list: one screen that shows how it will be played, and what may be wrong."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from hangman_textual.play.wording import count, list_summary
from hangman_textual.tui.screens.check_parts import (
    SHEET_KEYS,
    FindingList,
    chips_of,
    detail_of,
    switchable_sheet_names,
)
from hangman_textual.tui.screens.corrections import CorrectionsDialog, with_app_labels
from hangman_textual.tui.screens.dialog import one_line
from hangman_textual.tui.screens.entry import EntryDialog
from hangman_textual.tui.screens.unsaved import WorkDialog
from hangman_textual.tui.widgets.chips import Chips
from hangman_textual.tui.widgets.entry_table import DROPPED, EntryRow, EntryTable
from hangman_textual.words.check.check import Check, Role
from hangman_textual.words.entry import Entry
from hangman_textual.words.reader import Finding, key_of
from hangman_textual.words.text.cleaning import capital

Change = Callable[[Check], Check]

_MOST_LISTED = 500
# The border, the buttons, the table's header and four lines of text.
_FRAME_LINES = 8
_GAP_LINES = 3
# Gaps are added only once the table has room for this many rows.
_FIRST_ROWS = 6
# The lines that the findings get where there are fewer doubts than this.
_FEWEST_FINDING_LINES = 3
_WIDEST_BOX, _HIGHEST_BOX = 100, 44
# The cells of the box that are not available to a row: its border, padding and scrollbar.
_BOX_MARGINS = 7


class CheckDialog(WorkDialog):
    """Shows a check, lets the user change it, and gives it to `accepted` once they accept it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "finish('Play')", "Play", priority=True),
        Binding("enter", "finish('Add')", "Add the list", priority=True),
        Binding("enter", "finish('Go on')", "Go on", priority=True),
        Binding("m,M", "edit", "Mend", key_display="M"),
        Binding("d,D,delete", "drop", "Drop", key_display="D"),
        Binding("a,A", "accept_row", "Accept", key_display="A"),
        Binding("o,O", "options", "Options", key_display="O"),
        Binding("left", "step_reading(-1)", priority=True),
        Binding("right", "step_reading(1)", priority=True),
        Binding("s,S", "swap"),
        Binding("w,W", "next_column('word')"),
        Binding("c,C", "next_column('clue')"),
        Binding("g,G", "next_column('group')"),
        *(Binding(key, f"toggle_sheet({place})") for place, key in enumerate(SHEET_KEYS)),
    ]

    def __init__(self, check: Check, accepted: Callable[[Check], object], button: str) -> None:
        """Shows how a word list was read, and calls `accepted` when the user accepts it.

        `button` is the label of the button that accepts it: "Play", "Add" or "Go on".
        """
        super().__init__()
        self.heading = f"Check {check.report.word_list.title}"
        self._accepted = accepted
        self._button = button
        # Kept to tell later whether the user has edited or dropped a row in this dialog.
        self._row_edits_on_opening = check.mends
        # The check that is on show, and the one that a thread is working on.
        self._check = self._latest = check
        self._changes: deque[Change] = deque()
        self._table = EntryTable()
        self._table_rows: list[int | Finding] = []
        self._findings = FindingList(compact=True)
        # A doubt stays listed after it is dealt with, so that rows do not move under the cursor.
        self._doubts = check.doubts
        self._box_height = 0
        self._sheet_names = switchable_sheet_names(check)

    def compose_body(self) -> ComposeResult:
        yield Chips()
        yield Static(id="warnings")
        yield Static(id="summary", classes="row")
        yield self._table
        yield Static(id="tally", classes="row")
        yield self._findings
        yield Static(id="note")

    def on_mount(self) -> None:
        (self._findings if self._doubts else self._table).focus()

    # Showing it

    def lay_out(self) -> None:
        """Fills every part of the screen from the check that is on show."""
        check = self._check
        self.query_one("#summary", Static).update(Content(list_summary(check.word_list)))
        self.query_one(Chips).show(chips_of(check, self._sheet_names))
        warnings = self.query_one("#warnings", Static)
        warnings.update(Content(one_line(with_app_labels(" ".join(check.report.warnings)))))
        warnings.display = bool(check.report.warnings)
        self._show_entries()
        self._show_findings()
        self._show_detail()
        self._fit(2 if warnings.display else 0)

    def _fit(self, warning_lines: int) -> None:
        """Sets the box's height to fit its content, and removes the gaps if the window is low."""
        height = self.app.size.height
        chip_lines = self.query_one(Chips).height_at(self._width)
        # Headers and repeats are no doubts, so they do not crowd out the rows.
        wanted_lines = min(
            self._findings.option_count, max(len(self._doubts), _FEWEST_FINDING_LINES)
        )
        self._findings.styles.height = wanted_lines
        finding_lines = min(wanted_lines, height // 3)
        beside_rows = _FRAME_LINES + chip_lines + warning_lines + finding_lines
        spare = height - beside_rows - _FIRST_ROWS
        self.set_class(spare >= 1 and chip_lines > 0, "-gap-above-rows")
        self.set_class(spare >= 2, "-gap-below-rows")
        # The box never shrinks, since that would move the buttons from under the mouse.
        wanted = beside_rows + len(self._table_rows) + _GAP_LINES
        self._box_height = min(max(self._box_height, wanted), _HIGHEST_BOX)
        self.query_one("#box").styles.max_height = self._box_height

    def _show_entries(self) -> None:
        """Fills the table with the rows as they will be played."""
        check = self._check
        as_read = check.report.word_list.entries
        doubted = {doubt.key for doubt in check.doubts}
        rows = []
        self._table_rows = []
        for row, entry in check.rows():
            self._table_rows.append(row)
            if entry:
                rows.append(EntryRow(entry, is_doubted=bool(doubted) and key_of(entry) in doubted))
            elif isinstance(row, int):
                rows.append(EntryRow(as_read[row], DROPPED))
        self._table.show(rows, list(range(len(rows))), self._table.cursor)
        self._table.styles.max_height = len(rows) + 1

    def _show_findings(self) -> None:
        """Lists the doubts, and then the other lines that were left out, under a count of both."""
        check = self._check
        doubts = self._doubts[:_MOST_LISTED]
        doubted = {doubt.key for doubt in doubts}
        others = [each for each in check.report.left_out[:_MOST_LISTED] if each.key not in doubted]
        self._findings.show([*doubts, *(each.finding() for each in others)], check, self._width)
        if still_open := len(check.doubts):
            tally = (count(still_open, "doubt"), "bold $warning")
        else:
            tally = ("No doubts left" if doubts else "No doubts", "bold $success")
        left_out = check.left_out_summary() or "nothing"
        line = Content.assemble(tally, (f"   Left out: {left_out}", "$secondary"))
        self.query_one("#tally", Static).update(line)

    @property
    def _width(self) -> int:
        """The cells that a row of the findings has."""
        return min(self.app.size.width, _WIDEST_BOX) - _BOX_MARGINS

    def _show_detail(self) -> None:
        """Fills the note with details of the row at the cursor, or with how the file was read."""
        check, finding = self._check, self._finding()
        if finding and self._findings.has_focus:
            text = detail_of(finding, check, self._width)
        elif finding and self._table.cursor:
            text = f"{capital(finding.where)}: {finding.written}"
        else:
            text = with_app_labels(check.reading.description)
        self.show_note(text)
        self.refresh_bindings()

    def _finding(self) -> Finding | None:
        """The row at the cursor, in whichever of the two lists has the focus."""
        if self._findings.has_focus:
            return self._findings.at_cursor
        if not self._table_rows:
            return None
        row = self._table_rows[self._table.cursor]
        return self._check.report.finding(row) if isinstance(row, int) else row

    def on_descendant_focus(self) -> None:
        self._show_detail()

    def on_option_list_option_highlighted(self) -> None:
        self._show_detail()

    def on_entry_table_moved(self) -> None:
        self._show_detail()

    # Changing it

    def _change(self, change: Change) -> None:
        """Makes a change in a thread, since it may read a long file again."""
        self._changes.append(change)
        self.run_in_background(self._apply_waiting_changes, self._show)

    def _apply_waiting_changes(self) -> Check:
        """Applies the queued changes, and gives the new check.

        If one fails, the rest are dropped.
        """
        try:
            while self._changes:
                self._latest = self._changes.popleft()(self._latest)
        finally:
            self._changes.clear()
        # These cached properties are slow for a long list, so they are computed in this thread.
        _ = self._latest.word_list, self._latest.doubts
        return self._latest

    def _show(self, check: Check) -> None:
        """Shows a changed check. If it was read again, its doubts are listed afresh."""
        if check.report is not self._check.report:
            self._doubts = check.doubts
            self._findings.highlighted = None
        self._check = check
        self.lay_out()
        if not self._findings.display:
            self._table.focus()

    def show_error(self, text: str) -> None:
        self._show(self._latest)
        # Delayed, so that the note for the cursor's new row does not replace the error.
        self.call_after_refresh(super().show_error, with_app_labels(text))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Offers only the buttons that apply to the row at the cursor."""
        if action == "finish":
            return parameters == (self._button,)
        if action not in ("edit", "drop", "accept_row"):
            return True
        finding = self._finding()
        if finding is None:
            return False
        verdict = self._check.verdict(finding)
        if action == "edit":
            return finding.entry is not None
        is_open_doubt = verdict == "open" and finding.gravity > 0
        if action == "accept_row":
            return is_open_doubt or verdict in ("mended", "dropped")
        if finding.is_played:
            return verdict != "dropped"
        # Dropping a line that was left out leaves it out.
        return verdict == "mended" or (is_open_doubt and finding.entry is not None)

    def action_edit(self) -> None:
        """Opens the row at the cursor to be mended."""

        def save(finding: Finding, entry: Entry) -> None:
            entry = self._check.validated_entry(finding, entry)
            self._decide_row(lambda check: check.with_mend(finding, entry))

        finding = self._finding()
        if finding and (entry := self._check.entry_of(finding)):
            remark = f"{capital(finding.where)}: {finding.written}"
            self.open(EntryDialog(entry, partial(save, finding), "Mend the row", remark))

    def action_drop(self) -> None:
        if finding := self._finding():
            self._decide_row(lambda check: check.with_dropped(finding))

    def action_accept_row(self) -> None:
        if finding := self._finding():
            self._decide_row(lambda check: check.with_accepted(finding))

    def _decide_row(self, change: Change) -> None:
        """Applies the change to the row at the cursor, and moves on to the next doubt."""
        self._change(change)
        place = self._findings.highlighted or 0
        if self.focused is self._findings and place + 1 < len(self._doubts):
            self._findings.action_cursor_down()

    def action_choose_reading(self, place: int) -> None:
        self._change(lambda check: check.with_reading(place))

    def action_step_reading(self, step: int) -> None:
        """Switches to the next possible way to read the file or, with -1, to the previous one."""

        def stepped(check: Check) -> Check:
            place = check.reading_in_use
            return check.with_reading(0 if place is None else (place + step) % len(check.readings))

        if self._check.readings:
            self._change(stepped)

    def action_swap(self) -> None:
        self._change(Check.swapped)

    def action_next_column(self, role: Role) -> None:
        self._change(lambda check: check.with_next_column(role))

    def action_toggle_sheet(self, place: int) -> None:
        if place < len(self._sheet_names):
            self._change(lambda check: check.with_sheet_toggled(self._sheet_names[place]))

    def action_options(self) -> None:
        self.open(CorrectionsDialog(self._check, self._change))

    # Leaving it

    def action_finish(self, _button: str = "") -> None:
        """Accepts the check, once the changes that are waiting have been made."""

        def finish(check: Check) -> None:
            self.close_dialogs_above()
            self.dismiss()
            self._accepted(check)

        self.run_in_background(lambda: self._apply_waiting_changes().settled(), finish)

    @property
    def has_changes(self) -> bool:
        return self._check.mends != self._row_edits_on_opening

    def save(self) -> None:
        self.action_finish()
