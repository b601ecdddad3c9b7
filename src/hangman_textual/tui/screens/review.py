"""A finished round: how it went against the solver, and then guess by guess."""

from collections.abc import Iterator

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from hangman_textual.core import Game
from hangman_textual.play.rounds import review_text
from hangman_textual.play.session import Session
from hangman_textual.solver.review import Review, ReviewedMove
from hangman_textual.tui.controller import in_background
from hangman_textual.tui.screens.dialog import Dialog, one_line
from hangman_textual.tui.screens.table import table
from hangman_textual.tui.wrapping import clip

_COLUMNS = ("Before", "Words", "Guess", "Chance", "Computer")
_FIGURES = ("Words", "Chance")
_WIDEST_PATTERN = 22
_WIDEST_GUESS, _WIDEST_GUESS_IF_NARROW = 16, 10
# In a window up to this wide, the columns are only one cell apart.
_TIGHT_WIDTH = 44
_LEGEND = "Words: how many still fitted. Chance: that the letter is in the word."


class ReviewDialog(Dialog):
    """Works the review out in the background, and then shows it as a table with remarks."""

    heading = "Review"

    def __init__(self, session: Session) -> None:
        super().__init__()
        assert session.round
        self._make_review, self._game = session.review, session.round.game
        self._review: Review | None = None

    def compose_body(self) -> ComposeResult:
        with VerticalScroll(id="page"):
            yield Static("Thinking…")

    def on_mount(self) -> None:
        self.run_worker(self._load_review())

    async def _load_review(self) -> None:
        self._review = await in_background(self._make_review)
        self.lay_out()

    def lay_out(self) -> None:
        if self._review:
            self.fill(self._parts(self._review))

    def _parts(self, review: Review) -> Iterator[Static]:
        game = self._game
        yield Static(Content(review_text.verdict(review, game)), classes="lead")
        if highlight := review_text.highlight(review, game):
            yield Static(Content(one_line(highlight)))
        if review.steps:
            header, *rows = self._table(review.steps)
            yield Static(header, classes="title row")
            for step, row in zip(review.steps, rows, strict=True):
                yield Static(row, classes="row")
                if remark := review_text.remark(step, game):
                    yield Static(Content(one_line(remark)), classes="remark")
        yield Static(_own_round(review.replay), classes="spaced")
        yield Static(review_text.WHAT_THE_COMPUTER_SEES, classes="aside")
        if review.steps:
            yield Static(_LEGEND, classes="aside")

    def _table(self, steps: tuple[ReviewedMove, ...]) -> list[Content]:
        """Gives the header and a line for each move. A narrow window has no Before column."""
        rows = [self._cells(step) for step in steps]
        if not self.is_narrow:
            return table(_COLUMNS, rows, _FIGURES, gap=3)
        gap = 2 if self.app.size.width > _TIGHT_WIDTH else 1
        return table(_COLUMNS[1:], [row[1:] for row in rows], _FIGURES, gap)

    def _cells(self, step: ReviewedMove) -> tuple[Content, ...]:
        """Gives one move's cell for each of _COLUMNS."""
        game, kind = self._game, step.move.kind
        pattern = step.pattern.replace("_", game.rules.blank)
        mark, colour = ("✓", "$success") if step.hit else ("×", "$error")
        if kind == "reveal":
            mark, colour = "hint", "$accent"
        guess_width = _WIDEST_GUESS_IF_NARROW if self.is_narrow else _WIDEST_GUESS
        is_spaced = cell_len(pattern) <= _WIDEST_PATTERN // 2
        guess = clip(one_line(review_text.guess(step, game)), guess_width)
        best = f"{game.alphabet.label(step.best)} {review_text.percent(step.best_chance):>4}"
        is_same = kind == "letter" and step.best == step.move.value
        return (
            Content(" ".join(pattern) if is_spaced else clip(pattern, _WIDEST_PATTERN)),
            Content.styled(f"{step.candidates:,}" if step.candidates else "none", "$secondary"),
            Content.styled(f"{guess} {mark}", f"bold {colour}"),
            Content(review_text.chance(step)),
            Content.styled("same", "$secondary")
            if is_same
            else Content.styled(best, "bold $accent" if step.safer else ""),
        )


def _own_round(game: Game) -> Content:
    """Gives a line of the letters that the computer would have guessed, with its misses marked."""
    letters = (
        (f" {game.alphabet.label(key)}", "$success")
        if key in game.keys
        else (f" {game.alphabet.label(key)}×", "$error")
        for key in game.tried
    )
    return Content.assemble("The computer's own round:", *letters)
