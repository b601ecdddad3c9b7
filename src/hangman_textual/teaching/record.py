"""A class's record over the weeks: each pupil lesson by lesson, and the words still hard."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from hangman_textual.core import HangmanError
from hangman_textual.core.marks import was_missed
from hangman_textual.play.names import name_key, split_number
from hangman_textual.play.wording import listed
from hangman_textual.storage.store import Store
from hangman_textual.teaching.report import Player, Report, report_of

# A word is still hard if at least this share of those who tried it missed it at their latest try.
_HARD_SHARE = Fraction(1, 4)


class HardWord(NamedTuple):
    """A word that is still hard for a class."""

    word: str
    # The number of the lesson in which it was last tried.
    lesson: int
    tried_by: int
    # The names of those who missed it at their latest try.
    missed_by: tuple[str, ...]


class Record(NamedTuple):
    """All the lessons of one class."""

    name: str
    lessons: list[Report]
    # pupils[name][lesson number] lists the players with that name in that lesson: usually one.
    pupils: dict[str, dict[int, list[Player]]]
    # The hardest first.
    hard_words: list[HardWord]

    @property
    def served_lessons(self) -> list[Report]:
        """The lessons in which each pupil played on their own device."""
        return [lesson for lesson in self.lessons if lesson.is_served]


class _Try(NamedTuple):
    """One player's try at one spelling."""

    # Higher for a try that was made later.
    order: int
    lesson: int
    name: str
    was_missed: bool


def class_names(store: Store) -> list[str]:
    """Gives the names of the classes that have had a lesson, latest first, as last spelled."""
    names: dict[str, str] = {}
    for lesson in reversed(store.lessons()):
        if name := lesson.match.state["class"]:
            names.setdefault(name_key(name), name)
    return list(names.values())


def record_of(store: Store, name: str) -> Record:
    """Builds the record of the class with this name. Raises HangmanError if it had no lesson."""
    lessons = []
    for lesson in store.lessons():
        class_name = lesson.match.state["class"]
        if class_name and name_key(class_name) == name_key(name):
            lessons.append(report_of(store, lesson.match.id))
    if not lessons:
        known = listed(class_names(store))
        remedy = f"There are lessons for {known}." if known else "Start a lesson with --class."
        raise HangmanError(f"No lesson is for class {name}. {remedy}")
    return Record(lessons[-1].plan["class"], lessons, _pupils(lessons), _hard_words(store, lessons))


def row_key(name: str) -> str:
    """Gives a key for the name's row in the class's record. "Sam" and "sam (2)" share a key."""
    own_name, _ = split_number(name)
    return name_key(own_name)


def namesakes_in(lesson: Report, name: str) -> list[Player]:
    """Gives the lesson's players who belong in the record's row for this name."""
    return [player for player in lesson.players if row_key(player.name) == row_key(name)]


def _pupils(lessons: Sequence[Report]) -> dict[str, dict[int, list[Player]]]:
    """Maps each pupil's name, and then each lesson's number, to the players with that name.

    The names are sorted, and each is spelled as it first appeared.
    """
    names: dict[str, str] = {}
    rows: dict[str, dict[int, list[Player]]] = defaultdict(dict)
    for lesson in lessons:
        for pupil in lesson.players if lesson.is_served else ():
            key = row_key(pupil.name)
            names.setdefault(key, split_number(pupil.name)[0])
            rows[key].setdefault(lesson.number, []).append(pupil)
    return {names[key]: rows[key] for key in sorted(names)}


def _hard_words(store: Store, lessons: Sequence[Report]) -> list[HardWord]:
    """Gives the words that enough pupils missed at their own latest try, hardest first.

    If no pupil has tried a word on their own device, its latest try on the projector is used.
    """
    by_pupils: dict[str, dict[str, _Try]] = defaultdict(dict)
    on_the_projector: dict[str, dict[str, _Try]] = defaultdict(dict)
    for lesson in lessons:
        latest = by_pupils if lesson.is_served else on_the_projector
        order = store.save_order_in_lesson(lesson.id)
        for player in lesson.players:
            who = _player_key(lesson, player)
            for word, try_ in _tries(lesson, player, order).items():
                latest[word][who] = max(try_, latest[word].get(who, try_))
    hard_words = []
    for word, by_player in (on_the_projector | by_pupils).items():
        tries = by_player.values()
        missed_by = tuple(sorted(try_.name for try_ in tries if try_.was_missed))
        if len(missed_by) >= _HARD_SHARE * len(tries):
            hard_words.append(HardWord(word, max(tries).lesson, len(tries), missed_by))
    return sorted(hard_words, key=lambda hard: (-len(hard.missed_by) / hard.tried_by, hard.word))


def _player_key(lesson: Report, player: Player) -> str:
    """Gives a key that identifies the same player from one lesson to the next.

    All the teams on the projector share one key. Pupils with the same name in one lesson are told
    apart by their numbers, as in "Sam (2)".
    """
    if not lesson.is_served:
        return ""
    _, number = split_number(player.name)
    is_one_of_several = number and len(namesakes_in(lesson, player.name)) > 1
    return name_key(player.name) if is_one_of_several else row_key(player.name)


def _tries(lesson: Report, player: Player, order: dict[int, int]) -> dict[str, _Try]:
    """Maps each word that the player tried in the lesson to how that try went.

    `order` maps each round's id to a number that is higher for a later round. An unfinished word
    counts only if it was already missed. A word that was set twice, with two meanings, counts as
    missed if either was.
    """
    tries: dict[str, _Try] = {}
    for _, word, mark, round_ in player.marks.words:
        if round_ is None or (mark == "unfinished" and not was_missed(round_.game)):
            continue
        if word not in tries or mark != "right":
            tries[word] = _Try(order.get(round_.id, 0), lesson.number, player.name, mark != "right")
    return tries
