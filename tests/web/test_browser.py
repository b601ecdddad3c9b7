"""The page in a real Chromium. HANGMAN_BROWSER names one that is not on the PATH."""

import os
import re
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.classroom import PATIENCE, WORDS, Served, word_on, write_words

BROWSER = shutil.which(os.environ.get("HANGMAN_BROWSER", "chromium"))
FLAGS = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)
LINES = """() => Array.from({length: window.terminal?.rows ?? 0},
    (_, y) => terminal.buffer.active.getLine(y).translateToString())"""
PHONE, TABLET, LAPTOP = (390, 700), (768, 1024), (1366, 768)

pytestmark = pytest.mark.skipif(
    not BROWSER, reason="the browser tests need Chromium: install it, or set HANGMAN_BROWSER"
)


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=1000 * PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER, args=FLAGS.split())
    # How .ci/run knows that these tests were not skipped.
    if mark := os.environ.get("BROWSER_TESTS_RAN"):
        Path(mark).touch()


@pytest.fixture
def device(browser):
    contexts, faults = [], []

    def new(size):
        is_touch = size != LAPTOP
        viewport = {"width": size[0], "height": size[1]}
        context = browser.new_context(viewport=viewport, has_touch=is_touch, is_mobile=is_touch)
        context.set_default_timeout(1000 * PATIENCE)
        context.on("weberror", lambda error: faults.append(error.error))
        contexts.append(context)
        return Tab(context.new_page())

    yield new
    for context in contexts:
        context.close()
    assert faults == []


class Tab:
    def __init__(self, page):
        self.page, self.type, self.press = page, page.keyboard.type, page.keyboard.press

    def join(self, served, name):
        """By keyboard alone, with no click."""
        self.page.goto(served.address)
        expect(self.page.get_by_label("What is your name?")).to_be_focused()
        self.type(name)
        self.press("Enter")
        return self.word()

    def word(self):
        self.sees("|".join(WORDS.values()))
        expect(self.page.locator("#curtain")).to_be_hidden()
        return word_on(" ".join(" ".join(self.lines).split()))

    @property
    def lines(self):
        return self.page.evaluate(LINES)

    def sees(self, pattern, present=True):
        text = f"({LINES})().join(' ').replace(/\\s+/g, ' ')"
        found = f"pattern => new RegExp(pattern, 'i').test({text}) == {int(present)}"
        try:
            self.page.wait_for_function(found, arg=pattern, polling=50)
        except Exception as error:
            raise AssertionError(f"{pattern}?\n" + "\n".join(self.lines)) from error

    def go_on(self):
        self.sees("You win!")
        # The first Enter after a quickly typed word is taken as part of it.
        self.type("\n\n")

    def tap(self, pattern):
        """The lowest place where it shows."""
        found = [(y, m) for y, line in enumerate(self.lines) for m in re.finditer(pattern, line)]
        assert found, f"{pattern}?\n" + "\n".join(self.lines)
        y, match = found[-1]
        box = self.page.locator(".xterm-screen").bounding_box()
        columns, rows = self.size
        self.page.touchscreen.tap(
            box["x"] + box["width"] * sum(match.span()) / 2 / columns,
            box["y"] + box["height"] * (y + 0.5) / rows,
        )

    @property
    def size(self):
        return self.page.evaluate("[terminal.cols, terminal.rows]")

    def keyboard_is(self, raised):
        mode = "''" if raised else "'none'"
        self.page.wait_for_function(f"() => document.activeElement.inputMode === {mode}")

    def fills(self, width, height):
        self.page.wait_for_function(
            """([width, height]) => {
                const box = document.querySelector('.xterm-screen').getBoundingClientRect();
                return box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height
                    && box.width > 0.95 * width && box.height > 0.95 * height;
            }""",
            arg=[width, height],
        )


def test_a_laptop_plays_the_lesson_to_the_report(served, device):
    tab, addresses = device(LAPTOP), []
    tab.page.on("request", lambda request: addresses.append(request.url))
    word = tab.join(served, "<b>Zoë</b>")
    tab.fills(*LAPTOP)
    assert tab.page.title() == "<b>Zoë</b> · Hangman"
    tab.type(word[:-1] + "b")
    tab.sees("no b")
    tab.page.reload()
    assert tab.word() == word
    tab.type(word[-1])
    for _ in range(len(WORDS) - 1):
        tab.go_on()
        tab.sees("You win!", present=False)
        tab.type(tab.word())
    tab.go_on()
    tab.sees("3 of 3 words found")
    served.type("end")
    expect(tab.page.get_by_role("status")).to_contain_text("Thank you for playing, <b>Zoë</b>!")
    assert served.wait() == 0
    assert all(word in served.output for word in WORDS)
    assert len(addresses) > 5
    assert all(address.startswith(f"{served.origin}/") for address in addresses)


