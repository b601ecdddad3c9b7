"""Reads a file as the user decided in its last check, if it still has the same content."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from hangman_textual.core.languages import language_code
from hangman_textual.words.check.check import Check, fair_readings
from hangman_textual.words.check.settlement import Settlement, SettlementFile
from hangman_textual.words.reader import drain
from hangman_textual.words.request import NO_CORRECTIONS, ListRequest
from hangman_textual.words.word_list import ListError


def open_file(request: ListRequest, lists_folder: Path) -> Check:
    """Reads the file that a request names, applying what the user decided in its last check.

    The request's own options override those decisions, but do not change the saved ones. Raises
    ListError if the file cannot be read.
    """
    path = Path(request.source)
    # Unlike Path's methods, these never raise on a name that is too long.
    if not os.path.isfile(path):  # noqa: PTH113
        return Check.of(_content_of_pipe(path), path.stem, request)
    # A settlement is all that the user decided when they last checked this file.
    settlement_file = SettlementFile(path, lists_folder)
    settlement = settlement_file.load()
    if settlement is None:
        check = Check.of(path, path.stem, request, settlement_file)
        return _with_choice_from_readings_json(check, settlement_file)
    settled = _read_as_settled(path, settlement, settlement_file)
    if settled is None:  # the file has other content now, so it is checked afresh
        return Check.of(path, path.stem, request, settlement_file)
    return _with_flags_applied(settled, request)


def reopen_file(request: ListRequest, lists_folder: Path) -> Check:
    """Reads a file as `open_file` does, for a request that was saved with a round or a lesson.

    The request's corrections may be only a copy of the file's answer in `readings.json`. They are
    then dropped, so that they stop applying when the file's content changes.
    """
    if (
        request.corrections
        == SettlementFile(Path(request.source), lists_folder).answered_corrections()
    ):
        request = request._replace(corrections=NO_CORRECTIONS)
    return open_file(request, lists_folder)


def _content_of_pipe(path: Path) -> Path | bytes:
    """Reads a named pipe's bytes, since it can be read only once. Any other path is given back."""
    with suppress(OSError, ValueError):
        if path.is_fifo():
            with path.open("rb") as stream:
                return drain(stream)
    return path


def _read_as_settled(
    path: Path, settlement: Settlement, settlement_file: SettlementFile
) -> Check | None:
    """Reads a file with the user's saved decisions. Gives None if it now has other content."""
    with suppress(ListError, TypeError, AttributeError):
        check = Check.of(path, path.stem, settlement.request, settlement_file)
        if not settlement.matches(check.report.word_list.entries):
            # New rows may have turned the reader's guess about the sides the other way.
            check = check.swapped()
            if not settlement.matches(check.report.word_list.entries):
                return None
        check = replace(check, mends=settlement.mends, accepted=settlement.accepted, is_new=False)
        # This raises if the chosen sheet has gone, or if only dropped rows are left.
        check.chosen_words()
        return check
    return None


def _with_flags_applied(settled: Check, flags: ListRequest) -> Check:
    """Applies the command line's options on top of the user's saved decisions about a file.

    Options that choose which side is learnt replace the saved choice of columns.
    """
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


def _with_choice_from_readings_json(check: Check, settlement_file: SettlementFile) -> Check:
    """Reads the file in the way that `readings.json` says the user chose, if it still can be.

    That file holds only a description of the choice, such as "Spanish words, English clues".
    """
    description = settlement_file.described_answer()
    for position, reading in enumerate(check.readings):
        if reading.description == description:
            answered = replace(check.with_reading(position), is_new=False)
            # Save it with a sample of the entries, so that new content will be noticed.
            settlement_file.save(answered.settlement())
            return answered
    return check
