"""How many days of the daily five are solved by a player who knows no theme.

The guesser is the simulated player, who reads no clue and never answers early. It plays every day
of the schedule in the real game, once for each seed, and should solve about half of them.

python -m benchmarks.daily [--seeds 3] [HEARTS ...]
"""

import argparse
from collections import Counter
from datetime import UTC, datetime, time, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks.run import guess_word
from hangman_textual.play.commands import Action, SwitchMode
from hangman_textual.play.modes import daily
from hangman_textual.play.options import Options
from hangman_textual.play.setup import open_session, prepare
from hangman_textual.words.packs.daily_five import FIRST_DAY, WORDS_A_DAY, all_sets

DAYS = [FIRST_DAY + timedelta(number) for number in range(len(all_sets()))]


def words_found(seed: int) -> list[int]:
    """For each day of the schedule, how many of its words the guesser finds."""
    now = datetime.combine(DAYS[-1], time(12), UTC)
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        session = open_session(*prepare(Options(), folder), folder, clock=lambda: now)
        for day in DAYS:
            session.do(SwitchMode("daily", day))
            while session.game:
                guess_word(session, session.context.solvers, seed)
                session.do(Action.PROCEED)
        days = session.statistics().days
        session.close()
    return [days[day].found for day in DAYS]


def measure(hearts: int, seeds: int) -> None:
    """Prints the share of days that end with each number of words found."""
    found: Counter[int] = Counter()
    with patch.object(daily, "HEARTS", hearts):
        # The words were put in order by ratings from seed 0.
        for seed in range(1, seeds + 1):
            found.update(words_found(seed))
    shares = [
        f"{words}: {found[words] / found.total():.0%}" for words in range(WORDS_A_DAY, -1, -1)
    ]
    print(f"{hearts} hearts, {found.total():,} days, by words found: {', '.join(shares)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measure how often the daily five is solved.")
    parser.add_argument("hearts", nargs="*", type=int, default=[daily.HEARTS])
    parser.add_argument("--seeds", type=int, default=3)
    arguments = parser.parse_args()
    for number in arguments.hearts:
        measure(number, arguments.seeds)
