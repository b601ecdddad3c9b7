"""Finds out which player a command is for, from `--player` or by asking."""

from hangman_textual.cli.terminal import can_ask
from hangman_textual.core import HangmanError
from hangman_textual.play.players import Household, Player
from hangman_textual.storage.folder import data_folder


def chosen_player(name: str | None, question: str) -> Player:
    """Gives the player with this name or, with no name, asks the question to choose one.

    If there is only one player, or no terminal to ask at, it gives the first player. Raises
    HangmanError if no player has the name.
    """
    household = Household(data_folder())
    if name is not None:
        return household.named(name)
    if household.has_several and can_ask():
        return _ask_in_lines(household, question)
    return household.first


def _ask_in_lines(household: Household, question: str) -> Player:
    """Asks until a known name is typed. Enter alone means whoever played last."""
    # Imported here, because loading them would slow the start of a game.
    from click.exceptions import Exit

    from hangman_textual.cli.lines import QuitError, read, say

    last = household.last_to_play
    names = [player.name for player in household.players()]
    either = f"{', '.join(names[:-1])} or {names[-1]}"
    say(f"{question} {either}?")
    while True:
        try:
            typed = read(f"Type a name, or press Enter for {last.name}: ")
            return household.named(typed) if typed else last
        except HangmanError:
            say(f"No player is called {typed}. Choose {either}.")
        except (QuitError, EOFError):
            raise Exit from None
