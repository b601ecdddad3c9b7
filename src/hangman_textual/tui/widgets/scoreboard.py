"""The scores of the players or teams of a match."""

from collections.abc import Callable
from math import ceil
from typing import ClassVar

from rich.cells import cell_len, set_cell_size
from textual.geometry import Region
from textual.reactive import var

from hangman_textual.art.capitals import capitals
from hangman_textual.play.view import Standing, View
from hangman_textual.tui.motion import AT_REST
from hangman_textual.tui.widgets.painted import Frame, PaintedWidget
from hangman_textual.tui.wrapping import clip

# The least and the most width of a block.
_NARROWEST, _WIDEST = 8, 64
# A made-up team, used to measure how high each way of drawing is.
_SAMPLE = Standing("A", 0, is_active=True)
_Lines = tuple[str, ...]


def _beside(team: Standing, scale: int = 1) -> _Lines:
    """The name and the score side by side, in large letters."""
    return capitals(f"{team.name}: {team.score}", scale)


def _stacked(team: Standing) -> _Lines:
    """The name above the score, in large letters. Empty if the name cannot be drawn."""
    name = capitals(team.name)
    return name and (*name, *capitals(str(team.score)))


# The ways to draw a team in large letters. The first that fits is used.
_LETTERINGS: tuple[Callable[[Standing], _Lines], ...] = (
    lambda team: _beside(team, scale=2),
    _beside,
    _stacked,
    lambda team: _beside(team) if team.is_active else (),
    lambda team: (),
)


class Scoreboard(PaintedWidget):
    """Shows a block for each player or team, and highlights whoever has the turn or has won."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {"team--waiting", "team--active"}

    # The game screen binds these.
    view: var[View] = var(View(), init=False)
    motion = var(AT_REST, init=False)
    # This is derived from those, and painted: the scores as they count up.
    teams: var[tuple[Standing, ...]] = var((), init=False)

    def watch_view(self, before: View, view: View) -> None:
        self._update_teams()
        # The sign beside the lit team changes when the match ends.
        if view.phase != before.phase:
            self.repaint()

    def watch_motion(self) -> None:
        self._update_teams()

    def watch_teams(self) -> None:
        self.repaint()

    def _update_teams(self) -> None:
        before = {team.name: team.score for team in self.motion.before.scoreboard}
        self.teams = tuple(
            team._replace(score=self.motion.counted(before.get(team.name, team.score), team.score))
            for team in self.view.scoreboard
        )

    def paint(self, frame: Frame) -> None:
        """Paints the teams in one row in the largest letters that fit, or in two plain rows."""
        teams = list(self.teams)
        if not teams:
            return
        # Sizes go by the final scores, so that no block moves while they count up.
        for lettering in _LETTERINGS:
            if len(lettering(_SAMPLE)) >= frame.height:
                continue
            lines = [_large(team, lettering, frame.height - 1) for team in self.view.scoreboard]
            needs = [max(_NARROWEST, *map(len, ("", *each))) + 1 for each in lines]
            if sum(needs) + len(needs) - 1 <= frame.width:
                large = [_large(team, lettering, frame.height - 1) for team in teams]
                self._paint_row(frame, range(frame.height), teams, large, needs)
                return
        half = len(teams) if frame.height == 1 else ceil(len(teams) / 2)
        middle = ceil(frame.height / 2)
        for rows, some in (
            (range(middle), teams[:half]),
            (range(middle, frame.height), teams[half:]),
        ):
            if some:
                self._paint_row(frame, rows, some, [()] * len(some), [1] * len(some))

    def _paint_row(
        self,
        frame: Frame,
        rows: range,
        teams: list[Standing],
        large: list[_Lines],
        needs: list[int],
    ) -> None:
        """Paints a block for each team, side by side in these rows.

        `large` has each team's lines of large letters, and `needs` has the least width of each
        block.
        """
        room = frame.width - len(teams) + 1
        if max(needs) <= room // len(teams):
            widths = [min(room // len(teams), max(_WIDEST, *needs))] * len(teams)
        else:
            widths = [need + (room - sum(needs)) // len(teams) for need in needs]
        x = (room - sum(widths)) // 2
        for team, lines, width in zip(teams, large, widths, strict=True):
            spare = len(rows) - 1 - len(lines)
            lines = (
                self._label(team, width),
                *[""] * (spare - spare // 2),
                *lines,
                *[""] * (spare // 2),
            )
            look = "team--active" if team.is_active else "team--waiting"
            self.paint_block(frame, Region(x, rows.start, width, len(rows)), lines, look)
            x += width + 1

    def _label(self, team: Standing, width: int) -> str:
        """The first line of a block, with as much of the name and the detail as fits."""
        sign = ""
        if team.is_active:
            sign = "★" if self.view.phase == "finished" else "▶"
        short = f"{sign} {team.name}: {team.score}".lstrip()
        for label in (f"{short} · {team.detail}" if team.detail else short, short):
            if cell_len(label) <= width:
                return label
        score, name = f" {team.score}", sign + team.name
        room = width - len(score)
        return (clip(name, room) if room > 3 else set_cell_size(name, max(1, room))) + score


def _large(team: Standing, lettering: Callable[[Standing], _Lines], height: int) -> _Lines:
    """Gives a team's lines of large letters, at most `height` of them.

    If `lettering` gives nothing, only the score is drawn. Extra lines are cut from the top, where
    the accents are.
    """
    return (lettering(team) or capitals(str(team.score)))[-height:] if height >= 3 else ()
