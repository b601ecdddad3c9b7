"""The parts that a session and its modes share."""

from collections.abc import Callable
from datetime import date

from hangman_textual.play.choices import Choices
from hangman_textual.play.players import Household, Player
from hangman_textual.play.sources.dealer import Dealer
from hangman_textual.play.sources.levels import Levels
from hangman_textual.play.sources.lists import Lists
from hangman_textual.play.sources.solvers import Solvers
from hangman_textual.storage.store import Clock, Store

# Work that is too slow to do between a key and the next screen.
SlowWork = Callable[[], None]


class Context:
    """The choices, word lists, saved data and clock that a session and its modes work with."""

    def __init__(
        self,
        choices: Choices,
        lists: Lists,
        store: Store,
        clock: Clock,
        player: Player | None = None,
    ) -> None:
        """`player` is the owner of the store. It is None for the pupils of a served class."""
        self.choices = choices
        self.lists = lists
        self.store = store
        self.clock = clock
        self.dealer = Dealer(lists, store, choices.options.seed)
        self.background_work: list[SlowWork] = []
        self.words_changed()
        self.player = player
        # The player's name for the header. It is empty if there is only one player.
        self.shown_name = ""
        self.players_changed()

    def today(self) -> date:
        return self.clock().date()

    def do_later(self, work: SlowWork) -> None:
        """Queues slow work that no move waits for. An interface may do it in another thread."""
        if work not in self.background_work:
            self.background_work.append(work)

    def players_changed(self) -> None:
        """Reads the player's name again, after a player was added, renamed or removed."""
        if self.player:
            players = Household(self.player.data_folder).players()
            self.player = next((p for p in players if p.number == self.player.number), self.player)
            self.shown_name = self.player.name if len(players) > 1 else ""

    def words_changed(self) -> None:
        """Forgets the solvers and levels, which were worked out from the earlier words in play."""
        self.solvers = Solvers(self.lists)
        self.levels = Levels(self.lists, self.solvers)
