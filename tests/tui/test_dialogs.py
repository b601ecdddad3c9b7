import time

import pytest

from hangman_textual.play.commands import Action, SwitchMode
from hangman_textual.play.modes import all_modes
from hangman_textual.play.options import Options
from hangman_textual.tui.screens.game import GameScreen
from hangman_textual.tui.screens.menu_list import MenuList
from hangman_textual.tui.screens.prompts import SecretDialog
from hangman_textual.words.reader import read_text
from tests.support.games import miss, start, win, write_list
from tests.support.screens import press, settle, text
from tests.tui import dialog_scenes as scenes
from tests.tui.dialog_scenes import act

SIZES = [(40, 12), (80, 24)]


async def click(pilot, *labels):
    await act(pilot, [f"@{label}" for label in labels])


def offered(pilot):
    lists = [each for each in pilot.app.screen.query(MenuList) if each.display]
    return [item.label for each in lists for item in each.items if item.run]


async def key_to(pilot, *labels):
    """Reaches each choice with the arrow keys alone, and presses Enter."""
    for label in labels:
        for key in [*["down"] * 30, "right", *["down"] * 30]:
            screen = pilot.app.screen
            focused = screen.focused
            options = focused if isinstance(focused, MenuList) else screen.query_one(MenuList)
            if options.highlighted_item.label == label:
                break
            await press(pilot, key if label in [c.label for c in options.items] else "right")
        assert options.highlighted_item.label == label
        assert label in text(pilot.app)
        await press(pilot, "enter")


async def test_escape_and_enter_never_end_a_round(play, home):
    session = start(home, pack="birds")
    miss(session)
    async with play(session=session) as pilot:
        await press(pilot, "escape", "enter")
        await press(pilot, "escape", "down", "enter", "enter")
        assert isinstance(pilot.app.screen, GameScreen)
        assert session.game.misses == 1


async def test_leaving_a_round_that_counts_is_confirmed_and_shows_the_word(play, home, tmp_path):
    session = scenes.penguin(home, tmp_path)
    win(session)
    session.do(Action.NEW_ROUND)
    async with play(session=session) as pilot:
        await press(pilot, "escape")
        assert offered(pilot)[:3] == ["Resume", "New round", "Give up"]
        await press(pilot, "escape", "z", "escape")
        assert "New round" not in offered(pilot)
        await click(pilot, "Give up")
        assert "ends your streak of 1" in text(pilot.app)
        await click(pilot, "Yes, give up")
        assert "You lose! The secret phrase was: penguin" in text(pilot.app)


async def test_a_round_that_is_left_for_other_words_waits_and_says_so(play, home):
    session = start(home, pack="birds")
    miss(session)
    left = session.game
    async with play(session=session) as pilot:
        await click(pilot, "Menu", "Words")
        await press(pilot, *"clothes", "enter")
        assert "is waiting: choose Normal" in text(pilot.app)
        await click(pilot, "Menu", "Normal  ")
        assert session.game == left


@pytest.mark.parametrize(
    ("mode", "has", "lacks"),
    [
        ("normal", {"Words", "Level", "New round", "Teach"}, {"Rules"}),
        ("daily", {"Give up"}, {"Words", "Level"}),
        ("run", {"Words", "End the run"}, {"Level", "New round"}),
        ("practice", {"Words"}, {"Give up", "Level", "New round"}),
    ],
)
async def test_the_menu_lists_only_what_applies(play, mode, has, lacks):
    async with play(mode=mode) as pilot:
        await press(pilot, "escape")
        assert has <= set(offered(pilot))
        assert not lacks & set(offered(pilot))


@pytest.mark.parametrize("size", SIZES)
async def test_each_mode_is_reached_by_keys_and_the_round_waits(play, size):
    async with play(secret="otter", size=size) as pilot:
        await press(pilot, "t")
        for mode in all_modes()[::-1]:
            if not isinstance(pilot.app.screen, GameScreen):
                await press(pilot, "escape")
            await press(pilot, "escape")
            path = ("Teach", "Play on the projector") if mode.name == "lesson" else (mode.title,)
            await key_to(pilot, *path)
            assert pilot.app.session.mode.name == mode.name
        assert pilot.app.screen.view.board.masked == "_tt__"


