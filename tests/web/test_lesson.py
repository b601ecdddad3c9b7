"""A class from joining to the report, against the real command."""

import asyncio
import csv
import json
import re
import signal
import sys

import pytest

from tests.support.classroom import (
    WORDS,
    Pupil,
    Served,
    is_alive,
    wait_until,
    word_on,
    write_words,
)
from tests.support.commands import run

# As on Windows.
WITHOUT_FORK = (
    sys.executable,
    "-c",
    "import sys; from hangman_textual import cli; from hangman_textual.web import processes; "
    "processes.CAN_FORK = False; sys.exit(cli.main())",
)


async def finish(pupil):
    """Wins every word, and gives their order."""
    order = []
    while len(order) < len(WORDS):
        await pupil.until(lambda: "You win!" not in pupil.text)
        order.append(await pupil.until(lambda: word_on(pupil.text)))
        await pupil.press(order[-1])
        await pupil.expect("You win!")
        # The first Enter after a quickly typed word is taken as part of it.
        await pupil.press("\r\r")
    await pupil.expect("3 of 3 words found")
    return order


async def test_teams_share_the_class_and_the_report_has_everyone(tmp_path, http):
    with Served("--port", 0, "--words", write_words(tmp_path), "--teams", "Red,Blue") as served:
        pupils = [Pupil(served, http) for _ in range(4)]
        for pupil, name in zip(pupils, ("Sam", "sam", "Ann", "Bob"), strict=True):
            await pupil.join(name)
        await pupils[0].play()
        assert sorted(await finish(pupils[0])) == sorted(WORDS)
        await pupils[0].heard("Sam finished: 3 won")
        assert not any(word in served.output for word in WORDS)
        served.type("end")
        assert "You won 3 of 3" in (await pupils[0].farewell())["text"]
        assert served.wait() == 0
    assert re.findall(r"joined (\w+)", served.output) == ["Red", "Blue", "Red", "Blue"]
    assert all(word in served.output for word in WORDS)
    report = json.loads(run("hangman", "report", "--json").stdout)
    players = {each["name"]: each["won"] for each in report["players"]}
    assert players == {"Sam": 3, "sam (2)": 0, "Ann": 0, "Bob": 0}
    assert "No class is waiting" in run("hangman", "serve", "--resume", "--plain").stderr


async def test_no_hidden_letter_is_sent(tmp_path, http):
    """Two words that agree on all that is shown look the same, down to their colours."""
    seen = []
    for word in ("jackdaw", "halfway"):
        with Served("--port", 0, "--words", write_words(tmp_path, {word: "Clue"})) as served:
            ann = Pupil(served, http)
            await ann.join("Ann")
            await ann.connect()
            await ann.press("a")
            await ann.expect("twice")
            await ann.press("x")
            await ann.until(lambda ann=ann: "no x" in ann.text.lower())
            await ann.press("!")
            await ann.until(lambda ann=ann: any(k == "page" and v["typing"] for k, v in ann.news))
            assert word.encode() not in ann.received.lower()
            seen.append(set(re.findall(r"[^\W\d_]+", _visible(ann.received))))
    assert seen[0] == seen[1]


def _visible(received):
    return re.sub(r"\x1b\[[0-9;?<>$]*[a-zA-Z]", " ", received.decode())


async def test_a_second_connection_takes_over_the_same_round(served, pupil):
    first = pupil()
    word = await first.play("Ann")
    await first.press(word[:-1])
    await first.press("b")
    await first.until(lambda: "no b" in first.text.lower())
    second = pupil(first.cookie)
    assert (await second.join("Other"))[0] == 303
    assert await second.play() == word
    assert (await first.farewell())["then"] == "ask"
    await second.press(word[-1])
    await second.expect("You win!")
    assert len(served.games()) == 1
    assert served.output.count("joined") == 1
    # The result is still there for a pupil who had not read it yet.
    await first.connect()
    await first.expect("You win!")


