from typing import ClassVar

from rich.cells import cell_len
from textual.geometry import Region

from hangman_textual.play.view import Standing
from hangman_textual.tui.art.capitals import capitals
from hangman_textual.tui.widgets.painted import Frame, ViewWidget
from hangman_textual.tui.wrapping import clip

_WIDEST = 64


class Scoreboard(ViewWidget):
    """A plate for each player or team. That of the one whose turn it is, or who won, is lit."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {"team--waiting", "team--active"}

    def shown(self) -> list[Standing]:
        before = {team.name: team.score for team in self.motion.before.scoreboard}
        return [
            team._replace(score=self.motion.counted(before.get(team.name, team.score), team.score))
            for team in self.view.scoreboard
        ]

    def paint(self, frame: Frame) -> None:
        teams = self.shown()
        if not teams:
            return
        # Without room for large figures, the plates take as many rows as there are.
        rows = min(frame.height, -(-len(teams) // 3)) if frame.width < 13 * len(teams) else 1
        columns = -(-len(teams) // rows)
        width, height = min(_WIDEST, (frame.width + 1) // columns - 1), frame.height // rows
        left = (frame.width + 1 - columns * (width + 1)) // 2
        with_names, scale = self._lettering(width, height - 1)
        for number, team in enumerate(teams):
            row, column = divmod(number, columns)
            large = capitals(_large_text(team, with_names), scale) if scale else ()
            spare = height - 1 - len(large)
            lines = [self._label(team, width), *[""] * -(-spare // 2), *large, *[""] * (spare // 2)]
            region = Region(left + column * (width + 1), row * height, width, height)
            self.plate(frame, region, lines, "team--active" if team.is_active else "team--waiting")

    def _lettering(self, width: int, height: int) -> tuple[bool, int]:
        """Whether the names fit in capitals beside the scores, and at what scale: 0 for neither."""
        for with_names, scale in ((True, 2), (True, 1), (False, 2), (False, 1)):
            texts = (
                capitals(_large_text(team, with_names), scale) for team in self.view.scoreboard
            )
            if all(lines and len(lines[0]) <= width and len(lines) <= height for lines in texts):
                return with_names, scale
        return False, 0

    def _label(self, team: Standing, width: int) -> str:
        mark = ("★" if self.view.phase == "finished" else "▶") * team.is_active
        for label in (
            f"{mark} {team.name}  {team.score} · {team.detail}",
            f"{mark} {team.name}  {team.score}",
        ):
            if cell_len(label := label.strip(" ·")) <= width:
                return label
        score = f" {team.score}"
        return clip(mark + team.name, width - len(score)) + score


def _large_text(team: Standing, with_name: bool) -> str:
    return f"{team.name} {team.score}" if with_name else str(team.score)
