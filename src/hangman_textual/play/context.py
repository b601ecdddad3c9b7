"""The parts that a session and its modes work with, each with one job."""

from collections.abc import Callable
from datetime import date

from hangman_textual.play.choices import Choices
from hangman_textual.play.players import Household, Player
from hangman_textual.play.sources.dealer import Dealer
from hangman_textual.play.sources.levels import Levels
from hangman_textual.play.sources.lists import Lists
from hangman_textual.play.sources.solvers import Solvers
from hangman_textual.storage.store import Clock, Store

SlowWork = Callable[[], None]


class Context:
    """The choices, the word lists, the saved data and the clock of one sitting."""

    def __init__(
        self,
        choices: Choices,
        lists: Lists,
        store: Store,
        clock: Clock,
        player: Player | None = None,
    ) -> None:
        """`player` is the owner of the store, or None if it is lent to the pupils of a class."""
        self.choices = choices
        self.lists = lists
        self.store = store
        self.clock = clock
        self.dealer = Dealer(lists, store, choices.options.seed)
        self.background_work: list[SlowWork] = []
        self.words_changed()
        self.player = player
        # The player's name, if there are other players to tell them from.
        self.shown_name = ""
        self.players_changed()

    def today(self) -> date:
        return self.clock().date()

    def do_later(self, work: SlowWork) -> None:
        """Slow work that no move waits for. An interface may do it in another thread."""
        if work not in self.background_work:
            self.background_work.append(work)

    def players_changed(self) -> None:
        """Read the player's name again, after a player was added or renamed."""
        if self.player:
            players = Household(self.player.data_folder).players()
            self.player = next((p for p in players if p.number == self.player.number), self.player)
            self.shown_name = self.player.name if len(players) > 1 else ""

    def words_changed(self) -> None:
        """Drop what was worked out from the words in play."""
        self.solvers = Solvers(self.lists)
        self.levels = Levels(self.lists, self.solvers)