@pytest.mark.parametrize("how", [{}, {"program": WITHOUT_FORK}], ids=["forked", "started afresh"])
async def test_a_killed_server_leaves_no_process_and_loses_no_move(tmp_path, http, how):
    path = write_words(tmp_path)
    with Served("--port", 0, "--words", path, **how) as served:
        ann = Pupil(served, http)
        word = await ann.play("Ann")
        served.type("lock")
        await ann.heard("Nobody else can join")
        await ann.press(word[:-1] + "b")
        await ann.until(lambda: "no b" in ann.text.lower())
        family = served.family()
        assert len(served.games()) == 1
        served.process.kill()
        wait_until(lambda: not any(map(is_alive, family)))
    path.unlink()
    with Served("--resume", **how) as resumed:
        assert resumed.address == served.address
        assert (await Pupil(resumed, http).join("Eve"))[0] == 403
        assert await ann.play() == word
        await ann.press(word[-1])
        await ann.expect("You win!")
        if sys.platform == "win32":  # where one program cannot ask another to stop
            return
        family = resumed.family()
        resumed.process.send_signal(signal.SIGTERM)
        assert (await ann.farewell())["title"] == "The lesson is paused"
        assert resumed.wait() == 0
        wait_until(lambda: not any(map(is_alive, family)))
    assert "hangman serve --resume" in resumed.output
    words = json.loads(run("hangman", "report", "--json").stdout)["words"]
    assert [(each["word"], each["misses"]) for each in words if each["played"]] == [(word, 1)]


async def test_a_game_that_dies_or_hangs_disturbs_nobody_else(served, pupil):
    ann, bob = pupil(), pupil()
    anns_word = await ann.play("Ann")
    (anns_game,) = served.games()
    bobs_word = await bob.play("Bob")
    anns_game.kill()
    assert (await ann.farewell())["then"] == "retry"
    await ann.heard("The game of Ann stopped")
    (bobs_game,) = served.games()
    bobs_game.suspend()
    assert await ann.play() == anns_word
    await ann.press(anns_word)
    await ann.expect("You win!")
    assert await pupil(bob.cookie).play() == bobs_word
    assert not is_alive(bobs_game)


async def test_the_teacher_removes_a_pupil_and_stops_joining(served, pupil, home):
    eve = pupil()
    await eve.play("Eve")
    served.type("lock")
    served.type("remove eve")
    assert (await eve.farewell())["then"] == "leave"
    await eve.heard("Eve was removed")
    await eve.connect()
    assert (await eve.farewell())["then"] == "leave"
    assert served.games() == []
    status, page = await eve.join("Eve")
    assert (status, "stopped new players" in page) == (403, True)
    served.type("unlock")
    await eve.heard("Pupils can join")
    await eve.play("Evelyn")
    if sys.platform == "win32":
        served.type("end")
    else:
        served.process.send_signal(signal.SIGINT)
    await eve.farewell()
    assert served.wait() == 0
    report = json.loads(run("hangman", "report", "--json").stdout)
    assert [each["name"] for each in report["players"]] == ["Evelyn"]
    assert not list(home.glob("playing-*"))


async def test_a_name_is_text_everywhere(tmp_path, http, home):
    names = ["<script>x()</script>", "[/] [b]{{1}}", "$(touch x);`touch x`", "../../x", "=1+1"]
    with Served("--port", 0, "--words", write_words(tmp_path), cwd=tmp_path) as served:
        pupils = [Pupil(served, http) for _ in names]
        await asyncio.gather(*map(Pupil.play, pupils, names))
        for pupil, name in zip(pupils, names, strict=True):
            await pupil.expect(name)
            await pupil.heard(f"{name} joined")
        assert "<script>x" not in (await pupils[0].get(f"/{served.code}"))[1]
        assert '"><i>' not in (await Pupil(served, http).join('"><i>' * 9))[1]
        await Pupil(served, http).join("a\x1b[2J\nb\u202e")
        await pupils[0].heard("a [2J b joined")
        served.type("end")
        await asyncio.gather(*map(Pupil.farewell, pupils))
        served.wait()
    assert "\x1b" not in served.output
    assert not list(tmp_path.parent.rglob("x"))
    assert all(path.name.startswith("hangman") for path in home.iterdir())
    cells = [
        c for row in csv.reader(run("hangman", "report", "--csv").stdout.splitlines()) for c in row
    ]
    assert any("=1+1" in cell for cell in cells)
    assert not any(cell.startswith("=") for cell in cells)


async def test_no_key_lets_a_guest_quit_or_see_the_owners_things(served, pupil):
    ann = pupil()
    word = await ann.play("Ann")
    await ann.press("\x03\x11\x1a\x10")
    await ann.press("\x1b")
    await ann.expect("Give up")
    assert not re.search("Statistics|Mode|Words|list|Report|Quit", ann.text)
    await ann.press("\x1b")
    await ann.press(word)
    await ann.expect("You win!")
    assert "stopped" not in served.output
