"""Plays a seeded round in the real app, and writes it to docs/demo.svg as an animation.

python scripts/record_demo.py [FILE]. Blocks become rectangles, so only the text needs a font.
"""

import asyncio
import os
import sys
import tempfile
from collections import defaultdict
from html import escape
from itertools import accumulate, groupby
from pathlib import Path

from hangman_textual.play.commands import ChangeSetting
from hangman_textual.play.options import Options
from hangman_textual.play.setup import open_session, prepare
from hangman_textual.tui.app import HangmanApp
from hangman_textual.tui.motion import AT_REST, FRAME_SECONDS, Motion

OPTIONS = Options.from_flags(pack="animals", seed=7)
COLUMNS, ROWS = 80, 24
CELL_WIDTH, CELL_HEIGHT = 10, 20
PAUSE_SECONDS, CLUE_SECONDS, END_SECONDS = 0.45, 1.6, 3
# Whether the top half and the bottom half of a cell take the text's colour.
BLOCKS = {"█": (True, True), "▀": (True, False), "▄": (False, True)}


def keys_for(game):
    """As a person plays: some common letters, then the clue, then the rest."""
    for key in "eaotirnslcudpmhgbyfwkvxzjq":
        if game.misses < 3 and len(game.hidden_keys) > 1:
            game = game.guess(key)
            yield key
    yield "?"
    yield from dict.fromkeys(key for key in game.keys if key in game.hidden_keys)


async def record(folder):
    """Each frame's shapes, and how long it shows. Motion is stepped by hand, to be steady."""
    session = open_session(*prepare(OPTIONS, folder), folder)
    session.do(ChangeSetting("motion", "reduced"))
    app, frames = HangmanApp(session), []
    async with app.run_test(size=(COLUMNS, ROWS)) as pilot:
        screen = app.screen

        async def show(motion, seconds):
            while any(not worker.is_finished for worker in screen.workers):
                await pilot.pause(0.01)
            screen.motion = motion
            await pilot.pause()
            frames.append((set(shapes(screen._compositor.render_strips())), seconds))

        await show(AT_REST, 2 * PAUSE_SECONDS)
        for key in keys_for(session.game):
            before = screen.view
            await pilot.press(key)
            # Every other frame of the confetti keeps the file small.
            step = 1 if session.game else 2
            for frame in range(1, Motion(before, 0).length(screen.view), step):
                await show(Motion(before, frame), step * FRAME_SECONDS)
            rest = CLUE_SECONDS if key == "?" else PAUSE_SECONDS if session.game else END_SECONDS
            await show(AT_REST, rest)
    session.close()
    return frames


def shapes(strips):
    """Bars of (colour, x, y, width), half a row high, and words of (colour, x, y, text, bold)."""
    for y, strip in enumerate(strips):
        cells = [(character, style) for text, style, _ in strip for character in text]
        for half in (0, 1):
            colours = [
                (style.color if BLOCKS.get(character, (False, False))[half] else style.bgcolor)
                for character, style in cells
            ]
            for colour, x, run in runs(colours):
                yield colour.get_truecolor().hex, x, 2 * y + half, run
        pens = [
            None if character in (" ", *BLOCKS) else (style.color, bool(style.bold))
            for character, style in cells
        ]
        for pen, x, run in runs(pens):
            if pen:
                text = "".join(character for character, _ in cells[x : x + run])
                yield pen[0].get_truecolor().hex, x, y, text, pen[1]


def runs(values):
    x = 0
    for value, group in groupby(values):
        length = len(list(group))
        yield value, x, length
        x += length


def svg(frames):
    """Shapes that show in the same frames share one group and its animation."""
    times = [0, *accumulate(seconds for _, seconds in frames)]
    groups = defaultdict(list)
    for shape in sorted(set().union(*(shapes for shapes, _ in frames)), key=repr):
        groups[tuple(shape in shapes for shapes, _ in frames)].append(shape)
    bars, words = [], []
    rules = [
        f"g[style]{{animation:{times[-1]:.1f}s step-end infinite}}",
        "@media(prefers-reduced-motion){g[style]{animation:none!important}}",
    ]
    for number, (shows, members) in enumerate(groups.items()):
        steps = (
            f"{100 * times[start] / times[-1]:.1f}%{{opacity:{is_shown:d}}}"
            for is_shown, start, _ in runs(shows)
        )
        rules.append(f"@keyframes k{number}{{{''.join(steps)}}}")
        # Without animation, the last frame shows.
        group = f'<g style="animation-name:k{number}"' + ' opacity="0"' * (not shows[-1])
        for layer, content in ((bars, paths(members)), (words, texts(members))):
            if content:
                layer.append(f"{group}>{content}</g>")
    width, height = COLUMNS * CELL_WIDTH, ROWS * CELL_HEIGHT
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img"><title>A round of hangman</title>'
        f"<style>{''.join(rules)}</style>"
        f'<g transform="scale({CELL_WIDTH})" shape-rendering="crispEdges">{"".join(bars)}</g>'
        '<g font-family="Menlo,Consolas,DejaVu Sans Mono,monospace" font-size="16">'
        f"{''.join(words)}</g></svg>\n"
    )


def paths(members):
    outlines = defaultdict(str)
    for colour, x, y, width in (shape for shape in members if len(shape) == 4):
        outlines[colour] += f"M{x} {y}h{width}v1H{x}"
    return "".join(f'<path fill="{colour}" d="{d}"/>' for colour, d in outlines.items())


def texts(members):
    parts = []
    for colour, x, y, text, bold in (shape for shape in members if len(shape) == 5):
        weight = ' font-weight="700"' * bold
        parts.append(
            f'<text x="{x * CELL_WIDTH}" y="{y * CELL_HEIGHT + 15}" fill="{colour}" '
            f'textLength="{len(text) * CELL_WIDTH}"{weight}>{escape(text)}</text>'
        )
    return "".join(parts)


if __name__ == "__main__":
    os.environ.pop("NO_COLOR", None)
    target = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "docs" / "demo.svg"
    with tempfile.TemporaryDirectory() as scratch:
        target.write_text(svg(asyncio.run(record(Path(scratch)))), encoding="utf-8")
    print(f"{target}: {target.stat().st_size // 1000} kB")
