from textual.app import ComposeResult
from textual.containers import Container, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from hangman_textual.play.dealer import Dealer
from hangman_textual.play.statistics import Statistics, statistics
from hangman_textual.tui.screens.dialog import Dialog
from hangman_textual.tui.widgets.bar_chart import Bar, BarChart

_EMPTY = (
    "No finished rounds yet.\n\n"
    "Win or lose one, and your streaks, misses and words appear here. "
    "Typed secrets do not count."
)
_PACKS_BESIDE_MISSES = 7


class StatisticsDialog(Dialog):
    heading = "Statistics"

    def __init__(self, dealer: Dealer) -> None:
        super().__init__()
        self._figures = statistics(dealer.store.results(), dealer.today())
        self.set_class(not self._figures.played, "-empty")

    def compose_body(self) -> ComposeResult:
        if not self._figures.played:
            yield Static(_EMPTY)
            return
        with VerticalScroll():
            yield from _sections(self._figures)


def _sections(figures: Statistics) -> ComposeResult:
    with Container(id="headlines"):
        for label, figure in figures.headlines.items():
            yield Static(Content.assemble((figure, "bold $accent"), "\n", (label, "$secondary")))
    most = max(figures.by_misses)
    misses = [Bar(str(n), k / most, f"{k:,}") for n, k in enumerate(figures.by_misses)]
    packs = [Bar(pack, won / played, f"{won}/{played}") for pack, played, won in figures.packs]
    with Container(id="charts"):
        with Vertical():
            yield Static("Rounds by misses", classes="title")
            yield BarChart(misses, id="misses")
        with Vertical():
            yield Static("Won by pack", classes="title")
            yield BarChart(packs[:_PACKS_BESIDE_MISSES], id="packs")
    yield Static("Recent words", classes="title")
    for result in figures.recent:
        mark = ("✓ ", "$success") if result.outcome == "won" else ("× ", "$error")
        yield Static(
            Content.assemble(mark, result.secret, (f"  {result.clue or ''}", "$secondary"))
        )
    if others := packs[_PACKS_BESIDE_MISSES:]:
        yield Static("Won in the other packs", classes="title")
        yield BarChart(others, id="other-packs")
