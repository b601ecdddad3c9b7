"""Saves worksheets and workbooks, and remembers which lessons each file was made from."""

import json
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from hangman_textual.core import HangmanError
from hangman_textual.storage.documents import save_document, write_output
from hangman_textual.storage.store import Store
from hangman_textual.teaching.report import Report

# This setting is JSON that maps each saved file's path to the ids of the lessons that it is from.
_SETTING = "lesson_files"


class Document(NamedTuple):
    """A worksheet or a workbook that is not saved yet."""

    # The name for its file, without the suffix.
    name: str
    suffix: str
    content: bytes
    # The lessons whose results it has.
    lessons: Sequence[Report] = ()


def save(store: Store, document: Document, output: Path | None = None) -> Path:
    """Saves the document as `output`, or else in the Documents folder, and gives its path.

    Raises HangmanError.
    """
    has_names = any(lesson.is_served for lesson in document.lessons)
    if output:
        write_output(output, document.content, private=has_names)
    path = output or save_document(
        document.name, document.suffix, document.content, private=has_names
    )
    # Record only a regular file, so that a path like /dev/stdout is never offered for deletion.
    if path.is_file():
        lesson_ids = [lesson.id for lesson in document.lessons]
        _save_file_index(store, {**_read_file_index(store), str(path.resolve()): lesson_ids})
    return path


def saved_from(store: Store, lesson_id: int) -> list[Path]:
    """Gives the files that were made from this lesson, and are still where they were saved."""
    paths = [
        path for path, lesson_ids in _read_file_index(store).items() if lesson_id in lesson_ids
    ]
    # Path.is_file raises if the folder cannot be read.
    return [Path(path) for path in paths if os.path.isfile(path)]  # noqa: PTH113


def saved_from_any(store: Store) -> list[Path]:
    """Gives the files that were made from any of the store's lessons, in order of their paths."""
    lesson_ids = [lesson.match.id for lesson in store.lessons()]
    return sorted({path for lesson_id in lesson_ids for path in saved_from(store, lesson_id)})


def forget(store: Store, lesson_id: int) -> None:
    """Forgets which files were made from a lesson that has been deleted."""
    files = _read_file_index(store)
    _save_file_index(
        store, {path: [n for n in ids if n != lesson_id] for path, ids in files.items()}
    )


def warning_about_names(paths: Sequence[Path]) -> str:
    """Gives a message that lists these files, and warns that they may have pupils' names."""
    lead = "This file was" if len(paths) == 1 else "These files were"
    return "\n  ".join([f"{lead} saved from the lesson, and may have names:", *map(str, paths)])


def delete(paths: Iterable[Path]) -> None:
    """Deletes these files. If any cannot be deleted, raises HangmanError after trying them all."""
    failures = []
    for path in paths:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            failures.append(f"{path} cannot be deleted: {error.strerror}.")
    if failures:
        raise HangmanError(" ".join(failures))


def _read_file_index(store: Store) -> dict[str, list[int]]:
    """Maps each saved file's path to the ids of its lessons. Empty if the setting is damaged."""
    try:
        files = json.loads(store.settings().get(_SETTING, "{}"))
        return {path: list(lesson_ids) for path, lesson_ids in files.items()}
    except (AttributeError, TypeError, ValueError):
        return {}


def _save_file_index(store: Store, files: dict[str, list[int]]) -> None:
    """Saves which lessons each file is from, leaving out the files that are from none."""
    from_lessons = {path: lesson_ids for path, lesson_ids in files.items() if lesson_ids}
    if from_lessons != _read_file_index(store):
        store.keep_setting(_SETTING, json.dumps(from_lessons))
