"""One pupil's place in a served lesson."""

from collections.abc import Sequence

from hangman_textual.core import Game
from hangman_textual.core.marks import mark_of
from hangman_textual.play.commands import Action, Answer, Guess
from hangman_textual.play.context import Context
from hangman_textual.play.lessons.tallies import Tally, tally_of
from hangman_textual.play.modes.base import new_id
from hangman_textual.play.modes.pupil import Pupil
from hangman_textual.play.session import Session
from hangman_textual.play.view import View
from hangman_textual.storage.records import Match, State
from hangman_textual.teaching.report import team_of

# An answer of the wrong length costs no life, up to this many times in a round. The limit exists
# because each answer is saved with the round, so a flood of them would make saving slow.
MOST_FREE_ANSWERS = 20


def pupil_match(context: Context, state: State, class_id: int | None) -> Match:
    """Gives a new match for one pupil, within the class that has this id."""
    return Match(new_id(), Pupil.name, context.clock(), state, parent=class_id)


class Desk:
    """One pupil's game in a served lesson, and the browser that it is played from."""

    def __init__(self, match: Match, plan: State, context: Context, unsaved: Context) -> None:
        """`unsaved` is a context that saves nothing, in which a second try is played."""
        self.id = match.id
        self.name: str = match.state["name"]
        # The number in the cookie of the browser that plays at this desk.
        self.ticket = match.id
        # The ticket of another browser that is asking to take over this desk.
        self.requesting_ticket: int | None = None
        self.is_connected = False
        # Which team won, and why. None until the teacher ends the lesson.
        self.team_result_lines: Sequence[str] | None = None
        self._plan, self._unsaved = plan, unsaved
        self._lesson = Pupil(context, match, plan)
        # What the pupil is playing now: the lesson, or a second try at the words they missed.
        self._playing = self._lesson
        self._session: Session | None = None
        self._update_totals()

    @property
    def team(self) -> str | None:
        """The team that the pupil counts for, if any."""
        return team_of(self._lesson.match)

    @property
    def is_excused(self) -> bool:
        return bool(self._lesson.match.state.get("is_excused"))

    def set_excused(self, is_excused: bool) -> None:
        match = self._lesson.match
        self._lesson.begun_match = match._replace(state={**match.state, "is_excused": is_excused})
        self._lesson.context.store.save_match(self._lesson.match)

    @property
    def has_left(self) -> bool:
        """Whether the pupil went away before finishing, or has never made a move."""
        has_played = any(round_.game.moves for round_ in self._lesson.match.rounds)
        return not self.is_finished and not (self.is_connected and has_played)

    def language_of(self, word: str) -> str:
        """Gives the language of one of the lesson's words."""
        planned = next(each for each in self._plan["words"] if each["word"] == word)
        language, _, _ = self._plan["keyboards"][planned["keyboard"]]
        return str(language)

    @property
    def is_finished(self) -> bool:
        return self._lesson.is_finished

    @property
    def request(self) -> str:
        """The sentence that tells the teacher that another browser is asking for this desk."""
        caution = ", though that place is still in use" if self.is_connected else ""
        return f"{self.name} asks to come back{caution}."

    @property
    def games(self) -> list[Game]:
        """The finished games of the second try while one is played, and otherwise of the lesson."""
        return (self._playing if self.team_result_lines is None else self._lesson).match.games

    @property
    def view(self) -> View:
        """The view of the current round, or the closing panel once the pupil has finished.

        The closing panel is also shown once the teacher ends the lesson.
        """
        if self.team_result_lines is None and self._get_session().round:
            return self._get_session().view
        actions = {}
        if self._lesson.marks.to_practise:
            actions[Action.TAKE_OFFER] = "Try the missed ones again"
        return View(
            "finished",
            progress=self._lesson.progress(None),
            panel=self._lesson.closing_panel(),
            actions=actions,
        )

    def play(self, command: str, text: str, round_id: str, lives_left: int) -> None:
        """Carries out a command from the pupil's page.

        `round_id` and `lives_left` are what the page showed, so that no move counts twice.
        """
        session = self._get_session()
        if round_id != str(session.round.id if session.round else 0):
            return
        match command, session.game:
            case "guess", Game():
                session.do(Guess(text))
            case "answer", Game() as game if len(game.wrong_answers) < MOST_FREE_ANSWERS:
                session.do(Answer(text))
            case "answer", Game():
                # The free answers are used up, so a wrong one costs a life whatever its length.
                session.solve(text)
            case "hint", Game() as game if game.lives_left == lives_left:
                session.do(Action.HINT)
            case "give_up", Game():
                session.do(Action.GIVE_UP)
            case "seen", Game():
                session.do(Action.CANNOT_HEAR)
            case "cover", Game():
                session.do(Action.COVER)
            case "next", None if self._playing.is_finished:
                self.restart()
            case "next", None:
                session.do(Action.PROCEED)
            case "again", None if self.is_finished and self._lesson.marks.to_practise:
                self._begin_second_try()
        if len(self._lesson.match.finished_rounds) != self.tally.played:
            self._update_totals()

    def restart(self) -> None:
        """Drops the session and any second try, so that play goes on from the last saved move."""
        self._playing, self._session = self._lesson, None

    def _get_session(self) -> Session:
        """Gives the pupil's session, and starts it on first use.

        So a pupil who never connects is never dealt a word.
        """
        if not self._session:
            session = Session(self._playing, is_guest=True)
            session.start()
            self._session = session
        return self._session

    def _update_totals(self) -> None:
        """Updates `tally` and `right`, which are kept because the board reads them often."""
        games = self._lesson.match.games
        self.tally: Tally = tally_of(self.name, games)
        self.right = sum(mark_of(game) == "right" for game in games)

    def _begin_second_try(self) -> None:
        """Starts a second try at the words that were not right, in a match that is never saved."""
        plan = self._lesson.plan
        words = [plan["words"][word.place] for word in self._lesson.marks.to_practise]
        match = pupil_match(self._unsaved, {}, None)
        self._playing = Pupil(self._unsaved, match, {**plan, "words": words})
        self._lesson.second_try = self._playing
        self._session = None
