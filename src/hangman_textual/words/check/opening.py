"""Reads a file as it was settled before, if it still has the same content."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from hangman_textual.core.languages import language_code
from hangman_textual.words.check.check import Check, fair_readings
from hangman_textual.words.check.settlement import Memory, Settlement
from hangman_textual.words.reader import drain
from hangman_textual.words.request import NO_CORRECTIONS, ListRequest
from hangman_textual.words.word_list import ListError


def open_file(request: ListRequest, lists_folder: Path) -> Check:
    """The check of the file that a request names. Raises ListError if it cannot be read.

    What the request itself says overrides what was settled, and leaves that as it was.
    """
    path = Path(request.source)
    # Unlike Path's methods, these never raise on a name that is too long.
    if not os.path.isfile(path):  # noqa: PTH113
        return Check.of(_content_of_pipe(path), path.stem, request)
    memory = Memory(path, lists_folder)
    settlement = memory.recall()
    if settlement and (settled := _as_settled(path, settlement, memory)):
        return _overridden(settled, request)
    check = Check.of(path, path.stem, request, memory)
    return check if settlement else _as_described(check, memory)


def reopen_file(request: ListRequest, lists_folder: Path) -> Check:
    """As `open_file`, for a request that was saved with a round or a lesson.

    Such a request may have a copy of the answer in `readings.json`. That is no flag of the user's,
    and must lapse with the answer when the file has other content.
    """
    if request.corrections == Memory(Path(request.source), lists_folder).answered_corrections():
        request = request._replace(corrections=NO_CORRECTIONS)
    return open_file(request, lists_folder)


def _content_of_pipe(path: Path) -> Path | bytes:
    """A pipe's bytes, which can be read only once. Anything else is left to the reader."""
    with suppress(OSError, ValueError):
        if path.is_fifo():
            with path.open("rb") as stream:
                return drain(stream)
    return path


def _as_settled(path: Path, settlement: Settlement, memory: Memory) -> Check | None:
    """The file as it was settled. None if it now has other content."""
    with suppress(ListError, TypeError, AttributeError):
        check = Check.of(path, path.stem, settlement.request, memory)
        if not settlement.is_about(check.report.word_list.entries):
            # New rows may have turned the reader's guess about the sides the other way.
            check = check.swapped()
            if not settlement.is_about(check.report.word_list.entries):
                return None
        check = replace(check, mends=settlement.mends, accepted=settlement.accepted, is_new=False)
        # This raises if the chosen sheet has gone, or if only dropped rows are left.
        check.chosen_words()
        return check
    return None


def _overridden(settled: Check, flags: ListRequest) -> Check:
    """A settled check, read again with whatever the command line says besides."""
    given = flags.corrections
    language = settled.report.word_list.language
    names_other_language = flags.language and language_code(flags.language) != language
    names_side = bool(names_other_language or given.swap or given.word_column or given.all_words)
    request = settled.request._replace(encoding=flags.encoding or settled.request.encoding)
    corrections = request.corrections
    if names_side:
        # Such flags start from the reader's own guess, as they do for any file.
        corrections = corrections._replace(
            swap=False, word_column=None, clue_column=None, all_words=False
        )
        request = request._replace(language=flags.language)
    for name, value in given._asdict().items():
        if value != getattr(NO_CORRECTIONS, name):
            corrections = corrections.changed(name, value)
    request = request._replace(corrections=corrections)
    check = settled if request == settled.request else settled.read_again(request)
    if names_side:
        check = replace(check, readings=fair_readings(check.report), is_new=True)
    elif flags.language:
        check = replace(check, report=check.report._replace(is_language_guessed=False))
    return replace(check, group_asked=flags.group)


def _as_described(check: Check, memory: Memory) -> Check:
    """Follows an answer that has only its description, if the file can still be read so."""
    description = memory.described_answer()
    for place, reading in enumerate(check.readings):
        if reading.description == description:
            answered = replace(check.with_reading(place), is_new=False)
            # From now on the content is known by its sample.
            memory.keep(answered.settlement())
            return answered
    return check
