"""A class from joining to the report, against the real command."""

import asyncio
import csv
import json
import re
import shutil
import signal
import sys
from functools import partial
from pathlib import Path

import pytest

from tests.support.classroom import WORDS, Pupil, Served, wait_until, word_on, write_words
from tests.support.commands import run

# Ann has won one word, and missed once in the next.
PAUSED_BY_1_1 = Path(__file__).with_name("paused-by-1.1")
# Its games fail on the letter Z, with the word in the message.
FAULTY = """
import sys
from hangman_textual import cli
from hangman_textual.play.session import Session
guess = Session._guess
Session._guess = lambda self, key: {}[self.game.secret] if key == "z" else guess(self, key)
sys.exit(cli.main())
"""


async def finish(pupil):
    """Wins every word, and gives their order."""
    order = []
    while pupil.view["phase"] != "finished":
        order.append(word_on(pupil.view["clue"]))
        await pupil.do("answer", order[-1])
        await pupil.do("next")
    return order


def report():
    return json.loads(run("hangman", "report", "--json").stdout)


async def test_teams_share_the_class_and_the_report_has_everyone(tmp_path, http):
    with Served("--port", 0, "--words", write_words(tmp_path), "--teams", "Red,Blue") as served:
        pupils = [Pupil(served, http) for _ in range(4)]
        for pupil, name in zip(pupils, ("Sam", "sam", "Ann", "Bob"), strict=True):
            await pupil.join(name)
        await pupils[0].play()
        assert sorted(await finish(pupils[0])) == sorted(WORDS)
        await pupils[0].heard("Sam finished: 3 right")
        assert not any(word in served.output for word in WORDS)
        served.type("end")
        assert (await pupils[0].told())["then"] == "stay"
        while "Red wins!" not in pupils[0].view["teams"]:
            await pupils[0].hear()
        assert served.wait() == 0
    assert re.findall(r"joined (\w+)", served.output) == ["Red", "Blue", "Red", "Blue"]
    assert "Hardest" not in served.output
    players = {each["name"]: each["won"] for each in report()["players"]}
    assert players == {"Sam": 3, "sam (2)": 0, "Ann": 0, "Bob": 0}
    assert "No class is waiting" in run("hangman", "serve", "--resume", "--plain").stderr


async def test_no_hidden_letter_is_sent(tmp_path, http):
    """For two words that agree on all that is shown, the same is sent."""
    seen = []
    for word in ("jackdaw", "halfway"):
        with Served("--port", 0, "--words", write_words(tmp_path, {word: "Clue"})) as served:
            ann = Pupil(served, http)
            await ann.play("Ann")
            for command, text in (("guess", "x"), ("answer", "abc"), ("answer", "rainbow")):
                await ann.do(command, text)
            assert ann.view["lives_left"] == 4
            seen.append(ann.received.replace(ann.view["round"], "").replace("{}", ""))
    assert seen[0] == seen[1]


async def test_a_second_connection_takes_over_the_same_round(served, pupil):
    first = pupil()
    word = await first.play("Ann")
    await first.do("guess", "b")
    second = pupil(first.cookie)
    assert (await second.join("Other"))[0] == 303
    assert await second.play() == word
    await first.do("guess", "f")
    assert (await first.told())["then"] == "ask"
    assert (await second.do("answer", word))["lives_left"] == 5
    assert served.output.count("joined") == 1
    # The result is still there for a pupil who had not read it yet.
    await first.connect()
    assert first.view["won"]


async def test_a_killed_server_loses_no_move(tmp_path, http):
    path = write_words(tmp_path)
    with Served("--port", 0, "--words", path) as served:
        ann = Pupil(served, http)
        word = await ann.play("Ann")
        served.type("lock")
        await ann.heard("Nobody else can join")
        await ann.do("guess", "b")
        served.process.kill()
    path.unlink()
    with Served("--resume") as resumed:
        assert resumed.address == served.address
        assert (await Pupil(resumed, http).join("Eve"))[0] == 403
        assert await ann.play() == word
        assert (await ann.do("answer", word))["won"]
        if sys.platform == "win32":  # where one program cannot ask another to stop
            return
        resumed.process.send_signal(signal.SIGTERM)
        assert (await ann.told())["title"] == "The lesson is paused"
        assert resumed.wait() == 0
    assert "hangman serve --resume" in resumed.output
    played = [(each["word"], each["misses"]) for each in report()["words"] if each["played"]]
    assert played == [(word, 1)]


async def test_a_class_that_release_1_1_paused_goes_on_with_its_cookies(home, http):
    home.mkdir()
    shutil.copy(PAUSED_BY_1_1 / "hangman.db", home)
    saved = json.loads((PAUSED_BY_1_1 / "pupil.json").read_text())
    with Served("--resume", "--port", 0) as served:
        ann = Pupil(served, http, saved["cookie"])
        assert served.code == saved["code"]
        assert await ann.play() == saved["word"]
        assert (ann.view["name"], ann.view["team"], ann.view["lives_left"]) == ("Ann", "Red", 5)
        assert sorted([saved["won"], *await finish(ann)]) == sorted(WORDS)


@pytest.mark.skipif(sys.platform != "linux", reason="limits the size of another process's files")
async def test_with_a_full_disk_results_are_kept_and_the_teacher_is_told(served, pupil):
    import resource

    ann = pupil()
    await ann.play("Ann")
    limit = partial(resource.prlimit, served.process.pid, resource.RLIMIT_FSIZE)
    usual = limit((1, resource.RLIM_INFINITY))
    await finish(ann)
    await ann.heard("Cannot save")
    await pupil().play("Bob")
    limit(usual)
    await asyncio.to_thread(wait_until, lambda: len(report()["players"]) == 2)
    assert report()["players"][0]["won"] == 3


