"""The one question about a file that can fairly be read in several ways, and its saved answer."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from hangman_textual.words.list_files import write_lines
from hangman_textual.words.model import Corrections, ListError, OtherReading, WordList
from hangman_textual.words.reader import read_list
from hangman_textual.words.request import ListRequest

_MOST_REMEMBERED = 1000
_AS_BEFORE = (
    "It was read as you chose for this file before. If it is now another kind of list, name its "
    "words with --word-column, or rename the file."
)
_NOT_REMEMBERED = "Your answer could not be saved, so this question will be asked again."


# Shows the readings, the best first, and gives the one that was chosen.
Ask = Callable[[list[OtherReading]], OtherReading]


class ListSource(NamedTuple):
    """A file or a text that can be read more than once. Only a file's answer is remembered."""

    content: Path | bytes | str
    name: str
    answers: Path | None = None

    @classmethod
    def file(cls, path: Path, lists_folder: Path) -> "ListSource":
        is_file = os.path.isfile(path)  # noqa: PTH113 (never raises)
        return cls(path, path.stem, lists_folder / "readings.json" if is_file else None)

    def read(self, asked: ListRequest) -> WordList:
        """The whole list, whichever group is asked for."""
        return read_list(self.content, self.name, asked.language, asked.encoding, asked.corrections)

    def settle(
        self, asked: ListRequest, ask: Ask | None = None, word_list: WordList | None = None
    ) -> tuple[WordList, ListRequest]:
        """The list as the user wants it, and what to ask for to get it again.

        A remembered answer comes first. With neither that nor `ask`, the best reading is used, and
        the list keeps its rivals and the warning about them. `word_list` spares a `read(asked)`.
        """
        word_list = word_list or self.read(asked)
        if isinstance(self.content, Path) and not self.answers:  # a pipe is read only once
            return word_list, asked
        with suppress(ListError, KeyError, TypeError):  # the answer no longer fits, or is damaged
            if answer := self._recall(word_list, asked):
                # With no rival left, it may be another list by now.
                is_other = answer.group or answer.corrections != asked.corrections
                is_odd = is_other and not word_list.other_readings
                return self._follow(word_list, asked, answer, _AS_BEFORE if is_odd else "")
        if not (choices := readings(word_list, asked)):
            return word_list.settled(), asked
        if not ask:
            return word_list, asked
        is_saved = self.remember(word_list, asked, choice := ask(choices))
        return self._follow(word_list, asked, choice, "" if is_saved else _NOT_REMEMBERED)

    def remember(self, word_list: WordList, asked: ListRequest, choice: OtherReading) -> bool:
        """Takes one of `readings(word_list, asked)`. False if it could not be saved."""
        if not self.answers:
            return True
        answers, chosen = self._answers(), choice.corrections._asdict().items()
        answers.pop(self._key, None)
        answers[self._key] = {
            "columns": self._columns(word_list, asked),
            "reading": choice.description,
            "corrections": {k: v for k, v in chosen if v != getattr(asked.corrections, k)},
            "group": choice.group,
        }
        text = json.dumps(dict(list(answers.items())[-_MOST_REMEMBERED:]), indent=1)
        try:
            return write_lines(self.answers, [text], replace=True)
        except OSError:
            return False

    def _recall(self, word_list: WordList, asked: ListRequest) -> OtherReading | None:
        answer = self._answers().get(self._key)
        if not answer or answer["columns"] != self._columns(word_list, asked):
            return None
        # New rows may have changed which reading is the best, or left it with no close rival.
        for choice in readings(word_list, asked):
            if choice.description == answer["reading"]:
                return choice
        as_written = asked.corrections.as_written
        if asked.language or asked.corrections != Corrections(as_written=as_written):
            return None
        corrections = Corrections(**answer["corrections"])._replace(as_written=as_written)
        return OtherReading(corrections, answer["group"])

    def _follow(
        self, word_list: WordList, asked: ListRequest, choice: OtherReading, warning: str
    ) -> tuple[WordList, ListRequest]:
        group = choice.group if asked.group is None else asked.group
        again = asked._replace(corrections=choice.corrections, group=group)
        if again.corrections != asked.corrections:
            word_list = self.read(again)
        if group is not None:
            word_list.only(group)  # raises if the sheet has gone
        return word_list.settled(warning), again

    def _columns(self, word_list: WordList, asked: ListRequest) -> str:
        if asked.language or asked.corrections != Corrections():
            with suppress(ListError):
                word_list = self.read(ListRequest(encoding=asked.encoding))
        return word_list.reading.fingerprint if word_list.reading else ""

    @property
    def _key(self) -> str:
        return os.path.normcase(os.path.realpath(str(self.content)))

    def _answers(self) -> dict[str, Any]:
        with suppress(OSError, ValueError, TypeError):
            return dict(json.loads(self.answers.read_bytes())) if self.answers else {}
        return {}


def readings(word_list: WordList, asked: ListRequest) -> list[OtherReading]:
    """The choices for the question, the reading that was used first. Empty if there is none."""
    others = [each for each in word_list.other_readings if asked.group is None or not each.group]
    return [others[0].used, *others] if others and others[0].used else []
