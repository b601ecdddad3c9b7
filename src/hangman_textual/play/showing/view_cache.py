"""The parts of the View that are too slow to work out after every key.

They are the totals, the par (the computer's misses on the same word) and the reminders about other
modes. The slowest are left as background work, and show up when they are done.
"""

from functools import partial

from hangman_textual.play.choices import reminding_modes
from hangman_textual.play.context import Context
from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.modes import Mode, mode_named
from hangman_textual.play.modes.match import MatchMode
from hangman_textual.play.progress.totals import Totals, totals
from hangman_textual.play.view import Par, Reminder
from hangman_textual.storage.records import Round
from hangman_textual.words.packs import ratings


class ViewCache:
    """Keeps the totals, the pars and the reminders from one view to the next."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.totals = Totals()
        self._reminders: tuple[Reminder, ...] = ()
        # Maps a finished round's id to the computer's misses on its word.
        self._pars: dict[int, int] = {}

    def update(self, mode: Mode, round_: Round) -> None:
        """Works these out again. It is called at the start and at the end of each round."""
        is_over = round_.game.over
        if mode.kind in (RoundKind.GAME, RoundKind.CHANGING_WORD):
            self.totals = totals(self._context.store, self.totals if is_over else None)
            if is_over and mode.kind is RoundKind.GAME:
                self._find_par(round_)
        else:
            self.totals = Totals()
        if _shows_reminders(mode):
            self._context.do_later(self._gather_reminders)

    def reminders(self, mode: Mode) -> tuple[Reminder, ...]:
        """Returns the notes about other modes, such as "3 words due", to show in this mode."""
        if not _shows_reminders(mode):
            return ()
        return tuple(reminder for reminder in self._reminders if reminder.mode != mode.name)

    def par(self, round_: Round) -> Par | None:
        """The computer's result on the round's word, or None until that has been worked out."""
        misses, game = self._pars.get(round_.id), round_.game
        if misses is None:
            return None
        players_misses = None if game.has("give_up") else game.misses
        return Par(misses, is_lost=misses >= game.rules.lives, players_misses=players_misses)

    def _find_par(self, round_: Round) -> None:
        """Finds how many misses the computer makes on the round's word.

        A built-in word is looked up in a table. For any other, the solver plays it in the
        background.
        """
        pack, game = self._context.lists.library.pack_for(round_.source), round_.game
        par = ratings.par(pack, game.secret, game.rules.lives) if pack else None
        if par is None:
            self._context.do_later(partial(self._play_for_par, round_))
        else:
            self._pars[round_.id] = par

    def _play_for_par(self, round_: Round) -> None:
        self._pars[round_.id] = self._context.solvers.par(round_.source, round_.game)

    def _gather_reminders(self) -> None:
        modes = [mode_named(name)(self._context) for name in reminding_modes(self._context.store)]
        reminders = [Reminder(mode.reminder(), mode.name) for mode in modes]
        self._reminders = tuple(reminder for reminder in reminders if reminder.text)


def _shows_reminders(mode: Mode) -> bool:
    """Whether this mode shows reminders. They would distract from a match or from practice."""
    return not isinstance(mode, MatchMode) and not mode.kind.is_for_learning
