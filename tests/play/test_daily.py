"""The daily five: its match, its secret, its streak, and the days before today."""

import hashlib
from datetime import UTC, datetime, time, timedelta

import pytest

from hangman_textual.play.commands import Action, ChangeSetting, SwitchMode
from hangman_textual.play.modes.daily import HEARTS
from hangman_textual.play.options import Options, OptionsError
from hangman_textual.play.setup import open_session, prepare
from hangman_textual.words.packs import load_pack
from hangman_textual.words.packs.daily_five import SCHEDULE, set_for
from tests.support.games import TODAY, miss, settle, start, win

YESTERDAY = TODAY - timedelta(1)
DAILY = set_for(TODAY)
WORDS = [each.word for each in DAILY.words]


def daily(home, days_on=0, **options):
    return start(home, today=TODAY + timedelta(days_on), mode="daily", **options)


def find(session, words=5):
    for _ in range(words):
        win(session)
        session.do(Action.PROCEED)
    return session


def streaks(home, days_on=0):
    return start(home, today=TODAY + timedelta(days_on)).statistics().daily


def test_the_schedule_is_frozen():
    digest = hashlib.sha256(SCHEDULE.read_text("utf-8").encode()).hexdigest()
    assert digest[:16] == "ba1a522f8f39c58f"


def test_everyone_gets_the_same_game_whatever_their_settings(home, tmp_path):
    session = start(home)
    session.do(ChangeSetting("rules", "stars"))
    session.do(ChangeSetting("clue", "always"))
    session = daily(home)
    assert session.game == daily(tmp_path / "other").game
    assert (session.game.secret, session.game.lives_left) == (WORDS[0], HEARTS)
    assert session.view.caption.clue is None


def test_the_words_share_their_hearts_and_the_clue_costs_one(home):
    session = daily(home)
    miss(session, 3)
    session.do(Action.HINT)
    assert session.view.caption.clue == DAILY.words[0].clue
    assert find(session, 1).game.lives_left == HEARTS - 4
    assert find(session, 1).game.lives_left == HEARTS - 3


def test_nothing_names_the_theme_or_the_pack_until_the_end(home):
    session = daily(home)
    secrets = [DAILY.theme, *(load_pack(each.pack).title for each in DAILY.words)]
    for place in range(4):
        shown = repr(session.view)
        assert not any(word in shown for word in WORDS[place:])
        win(session)
        figures = session.statistics()
        shown += repr((settle(session), figures.packs, figures.days))
        assert [secret for secret in secrets if secret in shown] == []
        assert (session.view.ending.challenge, figures.days[TODAY].is_over) == ("", False)
        session.do(Action.PROCEED)
    assert all(word in session.view.caption.category for word in WORDS[:4])
    win(session)
    assert DAILY.theme in session.view.caption.category


def test_a_lost_word_ends_the_day_and_the_rest_are_shown(home):
    session = find(daily(home), 1)
    miss(session, 2)
    session.do(Action.HINT)
    find(session, 1)
    miss(session)
    session.do(Action.GIVE_UP)
    session.do(Action.PROCEED)
    panel = session.view.panel
    assert (panel.banner, panel.headline) == ("2 of 5", f"The theme: {DAILY.theme}")
    assert [line.word for line in panel.words] == WORDS
    assert [line.detail for line in panel.words] == ["+250", "+88", "lost", *["not reached"] * 2]
    assert panel.body[-1] == "Streak: 1 day. Five more in 9 hours."
    assert session.view.share == (
        "Hangman daily 2027-03-14",
        *("⭐", "✅🟥🟥🟨", "❌🟥", "⬜", "⬜"),
        "2 of 5, 338 points",
        "Streak: 1",
    )


@pytest.mark.parametrize("options", [{}, {"mode": "daily"}])
def test_it_resumes_in_and_between_words(home, options):
    miss(session := find(daily(home), 1))
    session = start(home, **options)
    assert (session.game.secret, session.game.misses) == (WORDS[1], 1)
    win(session)
    assert start(home, **options).game.secret == WORDS[2]


def test_a_day_is_played_once_and_normal_play_goes_on_after_it(home):
    miss(session := start(home))
    waiting = session.game
    session.do(SwitchMode("daily"))
    assert Action.END_MATCH not in session.view.actions
    view = find(session).view
    session.do(Action.PROCEED)
    assert session.game == waiting
    session.do(SwitchMode("daily"))
    assert (session.view.panel, session.view.share) == (view.panel, view.share)
    assert daily(home).view.phase == "finished"


