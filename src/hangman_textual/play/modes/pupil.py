from random import Random

from hangman_textual.core import score
from hangman_textual.play.context import Context
from hangman_textual.play.marked_words import IN_A_CHILD_S_WORDS, MOST_UNREACHED_SHOWN, MarkedWord
from hangman_textual.play.modes.base import Actions
from hangman_textual.play.modes.lesson import Lesson
from hangman_textual.play.rounds.feedback import count
from hangman_textual.play.view import Card, Line, Progress, View
from hangman_textual.storage.records import Match, Round, State

_PRAISE = ("You got it!", "Well done!", "Nice one!", "That's it!", "Brilliant!")


class Pupil(Lesson):
    """The class's words in an order of the pupil's own, said in a child's words.

    A second try at the missed words is a match that is in no class.
    """

    name = "pupil"

    def __init__(self, context: Context, match: Match, plan: State) -> None:
        super().__init__(context)
        words = list(plan["words"])
        Random(match.id).shuffle(words)
        self.begun, self._plan = match, {**plan, "words": words, "teams": []}
        # The pupil's latest second try, if they have had one.
        self.second_try: Pupil | None = None

    @property
    def plan(self) -> State:
        return self._plan

    def actions(self, round_: Round | None) -> Actions:
        return {}

    def opening(self, round_: Round) -> str:
        return "" if self.plan.get("spell") else super().opening(round_)

    def show(self, view: View, round_: Round | None) -> View:
        # Without points, or the total would be added up afresh at every key.
        view = super().show(view._replace(points=None), round_)
        view = view._replace(progress=Progress(len(self.match.games), 0, len(self.plan["words"])))
        if round_ and not self.match.parent:
            view = view._replace(status=f"Second try · {view.status}")
        if not round_ or view.phase != "over":
            return view._replace(proceed="")
        card = Card("Good try!", ("",))
        if view.player_won:
            praise = _PRAISE[(len(self.match.rounds) - 1) % len(_PRAISE)]
            earned = f"You earned {count(score(round_.game).points, 'point')}."
            card = Card(praise, (earned if self.match.parent else "",))
        return view._replace(card=card, proceed="Finish" if self.is_finished else "Next")

    def closing_card(self) -> Card:
        """The pupil's total and their mark for each word, with those to practise first.

        It has the pupil's name, so that it can be held up for the teacher.
        """
        name, marks = self.match.state.get("name"), self.marks
        reached = [word for word in marks.words if word.round]
        if not reached:
            return Card(f"Thank you, {name}!")
        total = f"You got {marks.right} of {count(marks.out_of, 'word')} right"
        body = [f"{total}, for {count(self.points, 'point')}."]
        if marks.shaky:
            body.append(f"{count(marks.shaky, 'more was', 'more were')} nearly there.")
        put_right = set()
        if self.second_try and self.second_try.match.games:
            again = self.second_try.marks
            put_right = {word.word for word in again.words if word.mark == "right"}
            body.append(f"On your second try, you got {again.right} of {again.out_of} right.")
        is_too_long = marks.out_of - len(reached) > MOST_UNREACHED_SHOWN
        shown = sorted(reached if is_too_long else marks.words, key=lambda w: w.mark == "right")
        return Card(
            headline=f"{'Well done' if 2 * marks.right > marks.out_of else 'Good effort'}, {name}!",
            body=tuple(body),
            tone="good" if marks.right else "note",
            words_title="Your words",
            words=tuple(_line(word, word.word in put_right) for word in shown),
        )


def _line(word: MarkedWord, was_put_right: bool) -> Line:
    """A word on the closing card. The second try changes no mark, so it is said after it."""
    detail = IN_A_CHILD_S_WORDS[word.mark]
    if word.mark == "right":
        return Line(word.word, detail, "good")
    return Line(word.word, f"{detail}, then right!" if was_put_right else detail, "bad")
