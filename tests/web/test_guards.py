import asyncio
import re
import sys
import time

import aiohttp
import pytest
from aiohttp.test_utils import make_mocked_request

from hangman_textual.web import guards, limits
from tests.support.classroom import Pupil, Served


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
    assert "Eve" not in served.output
    assert "connected" not in served.output
    assert await ann.play()


async def test_the_name_that_the_teacher_gives_is_shown_and_let_in(http):
    with Served("--port", 0, "--pack", "space", "--address", "127.0.0.1") as served:
        assert served.address.startswith("http://127.0.0.1:")
        assert (await Pupil(served, http).get("/", Host="pc.school.example"))[0] == 403
    request = make_mocked_request("GET", "/", headers={"Host": "PC.school.example:8000"})
    assert guards.is_our_host(request, "pc.school.example")
    assert not guards.is_our_host(request, "pc.school")


async def test_only_the_page_and_its_files_are_served_under_a_strict_policy(served, pupil, http):
    for path in ("/", f"/{served.code}", "/assets/x/play.js", "/assets/x/none.js"):
        async with http.get(served.origin + path) as response:
            policy = response.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'; script-src 'self'; style-src 'self';")
        assert not re.search(r"unsafe|\*|data:|https?:", policy)
    device = pupil()
    pictures = ("canvas-0-6-won-day.svg", "snowman-7-6-won-day.svg", "snowman-0-0-won-day.svg")
    for name in ("", "play.html", "..%2Fpages.py", *pictures):
        assert (await device.get(f"/assets/x/{name}"))[0] == 404
    for path in ("/", "/static/", "/ws", "/12345", "/%C3%A9"):
        _, page = await device.get(path)
        assert "What is the code?" in page
        assert served.code not in page
        assert "Week 3" not in page
    _, page = await device.get(f"/?code={served.code[:3]}+{served.code[3:]}")
    assert "What is your name?" in page


async def test_a_code_with_a_stray_sign_opens_and_one_with_no_digits_is_explained(served, pupil):
    device = pupil()
    for stray in (".", ",", ")", "/", "/.", "%20"):
        assert "What is your name?" in (await device.get(f"/{served.code}{stray}"))[1]
    for path in ("/?code=abc", "/?code=+", "/hangman.html"):
        assert "The code is 6 numbers" in (await device.get(path))[1]


async def test_wrong_codes_wait_in_turn_and_do_not_hold_up_those_who_joined(served, pupil):
    ann = pupil()
    await ann.join("Ann")
    started = time.monotonic()
    guesses = [asyncio.create_task(pupil().get(f"/{n}")) for n in range(6)]
    await asyncio.wait(guesses, return_when=asyncio.FIRST_COMPLETED)
    assert (await ann.get(f"/{served.code}"))[0] == 200
    assert not all(guess.done() for guess in guesses)
    assert (await pupil().join("Bob"))[0] == 303
    assert {status for status, _ in await asyncio.gather(*guesses)} == {404}
    assert time.monotonic() - started >= 6 * 0.19


async def test_guessing_gets_slower_and_only_for_the_address_that_guesses(monkeypatch):
    waits, release = [], asyncio.Event()

    async def sleep(seconds):
        waits.append(seconds)
        await release.wait()

    monkeypatch.setattr(guards.asyncio, "sleep", sleep)
    check = guards.CodeCheck("123456")
    guesses = [
        asyncio.create_task(check.is_right(str(n), "a")) for n in range(2 * limits.MOST_PUPILS + 1)
    ]
    assert await guesses.pop() is None
    assert await check.is_right("123456", "b")
    release.set()
    assert not any(await asyncio.gather(*guesses))
    assert await check.is_right("0", "a") is False
    assert waits == [0.2] * 50 + [1.0] * 950
    assert await check.is_right("123456", "a")


async def test_a_class_at_one_address_fills_up_at_the_limit(pupil):
    joined = await asyncio.gather(*(pupil().join(f"P{n}") for n in range(limits.MOST_PUPILS)))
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
    for text in ("", "{}", "[" * 2000, '["guess", 1, "1", 6]', '["stdin", "a"]'):
        await eve.connect()
        await eve.socket.send_str(text)
        assert "does not understand" in (await eve.told())["text"]
    await eve.connect()
    for text in ("", "ab", "\ud800", "\x1b[2J", "\u0301"):
        for command in ("guess", "quit"):
            assert (await eve.do(command, text))["phase"] == "guessing"
    for text in ("\ud800x", "\x00", "é" * 300):
        await eve.do("answer", text)
    assert eve.notice is None
    await eve.socket.send_str("x" * (limits.MOST_MESSAGE_BYTES + 1))
    async for _ in eve.socket:
        pass
    if sys.platform != "win32":  # where the reset can overtake the reason
        assert eve.socket.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
    assert (await ann.do("answer", word))["won"]
    assert "stopped" not in served.output


async def test_a_heartbeat_is_no_command_and_redraws_nothing(pupil):
    ann = pupil()
    await ann.play("Ann")
    await ann.socket.ping()
    await ann.socket.pong()
    assert (await ann.do("guess", "b"))["lives_left"] == 5


async def test_a_flood_stops_only_its_sender(served, pupil):
    ann, eve = pupil(), pupil()
    word = await ann.play("Ann")
    await eve.play("Eve")
    for _ in range(2 * limits.KEYS_AT_ONCE):
        await eve.socket.send_json(eve.command("guess", "1"))
    assert (await ann.do("answer", word))["won"]
    assert (await eve.told())["title"] == "Too many keys at once"
    await eve.heard("Eve sent too many keys")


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
