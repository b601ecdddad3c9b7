"""The one game loop, shared by the app, plain mode and the pupil's page."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from hangman_textual.core import UNKNOWN, Game, Move
from hangman_textual.core.rules import SPELLING
from hangman_textual.core.verdict import tidy_answer
from hangman_textual.play.commands import (
    Action,
    Answer,
    ChangeSetting,
    ChooseLevel,
    ChooseWords,
    Command,
    Guess,
    Reply,
    ResumeMatch,
    StartAgain,
    StartMatch,
    SwitchMode,
)
from hangman_textual.play.context import SlowWork
from hangman_textual.play.modes import Mode, mode_named
from hangman_textual.play.modes.base import NothingToPlayError
from hangman_textual.play.modes.match import MatchMode
from hangman_textual.play.options import DEFAULT_MODE, Settings
from hangman_textual.play.rounds import feedback, hints, judging
from hangman_textual.play.rounds.challenge import score_to_beat
from hangman_textual.play.saved_choices import restore_choices
from hangman_textual.play.saving import resuming, saving
from hangman_textual.play.showing import views
from hangman_textual.play.showing.asides import Asides
from hangman_textual.play.sources.lists import Lists
from hangman_textual.play.view import Feedback, Panel, Prompt, View
from hangman_textual.storage.records import Match, Round
from hangman_textual.storage.store import Store
from hangman_textual.words.request import ListRequest

if TYPE_CHECKING:
    from hangman_textual.play.progress.statistics import Statistics
    from hangman_textual.solver.review import Review


class Session:
    """Takes a command in `do`, and gives what to show in `view`.

    It saves, locks and resumes for every mode. `do` is always quick: a command that needs the
    solver leaves that work in `pending_work`. The interface must then call `think`, in a thread
    if it likes, before it gives another command.
    """

    def __init__(self, mode: Mode, is_guest: bool = False) -> None:
        """A guest plays only the match that their mode has begun, on a store that is lent."""
        self.context = mode.context
        self.mode = mode
        self.round: Round | None = None
        self.pending_work: SlowWork | None = None
        self.warnings: list[str] = []
        # Says how the match that was just resumed is out of date. `StartAgain` is the remedy.
        self.outdated = ""
        self._is_guest = is_guest
        self._asides = Asides(self.context)
        self._prompt: Prompt | None = None
        self._nothing_to_play: Panel | None = None
        self._feedback = Feedback()

    def start(self) -> None:
        """Resumes the round that the options mean, or else deals a new one."""
        if self._is_guest:
            self._seat_guest()
        elif not self._resume(resuming.waiting_at_the_start(self.mode)):
            resuming.forget_untouched(self.context)
            self._deal()

    def do(self, command: Command) -> None:
        """Carries out the command, or does nothing if it does not apply now.

        Raises HangmanError, and changes nothing, if the command's text or list cannot be used.
        """
        if isinstance(command, Action) and command not in self.view.actions:
            return
        match command:
            case Guess(letter):
                self._guess(letter)
            case Answer():
                self._answer(command)
            case Action.HINT:
                self._hint()
            case Action.GIVE_UP:
                self._play(Move("give_up"))
            case Action.CANNOT_HEAR:
                self._play(Move("seen"))
            case Action.COVER:
                self._cover()
            case Action.PROCEED | Action.NEW_ROUND:
                self._proceed()
            case Action.END_MATCH:
                self._end_match()
            case Reply() if self._prompt:
                self._begin(self.mode.deal(command))
            case ChangeSetting(name, value):
                self._change_setting(name, value)
            case ChooseWords(name, group):
                self._choose_words(name, group)
            case ChooseLevel(level):
                self._choose_level(level)
            case SwitchMode(name, day):
                self.context.choices.change_options(day=day)
                self._switch_mode(name)
            case StartMatch():
                self._start_match(command)
            case ResumeMatch(match):
                self._resume_match(match)
            case StartAgain():
                self.do(Action.END_MATCH)
                self._start_anew(self.mode.name)
            case _:
                self._pass_to_the_mode(command)

    def solve(self, answer: str) -> None:
        """Answers with the whole word. Any wrong answer costs a life, whatever its length."""
        self.do(Answer(answer, wrong_length_is_free=False))

    def think(self) -> None:
        """Does the slow work that the last command left, if it left any."""
        while work := self.pending_work:
            self.pending_work = None
            work()

    def close(self) -> None:
        if not self._is_guest:
            self.store.close()

    # What an interface may ask

    @property
    def view(self) -> View:
        if self.round:
            return views.of_round(self.mode, self.round, self._feedback, self._asides)
        return views.between_rounds(
            self.mode, self._prompt, self._nothing_to_play, self._feedback, self._asides
        )

    @property
    def game(self) -> Game | None:
        """The game, or None if it is over or there is none."""
        return self.round.game if self.round and not self.round.game.over else None

    @property
    def settings(self) -> Settings:
        return self.context.choices.settings

    @property
    def lists(self) -> Lists:
        return self.context.lists

    @property
    def store(self) -> Store:
        return self.context.store

    def statistics(self) -> Statistics:
        # Imported here, because loading the practice schedule would slow the start.
        from hangman_textual.play.progress.statistics import statistics

        return statistics(self.store, self.lists, self.context.clock())

    def review(self) -> Review:
        """The finished round beside the solver's. It is slow. Pre: `view.ending.can_review`."""
        assert self.round
        return self.context.solvers.review(self.round.source, self.round.game)

    def take_background_work(self) -> list[SlowWork]:
        """Slow work that may add to the view, and that no command needs to wait for."""
        work, self.context.background_work = self.context.background_work, []
        return work

    def take_warnings(self) -> list[str]:
        """The warnings that have not been taken yet. Those of a lent store are its owner's."""
        warnings, self.warnings = self.warnings, []
        return warnings if self._is_guest else warnings + self.store.take_warnings()

    # Moves

    def _guess(self, letter: str) -> None:
        if self.game:
            self._play(Move("letter", self.game.alphabet.key_for(letter) or ""))

    def _answer(self, answer: Answer) -> None:
        if not self.round or not self._is_players_turn:
            return
        text = tidy_answer(answer.text)
        if answer.fills_blanks:
            text = judging.with_blanks_filled(text, self.round, self.mode.kind)
            empty = judging.blanks_left_empty(text, self.round)
            if empty and answer.wrong_length_is_free:
                self._feedback = feedback.unfinished(empty)
                return
        if answer.wrong_length_is_free and judging.has_wrong_length(text, self.round):
            self._play(Move("misspelt", text))
        else:
            self._play(Move("phrase", text))

    def _cover(self) -> None:
        """Saves that the word is covered, so that coming back to the round does not show it."""
        assert self.round
        state = {**self.round.state, "is_covered": True}
        self._commit(self.round._replace(state=state), self._feedback)

    def _hint(self) -> None:
        assert self.round
        round_ = self._with_standing_clue(self.round)
        if hints.has_clue_to_take(self.mode.kind, round_):
            self._play(hints.clue_move(round_))
        else:
            self._play(round_.game.reveal_move())

    @property
    def _is_players_turn(self) -> bool:
        return self.game is not None and UNKNOWN not in self.game.secret

    def _with_standing_clue(self, round_: Round) -> Round:
        return hints.with_standing_clue(self.mode.kind, self.settings, round_)

    def _play(self, move: Move) -> None:
        if not self.round or not self._is_players_turn:
            return
        round_ = self._with_standing_clue(self.round)
        if round_.game.rules == SPELLING and move.kind == "letter":
            self._feedback = Feedback("Type the whole word.")
            return

        def play() -> None:
            effect = self.mode.play(round_, move)
            if effect.round and effect.round != round_:
                self._commit(effect.round, effect.feedback)
            else:
                self._feedback = effect.feedback

        self._run(play, is_slow=self.mode.needs_solver(move))

    def _pass_to_the_mode(self, command: Command) -> None:
        effect = self.mode.perform(self.round, command)
        if effect is None:
            return
        if effect.round:
            self._commit(effect.round, effect.feedback, overrules=True)
        else:
            self._deal()

    def _commit(self, round_: Round, said: Feedback, overrules: bool = False) -> Round:
        """Saves the round and puts it in play. Every change of a round passes through here."""
        self.round = round_ = saving.save(self.mode, round_, overrules)
        self._feedback = said
        self.pending_work = self.mode.changed(round_)
        if round_.game.over:
            self._asides.update(self.mode, round_)
        return round_

    def _run(self, work: SlowWork, is_slow: bool) -> None:
        if is_slow:
            self.pending_work = work
        else:
            work()

    # From one round to the next

    def _proceed(self) -> None:
        if isinstance(self.mode, MatchMode) and self.mode.is_finished and not self.round:
            if self.mode.can_play_again:
                self._start_anew(self.mode.name)
            else:
                self._switch_mode(DEFAULT_MODE)
        elif self._nothing_to_play:
            self._switch_mode(DEFAULT_MODE)
        else:
            if self.round and self.game:
                saving.discard(self.mode, self.round)
            self._deal()

    def _end_match(self) -> None:
        assert isinstance(self.mode, MatchMode)
        saving.end_match(self.mode)
        self._deal()

    @property
    def _match_is_finished(self) -> bool:
        return isinstance(self.mode, MatchMode) and self.mode.is_finished

    def _deal(self) -> None:
        """Goes on to what the mode has next: a round, a prompt, or the end of its match."""

        def deal() -> None:
            try:
                self._begin(self.mode.deal(Reply()))
            except NothingToPlayError as error:
                self._nothing_to_play = error.panel
                self._feedback = Feedback(str(error))

        self._clear()
        if self._match_is_finished:
            return
        self._prompt = self.mode.prompt()
        if self._prompt:
            self._feedback = Feedback(self._prompt.text)
        else:
            self._run(deal, is_slow=self.mode.needs_solver(None))

    def _begin(self, round_: Round, greeting: str = "") -> None:
        self._prompt = self._nothing_to_play = None
        round_ = self._commit(round_, Feedback())
        if not round_.game.over:
            self._asides.update(self.mode, round_)
            self._feedback = Feedback(f"{greeting} {self.mode.opening(round_)}".strip())

    def _clear(self) -> None:
        self.round = self.pending_work = self._prompt = self._nothing_to_play = None
        self._feedback = Feedback()

    # Resuming

    def _resume(self, rounds: Iterable[Round]) -> bool:
        """Goes on from the first of the rounds that is free. False if none is."""
        claimed = resuming.claim_first(self.context, rounds)
        if claimed is None:
            return False
        self.mode, round_ = claimed
        if warning := restore_choices(self.context, round_, self.mode.refuses):
            self.warnings.append(warning)
        self._go_on_from(round_)
        self.outdated = self.mode.outdated()
        return True

    def _go_on_from(self, left: Round) -> None:
        """Puts the round back in play, or deals the next if it is over or the mode drops it."""
        round_ = self.mode.resumed(left)
        if round_ is None:
            saving.discard(self.mode, left)
        if round_ is None or round_.game.over:
            self._deal()
        else:
            self._begin(round_, "Welcome back." if round_.game.moves else "")

    def _seat_guest(self) -> None:
        assert isinstance(self.mode, MatchMode)
        match = self.mode.match
        if not match.rounds:
            self._deal()
        elif match.rounds[-1].game.over and not match.ended:
            # A tablet that slept on a result wakes to it.
            self.round = match.rounds[-1]
        else:
            self._go_on_from(match.rounds[-1])

    # Changing the mode, the words or the settings

    def _turn_to(self, name: str) -> bool:
        """Leaves the mode in play for a new one of this name. False for a guest, who cannot."""
        if self._is_guest:
            return False
        mode = mode_named(name)(self.context)
        saving.leave(self.mode, self.round)
        self.mode = mode
        self._clear()
        return True

    def _start_anew(self, name: str) -> None:
        if self._turn_to(name):
            self._deal()

    def _switch_mode(self, name: str) -> None:
        if self._turn_to(name) and not self._resume(resuming.waiting(self.mode)):
            self._deal()

    def _start_match(self, command: StartMatch) -> None:
        self.lists.choose_again(command.words)
        self.context.words_changed()
        self.context.choices.change_options(**command.options)
        self._start_anew(command.mode)

    def _resume_match(self, match: Match) -> None:
        if self._turn_to(match.mode) and not self._resume(match.rounds[-1:]):
            self.warnings.append("That one is being played in another window, or has ended.")
            self._start_anew(DEFAULT_MODE)

    def _choose_words(self, name: str, group: str | None) -> None:
        lists, before = self.lists, self.lists.chosen
        lists.choose(name, group)
        if not lists.request.is_file:
            self._change_setting("pack", lists.source)
            self._change_setting("group", lists.group or "")
            self.context.choices.change_options(words=ListRequest.for_pack(lists.source), lang=None)
        mode_uses_them = "pack" not in self.mode.refuses
        source_in_play = self.round.source if self.round and self.game else None
        if lists.chosen != before:
            self.context.words_changed()
        elif mode_uses_them and source_in_play in (lists.source, *lists.sources()):
            return
        self._start_anew(self.mode.name if mode_uses_them else DEFAULT_MODE)

    def _choose_level(self, level: str | None) -> None:
        choices = self.context.choices
        if level != choices.options.level:
            choices.change_options(level=level)
            self._start_anew(DEFAULT_MODE if "level" in self.mode.refuses else self.mode.name)

    def _change_setting(self, name: str, value: str) -> None:
        round_ = self.round
        if round_ and name == "clue":
            # A clue that the old setting showed has been seen, so it stays taken.
            round_ = self._with_standing_clue(round_)
        self.context.choices.change_setting(name, value)
        # New rules wait for the next round, unless this one has not begun and is no contest.
        if round_ and name == "rules" and not round_.game.moves and score_to_beat(round_) is None:
            game = round_.game._replace(rules=self.mode.rules(round_.game))
            round_ = round_._replace(game=game)
        if round_ and round_ != self.round:
            self._commit(round_, self._feedback)
