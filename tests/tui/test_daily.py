"""The daily five in the app: the calendar, by keys and by mouse, and the last card."""

from datetime import date, timedelta

import pytest

from hangman_textual.art.capitals import capitals
from hangman_textual.play.commands import Action
from hangman_textual.tui.widgets.calendar import DailyCalendar
from hangman_textual.words.packs.daily_five import set_for
from tests.support.games import TODAY, start, win
from tests.support.screens import click_target, click_text, press, text


def play_day(home, days_ago, words, gives_up=False):
    session = start(home, today=TODAY - timedelta(days_ago), mode="daily")
    for _ in range(words):
        win(session)
        session.do(Action.PROCEED)
    if gives_up:
        session.do(Action.GIVE_UP)
    return session


async def open_statistics(pilot):
    await press(pilot, "escape")
    await click_text(pilot, "Statistics")


async def test_the_calendar_marks_the_days_and_names_only_a_theme_that_is_over(play, home):
    play_day(home, 3, words=5)
    play_day(home, 2, words=0, gives_up=True)
    play_day(home, 1, words=2)
    async with play(secret="otter") as pilot:
        await open_statistics(pilot)
        assert "11★ 12× 13• [14 ]" in text(pilot.app)
        await press(pilot, "left")
        assert "2 of 5 found so far" in text(pilot.app)
        assert set_for(date(2027, 3, 13)).theme not in text(pilot.app)
        await press(pilot, "left")
        assert set_for(date(2027, 3, 12)).theme in text(pilot.app)
        await click_text(pilot, "See this day")
        assert pilot.app.session.view.phase == "finished"


async def test_keys_play_an_earlier_day_and_cannot_reach_a_later_one(play):
    async with play(secret="otter") as pilot:
        await open_statistics(pilot)
        await press(pilot, "right", "down", "up", "up", "left", "enter")
        assert pilot.app.session.game.secret == set_for(date(2027, 2, 27)).words[0].word


async def test_the_mouse_plays_a_day_of_an_earlier_month(play):
    async with play(secret="otter") as pilot:
        await open_statistics(pilot)
        assert "▶" not in text(pilot.app)
        await click_text(pilot, "◀")
        for _ in range(2):
            await click_target(pilot, DailyCalendar, date(2027, 2, 3))
        assert pilot.app.session.game.secret == set_for(date(2027, 2, 3)).words[0].word


async def test_the_down_key_scrolls_the_page_where_the_calendar_ends(play, home):
    play_day(home, 0, words=5)
    async with play(secret="otter") as pilot:
        await open_statistics(pilot)
        await press(pilot, *["down"] * 30)
        await pilot.wait_for_scheduled_animations()
        assert "Recent words" in text(pilot.app)


@pytest.mark.parametrize("size", [(40, 12), (80, 24), (160, 45)])
async def test_the_last_card_copies_the_text_to_share(play, home, size):
    async with play(size, session=play_day(home, 0, words=5)) as pilot:
        await click_text(pilot, "Share")
        assert pilot.app.clipboard.splitlines()[:2] == ["Hangman daily 2027-03-14", "⭐"]


async def test_the_hearts_keep_their_number_beside_the_score(play, home):
    async with play(session=play_day(home, 0, words=1)) as pilot:
        assert "♥ 25 left Score 250" in text(pilot.app)


async def test_a_long_run_keeps_its_large_score_and_scrolls_its_words(play, home):
    session = start(home, mode="run", seed=1)
    for _ in range(15):
        win(session)
        session.do(Action.PROCEED)
    session.do(Action.END_MATCH)
    async with play(session=session) as pilot:
        assert capitals("24,000")[1].split()[0] in text(pilot.app).partition("24,000 points")[0]
        await press(pilot, *["down"] * 10)
        assert "200 × 15 = 3,000" in text(pilot.app)


@pytest.mark.parametrize("size", [(40, 12), (40, 24), (60, 16), (80, 24)])
async def test_all_the_words_so_far_stay_in_sight(play, home, size):
    async with play(session=play_day(home, 0, words=4), size=size) as pilot:
        *earlier, _ = set_for(TODAY).words
        parts = [part for each in earlier for part in each.word.split()]
        assert [part for part in parts if part not in text(pilot.app)] == []


async def test_giving_up_says_that_it_ends_the_daily(play):
    async with play(mode="daily") as pilot:
        await press(pilot, "escape")
        await click_text(pilot, "Give up")
        assert "That ends the daily." in " ".join(text(pilot.app).replace("│", "").split())


async def test_enter_plays_no_day_while_the_calendar_is_out_of_sight(play, home):
    play_day(home, 1, words=5)
    async with play(secret="otter", size=(80, 12)) as pilot:
        await open_statistics(pilot)
        await press(pilot, "end")
        await pilot.wait_for_scheduled_animations()
        await pilot.pause()
        assert "Play this day" not in text(pilot.app)
        await press(pilot, "enter")
        assert "Play this day" in text(pilot.app)
        assert pilot.app.session.mode.name == "normal"