@pytest.mark.parametrize("size", SIZES)
async def test_a_team_lesson_on_a_group_by_mouse_alone(play, home, tmp_path, size):
    scenes.with_own_list(home, tmp_path)
    session = start(home, pack="birds")
    async with play(session=session, size=size) as pilot:
        await click(pilot, "Menu", "Teach", "List")
        await press(pilot, *["pageup"] * 3)
        await click(pilot, "Autumn term", "Week 2")
        assert "3 words" in text(pilot.app)
        assert session.lists.title == "Birds"
        await click(pilot, "Teams", "Red, Blue, Green  ", "Play on the projector")
        assert [team.name for team in session.view.scoreboard] == ["Red", "Blue", "Green"]
        assert session.game.secret == "comet"
        await press(pilot, *"comet")
        await click(pilot, "Menu", "End the lesson", "Keep playing")
        assert session.view.phase == "over"
        await click(pilot, "Menu", "End the lesson", "Yes, end the lesson")
        assert "Red wins!" in text(pilot.app)
        await click(pilot, "Menu", "Teach", "Reports", "Autumn", "Teams")
        assert "Red 1 1 0 60" in text(pilot.app)
        assert session.settings.pack != "Autumn term"


async def test_a_waiting_lesson_is_offered_and_teams_can_be_named(play, home, tmp_path):
    session = scenes.in_a_lesson(home, tmp_path)
    session.do(SwitchMode("normal"))
    async with play(session=session) as pilot:
        await click(pilot, "Menu", "Teach", "4 of 7 words played")
        assert session.view.header.status == "Word 5 of 7"
        await click(pilot, "Menu", "Teach", "Teams")
        await press(pilot, *"Lions, lions", "enter")
        assert "the same name" in text(pilot.app)
        await press(pilot, "ctrl+u", *"[/], Émus", "enter", "enter")
        assert [team.name for team in session.view.scoreboard] == ["[/]", "Émus"]
        assert session.view.header.status == "Word 1 of 7"


async def test_next_week_takes_four_presses(play, home, tmp_path):
    async with play(session=scenes.with_own_list(home, tmp_path)) as pilot:
        await click(pilot, "Menu", "Teach", "Class")
        await press(pilot, *"3B", "enter")
        await click(pilot, "Game", "Play on pupils")
    async with play(session=start(home, pack="birds")) as pilot:
        await press(pilot, "escape", "t", "n")
        await pilot.press("enter")
    options = Options.from_flags(pack="Autumn term", group="Week 2", spell=True, class_="3B")
    assert pilot.app.to_serve == (options, None)


@pytest.mark.parametrize(("answer", "word"), [("Go on", "comet"), ("Yes, start", "dyke")])
async def test_an_edited_lesson_goes_on_or_starts_again(play, home, tmp_path, answer, word):
    scenes.in_a_lesson(home, tmp_path)
    write_list(tmp_path, scenes.TERM.replace("weir", "dyke"), "Autumn term.csv")
    async with play(session=start(home)) as pilot:
        assert "has been edited" in text(pilot.app)
        await click(pilot, answer)
        assert pilot.app.session.game.secret == word
        assert [team.name for team in pilot.app.session.view.scoreboard] == ["Lions", "Tigers"]


async def test_a_wide_grid_scrolls_beside_the_names(play, home, tmp_path):
    async with play(session=scenes.after_a_class(home, tmp_path), size=(40, 20)) as pilot:
        await click(pilot, "Menu", "Teach", "Reports", "2027", "Grid")
        assert "wrong (6)" not in text(pilot.app)
        await press(pilot, *["right"] * 5)
        assert {"Dee", "wrong"} <= set(text(pilot.app).split())


