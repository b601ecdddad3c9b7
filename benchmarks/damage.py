"""Flip one bit of a saved history, play on it, and count the crashes and the surviving results.

usage: python benchmarks/damage.py [FLIPS]
"""

import random
import shutil
import sys
import traceback
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from hangman_textual.play.commands import Guess, SwitchMode
from hangman_textual.play.options import MODE_NAMES, Options
from hangman_textual.play.setup import open_session, prepare
from hangman_textual.storage import schema
from hangman_textual.storage.store import Store
from hangman_textual.teaching.report import report_of

FOLDER = Path(__file__).parents[1] / "tests" / "storage" / "fixtures"
VERSIONS = (1, 2, 3, schema.VERSION)
NOW = datetime(2027, 3, 14, 15, 20, tzinfo=UTC)


class Trial(NamedTuple):
    """`results` is how many of the earlier results the statistics still have."""

    results: int = 0
    was_told: bool = False
    was_set_aside: bool = False
    is_saving: bool = False
    crash: str = ""


def earlier_results(folder):
    with closing(Store(folder)) as store:
        return {(r.id, r.secret, r.outcome, r.misses, r.score) for r in store.results()}


def play(folder):
    """Start, and win whatever each mode resumes or deals. Gives warnings, and whether it saved."""
    session = open_session(*prepare(Options(), folder), folder, clock=lambda: NOW)
    with closing(session):
        for mode in (None, *MODE_NAMES):
            if mode:
                session.do(SwitchMode(mode))
            assert session.view
            # The solver is slow, and its work has no part in saving.
            if session.pending_work or mode in ("evil", "reverse"):
                continue
            for key in sorted(session.game.hidden_keys) if session.game else ():
                session.do(Guess(key))
                assert session.view
        assert session.statistics().headlines
        store = session.store
        assert all(report_of(store, lesson.match.id).when for lesson in store.lessons())
        is_saving = store.is_saving
    return session.take_warnings(), is_saving


def run_trials(version, flips):
    """The number of results before any damage, and a Trial for each flip."""
    rng, trials = random.Random(0), []
    # The present version's file is the last release's, once it has been migrated.
    fixture = FOLDER / f"version-{min(version, schema.VERSION - 1)}"
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, "home")

        def restore(data):
            shutil.rmtree(folder, ignore_errors=True)
            shutil.copytree(fixture, folder, copy_function=shutil.copyfile)
            (folder / "hangman.db").write_bytes(data)

        data = (fixture / "hangman.db").read_bytes()
        restore(data)
        whole = earlier_results(folder)
        if version == schema.VERSION:
            data = (folder / "hangman.db").read_bytes()
        for _ in range(flips):
            place, bit = divmod(rng.randrange(8 * len(data)), 8)
            restore(data[:place] + bytes([data[place] ^ 1 << bit]) + data[place + 1 :])
            try:
                warnings, is_saving = play(folder)
                left = len(whole & earlier_results(folder))
            except Exception:
                trials.append(Trial(crash=f"Byte {place}, bit {bit}: {traceback.format_exc()}"))
            else:
                was_set_aside = any(folder.glob("*damaged*"))
                trials.append(Trial(left, bool(warnings), was_set_aside, is_saving))
    return len(whole), trials


def main(flips=1000):
    print("| File | Flips | Crashes | Results kept | Worst flip | Set aside | Not saving |")
    print("|---|---|---|---|---|---|---|")
    crashes = []
    for version in VERSIONS:
        whole, trials = run_trials(version, int(flips))
        crashes += [trial.crash for trial in trials if trial.crash]
        cells = (
            *(f"Version {version}", len(trials), sum(bool(trial.crash) for trial in trials)),
            f"{sum(trial.results for trial in trials) / whole / len(trials):.2%}",
            f"{min(trial.results for trial in trials)} of {whole} kept",
            sum(trial.was_set_aside for trial in trials),
            sum(not trial.is_saving for trial in trials),
        )
        print("|", " | ".join(map(str, cells)), "|", flush=True)
    sys.exit("\n".join(crashes) or None)


if __name__ == "__main__":
    main(*sys.argv[1:])
