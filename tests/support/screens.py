"""Reading and clicking the app's screen as a person does: by the text on it."""

import asyncio

from rich.cells import cell_len
from textual import events
from textual.geometry import Size

from hangman_textual.tui.screens.game import GameScreen


def lines(app):
    return [strip.text for strip in app.screen._compositor.render_strips()]


def text(app):
    """The screen on one line, so that wrapped sentences can be found."""
    return " ".join(" ".join(lines(app)).replace("│", " ").split())


async def until(condition):
    """Waits for something that a thread or a timer brings about."""
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.002)


async def until_painted(app):
    """Waits until every message is handled and no frame is due. Workers may still be running."""
    loop = asyncio.get_running_loop()
    while True:
        await asyncio.sleep(0)
        if loop._ready:
            continue
        if not app.is_running or not app.screen_stack:
            return
        if app._resize_timer:
            app._check_resize()
        elif app.screen._update_timer._active.is_set():
            with app.screen._context():
                app.screen._on_timer_update()
        else:
            return


async def until_done(app):
    """As `until_painted`, and for the workers too."""

    def has_no_work():
        return not app.is_running or all(worker.is_finished for worker in app.workers)

    await until_painted(app)
    while not has_no_work():
        await until(has_no_work)
        await until_painted(app)


async def settle(pilot):
    """Waits for all work, and skips to the end of any motion."""
    app = pilot.app
    await until_done(app)
    if app.screen_stack and isinstance(game := app.screen_stack[0], GameScreen):
        game.animator.stop()
        await until_painted(app)


async def resize(pilot, width, height):
    size = Size(width, height)
    pilot.app.post_message(events.Resize(size, size))
    await settle(pilot)


def key_event(key):
    if len(key) > 1:
        return events.Key(key, None)
    return events.Key(
        {"?": "question_mark", "!": "exclamation_mark", "+": "plus", " ": "space"}.get(key, key),
        key,
    )


async def press(pilot, *keys):
    """Sends the keys in one burst, as a quick typist's terminal does."""
    for key in keys:
        pilot.app.post_message(key_event(key))
    await settle(pilot)


async def click_text(pilot, label, times=1):
    """Clicks the lowest place where the label shows."""
    found = [(line, y) for y, line in enumerate(lines(pilot.app)) if label in line]
    assert found, f"{label!r} is not on the screen:\n" + "\n".join(lines(pilot.app))
    line, y = found[-1]
    x = cell_len(line[: line.index(label)]) + len(label) // 2
    await pilot.click(offset=(x, y), times=times)
    await settle(pilot)


async def click_target(pilot, widget_type, target):
    widget = pilot.app.screen.query_one(widget_type)
    x, y, width, height = widget.region_of(target)
    await pilot.click(widget, offset=(x + width // 2, y + (height - 1) // 2))
    await settle(pilot)
