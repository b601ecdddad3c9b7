import re
import socket
import subprocess
import sys
from types import SimpleNamespace

import ifaddr
import pytest

from hangman_textual.cli.command import run as run_here
from hangman_textual.core import HangmanError
from hangman_textual.web import network
from tests.support.classroom import WORDS, Pupil, Served, write_words
from tests.support.commands import run

WEB = {"aiohttp", "ifaddr", "jinja2", "segno", "textual_serve"}


def adapters(monkeypatch, **addresses):
    found = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


def test_the_classrooms_network_comes_before_virtual_ones(monkeypatch):
    adapters(
        monkeypatch,
        lo="127.0.0.1",
        docker0="172.17.0.1",
        eth0="169.254.3.4",
        eth1=("fe80::1", 0, 2),
        wlan0="192.168.1.20",
    )
    assert network.lan_addresses() == ["192.168.1.20", "172.17.0.1"]


def test_no_network_is_explained(monkeypatch, capsys):
    adapters(monkeypatch, lo="127.0.0.1")
    assert run_here(["serve", "--lan", "--plain", "--pack", "space"]) == 1
    assert "not on a network" in capsys.readouterr().err


def test_only_lan_listens_beyond_loopback(monkeypatch):
    monkeypatch.setattr(socket, "create_server", lambda address, **_: address)
    assert network.listen(lan=False, port=None) == ("127.0.0.1", 8000)
    assert network.listen(lan=True, port=81) == ("", 81)


def test_a_port_in_use_is_passed_over_unless_it_was_asked_for(monkeypatch, home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("hangman", "serve", "--plain", "--pack", "space", "--port", str(port))
        assert result.returncode == 1
        assert f"Port {port} is in use" in result.stderr
        assert "--port 0" in result.stderr
        assert not home.exists()
        monkeypatch.setattr(network, "USUAL_PORTS", [port, 0])
        with network.listen(False, None) as listener:
            assert listener.getsockname()[1] != port
        monkeypatch.setattr(network, "USUAL_PORTS", [port, port])
        with pytest.raises(HangmanError, match="are in use"):
            network.listen(False, None)


def test_a_missing_extra_is_explained(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "textual_serve", None)
    assert run_here(["serve", "--plain"]) == 1
    assert 'pip install ".[web]"' in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "status", "wanted"),
    [
        ("--resume --pack space", 2, "--pack cannot be used with --resume"),
        ("--resume --plain", 1, "No class is waiting"),
        ("--pack space --words x.txt", 2, "cannot be used together"),
        ("--pack space --port 0", 1, "hangman serve --plain"),
    ],
)
def test_refusals(arguments, status, wanted, capsys):
    assert run_here(["serve", *arguments.split()]) == status
    assert wanted in capsys.readouterr().err


def test_one_class_cannot_be_served_twice():
    with Served("--port", 0, "--pack", "space"):
        result = run("hangman", "serve", "--resume", "--plain")
    assert "another window" in result.stderr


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
    assert not loaded & {*WEB, "hangman_textual.web", "hangman_textual.tui.browser"}


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
async def test_the_board_on_a_real_terminal(tmp_path, http):
    from tests.support.terminal import Terminal

    with Terminal("hangman", "serve", "--port", 0, "--words", write_words(tmp_path)) as terminal:
        terminal.expect("Waiting for the class")
        address = re.search(r"http://\S+", terminal.text)[0]
        served = SimpleNamespace(address=address, origin=address.rpartition("/")[0])
        ann = Pupil(served, http)
        word = await ann.play("Ann")
        await ann.press(word)
        terminal.expect("Ann ━")
        terminal.expect("1/3 60")
        assert not any(each.encode() in terminal.output for each in WORDS)
        terminal.send("e")
        terminal.expect("1 pupil has not finished")
        terminal.send("\r")
        assert "You won 1 of 1" in (await ann.farewell())["text"]
        assert terminal.wait() == 0
        assert terminal.is_restored()
    assert word.encode() in terminal.output.rpartition(b"\x1b[?1049l")[2]
