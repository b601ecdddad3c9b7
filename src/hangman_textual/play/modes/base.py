"""What every mode can decide, with the answers that most modes give."""

import random
from abc import ABC, abstractmethod
from typing import ClassVar, NamedTuple

from hangman_textual.core import Game, HangmanError, Move, Rules
from hangman_textual.core.rules import SPELLING
from hangman_textual.play.commands import Action, Command, Reply
from hangman_textual.play.context import Context, SlowWork
from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.rounds import endings, feedback, judging
from hangman_textual.play.saved_choices import choices_to_save
from hangman_textual.play.view import (
    AnswerStyle,
    ComputerGuess,
    Drawing,
    Ending,
    Feedback,
    Header,
    Panel,
    Points,
    Progress,
    Prompt,
    Standing,
)
from hangman_textual.storage.records import Round, State
from hangman_textual.words.entry import Entry

# The options that give one word, and those that choose words from a list.
TYPED_WORDS = ("secret", "challenge")
LISTED_WORDS = ("pack", "words", "group", "level")


class Effect(NamedTuple):
    """What a command led to, and what is said of it."""

    # The round as it now stands. With None, the session deals the next one.
    round: Round | None = None
    feedback: Feedback = Feedback()


class NothingToPlayError(HangmanError):
    """A mode has no round to offer just now. The panel says why, and what to do."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(" ".join((panel.headline, *panel.body)))
        self.panel = panel


def new_id() -> int:
    """A random id for a round or a match, which no seed affects."""
    return random.SystemRandom().getrandbits(62)


class Mode(ABC):
    """Decides what is dealt and what is said. The session saves, locks and resumes.

    One is made each time that play turns to the mode. Only `deal` is required. What must outlast
    a quit goes in the `state` of a round or a match.
    """

    # What `--mode` calls it.
    name: ClassVar[str]
    # Its label, its description and the heading that it stands under, in the menu.
    title: ClassVar[str]
    summary: ClassVar[str]
    purpose: ClassVar[str] = "Play"
    kind: ClassVar[RoundKind] = RoundKind.GAME
    # True if the player needs all that `category` gives, even in a small window.
    category_is_a_hint: ClassVar[bool] = False
    # The options that mean nothing in this mode, and those that mean nothing outside it.
    refuses: ClassVar[tuple[str, ...]] = TYPED_WORDS
    takes: ClassVar[tuple[str, ...]] = ()

    def __init__(self, context: Context) -> None:
        self.context = context

    # What is dealt

    def prompt(self) -> Prompt | None:
        """What must be typed before a round, if anything must."""
        return None

    def check(self, reply: Reply) -> Game:
        """The game that the reply to the prompt would start. Raises HangmanError if none."""
        raise HangmanError("This mode asks for nothing to be typed.")

    @abstractmethod
    def deal(self, reply: Reply) -> Round:
        """The next round. The reply is empty unless there was a prompt.

        Raises NothingToPlayError if there is no round, or HangmanError if the reply is not valid.
        """

    def rules(self, game: Game) -> Rules:
        """The rules that a game of this mode gets under the present choices."""
        return SPELLING if game.rules == SPELLING else self.context.choices.rules

    def new_round(
        self,
        game: Game,
        title: str,
        source: str = "",
        entry: Entry | None = None,
        state: State | None = None,
    ) -> Round:
        """A round of this mode on the game, with the mode's rules and the entry's clue."""
        return Round(
            id=new_id(),
            mode=self.name,
            game=game._replace(rules=self.rules(game)),
            title=title,
            source=source,
            clue=entry.clue if entry else None,
            note=entry.note if entry else None,
            group=entry.group if entry else None,
            counts=self.kind.is_in_statistics and bool(source),
            state=state or {},
            choices=choices_to_save(self.context),
            is_scored=self.kind is not RoundKind.PRACTICE,
            affects_practice=self.kind is not RoundKind.SHIFTING,
        )

    def round_of(self, source: str, entry: Entry, state: State | None = None) -> Round:
        """A new round on an entry of the list that `source` names."""
        lists = self.context.lists
        word_list = lists.load(source)
        game = Game(entry.word, alphabet=word_list.alphabet_for(entry.word))
        round_ = self.new_round(game, word_list.title, source, entry, state)
        return round_._replace(listing=lists.listing(source, entry))

    # Resuming

    def goes_on_from(self, round_: Round) -> bool:
        """Whether the command line, which names this mode, means to resume from that round."""
        return False

    def resumed(self, round_: Round) -> Round | None:
        """The saved round as it should be played now, or None if it should be forgotten."""
        return round_

    def outdated(self) -> str:
        """A sentence if the resumed match's list has changed, and starting again would help."""
        return ""

    # Playing

    def needs_solver(self, move: Move | None) -> bool:
        """Whether playing this move is slow. With None, whether dealing is."""
        return False

    def play(self, round_: Round, move: Move) -> Effect:
        """The round after the move, and what is said of it. A refused move changes nothing."""
        if move.kind in ("phrase", "misspelt"):
            return self._play_answer(round_, move)
        if not round_.game.allows(move):
            return Effect(round_, feedback.refused(round_.game, move))
        round_ = round_._replace(game=round_.game.play(move))
        return Effect(round_, feedback.played(round_, move))

    def _play_answer(self, round_: Round, move: Move) -> Effect:
        """Judges a whole answer, and plays it as a move that holds the verdict."""
        game = round_.game
        verdict = judging.verdict_on(move.value, round_, self.kind, self.context.choices.settings)
        if verdict.result == "try_again":
            return Effect(round_, feedback.try_again(verdict))
        if move.kind == "phrase":
            move = judging.move_for(move.value, verdict, game)
        if not game.allows(move):
            return Effect(round_, feedback.refused(game, move))
        round_ = round_._replace(game=game.play(move))
        strictness = judging.strictness(self.kind, game)
        return Effect(round_, feedback.answered(round_, move, verdict, strictness))

    def actions(self, round_: Round | None) -> dict[Action, str]:
        """What the player can do now, each with the label of its button."""
        if round_ is None:
            return {}
        if round_.game.over:
            return {Action.PROCEED: "Next round", Action.NEW_ROUND: "New round"}
        actions = {Action.GIVE_UP: "Give up"}
        if self.answer_style(round_) in ("letters", "word_first"):
            actions[Action.HINT] = "Hint"
        elif self.answer_style(round_) == "spelling":
            actions[Action.GIVE_UP] = "I don't know"
            actions[Action.COVER] = "Cover it"
            if not round_.game.has("seen"):
                actions[Action.CANNOT_HEAR] = "I can't hear it"
        # A round that is begun can only be given up, so that leaving cannot rescue a streak.
        if not round_.game.moves:
            actions[Action.NEW_ROUND] = "New round"
        return actions

    def perform(self, round_: Round | None, command: Command) -> Effect | None:
        """Carries out a command that the session does not know. None if the round is unchanged.

        An `Action` comes here only if `actions` offers it.
        """
        return None

    def changed(self, round_: Round) -> SlowWork | None:
        """Called each time that a round is saved. Commands wait for any work that it gives."""
        return None

    # What is shown. These give the parts of the View after every key, so they must be quick.
    # `round_` is None between rounds.

    def opening(self, round_: Round) -> str:
        """The sentence that a round begins with."""
        return "Guess a letter."

    def header(self, round_: Round | None) -> Header:
        if round_ is None:
            return Header(mode=self.title, title=self.title)
        return Header(self.title, self.status(round_), f"{self.title} · {round_.title}")

    def status(self, round_: Round) -> str:
        """How far play has got, for the header."""
        return ""

    def category(self, round_: Round) -> str:
        """What is written above the tiles."""
        return round_.group or round_.title

    def drawing(self, round_: Round | None) -> Drawing | None:
        return Drawing(self.context.choices.settings.art)

    def progress(self, round_: Round | None) -> Progress | None:
        return None

    def scoreboard(self, round_: Round | None) -> tuple[Standing, ...]:
        return ()

    def points(self, round_: Round, usual: Points) -> Points | None:
        """The points to show, or None for none. `usual` has the player's own total and streak."""
        return usual

    def answer_style(self, round_: Round) -> AnswerStyle:
        """How the player answers. Pre: the round is on."""
        return "spelling" if round_.game.rules == SPELLING else "letters"

    def computer_guess(self) -> ComputerGuess | None:
        return None

    def panel(self, round_: Round) -> Panel:
        """What is said while the round is on and it is not the player's turn to guess."""
        return Panel()

    def ending(self, round_: Round) -> Ending:
        """Pre: the round is over."""
        return endings.usual_ending(self.kind, round_)

    def reminder(self) -> str:
        """What waits here, to be said while another mode is played. It is asked in a thread."""
        return ""
