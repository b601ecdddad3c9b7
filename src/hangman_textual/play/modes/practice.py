"""Practice: meeting new words, and reviewing those that are due."""

from collections.abc import Sequence
from datetime import timedelta
from functools import cached_property

from hangman_textual.core import Game, Move
from hangman_textual.core.comparison import compare
from hangman_textual.core.rules import SPELLING
from hangman_textual.core.scoring import Recall, recall
from hangman_textual.learning.deck import Deck
from hangman_textual.learning.schedule import Key, Word
from hangman_textual.play.commands import Action, Command, EditEntry, Reply
from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.modes.base import (
    TYPED_WORDS,
    Effect,
    Mode,
    NothingToPlayError,
)
from hangman_textual.play.rounds import overruling
from hangman_textual.play.rounds.dictation import for_practice
from hangman_textual.play.rounds.feedback import count, faults
from hangman_textual.play.rounds.judging import answer_key, entry_of
from hangman_textual.play.sources.lists import listing_of
from hangman_textual.play.view import (
    AnswerStyle,
    Ending,
    Feedback,
    Panel,
    Points,
    Progress,
    WordResult,
)
from hangman_textual.storage.records import Round
from hangman_textual.words.model import Entry

NEW_AT_A_TIME = 10
# New words are met until this many wait to be asked, so that each is asked after some others.
_MOST_WAITING = 4
# With more letters than this guessed first, the word was not recalled.
_MOST_LETTERS = 2
_HOW_WORDS_ENTER = (
    "A word comes here when you lose it, need a letter or a second answer, or spend half your "
    "lives on it."
)


