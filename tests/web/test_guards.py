import asyncio
import json
import sys
import time

import aiohttp
import pytest

from hangman_textual.web import guards, limits, messages
from hangman_textual.web.messages import RefusedError, Size


async def refusal(device, **how):
    with pytest.raises(aiohttp.WSServerHandshakeError) as error:
        await device.connect(**how)
    return error.value.status


async def test_no_game_starts_without_the_code_the_cookie_and_our_origin(served, pupil):
    ann = pupil()
    assert await refusal(ann) == 403
    await ann.join("Ann")
    name, value = ann.cookie.split("=")
    pupil_id, signature = value.split(".")
    for forged in (f"{int(pupil_id) + 1}.{signature}", f"{pupil_id}.{'0' * 64}", pupil_id, "é.x"):
        assert await refusal(pupil(f"{name}={forged}")) == 403
    assert await refusal(ann, address=f"{served.origin}/1{served.code}") == 404
    for origin in ("http://127.0.0.1:1", "null", ""):
        assert await refusal(ann, Origin=origin) == 403
        assert (await pupil().join("Eve", Origin=origin))[0] == 403
    # A name that its owner has pointed at this server.
    assert await refusal(ann, Host="school.example", Origin="http://school.example") == 403
    assert served.games() == []
    assert "Eve" not in served.output
    await ann.play()
    assert len(served.games()) == 1


async def test_only_the_page_and_its_files_are_served(served, pupil):
    device = pupil()
    for path in ("/assets/x/", "/assets/x/page.html", "/assets/x/..%2Fpages.py", "/download/x"):
        assert (await device.get(path))[0] == 404
    for path in ("/", "/static/", "/ws", "/12345", "/%C3%A9"):
        _, page = await device.get(path)
        assert "What is the code?" in page
        assert served.code not in page
        assert "Week 3" not in page
    _, page = await device.get(f"/?code={served.code[:3]}+{served.code[3:]}")
    assert "What is your name?" in page


async def test_wrong_codes_wait_in_turn_and_do_not_hold_up_those_who_joined(served, pupil):
    ann = pupil()
    await ann.join("Ann")
    started = time.monotonic()
    guesses = [asyncio.create_task(pupil().get(f"/{n}")) for n in range(15)]
    await asyncio.wait(guesses, return_when=asyncio.FIRST_COMPLETED)
    assert (await ann.get(f"/{served.code}"))[0] == 200
    assert not all(guess.done() for guess in guesses)
    assert (await pupil().join("Bob"))[0] == 303
    assert {status for status, _ in await asyncio.gather(*guesses)} == {404}
    assert time.monotonic() - started >= 15 * 0.19


async def test_guessing_gets_slower_and_only_for_the_address_that_guesses(monkeypatch):
    waits, release = [], asyncio.Event()

    async def sleep(seconds):
        waits.append(seconds)
        await release.wait()

    monkeypatch.setattr(guards.asyncio, "sleep", sleep)
    check = guards.CodeCheck("123456")
    guesses = [asyncio.create_task(check.is_right(str(n), "a")) for n in range(129)]
    assert await guesses.pop() is None
    assert await check.is_right("123456", "b")
    release.set()
    assert not any(await asyncio.gather(*guesses))
    assert await check.is_right("0", "a") is False
    assert waits == [0.2] * 50 + [1.0] * 78
    assert await check.is_right("123456", "a")


async def test_a_class_at_one_address_fills_up_at_the_limit(pupil):
    joined = await asyncio.gather(*(pupil().join("Sam") for _ in range(limits.MOST_PUPILS)))
    assert {status for status, _ in joined} == {303}
    status, page = await pupil().join("Late")
    assert status == 403
    assert "full" in page


async def test_a_name_or_a_form_beyond_the_limit_is_refused(pupil):
    for name, wanted in (("x" * 25, "up to 24"), (" \u200b\x1b", "empty")):
        status, page = await pupil().join(name)
        assert (status, wanted in page) == (400, True)
    assert (await pupil().join("x" * 5000))[0] == 413


async def test_what_a_page_never_sends_ends_only_that_connection(served, pupil):
    ann, eve = pupil(), pupil()
    word = await ann.play("Ann")
    await eve.join("Eve")
    await eve.connect(size=(30000, 30000))
    assert "at most 300 columns" in (await eve.farewell())["text"]
    assert len(served.games()) == 1
    for message, wanted in (
        (["resize", {"width": 301, "height": 24}], "at most 300 columns"),
        (["deliver_chunk_request", {"key": "x", "size": 1}], "does not understand"),
    ):
        await eve.connect()
        await eve.send(*message)
        assert wanted in (await eve.farewell())["text"]
    await eve.connect()
    await eve.press("x" * limits.MOST_MESSAGE_BYTES)
    await eve.until(lambda: eve.socket.closed)
    if sys.platform != "win32":  # where the reset can overtake the reason
        assert eve.socket.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
    await eve.connect()
    await eve.press("1" * (limits.KEYS_AT_ONCE + 1))
    assert (await eve.farewell())["title"] == "Too many keys at once"
    await ann.press(word)
    await ann.expect("You win!")


@pytest.mark.parametrize(
    "keys",
    ["a", "ñß", "\r", "\x7f\x7fab", "\x1b[A", "\x1bOP", "\x1b[Z", "\x1b[3~", "\x1b[<0;12;7M",
     "\x1b[200~two words\x1b[201~"],
)  # fmt: skip
def test_keys_and_taps_pass(keys):
    assert messages.read(json.dumps(["stdin", keys])) == keys


@pytest.mark.parametrize(
    "keys",
    ["\x1b[48;9999;9999;0;0t", "a\x1b[48;9999;9999;0;0t", "\x1b[", "\x1b[200~unending", "\x1ba",
     "\x1b[99999999u", "\x1b[?2026;1$y", "\x1b[<0;0;0M", "\ud800", "\x9b", "\x00", ""],
)  # fmt: skip
def test_other_sequences_never_reach_the_app(keys):
    assert messages.read(json.dumps(["stdin", keys])) == ""


def test_escape_cannot_begin_a_sequence_that_the_next_message_ends():
    assert messages.read('["stdin", "\\u001b"]') == "\x1b[27u"


@pytest.mark.parametrize(
    "text",
    ["", "{}", "[" * 2000, '["stdin", 1]', '["stdin"]', '["open_url", {}]', '["quit"]',
     '["resize", {"width": true, "height": 1}]', '["resize", {"width": 80.5, "height": 24}]',
     '["resize", {"width": 80, "height": 0}]', '["resize", {"width": 80, "height": 121}]'],
    ids=lambda text: text[:44],
)  # fmt: skip
def test_other_messages_are_refused(text):
    with pytest.raises(RefusedError):
        messages.read(text)


def test_the_largest_window_is_allowed():
    assert messages.read('["resize", {"width": 300, "height": 120}]') == Size(300, 120)


def test_a_held_key_is_within_the_allowance_and_a_flood_is_not():
    now = 0.0
    allowance = limits.Allowance(lambda: now)
    for _ in range(3000):
        now += 1 / 30
        assert allowance.spend(1)
    now += 3600
    assert sum(allowance.spend(1) for _ in range(1000)) == limits.KEYS_AT_ONCE
    now += 2
    assert sum(allowance.spend(1) for _ in range(1000)) == 2 * limits.KEYS_A_SECOND
