"""The people who share a computer. They share its word lists, but have their own saved data."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from hangman_textual.core import HangmanError
from hangman_textual.play.choices import has_practised
from hangman_textual.play.names import name_key, tidy_name
from hangman_textual.play.wording import count, listed
from hangman_textual.storage.player_folders import FIRST_NUMBER, PlayerFolders
from hangman_textual.storage.store import Store

# What the first player is called until they are given a name.
FIRST_NAME = "Me"


class Player(NamedTuple):
    """One member of the household."""

    # It stays the same when they are renamed.
    number: int
    name: str
    # The folder of their Store.
    folder: Path
    # The folder of the whole household, which has the word lists.
    data_folder: Path


class Household:
    """The players of one data folder. There is always at least one.

    Names ignore case. A method that changes anything raises HangmanError if it cannot.
    """

    def __init__(self, data_folder: Path) -> None:
        self._data_folder = data_folder
        self._folders = PlayerFolders(data_folder)

    def players(self) -> list[Player]:
        """Everyone, in the order in which they were added."""
        return [self._player(number) for number in self._folders.numbers()]

    @property
    def has_several(self) -> bool:
        """Whether there is more than one player."""
        return len(self._folders.numbers()) > 1

    @property
    def first(self) -> Player:
        """The player who was added before the others."""
        return self.players()[0]

    @property
    def is_first_unnamed(self) -> bool:
        """Whether the first player has never been given a name."""
        return not self._folders.name(self.first.number)

    @property
    def last_to_play(self) -> Player:
        """Whoever played last or, if that is not known, the first player."""
        last = self._folders.last_number()
        return next((player for player in self.players() if player.number == last), self.first)

    def named(self, name: str) -> Player:
        """The player with this name. Raises HangmanError, with the known names, if none has it."""
        players = self.players()
        for player in players:
            if name_key(player.name) == name_key(name):
                return player
        names = listed([player.name for player in players])
        known = f"The players are {names}" if len(players) > 1 else f"The only player is {names}"
        raise HangmanError(
            f"No player is called {name}. {known}. To add one, run: hangman players add NAME"
        )

    def note_playing(self, player: Player) -> None:
        """Remember who is playing, to offer them first next time. A failure does not matter."""
        if self.has_several:
            with suppress(OSError):
                self._folders.save_last_number(player.number)

    def add(self, typed: str, first_typed: str | None = None) -> Player:
        """Adds a player with the typed name.

        If `first_typed` is given, it becomes the name of the first player, who keeps their saved
        data.
        """
        first, *others = self.players()
        first_name = first.name if first_typed is None else _unused_name(first_typed, others)
        name = _unused_name(typed, [first._replace(name=first_name), *others])
        number = max(self._folders.numbers()) + 1
        with self._saving():
            self._folders.save_name(first.number, first_name)
            self._folders.save_name(number, name)
        return self._player(number)

    def check_name(self, typed: str, for_player: Player | None = None) -> str:
        """Returns the typed name, tidied. Raises HangmanError if it is not valid, or is taken.

        `for_player` is a player who is being renamed, and so may keep their own name.
        """
        return _unused_name(typed, [each for each in self.players() if each != for_player])

    def rename(self, player: Player, typed: str) -> Player:
        """Give a player another name. Nothing else of theirs changes."""
        name = self.check_name(typed, for_player=player)
        with self._saving():
            self._folders.save_name(player.number, name)
        return self._player(player.number)

    def check_removable(self, player: Player) -> None:
        """Raise HangmanError if this is the only player, is in a game, or has since changed."""
        # A removed player's number may now be someone else's.
        if player not in self.players():
            raise HangmanError(f"{player.name} was removed or renamed in another window.")
        if not self.has_several:
            raise HangmanError(f"{player.name} is the only player, and so cannot be removed.")
        if self._folders.is_playing(player.number):
            raise HangmanError(f"{player.name} is playing in another window. Quit that game first.")

    def remove(self, player: Player) -> None:
        """Delete a player for good, with everything of theirs. The word lists stay."""
        self.check_removable(player)
        with self._saving():
            self._folders.delete(player.number)

    def _player(self, number: int) -> Player:
        """Returns the player with this number, with a default name if theirs cannot be read."""
        try:
            name = tidy_name(self._folders.name(number))
        except HangmanError:
            name = FIRST_NAME if number == FIRST_NUMBER else f"Player {number}"
        return Player(number, name, self._folders.store_folder(number), self._data_folder)

    @contextmanager
    def _saving(self) -> Iterator[None]:
        """Turn a failure to write in the data folder into a HangmanError."""
        try:
            yield
        except OSError as error:
            raise HangmanError(
                f"Cannot change the players in {self._data_folder}: {error.strerror}. "
                "Check that folder, or set HANGMAN_HOME to another."
            ) from None


def describe_saved_data(player: Player) -> str:
    """What removing this player would delete, as in "1 waiting round and their settings"."""
    with closing(Store(player.folder)) as store:
        lessons, waiting = store.lessons(), store.open_rounds()
        finished, has_progress = len(store.outcomes()), has_practised(store)
    things = []
    if finished:
        things += [count(finished, "finished round"), "their score", "their streaks"]
    if has_progress:
        things.append("their progress in practice")
    if lessons:
        things.append(f"the reports of {count(len(lessons), 'lesson')}")
    if begun := [round_ for round_ in waiting if round_.game.moves]:
        things.append(count(len(begun), "waiting round"))
    return listed([*things, "their settings"])


def _unused_name(typed: str, others: list[Player]) -> str:
    """Returns the typed name, tidied. Raises HangmanError if it is not valid, or is taken."""
    name = tidy_name(typed)
    for other in others:
        if name_key(other.name) == name_key(name):
            raise HangmanError(f"There is already a player called {other.name}. Choose another.")
    return name