def test_it_counts_in_the_score_but_is_no_run_and_leaves_the_other_streak_alone(home):
    win(start(home))
    session = find(daily(home), 2)
    assert session.view.points.streak is None
    session.do(Action.GIVE_UP)
    figures = session.statistics()
    assert (figures.score, figures.best_run, figures.streaks) == (60 + 500, 0, (1, 1))


def test_one_word_keeps_the_streak_and_a_day_lost_or_left_out_ends_it(home):
    for day in (0, 1, 2, 4, 5, 6, 7):
        session = daily(home, day)
        if day != 5:
            find(session, 1)
        if day % 2:
            session.do(Action.GIVE_UP)
    assert [streaks(home, day) for day in (7, 8, 9)] == [(2, 3), (2, 3), (0, 3)]


def test_a_day_played_under_a_wrong_clock_does_not_freeze_the_streak(home):
    for day in (0, 365, 1, 2):
        session = find(daily(home, day))
    assert (session.view.share[-1], session.statistics().daily) == ("Streak: 3", (3, 3))


def test_an_earlier_day_is_marked_but_leaves_the_streak_alone(home):
    find(daily(home, -2))
    find(daily(home))
    session = daily(home, day=YESTERDAY)
    assert session.game.secret == set_for(YESTERDAY).words[0].word
    assert find(session).view.share[0] == "Hangman daily 2027-03-13, played later"
    assert session.statistics().days[YESTERDAY].has_all_five
    assert streaks(home) == (1, 1)


def test_a_day_that_is_begun_and_finished_later_does_not_mend_the_streak(home):
    miss(daily(home, -1))
    session = start(home)
    assert session.game.misses == 1
    assert find(session).view.panel.body[-1] == "Today's five are waiting."
    assert streaks(home) == (0, 0)
    session.do(Action.TAKE_OFFER)
    assert session.game.secret == WORDS[0]
    assert find(session).statistics().daily == (1, 1)


def test_turning_to_the_daily_gives_today_while_an_earlier_day_waits(home):
    miss(session := daily(home, day=YESTERDAY))
    session.do(SwitchMode("daily"))
    assert session.game.secret == WORDS[0]
    session.do(SwitchMode("daily", YESTERDAY))
    assert session.game.misses == 1


def test_the_last_card_offers_the_latest_day_that_is_still_open(home):
    daily(home, -1).do(Action.GIVE_UP)
    session = find(daily(home))
    session.do(Action.TAKE_OFFER)
    assert session.game.secret == set_for(TODAY - timedelta(2)).words[0].word


def test_a_sitting_that_runs_past_midnight_counts_for_its_day(home):
    now = datetime.combine(TODAY, time(23, 59), UTC)
    session = open_session(*prepare(Options(mode="daily"), home), home, clock=lambda: now)
    now += timedelta(minutes=5)
    assert [line.word for line in find(session).view.panel.words] == WORDS
    assert session.statistics().daily == (1, 1)
    session.close()


def test_a_later_day_is_refused(home):
    with pytest.raises(OptionsError, match="not come yet"):
        daily(home, day=TODAY + timedelta(1))


def test_it_is_announced_until_it_is_over(home):
    session = find(daily(home), 1)
    session.do(SwitchMode("normal"))
    assert settle(session).reminders == (("Today's five are waiting", "daily"),)
    session.do(SwitchMode("daily"))
    find(session, 4).do(Action.PROCEED)
    assert (session.round.mode, settle(session).reminders) == ("normal", ())


def test_one_window_plays_it_at_a_time(home):
    first = daily(home)
    assert daily(home, beside=True).view.phase == "empty"
    find(first)
    assert daily(home, beside=True).view.phase == "finished"


@pytest.mark.parametrize("way_out", ["the menu", "quitting for another mode"])
def test_a_day_that_was_looked_at_and_left_is_saved_when_it_is_played(home, way_out):
    session = start(home, mode="daily")
    if way_out == "the menu":
        session.do(SwitchMode("normal"))
    else:
        session = start(home, mode="run")
    session.do(SwitchMode("daily"))
    win(session)
    session.do(Action.PROCEED)
    session = start(home, mode="daily")
    assert session.view.header.status.endswith("word 2 of 5")
    assert session.statistics().daily.current == 1
