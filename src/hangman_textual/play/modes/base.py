"""The base class of the modes, with the behaviour that most of them share."""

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

# The options that give the secret itself, and those that choose which list to deal from.
SECRET_OPTIONS = ("secret", "challenge")
LIST_OPTIONS = ("pack", "words", "group", "level")


class Effect(NamedTuple):
    """The result of a command: the changed round, and the feedback for the player."""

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
    """Decides which words are dealt and what the player is told.

    The session does the saving, locking and resuming, and makes a new instance each time that it
    enters the mode. A subclass must define only `deal`. Anything that must be remembered after
    quitting goes in the `state` of a round or a match.
    """

    # What `--mode` calls it.
    name: ClassVar[str]
    # For the menu: its label, its description, and the heading that it is listed under.
    title: ClassVar[str]
    summary: ClassVar[str]
    menu_heading: ClassVar[str] = "Play"
    kind: ClassVar[RoundKind] = RoundKind.GAME
    # True if the player needs all that `category` gives, even in a small window.
    category_is_a_hint: ClassVar[bool] = False
    # The options that are an error with this mode.
    refused_options: ClassVar[tuple[str, ...]] = SECRET_OPTIONS
    # The options that only some modes accept, such as "teams", and that this one does.
    own_options: ClassVar[tuple[str, ...]] = ()

    def __init__(self, context: Context) -> None:
        self.context = context

    # What is dealt

    def prompt(self) -> Prompt | None:
        """Returns what the player must type before a round, or None if nothing is needed."""
        return None

    def game_from_reply(self, reply: Reply) -> Game:
        """Makes a game from the reply to the prompt. Raises HangmanError if it is not valid."""
        raise HangmanError("This mode asks for nothing to be typed.")

    @abstractmethod
    def deal(self, reply: Reply) -> Round:
        """The next round. The reply is empty unless there was a prompt.

        Raises NothingToPlayError if there is no round, or HangmanError if the reply is not valid.
        """

    def rules(self, game: Game) -> Rules:
        """Returns the rules for a game of this mode, given the current options and settings."""
        return SPELLING if game.rules == SPELLING else self.context.choices.rules

    def new_round(
        self,
        game: Game,
        title: str,
        source: str = "",
        entry: Entry | None = None,
        state: State | None = None,
    ) -> Round:
        """Wraps a new game in a round of this mode, with the mode's rules and the entry's clue.

        `source` names the list that the word is from. It is "" for a word that was typed.
        """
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
            affects_practice=self.kind is not RoundKind.CHANGING_WORD,
        )

    def round_of(self, source: str, entry: Entry, state: State | None = None) -> Round:
        """A new round on an entry of the list that `source` names."""
        lists = self.context.lists
        word_list = lists.load(source)
        game = Game(entry.word, alphabet=word_list.alphabet_for(entry.word))
        round_ = self.new_round(game, word_list.title, source, entry, state)
        return round_._replace(listing=lists.listing(source, entry))

    # Resuming

    def should_resume(self, round_: Round) -> bool:
        """Whether starting this mode by a flag should resume that saved round."""
        return False

    def prepare_to_resume(self, round_: Round) -> Round | None:
        """Brings a saved round up to date for resuming. Returns None if it should be deleted."""
        return round_

    def outdated_warning(self) -> str:
        """Returns a warning if the resumed match's list has been edited since, or else ""."""
        return ""

    # Playing

    def needs_solver(self, move: Move | None) -> bool:
        """Whether this move needs the solver, and so is slow. With None, whether dealing does."""
        return False

    def play(self, round_: Round, move: Move) -> Effect:
        """Plays a move, and returns the new round with feedback. A refused move changes nothing."""
        if move.kind in ("phrase", "misspelt"):
            return self._play_answer(round_, move)
        if not round_.game.allows(move):
            return Effect(round_, feedback.refused(round_.game, move))
        round_ = round_._replace(game=round_.game.play(move))
        return Effect(round_, feedback.played(round_, move))

    def _play_answer(self, round_: Round, move: Move) -> Effect:
        """Judges a whole answer, and plays it as a move whose kind records the verdict."""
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
        # After the first move the player can only give up, so that skipping cannot save a streak.
        if not round_.game.moves:
            actions[Action.NEW_ROUND] = "New round"
        return actions

    def perform(self, round_: Round | None, command: Command) -> Effect | None:
        """Carries out a command that the session does not handle itself.

        Returns None if the round is unchanged. An `Action` comes here only if `actions` offers it.
        """
        return None

    def after_save(self, round_: Round) -> SlowWork | None:
        """Is called each time that a round is saved.

        It may return slow work, which is done before the next command.
        """
        return None

    # What is shown. These give the parts of the View after every key, so they must be quick.
    # `round_` is None between rounds.

    def opening_sentence(self, round_: Round) -> str:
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
        """Says how the player answers. Pre: the round is not over."""
        return "spelling" if round_.game.rules == SPELLING else "letters"

    def computer_guess(self) -> ComputerGuess | None:
        """Returns the letter that the computer is asking about, in a mode where it guesses."""
        return None

    def panel(self, round_: Round) -> Panel:
        """Returns the text that replaces the keyboard while the computer guesses."""
        return Panel()

    def ending(self, round_: Round) -> Ending:
        """Describes how the round ended. Pre: the round is over."""
        return endings.usual_ending(self.kind, round_)

    def reminder(self) -> str:
        """Returns a note such as "3 words due" to show in other modes, or "".

        It runs in a thread.
        """
        return ""
