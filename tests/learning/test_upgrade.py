"""What an older release saved gives the same words due and known.

Each `practised-in-RELEASE` folder was made by that release, in ten weeks of practice, games and
lessons chosen at random, on lists that share words and give some two meanings. `shown.json` has
what the release reported on several later days, by their distance from TODAY.
"""

import json
import shutil
from datetime import timedelta
from pathlib import Path

import pytest

from tests.support.games import TODAY, start
from tests.support.practice import on_day, sit


def copy_of(release, home):
    folder = Path(__file__).with_name(f"practised-in-{release}")
    shutil.copytree(folder, home, dirs_exist_ok=True)
    return json.loads((folder / "shown.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("release", ["1.1", "1.2"])
def test_the_same_words_are_due_and_known(home, release):
    for days, then in copy_of(release, home).items():
        now = start(home, today=TODAY + timedelta(int(days)), seed=1).statistics().practice
        assert (now.due, now.learning, now.known) == (then["due"], then["learning"], then["known"])
        assert sorted(now.due_words) == then["due_words"]


@pytest.mark.parametrize("days", ["0", "30"])
def test_a_named_list_asks_what_it_would_have(home, days):
    then = copy_of("1.2", home)[days]
    asked = sit(on_day(home, int(days), pack="Mine"))
    assert sorted(word for word, _ in asked) == then["due_in_mine"]
