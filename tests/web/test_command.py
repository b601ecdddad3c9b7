import re
import socket
import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest

from hangman_textual.cli.command import run as run_here
from hangman_textual.core import HangmanError
from hangman_textual.web import network
from tests.support.classroom import WORDS, Pupil, Served, open_class, write_words

WEB = {"aiohttp", "psutil", "segno"}


def adapters(monkeypatch, down=(), **addresses):
    found = {
        name: [SimpleNamespace(family=socket.AF_INET6 if ":" in ip else socket.AF_INET, address=ip)]
        for name, ip in addresses.items()
    }
    states = {name: SimpleNamespace(isup=name not in down) for name in addresses}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)


def test_the_classrooms_network_comes_before_virtual_ones_and_none_is_down(monkeypatch):
    unusable = {"lo": "127.0.0.1", "eth0": "169.254.3.4", "eth1": "fe80::1", "eth2": "10.0.0.9"}
    adapters(monkeypatch, ["eth2"], **unusable, docker0="172.17.0.1", wlan0="192.168.1.20")
    assert network.hosts(lan=True) == ["192.168.1.20", "172.17.0.1"]


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("Local Area Connection* 10", "192.168.137.1"),
        ("bridge100", "192.168.2.1"),
        ("wlan0", "10.42.0.1"),
    ],
)
def test_the_computers_own_hotspot_comes_first(monkeypatch, name, address):
    adapters(monkeypatch, eth0="10.1.2.3", **{name: address})
    assert network.hosts(lan=True) == [address, "10.1.2.3"]


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("cni0", "10.42.0.1"),
        ("flannel.1", "10.42.0.0"),
        ("mynet0", "10.42.0.1"),
        ("br-5f2a", "192.168.2.1"),
        ("vEthernet (Default Switch)", "192.168.137.1"),
    ],
)
def test_a_bridge_with_the_address_of_a_hotspot_comes_after_the_wifi(monkeypatch, name, address):
    adapters(monkeypatch, **{name: address}, wlan0="192.168.1.20")
    assert network.hosts(lan=True) == ["192.168.1.20", address]


def test_no_network_is_explained(monkeypatch, capsys):
    adapters(monkeypatch, lo="127.0.0.1")
    assert run_here(["serve", "--lan", "--plain", "--pack", "space"]) == 1
    assert "not on a network" in capsys.readouterr().err


def test_only_lan_listens_beyond_loopback(monkeypatch):
    monkeypatch.setattr(socket, "create_server", lambda address, **_: address)
    assert network.listen(lan=False, port=None) == ("127.0.0.1", 8000)
    assert network.listen(lan=True, port=81) == ("", 81)


def test_a_port_in_use_is_passed_over_unless_it_was_asked_for(monkeypatch, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert run_here(["serve", "--plain", "--pack", "space", "--port", str(port)]) == 1
        assert re.search(f"Port {port} is in use.*--port 0", capsys.readouterr().err)
        assert run_here(["serve", "--resume", "--plain"]) == 1
        assert "No class is waiting" in capsys.readouterr().err
        monkeypatch.setattr(network, "USUAL_PORTS", [port, 0])
        with network.listen(False, None) as listener:
            assert listener.getsockname()[1] != port
        monkeypatch.setattr(network, "USUAL_PORTS", [port, port])
        with pytest.raises(HangmanError, match="are in use"):
            network.listen(False, None)


def test_a_missing_extra_is_explained(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "aiohttp", None)
    assert run_here(["serve", "--plain"]) == 1
    assert 'pip install ".[web]"' in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "status", "wanted"),
    [
        ("--resume --pack space", 2, "--pack cannot be used with --resume"),
        ("--resume 2 --class 3B", 2, "--class cannot be used with --resume"),
        ("--address 192.168.1.20", 2, "--address needs --lan"),
        ("--lan --address http://x:80", 2, "with no http://"),
        ("--resume --plain", 1, "No class is waiting"),
        ("--pack space --words x.txt", 2, "cannot be used together"),
        ("--pack space --port 0", 1, "hangman serve --plain"),
    ],
)
def test_refusals(arguments, status, wanted, capsys):
    assert run_here(["serve", *arguments.split()]) == status
    assert wanted in capsys.readouterr().err


