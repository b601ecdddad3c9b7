"""The page in a real Chromium. HANGMAN_BROWSER names one that is not on the PATH."""

import json
import os
import re
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.support.classroom import PATIENCE, WORDS, Served, word_on, write_words
from tests.web.test_lesson import report

CHROMIUM = shutil.which(os.environ.get("HANGMAN_BROWSER", "chromium"))
FLAGS = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)
PHONE, LAPTOP = (390, 700), (1366, 768)
# The last is a laptop at 200% zoom.
SIZES = [(360, 640), PHONE, (844, 340), (768, 950), (1024, 690), LAPTOP, (683, 330)]
SPANISH = {"piña": "A spiky fruit", "melocotón": "A furry fruit"}
# What is out of view or covered, and the buttons that are too small.
MISFITS = """() => Array.from(document.querySelectorAll("button, input, .tile, #clue, #hearts"))
    .filter((element) => {
        const {left, top, right, bottom, width, height} = element.getBoundingClientRect();
        const inFront = document.elementFromPoint(left + width / 2, bottom - 2);
        const isSeen = left >= 0 && top >= 0 && right <= innerWidth && element.contains(inFront);
        return width && (!isSeen || (element.matches("button") && (width < 30 || height < 40)));
    }).map((element) => element.outerHTML)"""
# Like iOS, it notes what happens during a tap.
VOICES = """window.said = [];
    window.duringTaps = [];
    window.voices = %s;
    const noteIfTapped = (what) => window.event?.type === "click" && duringTaps.push(what);
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = (utterance) => {
        noteIfTapped("speech");
        if (utterance.text) said.push(utterance.text);
        window.speaker = utterance.voice?.name;
    };
    const focus = HTMLElement.prototype.focus;
    HTMLInputElement.prototype.focus = function () {
        noteIfTapped("keyboard");
        focus.call(this);
    };"""
# The texts whose words are broken over lines.
BROKEN_WORDS = """() => Array.from(document.querySelectorAll("#name, #words strong"))
    .filter((element) => {
        const range = document.createRange();
        range.selectNodeContents(element);
        return range.getClientRects().length > 1;
    }).map((element) => element.textContent)"""
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/17.0 Safari/605.1.15"
ANDROID = "Mozilla/5.0 (Linux; Android 14) Chrome/126.0.0.0 Mobile Safari/537.36"
MAC_VOICES = "Albert:en-US Bulles:en-US Eddy:en-GB Daniel:en-GB Karen:en-AU Samantha:en-US"

pytestmark = pytest.mark.skipif(
    not CHROMIUM, reason="the browser tests need Chromium: install it, or set HANGMAN_BROWSER"
)


@pytest.fixture(scope="module")
def chromium():
    expect.set_options(timeout=1000 * PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS.split())
    # How .ci/run knows that these tests were not skipped.
    if mark := os.environ.get("BROWSER_TESTS_RAN"):
        Path(mark).touch()


@pytest.fixture
def device(chromium):
    contexts, faults = [], []

    def new(size, **options):
        is_touch, viewport = size != LAPTOP, {"width": size[0], "height": size[1]}
        context = chromium.new_context(
            viewport=viewport, has_touch=is_touch, reduced_motion="reduce", **options
        )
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
        self.field = page.get_by_role("textbox")

    def enter_name(self, served, name):
        """By keyboard alone, with no click."""
        self.page.goto(served.address)
        expect(self.page.get_by_label("What is your name?")).to_be_focused()
        self.type(f"{name}\n")

    def join(self, served, name, words=WORDS):
        self.enter_name(served, name)
        return self.word(1, words)

    def word(self, number, words=WORDS):
        self.sees(f"Word {number} of")
        expect(self.page.get_by_role("alert")).to_be_hidden()
        return word_on(self.page.get_by_role("main").inner_text(), words)

    def button(self, name):
        return self.page.get_by_role("button", name=re.compile(rf"^{name}(?!\w)"))

    def give_voices(self, names_and_tags, is_local=True):
        """Before the page loads. Such as "Daniel:en-GB Mónica:es-ES"."""
        voices = [
            {"name": name, "lang": tag, "localService": is_local, "default": True}
            for name, tag in (each.split(":") for each in names_and_tags.split())
        ]
        self.page.add_init_script(VOICES % json.dumps(voices))

    def stop_clock(self):
        """Before the page loads. Its time then passes only when the test says."""
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def audit(self):
        results = Axe().run(self.page, options={"resultTypes": ["violations"], "preload": False})
        assert results.violations_count == 0, results.generate_report()


