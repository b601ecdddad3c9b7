import pytest

from hangman_textual.core import Game
from hangman_textual.play.commands import ChangeSetting
from hangman_textual.play.view import Panel, Par, Points, View
from hangman_textual.tui.motion import AT_REST, FRAME_SECONDS, TURN_FRAMES, Motion
from hangman_textual.tui.widgets.gallows import GallowsWidget
from tests.support.games import start
from tests.support.screens import lines, press, text, until


def view_of(secret, letters):
    game = Game(secret)
    for letter in letters:
        game = game.guess(letter)
    phase = "over" if game.over else "guessing"
    return View(
        phase, game.board, panel=Panel(tone="good" if game.outcome == "won" else "note"), round_id=1
    )


def frames(before, view):
    return [Motion(before, frame) for frame in range(Motion(before, 0).length(view) + 1)]


def test_tiles_turn_one_after_another():
    before, view = view_of("banana", "b"), view_of("banana", "ba")
    starts = {
        place: motion.frame
        for motion in frames(before, view)
        for place, turn in motion.turns(view).items()
        if turn == 0
    }
    assert starts == {1: 0, 3: 2, 5: 4}
    assert not any(motion.jolt(view) for motion in frames(before, view))


@pytest.mark.parametrize("letters", ["a", "z", "ab", "uvwxyz"])
@pytest.mark.parametrize("secret", ["ab", "a" * 255 + "b"])
def test_everything_is_at_rest_within_two_seconds(secret, letters):
    before, view = view_of(secret, letters[:-1]), view_of(secret, letters)
    first, *_, last = frames(before, view)
    assert first.turns(view) or first.jolt(view)
    assert last.frame * FRAME_SECONDS < 2
    assert (last.turns(view), last.jolt(view), last.lit_key(view)) == ({}, 0, "")
    assert last.confetti(view) == AT_REST.confetti(view)


def test_a_result_is_celebrated_only_once():
    won = view_of("a", "a")
    assert Motion(won, 0).length(won._replace(points=Points(par=Par(1, is_lost=False)))) == 0


def test_points_count_up_to_their_value():
    counts = [m.counted(10, 60) for m in frames(view_of("a", ""), view_of("a", "a"))]
    assert (counts[0], counts[-1]) == (10, 60)
    assert counts == sorted(counts)
    assert len(set(counts)) > 10


def test_confetti_is_for_the_player_and_not_for_the_word():
    found = view_of("a", "a")
    assert AT_REST.confetti(found._replace(panel=Panel())) is None
    assert AT_REST.confetti(view_of("a", "uvwxyz")._replace(panel=Panel(tone="good"))) == 1


async def test_the_screen_follows_the_motion(play):
    async with play(secret="banana") as pilot:
        screen = pilot.app.screen

        async def replayed(key, frame):
            before = screen.view
            await press(pilot, key)
            at_rest = lines(pilot.app)
            screen.motion = Motion(before, frame)
            await pilot.pause()
            return at_rest

        await replayed("a", TURN_FRAMES)
        assert "_ a _ _ _ _" not in text(pilot.app)
        assert "_ a _ _ _" in text(pilot.app)
        await press(pilot)
        drawing = screen.query_one(GallowsWidget).region
        at_rest = await replayed("z", 1)
        assert at_rest[drawing.y : drawing.bottom] != lines(pilot.app)[drawing.y : drawing.bottom]
        await press(pilot, "b")
        await replayed("n", 1)
        assert "You win!" in text(pilot.app)
        assert "+0 points" in text(pilot.app)


@pytest.mark.parametrize("motion", ["full", "reduced"])
async def test_no_key_waits_for_motion_and_then_no_timer_runs(play, home, motion):
    def running_timers(app):
        nodes = [app, *app.screen.walk_children(with_self=True)]
        timers = [timer for node in nodes for timer in node._timers]
        return [t for t in timers if t._task and not t._task.done() and t._active.is_set()]

    session = start(home, secret="otter")
    session.do(ChangeSetting("motion", motion))
    async with play(session=session) as pilot:
        screen = pilot.app.screen
        for letter in "zoter":
            screen.action_guess(letter)
            assert (screen.motion != AT_REST) == (motion == "full")
        assert screen.view.player_won
        await pilot.pause()
        await until(lambda: screen.motion == AT_REST and not running_timers(pilot.app))
        assert "+50 points" in text(pilot.app)