async def test_printing_opens_the_sheet_in_a_browser(play, home, tmp_path, browsed, documents):
    async with play(session=scenes.after_a_class(home, tmp_path)) as pilot:
        await click(pilot, "Menu", "Teach", "Reports", "Autumn", "Print", "Clues")
        sheet = documents / "Words to practise from lesson 1, Autumn term Week 1.html"
        assert browsed == [sheet.as_uri()]
        assert "Chidi Okonkwo" in sheet.read_text("utf-8")


async def test_words_are_found_by_typing(play):
    async with play(secret="otter") as pilot:
        lists = pilot.app.session.lists
        await click(pilot, "Menu", "Words")
        await press(pilot, *"zzz", "enter")
        assert "Nothing has that name" in text(pilot.app)
        await press(pilot, "ctrl+u", *"BÍR", "enter")
        assert (lists.source, lists.group) == ("birds", None)
        await click(pilot, "Menu", "Words")
        await press(pilot, *"french anim", "enter")
        assert (lists.source, lists.group) == ("french", "Animals")
        await click(pilot, "Menu", "Words")
        await press(pilot, "enter", "pageup", "pageup", "pageup", "enter")
        assert (lists.source, lists.group) == ("french", None)


async def test_an_own_italian_list_and_the_built_in_one_are_both_reached(play):
    async with play(secret="otter") as pilot:
        session = pilot.app.session
        session.lists.library.add(read_text("gatto - cat", "Italian"))
        await click(pilot, "Menu", "Words")
        await press(pilot, *"italian", "enter")
        assert session.game.secret == "gatto"
        await click(pilot, "Menu", "Words")
        assert [c.detail for c in current(pilot)] == ["your list"]
        await press(pilot, *"italian", "down", "enter", "enter")
        assert len(session.lists.chosen.entries) > 600
        await click(pilot, "Menu", "Words")
        assert ["groups" in c.detail for c in current(pilot)] == [True]


def current(pilot):
    return [c for c in pilot.app.screen.query_one(MenuList).items if c.is_current]


async def test_a_group_of_the_file_in_play_can_be_chosen(play, tmp_path):
    async with play(words=scenes.term(tmp_path)) as pilot:
        await click(pilot, "Menu", "Words", "Autumn term", "Week 2")
        assert pilot.app.session.game.secret in ("comet", "orbit", "nebula")
        assert pilot.app.session.lists.group == "Week 2"


async def test_an_own_list_that_cannot_be_read_says_why(play, home):
    async with play(secret="otter") as pilot:
        folder = pilot.app.session.lists.library.folder
        folder.mkdir(parents=True)
        write_list(folder, "123", "numbers.txt")
        await click(pilot, "Menu", "Words")
        await press(pilot, *"numbers", "enter")
        assert "numbers.txt" in text(pilot.app)
        assert pilot.app.session.game.secret == "otter"


async def test_settings_apply_at_once_and_are_kept(play, home):
    async with play(pack="birds") as pilot:
        await click(pilot, "Menu", "Settings", "Theme", "Keyboard", "Rules", "Accents", "Motion")
        await click(pilot, "Show the clue", "Drawing", "Balloons", "Back", "Back")
        assert pilot.app.theme == "light"
        assert "A B C D" in text(pilot.app)
        view = pilot.app.screen.view
        assert (view.drawing.art, view.board.rules.name, bool(view.caption.clue)) == (
            "balloons",
            "stars",
            True,
        )
    kept = start(home).settings
    assert kept[:6] == ("light", "balloons", "stars", "alphabetical", "always", "reduced")
    assert kept.accents == "optional"


async def test_the_level_and_quit_by_mouse(play):
    async with play(pack="birds") as pilot:
        await click(pilot, "Menu", "Level", "Hard")
        assert pilot.app.session.context.choices.options.level == "hard"
        await click(pilot, "Menu")
        await pilot.click(offset=(0, 0))
        await settle(pilot)
        assert isinstance(pilot.app.screen, GameScreen)
        await click(pilot, "Menu", "│  Quit ")
    assert pilot.app.return_code == 0


