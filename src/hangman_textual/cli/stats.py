"""`hangman stats`."""

import json
from math import ceil

import click

from hangman_textual.cli import output
from hangman_textual.cli.who_plays import chosen_player
from hangman_textual.play.progress.statistics import Statistics, statistics
from hangman_textual.play.sources.lists import Lists
from hangman_textual.storage.folder import lists_folder
from hangman_textual.storage.store import Store, local_time
from hangman_textual.words.library import Library


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of tables.")
@click.option("--player", metavar="NAME", help="Whose results, from `hangman players`.")
def stats(as_json: bool, player: str | None) -> None:
    """Show your results: score, streaks, practice and recent words."""
    store = Store(chosen_player(player, "Whose statistics:").folder)
    figures = statistics(store.results(), Lists(Library(lists_folder())), local_time())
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
    show, practice = output.print_table, figures.practice
    headlines = list(figures.headlines.items())
    for half in (headlines[:4], headlines[4:]):
        show([label for label, _ in half], [[figure for _, figure in half]])
    bars = [*enumerate(figures.wins_by_misses), ("lost", figures.lost)]
    most = max(rounds for _, rounds in bars) or 1
    show(("Misses", "Rounds"), [(misses, _bar(rounds, most)) for misses, rounds in bars])
    show(("Pack", "Played", "Won"), figures.packs)
    if practice.learning or practice.known:
        show(("Due", "Learning", "Known"), [(practice.due, practice.learning, practice.known)])
    if practice.lists:
        show(("List", "Progress"), [(each.title, each) for each in practice.lists])
    if practice.hardest:
        show(("Hardest word", "Went wrong"), practice.hardest)
    show(
        ("Recent word", "Result", "Clue"),
        [(r.secret, r.outcome, r.clue or "") for r in figures.recent],
    )


def _bar(rounds: int, most: int) -> str:
    return f"{'█' * ceil(30 * rounds / most)} {rounds}".strip()