def test_a_laptop_plays_the_lesson_by_keyboard_alone(served, device):
    tab, responses = device(LAPTOP), []
    tab.page.on("response", lambda response: responses.append(response))
    word = tab.join(served, "<b>Zoë</b>")
    assert tab.page.title() == "<b>Zoë</b> · Hangman"
    for _ in range(3):
        tab.page.keyboard.down("b")
    tab.page.keyboard.up("b")
    expect(tab.button("B")).to_have_accessible_name(re.compile("not in the word"))
    tab.type(word[0])
    tab.sees(f"{len(word)} letters: {word[0].upper()}, blank")
    tab.audit()
    assert all(each.url.startswith(f"{served.origin}/") for each in responses)
    assert 20_000 < sum(int(each.headers["content-length"]) for each in responses) < 100_000
    tab.page.reload()
    assert tab.word(1) == word
    tab.sees("5 of 6 lives left")
    tab.type(word)
    expect(tab.button("Next")).to_be_focused()
    tab.audit()
    tab.press("Enter")
    missed = tab.word(2)
    tab.type("bfghlm")
    tab.sees(f"The word was {missed}")
    assert not re.search("Eliminated|You lose|\\bpar\\b", tab.page.inner_text("body"))
    tab.press("Enter")
    tab.type("\n" + tab.word(3) + "\n")
    tab.button("Finish").press("Enter")
    expect(tab.page.get_by_role("listitem")).to_have_count(3)
    expect(tab.page.get_by_role("listitem").first).to_contain_text(missed)
    before = report()["players"]
    tab.button("Try the missed ones again").press("Enter")
    assert tab.word(1) == missed
    tab.type(missed)
    tab.sees("You got it!")
    served.type("end")
    tab.sees("The lesson is over")
    assert served.wait() == 0
    tab.sees("You got 2 of 3 words")
    tab.audit()
    assert report()["players"] == before


def test_a_phone_composes_its_answer(tmp_path, device):
    path = write_words(tmp_path, SPANISH)
    with Served("--port", 0, "--words", path, "--lang", "es") as served:
        tab = device(PHONE, color_scheme="dark")
        word = tab.join(served, "Ann", SPANISH)
        expect(tab.page.get_by_text(SPANISH[word])).to_have_attribute("lang", "en")
        tab.button("Ñ").tap()
        tab.button("Z").tap()
        tab.sees("there is no Z")
        tab.audit()
        tab.button("Solve").tap()
        expect(tab.field).to_be_focused()
        wanted = {"autocorrect": "off", "autocapitalize": "none", "spellcheck": "false"}
        assert {name: tab.field.get_attribute(name) for name in wanted} == wanted
        tab.button("ñ").tap()
        expect(tab.field).to_have_value("ñ")
        tab.field.fill(word[1:])
        tab.press("Enter")
        tab.sees("It cost no life")
        tab.field.clear()
        # As a phone's keyboard does: it composes a word, and then changes its mind.
        tools = tab.page.context.new_cdp_session(tab.page)
        for text in (word[0], word[0] + "yy"):
            caret = {"selectionStart": len(text), "selectionEnd": len(text)}
            tools.send("Input.imeSetComposition", {"text": text, **caret})
        tools.send("Input.insertText", {"text": word})
        tab.press("Enter")
        tab.sees("You got it!")
        assert "You wrote" not in tab.page.inner_text("main")
        expect(tab.page.get_by_role("strong")).to_have_attribute("lang", "es")
        tab.audit()
        tab.button("Next").tap()
        tab.button("Hint").tap()
        tab.button("Show me the word").tap()
        tab.button("Finish").tap()
        tab.sees("one to practise")
        tab.audit()


