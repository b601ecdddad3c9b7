"""`hangman stats`: the player's statistics, as tables or as JSON."""

import json
from math import ceil

import click

from hangman_textual.cli import output
from hangman_textual.cli.who_plays import chosen_player
from hangman_textual.learning.figures import PracticeFigures
from hangman_textual.play.progress.statistics import Statistics, statistics
from hangman_textual.play.sources.lists import Lists
from hangman_textual.storage.folder import lists_folder
from hangman_textual.storage.store import Store, local_time
from hangman_textual.words.library import Library
from hangman_textual.words.packs.daily_five import WORDS_A_DAY, set_for

_RECENT_DAYS = 7
_LONGEST_BAR = 30


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of tables.")
@click.option("--player", metavar="NAME", help="Whose results, from `hangman players`.")
def stats(as_json: bool, player: str | None) -> None:
    """Show your results: score, streaks, practice and recent words."""
    store = Store(chosen_player(player, "Whose statistics:").folder)
    figures = statistics(store, Lists(Library(lists_folder())), local_time())
    store.close()
    for warning in store.take_warnings():
        output.warn(warning)
    if as_json:
        print(json.dumps(_as_json(figures), indent=2))
    elif figures.played:
        _print_tables(figures)
    else:
        print("No finished rounds yet. Run hangman to play one; typed secrets do not count.")


def _as_json(figures: Statistics) -> dict[str, object]:
    """What `--json` prints. Programs rely on these keys and on what they mean."""
    return {
        "played": figures.played,
        "won": figures.won,
        "streak": figures.streaks.current,
        "best_streak": figures.streaks.best,
        "daily_streak": figures.daily.current,
        "best_daily_streak": figures.daily.best,
        "mean_misses": round(figures.mean_misses, 2),
        "rounds_by_misses": figures.by_misses,
        "wins_by_misses": figures.wins_by_misses,
        "score": figures.score,
        "best_run": figures.best_run,
        "practice": {
            "due": figures.practice.due,
            "learning": figures.practice.learning,
            "known": figures.practice.known,
        },
        "packs": [tally._asdict() for tally in figures.packs],
        "recent": [
            {"word": r.secret, "clue": r.clue, "pack": r.title, "won": r.outcome == "won"}
            for r in figures.recent
        ],
    }


def _print_tables(figures: Statistics) -> None:
    """Prints the figures for a person to read. A table with nothing in it is left out."""
    headlines = list(figures.headlines.items())
    for row in (headlines[:4], headlines[4:]):
        output.print_table([label for label, _ in row], [[figure for _, figure in row]])
    if days := _rows_of_days(figures):
        output.print_table(("Daily", "Found", "Points", "Theme"), days)
    bars = [*enumerate(figures.wins_by_misses), ("lost", figures.lost)]
    most = max(rounds for _, rounds in bars) or 1
    output.print_table(("Misses", "Rounds"), [(name, _bar(rounds, most)) for name, rounds in bars])
    output.print_table(("Pack", "Played", "Won"), figures.packs)
    _print_practice(figures.practice)
    recent = [(result.secret, result.outcome, result.clue or "") for result in figures.recent]
    output.print_table(("Recent word", "Result", "Clue"), recent)


def _rows_of_days(figures: Statistics) -> list[tuple[str, str, int, str]]:
    """A row for each of the latest days that were played. A theme shows once its day is over."""
    rows = []
    for day, played in sorted(figures.days.items(), reverse=True):
        if played.found or played.is_over:
            theme = set_for(day).theme if played.is_over else ""
            rows.append((str(day), f"{played.found} of {WORDS_A_DAY}", played.points, theme))
    return rows[:_RECENT_DAYS]


def _print_practice(practice: PracticeFigures) -> None:
    """Prints the tables on practice, if any word has been practised."""
    if practice.learning or practice.known:
        counts = {"Learning": practice.learning, "Known": practice.known}
        if practice.has_practised:
            counts = {"Due": practice.due, **counts}
        output.print_table(list(counts), [list(counts.values())])
    if practice.lists:
        output.print_table(("List", "Progress"), [(each.title, each) for each in practice.lists])
    if practice.hardest:
        output.print_table(("Hardest word", "Went wrong"), practice.hardest)


def _bar(rounds: int, most: int) -> str:
    """A bar and its number, on a scale where `most` rounds make the longest bar."""
    return f"{'█' * ceil(_LONGEST_BAR * rounds / most)} {rounds}".strip()
