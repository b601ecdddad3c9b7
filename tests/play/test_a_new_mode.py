"""A mode is one class, and the store, the app and plain mode need learn nothing about it."""

import io

import pytest

from hangman_textual.cli import plain
from hangman_textual.core import Game, HangmanError
from hangman_textual.play.commands import SwitchMode
from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.modes import MODES
from hangman_textual.play.modes.match import MatchMode
from hangman_textual.play.view import Panel, Standing
from hangman_textual.tui.app import HangmanApp
from tests.support.games import start
from tests.support.screens import press, text


class Three(MatchMode):
    name = "three"
    title = "Three"
    summary = "Three words, for eleven points each"
    kind = RoundKind.LESSON

    def initial_state(self):
        return {"words": ["ant", "bee", "cow"]}

    def deal(self, reply):
        return self.new_round(Game(self.match.state["words"][len(self.match.games)]), "Animals")

    def is_over(self, match):
        return len(match.games) == 3

    @property
    def total_points(self):
        return 11 * sum(game.outcome == "won" for game in self.match.games)

    def status(self, round_):
        return f"{self.total_points} points"

    def scoreboard(self, round_):
        return (Standing("Ada", self.total_points), Standing("Bob", 0))

    def points(self, round_, usual):
        return None

    def ending(self, round_):
        return super().ending(round_)._replace(remarks=(f"Three: {self.total_points}",))

    def closing_panel(self):
        return Panel(f"Mrs. Smith gives you {self.total_points}.", ("Well done.",))


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(MODES, Three.name, Three)


def test_an_unknown_mode_is_refused_and_the_round_stays_in_play(home):
    with pytest.raises(HangmanError, match="There is no mode 'four'"):
        start(home, mode="four")
    session = start(home, secret="otter")
    with pytest.raises(HangmanError, match="There is no mode 'pupil'"):
        session.do(SwitchMode("pupil"))
    assert session.game.secret == "otter"


async def test_in_the_app_with_a_resume_in_the_middle(home, monkeypatch):
    # An Enter that comes with the last letter would be ignored.
    monkeypatch.setattr("hangman_textual.tui.screens.game._SAME_WORD_SECONDS", 0)

    async def screen_after(pilot, keys):
        await press(pilot, *keys)
        return text(pilot.app)

    async with HangmanApp(start(home, mode="three")).run_test() as pilot:
        assert "11 points" in await screen_after(pilot, "ant")
        await press(pilot, "enter", "b")
    async with HangmanApp(start(home)).run_test() as pilot:
        assert "22 points" in await screen_after(pilot, "e")
        assert "33 points" in await screen_after(pilot, ["enter", *"cow"])
        card = await screen_after(pilot, ["enter"])
        assert [
            part for part in ("Mrs. Smith gives you 33.", "Well done.", "Ada") if part not in card
        ] == []


def test_in_plain_mode_with_a_resume_in_the_middle(home, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("ant\nb\n"))
    with pytest.raises(HangmanError, match="kept"):
        plain.play(start(home, mode="three"))
    monkeypatch.setattr("sys.stdin", io.StringIO("e\ncow\n"))
    assert plain.play(start(home)) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [line for line in lines if line.startswith("Three:")] == [
        f"Three: {n}" for n in (11, 22, 33)
    ]
    assert lines[-3:] == ["Mrs. Smith gives you 33.", "Well done.", "Ada: 33. Bob: 0."]
