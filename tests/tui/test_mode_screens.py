"""What the game screen adds for teams, matches, practice and a pupil in a browser."""

import pytest

from hangman_textual.art.capitals import capitals, paragraph
from hangman_textual.play.commands import Action
from hangman_textual.play.view import Panel, Standing, View, WordResult
from hangman_textual.tui.widgets.keyboard import Keyboard
from hangman_textual.tui.widgets.panel import PanelWidget
from tests.support.games import lose, start
from tests.support.screens import click_target, click_text, lines, press, text

RIVERS = "# title: Mrs. Smith week 3\ndelta - Where a river fans out\nweir - A low dam"
SIZES = [(40, 12), (48, 43), (80, 24), (120, 36), (160, 45)]


def shows_in_capitals(app, words):
    return all(any(row in line for line in lines(app)) for row in capitals(words))


async def test_a_team_lesson_by_mouse_alone(play, words):
    async with play(mode="lesson", words=words(RIVERS), teams=("Red", "[/]")) as pilot:
        session = pilot.app.session
        assert all(part in text(pilot.app) for part in ("Word 1 of 2", "▶ Red: 0", "[/]: 0"))
        await click_target(pilot, Keyboard, "z")
        await click_text(pilot, "Undo")
        assert "6 lives left" in text(pilot.app)
        for key in session.game.hidden_keys:
            await click_target(pilot, Keyboard, key)
        assert shows_in_capitals(pilot.app, "Red: 60")
        await click_text(pilot, "Next word")
        assert "▶ [/]: 0" in text(pilot.app)
        missed = session.game.secret
        for key in "zxqjkv":
            await click_target(pilot, Keyboard, key)
        await click_text(pilot, "See the result")
        assert all(part in text(pilot.app) for part in ("★ Red: 60", "Red wins!", missed))
        await click_text(pilot, "Play the missed ones again")
        assert session.game.secret == missed


async def test_a_slip_and_the_offer_by_keyboard(play, home, words):
    session = start(home, mode="lesson", words=words("weir - A low dam"))
    lose(session)
    async with play(session=session) as pilot:
        await press(pilot, "backspace")
        assert "1 life left" in text(pilot.app)
        await press(pilot, "z", "enter", "enter", "+")
        assert "6 lives left" in text(pilot.app)


@pytest.mark.parametrize("size", SIZES)
async def test_every_score_and_the_turn_show_for_any_teams(play, size):
    names = ["Blue", "The Mighty Otters of 4B", "Équипе", "[b]", "赤組", "Gold"]
    async with play(size, secret="otter") as pilot:
        for count in range(2, 7):
            teams = [Standing(name, 110 * n, "", n == count) for n, name in enumerate(names, 1)]
            pilot.app.screen.view = pilot.app.screen.view._replace(scoreboard=tuple(teams[:count]))
            await pilot.pause()
            top = " ".join(lines(pilot.app)[1:6])
            assert all(str(team.score) in top for team in teams[:count])
            assert top.count("▶") == 1
            if size[0] in (80, 120):
                assert all(shows_in_capitals(pilot.app, str(t.score)) for t in teams[:count])


@pytest.mark.parametrize("size", SIZES)
async def test_every_word_of_a_closing_panel_can_be_reached(play, size):
    played = tuple(WordResult(f"[/]word{number:02}", "+60", "good") for number in range(60))
    card = Panel("Mrs. Smith. Week 3", ("Well done.",), "good", "Your words", played)
    async with play(size, secret="otter") as pilot:
        pilot.app.screen.view = View("finished", panel=card, actions={Action.PROCEED: "New run"})
        await pilot.pause()
        seen = text(pilot.app)
        assert "Mrs. Smith. Week 3" in seen
        while "▼" in text(pilot.app):
            await click_target(pilot, PanelWidget, "▼")
            await press(pilot, *["down"] * 5)
            assert "New run" in text(pilot.app)
            seen += text(pilot.app)
        assert all(line.word in seen for line in played)


async def test_no_frame_of_a_round_depends_on_a_hidden_letter(play, tmp_path, words):
    async def frames(secret):
        session = start(tmp_path / secret, mode="lesson", words=words(f"{secret} - Some clue"))
        async with play((106, 36), session=session) as pilot:
            screen, pictures = pilot.app.screen, []
            for key in "atz":
                before = screen.view
                await press(pilot, key)
                for frame in range(1, 10):
                    screen.motion = screen.motion._replace(before=before, frame=frame)
                    await pilot.pause()
                    pictures.append(pilot.app.export_screenshot())
            return pictures

    assert await frames("batch") == await frames("latex")


def test_capitals_wrap_within_their_width_or_give_nothing():
    rows = paragraph("Où est la gare, monsieur Dupont?", 80)
    assert rows == (*capitals("Où est la gare,"), *capitals("monsieur Dupont?"))
    assert max(map(len, rows)) <= 80
    assert paragraph("молоко", 80) == paragraph("bibliothèque", 30) == paragraph("", 80) == ()
