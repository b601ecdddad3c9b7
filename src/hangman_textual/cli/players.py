"""`hangman players`: lists, adds, renames and removes the people who play on this computer."""

from contextlib import closing

import click

from hangman_textual.cli import output
from hangman_textual.cli.lines import say
from hangman_textual.cli.report import offer_to_delete
from hangman_textual.cli.terminal import can_ask
from hangman_textual.core import HangmanError
from hangman_textual.play.players import FIRST_NAME, Household, Player, describe_saved_data
from hangman_textual.storage.folder import data_folder
from hangman_textual.storage.store import Store
from hangman_textual.teaching import lesson_files


@click.group(invoke_without_command=True)
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
@click.pass_context
def players(context: click.Context, as_json: bool) -> None:
    """List, add, rename and remove players.

    Players share the word lists. Scores, streaks, practice, settings and lessons are their own.

    \b
    Examples:
      hangman players add Ben
      hangman --player Ben
    """
    if context.invoked_subcommand:
        if as_json:
            raise click.UsageError(f"--json cannot be used with `{context.invoked_subcommand}`.")
        return
    summaries = [_summary(player) for player in Household(data_folder()).players()]
    if as_json:
        output.print_json(summaries)
        return
    rows = [(each["name"], f"{each['played']:,}", f"{each['score']:,}") for each in summaries]
    output.print_table(("Player", "Played", "Score"), rows)
    if len(rows) == 1:
        say("To add another, run: hangman players add NAME")


@players.command()
@click.argument("name")
def add(name: str) -> None:
    """Add a player, who starts afresh."""
    household = Household(data_folder())
    was_unnamed = household.is_first_unnamed
    if was_unnamed and can_ask():
        player = _add_and_name_the_first(household, name)
    else:
        player = household.add(name)
    say(f"Added {player.name}.")
    if was_unnamed:
        say(f"The first player is called {household.first.name}, and keeps all that was saved.")


@players.command()
@click.argument("old")
@click.argument("new")
def rename(old: str, new: str) -> None:
    """Give a player another name."""
    household = Household(data_folder())
    player = household.named(old)
    renamed = household.rename(player, new)
    say(f"{player.name} is now called {renamed.name}.")


@players.command()
@click.argument("name")
def remove(name: str) -> None:
    """Remove a player, with all that is saved for them."""
    household = Household(data_folder())
    player = household.named(name)
    household.check_removable(player)
    lost = describe_saved_data(player)
    if can_ask():
        say(f"Removing {player.name} deletes {lost}. The word lists stay.")
        if not click.confirm(f"Remove {player.name} for good?"):
            say("Nobody was removed.")
            return
    with closing(Store(player.folder)) as store:
        files = lesson_files.saved_from_any(store)
    household.remove(player)
    say(f"Removed {player.name}." if can_ask() else f"Removed {player.name}, with {lost}.")
    if files:
        offer_to_delete(files)


def _summary(player: Player) -> dict[str, object]:
    """A player's name, their number of finished rounds and their score."""
    with closing(Store(player.folder)) as store:
        outcomes = store.outcomes()
    for warning in store.take_warnings():
        output.warn(warning)
    score = sum(outcome.score for outcome in outcomes)
    return {"name": player.name, "played": len(outcomes), "score": score}


def _add_and_name_the_first(household: Household, name: str) -> Player:
    """Adds a second player, after asking what to call the one who has played until now."""
    household.check_name(name, for_player=household.first)
    say("Whoever has played until now keeps all that is saved.")
    while True:
        first_name = click.prompt("What are they called?", FIRST_NAME, prompt_suffix=" ")
        try:
            return household.add(name, first_name)
        except HangmanError as error:
            output.error(str(error))
