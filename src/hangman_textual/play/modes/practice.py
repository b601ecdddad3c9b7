"""Practice: meeting new words, and reviewing those that are due."""

from datetime import date
from functools import cached_property

from hangman_textual.core import Move
from hangman_textual.core.comparison import compare
from hangman_textual.core.rules import SPELLING
from hangman_textual.learning.agenda import Agenda
from hangman_textual.learning.schedule import is_missed_often, practice_day
from hangman_textual.learning.sitting import (
    Reason,
    Sitting,
    WordsLeft,
    next_question,
    sitting_of_all,
    usual_sitting,
    words_left,
)
from hangman_textual.play.choices import note_practice
from hangman_textual.play.commands import Action, Command, EditEntry, Reply
from hangman_textual.play.context import Context
from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.modes.base import SECRET_OPTIONS, Effect, Mode, NothingToPlayError
from hangman_textual.play.modes.practising import remarks
from hangman_textual.play.modes.practising.asking import round_asking, round_showing
from hangman_textual.play.modes.practising.loading import open_agenda
from hangman_textual.play.modes.practising.outlook import NEW_AT_A_TIME, outlook
from hangman_textual.play.rounds import overruling
from hangman_textual.play.rounds.judging import answer_key, entry_of
from hangman_textual.play.view import AnswerStyle, Ending, Feedback, Points, Progress
from hangman_textual.play.wording import count, faults
from hangman_textual.storage.cards import Card
from hangman_textual.storage.records import Round
from hangman_textual.words.entry import Entry


