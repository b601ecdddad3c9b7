"""Players in the app."""

from hangman_textual.play.players import Household
from hangman_textual.tui.app import DialogApp
from hangman_textual.tui.screens.players import WhoIsPlayingDialog
from tests.support import screens
from tests.support.games import start, win
from tests.tui.dialog_scenes import MENU, act

ENTER = "<enter>"


def names(home):
    return [player.name for player in Household(home).players()]


async def test_adding_a_second_player_asks_what_to_call_the_first(play, home):
    async with play(secret="otter") as pilot:
        await act(pilot, (MENU, "@Players", "@Add a player", "[b]Ben", ENTER, "[B]BEN", ENTER))
        assert "already a player" in screens.text(pilot.app)
        await act(pilot, ("<ctrl+u>", "Ana", "@OK"))
        assert names(home) == ["Ana", "[b]Ben"]
        await act(pilot, (MENU, MENU))
        assert "Ana" in screens.lines(pilot.app)[0]
        await act(pilot, (MENU, "@Players", "@[b]Ben"))
        assert pilot.app.next_player.name == "[b]Ben"


async def test_nobody_is_added_until_both_questions_are_answered(play, home):
    async with play(secret="otter") as pilot:
        await act(pilot, (MENU, "@Players", "@Add a player", "Ben", ENTER, MENU))
        assert names(home) == ["Me"]
        await act(pilot, (ENTER, ENTER))
        assert names(home) == ["Me", "Ben"]
        await act(pilot, ("@Rename Me", "Ana", ENTER, ENTER))
        assert (pilot.app.next_player, names(home)) == (None, ["Ana", "Ben"])
        assert "Ana" in screens.lines(pilot.app)[0]


async def test_the_question_at_the_start_can_add_a_player_who_is_then_ready(home):
    Household(home).add("Ben")
    picked = []
    app = DialogApp(WhoIsPlayingDialog(Household(home), picked.append), "dark")
    async with app.run_test() as pilot:
        await screens.settle(pilot)
        await act(pilot, ("@Add a player", "Cy", ENTER, ENTER))
    assert [player.name for player in picked] == ["Cy"]


async def test_a_long_name_leaves_room_for_the_mode(play, home):
    player = Household(home).add("Maximiliana Wolkenstein")
    session = start(home, player=player, mode="lesson", pack="space")
    async with play(size=(40, 24), session=session) as pilot:
        top = screens.lines(pilot.app)[0]
        assert ("Maximil" in top, session.view.header.status in top) == (True, True)


def test_who_is_playing(snap_compare, home):
    household = Household(home)
    household.note_playing(household.add("Ben", "Ana"))
    household.add("Grandpa Joe")

    async def run_before(pilot):
        await screens.settle(pilot)
        assert pilot.app.focused.highlighted_item.label == "Ben"

    app = DialogApp(WhoIsPlayingDialog(household, print), "dark")
    assert snap_compare(app, terminal_size=(80, 24), run_before=run_before)


def test_top_line_with_a_player(shot, home, penguin):
    ben = Household(home).add("Ben")
    shot("ne", shows="Ben", session=start(home, player=ben, words=penguin))


async def test_among_many_players_the_last_to_play_is_in_sight(home):
    household = Household(home)
    for number in range(30):
        household.note_playing(household.add(f"Child {number}"))
    app = DialogApp(WhoIsPlayingDialog(household, print), "dark")
    async with app.run_test() as pilot:
        await screens.settle(pilot)
        assert "Child 29" in screens.text(app)


async def test_a_player_is_removed_by_mouse_once_what_is_lost_has_been_named(play, home):
    ben = Household(home).add("Ben", "Ana")
    win(start(home, player=ben, pack="space"))
    async with play(secret="otter") as pilot:
        to_ben = (MENU, "@Players", "@Remove a player", "@Ben")
        await act(pilot, to_ben)
        assert "This deletes 1 finished round" in screens.text(pilot.app)
        await act(pilot, (ENTER,))
        assert names(home) == ["Ana", "Ben"]
        await act(pilot, (*to_ben, "@Yes, remove Ben"))
        assert (names(home), ben.folder.exists()) == (["Ana"], False)
        assert "Ana" not in screens.lines(pilot.app)[0]


async def test_a_player_who_is_in_a_game_cannot_be_removed(play, home):
    ben = Household(home).add("Ben", "Ana")
    elsewhere = start(home, player=ben, pack="space", beside=True)
    async with play(secret="otter") as pilot:
        await act(pilot, (MENU, "@Players", "@Remove a player", "@Ben"))
        assert "playing in another window" in screens.text(pilot.app)
    elsewhere.close()