async def test_an_answer_of_the_wrong_length_is_free_and_stays_to_be_mended(play, home, tmp_path):
    session = scenes.penguin(home, tmp_path)
    async with play(session=session) as pilot:
        await press(pilot, "!")
        assert "waddles" not in text(pilot.app)
        await press(pilot, *"pengui", "enter")
        assert "That has 6 letters" in text(pilot.app)
        assert (session.game.wrong_answers, session.game.lives_lost) == (("pengui",), 0)
        await press(pilot, "n", "enter")
        assert session.view.player_won


async def test_keys_wait_for_a_dialog_that_is_slow_to_open(play, monkeypatch):
    compose, clock, delays = SecretDialog.compose_body, time.monotonic, []
    monkeypatch.setattr(time, "monotonic", lambda: clock() + sum(delays))
    monkeypatch.setattr(
        SecretDialog, "compose_body", lambda self: delays.append(5) or compose(self)
    )
    async with play(mode="duel") as pilot:
        await press(pilot, "escape", "enter", *"otter", "enter", "enter", *"oter")
        assert pilot.app.session.view.player_won


async def test_a_duels_secret_never_shows(play):
    async with play(mode="duel") as pilot:
        await press(pilot, "enter")
        assert "no letter" in text(pilot.app)
        await press(pilot, *"Zebra1", "enter")
        assert "'1'" in text(pilot.app)
        await press(pilot, "backspace", "enter", *"Stripes")
        assert "5 letters to guess" in text(pilot.app)
        assert "zebra" not in text(pilot.app).lower()
        await press(pilot, "enter", "?")
        assert pilot.app.screen.view.caption.clue == "Stripes"


async def test_the_word_is_told_after_the_computer_loses(play, home, tmp_path):
    session = scenes.reverse_lost(home, tmp_path)
    async with play(session=session) as pilot:
        await press(pilot, *"!gym", "enter")
        assert "That has 3 letters" in text(pilot.app)
        await press(pilot, "s", "enter")
        assert isinstance(pilot.app.screen, GameScreen)
        assert not pilot.app.screen.view.ending.question


async def test_a_challenge_is_shown_and_copied(play):
    async with play(secret="otter") as pilot:
        await press(pilot, *"oter", "f4")
        assert pilot.app.clipboard == pilot.app.session.view.ending.challenge
        assert pilot.app.clipboard in text(pilot.app)


async def test_the_review_leads_with_its_conclusion_and_has_the_answer(play, home, tmp_path):
    session = start(home, words=write_list(tmp_path, "cat\ncot\ncut\ndog"), seed=0)
    while session.game.secret != "cat":
        session.do(Action.NEW_ROUND)
    async with play(session=session) as pilot:
        await press(pilot, *"oc!cat", "enter", "f2")
        shown = text(pilot.app)
        assert shown.index("1 miss") < shown.index("_ _ _ 4 O × 50%") < shown.index("“cat” ✓")


async def test_statistics_have_the_score_the_losses_and_practice(play, home, tmp_path):
    session = scenes.with_a_history(home, tmp_path)
    async with play(session=session, size=(160, 45)) as pilot:
        await click(pilot, "Menu", "Statistics")
        for wanted in (
            f"{session.statistics().score}",
            "Best run",
            "Lost ■",
            "of 7 known",
            "Due: ",
        ):
            assert wanted in text(pilot.app)


async def test_one_row_of_the_menu_leads_to_teach(play):
    async with play(secret="otter") as pilot:
        await press(pilot, "escape")
        assert [label for label in offered(pilot) if label in ("Teach", "Lesson")] == ["Teach"]


async def test_the_settings_say_where_the_saved_data_is(play, home):
    async with play(secret="otter") as pilot:
        await click(pilot, "Menu", "Settings", "Saved data")
        assert str(home) in text(pilot.app).replace(" ", "").replace("│", "")
        await click(pilot, "Copy the path")
        assert pilot.app.clipboard == str(home)