def test_a_phone_plays_by_taps_and_raises_its_keyboard_only_for_a_whole_answer(served, device):
    tab = device(PHONE)
    word = tab.join(served, "Ann")
    tab.fills(*PHONE)
    assert tab.size[0] >= 48
    tab.tap(r"(?<= )B(?= )")
    tab.sees("no b")
    tab.keyboard_is(raised=False)
    tab.tap("Solve")
    tab.keyboard_is(raised=True)
    # As a touch keyboard does: it composes a word, and then changes its mind.
    tools = tab.page.context.new_cdp_session(tab.page)
    for text in (word[0], word[0] + "yy"):
        end = len(text)
        tools.send(
            "Input.imeSetComposition", {"text": text, "selectionStart": end, "selectionEnd": end}
        )
    tools.send("Input.insertText", {"text": word})
    tab.press("Enter")
    tab.sees("You win!")
    tab.keyboard_is(raised=False)
    tab.tap("Next")
    tab.sees("Word 2 of 3")
    # A swipe scrolls what a low window cannot hold.
    tab.tap("Help")
    tab.sees("Find the word")
    tab.page.set_viewport_size({"width": PHONE[0], "height": 190})
    tab.page.wait_for_function("() => terminal.rows < 20")
    tab.sees("How to play.*Find the word")
    for kind, y in (("touchStart", 130), *(("touchMove", y) for y in range(120, 20, -10))):
        tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": 200, "y": y}]})
    tab.sees("Find the word", present=False)


def test_a_tablet_turns_and_has_one_player_in_two_tabs(served, device):
    first = device(TABLET)
    word = first.join(served, "Ann")
    first.fills(*TABLET)
    first.page.set_viewport_size({"width": TABLET[1], "height": TABLET[0]})
    first.fills(*reversed(TABLET))
    second = Tab(first.page.context.new_page())
    second.page.goto(served.address)
    assert second.word() == word
    second.type(word[:-1] + "b")
    second.sees("no b")
    first.page.get_by_role("button", name="Play here").tap()
    expect(second.page.get_by_role("status")).to_contain_text("another tab")
    assert first.word() == word
    first.type(word[-1])
    first.sees("You win!")
    assert served.output.count("joined") == 1


def test_the_page_comes_back_by_itself(tmp_path, device):
    tab = device(PHONE)
    curtain = tab.page.get_by_role("status")
    with Served("--port", 0, "--words", write_words(tmp_path)) as served:
        word = tab.join(served, "Ann")
        tab.type(word[:-1] + "b")
        tab.sees("no b")
    expect(curtain).to_contain_text("Reconnecting")
    with Served("--resume") as served:
        assert tab.word() == word
        # A tablet wakes to a connection that looks open, and on which nothing answers.
        with tab.page.expect_websocket():
            tab.page.evaluate(
                """() => {
                    const send = WebSocket.prototype.send;
                    WebSocket.prototype.send = function () {
                        WebSocket.prototype.send = send;
                        this.send = this.onmessage = () => {};
                    };
                    document.dispatchEvent(new Event('visibilitychange'));
                }"""
            )
        assert tab.word() == word
        tab.type(word[-1])
        tab.sees("You win!")


def test_the_guards_as_a_pupil_meets_them(served, device, tmp_path):
    tab = device(LAPTOP)
    page, alert = tab.page, tab.page.get_by_role("alert")
    page.goto(f"{served.origin}/1234")
    expect(alert).to_contain_text("not the code")
    served.type("lock")
    served.expect("Nobody else can join")
    page.get_by_label("What is the code?").fill(served.code)
    tab.press("Enter")
    expect(alert).to_contain_text("stopped new players")
    served.type("unlock")
    served.expect("Pupils can join")
    tab.join(served, "Eve")
    assert page.evaluate("document.cookie") == ""
    page.evaluate("terminal.input('1'.repeat(1000))")
    expect(page.get_by_role("status")).to_contain_text("Too many keys")
    tab.word()

    # Another port is another origin, to which the browser would still send the cookie.
    blank = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), blank) as other:
        Thread(target=other.serve_forever, daemon=True).start()
        stranger = page.context.new_page()
        stranger.goto(f"http://127.0.0.1:{other.server_port}/")
        other.shutdown()
    assert not stranger.evaluate(
        """address => new Promise(done => {
            const socket = new WebSocket(address);
            socket.onopen = () => done(true);
            socket.onerror = () => done(false);
        })""",
        f"ws{served.address[4:]}/ws?width=80&height=24",
    )
    served.type("remove Eve")
    page.get_by_role("button", name="Join again").click()
    expect(page.get_by_label("What is your name?")).to_be_visible()
