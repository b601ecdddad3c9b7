"""A picture of each dialog, and of the fullest ones in other windows. Each survives any size."""

from hangman_textual.play.commands import ChangeSetting
from hangman_textual.tui.app import HangmanApp
from tests.support import screens
from tests.tui.dialog_scenes import SCENES, act

SMALL, PHONE, USUAL, LARGE = (40, 12), (48, 38), (80, 24), (160, 45)
PICTURES = {
    **{name: (name, USUAL) for name in SCENES},
    **{
        f"small_{name}": (name, SMALL)
        for name in ("menu", "packs", "review", "teach", "report_grid")
    },
    **{f"tall_{name}": (name, PHONE) for name in ("menu", "statistics")},
    **{f"large_{name}": (name, LARGE) for name in ("statistics",)},
}
# Another scene has the same dialog, with more in it.
_EMPTIER = {"menu", "end_lesson", "levels", "packs_searched", "team_choice", "statistics_empty"}


async def _survives_any_size_and_can_be_left(pilot):
    dialog = pilot.app.screen
    assert "Back" in screens.text(pilot.app)
    for size in ((1, 1), (4, 30), LARGE, PHONE, SMALL):
        await screens.resize(pilot, *size)
        if size[0] >= SMALL[0]:
            assert "Back" in screens.text(pilot.app), size
    await screens.click_text(pilot, "Back")
    assert pilot.app.screen is not dialog


def _picture_test(scene, size, is_resized):
    def test(snap_compare, home, tmp_path):
        session = scene.session(home, tmp_path)
        session.do(ChangeSetting("motion", "reduced"))

        async def run_before(pilot):
            await screens.settle(pilot)
            await act(pilot, scene.steps)
            assert scene.shows in screens.text(pilot.app)
            # The game behind has pictures of its own, and a change to it must not outdate these.
            pilot.app.screen.add_class("-opaque")
            await pilot.pause()
            if is_resized:
                # The picture is taken first, so that one start of the app does for both.
                svg = pilot.app.export_screenshot(title=pilot.app.title, simplify=True)
                pilot.app.export_screenshot = lambda **_: svg
                await _survives_any_size_and_can_be_left(pilot)

        assert snap_compare(HangmanApp(session), terminal_size=size, run_before=run_before)

    return test


# A snapshot's file has the name of its test.
for picture, (name, size) in PICTURES.items():
    is_resized = size == USUAL and name not in _EMPTIER
    globals()[f"test_{picture}"] = _picture_test(SCENES[name], size, is_resized)
