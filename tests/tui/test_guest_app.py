import pytest

from hangman_textual.tui.browser import GuestApp
from tests.support import screens
from tests.support.games import start


async def test_a_crash_is_reported_without_the_word(home, monkeypatch):
    session, news = start(home, secret="otter"), []
    monkeypatch.setattr(session, "guess", lambda _: {}[session.game.secret])
    monkeypatch.setattr(GuestApp, "tell", lambda _, **told: news.append(told))
    with pytest.raises(KeyError):
        async with GuestApp(session).run_test() as pilot:
            await screens.press(pilot, "a")
    assert news[-1]["where"].startswith("KeyError at test_guest_app.py:")
    assert "otter" not in str(news)
