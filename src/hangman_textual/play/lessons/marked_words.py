"""A player's mark for each of their words in a lesson, and their total."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from hangman_textual.core.marks import Mark, mark_of
from hangman_textual.storage.records import Round, State

# Each mark as it is said to a child, on their card and their worksheet.
IN_A_CHILD_S_WORDS: dict[Mark, str] = {
    "right": "right",
    "shaky": "nearly there",
    "wrong": "one to practise",
    "unfinished": "not finished",
    "not_reached": "not reached",
}


class MarkedWord(NamedTuple):
    """One word of a lesson, and how a player did on it."""

    # Where the word is in the plan's words, from 0.
    place: int
    word: str
    mark: Mark = "not_reached"
    # None if the word was not reached.
    round: Round | None = None


class Marks(NamedTuple):
    """One player's marks for all their words in a lesson, in the plan's order."""

    words: tuple[MarkedWord, ...]

    @property
    def right(self) -> int:
        return sum(word.mark == "right" for word in self.words)

    @property
    def shaky(self) -> int:
        return sum(word.mark == "shaky" for word in self.words)

    @property
    def out_of(self) -> int:
        return len(self.words)

    @property
    def to_practise(self) -> list[MarkedWord]:
        """Every word that is not right."""
        return [word for word in self.words if word.mark != "right"]


def mark_words(plan: State, rounds: Iterable[Round], places: range | None = None) -> Marks:
    """Gives each word of a lesson's plan a mark, from one player's rounds in any order.

    `places` has the indexes of this player's words in the plan. With None, they had every word.
    """
    planned = plan["words"]
    marked: dict[int, MarkedWord] = {}
    unplayed: dict[str, list[int]] = defaultdict(list)
    for place in range(len(planned)) if places is None else places:
        marked[place] = MarkedWord(place, planned[place]["word"])
        unplayed[planned[place]["word"]].append(place)
    for round_ in rounds:
        mark, candidates = mark_of(round_.game), unplayed[round_.game.secret]
        if mark == "not_reached" or not candidates:
            continue
        # A list can have one spelling twice, with two clues.
        place = next((n for n in candidates if planned[n]["clue"] == round_.clue), candidates[0])
        candidates.remove(place)
        marked[place] = MarkedWord(place, round_.game.secret, mark, round_)
    return Marks(tuple(marked.values()))