def test_a_double_tap_costs_nothing(served, device):
    tab = device(PHONE)
    tab.stop_clock()
    tab.type(tab.join(served, "Ann"))
    tab.button("Next").tap()
    tab.word(2)
    box = tab.button("Solve").bounding_box()
    # The middle of Next was here, and the second tap must not open the answer.
    tab.page.touchscreen.tap(box["x"] + 10, box["y"] + 20)
    expect(tab.field).to_be_hidden()
    tab.page.clock.run_for(700)
    tab.button("Hint").tap()
    tab.page.clock.run_for(700)
    tab.button("Show me a letter").dblclick()
    tab.sees("5 of 6 lives left")
    tab.type("b")
    tab.sees("there is no B")
    tab.sees("4 of 6 lives left")


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("a bird in the hand is worth two in the bush", "What you have is the safer thing. " * 4),
        ("достопримечательность", "A sight"),
    ],
    ids=["long", "Russian"],
)
def test_everything_is_in_view_and_large_enough_at_every_size(tmp_path, device, word, clue):
    with Served("--port", 0, "--words", write_words(tmp_path, {word: clue})) as served:
        tab = device(PHONE)
        tab.join(served, "Maximiliana Featherstone")

        def check_every_size():
            for width, height in SIZES:
                tab.page.set_viewport_size({"width": width, "height": height})
                tab.page.evaluate("new Promise(requestAnimationFrame)")
                assert tab.page.evaluate(MISFITS) == [], (width, height)

        assert tab.page.get_by_role("group", name="Letters").get_by_role("button").count() >= 26
        check_every_size()
        tab.press("Enter")
        expect(tab.field).to_be_focused()
        check_every_size()
        tab.field.fill(word)
        tab.press("Enter")
        tab.sees("You got it!")
        check_every_size()


def test_a_spelling_test_is_spoken_only_by_a_local_voice(tmp_path, device):
    path = write_words(tmp_path, SPANISH)
    with Served("--port", 0, "--words", path, "--lang", "es", "--spell") as served:
        silent, speaking = device(PHONE), device(LAPTOP)
        silent.give_voices("Online:es-ES", is_local=False)
        word = silent.join(served, "Ann", SPANISH)
        silent.sees(word)
        silent.audit()
        silent.button("Cover it").tap()
        assert word not in silent.page.inner_text("body")
        silent.page.reload()
        expect(silent.field).to_be_focused()
        assert word not in silent.page.inner_text("body")
        silent.type(f"{word}s\n")
        silent.sees("s (not needed)")
        assert silent.page.evaluate("said") == []

        speaking.give_voices("Mónica:es-ES")
        word = speaking.join(served, "Bob", SPANISH)
        speaking.button("Hear the word").click()
        assert speaking.page.evaluate("said") == [word, word]
        assert word not in speaking.page.inner_text("body")
        speaking.audit()
        speaking.page.keyboard.insert_text(word)
        speaking.press("Enter")
        speaking.sees("You got it!")


def test_a_voice_is_no_joke_and_of_the_right_country(tmp_path, device):
    with Served("--port", 0, "--words", write_words(tmp_path), "--spell") as served:
        for number, (voices, options, wanted) in enumerate(
            [
                (MAC_VOICES, {"user_agent": MAC, "locale": "en-US"}, "Samantha"),
                (MAC_VOICES, {"user_agent": MAC, "locale": "en-AU"}, "Karen"),
                (MAC_VOICES, {"user_agent": MAC, "locale": "fr-FR"}, "Daniel"),
                ("India:eng-IND-f00 America:eng-USA-f00", {"locale": "en-US"}, "America"),
            ]
        ):
            tab = device(PHONE, **options)
            tab.give_voices(voices)
            tab.join(served, f"Pupil {number}")
            assert tab.page.evaluate("speaker") == wanted


def test_chrome_on_android_is_trusted_only_with_its_own_language(tmp_path, device):
    path = write_words(tmp_path, SPANISH)
    with Served("--port", 0, "--words", path, "--lang", "es", "--spell") as served:
        for locale, button in (("en-GB", "Cover it"), ("es-MX", "Hear the word")):
            tab = device(PHONE, user_agent=ANDROID, locale=locale)
            tab.give_voices("Spanish:es_es")
            tab.join(served, locale, SPANISH)
            expect(tab.button(button)).to_be_visible()


def test_a_spoken_test_by_taps_alone(tmp_path, device):
    words = {"élève": "Un élève entre.", "Étienne": "Voici Étienne."}
    path = write_words(tmp_path, words)
    with Served("--port", 0, "--words", path, "--lang", "fr", "--spell") as served:
        tab = device(PHONE)
        tab.give_voices("Thomas:fr-FR")
        tab.enter_name(served, "Ann")
        expect(tab.button("Hear the word")).to_be_visible()
        word, sentence, again = tab.page.evaluate("said")
        assert (sentence, again) == (words[word], word)
        tab.button("I can't hear it").tap()
        tab.button("Cover it").tap()
        if word == "Étienne":
            tab.button("Capital letter").tap()
        tab.button(word[0]).tap()
        tab.page.keyboard.insert_text(word[1:])
        tab.press("Enter")
        tab.sees("You got it!")
        tab.page.evaluate("duringTaps.length = 0")
        tab.button("Next").tap()
        tab.sees("Word 2 of 2")
        assert sorted(tab.page.evaluate("duringTaps")) == ["keyboard", "speech"]
        tab.button("I don't know").tap()
        tab.sees("Good try!")
    marks = {each["word"]: each["mark"] for each in report()["players"][0]["words"]}
    assert (marks.pop(word), *marks.values()) == ("shaky", "wrong")


