"""A finished round, guess by guess, beside the solver."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from hangman_textual.core import Game
from hangman_textual.play.brains import Brains
from hangman_textual.play.feedback import count
from hangman_textual.storage.records import Round
from hangman_textual.tui.geometry import ROOMY_WIDTH
from hangman_textual.tui.screens.dialog import Dialog

if TYPE_CHECKING:
    from hangman_textual.solver.review import Review, Step


_LEGEND = (
    "Words: how many were still possible. Chance: that the guess hits. "
    "The solver plays to win the round, not just to hit."
)


class ReviewDialog(Dialog):
    heading = "Review"

    def __init__(self, brains: Brains, round_: Round) -> None:
        super().__init__()
        self._brains, self._round = brains, round_
        self._review: Review | None = None

    def compose_body(self) -> ComposeResult:
        with VerticalScroll():
            yield Static("Thinking…", id="steps")
            yield Static(id="verdict")

    def on_mount(self) -> None:
        self.run_worker(self._think())

    def on_resize(self) -> None:
        self._show()

    async def _think(self) -> None:
        round_ = self._round
        self._review = await asyncio.to_thread(self._brains.review, round_.source, round_.game)
        self._show()

    def _show(self) -> None:
        if self._review is None or not self.query("#verdict"):
            return
        steps, replay = self._review
        self.query_one("#steps", Static).update(
            self._table(steps) if steps else "You made no guess, so here is just the solver."
        )
        lines = (self._summary("You", self._round.game), self._summary("The solver", replay))
        legend = Content.styled(f"\n\n{_LEGEND}" if steps else "", "$secondary")
        self.query_one("#verdict", Static).update(Content("\n").join(lines) + legend)

    def _table(self, steps: tuple[Step, ...]) -> Table:
        theme, game = self.app.current_theme, self._round.game
        label, muted = game.alphabet.label, str(theme.secondary)
        has_room = self.app.size.width >= ROOMY_WIDTH
        table = Table(box=None, expand=True, pad_edge=False, header_style=f"bold {theme.primary}")
        if has_room:
            table.add_column("Before", no_wrap=True, ratio=1)
        table.add_column("Words", justify="right")
        table.add_column("Guess", no_wrap=True, max_width=14)
        table.add_column("Chance", justify="right")
        table.add_column("Solver", no_wrap=True)
        for step in steps:
            kind, value = step.move
            guess = f"“{value}”" if kind == "phrase" else label(value)
            mark = "hint" if kind == "reveal" else "✓" if step.hit else "×"
            colour = (
                theme.accent if kind == "reveal" else theme.success if step.hit else theme.error
            )
            pattern = step.pattern.replace("_", game.rules.blank)
            cells = (
                Text(" ".join(pattern) if len(pattern) <= 14 else pattern),
                Text(f"{step.candidates:,}" if step.candidates else "none", muted),
                Text(f"{guess} {mark}", f"bold {colour}"),
                Text("" if step.chance is None else f"{step.chance:.0%}"),
                Text("same", muted)
                if kind == "letter" and step.best == value
                else Text(f"{label(step.best)} {step.best_chance:4.0%}"),
            )
            table.add_row(*cells[not has_room :])
        return table

    def _summary(self, who: str, game: Game) -> Content:
        verdict = f"{who} {game.outcome} with {count(game.misses, 'miss', 'misses')}"
        letters = (
            (f" {game.alphabet.label(key)}", "$success")
            if key in game.keys
            else (f" {game.alphabet.label(key)}×", "$error")
            for key in game.tried
        )
        return Content.assemble((verdict + (":" if game.tried else "."), "bold"), *letters)
