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
from hangman_textual.play.showing.view_cache import ViewCache
from hangman_textual.play.sources.lists import Lists
from hangman_textual.play.view import Feedback, Panel, Prompt, View
from hangman_textual.storage.locks import mark_in_use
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
        """Starts a session in this mode, with no round yet.

        A guest is a pupil who has joined a teacher's lesson from a browser. A guest plays only the
        match that `mode` already has, and saves into the teacher's store.
        """
        self.context = mode.context
        self.mode = mode
        self.round: Round | None = None
        self.pending_work: SlowWork | None = None
        self.warnings: list[str] = []
        # Warns the player that a resumed match's word list has been edited since the match began.
        # It is "" otherwise. The command `StartAgain` restarts the match with the edited list.
        self.outdated_warning = ""
        self._is_guest = is_guest
        # This stops the player from being removed, even while no round of theirs is claimed.
        self._in_use = mark_in_use(None if is_guest else self.store.folder)
        self._view_cache = ViewCache(self.context)
        self._prompt: Prompt | None = None
        self._nothing_to_play: Panel | None = None
        self._feedback = Feedback()

    def start(self) -> None:
        """Resumes the saved round that the options ask for, or else deals a new one."""
        if self._is_guest:
            self._start_as_guest()
        elif not self._resume(resuming.resumable_at_the_start(self.mode)):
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
                self._begin_round(self.mode.deal(command))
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
                self._start_afresh(self.mode.name)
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
        """Closes the store, unless this is a guest, whose store is the teacher's."""
        if not self._is_guest:
            self.store.close()
            self._in_use.release()

    # What an interface may ask

    @property
    def view(self) -> View:
        """What the interface should show now."""
        if self.round:
            return views.of_round(self.mode, self.round, self._feedback, self._view_cache)
        return views.between_rounds(
            self.mode, self._prompt, self._nothing_to_play, self._feedback, self._view_cache
        )

    @property
    def game(self) -> Game | None:
        """The game in progress, or None if it is over or there is none."""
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
        """Compares the finished round with how the solver would have played it.

        It is slow. Pre: `view.ending.can_review`.
        """
        assert self.round
        return self.context.solvers.review(self.round.source, self.round.game)

    def take_background_work(self) -> list[SlowWork]:
        """Hands over the slow work that no command waits for. It may add to the view."""
        work, self.context.background_work = self.context.background_work, []
        return work

    def take_warnings(self) -> list[str]:
        """Hands over the warnings that have not been shown yet.

        A guest does not get the store's warnings, because those are for the teacher.
        """
        warnings, self.warnings = self.warnings, []
        return warnings if self._is_guest else warnings + self.store.take_warnings()

    # Moves

    def _guess(self, letter: str) -> None:
        if self.game:
            self._play(Move("letter", self.game.alphabet.key_for(letter) or ""))

    def _answer(self, answer: Answer) -> None:
        """Plays a whole answer, after fitting it into the blanks if `answer` allows that."""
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
        """Saves that the player has covered the word, so that a resumed round does not show it."""
        assert self.round
        state = {**self.round.state, "is_covered": True}
        self._save_and_show(self.round._replace(state=state), self._feedback)

    def _hint(self) -> None:
        """Takes the clue if there is one to take, and otherwise reveals a letter."""
        assert self.round
        round_ = self._with_automatic_clue(self.round)
        if hints.has_clue_to_take(self.mode.kind, round_):
            self._play(hints.clue_move(round_))
        else:
            self._play(round_.game.reveal_move())

    @property
    def _is_players_turn(self) -> bool:
        """False if no game is on, or if it is the computer that guesses."""
        return self.game is not None and UNKNOWN not in self.game.secret

    def _with_automatic_clue(self, round_: Round) -> Round:
        return hints.with_automatic_clue(self.mode.kind, self.settings, round_)

    def _play(self, move: Move) -> None:
        """Has the mode play the move, and saves the round if that changed it."""
        if not self.round or not self._is_players_turn:
            return
        round_ = self._with_automatic_clue(self.round)
        if round_.game.rules == SPELLING and move.kind == "letter":
            self._feedback = Feedback("Type the whole word.")
            return

        def play() -> None:
            effect = self.mode.play(round_, move)
            if effect.round and effect.round != round_:
                self._save_and_show(effect.round, effect.feedback)
            else:
                self._feedback = effect.feedback

        self._run_or_defer(play, is_slow=self.mode.needs_solver(move))

    def _pass_to_the_mode(self, command: Command) -> None:
        """Has the mode carry out a command, and then saves its round or deals the next one."""
        effect = self.mode.perform(self.round, command)
        if effect is None:
            return
        if effect.round:
            self._save_and_show(effect.round, effect.feedback, overrules=True)
        else:
            self._deal()

    def _save_and_show(self, round_: Round, message: Feedback, overrules: bool = False) -> Round:
        """Saves the round and makes it the current one. Every change of a round passes here.

        `overrules` lets it replace a finished round that is already in the statistics.
        """
        self.round = round_ = saving.save(self.mode, round_, overrules)
        self._feedback = message
        self.pending_work = self.mode.after_save(round_)
        if round_.game.over:
            self._view_cache.update(self.mode, round_)
        return round_

    def _run_or_defer(self, work: SlowWork, is_slow: bool) -> None:
        """Does quick work now, and leaves slow work for `think`."""
        if is_slow:
            self.pending_work = work
        else:
            work()

    # From one round to the next

    def _proceed(self) -> None:
        """Moves on to the next round, to a new match, or back to the default mode."""
        if isinstance(self.mode, MatchMode) and self.mode.is_finished and not self.round:
            if self.mode.can_play_again:
                self._start_afresh(self.mode.name)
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
        """Starts what the mode has next: a round, a prompt, or its match's closing panel."""

        def deal() -> None:
            try:
                self._begin_round(self.mode.deal(Reply()))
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
            self._run_or_defer(deal, is_slow=self.mode.needs_solver(None))

    def _begin_round(self, round_: Round, greeting: str = "") -> None:
        """Saves a new or resumed round and shows it, with the mode's opening sentence."""
        self._prompt = self._nothing_to_play = None
        round_ = self._save_and_show(round_, Feedback())
        if not round_.game.over:
            self._view_cache.update(self.mode, round_)
            self._feedback = Feedback(f"{greeting} {self.mode.opening_sentence(round_)}".strip())

    def _clear(self) -> None:
        """Forgets the current round, prompt and feedback."""
        self.round = self.pending_work = self._prompt = self._nothing_to_play = None
        self._feedback = Feedback()

    # Resuming

    def _resume(self, rounds: Iterable[Round]) -> bool:
        """Resumes the first of these rounds that no other window is playing.

        Returns False if there is none.
        """
        claimed = resuming.claim_first(self.context, rounds)
        if claimed is None:
            return False
        self.mode, round_ = claimed
        if warning := restore_choices(self.context, round_, self.mode.refused_options):
            self.warnings.append(warning)
        self._continue_from(round_)
        self.outdated_warning = self.mode.outdated_warning()
        return True

    def _continue_from(self, saved: Round) -> None:
        """Puts a saved round back in play, or deals the next if it is over or out of date."""
        round_ = self.mode.prepare_to_resume(saved)
        if round_ is None:
            saving.discard(self.mode, saved)
        if round_ is None or round_.game.over:
            self._deal()
        else:
            self._begin_round(round_, "Welcome back." if round_.game.moves else "")

    def _start_as_guest(self) -> None:
        """Starts a pupil's match, or picks it up where they left it."""
        assert isinstance(self.mode, MatchMode)
        match = self.mode.match
        if not match.rounds:
            self._deal()
        elif match.rounds[-1].game.over and not match.ended:
            # A pupil who reconnects after finishing a word sees that word's result again.
            self.round = match.rounds[-1]
        else:
            self._continue_from(match.rounds[-1])

    # Changing the mode, the words or the settings

    def _enter_mode(self, name: str) -> bool:
        """Leaves the current mode and makes a new one of this name, with no round yet.

        Returns False, and does nothing, for a guest.
        """
        if self._is_guest:
            return False
        mode = mode_named(name)(self.context)
        saving.leave(self.mode, self.round)
        self.mode = mode
        self._clear()
        return True

    def _start_afresh(self, name: str) -> None:
        """Enters the named mode and deals a new round, without resuming a saved one."""
        if self._enter_mode(name):
            self._deal()

    def _switch_mode(self, name: str) -> None:
        """Enters the named mode, and resumes its saved round if it has one."""
        if self._enter_mode(name) and not self._resume(resuming.resumable(self.mode)):
            self._deal()

    def _start_match(self, command: StartMatch) -> None:
        self.lists.choose_again(command.words)
        self.context.words_changed()
        self.context.choices.change_options(**command.options)
        self._start_afresh(command.mode)

    def _resume_match(self, match: Match) -> None:
        if self._enter_mode(match.mode) and not self._resume(match.rounds[-1:]):
            self.warnings.append("That one is being played in another window, or has ended.")
            self._start_afresh(DEFAULT_MODE)

    def _choose_words(self, name: str, group: str | None) -> None:
        """Puts a list or one of its groups in play, and starts a new round on it.

        The current round goes on instead if it is already from those very words. A mode that uses
        no list is left for the default mode.
        """
        words_before = self.lists.chosen
        self.lists.choose(name, group)
        self._remember_list()
        has_changed = self.lists.chosen != words_before
        if has_changed:
            self.context.words_changed()
        if "pack" in self.mode.refused_options:
            self._start_afresh(DEFAULT_MODE)
        elif has_changed or not self._is_playing_the_chosen_words:
            self._start_afresh(self.mode.name)

    def _remember_list(self) -> None:
        """Saves the list in play as the one to open on next time, unless it is a --words file."""
        lists = self.lists
        if not lists.request.is_file:
            self._change_setting("pack", lists.source)
            self._change_setting("group", lists.group or "")
            self.context.choices.change_options(words=ListRequest.for_pack(lists.source), lang=None)

    @property
    def _is_playing_the_chosen_words(self) -> bool:
        """Whether a game is in progress, and its word is from the words in play."""
        if not self.round or not self.game:
            return False
        return self.round.source in (self.lists.source, *self.lists.sources_in_play())

    def _choose_level(self, level: str | None) -> None:
        """Changes the level, and starts afresh in a mode that has levels."""
        choices = self.context.choices
        if level != choices.options.level:
            choices.change_options(level=level)
            self._start_afresh(
                DEFAULT_MODE if "level" in self.mode.refused_options else self.mode.name
            )

    def _change_setting(self, name: str, value: str) -> None:
        """Saves the setting, and applies it to the current round where that is fair."""
        round_ = self.round
        if round_ and name == "clue":
            # A clue that the old setting showed has been seen, so it stays taken.
            round_ = self._with_automatic_clue(round_)
        self.context.choices.change_setting(name, value)
        # New rules apply at once only to a round with no move yet, and no score to beat.
        if round_ and name == "rules" and not round_.game.moves and score_to_beat(round_) is None:
            game = round_.game._replace(rules=self.mode.rules(round_.game))
            round_ = round_._replace(game=game)
        if round_ and round_ != self.round:
            self._save_and_show(round_, self._feedback)