class Practice(Mode):
    """A round either shows a new word for copying, or asks for one that is due."""

    name = "practice"
    title = "Practice"
    summary = "Learn new words, and keep them"
    purpose = "Learn"
    refuses = (*TYPED_WORDS, "level")
    takes = ("new",)
    kind = RoundKind.PRACTICE

    # How many more new words this sitting brings in.
    _new_wanted = 0

    @cached_property
    def _deck(self) -> Deck:
        return Deck(self.context)

    @property
    def _new(self) -> int:
        return min(self._new_wanted, len(self._deck.unmet))

    # What is dealt

    def deal(self, reply: Reply) -> Round:
        self._take_up()
        deck = self._deck
        deck.update()
        begun = {word.key for word in deck.practised_today}
        reviews = [word for word in deck.due if word.key not in begun]
        waiting = [word for word in deck.due if word.key in begun]
        if self._new and not reviews and len(waiting) < _MOST_WAITING:
            self._new_wanted -= 1
            (_, sense), entry = next(iter(deck.unmet.items()))
            return self._listed_round(entry, sense)._replace(rating="met", counts=False)
        for word in reviews + waiting:
            if round_ := self._round_for(word):
                round_ = for_practice(round_, self._entries_beside(word), word.accepted)
                round_ = round_._replace(counts=word.counted)
                return self._with_earlier_moves(round_)
        raise NothingToPlayError(self._outlook())

    def _entries_beside(self, word: Word) -> Sequence[Entry]:
        """The entries of the word's list, or none if the list has gone."""
        lists = self.context.lists
        if self._deck.is_named:
            return lists.load(lists.source).entries
        place = self._deck.following.place(word)
        return place.entries if place else ()

    def _with_earlier_moves(self, round_: Round) -> Round:
        """Quitting does not wipe out a wrong answer, or a look at the word."""
        store = self.context.store
        for left in store.open_rounds():
            is_alike = left.mode == self.name and _key_of(left) == _key_of(round_)
            if is_alike and left.game.moves and store.claim(left.id):
                return round_._replace(id=left.id, game=left.game)
        return round_

    def _take_up(self) -> None:
        """The option `new` is for this sitting, and not for the next time that practice opens."""
        choices = self.context.choices
        if choices.options.new is not None:
            self._new_wanted = choices.options.new
            choices.change_options(new=None)
        if "_deck" not in vars(self):
            self.context.store.keep_setting("practises", "yes")

    def _listed_round(self, entry: Entry, sense: str) -> Round:
        lists = self.context.lists
        # With the size, the statistics can say "63 of 200 known" without opening the list.
        state = {"list_size": len(lists.load(lists.source).entries)}
        return self._for_this_sitting(self.round_of(lists.source, entry, state), sense)

    def _round_for(self, word: Word) -> Round | None:
        spelling, _, sense = word.key
        if self._deck.is_named:
            return self._listed_round(self._deck.listed[spelling, sense], sense)
        place = self._deck.following.place(word)
        # The saved round has all that is needed, so the list may be gone.
        old = place and self.context.store.round(place.result.id)
        if not place or not old:
            return None
        entry = place.entry or entry_of(old)
        listing = listing_of(entry, (), place.entries) if place.entry else old.listing
        game = Game(entry.word, alphabet=old.game.alphabet)
        round_ = self.new_round(game, old.title, old.source, entry)
        listing = listing._replace(reading=place.result.reading)
        return self._for_this_sitting(round_._replace(listing=listing), sense)

    def _for_this_sitting(self, round_: Round, sense: str) -> Round:
        choices = {**round_.choices, "new": self._new_wanted}
        return round_._replace(choices=choices, listing=round_.listing._replace(sense=sense))

    def resumed(self, round_: Round) -> Round | None:
        """Its list may have been edited since the round was left."""
        return self.context.lists.as_listed_now(round_)

    # Playing

    def play(self, round_: Round, move: Move) -> Effect:
        after, said = super().play(round_, move)
        is_right = after and after.game.over and after.game.is_right(after.game.moves[-1])
        if _is_copying(round_) and move.kind != "give_up" and not is_right:
            # A slip in copying is not kept.
            wrong = faults(compare(move.value, answer_key(round_), "spelling"))
            slip = f"Nearly: {wrong}. " if move.value and "," not in wrong else ""
            return Effect(round_, Feedback(f"{slip}Type the whole word, just as it is shown."))
        if after and after.game.over and after.rating != "met":
            after = after._replace(rating=_recall(after.game))
        return Effect(after, said)

    def actions(self, round_: Round | None) -> dict[Action, str]:
        actions = super().actions(round_)
        if round_ is None:
            if new := min(NEW_AT_A_TIME, len(self._deck.unmet)):
                actions[Action.TAKE_OFFER] = count(new, "new word")
            return actions
        if round_.game.over:
            actions[Action.PROCEED] = "Next word" if self._words_left(round_) else "Finish"
        if round_.rating == "dropped":
            return actions
        if overruling.can_overrule(round_):
            actions[Action.I_WAS_RIGHT] = "I was right"
        elif overruling.is_overruled(round_):
            actions[Action.UNDO] = "Take it back"
        if round_.game.over:
            actions[Action.DROP_WORD] = "Drop"
        elif not _is_copying(round_):
            actions[Action.SHOW_ME] = "Show me"
        return actions

    def perform(self, round_: Round | None, command: Command) -> Effect | None:
        if command is Action.TAKE_OFFER:
            self._new_wanted = NEW_AT_A_TIME
            return Effect()
        if round_ is None:
            return None
        match command:
            case Action.SHOW_ME:
                return self.play(round_, Move("show"))
            case Action.I_WAS_RIGHT:
                return self._judged_again(overruling.overruled(round_))
            case Action.UNDO:
                return self._judged_again(overruling.taken_back(round_))
            case Action.DROP_WORD:
                return self._rate_again(round_._replace(rating="dropped"))
            case EditEntry(entry) if self._can_edit(round_):
                return self._edit(round_, entry)
        return None

    def _can_edit(self, round_: Round) -> bool:
        is_own = self.context.lists.library.has_own(round_.source)
        return is_own and round_.game.over and round_.rating != "dropped"

    def _judged_again(self, round_: Round) -> Effect:
        """Rates a round whose moves were changed by "I was right", or by taking that back."""
        rating = _recall(round_.game) if round_.game.over else None
        return self._rate_again(round_._replace(rating=rating))

    def _rate_again(self, round_: Round) -> Effect:
        """The deck has had this round already, so it is read afresh."""
        vars(self).pop("_deck", None)
        return Effect(round_)

    def _edit(self, round_: Round, entry: Entry) -> Effect:
        """Raises HangmanError if the list cannot take the new entry."""
        lists = self.context.lists
        lists.library.change_entry(round_.source, entry_of(round_), entry)
        lists.reload(round_.source)
        self.context.words_changed()
        return self._rate_again(round_._replace(clue=entry.clue, note=entry.note))

    def changed(self, round_: Round) -> None:
        self._take_up()
        if round_.game.over:
            self._deck.update()

    # What is said

    def opening(self, round_: Round) -> str:
        if round_.rating == "met":
            return "A new word. Type it once."
        if _is_copying(round_) or round_.game.rules == SPELLING:
            return "Type the whole word."
        return "Type the whole word, or guess letters."

    def status(self, round_: Round) -> str:
        return f"{count(self._words_left(round_), 'word')} left"

    def drawing(self, round_: Round | None) -> None:
        """The progress takes its place."""

    def progress(self, round_: Round | None) -> Progress:
        today = self._deck.practised_today
        done = len([word for word in today if word.gap])
        return Progress(done, len(today) - done, done + self._words_left(round_))

    def points(self, round_: Round, usual: Points) -> None:
        """Practice earns none."""

    def answer_style(self, round_: Round) -> AnswerStyle:
        if _is_copying(round_):
            return "copying"
        if round_.game.rules == SPELLING:
            return "spelling"
        return "letters" if round_.game.tried else "word_first"

    def ending(self, round_: Round) -> Ending:
        headline, closing = _verdict(round_)
        ending = super().ending(round_)
        return ending._replace(
            headline=headline,
            closing=closing,
            remarks=(self._comes_back(round_),),
            entry_to_edit=entry_of(round_) if self._can_edit(round_) else None,
            ends_the_sitting=not self._words_left(round_),
        )

    def _words_left(self, round_: Round | None) -> int:
        """The words that this sitting has yet to finish, with a new one that is being copied."""
        left = len(self._deck.due) + self._new
        if round_ and round_.rating == "met" and not round_.game.over:
            left += 1
        return left

    def _comes_back(self, round_: Round) -> str:
        if round_.rating == "dropped":
            return "It is out of practice now."
        key = _key_of(round_)
        word = next((word for word in self._deck.words if word.key == key), None)
        if word is None:
            return ""
        return f"It comes back {_when(word.gap) if word.gap else 'before you finish'}."

    def _outlook(self) -> Panel:
        """What is said when nothing is due."""
        deck, lists, today = self._deck, self.context.lists, self._deck.today
        more = f"{lists.title} has {count(len(deck.unmet), 'word')} that you have not met."
        if not lists.chosen:
            more = "For new words, choose a list: under Words in the menu, or with --pack."
        more_lines = (more,) if deck.unmet or not lists.chosen else ()
        waits = [word.days_until_due(today) for word in deck.words]
        if not waits:
            where = f" in {lists.title}" if deck.is_named else ""
            return Panel(f"Nothing to practise{where}.", (_HOW_WORDS_ENTER, *more_lines))
        days = min(waits)
        day = today + timedelta(days)
        when = f"{_when(days)}, on {day:%A} {day.day} {day:%B}" if days > 1 else _when(days)
        known = len([word for word in deck.words if word.is_known])
        total = len(deck.words) + len(deck.unmet) if deck.is_named else len(deck.words)
        learnt = [WordResult(w.latest.secret, _when(w.gap), "good") for w in deck.practised_today]
        return Panel(
            "Practice is done for today.",
            (
                f"Next due: {count(waits.count(days), 'word')} {when}.",
                f"{known:,} of {total:,} known.",
                *more_lines,
            ),
            "good",
            "Today's words, and when they come back" if learnt else "",
            tuple(learnt),
        )

    def reminder(self) -> str:
        """Only for someone who has opened practice."""
        if "practises" not in self.context.store.settings():
            return ""
        due = len(Deck(self.context).due)
        return f"{count(due, 'word')} due" if due else ""


def _key_of(round_: Round) -> Key:
    return Key(round_.game.secret.lower(), round_.game.alphabet.language, round_.listing.sense)


def _is_copying(round_: Round) -> bool:
    return round_.rating == "met" or round_.game.has("show")


def _recall(game: Game) -> Recall:
    return "again" if len(game.tried) > _MOST_LETTERS else recall(game)


def _when(days: int) -> str:
    return "tomorrow" if days <= 1 else f"in {days} days"


def _verdict(round_: Round) -> tuple[str, str]:
    """The headline of a finished round, and a sentence about it."""
    game = round_.game
    last = game.moves[-1]
    if round_.rating == "met" or (game.has("show") and game.is_right(last)):
        return "Well copied.", ""
    if game.outcome == "lost":
        return "Not this time.", "Have a good look at it."
    if overruling.is_overruled(round_):
        return "Right!", overruling.remark(round_)
    if _recall(game) == "again":
        return "You got there.", ""
    return "Right!", "With a little help from the letters." if game.tried else ""
