"""The Statistics dialog: the player's figures, and the calendar of the daily five."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from hangman_textual.learning.figures import PracticeFigures
from hangman_textual.play.progress.statistics import Statistics
from hangman_textual.play.series.days import DayResult
from hangman_textual.play.wording import count
from hangman_textual.storage.records import Result
from hangman_textual.tui.screens.dialog import Dialog, one_line
from hangman_textual.tui.widgets.bar_chart import Bar, BarChart
from hangman_textual.tui.widgets.calendar import SIGNS, DailyCalendar
from hangman_textual.words.packs.daily_five import WORDS_A_DAY, set_for

_EMPTY = (
    "No finished rounds yet. Win or lose one, and your score, streaks and words appear here. "
    "Typed secrets and lessons do not count."
)
_PACKS_BESIDE_MISSES = 7
# Wins with this many misses or more share a bar. Only a run or a daily has so many lives.
_MANY_MISSES = 6
_MOST_WORDS_NAMED = 12


class StatisticsDialog(Dialog):
    """Shows the figures on one scrolling page. `play_day` is called with a day that is chosen."""

    heading = "Statistics"
    AUTO_FOCUS = "DailyCalendar"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "play_day", "Play this day"),
        Binding("enter", "see_day", "See this day"),
        Binding("enter", "show_calendar", "Calendar"),
    ]

    def __init__(self, figures: Statistics, play_day: Callable[[date], None]) -> None:
        super().__init__()
        self._figures = figures
        self._play_day = play_day
        self._calendar = DailyCalendar(figures.days, figures.today)
        self._about_day = Static(id="about-day")

    def compose_body(self) -> ComposeResult:
        figures = self._figures
        with VerticalScroll(id="page"):
            if figures.played:
                yield from _headlines(figures)
            else:
                yield Static(_EMPTY)
            yield Static("The daily five", classes="title")
            with Container(id="daily"):
                yield self._calendar
                yield self._about_day
            if figures.played:
                yield from _details(figures)

    def on_mount(self) -> None:
        self.watch(self._calendar, "selected", self._describe_day)
        self.watch(self.query_one("#page"), "scroll_y", self.refresh_bindings)

    def lay_out(self) -> None:
        self.call_after_refresh(self.refresh_bindings)

    def _is_calendar_in_sight(self) -> bool:
        """Whether any of the calendar's rows is within the part of the page that shows."""
        if not self.query("#daily"):
            return True
        page, top = self.query_one("#page"), self.query_one("#daily").virtual_region.y
        return top - page.size.height < page.scroll_y < top + self._calendar.size.height

    def _describe_day(self, day: date) -> None:
        self._about_day.update(_about_day(day, self._figures))
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Enter plays a day that is open, shows one that is over, or scrolls to the calendar."""
        is_over = self._figures.days.get(self._calendar.selected, DayResult()).is_over
        is_in_sight = self._is_calendar_in_sight()
        applies = {
            "play_day": is_in_sight and not is_over,
            "see_day": is_in_sight and is_over,
            "show_calendar": not is_in_sight,
        }
        return applies.get(action, True)

    def action_show_calendar(self) -> None:
        self._calendar.scroll_visible(animate=False)

    def action_play_day(self) -> None:
        if self.is_active:
            self._play_day(self._calendar.selected)

    def action_see_day(self) -> None:
        """Opens a day that is over. It is a separate action only so that its button can differ."""
        self.action_play_day()

    def on_daily_calendar_chosen(self) -> None:
        self.action_play_day()


def _headlines(figures: Statistics) -> ComposeResult:
    with Container(id="headlines"):
        for label, figure in figures.headlines.items():
            yield Static(Content.assemble((figure, "bold $accent"), "\n", (label, "$secondary")))


def _about_day(day: date, figures: Statistics) -> Content:
    """The text beside the calendar: how the selected day went, and what the signs mean."""
    played = figures.days.get(day, DayResult())
    name = "Today" if day == figures.today else f"{day:%A} {day.day} {day:%B}"
    progress = f"{played.found} of {WORDS_A_DAY} found"
    if played.is_over:
        first = Content.assemble((set_for(day).theme, "bold $accent"))
        second = f"{progress} · {count(played.points, 'point')}"
    else:
        first = Content(f"{progress} so far." if played.found else "Five words, one secret theme.")
        second = "" if day == figures.today else "It leaves your streak alone."
    signs = Content.assemble(
        (SIGNS["all"], "$accent"),
        (" all five  ", "$secondary"),
        (SIGNS["some"], "$success"),
        (" some  ", "$secondary"),
        (SIGNS["none"], "$error"),
        (" none", "$secondary"),
    )
    best = Content.styled(f"Longest daily streak: {count(figures.daily.best, 'day')}", "$secondary")
    lines = [Content.styled(name, "bold"), first, Content(second), Content(""), signs, best]
    return Content("\n").join(lines)


def _details(figures: Statistics) -> ComposeResult:
    """The part of the page below the calendar: the charts, practice and the recent words."""
    packs = [Bar(pack, won / played, f"{won:,}/{played:,}") for pack, played, won in figures.packs]
    with Container(id="charts"):
        with Vertical():
            yield Static("Wins by misses", classes="title")
            yield BarChart(_bars_of_misses(figures), id="misses")
        with Vertical():
            yield Static("Won by list", classes="title")
            yield BarChart(packs[:_PACKS_BESIDE_MISSES], id="packs")
    yield from _practice(figures.practice)
    yield Static("Recent words", classes="title")
    yield Static(Content("\n").join(map(_recent_word, figures.recent)), classes="row")
    if other_packs := packs[_PACKS_BESIDE_MISSES:]:
        yield Static("Won in the other lists", classes="title")
        yield BarChart(other_packs, id="other-packs")


def _bars_of_misses(figures: Statistics) -> list[Bar]:
    """A bar for the wins with each number of misses, and a last one for the losses."""
    few, many = figures.wins_by_misses[:_MANY_MISSES], figures.wins_by_misses[_MANY_MISSES:]
    wins = {str(misses): rounds for misses, rounds in enumerate(few)}
    if many:
        wins[f"{_MANY_MISSES}+"] = sum(many)
    most = max(1, figures.lost, *wins.values())
    bars = [Bar(label, rounds / most, f"{rounds:,}", "$primary") for label, rounds in wins.items()]
    return [*bars, Bar("Lost", figures.lost / most, f"{figures.lost:,}", "$error")]


def _recent_word(result: Result) -> Content:
    """One line: a tick or a cross, the word and its clue."""
    sign = ("✓ ", "$success") if result.outcome == "won" else ("× ", "$error")
    clue = (f"  {one_line(result.clue or '')}", "$secondary")
    return Content.assemble(sign, one_line(result.secret), clue)


def _practice(figures: PracticeFigures) -> ComposeResult:
    """The section on practice, which is left out until a word has been practised."""
    if not (figures.learning or figures.known):
        return
    counts = f"{figures.learning:,} learning · {figures.known:,} known"
    if figures.has_practised:
        counts = f"{figures.due:,} due · {counts}"
    title = Content.assemble("Practice  ", (counts, "not bold $foreground"))
    yield Static(title, classes="title")
    if figures.lists:
        bars = [
            Bar(each.title, each.known / max(1, each.total), str(each)) for each in figures.lists
        ]
        yield BarChart(bars, id="known")
    if figures.due_words and figures.has_practised:
        yield _named_words("Due", figures.due_words)
    if figures.hardest:
        words = [f"{word} ({lapses}×)" if lapses > 1 else word for word, lapses in figures.hardest]
        yield _named_words("Hardest", words)


def _named_words(label: str, words: Sequence[str]) -> Static:
    """A labelled line that names the first few words, and counts the rest."""
    named = ", ".join(words[:_MOST_WORDS_NAMED])
    if len(words) > _MOST_WORDS_NAMED:
        named += f" and {len(words) - _MOST_WORDS_NAMED:,} more"
    return Static(Content.assemble((f"{label}: ", "$secondary"), one_line(named)))
