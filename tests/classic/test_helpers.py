import io
import tracemalloc

import pytest

from hangman_textual import core
from hangman_textual.classic import helpers, phrase_game


def test_constants_are_the_cores():
    assert (helpers.LOSING_MISTAKE, helpers.MAX_LENGTH) == (core.CLASSIC.lives, 256) == (6, 256)
    assert helpers.CLEAR_SCREEN == "\x1b[1;1H\x1b[2J"


@pytest.mark.parametrize(
    ("s", "c", "found"),
    [
        ("abc", "c", True),
        ("a c", " ", True),
        ("abc", "d", False),
        ("abc", "", False),
        ("abc", "ab", False),
        ("", "a", False),
    ],
)
def test_string_contains_character(s, c, found):
    assert helpers.string_contains_character(s, c) is found


def test_is_lowercase_letter():
    candidates = [*map(chr, range(0x500)), "", "ab"]
    assert "".join(filter(helpers.is_lowercase_letter, candidates)) == "abcdefghijklmnopqrstuvwxyz"
    assert not helpers.is_lowercase_letter("")


def test_validate_secret(capsys):
    assert helpers.validate_secret("don't go-go") is True
    assert helpers.validate_secret("") is True
    assert capsys.readouterr().out == ""
    assert helpers.validate_secret("a" * 257) is False
    assert capsys.readouterr().out == "the secret phrase is over 256 characters\n"


@pytest.mark.parametrize(
    ("line", "character"),
    [
        *(("a\n", "a"), ("a", "a"), ("a\r\n", "a"), (" a \n", "a"), ("\ufeffa\n", "a")),
        *(("A\n", "A"), ("!\n", "!"), ("é\n", "é"), (" \n", " "), (" \r\n", " ")),
        *(("\n", ""), ("\r\n", ""), ("ab\n", ""), ("a b\n", ""), ("  \n", "")),
        pytest.param(" " * 9000 + "a" + " " * 9000 + "\n", "a", id="padded"),
        pytest.param("a" + " " * 9000 + "b\n", "", id="far apart"),
    ],
)
def test_read_letter(monkeypatch, capsys, line, character):
    monkeypatch.setattr("sys.stdin", io.StringIO(line))
    assert helpers.read_letter() == character
    assert capsys.readouterr().out == "Guess a letter: "
    with pytest.raises(EOFError):
        helpers.read_letter()


def test_read_letter_needs_constant_memory(monkeypatch, tmp_path):
    (tmp_path / "long").write_text("x" * 20_000_000 + "\nb\n")
    with (tmp_path / "long").open() as lines:
        monkeypatch.setattr("sys.stdin", lines)
        tracemalloc.start()
        assert [helpers.read_letter(), helpers.read_letter()] == ["", "b"]
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    assert peak < 200_000


def test_the_command_uses_all_four(monkeypatch):
    names = {"string_contains_character", "is_lowercase_letter", "validate_secret", "read_letter"}
    used = set()

    def spy(name, real):
        return lambda *arguments: used.add(name) or real(*arguments)

    for name in names:
        monkeypatch.setattr(helpers, name, spy(name, getattr(helpers, name)))
    monkeypatch.setattr("sys.stdin", io.StringIO("a\n"))
    assert phrase_game.play(["a"]) == 0
    assert used == names
