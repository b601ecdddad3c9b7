"""The game of one pupil in a served class."""

from random import Random

from hangman_textual.core import score
from hangman_textual.play.commands import Action
from hangman_textual.play.context import Context
from hangman_textual.play.lessons.marked_words import IN_A_CHILD_S_WORDS, MarkedWord
from hangman_textual.play.modes.lesson import Lesson
from hangman_textual.play.options import PUPIL_MODE
from hangman_textual.play.view import Ending, Panel, Points, Progress, WordResult
from hangman_textual.play.wording import count
from hangman_textual.storage.records import Match, Round, State

_PUPIL_S_ACTIONS = (Action.HINT, Action.GIVE_UP, Action.CANNOT_HEAR, Action.COVER)
_PRAISE = ("You got it!", "Well done!", "Nice one!", "That's it!", "Brilliant!")


class Pupil(Lesson):
    """Plays the class's words in an order of the pupil's own, with messages written for a child.

    A pupil's second try at their missed words is a match of its own, with no parent class.
    """

    name = PUPIL_MODE

    def __init__(self, context: Context, match: Match, plan: State) -> None:
        super().__init__(context)
        # Seeded by the match, so that the order is the same when the class is resumed.
        words = list(plan["words"])
        Random(match.id).shuffle(words)
        self.begun_match = match
        self._plan = {**plan, "words": words, "teams": []}
        # The pupil's latest second try, if they have had one.
        self.second_try: Pupil | None = None

    @property
    def plan(self) -> State:
        return self._plan

    def actions(self, round_: Round | None) -> dict[Action, str]:
        """Offers only a pupil's actions. They cannot undo a move, or end the lesson."""
        if round_ and round_.game.over:
            return {Action.PROCEED: "Finish" if self.is_finished else "Next"}
        usual = super().actions(round_)
        return {action: label for action, label in usual.items() if action in _PUPIL_S_ACTIONS}

    def opening_sentence(self, round_: Round) -> str:
        return "" if self.plan["spell"] else super().opening_sentence(round_)

    def status(self, round_: Round) -> str:
        status = super().status(round_)
        return status if self.match.parent else f"Second try · {status}"

    def progress(self, round_: Round | None) -> Progress:
        return Progress(len(self.match.games), 0, len(self.plan["words"]))

    def points(self, round_: Round, usual: Points) -> None:
        """Shows none here. `teaching.desk` keeps the total, to avoid adding it up at every key."""

    def ending(self, round_: Round) -> Ending:
        """Words the ending for a child: "Good try!", or praise that varies from word to word."""
        ending = super().ending(round_)
        if not ending.player_won:
            return ending._replace(headline="Good try!", closing="")
        # A second try has no parent class, and its points do not count.
        is_first_try = self.match.parent is not None
        praise = _PRAISE[(len(self.match.rounds) - 1) % len(_PRAISE)]
        earned = f"You earned {count(score(round_.game).points, 'point')}."
        return ending._replace(headline=praise, closing=earned if is_first_try else "")

    def closing_panel(self) -> Panel:
        """Shows the pupil's total and their mark for each word, with those to practise first.

        It has the pupil's name, so that it can be held up for the teacher. Unfinished words are
        counted but not named, because the pupil may still play them if the lesson is reopened.
        """
        name, marks = self.match.state.get("name"), self.marks
        finished = [word for word in marks.words if word.round and word.round.game.over]
        if not finished:
            return Panel(f"Thank you, {name}!")
        total = f"You got {marks.right} of {count(marks.out_of, 'word')} right"
        body = [f"{total}, for {count(self.total_points, 'point')}."]
        for mark in ("shaky", "unfinished", "not_reached"):
            if number := sum(word.mark == mark for word in marks.words):
                body.append(f"{count(number, 'more was', 'more were')} {IN_A_CHILD_S_WORDS[mark]}.")
        put_right = set()
        if self.second_try and self.second_try.match.games:
            again = self.second_try.marks
            put_right = {word.word for word in again.words if word.mark == "right"}
            body.append(f"On your second try, you got {again.right} of {again.out_of} right.")
        shown = sorted(finished, key=lambda word: word.mark == "right")
        praise = "Well done" if marks.right > marks.out_of / 2 else "Good effort"
        return Panel(
            headline=f"{praise}, {name}!",
            body=tuple(body),
            tone="good" if marks.right else "note",
            words_title="Your words",
            words=tuple(_word_result(word, word.word in put_right) for word in shown),
        )


def _word_result(word: MarkedWord, was_put_right: bool) -> WordResult:
    """Makes a word's line on the closing panel.

    `was_put_right` says that the second try got it right. That is mentioned, but the mark stays.
    """
    detail = IN_A_CHILD_S_WORDS[word.mark]
    if word.mark == "right":
        return WordResult(word.word, detail, "good")
    return WordResult(word.word, f"{detail}, then right!" if was_put_right else detail, "bad")
