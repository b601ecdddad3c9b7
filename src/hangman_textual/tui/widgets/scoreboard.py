from collections.abc import Callable
from typing import ClassVar

from rich.cells import cell_len, set_cell_size
from textual.geometry import Region

from hangman_textual.art.capitals import capitals
from hangman_textual.play.view import Standing
from hangman_textual.tui.widgets.painted import Frame
from hangman_textual.tui.widgets.view_widget import ViewWidget
from hangman_textual.tui.wrapping import clip

_NARROWEST, _WIDEST = 8, 64
_SAMPLE = Standing("A", 0, is_active=True)
_Lines = tuple[str, ...]


def _beside(team: Standing, scale: int = 1) -> _Lines:
    return capitals(f"{team.name}: {team.score}", scale)


def _stacked(team: Standing) -> _Lines:
    name = capitals(team.name)
    return name and (*name, *capitals(str(team.score)))


# The first of these that fits is used.
_LETTERINGS: tuple[Callable[[Standing], _Lines], ...] = (
    lambda team: _beside(team, scale=2),
    _beside,
    _stacked,
    lambda team: _beside(team) if team.is_active else (),
    lambda team: (),
)


class Scoreboard(ViewWidget):
    """A plate for each player or team. That of the one whose turn it is, or who won, is lit."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {"team--waiting", "team--active"}

    def shown(self) -> tuple[list[Standing], bool]:
        before = {team.name: team.score for team in self.motion.before.scoreboard}
        teams = [
            team._replace(score=self.motion.counted(before.get(team.name, team.score), team.score))
            for team in self.view.scoreboard
        ]
        return teams, self.view.phase == "finished"

    def paint(self, frame: Frame) -> None:
        teams, _ = self.shown()
        if not teams:
            return
        # Sizes go by the final scores, so that no plate moves while they count up.
        for lettering in _LETTERINGS:
            if len(lettering(_SAMPLE)) >= frame.height:
                continue
            lines = [_large(team, lettering, frame.height - 1) for team in self.view.scoreboard]
            needs = [max(_NARROWEST, *map(len, ("", *each))) + 1 for each in lines]
            if sum(needs) + len(needs) - 1 <= frame.width:
                large = [_large(team, lettering, frame.height - 1) for team in teams]
                self._paint_row(frame, range(frame.height), teams, large, needs)
                return
        half = len(teams) if frame.height == 1 else -(-len(teams) // 2)
        middle = -(-frame.height // 2)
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
            self.plate(frame, Region(x, rows.start, width, len(rows)), lines, look)
            x += width + 1

    def _label(self, team: Standing, width: int) -> str:
        mark = ("★" if self.view.phase == "finished" else "▶") * team.is_active
        short = f"{mark} {team.name}: {team.score}".lstrip()
        for label in (f"{short} · {team.detail}" if team.detail else short, short):
            if cell_len(label) <= width:
                return label
        score, name = f" {team.score}", mark + team.name
        room = width - len(score)
        return (clip(name, room) if room > 3 else set_cell_size(name, max(1, room))) + score


def _large(team: Standing, lettering: Callable[[Standing], _Lines], height: int) -> _Lines:
    """The score alone where the lettering gives nothing. Accents go if there is no room."""
    return (lettering(team) or capitals(str(team.score)))[-height:] if height >= 3 else ()