def test_a_late_voice_takes_no_shown_word_away_and_lowers_no_mark(tmp_path, device):
    with Served("--port", 0, "--words", write_words(tmp_path), "--spell") as served:
        tab = device(PHONE)
        tab.give_voices("")
        word = tab.join(served, "Ann")
        tab.sees(word)
        tab.page.evaluate("""voices.push({name: "Daniel", lang: "en-GB", localService: true});
            speechSynthesis.dispatchEvent(new Event("voiceschanged"))""")
        tab.sees(word)
        tab.button("Cover it").tap()
        tab.type(f"{word}\n")
        tab.button("Next").tap()
        second = tab.word(2)
        assert tab.page.evaluate("said") == [second, WORDS[second]]
    assert report()["players"][0]["words"][0]["mark"] == "right"


def test_a_phone_with_its_keyboard_open_and_then_zoomed(tmp_path, device):
    words = {"melocotón": "A furry fruit that grows on a tree in warm countries"}
    with Served("--port", 0, "--words", write_words(tmp_path, words), "--lang", "es") as served:
        tab = device((360, 330))
        tab.enter_name(served, "Maximiliana")
        tab.sees("Guess a letter")
        assert tab.page.evaluate(MISFITS) == []
        tab.press("Enter")
        expect(tab.field).to_be_focused()
        assert tab.page.evaluate(MISFITS) == []
        tab.field.fill("melocotón")
        tab.press("Enter")
        tab.button("Finish").tap()
        tab.sees("You got 1 of 1")
        tab.page.set_viewport_size({"width": 180, "height": 320})
        assert tab.page.evaluate(BROKEN_WORDS) == []


def test_the_page_comes_back_by_itself(tmp_path, device):
    tab = device(PHONE)
    tab.stop_clock()
    with Served("--port", 0, "--words", write_words(tmp_path)) as served:
        word = tab.join(served, "Ann")
        # Wi-Fi that has gone closes nothing: there is only silence.
        tab.page.clock.fast_forward(4900)
        tab.sees("The connection dropped")
        tab.page.clock.resume()
        assert tab.word(1) == word
        tab.type("b")
        tab.sees("5 of 6 lives left")
    tab.sees("The connection dropped")
    tab.type("f")
    with Served("--resume") as served:
        assert tab.word(1) == word
        tab.sees("5 of 6 lives left")
        served.type("pause")
        tab.sees("The lesson is paused")
        served.wait()
    with Served("--resume"):
        assert tab.word(1) == word


def test_a_pupil_changes_tab_and_then_device(served, device):
    first, new = device(PHONE), device(LAPTOP)
    word = first.join(served, "Ann")
    second = Tab(first.page.context.new_page())
    second.page.goto(served.address)
    assert second.word(1) == word
    second.button("B").tap()
    first.button("Play here").tap()
    second.sees("another tab")
    first.sees("5 of 6 lives left")

    new.enter_name(served, "ann")
    new.sees("Ann is in the game already")
    new.audit()
    new.button("Yes, I am Ann").click()
    new.sees("Put your hand up")
    new.audit()
    served.type("allow Ann")
    assert new.word(1) == word
    first.button("Join again").tap()
    first.sees("What is your name?")
    first.audit()


def test_the_guards_as_a_pupil_meets_them(served, device, tmp_path):
    tab = device(LAPTOP)
    page = tab.page
    page.goto(f"{served.origin}/1234")
    expect(page.get_by_role("alert")).to_contain_text("not the code")
    tab.audit()
    page.get_by_label("What is the code?").fill(served.code)
    tab.press("Enter")
    tab.sees("What is your name?")
    tab.join(served, "Eve")
    assert page.evaluate("document.cookie") == ""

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
        f"ws{served.address.removeprefix('http')}/ws",
    )
