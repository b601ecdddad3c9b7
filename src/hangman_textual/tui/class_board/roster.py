"""Each pupil's progress and score, in as many columns as the class needs."""

from collections.abc import Hashable
from math import ceil
from typing import ClassVar

from rich.cells import cell_len, set_cell_size
from textual import events
from textual.geometry import Region
from textual.reactive import var

from hangman_textual.play.lessons.tallies import Tally, winners
from hangman_textual.play.names import split_number
from hangman_textual.teaching.classroom import Classroom
from hangman_textual.teaching.desk import Desk
from hangman_textual.tui.widgets.painted import Frame, PaintedWidget

# The least and the most cells that a column takes, and those between two columns.
LEAST_WIDTH, _MOST_WIDTH, _GAP = 21, 72, 2
# With less room than this, a pupil has no bar of progress.
_LEAST_BAR = 5
_TURNS_THAT_A_CHOSEN_PAGE_STAYS = 3
# The heading of the pupils who count for no team.
_EXCUSED = Tally("Excused", score=0, played=0, won=0)
# A pupil, or the heading of a team.
RosterEntry = Desk | Tally


class Roster(PaintedWidget):
    """Lists the pupils under their teams.

    They are sorted by name and not by score, so that nobody is shown as last and rows stay put.
    """

    COMPONENT_CLASSES: ClassVar[set[str]] = {
        f"roster--{part}"
        for part in ("name", "muted", "score", "won", "lost", "rest", "team", "selected")
    }

    selected: var[Desk | None] = var(None, init=False)

    def __init__(self, classroom: Classroom) -> None:
        super().__init__()
        self._classroom, self._total = classroom, classroom.total
        self.column_length = self.pages = 1
        self._page = self._turns_to_skip = 0

    def watch_selected(self) -> None:
        self.repaint()

    def clicked(self, target: Hashable, event: events.Click) -> None:
        self.selected = target if isinstance(target, Desk) and target != self.selected else None

    def turn(self, pages: int = 1, by_hand: bool = False) -> None:
        """Moves on by this many pages. A timer calls this too, so that every page gets shown.

        After the teacher turns a page `by_hand`, the timer's next few turns are skipped.
        """
        if by_hand or not self._turns_to_skip:
            self._page += pages
            self.repaint()
        self._turns_to_skip = (
            _TURNS_THAT_A_CHOSEN_PAGE_STAYS if by_hand else max(0, self._turns_to_skip - 1)
        )

    def move(self, step: int) -> None:
        """Moves the selection by so many pupils, or selects the first that is shown."""
        desks = [line for line in self.lines() if isinstance(line, Desk)]
        if self.selected in desks:
            self.selected = desks[(desks.index(self.selected) + step) % len(desks)]
        else:
            shown = (target for target in self._painted().targets if isinstance(target, Desk))
            self.selected = next(shown, None)

    def lines(self) -> list[RosterEntry]:
        """The headings and pupils of all pages, in order."""
        desks = sorted(self._classroom.desks, key=lambda desk: desk.name.casefold())
        if not self._classroom.teams:
            return [*desks]
        lines: list[RosterEntry] = []
        for team in self._teams():
            lines += [team, *(desk for desk in desks if desk.team == team.name)]
        excused = [desk for desk in desks if desk.is_excused]
        return [*lines, _EXCUSED, *excused] if excused else lines

    def _teams(self) -> list[Tally]:
        """The figures of the teams that have a pupil."""
        return [team for team in self._classroom.team_tallies() if team.pupils]

    def paint(self, frame: Frame) -> None:
        """Paints the lines in centred columns.

        If they do not all fit, it paints one page of them.
        """
        lines = self.lines()
        if not lines:
            frame.centre(frame.height // 2, "Waiting for the class", self.style_of("roster--muted"))
            return
        most_columns = max(1, (frame.width + _GAP) // (LEAST_WIDTH + _GAP))
        columns = _in_columns(lines, frame.height, most_columns)
        self.pages = 1
        is_paged = len(columns) > most_columns
        if is_paged:
            columns = self._one_page(frame, lines, most_columns)
        self.column_length = len(columns[0])
        column_count = most_columns if is_paged else len(columns)
        width = min(_MOST_WIDTH, (frame.width + _GAP) // column_count - _GAP)
        left = (frame.width + _GAP - column_count * (width + _GAP)) // 2
        longest = frame.height if is_paged else max(map(len, columns))
        # Lines have a blank row between them if there is room.
        row_step = 2 if 2 * longest <= frame.height + 1 else 1
        top = (frame.height - row_step * (longest - 1) - 1) // 2
        name_width = max(cell_len(pupil.name) for pupil in self._classroom.desks)
        for across, column in enumerate(columns):
            for down, line in enumerate(column):
                place = Region(left + across * (width + _GAP), top + down * row_step, width, 1)
                if isinstance(line, Tally):
                    self._paint_team(frame, place, line)
                else:
                    self._paint_pupil(frame, place, line, name_width)

    def _one_page(
        self, frame: Frame, lines: list[RosterEntry], across: int
    ) -> list[list[RosterEntry]]:
        """Paints the line of page numbers, and gives the columns of one page.

        That is the selected pupil's page, or else the one whose turn it is.
        """
        columns = _in_columns(lines, max(1, frame.height - 1), across)
        self.pages = ceil(len(columns) / across)
        chosen = (n // across for n, column in enumerate(columns) if self.selected in column)
        page = next(chosen, self._page % self.pages)
        self._page = page
        teams = [f"{self._label(team)} {team.average:g}" for team in self._teams()]
        note = " · ".join([f"Page {page + 1} of {self.pages}", *teams])
        frame.centre(frame.height - 1, note, self.style_of("roster--muted"))
        return columns[page * across : (page + 1) * across]

    def _label(self, team: Tally) -> str:
        """The team's name, with a star if it is in the lead."""
        return f"★ {team.name}" if team.name in winners(self._teams()) else team.name

    def _paint_team(self, frame: Frame, place: Region, team: Tally) -> None:
        """Paints a team's heading with its average score, and the division if there is room."""
        name, score = f" {self._label(team)}", f" {team.average:g} each "
        in_full = f" {team.score} ÷ {team.pupils} ={score}"
        if team is _EXCUSED:
            score = ""
        elif cell_len(name + in_full) <= place.width:
            score = in_full
        text = _fitted(name, place.width - len(score)) + score
        frame.put(place.x, place.y, text, self.style_of("roster--team"))

    def _paint_pupil(self, frame: Frame, place: Region, pupil: Desk, name_width: int) -> None:
        """Paints a pupil's name, bar of progress, words played and score."""
        frame.targets[pupil] = place
        progress = "✓" if pupil.is_finished else f"{pupil.tally.played}/{self._total}"
        progress = f" {progress:>{2 * len(str(self._total)) + 1}}"
        score = f" {pupil.tally.score:>4} "
        room = place.width - len(progress) - len(score)
        beside_name = room - name_width - 2
        bar = beside_name if beside_name >= _LEAST_BAR else 0
        is_here = pupil.is_connected or pupil.is_finished
        right = ceil(bar * min(1, pupil.right / self._total))
        played = ceil(bar * min(1, pupil.tally.played / self._total))
        parts = [
            (_fitted(f" {pupil.name}", room - bar), "name" if is_here else "muted"),
            ("━" * right, "won"),
            ("╍" * (played - right), "lost"),
            ("─" * (bar - played), "rest"),
            (progress, "won" if pupil.is_finished else "muted"),
            (score, "score"),
        ]
        x = place.x
        for text, part in parts:
            look = "selected" if pupil is self.selected else part
            x = frame.put(x, place.y, text, self.style_of(f"roster--{look}"))


def _in_columns(lines: list[RosterEntry], height: int, most: int) -> list[list[RosterEntry]]:
    """Splits the lines into columns of at most `height` lines.

    Each team gets its own column if that takes no more than `most` columns. Otherwise the columns
    are of equal length.
    """
    starts = [index for index, line in enumerate(lines) if isinstance(line, Tally)]
    teams = [lines[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False)]
    if teams and len(teams) <= most and max(map(len, teams)) <= height:
        return teams
    length = ceil(len(lines) / ceil(len(lines) / height))
    return [lines[start : start + length] for start in range(0, len(lines), length)]


def _fitted(name: str, width: int) -> str:
    """Pads or cuts the name to this width. A number that tells two pupils apart is never cut."""
    if cell_len(name) > width:
        own, number = split_number(name)
        name = set_cell_size(own, max(0, width - len(number) - 1)) + "…" + number
    return set_cell_size(name, width)