class Practice(Mode):
    """A round either shows a new word for copying, or asks for one that has been met."""

    name = "practice"
    title = "Practice"
    summary = "Learn new words, and keep them"
    menu_heading = "Learn"
    refused_options = (*SECRET_OPTIONS, "level")
    own_options = ("new", "all")
    kind = RoundKind.PRACTICE

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        # How far this go at practice has got. None until the first word is dealt or resumed.
        self._sitting: Sitting | None = None
        self._left = WordsLeft(reviews=[], to_ask_again=[], new=0)
        # The buttons of the panel that is shown when there is no word to ask.
        self._offers: dict[Action, str] = {}

    @cached_property
    def _agenda(self) -> Agenda:
        note_practice(self.context.store)
        return open_agenda(self.context)

    def _read_lists_again(self) -> None:
        """Opens the agenda anew, after the words in play have changed."""
        self._agenda = open_agenda(self.context)

    @property
    def _today(self) -> date:
        return practice_day(self.context.clock())

    # What is dealt

    def deal(self, reply: Reply) -> Round:
        """Deals the next word. If none is left, raises NothingToPlayError with a summary."""
        agenda = self._agenda
        sitting = self._sitting or self._first_sitting()
        if sitting.day != self._today.isoformat():
            sitting = self._todays_sitting(sitting)
        self._set_sitting(sitting)
        chosen = next_question(self._left, agenda)
        if chosen is None:
            panel, self._offers = outlook(agenda, sitting, self.context.lists.title, self._today)
            raise NothingToPlayError(panel)
        reason, question = chosen
        make_round = round_showing if reason == "new" else round_asking
        round_ = make_round(self, question, agenda.locate(question))
        round_ = self._with_unfinished_moves(round_)
        if sitting.takes_all:
            round_ = round_._replace(state={**round_.state, "goes_through_all": True})
        return _with_sitting(round_, sitting._replace(reason=reason))

    def _first_sitting(self) -> Sitting:
        """Plans the first go at practice, and clears --new and --all, which apply only to it."""
        choices = self.context.choices
        options = choices.options
        choices.change_options(new=None, all=False)
        if options.all:
            return sitting_of_all(self._agenda, self._today)
        return usual_sitting(self._agenda, self._today, new=options.new or 0)

    def _todays_sitting(self, earlier: Sitting) -> Sitting:
        """Replaces an earlier day's plan with one for today, with the same number of new words."""
        return usual_sitting(self._agenda, self._today, new=0 if earlier.takes_all else earlier.new)

    def _set_sitting(self, sitting: Sitting) -> None:
        """Stores how far practice has got, and works out which words are left."""
        self._sitting = sitting
        self._left = words_left(sitting, self._agenda)

    def _with_unfinished_moves(self, round_: Round) -> Round:
        """Gives a new round the moves of an unfinished saved round on the same card, if any.

        This way, quitting does not wipe out a wrong answer, or a look at the word.
        """
        store = self.context.store
        for left in store.open_rounds():
            is_alike = (
                left.mode == self.name
                and left.listing.card == round_.listing.card
                and left.game.secret == round_.game.secret
            )
            if is_alike and left.game.moves and store.claim(left.id):
                return round_._replace(id=left.id, game=left.game, state=left.state)
        return round_

    def prepare_to_resume(self, round_: Round) -> Round | None:
        """Updates a saved round for its list as it is now, and for today's plan.

        Returns None if its word has been removed from the list.
        """
        listed = self.context.lists.as_listed_now(round_)
        sitting = _sitting_of(round_)
        if sitting.day != self._today.isoformat():
            sitting = self._todays_sitting(sitting)._replace(reason=self._reason_for(round_))
        self._sitting = sitting
        return _with_sitting(listed, sitting) if listed else None

    def _reason_for(self, round_: Round) -> Reason:
        """Why the word of a round that was left on an earlier day comes up today."""
        if round_.rating == "met":
            return "new"
        card_ids = [each.card.id for each in self._agenda.to_ask_again(self._today) if each.card]
        return "again" if round_.listing.card in card_ids else "review"

    def after_save(self, round_: Round) -> None:
        """Counts a finished round as answered, and works out which words are left."""
        sitting = _sitting_of(round_)
        if round_.game.over:
            self._agenda.catch_up(round_.game.secret, round_.id)
            sitting = sitting.answered()
        self._set_sitting(sitting)

    # Playing

    def play(self, round_: Round, move: Move) -> Effect:
        """Plays a move, and rates how well the word was remembered if that ends the round."""
        after, feedback = super().play(round_, move)
        is_right = after and after.game.over and after.game.is_right(after.game.moves[-1])
        if _is_copying(round_) and move.kind != "give_up" and not is_right:
            # A mistake in copying is not recorded, so the round stays as it was.
            return Effect(round_, _copy_it_again(round_, move.value))
        if after and after.game.over and after.rating != "met":
            after = after._replace(rating=remarks.recall_in_practice(after.game))
        return Effect(after, feedback)

    def actions(self, round_: Round | None) -> dict[Action, str]:
        """Adds the buttons of practice to the usual ones. Between rounds, gives the summary's."""
        if round_ is None:
            return dict(self._offers)
        actions = super().actions(round_)
        if round_.game.over:
            actions[Action.PROCEED] = "Next word" if self._left.total else "Finish"
        if round_.rating == "dropped":
            return actions | {Action.UNDO: "Keep it after all"}
        if overruling.can_overrule(round_):
            actions[Action.I_WAS_RIGHT] = "I was right"
        elif overruling.is_overruled(round_):
            actions[Action.UNDO] = "Take it back"
        if round_.game.over:
            actions[Action.DROP_WORD] = "Set aside"
        elif not _is_copying(round_):
            actions[Action.SHOW_ME] = "Show me"
        return actions

    def perform(self, round_: Round | None, command: Command) -> Effect | None:
        """Carries out the buttons that only practice has, and the editing of a word's entry."""
        if round_ is None:
            return self._start_another_sitting(command)
        match command:
            case Action.SHOW_ME:
                return self.play(round_, Move("show"))
            case Action.I_WAS_RIGHT:
                return _rated_again(overruling.overruled(round_))
            case Action.UNDO if round_.rating == "dropped":
                return Effect(round_._replace(rating=round_.state["rating_if_kept"]))
            case Action.UNDO:
                self._agenda.deck.take_back(round_.game.secret, round_.id)
                return _rated_again(overruling.taken_back(round_))
            case Action.DROP_WORD:
                state = {**round_.state, "rating_if_kept": round_.rating}
                return Effect(round_._replace(rating="dropped", state=state))
            case EditEntry(entry) if self._can_edit(round_):
                return self._edit(round_, entry)
        return None

    def _start_another_sitting(self, command: Command) -> Effect | None:
        """Plans more practice if the command accepts an offer on the summary. Otherwise None."""
        lists, today = self.context.lists, self._today
        if command is Action.TAKE_OFFER:
            new = 0 if self._agenda.due(today) else NEW_AT_A_TIME
            self._sitting = usual_sitting(self._agenda, today, new)
        elif command is Action.PRACTISE_ALL:
            if lists.chosen and not lists.request.is_named:
                lists.choose_pack(lists.source, lists.group, is_named=True)
                self._read_lists_again()
            self._sitting = sitting_of_all(self._agenda, today)
        else:
            return None
        return Effect()

    def _can_edit(self, round_: Round) -> bool:
        """Whether the round is over, and its word is in the player's own list and not set aside."""
        is_own = self.context.lists.library.has_own(round_.source)
        return is_own and round_.game.over and round_.rating != "dropped"

    def _edit(self, round_: Round, entry: Entry) -> Effect:
        """Replaces the round's entry in its list. Raises HangmanError if that is not possible."""
        lists = self.context.lists
        lists.library.change_entry(round_.source, entry_of(round_), entry)
        lists.reload(round_.source)
        self.context.words_changed()
        self._read_lists_again()
        return Effect(round_._replace(clue=entry.clue, note=entry.note))

    # What is shown

    def opening_sentence(self, round_: Round) -> str:
        if round_.rating == "met":
            return "A new word. Type it once."
        if _is_copying(round_) or round_.game.rules == SPELLING:
            return "Type the whole word."
        return "Type the whole word, or guess letters."

    def status(self, round_: Round) -> str:
        return f"{count(self._words_left(round_), 'word')} left"

    def drawing(self, round_: Round | None) -> None:
        """Shows no picture, because practice shows its progress instead."""

    def progress(self, round_: Round | None) -> Progress:
        half_done = len(self._left.to_ask_again)
        done = max(0, self._sitting.begun - half_done) if self._sitting else 0
        return Progress(done, begun=half_done, total=done + self._words_left(round_))

    def _words_left(self, round_: Round | None) -> int:
        """How many words the sitting has still to finish, counting one that is in play."""
        # A resumed round may be on a word that another window has since reviewed.
        is_in_play = round_ is not None and not round_.game.over
        return max(self._left.total, 1 if is_in_play else 0)

    def points(self, round_: Round, usual: Points) -> None:
        """Shows no points, because practice earns none."""

    def answer_style(self, round_: Round) -> AnswerStyle:
        """A word with blanks is asked for whole, until the player guesses a letter."""
        if _is_copying(round_):
            return "copying"
        if round_.game.rules == SPELLING:
            return "spelling"
        return "letters" if round_.game.tried else "word_first"

    def ending(self, round_: Round) -> Ending:
        """Says how the round went and when its word comes back, with advice after many misses."""
        headline, closing = remarks.headline_and_closing(round_)
        can_edit = self._can_edit(round_)
        card = self._card_of(round_)
        needs_help = bool(card and round_.rating == "again" and is_missed_often(card.schedule))
        sentences = [remarks.comes_back(card, self._today)] if card else []
        if card and needs_help:
            sentences.append(remarks.advice_after_many_misses(card, can_edit))
        usual = super().ending(round_)
        return usual._replace(
            headline=headline,
            closing=closing,
            remarks=tuple(sentences),
            entry_to_edit=entry_of(round_) if can_edit else None,
            word_needs_help=needs_help,
            summary_comes_next=not self._left.total,
        )

    def _card_of(self, round_: Round) -> Card | None:
        """The card of a round that has just ended, unless its word has since been edited away."""
        for card in self._agenda.deck.cards_of(round_.game.secret):
            if card.last_round == round_.id and self._agenda.has(card):
                return card
        return None

    def reminder(self) -> str:
        """Says how many words are due, or gives "" if none is."""
        agenda = open_agenda(self.context)
        due = len(agenda.due(self._today)) + len(agenda.to_ask_again(self._today))
        return f"{count(due, 'word')} due" if due else ""


def _sitting_of(round_: Round) -> Sitting:
    """Reads from a round how far practice had got when the round was dealt."""
    return Sitting(**round_.choices["sitting"])


def _with_sitting(round_: Round, sitting: Sitting) -> Round:
    """Saves in a round how far practice has got, so that it can go on after quitting."""
    return round_._replace(choices={**round_.choices, "sitting": sitting._asdict()})


def _is_copying(round_: Round) -> bool:
    """Whether the word is in sight: it is new, or the player asked to be shown it."""
    return round_.rating == "met" or round_.game.has("show")


def _copy_it_again(round_: Round, typed: str) -> Feedback:
    """Asks the player to copy the word again. If they made just one mistake, it is named."""
    mistakes = faults(compare(typed, answer_key(round_), "spelling"))
    has_several = "," in mistakes
    nearly = f"Nearly: {mistakes}. " if typed and not has_several else ""
    return Feedback(f"{nearly}Type the whole word, just as it is shown.")


def _rated_again(round_: Round) -> Effect:
    """Rates a round whose moves were changed by "I was right", or by taking that back."""
    rating = remarks.recall_in_practice(round_.game) if round_.game.over else None
    return Effect(round_._replace(rating=rating))
