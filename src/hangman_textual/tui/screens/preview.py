"""The last step of adding a list: see how it was read, correct that, edit it and name it."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, VerticalScroll
from textual.content import Content
from textual.widgets import Input, Static

from hangman_textual.tui.screens import corrections
from hangman_textual.tui.screens.choices import Choice, ChoiceList
from hangman_textual.tui.screens.corrections import LABELS
from hangman_textual.tui.screens.editor import EditorDialog
from hangman_textual.tui.screens.question import QuestionDialog
from hangman_textual.words.library import Library
from hangman_textual.words.model import OtherReading, WordList
from hangman_textual.words.question import ListSource, readings
from hangman_textual.words.request import ListRequest

# A list with no corrections, and then as its remembered answer has it, with what that asks for.
FirstReadings = tuple[WordList, WordList, ListRequest]


def first_readings(source: ListSource) -> FirstReadings:
    plain = source.read(ListRequest())
    return plain, *source.settle(ListRequest(), word_list=plain)


class PreviewDialog(EditorDialog):
    AUTO_FOCUS = "#name"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "change", "Change"),
        Binding("down", "go_to('ChoiceList')", "Correct"),
        Binding("ctrl+e", "go_to('EntryTable')", "Edit", priority=True),
        *EditorDialog.BINDINGS,
    ]
    ending = "add"

    def __init__(
        self,
        library: Library,
        added: Callable[[str], None],
        source: ListSource,
        first: FirstReadings,
    ) -> None:
        self._first, words, asked = first
        super().__init__(library, _only(words, asked), added)
        self.heading, self._source = "Check and name the list", source
        self.suggested_name = words.name if source.answers else words.title
        self._options = [each for each in LABELS if source.answers or each != "encoding"]
        # What was asked for to get the list on show, and what has been asked for since.
        self._shown = self._asked = asked
        self._error = ""
        if words.other_readings:
            self.call_later(self._put_question)

    def compose_entries(self) -> ComposeResult:
        with Container(id="panes"):
            yield _Corrections(id="corrections")
            yield self.table
        with VerticalScroll(id="remarks"):
            yield Static()

    def lay_out(self) -> None:
        super().lay_out()
        choices = [
            Choice(
                LABELS[option],
                corrections.value_shown(option, self._asked, self.words),
                partial(self.confirm_loss, partial(self._correct, option)),
            )
            for option in self._options
        ]
        if self._first.other_readings:
            choices.append(Choice("Ask again…", run=partial(self.confirm_loss, self._put_question)))
        self.query_one(ChoiceList).show(choices, self.query_one(ChoiceList).chosen.label)
        remarks = [(text, "$warning") for text in self.words.warnings]
        remarks.append((self.words.description, ""))
        if self._error:
            remarks = [(self._error, "$error")]
        self.table.visible = not self._error
        lines = (Content.styled(corrections.in_the_app(text), look) for text, look in remarks)
        self.query_one("#remarks Static", Static).update(Content("\n").join(lines))

    def show_error(self, text: str) -> None:
        if self._asked == self._shown:
            super().show_error(text)
        else:
            self._error = text
            self.lay_out()

    def _put_question(self) -> None:
        def answered(choice: OtherReading) -> None:
            self._source.remember(self._first, ListRequest(), choice)
            self._ask(ListRequest(corrections=choice.corrections, group=choice.group))

        self.open(QuestionDialog(readings(self._first, ListRequest()), answered))

    def _correct(self, option: str) -> None:
        if option in corrections.SWITCHES:
            self._step(option, 1)
        else:
            self.open(corrections.ValueDialog(option, self._asked, self.words, self._ask))

    def action_step(self, step: int) -> None:
        row = self.query_one(ChoiceList).highlighted or 0
        if row < len(self._options):
            self.confirm_loss(partial(self._step, self._options[row], step))

    def _step(self, option: str, step: int) -> None:
        values = list(corrections.values_of(option, self.words))
        now = corrections.value_asked(self._asked, option)
        value = values[(values.index(now) + step) % len(values) if now in values else 0]
        self._ask(corrections.changed(self._asked, option, value))

    def _ask(self, asked: ListRequest) -> None:
        def show(words: WordList) -> None:
            self.take(words)
            self._shown, self._error = asked, ""
            self.lay_out()

        self._asked = asked
        self.wait_for(lambda: _only(self._source.read(asked), asked), show)

    def to_save(self) -> WordList:
        """What was last asked for, even if it is not on show yet."""
        if self._asked == self._shown:
            return self.edited()
        return _only(self._source.read(self._asked), self._asked)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("change", "step"):
            return isinstance(self.focused, ChoiceList)
        if parameters == ("ChoiceList",):
            return isinstance(self.focused, Input)
        if action in ("go_to", "new"):
            return self.table.has_focus == (action == "new")
        return super().check_action(action, parameters)

    def action_go_to(self, selector: str) -> None:
        self.query_one(selector).focus()

    def action_change(self) -> None:
        self.query_one(ChoiceList).action_select()


def _only(words: WordList, asked: ListRequest) -> WordList:
    return words.settled() if asked.group is None else words.settled().only(asked.group)


class _Corrections(ChoiceList):
    """Left and right step through a correction's values, and up from the top goes to the name."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "screen.step(-1)", show=False),
        Binding("right", "screen.step(1)", show=False),
    ]

    def action_cursor_up(self) -> None:
        if self.highlighted:
            super().action_cursor_up()
        else:
            self.screen.query_one(Input).focus()
