"""`hangman stats`."""

import json
from datetime import date

import click

from hangman_textual.cli import output
from hangman_textual.play.statistics import Statistics, statistics
from hangman_textual.storage.folder import data_folder
from hangman_textual.storage.store import Store


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of tables.")
def stats(as_json: bool) -> None:
    """Show your results: streaks, misses, packs and recent words."""
    store = Store(data_folder())
    figures = statistics(store.results(), date.today())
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
        "packs": [tally._asdict() for tally in figures.packs],
        "recent": [
            {"word": r.secret, "clue": r.clue, "pack": r.title, "won": r.outcome == "won"}
            for r in figures.recent
        ],
    }


def _print_tables(figures: Statistics) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    console = Console(markup=False, emoji=False, highlight=False)

    def show(headers: tuple[str, ...], rows: list[tuple[object, ...]]) -> None:
        table = Table(*headers, box=box.SIMPLE_HEAD, show_edge=False)
        for row in rows:
            table.add_row(*map(str, row))
        console.print(table, "")

    show(tuple(figures.headlines), [tuple(figures.headlines.values())])
    most = max(figures.by_misses)
    show(
        ("Misses", "Rounds"),
        [(n, f"{'█' * -(-30 * k // most)} {k}".strip()) for n, k in enumerate(figures.by_misses)],
    )
    show(("Pack", "Played", "Won"), list(figures.packs))
    show(
        ("Recent word", "Result", "Clue"),
        [(r.secret, r.outcome, r.clue or "") for r in figures.recent],
    )
