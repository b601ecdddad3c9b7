"""Reads the names of a lesson's teams."""

from hangman_textual.core import HangmanError
from hangman_textual.play.names import name_key, tidy_name

MOST_TEAMS = 6


def parse_teams(typed: str) -> tuple[str, ...]:
    """The names of the teams in text such as "Red, Blue". Raises HangmanError."""
    teams = tuple(tidy_name(name) for name in typed.split(",") if name.strip())
    if not 2 <= len(teams) <= MOST_TEAMS:
        raise HangmanError("Name two to six teams, with commas between: Red,Blue.")
    if len({name_key(team) for team in teams}) < len(teams):
        raise HangmanError("Two teams have the same name. Give each its own.")
    return teams
