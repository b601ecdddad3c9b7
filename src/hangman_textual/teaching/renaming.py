"""Renames a pupil in saved lessons. This can merge or split rows of the class's record."""

from collections.abc import Sequence

from hangman_textual.core import HangmanError
from hangman_textual.play.names import name_key, split_number, tidy_name
from hangman_textual.play.wording import count, listed
from hangman_textual.storage.store import Store
from hangman_textual.teaching.record import Record, namesakes_in, row_key
from hangman_textual.teaching.report import Player, Report


def rename_in_lesson(store: Store, lesson: Report, old: str, new: str) -> str:
    """Renames a pupil in this lesson alone, and gives a sentence that says so.

    Raises HangmanError, and changes nothing, if it cannot be done.
    """
    if not lesson.is_served:
        raise HangmanError(f"Lesson {lesson.number} was on the projector, so it has no pupils.")
    pupil, new = lesson.player(old), tidy_name(new)
    _rename(store, [(lesson, pupil)], new)
    return f"{pupil.name} is now {new} in lesson {lesson.number}."


def rename_in_class(store: Store, record: Record, old: str, new: str) -> str:
    """Renames a pupil in every lesson of the class, and gives a sentence that says so.

    Raises HangmanError, and changes nothing, if it cannot be done in one of them.
    """
    new, found = tidy_name(new), []
    _, number = split_number(old)
    for lesson in record.served_lessons:
        pupils = namesakes_in(lesson, old)
        if number:
            pupils = [pupil for pupil in pupils if name_key(pupil.name) == name_key(old)]
        if len(pupils) > 1:
            names = listed(sorted(pupil.name for pupil in pupils))
            raise HangmanError(
                f"Lesson {lesson.number} has {names}, who cannot be told apart. "
                "First rename one of them in that lesson alone."
            )
        found += [(lesson, pupil) for pupil in pupils]
    if not found:
        known = f" It has {listed(list(record.pupils))}." if record.pupils else ""
        raise HangmanError(f"Nobody in class {record.name} is called {old}.{known}")
    _rename(store, found, new)
    return f"{found[0][1].name} is now {new} in {count(len(found), 'lesson')} of {record.name}."


def _rename(store: Store, pupils: Sequence[tuple[Report, Player]], new: str) -> None:
    """Gives these pupils the new name. Raises HangmanError first if any of them cannot have it."""
    for lesson, pupil in pupils:
        _check_can_rename(store, lesson, pupil, new)
    for _, pupil in pupils:
        if match := store.match(pupil.match_id):
            store.save_match(match._replace(state={**match.state, "name": new}))
    if not store.is_saving:
        raise HangmanError(f"The new name could not be saved. {' '.join(store.take_warnings())}")


def _check_can_rename(store: Store, lesson: Report, pupil: Player, new: str) -> None:
    """Raises HangmanError if the lesson is being served, or another of its pupils has the name."""
    if not lesson.is_ended and store.is_claimed(lesson.id):
        raise HangmanError(f"Lesson {lesson.number} is being served. End it or close it first.")
    # "Sam (2)" may become "Sam (3)" beside "Sam", but "Alex" may not, since that merges two rows.
    changes_row = row_key(new) != row_key(pupil.name)
    for other in namesakes_in(lesson, new):
        if other is not pupil and (changes_row or name_key(other.name) == name_key(new)):
            raise HangmanError(
                f"Lesson {lesson.number} has both {pupil.name} and {other.name}, and two rows of "
                "one lesson cannot be joined. Choose another name."
            )