async def test_a_game_that_fails_disturbs_nobody_else(tmp_path, http):
    program = (sys.executable, "-c", FAULTY)
    with Served("--port", 0, "--words", write_words(tmp_path), program=program) as served:
        ann, bob = Pupil(served, http), Pupil(served, http)
        anns_word, bobs_word = await ann.play("Ann"), await bob.play("Bob")
        await ann.do("guess", "b")
        await ann.do("guess", "z")
        assert ann.notice["then"] == "retry"
        await ann.heard("The game of Ann stopped (KeyError at")
        assert anns_word not in served.output
        assert (await bob.do("answer", bobs_word))["won"]
        assert (await ann.play(), ann.view["lives_left"]) == (anns_word, 5)


async def test_a_lost_place_is_given_back_only_by_the_teacher(served, pupil):
    old, eve, new = pupil(), pupil(), pupil()
    word = await old.play("O'Neil")
    await old.do("guess", "b")
    served.type("lock")
    assert (await eve.join("o’neil", "place"))[0] == 303
    await eve.connect()
    await eve.send(old.command("give_up"))
    assert (eve.view, eve.notice["then"]) == (None, "wait")
    await eve.heard("O'Neil asks to come back, though that place is still in use")
    assert "asked for that place already" in (await new.join("O'Neil", "place"))[1]
    served.type("refuse o'neil")
    await eve.hear()
    assert eve.notice["then"] == "leave"
    await new.join("O'Neil", "place")
    await new.connect()
    served.type("allow O’Neil")
    await new.hear()
    assert (word_on(new.view["clue"]), new.view["lives_left"], new.notice) == (word, 5, None)
    assert (await old.told())["then"] == "leave"
    served.process.kill()
    served.wait()
    with Served("--resume"):
        assert await new.play() == word
        for outsider in (old, eve):
            await outsider.connect()
            assert outsider.notice["then"] == "leave"


async def test_a_form_that_a_double_tap_sends_twice_counts_once(served, pupil, http):
    async def tap_twice(page, **fields):
        """Gives a device with the second reply's cookie, since a browser drops the first."""
        form = {"token": re.search(r'name="token" value="(\w+)"', page)[1], **fields}
        how = {"data": form, "headers": pupil().headers(), "allow_redirects": False}
        for _ in range(2):
            async with http.post(served.address, **how) as reply:
                cookie = reply.headers.get("Set-Cookie", "").partition(";")[0]
                page = await reply.text()
        return pupil(cookie), page

    async def type_ann():
        _, page = await pupil().get(f"/{served.code}")
        return await tap_twice(page, name="Ann", check="yes")

    first, _ = await type_ann()
    word = await first.play()
    _, page = await type_ann()
    assert "is in the game already" in page
    second, _ = await tap_twice(page, place="Ann")
    await second.connect()
    served.type("allow Ann")
    await second.hear()
    assert word_on(second.view["clue"]) == word
    assert (served.output.count("joined"), served.output.count("asks to come back")) == (1, 1)


async def test_the_teacher_removes_a_pupil_and_stops_joining(served, pupil, home):
    eve = pupil()
    await eve.play("Eve")
    served.type("lock")
    served.type("remove eve")
    assert (await eve.told())["then"] == "leave"
    await eve.heard("Eve was removed")
    await eve.connect()
    assert eve.notice["then"] == "leave"
    status, page = await eve.join("Eve")
    assert (status, "stopped new players" in page) == (403, True)
    served.type("unlock")
    await eve.heard("Pupils can join")
    await eve.play("Evelyn")
    if sys.platform == "win32":
        served.type("end")
    else:
        served.process.send_signal(signal.SIGINT)
    await eve.told()
    assert served.wait() == 0
    assert [each["name"] for each in report()["players"]] == ["Evelyn"]
    assert not list(home.glob("playing-*"))


async def test_a_name_is_text_everywhere(tmp_path, http, home):
    names = ["<script>x()</script>", "[/] [b]{{1}}", "$(touch x);`touch x`", "../../x", "=1+$body"]
    with Served("--port", 0, "--words", write_words(tmp_path), cwd=tmp_path) as served:
        pupils = [Pupil(served, http) for _ in names]
        await asyncio.gather(*map(Pupil.play, pupils, names))
        for pupil, name in zip(pupils, names, strict=True):
            assert pupil.view["name"] == name
            await pupil.heard(f"{name} joined")
        assert "<script>x" not in (await pupils[0].get(f"/{served.code}"))[1]
        assert '"><i>' not in (await Pupil(served, http).join('"><i>' * 9))[1]
        await Pupil(served, http).join("a\x1b[2J\nb\u202e")
        await pupils[0].heard("a [2J b joined")
        served.type("end")
        await asyncio.gather(*map(Pupil.told, pupils))
        served.wait()
    assert "\x1b" not in served.output
    assert not list(tmp_path.parent.rglob("x"))
    assert all(path.name.startswith("hangman") for path in home.iterdir())
    cells = [
        c for row in csv.reader(run("hangman", "report", "--csv").stdout.splitlines()) for c in row
    ]
    assert any("=1+$body" in cell for cell in cells)
    assert not any(cell.startswith("=") for cell in cells)
