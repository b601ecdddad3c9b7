"""The one game loop, shared by the app, plain mode and the pupil's page.

It saves, locks and resumes for every mode. Every method is quick. One that needs the solver leaves
the work in `pending_work`, and the interface calls `think()`, in a worker if it has one, before it
calls anything else.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from hangman_textual.core import UNKNOWN, Game, Move, Rules
from hangman_textual.core.alphabet import tiles_of
from hangman_textual.core.rules import SPELLING
from hangman_textual.play.context import Context
from hangman_textual.play.modes import Mode, mode_named
from hangman_textual.play.modes.base import NothingToPlayError, Typed
from hangman_textual.play.modes.match import MatchMode
from hangman_textual.play.options import MODE_NAMES, Options, Settings
from hangman_textual.play.rounds import feedback, hints, judging, views
from hangman_textual.play.rounds.asides import Asides
from hangman_textual.play.rounds.challenge import score_to_beat
from hangman_textual.play.saving import resuming, saving
from hangman_textual.play.saving.saved_choices import restore_choices
from hangman_textual.play.sources.lists import Lists
from hangman_textual.play.view import Card, Feedback, Prompt, View
from hangman_textual.storage.records import Match, Round
from hangman_textual.storage.store import Store
from hangman_textual.words.model import Entry
from hangman_textual.words.request import ListRequest

if TYPE_CHECKING:
    from hangman_textual.play.progress.statistics import Statistics
    from hangman_textual.solver.review import Review

_USUAL_MODE = MODE_NAMES[0]


class Session:
    def __init__(self, dealer: Context, guest_mode: Mode | None = None) -> None:
        """A guest plays the mode that they are given, and no other, on a store that is lent."""
        # `dealer` is the released name.
        self.dealer = self._context = dealer
        self.is_guest = guest_mode is not None
        self.mode = guest_mode or mode_named(self.options.mode or _USUAL_MODE)(dealer)
        self.round: Round | None = None
        self.pending_work: Callable[[], None] | None = None
        self.warnings: list[str] = []
        # Says how the match that was just resumed is out of date. `start_again` is the remedy.
        self.outdated = ""
        self.last_share: tuple[str, ...] = ()
        self.challenges_made: list[str] = []
        self._asides = Asides(dealer)
        self._prompt: Prompt | None = None
        self._nothing_to_play: Card | None = None
        self._feedback = Feedback()

    # What an interface may ask

    @property
    def view(self) -> View:
        mode, said, asides = self.mode, self._feedback, self._asides
        if self.round:
            return views.view_of_round(mode, self.round, said, asides)
        return views.view_between_rounds(mode, self._prompt, self._nothing_to_play, said, asides)

    @property
    def settings(self) -> Settings:
        return self._context.choices.settings

    @property
    def options(self) -> Options:
        return self._context.choices.options

    @property
    def rules(self) -> Rules:
        return self._context.choices.rules

    @property
    def lists(self) -> Lists:
        return self._context.lists

    @property
    def store(self) -> Store:
        return self._context.store

    @property
    def is_saving(self) -> bool:
        return self._context.store.is_saving

    @property
    def game(self) -> Game | None:
        """The game, while it is on."""
        return self.round.game if self.round and not self.round.game.over else None

    @property
    def leaving_loses(self) -> bool:
        """Whether `next_round` would give this one up."""
        return bool(self.game and self.mode.leaving_loses(self.game))

    @property
    def can_deal(self) -> bool:
        """Whether a new round is something other than giving up a word of a match."""
        return bool(self.round) and not self.mode.plays_through

    @property
    def can_give_up(self) -> bool:
        """Whether a game is on in which the player guesses, and not the computer."""
        return bool(self.game and UNKNOWN not in self.game.secret)

    def has_waiting(self, name: str) -> bool:
        return any(round_.match for round_ in resuming.waiting(mode_named(name)(self._context)))

    def misfit(self, answer: str) -> str:
        """Why an answer of this length cannot be right, or nothing if it can."""
        answer = judging.tidy_answer(answer)
        if self.round is None or judging.set_aside(self.round, answer):
            return ""
        return feedback.misfit(self.round, answer)

    def is_letter(self, typed: str) -> bool:
        """One letter alone is a guess, unless the whole word is invited and is that short."""
        is_short = self.game and len(self.game.keys) == 1 and self.view.invites_answer
        return len(tiles_of(typed)) == 1 and not is_short

    @property
    def entry(self) -> Entry:
        """Pre: `view.phase` is "over"."""
        assert self.round
        return judging.entry_of(self.round)

    def statistics(self) -> Statistics:
        from hangman_textual.play.progress.statistics import statistics

        return statistics(self._context.store.results(), self.lists, self._context.clock())

    @property
    def has_reports(self) -> bool:
        return bool(self._context.store.lessons())

    def review(self) -> Review:
        """Slow. Pre: `view.can_review`."""
        assert self.round
        return self._context.solvers.review(self.round.source, self.round.game)

    def think(self) -> None:
        while work := self.pending_work:
            self.pending_work = None
            work()

    def take_background_work(self) -> list[Callable[[], None]]:
        """Slow work that may add to the view, and that no move needs to wait for."""
        work, self._context.background_work = self._context.background_work, []
        return work

    def take_warnings(self) -> list[str]:
        warnings, self.warnings = self.warnings, []
        return warnings if self.is_guest else warnings + self._context.store.take_warnings()

    def close(self) -> None:
        if not self.is_guest:
            self._context.store.close()

    # Starting rounds

    def start(self) -> None:
        if self._resume(resuming.waiting_at_the_start(self.mode)):
            return
        resuming.forget_untouched(self._context)
        if self.options.secret is None:
            self._deal()
        else:
            self.enter(Typed(self.options.secret))

    def go_on(self, round_: Round | None) -> None:
        """Take up the mode from this round, or from the next if it is over or there is none."""
        if round_ and self.mode.is_practice:
            left, round_ = round_, self.lists.as_listed_now(round_)
            if not round_:
                saving.discard(self.mode, left)
        if round_ and not round_.game.over:
            self._begin(round_, "Welcome back." if round_.game.moves else "")
        else:
            self._deal()

    def proceed(self) -> None:
        """Do what `view.proceed` says."""
        if self._nothing_to_play:
            self.switch_mode(_USUAL_MODE)
        elif self.view.proceed and not self._prompt:
            self.next_round()

    def next_round(self) -> None:
        preface = ""
        if self.mode.has_one_round:
            self.switch_mode(_USUAL_MODE)
        elif self._match_is_finished and not self.round:
            self._start_anew(self.mode.name)
        else:
            if self.game and self.leaving_loses:
                preface = f"The word was {self.game.secret}."
                self._play(Move("give_up"))
            elif self.round and self.game:
                saving.discard(self.mode, self.round)
            self._deal(preface)

    def end_match(self) -> None:
        if isinstance(self.mode, MatchMode) and self.view.end:
            saving.end_match(self.mode)
            self._deal()

    def switch_mode(self, name: str, teams: tuple[str, ...] | None = None) -> None:
        """The round in play waits, and the chosen mode goes on, unless teams are given anew."""
        if self._turn_to(name):
            if teams is not None:
                self._context.choices.change_options(teams=teams)
            elif self._resume(resuming.waiting(self.mode)):
                return
            self._deal()

    def start_match(self, name: str, words: ListRequest, **options: object) -> None:
        """On these words, for this sitting only. Raises HangmanError if they cannot be read."""
        self.lists.choose_again(words)
        self._context.words_changed()
        self._context.choices.change_options(**options)
        self._start_anew(name)

    def resume_match(self, match: Match) -> None:
        if self._turn_to(match.mode) and not self._resume(match.rounds[-1:]):
            self.warnings.append("That one is being played in another window, or has ended.")
            self._start_anew(_USUAL_MODE)

    def start_again(self) -> None:
        """Ends the match in play, and starts another like it on the words as they are now."""
        self.end_match()
        self._start_anew(self.mode.name)

    def choose_pack(self, name: str, group: str | None = None) -> None:
        """Raises HangmanError, and changes nothing, if the list cannot be read."""
        lists, before = self.lists, self.lists.chosen
        lists.choose(name, group)
        if not lists.request.is_file:
            self.change_setting("pack", lists.source)
            self.change_setting("group", lists.group or "")
            self._context.choices.change_options(
                words=ListRequest.for_pack(lists.source), lang=None
            )
        applies = "pack" not in self.mode.refuses
        source = self.round.source if self.round and self.game else None
        if lists.chosen != before:
            self._context.words_changed()
        elif applies and source in (lists.source, *lists.sources()):
            return
        self._start_anew(self.mode.name if applies else _USUAL_MODE)

    def choose_level(self, level: str | None) -> None:
        if level != self.options.level:
            self._context.choices.change_options(level=level)
            self._start_anew(_USUAL_MODE if "level" in self.mode.refuses else self.mode.name)

    def change_setting(self, name: str, value: str) -> None:
        mode, round_ = self.mode, self.round
        # A clue that has been seen stays taken.
        changed = round_ and (hints.with_standing_clue(mode, round_) if name == "clue" else round_)
        self._context.choices.change_setting(name, value)
        # New rules wait for the next round, unless this one has not begun and is no contest.
        is_open = changed and not changed.game.moves and score_to_beat(changed) is None
        if name == "rules" and changed and is_open:
            changed = changed._replace(game=changed.game._replace(rules=mode.rules(changed.game)))
        if changed and changed != round_:
            self._commit(changed, self._feedback)

    def check(self, typed: Typed) -> Game:
        """The game that `enter` would start. Raises HangmanError if there is none."""
        return self.mode.check(typed)

    def enter(self, typed: Typed) -> None:
        """Start the round that the prompt asked for. Raises HangmanError, as `check` does."""
        self._begin(self.mode.deal(typed))

    def _resume(self, rounds: Iterable[Round]) -> bool:
        if claimed := resuming.claim_first(self._context, rounds):
            self.mode, round_ = claimed
            if warning := restore_choices(self._context, round_, self.mode.refuses):
                self.warnings.append(warning)
            self.go_on(round_)
            self.outdated = self.mode.outdated()
        return claimed is not None

    def _turn_to(self, name: str) -> bool:
        if self.is_guest:
            return False
        saving.leave(self.mode, self.round)
        self.mode = mode_named(name)(self._context)
        self._clear()
        return True

    def _start_anew(self, name: str) -> None:
        if self._turn_to(name):
            self._deal()

    @property
    def _match_is_finished(self) -> bool:
        return isinstance(self.mode, MatchMode) and self.mode.is_finished

    def _clear(self) -> None:
        self.round = self.pending_work = self._prompt = self._nothing_to_play = None
        self._feedback = Feedback()

    def _deal(self, preface: str = "") -> None:
        def deal() -> None:
            try:
                round_ = self.mode.deal(Typed())
                if self.mode.has_one_round:
                    round_ = saving.as_it_was_left(self.mode, round_)
                self._begin(round_, preface)
            except NothingToPlayError as error:
                self._nothing_to_play, self._feedback = error.card, Feedback(str(error))

        self._clear()
        if self._match_is_finished:
            return
        self._prompt = self.mode.prompt()
        if self._prompt:
            self._feedback = Feedback(self._prompt.text)
        else:
            self._do(deal, slowly=self.mode.needs_solver(None))

    def _begin(self, round_: Round, preface: str = "") -> None:
        self._prompt = self._nothing_to_play = None
        round_ = self._commit(round_, Feedback())
        if not round_.game.over:
            self._asides.update(self.mode, round_)
            self._feedback = Feedback(f"{preface} {self.mode.opening(round_)}".strip())

    # Moves

    def guess(self, character: str) -> None:
        if self.game:
            self._play(Move("letter", self.game.alphabet.key_for(character) or ""))

    def solve(self, answer: str) -> None:
        answer = judging.tidy_answer(answer)
        if self.round and self.can_give_up and (remark := judging.set_aside(self.round, answer)):
            self._feedback = Feedback(remark)
        else:
            self._play(Move("phrase", answer))

    def answer(self, answer: str) -> None:
        """As `solve`, but an answer of the wrong length costs nothing, though it is kept."""
        if self.misfit(answer):
            self._play(Move("misspelt", judging.tidy_answer(answer)))
        else:
            self.solve(answer)

    def hint(self) -> None:
        if self.round and self.game:
            round_ = hints.with_standing_clue(self.mode, self.round)
            has_clue = hints.has_clue_to_take(self.mode, round_)
            self._play(hints.clue_move(round_) if has_clue else self.game.reveal_move())

    def give_up(self) -> None:
        if self.round and UNKNOWN in self.round.game.secret:
            # Nobody loses when the player stops answering.
            self.next_round()
        else:
            self._play(Move("give_up"))

    # What only some modes offer

    def act(self, name: str, *arguments: object) -> None:
        """Does nothing unless the name is in `view.actions`."""
        action = self.mode.actions(self.round).get(name)
        if step := action and action(*arguments):
            if step.round:
                self._commit(step.round, step.feedback, overrules=True)
            else:
                self._deal()

    def undo(self) -> None:
        self.act("undo")

    def take_offer(self) -> None:
        self.act("take_offer")

    def tell(self, answer: str) -> None:
        """Answer `view.asks`. Raises HangmanError."""
        self.act("tell", answer)

    def move_cursor(self, step: int) -> None:
        self.act("move_cursor", step)

    def toggle_mark(self, place: int | None = None) -> None:
        self.act("toggle_mark", place)

    def toggle_letter(self, position: int) -> None:
        self.act("toggle_letter", position)

    def confirm_marks(self) -> None:
        self.act("confirm_marks")

    def _play(self, move: Move) -> None:
        if not self.round or not self.can_give_up:
            return
        round_ = hints.with_standing_clue(self.mode, self.round)
        if round_.game.rules == SPELLING and move.kind in ("letter", "reveal"):
            self._feedback = Feedback("Type the whole word.")
            return

        def play() -> None:
            step = self.mode.play(round_, move)
            if step.round and step.round != round_:
                self._commit(step.round, step.feedback)
            else:
                self._feedback = step.feedback

        self._do(play, slowly=self.mode.needs_solver(move))

    def _commit(self, round_: Round, said: Feedback, overrules: bool = False) -> Round:
        """Every change of a round passes through here."""
        self.round = round_ = saving.save(self.mode, round_, overrules)
        self._feedback = said
        self.pending_work = self.mode.changed(round_)
        if round_.game.over:
            self._asides.update(self.mode, round_)
            self.last_share = self.view.share or self.last_share
        return round_

    def _do(self, work: Callable[[], None], slowly: bool) -> None:
        if slowly:
            self.pending_work = work
        else:
            work()
