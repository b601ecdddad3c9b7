"""A class's record over the weeks."""

from typing import NamedTuple

from hangman_textual.core import Game, HangmanError
from hangman_textual.core.scoring import was_hard
from hangman_textual.play.rounds.feedback import listed
from hangman_textual.play.tallies import PlayerTally
from hangman_textual.play.teams import name_key, split_number
from hangman_textual.storage.store import Store
from hangman_textual.teaching.report import Report, report_of

# A word is hard for a class if it was for one in this many of those who played it.
_ONE_IN = 4


class HardWord(NamedTuple):
    """How a word went in the last lesson that had it."""

    word: str
    lesson: int
    played: int
    hard_for: tuple[str, ...]


class Record(NamedTuple):
    """`pupils` has, by name and then by lesson number, everyone of that name in that lesson."""

    name: str
    lessons: list[Report]
    pupils: dict[str, dict[int, list[PlayerTally]]]
    hard_words: list[HardWord]


def class_names(store: Store) -> list[str]:
    """The latest first, each as it was last spelled."""
    names: dict[str, str] = {}
    for lesson in reversed(store.lessons()):
        if name := lesson.match.state.get("class"):
            names.setdefault(name_key(name), name)
    return list(names.values())


def record_of(store: Store, name: str) -> Record:
    """Raises HangmanError if the class has had no lesson."""
    lessons = [
        report_of(store, match.id)
        for _, match, _, _ in store.lessons()
        if (label := match.state.get("class")) and name_key(label) == name_key(name)
    ]
    if not lessons:
        known = listed(class_names(store))
        remedy = f"There are lessons for {known}." if known else "Start a lesson with --class."
        raise HangmanError(f"No lesson is for class {name}. {remedy}")
    return Record(lessons[-1].plan["class"], lessons, _pupils(lessons), _hard_words(lessons))


def _pupils(lessons: list[Report]) -> dict[str, dict[int, list[PlayerTally]]]:
    names: dict[str, str] = {}
    results: dict[str, dict[int, list[PlayerTally]]] = {}
    for lesson in lessons:
        for pupil in lesson.players if lesson.player_noun == "Pupil" else ():
            name, _ = split_number(pupil.name)
            names.setdefault(key := name_key(name), name)
            results.setdefault(key, {}).setdefault(lesson.number, []).append(pupil)
    return {names[key]: results[key] for key in sorted(names)}


def _hard_words(lessons: list[Report]) -> list[HardWord]:
    """The hardest first. A word that was left unfinished counts if it was hard by then."""
    latest: dict[str, HardWord] = {}
    for lesson in lessons:
        by_word: dict[str, list[tuple[str, Game]]] = {}
        for player in lesson.players:
            for game in player.games:
                if game.over or was_hard(game):
                    by_word.setdefault(game.secret, []).append((player.name, game))
        for word, played in by_word.items():
            hard_for = sorted(name for name, game in played if was_hard(game))
            latest[word] = HardWord(word, lesson.number, len(played), tuple(hard_for))
    hard = [each for each in latest.values() if _ONE_IN * len(each.hard_for) >= each.played]
    return sorted(hard, key=lambda each: (-len(each.hard_for) / each.played, each.word))
