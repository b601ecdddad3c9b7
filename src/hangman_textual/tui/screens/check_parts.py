"""The parts of the check's screen: its list of findings, their details, and its chips."""

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size
from textual import events
from textual.content import Content
from textual.widgets import OptionList

from hangman_textual.tui.screens.corrections import ROLE_LABELS
from hangman_textual.tui.screens.dialog import one_line
from hangman_textual.tui.widgets.chips import Chip
from hangman_textual.tui.wrapping import clip
from hangman_textual.words.check.check import Check, Verdict
from hangman_textual.words.entry import Entry
from hangman_textual.words.reader import Finding
from hangman_textual.words.text.cleaning import capital

SHEET_KEYS = "123456789"
_WIDEST_NAME = 16
# The least that is shown of a line as it was written, however long the reasons are.
_NARROWEST_LINE = 24
# Each verdict's mark and colour.
_MARKS: dict[Verdict, tuple[str, str]] = {
    "open": ("?", "$warning"),
    "accepted": ("✓", "$success"),
    "mended": ("✓", "$success"),
    "dropped": ("✕", "$error"),
}


class FindingList(OptionList):
    """The doubts and the lines that were left out, each on a line with its mark and its reason."""

    _findings: Sequence[Finding] = ()

    @property
    def at_cursor(self) -> Finding | None:
        """The finding that is highlighted."""
        return None if self.highlighted is None else self._findings[self.highlighted]

    def show(self, findings: list[Finding], check: Check, width: int) -> None:
        """Lists these findings, and keeps the cursor where it was."""
        place = self.highlighted or 0
        self._findings = findings
        self.display = bool(findings)
        number_width = max((len(str(each.line)) for each in findings), default=1)
        longest = max((cell_len(each.written) for each in findings), default=0)
        longest_reason = max((cell_len(each.reason) for each in findings), default=0)
        room = width - number_width - 5
        # The reasons come first, since the line at the cursor is shown again below.
        text_width = min(longest, max(room - longest_reason, min(room // 2, _NARROWEST_LINE)))
        self.set_options(_row(each, check, number_width, text_width) for each in findings)
        self.highlighted = min(place, len(findings) - 1) if findings else None

    async def on_click(self, event: events.Click) -> None:
        if event.chain == 2:
            await self.screen.run_action("edit")


def _row(finding: Finding, check: Check, number_width: int, text_width: int) -> Content:
    """A finding on one line: its mark, its line's number, what was written, and the reason."""
    verdict = check.verdict(finding)
    mark, colour = _MARKS[verdict]
    remark = finding.reason
    if verdict == "mended" and (entry := check.entry_of(finding)):
        remark = f"now {_as_played(entry)}"
    elif verdict == "dropped":
        remark = "dropped"
    elif not finding.gravity:
        mark, colour = "·", "$secondary"
    number = str(finding.line) if finding.entry else ""
    text = set_cell_size(clip(one_line(finding.written), text_width), text_width)
    return Content.assemble(
        (f"{mark} ", f"bold {colour}"),
        (f"{number:>{number_width}} ", "$secondary"),
        (text.rstrip(), "strike" if verdict == "dropped" else ""),
        " " * (len(text) - len(text.rstrip()) + 2),
        (one_line(remark), colour),
    )


def _as_played(entry: Entry) -> str:
    """An entry's word and clue, on one line."""
    # A dash between the two could be taken for part of the word.
    return f"{entry.word}   Clue: {entry.clue}" if entry.clue else entry.word


def detail_of(finding: Finding, check: Check, width: int) -> str:
    """Describes a finding in two lines: what was written, and what will happen to it."""
    if finding.entry is None:
        is_sheet = any(sheet.name == finding.text for sheet in check.reading.sheets)
        remedy = (
            "Tick it above to use it."
            if is_sheet
            else "Accept that, or press C to take the clues from another column."
        )
        return f"{clip(f'It {finding.reason}: {one_line(finding.text)}', width)}\n{remedy}"
    verdict, entry = check.verdict(finding), check.entry_of(finding)
    if entry and (verdict == "mended" or (finding.is_played and verdict != "dropped")):
        outcome = f"Played as: {_as_played(entry)}"
    elif finding.is_played:
        outcome = "It is dropped. Accept brings it back."
    else:
        outcome = f"It {finding.reason}. Mend it to play it."
    written = clip(one_line(f"{capital(finding.where)}: {finding.written}"), width)
    return f"{written}\n{outcome}"


def switchable_sheet_names(check: Check) -> list[str]:
    """Gives the names of the sheets that get a button and a number key.

    There are only nine keys, so sheets that were left out get them first.
    """
    sheets = check.reading.sheets
    chosen = sorted(sheets, key=lambda sheet: sheet.is_used)[: len(SHEET_KEYS)]
    return [sheet.name for sheet in sheets if sheet in chosen]


def chips_of(check: Check, sheet_names: list[str]) -> list[list[Chip]]:
    """Gives the rows of buttons: for the ways to read the file, its columns and its sheets."""
    rows = []
    if readings := check.readings:
        rows.append([Chip(readings[1].question, "← →")])
        rows.append([_reading_chip(check, place) for place in range(len(readings))])
    if columns := _column_chips(check):
        rows.append([Chip("Columns"), *columns])
    if sheet_names:
        used = {sheet.name for sheet in check.reading.sheets if sheet.is_used}
        rows.append([Chip("Sheets ")])
        for place, name in enumerate(sheet_names):
            label = f"{'✓' if name in used else '✕'} {clip(one_line(name), _WIDEST_NAME)}"
            action = f"toggle_sheet({place})"
            rows[-1].append(
                Chip(label, SHEET_KEYS[place], action, "button" if name in used else "off")
            )
        if more := len(check.reading.sheets) - len(sheet_names):
            rows[-1].append(Chip(f"{more} more…", "O", "options"))
    return rows


def _reading_chip(check: Check, place: int) -> Chip:
    """Gives the radio button for one of the possible ways to read the file."""
    reading = check.readings[place]
    description = capital(one_line(reading.description))
    if check.reading_in_use == place:
        return Chip(f"● {description}", "", f"choose_reading({place})", "on")
    return Chip(f"○ {description}", "", f"choose_reading({place})")


def _column_chips(check: Check) -> list[Chip]:
    """The chips that say which column gives what. A list of one column has none."""
    reading = check.reading
    if len(reading.names) < 2:
        return []
    chips = []
    for role, label in ROLE_LABELS.items():
        index = getattr(reading.use, role)
        if role == "group" and index is None and len(reading.names) < 3:
            continue
        name = (
            "every cell" if role == "word" and reading.use.all_words else check.column_name(index)
        )
        if role == "group" and index is None and check.report.word_list.groups:
            name = "no column"  # they come from the sheets or the headings
        name = clip(name, _WIDEST_NAME)
        chips.append(Chip(f"{label}: {name}", label[0], f"next_column('{role}')"))
    if reading.use.clue is not None:
        chips.append(Chip("Swap", "S", "swap"))
    return chips
