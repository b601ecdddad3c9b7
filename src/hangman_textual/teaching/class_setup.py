"""Finds the match that a class is to play: a new one, or one that was paused or has ended."""

from hangman_textual.core import HangmanError
from hangman_textual.play.context import Context
from hangman_textual.play.lessons.plan import has_same_words, lesson_art, lesson_plan
from hangman_textual.play.modes.base import new_id
from hangman_textual.storage.records import Match
from hangman_textual.storage.store import Store
from hangman_textual.teaching.report import CLASS
from hangman_textual.words.request import ListRequest


def new_class(context: Context) -> Match:
    """Builds a new class's match from the chosen words and options. It is not saved yet."""
    extras = {"list": context.lists.request.saved()} if context.lists.chosen else {}
    choices = {
        "rules": context.choices.settings.rules,
        "lives": context.choices.options.lives,
        "art": lesson_art(context),
    }
    state = {**lesson_plan(context), "extras": extras}
    return Match(new_id(), CLASS, context.clock(), state, choices)


def class_on_edited_list(context: Context, old: Match) -> Match | None:
    """Builds a new class with the settings of `old`, if its word list has since been edited.

    Gives None if the list is gone or has the same words. It also gives None if `old` has ever
    ended, because such a class is reopened only so that absent pupils can play the same words.
    """
    extras = old.state.get("extras", {})
    if "list" not in extras or old.ended or extras.get("was_reopened"):
        return None
    try:
        context.lists.choose_again(ListRequest.from_saved(extras["list"]))
    except HangmanError:
        return None
    plan = {**lesson_plan(context), **{key: old.state[key] for key in ("teams", "spell", "class")}}
    if has_same_words(plan, old.state):
        return None
    plan["extras"] = {key: extras[key] for key in ("list", "lan", "address") if key in extras}
    return Match(new_id(), CLASS, context.clock(), plan, old.choices)


def class_to_resume(store: Store, number: int) -> Match:
    """Claims and gives the class with this lesson number, even if it has ended.

    Number 0 means the latest paused class. Raises HangmanError.
    """
    match = _numbered_class(store, number) if number else _latest_paused_class(store)
    if not store.claim(match.id):
        raise HangmanError("That class is still being served in another window.")
    return match


def _numbered_class(store: Store, number: int) -> Match:
    """Gives the served class with this lesson number. Raises HangmanError if there is none."""
    match = next((lesson.match for lesson in store.lessons() if lesson.number == number), None)
    if match is None:
        raise HangmanError(f"There is no lesson {number}. `hangman report --list` shows them all.")
    if match.mode != CLASS:
        raise HangmanError(
            f"Lesson {number} was on the projector, so pupils cannot join it. "
            "Serve its list as a new lesson."
        )
    return match


def _latest_paused_class(store: Store) -> Match:
    if paused := store.matches(CLASS, open_only=True):
        return paused[-1]
    raise HangmanError(
        "No class is waiting to be resumed. Start one without --resume, or reopen one that has "
        "ended with --resume NUMBER."
    )