def test_nothing_of_the_web_loads_for_a_game_or_for_the_help():
    program = """if True:
        import sys
        from hangman_textual.cli.command import run
        import hangman_textual.tui.terminal
        assert run(["--help"]) == run(["--plain", "--secret", "a"]) == 0
        print(*sys.modules, file=sys.stderr)"""
    result = subprocess.run(
        [sys.executable, "-c", program], input="a\n", text=True, capture_output=True, check=True
    )
    loaded = set(result.stderr.split())
    assert "textual.app" in loaded
    assert not loaded & {*WEB, "hangman_textual.web"}


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
async def test_the_board_on_a_real_terminal(tmp_path, http):
    from tests.support.terminal import Terminal

    with Terminal("hangman", "serve", "--port", 0, "--words", write_words(tmp_path)) as terminal:
        terminal.expect("Waiting for the class")
        address = re.search(r"http://\S+", terminal.text)[0]
        served = SimpleNamespace(address=address, origin=address.rpartition("/")[0])
        ann = Pupil(served, http)
        word = await ann.play("Ann")
        await ann.do("answer", word[:-1] + "y")
        await ann.do("answer", word)
        terminal.expect("Ann ╍")
        terminal.expect("1/3")
        assert not any(each.encode() in terminal.output for each in WORDS)
        terminal.send("e")
        terminal.expect("1 pupil has not finished")
        terminal.send("\r")
        terminal.expect("Hardest first")
        assert (await ann.told())["title"] == "The lesson is over"
        for path in ("/", address.removeprefix(served.origin)):
            assert "The lesson is over" in (await Pupil(served, http).get(path))[1]
        terminal.send("\r")
        assert terminal.wait() == 0
        assert terminal.is_restored()
    assert word.encode() in terminal.output.rpartition(b"\x1b[?1049l")[2]
    assert (word[:-1] + "y").encode() not in terminal.output


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("leave", ["\r", "\x03", "\x04"], ids=["Enter", "Ctrl+C", "Ctrl+D"])
async def test_in_plain_mode_a_latecomer_is_told_until_the_teacher_leaves(tmp_path, http, leave):
    from tests.support.terminal import Terminal

    command = ("serve", "--plain", "--port", 0, "--words", write_words(tmp_path))
    with Terminal("hangman", *command) as terminal:
        terminal.expect("You can type")
        origin, _, code = re.search(r"http://\S+", terminal.text)[0].rpartition("/")
        terminal.send("end\r")
        terminal.expect("Press Enter to leave")
        assert "there is no report" in terminal.text
        _, page = await Pupil(SimpleNamespace(origin=origin), http).get(f"/{code}")
        assert "The lesson is over" in page
        terminal.send(leave)
        assert terminal.wait() == 0


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
async def test_the_same_command_after_a_crash_offers_to_go_on(tmp_path, http):
    from tests.support.terminal import Terminal

    command = ("--port", 0, "--words", write_words(tmp_path))
    with Served(*command, "--class", "3B") as crashed:
        await Pupil(crashed, http).join("Ann")
    write_words(tmp_path, {**WORDS, "zebra": "A striped horse"})
    with Terminal("hangman", "serve", "--plain", "--resume") as terminal:
        terminal.expect("Week 3 has been edited since")
        terminal.send("n\r")
        terminal.expect("4 words")
    command = (*command, "--class", "3b")
    for answer, wanted in (("\r", "3 words"), ("n\r", "4 words")):
        with Terminal("hangman", "serve", "--plain", *command) as terminal:
            terminal.expect("Lesson 1, Week 3, is paused with 1 pupil")
            terminal.expect("changed since")
            terminal.send(answer)
            terminal.expect(wanted)
            assert (crashed.address in terminal.text) == (answer == "\r")
    with Served(*command) as piped:
        assert "use --resume 1" in piped.output
        assert piped.code != crashed.code


def test_one_of_several_paused_classes_is_resumed_by_its_number(home, capsys):
    for name in ("3B", "4C", "5D"):
        with open_class(home, pack="space", class_=name) as classroom:
            classroom.join("Ann")
            classroom.keep(code=f"12345{name[0]}")
    with Served("--port", 0, "--resume", 2) as second, Served("--port", 0, "--resume") as latest:
        assert (second.code, latest.code) == ("123454", "123455")
        for number, wanted in (("2", "another window"), ("4", "There is no lesson 4")):
            assert run_here(["serve", "--plain", "--resume", number]) == 1
            assert wanted in capsys.readouterr().err
        second.type("pause")
        second.expect("hangman serve --resume 2")
