"""The calendar of the daily five."""

from calendar import Calendar
from collections.abc import Hashable, Mapping
from datetime import date, timedelta
from typing import ClassVar

from textual import events
from textual.actions import SkipAction
from textual.binding import Binding, BindingType
from textual.geometry import Region
from textual.message import Message
from textual.reactive import var

from hangman_textual.play.series.days import DayResult
from hangman_textual.tui.widgets.painted import Frame, PaintedWidget, centred
from hangman_textual.words.packs.daily_five import FIRST_DAY, is_open

_CELL_WIDTH = 5
_WIDTH = 7 * _CELL_WIDTH
_WEEKDAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")
# The sign after a day's number, for each look of a day.
SIGNS = {"all": "★", "some": "•", "none": "×", "unplayed": " "}


class DailyCalendar(PaintedWidget, can_focus=True):
    """A month in which each day shows how its daily went. Arrows or a click select a day."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {
        f"day--{look}" for look in (*SIGNS, "closed", "selected", "hover", "month", "weekday")
    }
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "move(-1)"),
        Binding("right", "move(1)"),
        Binding("up", "move(-7)"),
        Binding("down", "move(7)"),
    ]

    selected = var(FIRST_DAY, init=False)

    class Chosen(Message):
        """The selected day was clicked again, to play it."""

    def __init__(self, days: Mapping[date, DayResult], today: date) -> None:
        super().__init__()
        self._days = days
        self._today = today
        self.set_reactive(DailyCalendar.selected, today)

    def watch_selected(self) -> None:
        self.repaint()

    def action_move(self, days: int) -> None:
        """Moves the selection by this many days.

        If that day cannot be played, or the calendar is not fully in view, the key scrolls the page
        instead.
        """
        day = self.selected + timedelta(days)
        if not is_open(day, self._today) or not self.screen.can_view_entire(self):
            raise SkipAction
        self.selected = day

    def clicked(self, target: Hashable, event: events.Click) -> None:
        if target == self.selected:
            self.post_message(self.Chosen())
        elif isinstance(target, date):
            self.selected = target
        else:
            self.selected = self._month_arrows()[str(target)]

    def paint(self, frame: Frame) -> None:
        month = self.selected
        frame.put(
            _CELL_WIDTH,
            0,
            centred(f"{month:%B %Y}", _WIDTH - 2 * _CELL_WIDTH),
            self.style_of("day--month"),
        )
        for arrow, day in self._month_arrows().items():
            if is_open(day, self._today):
                x = 0 if day < month else _WIDTH - _CELL_WIDTH
                self._paint_button(frame, arrow, x, 0, centred(arrow, _CELL_WIDTH), "month")
        weekdays = "".join(f" {name}  " for name in _WEEKDAYS)
        frame.put(0, 1, weekdays, self.style_of("day--weekday"))
        for y, week in enumerate(Calendar().monthdatescalendar(month.year, month.month), 2):
            for day in week:
                if day.month == month.month:
                    self._paint_day(frame, day, day.weekday() * _CELL_WIDTH, y)

    def _paint_day(self, frame: Frame, day: date, x: int, y: int) -> None:
        look = look_of(self._days.get(day, DayResult()))
        label = f"{day.day:2}{SIGNS[look]}"
        if not is_open(day, self._today):
            frame.put(x, y, f" {day.day:2}", self.style_of("day--closed"))
        elif day == self.selected:
            self._paint_button(frame, day, x, y, f"[{label}]", "selected")
        else:
            self._paint_button(frame, day, x, y, f" {label} ", look)

    def _paint_button(
        self, frame: Frame, target: Hashable, x: int, y: int, label: str, look: str
    ) -> None:
        """Paints one cell that can be clicked."""
        if target == self.hovered and look != "selected":
            look = "hover"
        frame.targets[target] = Region(x, y, _CELL_WIDTH, 1)
        frame.put(x, y, label, self.style_of(f"day--{look}"))

    def _month_arrows(self) -> dict[str, date]:
        """Each arrow beside the month's name, with the day that it selects."""
        first = self.selected.replace(day=1)
        first_of_next = (first + timedelta(days=31)).replace(day=1)
        return {"◀": first - timedelta(days=1), "▶": first_of_next}


def look_of(played: DayResult) -> str:
    """Gives the key in SIGNS that describes a day's result: "all", "some", "none" or "unplayed"."""
    if played.has_all_five:
        return "all"
    if played.found or played.kept_streak:
        return "some"
    return "none" if played.is_over else "unplayed"
